#pragma once

#include "models/redis/client/Client.h"

#include <limits>

/// These functions read keys and collections of unknown size without blocking the server for long.
namespace lab {

constexpr qint64 unlimited = std::numeric_limits<qint64>::max();
/// The most elements that one command is asked to return.
constexpr qint64 mostAtOnce = 2000;

/// The result of scanKeys().
struct FoundKeys {
    QByteArrayList keys;  ///< The names, sorted.
    bool complete = true; ///< Whether the scan reached its end.
};

/// Returns the SCAN command that scanKeys() sends for this cursor.
Command scanCommand(const QByteArray& glob, const QByteArray& cursor = "0");

/// Returns the keys that match a glob. It stops once it has at least `most` keys.
FoundKeys scanKeys(Client& client, const QByteArray& glob, qint64 most = unlimited);

/// Splits keys into groups that one script can take: not too many, and on a cluster all in one slot.
std::vector<QByteArrayList> groupsForScripts(Client& client, const QByteArrayList& keys);

/// Works like Client::tryPipeline(), but in round trips of a bounded size.
Replies tryInRounds(Client& client, const Commands& commands);

/// What readCollections() found in one key.
struct Collection {
    QByteArrayList elements; ///< The elements, sorted by bytes unless they are a list's.
    qint64 size = 0;         ///< The full size, which exceeds elements.size() if the reading was cut short.
    std::optional<Failure> failure;

    /// Returns the elements, or throws the failure if the key could not be read.
    const QByteArrayList& checked() const;
};

/// Reads sets, lists or the members of sorted sets, one result for each key, up to `most` elements of each.
std::vector<Collection> readCollections(Client& client, KeyType type, const QByteArrayList& keys,
                                        qint64 most = unlimited);

/// Returns the members of one set, sorted.
QByteArrayList readSet(Client& client, const QByteArray& key);

} // namespace lab
