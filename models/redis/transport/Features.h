#pragma once

#include "models/redis/protocol/Exchange.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QMap>

#include <optional>

namespace lab {

class Connection;

/// Something that a server, a proxy in front of it, or the user's rights may lack.
enum class Feature {
    Scanning,           ///< SCAN
    Scripts,            ///< EVAL
    ScriptsAcrossSlots, ///< EVAL with keys in several slots
    Transactions,       ///< WATCH and MULTI
    Streams,
    BitFields,        ///< BITFIELD_RO
    MemoryUsage,      ///< MEMORY USAGE
    AbsoluteExpiries, ///< PEXPIRETIME
    FieldExpiries,    ///< A hash's fields can expire, even if this user may not ask when.
    MemberLookups,    ///< SMISMEMBER and ZMSCORE
    StreamCounters,   ///< XSETID and XGROUP take the counters behind a group's lag.
    CommandDocs,      ///< COMMAND DOCS
};

/// The one place that knows what a server can do. It finds out on first use, with commands that change nothing.
/// Versions are no guide: Valkey can report itself as Redis 7.2, and a proxy has none.
class Features {
public:
    /// `connection` returns an open connection to the server, or to any node of a cluster.
    explicit Features(std::function<Connection&()> connection) : m_connection(std::move(connection)) {}

    bool has(Feature feature);
    /// Returns whether BITCOUNT and BITPOS take a range of bits. A server reveals that only for a key that exists, so
    /// pass the key that is about to be read. For a key that is absent, either form will do.
    bool hasBitRanges(const QByteArray& key, const Exchange& exchange);

    /// Returns the first of these commands that the server lacks or this user may not run, if there is one.
    std::optional<QByteArray> firstRefused(const QByteArrayList& names);

    /// Returns whether the command can be sent without a strict proxy hanging up; see Greeting::isStrictProxy.
    bool isUnderstood(const Command& command);

    /// Returns a sentence that says what will not work here, or an empty string if everything will.
    QString describeMissing();

    /// Drops the answers so far. Call it when the user or the rights have changed.
    void forget();

private:
    /// Sends the questions. If a strict proxy hangs up, each reply is the error for an unknown command.
    Replies ask(const Commands& questions);
    bool find(Feature feature);
    std::optional<Replies> askWithinMulti(const QByteArrayList& names);

    std::function<Connection&()> m_connection;
    QMap<Feature, bool> m_features;
    std::optional<bool> m_hasBitRanges;
    QHash<QByteArray, bool> m_understood;
    QHash<QByteArray, bool> m_allowed;
    QDeadlineTimer m_rightsAreFresh; ///< Limits how long m_allowed is trusted, as rights can change at any time.
};

/// Returns the error that stands in for the reply to a command which was not sent, as a strict proxy would hang up.
Reply unknownCommandError(const Command& command);

} // namespace lab
