#pragma once

#include "models/patternkit/data/Expiry.h"
#include "models/redis/protocol/KeyType.h"
#include "models/server/LiveRead.h"

#include <QTimer>

namespace lab::keyspace {

/// What the browser says about a key without reading its value.
struct KeyDetails {
    QByteArray typeName;          ///< The reply to TYPE, which may be a module's type. It is empty if TYPE failed.
    std::optional<qint64> length; ///< In bytes for a string, and otherwise in elements.
    std::optional<qint64> memory; ///< The reply to MEMORY USAGE, in bytes.
    Lifetime lifetime;
    QString problem; ///< Why a detail is missing.

    KeyType type() const { return keyTypeNamed(typeName); }
    bool isGone() const { return typeName == "none"; }
    bool exists() const { return !typeName.isEmpty() && !isGone(); }
    /// Returns text such as "12 fields", or empty if the length is not known.
    QString lengthText() const;
    /// Returns all the details as one line.
    QString summary() const;
};

QHash<QByteArray, KeyDetails> readDetails(Client& client, const QByteArrayList& keys);

/// Keeps the details of a few keys fresh. It reads again only when one of them changes or expires.
class DetailsWatch : public QObject {
    Q_OBJECT

public:
    explicit DetailsWatch(KeySubscription& subscription, QObject* parent = nullptr);

    void watch(const QByteArrayList& keys);
    /// Returns a key's details, or null until they have been read.
    const KeyDetails* of(const QByteArray& key) const;
    const std::optional<Failure>& failure() const { return m_read.failure(); }

signals:
    void changed();
    /// Emitted when a change notice names a watched key.
    void written(const QByteArray& key);

private:
    void take(QHash<QByteArray, KeyDetails> details);

    LiveRead m_read;
    QByteArrayList m_keys;
    QHash<QByteArray, KeyDetails> m_details;
    QTimer m_expiry;
};

} // namespace lab::keyspace
