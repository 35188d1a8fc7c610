#pragma once

#include <QByteArrayList>
#include <QDateTime>
#include <QHash>

#include <functional>
#include <optional>
#include <vector>

namespace lab {

bool startsWithAny(QByteArrayView name, const QByteArrayList& prefixes);
/// Returns the prefixes sorted, without those that start with another one.
QByteArrayList shortestPrefixes(const QByteArrayList& prefixes);

/// The names that one pass of SCAN has given so far, page by page, and the names that have been written since it began.
struct KeyNames {
    /// A name that has been written, so that its key may have been created or deleted.
    struct WrittenName {
        qint64 notice = 0;          ///< Rises with each write, so that an older answer is not taken for a newer one.
        std::optional<bool> exists; ///< Whether the key exists, or nothing until the server has been asked.
    };

    /// The names of one reply to SCAN, stored in one buffer.
    class NameBlock {
    public:
        void add(QByteArrayView name);
        void forEach(const std::function<void(QByteArrayView)>& take) const;
        QByteArray first() const { return m_ends.empty() ? QByteArray() : m_bytes.left(m_ends.front()); }
        bool isEmpty() const { return m_ends.empty(); }
        qint64 bytes() const { return m_bytes.size() + std::ssize(m_ends) * qint64{sizeof(quint32)}; }
        void squeeze();

    private:
        QByteArray m_bytes;
        std::vector<quint32> m_ends;
    };

    qint64 pass = 0; ///< Tells this pass from all others of its connection.
    QDateTime started;
    QByteArray cursor = "0";
    qint64 connection = 0; ///< The Greeting::serial of the connection that gave the cursor.
    bool hasEnded = false;
    std::vector<NameBlock> pages;
    qint64 pageBytes = 0;
    QHash<QByteArray, WrittenName> written;
    qint64 writtenBytes = 0;

    void add(NameBlock page);
    void noteWritten(const QByteArray& name);
    /// Drops the names that start with none of the prefixes. The pages keep their numbers.
    void keepOnly(const QByteArrayList& prefixes);
    /// Returns the prefix whose names take the most memory.
    QByteArray largestPrefixOf(const QByteArrayList& prefixes) const;
    /// Returns a few names from all over the pass that nobody has written since.
    QByteArrayList sample() const;
};

} // namespace lab
