#pragma once

#include "tests/support/TestWindow.h"

class QMenu;

namespace lab::test {

/// Uses each control of a page once: buttons, menus, fields, and the keys, editors and context menus of its views. It
/// fills in every form, and cancels every dialog.
class Walker {
public:
    /// `check` is called with the name of each gesture, once the server has dealt with it.
    Walker(TestWindow& app, std::function<void(const QString& gesture)> check);

    /// Walks the page that is open.
    void walk();
    /// Also cancels experiments on throwaway servers.
    void waitForServer();

private:
    void make(const QString& name, const std::function<void()>& gesture);
    /// Deals with one thing that a gesture has opened. Gives whether there was any.
    bool followUp();
    void useControl(QWidget& control);
    void useMenu(const QString& name, const std::function<QMenu*()>& open);
    void useView(QAbstractItemView& view);
    void useCell(const QPointer<QAbstractItemView>& view, int row, int column);

    TestWindow& m_app;
    std::function<void(const QString&)> m_check;
    QByteArray m_pane;
    QPointer<QWidget> m_filled;
};

} // namespace lab::test
