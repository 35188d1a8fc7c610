#include "models/redis/cluster/HyperLogLog.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lab {

namespace {

/// The bits of a hash that do not pick the register.
constexpr int rankBits = 50;

/// Returns σ of Ertl's paper for the share of registers that are 0.
double sigma(double share)
{
    double sum = share;
    double power = share;
    for (int step = 0; step < 64; ++step) {
        power *= power;
        sum += std::ldexp(power, step);
    }
    return sum;
}

/// Returns τ of Ertl's paper for the share of registers that are not full.
double tau(double share)
{
    double sum = 1 - share;
    double root = share;
    for (int step = 1; step <= 64; ++step) {
        root = std::sqrt(root);
        sum -= std::ldexp((1 - root) * (1 - root), -step);
    }
    return sum / 3;
}

} // namespace

bool HyperLogLog::merge(const QByteArray& stored)
{
    constexpr qsizetype header = 16;
    if (stored.size() < header || !stored.startsWith("HYLL"))
        return false;
    const QByteArrayView body = QByteArrayView(stored).sliced(header);
    return stored[4] == 0 ? mergeDense(body) : stored[4] == 1 && mergeSparse(body);
}

/// The dense form has six bits for each register, starting from the lowest bit of each byte.
bool HyperLogLog::mergeDense(QByteArrayView body)
{
    if (body.size() != registerCount * 6 / 8)
        return false;
    for (int index = 0; index < registerCount; ++index) {
        const int byte = index * 6 / 8;
        const int next = byte + 1 < body.size() ? static_cast<uchar>(body[byte + 1]) : 0;
        raise(index, ((static_cast<uchar>(body[byte]) | next << 8) >> (index * 6 % 8)) & 63);
    }
    return true;
}

/// The sparse form has runs: 00nnnnnn and 01nnnnnn nnnnnnnn of zeros, and 1vvvvvnn of a value. Each number is one less
/// than it means.
bool HyperLogLog::mergeSparse(QByteArrayView body)
{
    int index = 0;
    for (qsizetype position = 0; position < body.size() && index <= registerCount; ++position) {
        const int code = static_cast<uchar>(body[position]);
        if (code >= 0x80) {
            for (int run = code & 3; run >= 0; --run)
                raise(index++, ((code >> 2) & 31) + 1);
        } else if (code >= 0x40 && position + 1 < body.size()) {
            index += ((code & 63) << 8 | static_cast<uchar>(body[++position])) + 1;
        } else {
            index += code + 1;
        }
    }
    return index == registerCount;
}

void HyperLogLog::raise(int index, int value)
{
    if (index < registerCount) {
        quint8& stored = m_registers[static_cast<size_t>(index)];
        stored = std::max(stored, static_cast<quint8>(std::min(value, rankBits + 1)));
    }
}

qint64 HyperLogLog::estimate() const
{
    std::array<double, rankBits + 2> counts{};
    for (const quint8 value : m_registers)
        ++counts[value];
    if (counts.front() == registerCount)
        return 0;
    double weight = registerCount * tau(1 - counts.back() / registerCount);
    for (size_t value = rankBits; value > 0; --value)
        weight = (weight + counts[value]) / 2;
    weight += registerCount * sigma(counts.front() / registerCount);
    return std::llround(registerCount / (2 * std::numbers::ln2) * registerCount / weight);
}

} // namespace lab
