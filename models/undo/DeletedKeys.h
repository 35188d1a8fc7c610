#pragma once

#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

namespace lab {

/// A whole copy of one key of any core type, packed into little more memory than its contents.
class KeyCopy {
public:
    void add(const KeyPart& part);
    void forEachPart(const KeyPartSink& take) const;

    const QByteArray& key() const { return m_key; }
    /// Returns what counts against DeletedKeys::mostBytes: the bytes of its name, fields, members, scores and values.
    qint64 contentBytes() const { return m_contentBytes; }
    qint64 memoryBytes() const { return qint64{sizeof(KeyCopy)} + m_key.size() + m_packed.size(); }
    /// Frees the memory that was reserved for further parts.
    void squeeze() { m_packed.squeeze(); }

    /// Whether the key's deletion was sent and never answered.
    bool mayStillExist = false;

private:
    QByteArray m_key;
    QByteArray m_packed;
    qint64 m_contentBytes = 0;
};

/// Returns what a part adds to KeyCopy::contentBytes().
qint64 contentBytesOf(const KeyPart& part);

/// The keys that one action has deleted. They are put back with short, plain commands, so that needs neither Lua nor
/// much of the server's time at once.
class DeletedKeys {
public:
    static constexpr qint64 mostBytes = 80LL * 1024 * 1024;

    void add(KeyCopy copy);
    bool isEmpty() const { return m_copies.empty(); }
    qint64 memoryBytes() const;

    /// Fails with Conflict and the key's name if one of the keys exists again.
    void requireAbsent(Client& client);
    /// Writes the keys back. If that fails it removes what it has written, so that it can be tried again.
    void putBack(Client& client);

    /// Fails with Conflict and the key's name unless each key is as it was put back.
    void requireUnchanged(Client& client) const;
    void deleteAgain(Client& client) const;

private:
    QByteArrayList keys() const;
    QByteArrayList differingAmong(Client& client, const QByteArrayList& names) const;

    std::vector<KeyCopy> m_copies;
    bool m_hasFailed = false; ///< Whether the last putBack() failed.
    /// Keys that a failed putBack() has written whole, and could not remove.
    QSet<QByteArray> m_alreadyBack;
};

} // namespace lab
