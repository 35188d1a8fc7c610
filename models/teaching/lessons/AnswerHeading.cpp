#include "models/teaching/lessons/AnswerHeading.h"

#include "models/base/Bytes.h"

#include <QRegularExpression>

namespace lab {

namespace {

const QString numberLabels = R"((?:student[ _-]?(?:number|no\.?|id)|number|id|学号))";

} // namespace

AnswerHeading AnswerHeading::ofProgram(const QByteArrayList& lines)
{
    constexpr qsizetype mostLines = 20;
    static const QRegularExpression comment(R"(\A\s*(?:<\?php\s*)?(?:#+|//+|/?\*+|"""|''')(.*?)(?:\*/|"""|''')?\s*\z)");
    static const QRegularExpression sharedLine(R"([\s,;，；]+)" + numberLabels + R"(\s*[:：]\s*(.*))",
                                               QRegularExpression::CaseInsensitiveOption);
    AnswerHeading heading;
    bool isInDocstring = false;
    for (const QByteArray& line : lines.mid(0, mostLines)) {
        // Latin-1 keeps the bytes as they are.
        const QRegularExpressionMatch match = comment.match(QString::fromLatin1(line.left(1000)));
        if (match.hasMatch() || isInDocstring)
            heading.take(match.hasMatch() ? match.captured(1).toLatin1() : line);
        isInDocstring = isInDocstring != ((line.count(R"(""")") + line.count("'''")) % 2 == 1);
    }
    Student& student = heading.student;
    if (const QRegularExpressionMatch match = sharedLine.match(student.name);
        match.hasMatch() && student.number.isEmpty())
        student = {student.name.left(match.capturedStart()), match.captured(1)};
    return heading;
}

bool AnswerHeading::take(const QByteArray& line)
{
    static const QRegularExpression field(R"(\A[#\s]*+(?:(name|student name|author|姓名)|()" + numberLabels
                                              + R"()|step|步骤)\s*[:：](.*))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = field.match(isUtf8(line) ? QString::fromUtf8(line) : toText(line));
    if (!match.hasMatch())
        return false;
    QString& other = match.hasCaptured(2) ? student.number : step;
    if (QString& value = match.hasCaptured(1) ? student.name : other; value.isEmpty())
        value = match.captured(3).trimmed();
    return true;
}

} // namespace lab
