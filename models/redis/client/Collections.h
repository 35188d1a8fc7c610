#pragma once

#include "models/redis/client/Client.h"

#include <limits>

/// Reading keys and collections of unknown size without holding the server up.
namespace lab {

constexpr qint64 unlimited = std::numeric_limits<qint64>::max();
/// The most elements that one command is asked to return.
constexpr qint64 mostAtOnce = 2000;

struct FoundKeys {
    QByteArrayList keys; ///< sorted
    bool complete = true;
};

/// The first command of scanKeys().
Command scanCommand(const QByteArray& glob, const QByteArray& cursor = "0");

/// The keys that match a glob; it stops once it has `most` or more.
FoundKeys scanKeys(Client& client, const QByteArray& glob, qint64 most = unlimited);

/// The keys in groups that one script may have: not too many, and on a cluster of one slot.
std::vector<QByteArrayList> groupsForScripts(Client& client, const QByteArrayList& keys);

/// As Client::tryPipeline(), in round trips of a bounded size.
Replies tryInRounds(Client& client, const Commands& commands);

struct Collection {
    QByteArrayList elements; ///< sorted by bytes, unless they are a list's
    qint64 size = 0;         ///< more than elements.size() if it was cut short
    std::optional<Failure> failure;

    /// The elements, unless the key could not be read.
    const QByteArrayList& checked() const;
};

/// Reads sets, lists or the members of sorted sets, one result for each key, up to `most` elements of each.
std::vector<Collection> readCollections(Client& client, KeyType type, const QByteArrayList& keys,
                                        qint64 most = unlimited);

/// The members of one set, sorted.
QByteArrayList readSet(Client& client, const QByteArray& key);

} // namespace lab
