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

    /// Reads the reply to CLUSTER SLOTS. `addressOf` returns the address for a node's host and port in it.
    static SlotMap fromReply(const Reply& reply, const std::function<Address(const Reply& node)>& addressOf);

    /// Returns the ranges in order, without the slots that no master holds.
    const std::vector<Range>& ranges() const { return m_ranges; }
    /// Returns the masters that hold slots, sorted.
    QList<Address> masters() const;
    std::optional<Address> masterOf(int slot) const;
    /// Assigns a slot, which must be higher than all slots that the map has so far.
    void append(int slot, const Address& master);

    bool operator==(const SlotMap&) const = default;

private:
    std::vector<Range> m_ranges;
};

/// Returns the address that a node announces. One that does not know its own host leaves it out, and means `askedHost`.
Address announcedAddress(const QByteArray& host, qint64 port, const QString& askedHost);

/// A MOVED or ASK reply, with which a node says where a key is.
struct Redirection {
    Address node;
    bool isPermanent = false; ///< True for MOVED; false for ASK, which is sent while the slot is migrating.

    /// Parses a reply of the node at `host`. Returns nothing if it is no redirection.
    static std::optional<Redirection> of(const Reply& reply, const QString& host);
};

} // namespace lab
