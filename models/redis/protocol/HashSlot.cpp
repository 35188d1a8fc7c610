#include "models/redis/protocol/HashSlot.h"

#include <QHash>

#include <algorithm>
#include <array>

namespace lab {

namespace {

/// CRC-16/XMODEM, as the cluster specification has it.
constexpr std::array<quint16, 256> crcTable = [] {
    std::array<quint16, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        unsigned crc = byte << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1) ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
        table[byte] = static_cast<quint16>(crc);
    }
    return table;
}();

} // namespace

QByteArrayView hashedPartOf(const QByteArray& key)
{
    const qsizetype open = key.indexOf('{');
    const qsizetype close = open < 0 ? -1 : key.indexOf('}', open);
    return close > open + 1 ? QByteArrayView(key).sliced(open + 1, close - open - 1) : QByteArrayView(key);
}

int slotOf(const QByteArray& key)
{
    quint16 crc = 0;
    for (const char byte : hashedPartOf(key))
        crc = static_cast<quint16>(crc << 8) ^ crcTable[(crc >> 8) ^ static_cast<uchar>(byte)];
    return crc % slotCount;
}

bool shareSlot(const QByteArrayList& keys)
{
    return keys.size() < 2
           || std::all_of(keys.begin(), keys.end(),
                          [slot = slotOf(keys.first())](const QByteArray& key) { return slotOf(key) == slot; });
}

std::vector<QByteArrayList> bySlot(const QByteArrayList& keys)
{
    std::vector<QByteArrayList> groups;
    QHash<int, size_t> groupOfSlot;
    for (const QByteArray& key : keys) {
        const int slot = slotOf(key);
        if (!groupOfSlot.contains(slot)) {
            groupOfSlot.insert(slot, groups.size());
            groups.emplace_back();
        }
        groups[groupOfSlot[slot]] << key;
    }
    return groups;
}

} // namespace lab
