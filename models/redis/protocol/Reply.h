#pragma once

#include <QByteArrayList>
#include <QStringList>

#include <optional>
#include <vector>

namespace lab {

/// A RESP2 reply, as a value.
class Reply {
public:
    enum class Type { Nil, Integer, String, Status, Error, Array };

    Reply() = default;
    Reply(Type type, QByteArray bytes) : m_type(type), m_bytes(std::move(bytes)) {}
    static Reply integer(qint64 number);
    static Reply string(QByteArray bytes) { return {Type::String, std::move(bytes)}; }
    static Reply stringOrNil(const std::optional<QByteArray>& bytes) { return bytes ? string(*bytes) : Reply(); }
    static Reply array(std::vector<Reply> elements);
    static Reply strings(const QByteArrayList& list);

    Type type() const { return m_type; }
    bool isNil() const { return m_type == Type::Nil; }
    bool isError() const { return m_type == Type::Error; }
    /// Returns whether this is an error that starts with `code`, such as WRONGTYPE.
    bool isError(const char* code) const { return isError() && m_bytes.startsWith(code); }

    qint64 toInteger() const { return m_type == Type::Integer ? m_integer : m_bytes.toLongLong(); }
    bool toBool() const { return toInteger() != 0; }
    QByteArray toBytes() const { return m_type == Type::Integer ? QByteArray::number(m_integer) : m_bytes; }
    std::optional<QByteArray> toOptional() const { return isNil() ? std::nullopt : std::optional(toBytes()); }
    QByteArrayList toList() const;

    const std::vector<Reply>& elements() const { return m_elements; }
    /// Returns an element, or nil past the end, so that a reply of an unexpected shape reads as empty.
    const Reply& operator[](size_t index) const;
    /// Returns the value that follows `name` in an array of names and values, or nil.
    const Reply& field(const char* name) const;

    /// Returns the reply as one short line.
    QString summary() const;
    /// Returns the reply as redis-cli prints it, in at most `most` lines and a last one that says that there is more.
    QStringList toLines(qsizetype most) const;

    bool operator==(const Reply& other) const;

private:
    Type m_type = Type::Nil;
    qint64 m_integer = 0;
    QByteArray m_bytes;
    std::vector<Reply> m_elements;
};

using Replies = std::vector<Reply>;

/// Returns whether the reply is the error with which a server or a proxy says that it has no such command.
bool saysUnknownCommand(const Reply& reply);

} // namespace lab
