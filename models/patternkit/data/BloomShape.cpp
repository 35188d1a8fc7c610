#include "models/patternkit/data/BloomShape.h"

#include "models/base/Tr.h"
#include "models/base/ValueSyntax.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <cmath>
#include <numbers>

namespace lab {

BloomShape BloomShape::sizedFor(qint64 items, double rate)
{
    using std::numbers::ln2;
    constexpr double leastRate = 1e-9;
    requireWithin("items", items, 1, mostBits);
    if (std::isnan(rate) || rate < leastRate || rate >= 1)
        refuse(Tr::tr("rate: must be at least 0.000000001 and below 1, not %1. One stranger in a hundred is 0.01.")
                   .arg(rate));
    const double bitsEach = -std::log(rate) / (ln2 * ln2);
    const auto needed = static_cast<qint64>(std::ceil(static_cast<double>(items) * bitsEach));
    if (needed > mostBits)
        refuse(Tr::tr("items: %1 at this rate need %2 bits, and a filter may have %3.")
                   .arg(grouped(items), grouped(needed), grouped(mostBits)));
    return {needed, std::max<qint64>(1, std::llround(bitsEach * ln2))};
}

qint64 BloomShape::offsetOf(const QByteArray& item, qint64 hash) const
{
    const QByteArray text = QByteArray::number(hash) + ':' + item;
    const QByteArray digest = QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    return qFromBigEndian<quint32>(digest.constData()) % bits;
}

QList<qint64> BloomShape::offsetsOf(const QByteArray& item) const
{
    QList<qint64> offsets;
    for (qint64 hash = 0; hash < hashes; ++hash)
        offsets << offsetOf(item, hash);
    return offsets;
}

double BloomShape::rateWithLit(qint64 lit) const
{
    return std::pow(std::min(1.0, static_cast<double>(lit) / static_cast<double>(bits)), hashes);
}

double BloomShape::rateWithItems(double items) const
{
    return std::pow(-std::expm1(-items * static_cast<double>(hashes) / static_cast<double>(bits)), hashes);
}

qint64 BloomShape::itemsWithLit(qint64 lit) const
{
    const auto size = static_cast<double>(bits);
    const double dark = std::max(0.5, size - static_cast<double>(lit));
    return std::llround(size / static_cast<double>(hashes) * std::log(size / dark));
}

} // namespace lab
