#pragma once

#include "tests/support/TestWindow.h"

#include <QRandomGenerator>
#include <QTimer>

namespace lab::test {

/// Uses a window as a cat on the desk would. It stays on the sandbox, and opens no file.
class Monkey {
public:
    Monkey(TestWindow& app, quint32 seed);

    void gesture();
    /// The panes that it has seen.
    const QSet<QString>& visited() const { return m_visited; }

private:
    template <class List>
    auto anyOf(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }
    /// What is in front: a menu, a dialog or the window.
    QWidget& front() const;
    QWidget* anyControl();
    QPoint anyPointIn(const QWidget& widget);
    QString anyText();
    QString anyLine();
    void answerMenu();
    void useMouse();
    void useKeys();

    TestWindow& m_app;
    QRandomGenerator m_random;
    QRandomGenerator m_randomInMenus; ///< apart, as a timer draws on it
    QTimer m_menus;
    QSet<QString> m_visited;
};

} // namespace lab::test
