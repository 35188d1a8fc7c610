#pragma once

#include "models/actions/History.h"
#include "models/redis/transfer/KeyPart.h"

namespace lab::files {

/// Some keys, whole. An import is undone from images, as it may give a key another type or write a stream, and the
/// Recorder's differences can tell neither.
using KeyBackup = std::vector<KeyPart>;

qint64 bytesOf(const KeyBackup& backup);
/// Nothing if it would be larger than `mostBytes`.
std::optional<KeyBackup> takeBackup(Client& client, const QByteArrayList& keys, qint64 mostBytes);
/// Makes `keys` as they are in the image, and deletes those that are not in it.
void putBack(Client& client, const QByteArrayList& keys, const KeyBackup& backup);

/// The same where what the keys hold now has filled the server. It first deletes those that differ from the image.
void putBackOnFullServer(Client& client, const QByteArrayList& keys, const KeyBackup& backup);

/// How far the writing of an image has come.
enum class WriteExtent {
    All,
    Some, ///< The last key may be in any state, and those before it are in either.
};

/// Completes a record of the history. Its steps fail with Conflict unless each key is as the other image has it.
Record recordBetween(Record record, const QByteArrayList& keys, KeyBackup before, KeyBackup after, WriteExtent written);

} // namespace lab::files
