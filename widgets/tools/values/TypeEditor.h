#pragma once

#include "models/server/KeySubscription.h"

#include <QWidget>

namespace lab::values {

/// The editor of one key for as long as that holds one type.
class TypeEditor : public QWidget {
    Q_OBJECT

public:
    TypeEditor(KeySubscription& subscription, QByteArray key, KeyType type)
        : m_subscription(subscription), m_key(std::move(key)), m_type(type)
    {}

    const QByteArray& key() const { return m_key; }
    KeyType type() const { return m_type; }

    /// In bytes or elements.
    virtual void setLength(qint64 /*length*/) {}
    /// Apart from its reads, which the KeySubscription knows of.
    virtual bool isSettled() const = 0;
    virtual bool hasDraft() const = 0;
    /// Of a draft that would be written as it loses the focus.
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
