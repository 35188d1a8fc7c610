#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

#include <memory>
#include <optional>

namespace lab {

/// The bytes that send a command.
QByteArray encode(const Command& command);

/// Turns a stream of bytes into replies. After a failure it is of no further use.
class ReplyParser {
public:
    static constexpr qint64 mostElements = 16'000'000;       ///< in one array
    static constexpr qint64 mostBytes = 600LL * 1024 * 1024; ///< in one reply; a Redis string ends at 512 MB

    ReplyParser();
    ~ReplyParser();
    Q_DISABLE_COPY_MOVE(ReplyParser)

    void feed(const QByteArray& bytes);
    /// The next reply, if all of it has arrived.
    std::optional<Reply> next();
    /// Whether no byte is waiting to be read.
    bool isEmpty() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace lab
