#pragma once

#include "models/actions/Context.h"
#include "models/base/Score.h"
#include "models/redis/client/Collections.h"

/// What can be done to a key as a whole, whatever it holds.
namespace lab::keyspace {

constexpr qint64 mostKeysListed = 1'000'000;

/// The keys that match the glob, start with the prefix and have the type; an empty type stands for any.
FoundKeys listKeys(Client& client, const QByteArray& glob, const QByteArray& prefix, const QByteArray& type);

/// Keeps the expiry, and never overwrites. Gives whether the name is another.
bool renameKey(Client& client, const QByteArray& key, const QByteArray& to);
/// Copies the expiry too, and never overwrites.
void duplicateKey(Client& client, const QByteArray& key, const QByteArray& to);
void expireKey(Client& client, const QByteArray& key, qint64 seconds);
/// Gives whether it had an expiry.
bool persistKey(Client& client, const QByteArray& key);

/// Redis has no empty collections, so a new key comes with its first element.
struct NewKey {
    QByteArray key;
    KeyType type = KeyType::String;
    QByteArray value;                ///< also a list's entry or a member
    std::optional<QByteArray> field; ///< of a hash or a stream
    std::optional<Score> score;
    std::optional<qint64> seconds;
};

/// Never overwrites.
void createKey(Client& client, const NewKey& wanted);

/// Returns up to `count` names of a long list of keys, from position `first` on.
using KeyNameSource = std::function<QByteArrayList(qint64 first, qint64 count)>;

/// Deletes `count` keys in steps that do not hold the server up, and returns how many of them existed.
qint64 deleteKeys(Context& context, qint64 count, const KeyNameSource& names);

/// Seconds from what a person types: `90`, `15m`, `2 h`, `7d`, `1h 30m`.
qint64 parseDuration(const QByteArray& text);

} // namespace lab::keyspace
