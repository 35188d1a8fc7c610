#include "models/teaching/lessons/ProgramSource.h"

#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/programs/launch/Languages.h"

#include <QFileInfo>

namespace lab {

std::optional<QByteArray> programNameIn(const QByteArray& label)
{
    static const QMap<QByteArray, QByteArray> suffixes{{"python", "py"}, {"python3", "py"}, {"javascript", "js"},
                                                       {"node", "js"},   {"ruby", "rb"},    {"bash", "sh"},
                                                       {"shell", "sh"}};
    const QByteArray words = label.trimmed();
    const QByteArray first = words.simplified().split(' ').first().toLower();
    const QByteArray usualName = "program." + suffixes.value(first, first);
    const bool isLanguage = !first.contains('.') && programs::languageOfFile(usualName) != nullptr;
    const QByteArray rest = isLanguage || first == "program" ? words.mid(first.size()).trimmed() : words;
    if (QByteArray name = rest.split('/').last(); programs::languageOfFile(name) != nullptr)
        return name;
    return isLanguage ? std::optional(usualName) : std::nullopt;
}

programs::SourceFile programOf(const QByteArray& name, const QByteArrayList& lines)
{
    constexpr qsizetype longestName = 255;
    programs::SourceFile program{name, lines.join('\n') + '\n'};
    if (name.size() > longestName || name.contains('\n') || name.contains('\r'))
        refuse(Tr::tr("%1 is not the name of a file").arg(toShortText(name)));
    if (program.text.size() > mostProgramBytes)
        refuse(Tr::tr("the program %1 is larger than %2").arg(toShortText(name), sizeText(mostProgramBytes)));
    programs::Launch::confined(program);
    return program;
}

programs::SourceFile readProgram(const QString& path)
{
    return programOf(QFile::encodeName(QFileInfo(path).fileName()), readLines(path, 2 * mostProgramBytes));
}

} // namespace lab
