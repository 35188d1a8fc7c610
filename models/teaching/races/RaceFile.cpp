#include "models/teaching/races/RaceFile.h"

#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/base/Suggestion.h"
#include "models/teaching/goals/LessonLine.h"
#include "models/teaching/orders/PlayedOrder.h"

#include <QDir>

namespace lab::racing {

namespace {

constexpr std::array<const char*, 3> laneNames{"a", "b", "c"};

QByteArray programField(size_t index)
{
    return QByteArray("program ") + laneNames.at(index);
}

/// Looks up the fields of one race, and names a field's line if its value is refused.
class FieldReader {
public:
    explicit FieldReader(std::vector<RaceField> fields) : m_fields(std::move(fields)) {}

    const RaceField* firstOf(const QByteArrayList& names) const
    {
        const auto found = std::find_if(m_fields.begin(), m_fields.end(),
                                        [&](const RaceField& field) { return names.contains(field.name); });
        return found == m_fields.end() ? nullptr : &*found;
    }

    /// Returns the values of a field that is repeated for each line of a script.
    QByteArrayList scriptLines(const QByteArray& name) const
    {
        QByteArrayList values;
        for (const RaceField& field : m_fields) {
            if (field.name != name)
                continue;
            const auto parse = name == "goal" ? LessonLine::parseGoal : LessonLine::parse;
            if (!field.value.isEmpty() && !field.value.startsWith('#'))
                namingLine(field.line, [&] { parse(field.line, field.value); });
            values << field.value;
        }
        return values;
    }

    template <class T>
    T single(const QByteArray& name, const T& usual) const
    {
        const RaceField* first = firstOf({name});
        for (const RaceField& field : m_fields) {
            if (field.name == name && &field != first)
                refuse(atLine(field.line, Tr::tr("%1 is given twice").arg(toText(name))));
        }
        return first == nullptr ? usual : namingLine(first->line, [&] { return parseNamed<T>(name, first->value); });
    }

private:
    std::vector<RaceField> m_fields;
};

ProgramRace programRaceIn(const FieldReader& fields, const QString& baseFolder)
{
    if (const RaceField* typed = fields.firstOf({"a", "b", "c"}))
        refuse(atLine(typed->line, Tr::tr("a race has either typed lines or programs, and not both")));
    ProgramRace race{fields.scriptLines("setup"), {},
                     fields.scriptLines("goal"),  fields.single("hazard", Hazard::None),
                     fields.single("all", false), fields.single("timeout", ProgramRace::usualTimeout)};
    QString folder = QFile::decodeName(fields.single<QByteArray>("folder", {}));
    if (!folder.isEmpty())
        folder = QDir::cleanPath(QDir(baseFolder).absoluteFilePath(folder));
    for (size_t index = 0; index < laneNames.size(); ++index) {
        const auto command = fields.single<QByteArray>(programField(index), {});
        if (index < 2 || !command.isEmpty())
            race.programs.push_back({command, folder, fields.single("network", programs::Network::Own)});
    }
    race.check();
    return race;
}

OwnRace typedRaceIn(const FieldReader& fields)
{
    if (const RaceField* stray = fields.firstOf({"all", "timeout", "folder", "network"}))
        refuse(atLine(stray->line, Tr::tr("%1 is only for a race of programs").arg(toText(stray->name))));
    OwnRace race{fields.scriptLines("setup"),
                 {fields.scriptLines("a"), fields.scriptLines("b"), fields.scriptLines("c")},
                 fields.scriptLines("goal"),
                 fields.single("hazard", Hazard::None)};
    race.raceSetup();
    return race;
}

QByteArray fieldLines(const QByteArray& name, const QByteArrayList& values)
{
    QByteArray text;
    for (const QByteArray& value : values) {
        if (value.trimmed().contains('\n') || value.trimmed().contains('\r'))
            refuse(Tr::tr("%1 cannot be saved, as it has a line break").arg(toShortText(value)));
        if (!value.trimmed().isEmpty())
            text += name + ": " + value.trimmed() + '\n';
    }
    return text;
}

/// Returns the line of a field, or nothing if its value is the usual one.
template <class T>
QByteArray optionLine(const QByteArray& name, const T& value, const T& usual)
{
    return value == usual ? QByteArray() : fieldLines(name, {ValueSyntax<T>::format(value)});
}

QByteArray clientLines(const OwnRace& race, const QDir& /*fileFolder*/)
{
    race.raceSetup();
    QByteArray text;
    for (size_t index = 0; index < laneNames.size(); ++index)
        text += fieldLines(laneNames.at(index), race.lanes.at(index));
    return text;
}

QByteArray clientLines(const ProgramRace& race, const QDir& fileFolder)
{
    race.check();
    const programs::Launch& first = race.programs.front();
    QByteArray text;
    for (size_t index = 0; index < race.programs.size(); ++index) {
        const programs::Launch& launch = race.programs[index];
        if (launch != programs::Launch{launch.command, first.folder, first.network} || race.programs.size() < 2)
            refuse(Tr::tr("Only a race of two or three command lines with one folder and one network can be saved."));
        text += fieldLines(programField(index), {launch.command});
    }
    if (!first.folder.isEmpty())
        text +=
            fieldLines("folder", {QFile::encodeName(fileFolder.relativeFilePath(QDir(first.folder).absolutePath()))});
    return text + optionLine("network", first.network, programs::Network::Own) + optionLine("all", race.triesAll, false)
           + optionLine("timeout", race.timeout, ProgramRace::usualTimeout);
}

} // namespace

std::vector<RaceField> readRaceFields(const QByteArrayList& lines, qint64 firstLine, const QByteArrayList& names)
{
    std::vector<RaceField> fields;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        const qsizetype colon = line.indexOf(':');
        RaceField field{firstLine + index, line.left(colon).simplified().toLower(), line.mid(colon + 1).trimmed()};
        namingLine(field.line, [&] {
            if (colon < 0)
                refuse(Tr::tr("a line is a name, a colon and a value, such as \"setup: SET stock 1\""));
            if (!names.contains(field.name))
                refuseUnknown(Tr::tr("unknown field %1"), field.name, names);
        });
        fields.push_back(std::move(field));
    }
    return fields;
}

