#include "models/tools/layouts/LayoutFile.h"

#include "models/actions/Json.h"
#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/base/Suggestion.h"
#include "models/patternkit/descriptor/PatternRegistry.h"

#include <QDir>
#include <QJsonDocument>

namespace lab {

namespace {

constexpr const char* layoutMark = "keyspace-lab-layout";

bool namesServers(const Setting& setting)
{
    return std::holds_alternative<Setting::Servers>(setting.rule);
}

QJsonObject layoutObject(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        refuse(Tr::tr("line %1 is not JSON: %2")
                   .arg(QString::number(text.left(error.offset).count('\n') + 1), error.errorString()));
    if (document[layoutMark].isUndefined() || !document["settings"].isObject())
        refuse(Tr::tr("it is no layout, as it lacks \"%1\" or \"settings\"").arg(layoutMark));
    if (!document[layoutMark].isDouble())
        refuse(Tr::tr("\"%1\" must be a number").arg(layoutMark));
    if (document[layoutMark].toInt() != LayoutFile::format)
        refuse(Tr::tr("it has the format %1, and this program reads %2. Use a newer Keyspace Lab")
                   .arg(document[layoutMark].toDouble())
                   .arg(LayoutFile::format));
    return document.object();
}

} // namespace

LayoutFile LayoutFile::of(const Settings& settings)
{
    const Settings defaults = defaultSettings();
    LayoutFile file;
    for (const Setting& setting : settings.all()) {
        if (namesServers(setting)
            || (setting.value == defaults.value(setting.name) && setting.source != Setting::Source::User))
            continue;
        file.values.insert(setting.name, setting.value);
        if (setting.source == Setting::Source::Discovery)
            file.guessed << setting.name;
    }
    return file;
}

LayoutFile LayoutFile::parse(const QByteArray& bytes)
{
    const QJsonObject object = layoutObject(bytes);
    LayoutFile file{.title = object["title"].toString(), .scope = object["scope"].toString().toUtf8()};
    for (const auto& alias : object["aliases"].toArray())
        file.aliases << alias.toString().toUtf8();
    for (const auto& name : object["guessed"].toArray())
        file.guessed << name.toString().toUtf8();
    const QJsonObject settings = object["settings"].toObject();
    const Settings defaults = defaultSettings();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        const QByteArray name = setting.key().toUtf8();
        if (namesServers(defaults.named(name)))
            refuse(Tr::tr("%1 names other servers, which a layout file may not").arg(toText(name)));
        const std::optional<QByteArray> value = bytesFromJson(*setting);
        if (!value || setting->isArray() || (setting->isObject() && !setting->toObject().contains("base64")))
            refuse(Tr::tr("%1: must be a string or a number").arg(toText(name)));
        file.values.insert(name, *value);
    }
    return file;
}

QJsonObject LayoutFile::valuesJson() const
{
    QJsonObject settings;
    for (auto value = values.begin(); value != values.end(); ++value)
        settings[QString::fromUtf8(value.key())] = lab::toJson(*value);
    return settings;
}

QByteArray LayoutFile::toJson() const
{
    QJsonObject object{{layoutMark, format}, {"settings", valuesJson()}};
    if (!guessed.isEmpty())
        object["guessed"] = lab::toJson(guessed);
    return QJsonDocument(object).toJson();
}

QByteArrayList LayoutFile::patterns() const
{
    QByteArrayList names;
    for (const QByteArray& setting : values.keys())
        names << setting.left(setting.indexOf('.'));
    return sortedUnique(names);
}

SettingValues LayoutFile::valuesIn(const QByteArray& chosenScope) const
{
    SettingValues filled = values;
    for (QByteArray& value : filled) {
        if (!chosenScope.isEmpty())
            value.replace("<scope>", chosenScope);
    }
    return filled;
}

const std::vector<LayoutFile>& presets()
{
    static const std::vector<LayoutFile> all = [] {
        std::vector<LayoutFile> files;
        for (const QFileInfo& each : QDir(":/layouts").entryInfoList(QDir::Files, QDir::Name)) {
            files.push_back(LayoutFile::parse(readFile(each.filePath())));
            files.back().name = each.completeBaseName().toUtf8();
        }
        return files;
    }();
    return all;
}

const LayoutFile& presetNamed(const QByteArray& name)
{
    // A project may be named as it calls itself: "Redis in Action", "agoragames/leaderboard".
    const QByteArray plain = name.toLower().replace(' ', '-').replace('/', '-').replace('_', '-');
    for (const LayoutFile& preset : presets()) {
        if (preset.name == plain || preset.aliases.contains(plain))
            return preset;
    }
    refuseUnknown(Tr::tr("unknown preset %1"), name, namesOf(presets()));
}

Settings withLayout(Settings settings, const QByteArrayList& patterns, const SettingValues& values)
{
    for (const QByteArray& pattern : patterns) {
        for (const Setting& setting : patternNamed(pattern).settings) {
            if (!namesServers(setting))
                settings.set(setting.name, setting.value, Setting::Source::Textbook);
        }
    }
    for (auto value = values.begin(); value != values.end(); ++value)
        settings.set(value.key(), *value);
    return settings;
}

} // namespace lab
