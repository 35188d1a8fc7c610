#pragma once

#include "models/redis/batch/BatchScript.h"

/// What the ways to run a batch outside one script have in common. Each answers as resources/lua/batch.lua would.
namespace lab::batchScript {

/// The script's reply for a batch that it refused, because of the key, expectation or command at `index`.
Reply refusal(const char* word, qsizetype index, const QByteArray& detail = {});
/// The script's reply for a batch that it ran.
Reply done(Replies before, Replies replies, Replies after);

/// The reads that tell whether a batch may be written.
Commands checksOf(const Batch& batch);
/// From the replies to those: the reply for a batch that must not be written, or nothing if it may.
std::optional<Reply> objectionIn(const Batch& batch, const Replies& replies);

} // namespace lab::batchScript