SavedRace parseRace(const QByteArrayList& lines, qint64 firstLine, const QString& baseFolder)
{
    // A newer format may have fields that this one does not know, so it is looked for first.
    for (const QByteArray& line : lines) {
        if (line.trimmed().toLower().startsWith("format:")
            && line.split(':').last().trimmed().toLongLong() > raceFormat)
            refuse(Tr::tr("it was written by a newer Keyspace Lab. Update the program to open it."));
    }
    const QByteArrayList programFields{programField(0), programField(1), programField(2)};
    const FieldReader fields(readRaceFields(
        lines, firstLine,
        QByteArrayList{"format", "setup", "a", "b", "c", "goal", "hazard", "folder", "network", "all", "timeout"}
            + programFields));
    requireWithin("format", fields.single("format", raceFormat), 1, raceFormat);
    if (fields.firstOf(programFields) != nullptr)
        return programRaceIn(fields, baseFolder);
    return typedRaceIn(fields);
}

SavedRace loadRace(const QString& path)
{
    constexpr qint64 mostBytes = 1'000'000;
    const QByteArrayList lines = readLines(path, mostBytes);
    const QFileInfo file(path);
    return withNameInErrors(file.fileName().toUtf8(), [&] { return parseRace(lines, 1, file.absolutePath()); });
}

void saveRace(const SavedRace& race, const QString& path)
{
    const auto textOf = [&](const auto& each) -> QByteArray {
        return fieldLines("setup", each.setup) + clientLines(each, QFileInfo(path).absoluteDir())
               + fieldLines("goal", each.goal) + optionLine("hazard", each.hazard, Hazard::None);
    };
    writeFile(path, "# A race for Keyspace Lab. Run it with the action race.check.\nformat: "
                        + QByteArray::number(raceFormat) + '\n' + std::visit(textOf, race));
}

} // namespace lab::racing
