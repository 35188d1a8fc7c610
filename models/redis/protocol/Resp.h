#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

#include <memory>
#include <optional>

namespace lab {

/// Returns the bytes that send a command.
QByteArray encode(const Command& command);

/// Turns a stream of bytes into replies. After a failure it is of no further use.
class ReplyParser {
public:
    static constexpr qint64 mostElements = 16'000'000; ///< The limit for one array.
    /// The limit for one reply; a Redis string ends at 512 MB.
    static constexpr qint64 mostBytes = 600LL * 1024 * 1024;

    ReplyParser();
    ~ReplyParser();
    Q_DISABLE_COPY_MOVE(ReplyParser)

    void feed(const QByteArray& bytes);
    /// Returns the next reply, if all of it has arrived.
    std::optional<Reply> next();
    /// Returns whether no byte is waiting to be read.
    bool isEmpty() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace lab
