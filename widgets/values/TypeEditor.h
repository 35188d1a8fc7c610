#pragma once

#include "models/server/Feed.h"

#include <QWidget>

namespace lab::values {

/// The editor of one key for as long as that holds one type.
class TypeEditor : public QWidget {
    Q_OBJECT

public:
    TypeEditor(Feed& feed, QByteArray key, KeyType type) : m_feed(feed), m_key(std::move(key)), m_type(type) {}

    const QByteArray& key() const { return m_key; }
    KeyType type() const { return m_type; }

    /// In bytes or elements.
    virtual void setLength(qint64 /*length*/) {}
    /// Apart from its reads, which the Feed knows of.
    virtual bool isSettled() const = 0;
    virtual bool hasDraft() const = 0;
    /// Of a draft that would be written as it loses the focus.
    virtual void dropDraft() {}

signals:
    void draftEnded();

protected:
    Feed& feed() const { return m_feed; }

private:
    Feed& m_feed;
    QByteArray m_key;
    KeyType m_type;
};

} // namespace lab::values
