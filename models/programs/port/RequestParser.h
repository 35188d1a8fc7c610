#pragma once

#include "models/redis/protocol/Command.h"

#include <optional>

namespace lab::programs {

/// Turns the bytes that a program sends into commands: arrays of strings, and the plain lines that telnet sends.
class RequestParser {
public:
    /// The limit for one command. It leaves room for the longest string that Redis takes.
    static constexpr qint64 mostBytes = 600LL * 1024 * 1024;

    void feed(QByteArrayView bytes);
    /// Returns the next command, if all of it has arrived. After a Failure the parser is of no further use.
    std::optional<Command> next();

private:
    std::optional<QByteArrayView> nextLine();
    bool readWord();

    QByteArray m_buffer;
    qsizetype m_position = 0;
    QByteArrayList m_words;            ///< The words of the present command that have arrived.
    qint64 m_missingWords = 0;         ///< It is 0 between commands.
    std::optional<qint64> m_wordBytes; ///< The length of the next word, once its first line has been read.
    qint64 m_commandBytes = 0;
};

} // namespace lab::programs
