#pragma once

#include "models/redis/batch/Batch.h"
#include "models/base/Failure.h"

namespace lab {

/// The replies to some commands, and to the probes that ran before and after them.
struct ProbedReplies {
    Replies before;
    Replies replies;
    Replies after;
};

/// The error that stands in for a probe's reply if its key may have been written, and its server then failed.
constexpr const char* unknownState = "UNKNOWN the server did not say what became of the key";

/// The C++ side of resources/lua/batch.lua.
namespace batchScript {

enum class Send { Digest, Source };

Command call(const Batch& batch, const Commands& probes, Send send);

/// All that it reads or writes; those with a type come first.
QByteArrayList keysOf(const Batch& batch);
/// Judges a reply as the script does.
bool meets(const Reply& reply, const Batch::Expectation& expectation);
/// Fails if the script refused the batch.
ProbedReplies parseReply(const Batch& batch, const Reply& reply);

} // namespace batchScript

/// Whether a script was refused a key because its slot is migrating.
bool isNonLocalKey(const Reply& reply);

/// `needed` may be None if it is not known.
Failure wrongType(const QByteArray& key, KeyType actual, KeyType needed);

} // namespace lab
