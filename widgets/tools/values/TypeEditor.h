#pragma once

#include "models/server/KeySubscription.h"

#include <QWidget>

namespace lab::values {

/// The base of the editors for each type of key. One lasts only for as long as its key keeps that type.
class TypeEditor : public QWidget {
    Q_OBJECT

public:
    TypeEditor(KeySubscription& subscription, QByteArray key, KeyType type)
        : m_subscription(subscription), m_key(std::move(key)), m_type(type)
    {}

    const QByteArray& key() const { return m_key; }
    KeyType type() const { return m_type; }

    /// Tells the editor the key's length, in bytes or elements.
    virtual void setLength(qint64 /*length*/) {}
    /// Returns whether no work is under way, apart from the reads that the KeySubscription tracks.
    virtual bool isSettled() const = 0;
    virtual bool hasDraft() const = 0;
    /// Discards a draft that would otherwise be written when it loses the focus.
    virtual void dropDraft() {}

signals:
    void draftEnded();

protected:
    KeySubscription& subscription() const { return m_subscription; }

private:
    KeySubscription& m_subscription;
    QByteArray m_key;
    KeyType m_type;
};

} // namespace lab::values
