#include "models/base/Score.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace lab {
namespace {

QString significantDigits(const QByteArray& number)
{
    static const QRegularExpression exponentOrMark("[eE].*|[-+.]");
    static const QRegularExpression outerZeros("^0+|0+$");
    return QString::fromLatin1(number).remove(exponentOrMark).remove(outerZeros);
}

} // namespace

Score Score::parse(const QByteArray& text)
{
    static const QRegularExpression infinite(R"(\A[-+]?inf(inity)?\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression decimal(R"(\A[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\z)");
    const QString latin = QString::fromLatin1(text);
    if (infinite.match(latin).hasMatch())
        return {(text.startsWith('-') ? -1 : 1) * std::numeric_limits<double>::infinity()};
    if (!decimal.match(latin).hasMatch())
        refuse(Tr::tr("%1 is not a number; write it like 1250, -0.5 or inf").arg(toWord(text.left(80))));

    bool fits = false;
    Score score{text.toDouble(&fits)};
    if (!fits)
        refuse(Tr::tr("%1 is beyond the range of a score").arg(toShortText(text)));
    score.rounded = significantDigits(text) != significantDigits(score.toBytes());
    return score;
}

QByteArray Score::toBytes() const
{
    if (value == 0)
        return "0";
    return QByteArray::number(value, std::abs(value) < 1e21 ? 'f' : 'g', QLocale::FloatingPointShortest);
}

} // namespace lab
