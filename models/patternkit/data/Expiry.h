#pragma once

#include "models/actions/Action.h"

/// What the patterns whose keys expire have in common.
namespace lab {

/// The event that is emitted when a pattern's keys have been made older.
struct TimeSkipped {
    QByteArray pattern;
    std::chrono::milliseconds by;
};

/// Returns a command that takes `by` off the time that each key has left, and deletes a key that has no more than that.
Command shortenExpiries(const QByteArrayList& keys, std::chrono::milliseconds by);
/// Serves as Pattern::skipAhead for a pattern in which only the expiries tell the time.
void skipByExpiries(Scope& scope, const QByteArrayList& keys, std::chrono::milliseconds by);

/// Refuses a time to live of 0, or one too long to count with.
void requireLifetime(const char* parameter, qint64 ttl);

/// How long a key has left, as of one reading.
struct Lifetime {
    std::optional<Instant> ends;        ///< When the key expires, or nothing if it never does.
    std::chrono::milliseconds whole{0}; ///< The duration that a full lifetime bar stands for, at least the time left.

    /// Parses a reply to PTTL. `usual` is the lifetime that such keys start with, if that is known.
    static Lifetime fromReply(const Reply& left, std::chrono::milliseconds usual = {});

    /// Keeps the full bar of an earlier reading unless the expiry has been extended since, as Redis does not say how
    /// long a key had at first.
    void continueFrom(const Lifetime& earlier);
    std::chrono::milliseconds left() const;
    /// Returns the share of the lifetime that is left, from 1 down to 0.
    double share() const;
    QString text() const { return ends ? durationText(left()) : Tr::tr("never"); }

    /// Ignores `whole`, and treats ends within 250 ms as equal, as they are computed from the time left.
    bool operator==(const Lifetime& other) const;
};

/// A string key as a table shows it.
struct StoredString {
    KeyType type = KeyType::None;
    QByteArray start;  ///< The first bytes of the value.
    qint64 length = 0; ///< The length of the whole value, in bytes.
    Lifetime lifetime;

    bool exists() const { return type != KeyType::None; }
    bool isWrongType() const { return exists() && type != KeyType::String; }
    bool isWhole() const { return type == KeyType::String && start.size() == length; }
    /// Returns the start of the value, or says what the key holds instead of a string.
    QString text() const;
    bool operator==(const StoredString&) const = default;
};

/// Returns the commands that read a StoredString. parseString() takes their replies.
Commands stringReads(const QByteArray& key, qint64 mostBytes);
StoredString parseString(const Reply* replies, std::chrono::milliseconds usualLifetime);

std::vector<StoredString> readStrings(Client& client, const QByteArrayList& keys, qint64 mostBytes,
                                      std::chrono::milliseconds usualLifetime = {});

} // namespace lab
