#pragma once

#include "models/actions/Context.h"
#include "models/base/Score.h"
#include "models/redis/client/Collections.h"

/// The operations on a key as a whole, whatever it holds.
namespace lab::keyspace {

/// Renames a key with its expiry, and never overwrites. Returns whether `to` differs from `key`.
bool renameKey(Client& client, const QByteArray& key, const QByteArray& to);
/// Copies a key with its expiry, and never overwrites.
void duplicateKey(Client& client, const QByteArray& key, const QByteArray& to);
void expireKey(Client& client, const QByteArray& key, qint64 seconds);
/// Removes a key's expiry, and returns whether it had one.
bool persistKey(Client& client, const QByteArray& key);

/// A key to create. Redis has no empty collections, so it comes with its first element.
struct NewKey {
    QByteArray key;
    KeyType type = KeyType::String;
    QByteArray value;                ///< A string, a field's value, a list's entry or a member.
    std::optional<QByteArray> field; ///< The first field of a hash or a stream.
    std::optional<Score> score;
    std::optional<qint64> seconds;
};

/// Creates a key, and refuses if it exists.
void createKey(Client& client, const NewKey& wanted);

/// Returns up to `count` names of a long list of keys, from position `first` on.
using KeyNameSource = std::function<QByteArrayList(qint64 first, qint64 count)>;

/// Deletes `count` keys in steps that do not hold the server up, and returns how many of them existed.
qint64 deleteKeys(Context& context, qint64 count, const KeyNameSource& names);

/// Returns the seconds in a duration as a person types it: `90`, `15m`, `2 h`, `7d` or `1h 30m`.
qint64 parseDuration(const QByteArray& text);

} // namespace lab::keyspace
