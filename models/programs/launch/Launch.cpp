#include "models/programs/launch/Launch.h"

#include "models/base/Bytes.h"
#include "models/programs/launch/Languages.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace lab::programs {

namespace {

QByteArray shellWord(QByteArray word)
{
    static const QRegularExpression plain(R"(\A[\w./+-]+\z)");
    return plain.match(QString::fromLatin1(word)).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

QByteArray commandFor(const QByteArray& fileName)
{
    const ProgramLanguage* language = languageOfFile(fileName);
    if (language == nullptr)
        refuse(Tr::tr("%1 is not a program that the lab knows how to start. It knows %2.")
                   .arg(toShortText(fileName), knownFilePatterns().join(", ")));
    // An interpreter would take a name that starts with a dash for an option.
    return language->interpreter + ' ' + shellWord(fileName.startsWith('-') ? "./" + fileName : fileName);
}

/// Returns the line of a program's output that is most likely to say why it failed.
QByteArray complaintIn(const QByteArray& output)
{
    static const QRegularExpression error(R"(\A(?!\s)(?!Stack trace|#\d).*(?:[Ee]rror|Exception)\b.*[:\]] ?\S)");
    const QByteArrayList lines = output.right(8192).trimmed().split('\n');
    const auto found = std::find_if(lines.rbegin(), lines.rend(), [](const QByteArray& line) {
        return error.match(QString::fromLatin1(line)).hasMatch();
    });
    return (found == lines.rend() ? lines.last() : *found).trimmed();
}

} // namespace

Launch Launch::ofFile(const QString& path, const QString& folder)
{
    const QFileInfo file(path);
    const QDir start(folder.isEmpty() ? file.absolutePath() : folder);
    const QByteArray name = QFile::encodeName(start.relativeFilePath(file.absoluteFilePath()));
    const bool runsByItself = languageOfFile(name) == nullptr && file.isExecutable();
    return {runsByItself ? shellWord("./" + name) : commandFor(name), start.path()};
}

Launch Launch::confined(const SourceFile& source)
{
    if (source.name.contains('/') || source.name.contains('\0'))
        refuse(Tr::tr("%1 is not the name of a file").arg(toShortText(source.name)));
    return {.command = commandFor(source.name), .confinedWith = source};
}

QString Launch::title() const
{
    static const QRegularExpression settingsAndFolders(R"(\A(?:\w+=\S*\s+)+|[^\s'"]*/)");
    // The words after the program and its file may hold a password, and so may an option.
    static const QRegularExpression programAndFile(R"(\A(?:'[^']*'|\S)*(?: (?!-)(?:'[^']*'|\S)+)?)");
    const QString line = toText(command.simplified()).left(1000).remove(settingsAndFolders);
    return programAndFile.match(line).captured().remove(u'\'').left(40);
}

QString ProgramEnd::summary() const
{
    if (!status)
        return problem.value_or(Tr::tr("It was stopped."));
    const QByteArray complaint = succeeded() ? QByteArray() : complaintIn(output);
    const QString number = QString::number(*status);
    const QString text = complaint.isEmpty()
                             ? Tr::tr("It ended with status %1.").arg(number)
                             : Tr::tr("It ended with status %1: %2").arg(number, toShortText(complaint, 300));
    return problem ? *problem + u' ' + text : text;
}

} // namespace lab::programs
