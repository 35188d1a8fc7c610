#pragma once

#include "models/redis/protocol/HashSlot.h"
#include "models/redis/protocol/Reply.h"
#include "models/redis/transport/Endpoint.h"

#include <functional>
#include <vector>

namespace lab {

/// Which master of a cluster holds which slots.
class SlotMap {
public:
    struct Range {
        int first = 0;
        int last = 0;
        Address master;

        bool operator==(const Range&) const = default;
    };

    /// From the reply to CLUSTER SLOTS. `addressOf` gives the address for a node's host and port in it.
    static SlotMap fromReply(const Reply& reply, const std::function<Address(const Reply& node)>& addressOf);

    /// In order, without the slots that nobody holds.
    const std::vector<Range>& ranges() const { return m_ranges; }
    /// Sorted.
    QList<Address> masters() const;
    std::optional<Address> masterOf(int slot) const;
    /// For a slot after all that it has.
    void append(int slot, const Address& master);

    bool operator==(const SlotMap&) const = default;

private:
    std::vector<Range> m_ranges;
};

/// A node that does not know its own host leaves it out, and then means the host that was asked.
Address announcedAddress(const QByteArray& host, qint64 port, const QString& askedHost);

/// What a node that does not hold a key says of it.
struct Redirection {
    Address node;
    bool isPermanent = false; ///< MOVED; otherwise ASK, while the slot is migrating

    /// Nothing for any other reply. `host` is that of the node which gave it.
    static std::optional<Redirection> of(const Reply& reply, const QString& host);
};

} // namespace lab
