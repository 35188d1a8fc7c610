#pragma once

#include "models/base/Failure.h"
#include "models/itemmodels/Roles.h"
#include "models/redis/client/Trace.h"
#include "models/redis/protocol/Reply.h"

#include <QJsonObject>

/// These functions format what the console prints. All of it is bounded, and free of passwords.
namespace lab::console {

struct OutputLine {
    QString text;
    Tone tone = Tone::Normal;
    qsizetype lead = 0;   ///< How many characters at the start are a prompt or numbering.
    bool isInput = false; ///< Whether the user typed the line.
};

using Output = QList<OutputLine>;

/// How much of a reply is printed.
struct OutputLimits {
    qint64 lines = 0;
    qint64 bytes = 0;
    qint64 bytesOfString = 0;
};

constexpr OutputLimits replyLimits{5'000, 512'000, 64'000};
constexpr OutputLimits messageLimits{20, 8'000, 4'000};

/// As much of a reply as fits within some OutputLimits.
struct ReplyExcerpt {
    Reply reply;
    qint64 bytes = 0;
    qint64 omittedValues = 0;
    qint64 omittedBytes = 0; ///< The bytes that were cut off long strings.
};

ReplyExcerpt excerptOf(const Reply& reply, const OutputLimits& limits);

Output printText(const QString& text, Tone tone);
/// Formats a step as it was typed, after its prompt.
Output printInput(const QString& prompt, const QString& step);
/// Formats a reply as redis-cli prints it. `queued` are the commands whose replies an EXEC returns.
Output printReply(const Command& command, const Reply& reply, const Commands& queued = {});
/// Formats a message of a subscription or of MONITOR. `node` is empty unless there are several.
Output printMessage(const ReplyExcerpt& message, const QString& node);
Output printFailure(const Failure& failure);
/// Formats the commands that an action sent.
Output printTrace(const Trace& trace);
Output printResult(const QJsonObject& result);

} // namespace lab::console
