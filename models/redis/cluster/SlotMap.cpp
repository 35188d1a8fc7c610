#include "models/redis/cluster/SlotMap.h"

#include <algorithm>

namespace lab {

Address announcedAddress(const QByteArray& host, qint64 port, const QString& askedHost)
{
    return {host.isEmpty() || host == "?" ? askedHost : QString::fromUtf8(host), static_cast<quint16>(port)};
}

SlotMap SlotMap::fromReply(const Reply& reply, const std::function<Address(const Reply& node)>& addressOf)
{
    SlotMap map;
    for (const Reply& range : reply.elements()) {
        map.m_ranges.push_back(
            {static_cast<int>(range[0].toInteger()), static_cast<int>(range[1].toInteger()), addressOf(range[2])});
    }
    std::sort(map.m_ranges.begin(), map.m_ranges.end(),
              [](const Range& a, const Range& b) { return a.first < b.first; });
    return map;
}

QList<Address> SlotMap::masters() const
{
    QList<Address> masters;
    for (const Range& range : m_ranges) {
        if (!masters.contains(range.master))
            masters << range.master;
    }
    std::sort(masters.begin(), masters.end());
    return masters;
}

std::optional<Address> SlotMap::masterOf(int slot) const
{
    const auto range =
        std::partition_point(m_ranges.begin(), m_ranges.end(), [slot](const Range& each) { return each.last < slot; });
    return range != m_ranges.end() && range->first <= slot ? std::optional(range->master) : std::nullopt;
}

void SlotMap::append(int slot, const Address& master)
{
    if (!m_ranges.empty() && m_ranges.back().last == slot - 1 && m_ranges.back().master == master)
        m_ranges.back().last = slot;
    else
        m_ranges.push_back({slot, slot, master});
}

std::optional<Redirection> Redirection::of(const Reply& reply, const QString& host)
{
    if (!reply.isError("MOVED ") && !reply.isError("ASK "))
        return std::nullopt;
    const QByteArray node = reply.toBytes().split(' ').value(2);
    const qsizetype colon = node.lastIndexOf(':');
    return Redirection{announcedAddress(node.left(colon), node.mid(colon + 1).toInt(), host), reply.isError("MOVED ")};
}

} // namespace lab
