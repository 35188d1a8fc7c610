#include "models/programs/window/OutputText.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

namespace lab::programs {

QString endOfOutput(const QByteArray& output)
{
    constexpr qsizetype mostBytes = 32'000;
    constexpr qsizetype mostLines = 1000;
    const QByteArrayList lines = output.right(mostBytes).replace("\r\n", "\n").replace('\t', "    ").split('\n');
    QStringList shown;
    if (output.size() > mostBytes || lines.size() > mostLines)
        shown << Tr::tr("… the start is not shown");
    for (const QByteArray& line : lines.last(std::min(lines.size(), mostLines)))
        shown << (isUtf8(line) ? QString::fromUtf8(line) : toText(line));
    while (!shown.isEmpty() && shown.last().isEmpty())
        shown.removeLast();
    return shown.join(u'\n');
}

} // namespace lab::programs
