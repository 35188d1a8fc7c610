#pragma once

#include "app/MainWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "widgets/views/Chart.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

namespace lab::test {

/// The real window, driven by mouse and key events. Every model of the first pane has a tester attached.
class TestWindow {
public:
    /// It waits until the pane has settled.
    explicit TestWindow(const Options& options, Preferences* preferences = nullptr);
    /// `arguments` as on the command line, separated by spaces. --url implies --writable, unless --read-only is given.
    explicit TestWindow(const QString& arguments, Preferences* preferences = nullptr);
    TestWindow(const TestServer& server, const QString& arguments)
        : TestWindow("--url " + server.url() + u' ' + arguments)
    {}

    MainWindow& window() { return m_window; }
    /// Waits until nothing is being read or is moving. False on a time-out.
    bool settle();

    /// The first visible widget of this type, and name if one is given. Fails if there is none.
    template <class W>
    W& find(const QString& name = {})
    {
        for (W* widget : m_window.findChildren<W*>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        refuse("no visible " + QString::fromLatin1(W::staticMetaObject.className()) + u' ' + name);
    }
    bool shows(const QString& name);
    QAbstractItemView& view(const QString& accessibleName);

    void press(const QString& button);
    /// Picks an entry of a button's menu; `Lessons/A five` for one of a submenu.
    void choose(const QString& button, const QString& entry);
    /// Opens the context menu on an item, and picks an entry.
    void choose(QAbstractItemView& view, const QModelIndex& index, const QString& entry);
    /// Replaces the text of the field that has the focus, and presses Enter.
    void enter(const QString& text);
    void enterIn(const QString& field, const QString& text);
    /// Fills the open prompt's fields from the first, and submits it.
    void fill(const QStringList& values);
    void typeCommand(const QString& line);
    void paste(const QString& text);
    /// Answers the open file dialog.
    void pickPath(const QString& path);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void undo();
    /// From now on, says yes to each question of the server's in place of the user.
    void agreeToWrites();

    /// Picks an entry of "Skip ahead".
    void skip(const QString& span) { choose("skip", span); }
    /// Runs a Redis command on the window's own server, through another connection.
    QString ask(const QByteArray& line);
    const Plot& plot(const QString& chart) { return find<Chart>(chart).plot(); }
    /// The texts on a chart, with bars between.
    QString notes(const QString& chart);
    void clickChart(const QString& chart, QPointF place);

    QString figure(const QString& name) { return find<FigureTile>(name).value(); }
    QString notice(const QString& name) { return shows(name) ? find<Notice>(name).text() : QString(); }
    /// The placeholder's text; empty while the picture shows.
    QString obstacle();
    /// The lines of the commands panel.
    QString trace();

private:
    void pickFromOpenMenu(const QString& entry);

    MainWindow m_window;
};

/// The first item, at any depth, whose column shows this text.
QModelIndex itemShowing(const QAbstractItemView& view, const QString& text, int column = 0, int role = Qt::DisplayRole);
QPoint centreOf(const QAbstractItemView& view, const QModelIndex& index);
void click(QAbstractItemView& view, const QModelIndex& index);
void doubleClick(QAbstractItemView& view, const QModelIndex& index);
void drag(QAbstractItemView& view, QPoint from, QPoint to);
void drag(QAbstractItemView& view, const QModelIndex& from, const QModelIndex& to);

} // namespace lab::test
