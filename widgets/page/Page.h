#pragma once

#include "widgets/controls/Notice.h"

#include <QWidget>

namespace lab {

/// What the window shows beside the sidebar: a pattern's pane, or a tool. Its object name is its name for --pane.
class Page : public QWidget, public Announcer {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Selects something, named as in its actions. Refuses what the page does not know.
    void select(const QByteArray& name, const QByteArray& value);

    /// Whether it has got past loading.
    virtual bool hasData() const = 0;
    /// Whether all data has arrived and the picture has come to rest.
    virtual bool isSettled() const = 0;
    /// While it presents, the picture gets all the room.
    virtual void setPresenting(bool /*presenting*/) {}

    /// Turns to a key, if the page can show it.
    virtual void revealKey(const QByteArray& /*key*/) {}
    /// Those that it shows or has selected.
    const QByteArrayList& currentKeys() const { return m_currentKeys; }

signals:
    /// Asks for another pane, turned to a key.
    void keyRequested(const QByteArray& pane, const QByteArray& key);
    void currentKeysChanged();

protected:
    void setCurrentKeys(const QByteArrayList& keys);
    /// Makes `name` known to select().
    void offer(const QByteArray& name, const std::function<void(const QByteArray&)>& take)
    {
        m_offered.insert(name, take);
    }

private:
    QByteArrayList m_currentKeys;
    QMap<QByteArray, std::function<void(const QByteArray&)>> m_offered;
};

} // namespace lab
