#pragma once

#include "models/base/Failure.h"
#include "models/redis/batch/Batch.h"

namespace lab {

/// The replies to some commands, and to the probes: the reads that run just before and after them for undo.
struct ProbedReplies {
    Replies before;
    Replies replies;
    Replies after;
};

/// The error that stands in for a probe's reply if its key may have been written, and its server then failed.
constexpr const char* unknownState = "UNKNOWN the server did not say what became of the key";

/// The C++ side of resources/lua/batch.lua.
namespace batchScript {

/// Whether to send the script's SHA1 with EVALSHA, or its text with EVAL.
enum class Send { Digest, Source };

/// Returns the EVALSHA or EVAL that runs the batch, with the probes before and after it.
Command call(const Batch& batch, const Commands& probes, Send send);

/// Returns all keys that the batch reads or writes. Those with an expected type come first.
QByteArrayList keysOf(const Batch& batch);
/// Returns whether a reply meets the expectation, judging as the script does.
bool meets(const Reply& reply, const Batch::Expectation& expectation);
/// Parses the script's reply. Throws a Failure if the script refused the batch.
ProbedReplies parseReply(const Batch& batch, const Reply& reply);

/// Returns the reply with which the script refuses a batch because of the key, expectation or command at `index`.
Reply refusal(const char* word, qsizetype index, const QByteArray& detail = {});
/// Returns the reply that the script gives for a batch that it ran.
Reply done(Replies before, Replies replies, Replies after);
/// Returns the reads that tell whether a batch may be written, for checking it without the script.
Commands checksOf(const Batch& batch);
/// Judges the replies to checksOf(). Returns the script's refusal, an error reply, or nothing if the batch may run.
std::optional<Reply> refusalIn(const Batch& batch, const Replies& replies);

} // namespace batchScript

/// Returns whether all keys that a batch reads or writes share a slot, so that a cluster can run it atomically.
bool fitsOneSlot(const Batch& batch);
/// Returns whether a script was refused a key because its slot is migrating.
bool isNonLocalKey(const Reply& reply);

/// Returns the failure for a key of the wrong type. `needed` may be None if it is not known.
Failure wrongType(const QByteArray& key, KeyType actual, KeyType needed);

} // namespace lab
