#pragma once

#include "models/actions/Action.h"

/// What the patterns whose keys expire have in common.
namespace lab {

/// Witnessed when a pattern's keys have been made older.
struct Skipped {
    QByteArray pattern;
    std::chrono::milliseconds by;
};

/// Takes `by` off the time that each key has left. A key that has no more than that is deleted.
Command shortenExpiries(const QByteArrayList& keys, std::chrono::milliseconds by);
/// A Pattern's skipAhead, where expiries are all that tells the time.
void skipByExpiries(Scope& scope, const QByteArrayList& keys, std::chrono::milliseconds by);

/// Refuses a time to live of 0, or one too long to count with.
void requireLifetime(const char* parameter, qint64 ttl);

/// How long a key has left, as of one reading.
struct Lifetime {
    std::optional<Instant> ends;        ///< nothing for never
    std::chrono::milliseconds whole{0}; ///< what a full bar stands for; never less than was left

    /// From a reply to PTTL.
    static Lifetime fromReply(const Reply& left, std::chrono::milliseconds usual = {});

    /// Redis does not say how long a key had at first, so a full bar is the most that was seen since it last rose.
    void continueFrom(const Lifetime& earlier);
    std::chrono::milliseconds left() const;
    /// From 1 down to 0.
    double share() const;
    QString text() const { return ends ? durationText(left()) : Tr::tr("never"); }

    /// The end is worked out from the time left, so it wanders a little between readings.
    bool operator==(const Lifetime& other) const;
};

/// A string key as a table shows it.
struct StoredString {
    KeyType type = KeyType::None;
    QByteArray start; ///< of the value
    qint64 length = 0;
    Lifetime lifetime;

    bool exists() const { return type != KeyType::None; }
    bool isWrongType() const { return exists() && type != KeyType::String; }
    bool isWhole() const { return type == KeyType::String && start.size() == length; }
    /// The start of the value, or what the key holds instead.
    QString text() const;
    bool operator==(const StoredString&) const = default;
};

/// The reads behind a StoredString, and what their replies mean.
Commands stringReads(const QByteArray& key, qint64 mostBytes);
StoredString parseString(const Reply* replies, std::chrono::milliseconds usualLifetime);

std::vector<StoredString> readStrings(Client& client, const QByteArrayList& keys, qint64 mostBytes,
                                      std::chrono::milliseconds usualLifetime = {});

} // namespace lab
