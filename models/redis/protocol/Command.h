#pragma once

#include <QByteArrayList>
#include <QString>

#include <concepts>
#include <vector>

namespace lab {

/// A Redis command: its name and arguments, as bytes.
class Command {
public:
    Command() = default;
    explicit Command(QByteArrayList words) : m_words(std::move(words)) {}

    /// Arguments are bytes, whole numbers, or lists of bytes, which are spread.
    template <class... Arguments>
    explicit Command(const char* name, const Arguments&... arguments)
    {
        m_words.reserve(1 + sizeof...(arguments));
        append(name);
        (append(arguments), ...);
    }

    void append(const QByteArray& word) { m_words.append(word); }
    void append(const char* word) { m_words.append(word); }
    void append(const QByteArrayList& words) { m_words.append(words); }
    template <std::integral Number>
    void append(Number number)
    {
        m_words.append(QByteArray::number(static_cast<qint64>(number)));
    }

    const QByteArrayList& words() const { return m_words; }
    bool isEmpty() const { return m_words.isEmpty(); }

    /// Returns the command's name in capitals.
    QByteArray name() const { return keyword(0); }
    /// Returns the word at `index` in capitals, or an empty string past the end.
    QByteArray keyword(qsizetype index) const { return m_words.value(index).toUpper(); }
    /// Returns the first argument, which for most commands is the key.
    QByteArray key() const { return m_words.value(1); }

    /// Returns a line that redis-cli reads back as this command.
    QString toLine() const;
    /// Returns a line for display, which is cut short if it is long and has only the first line of a Lua script.
    QString toShortLine() const;
    /// Returns the lines of the script that an EVAL carries, or none unless there are several.
    QByteArrayList luaLines() const;

    bool operator==(const Command&) const = default;

private:
    QByteArrayList m_words;
};

using Commands = std::vector<Command>;

/// Returns `head` followed by `arguments`, in as many commands as keep each one short enough for Lua's `unpack`. The
/// cuts fall after an even number of arguments, so pairs stay together.
Commands inChunks(const Command& head, const QByteArrayList& arguments);

/// Returns the command `name key` for each of the keys.
Commands commandPerKey(const QByteArray& name, const QByteArrayList& keys);

} // namespace lab
