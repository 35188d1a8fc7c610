#include "tests/faults/Walker.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QPlainTextEdit>

namespace lab::test {
namespace {

/// A name, a number and a time alike.
constexpr const char* typedByWalker = "7";

QList<QAction*> entriesOf(QMenu* menu)
{
    QList<QAction*> entries;
    for (QAction* entry : menu != nullptr ? menu->actions() : QList<QAction*>()) {
        if (entry->menu() != nullptr)
            entries << entriesOf(entry->menu());
        else if (entry->isEnabled() && entry->isVisible() && !entry->isSeparator())
            entries << entry;
    }
    return entries;
}

bool isUsable(const QWidget* widget)
{
    // A toast's remedy leads to the sandbox.
    return widget != nullptr && widget->isVisible() && widget->isEnabled() && !widget->rect().isEmpty()
           && !widget->inherits("QHeaderView") && !widget->parent()->inherits("lab::Toast")
           && (widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton")
               || widget->inherits("lab::Chart") || widget->cursor() == Qt::PointingHandCursor);
}

void typeAndEnter(QWidget& field)
{
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, typedByWalker);
    QTest::keyClick(&field, Qt::Key_Return);
}

} // namespace

Walker::Walker(TestWindow& app, std::function<void(const QString&)> check) : m_app(app), m_check(std::move(check)) {}

void Walker::waitForServer()
{
    const OpenServer& server = m_app.window().server();
    const QDeadlineTimer deadline(30'000);
    for (int calm = 0; calm < 2 && !deadline.hasExpired(); calm = server.isIdle() ? calm + 1 : 0) {
        for (Job* job : server.isScratchServerBusy() ? server.bulkJobs().keys() : QList<Job*>())
            job->cancel();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!server.isIdle())
            QThread::usleep(300);
    }
}

bool Walker::followUp()
{
    MainWindow& window = m_app.window();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        dialog->reject();
    } else if (auto* editor = window.findChild<QLineEdit*>("editor"); editor != nullptr && editor != m_filled) {
        m_filled = editor;
        typeAndEnter(*editor);
    } else if (auto* prompt = window.findChild<Prompt*>(); prompt != nullptr && prompt != m_filled) {
        m_filled = prompt;
        for (QLineEdit* field : prompt->findChildren<QLineEdit*>())
            QTest::keyClicks(field, field->text().isEmpty() ? typedByWalker : "");
        QTest::keyClick(prompt, Qt::Key_Return);
    } else if (m_filled) {
        QTest::keyClick(std::exchange(m_filled, nullptr).data(), Qt::Key_Escape);
    } else {
        return false;
    }
    return true;
}

void Walker::make(const QString& name, const std::function<void()>& gesture)
{
    gesture();
    do {
        waitForServer();
    } while (followUp());
    if (!m_app.window().isActiveWindow())
        m_app.window().activateWindow();
    m_check(QString::fromUtf8(m_pane) + ": " + name);
    m_app.window().serverView().open(m_pane);
    waitForServer();
}

void Walker::walk()
{
    m_pane = m_app.window().page().objectName().toUtf8();
    m_app.settle();
    m_app.window().setUpdatesEnabled(false); // painting would take most of the time
    // Views come first, while the recipe is the safe one. A gesture may bring up more controls, or replace them.
    QSet<QString> used;
    for (bool found = true; found;) {
        QWidgetList controls = m_app.window().page().findChildren<QWidget*>();
        std::stable_partition(controls.begin(), controls.end(),
                              [](const QWidget* each) { return each->inherits("QAbstractItemView"); });
        const auto next = std::find_if(controls.begin(), controls.end(), [&](const QWidget* each) {
            const QString name = each->metaObject()->className()
                                 + (each->objectName().isEmpty() ? each->accessibleName() : each->objectName());
            const qsizetype before = used.size();
            return isUsable(each) && (used << name).size() > before;
        });
        found = next != controls.end();
        if (found)
            useControl(**next);
    }
}

void Walker::useControl(QWidget& control)
{
    const QString name = control.objectName() + u' ' + control.accessibleName();
    const QPointer<QWidget> alive = &control;
    auto* button = qobject_cast<QAbstractButton*>(&control);
    if (auto* view = qobject_cast<QAbstractItemView*>(&control)) {
        useView(*view);
    } else if (const auto* push = qobject_cast<QPushButton*>(button); push != nullptr && push->menu() != nullptr) {
        useMenu(name, [menu = QPointer(push->menu())] {
            if (menu)
                emit menu->aboutToShow();
            return menu.data();
        });
    } else if (button != nullptr) {
        make(name, [&] { button->click(); });
    } else if (control.inherits("QLineEdit")) {
        make(name, [&] { typeAndEnter(control); });
        if (alive)
            make(name + ", emptied", [&] { static_cast<QLineEdit&>(control).clear(); });
    } else if (control.inherits("QPlainTextEdit")) {
        make(name, [&] {
            QTest::keyClicks(&control, typedByWalker);
            if (auto* save = m_app.window().findChild<QPushButton*>("saveValue"); isUsable(save))
                save->click();
        });
    } else {
        make(name + ", clicked", [&] { QTest::mouseClick(&control, Qt::LeftButton); });
        if (alive)
            make(name + ", Space", [&] { QTest::keyClick(&control, Qt::Key_Space); });
    }
}

void Walker::useMenu(const QString& name, const std::function<QMenu*()>& open)
{
    for (qsizetype index = 0, count = 1; index < count; ++index) {
        make(name + ", entry " + QString::number(index + 1), [&] {
            QMenu* menu = open();
            const QList<QAction*> entries = entriesOf(menu);
            count = entries.size();
            if (menu != nullptr)
                menu->close();
            if (index < count)
                entries[index]->trigger();
        });
    }
}

void Walker::useView(QAbstractItemView& view)
{
    const QPointer<QAbstractItemView> alive = &view;
    const int last = std::min(view.model()->rowCount(), 6) - 1;
    for (int column = 0; alive && column < view.model()->columnCount(); ++column)
        useCell(alive, 0, column);
    if (last <= 0 || !alive)
        return;
    useCell(alive, last, 0);
    if (alive)
        make(view.accessibleName() + ", dragged", [&] {
            drag(view, view.visualRect(view.model()->index(last, 0)).center(),
                 view.visualRect(view.model()->index(1, 0)).center());
        });
}

void Walker::useCell(const QPointer<QAbstractItemView>& view, int row, int column)
{
    const QString name = QString("%1 (%2, %3)").arg(view->accessibleName()).arg(row).arg(column);
    // An undone deletion brings the row back under another index, so it is looked up each time.
    const auto onCell = [&](const std::function<void(QPoint)>& gesture) {
        QModelIndex cell = isUsable(view) ? view->model()->index(row, column) : QModelIndex();
        if (cell.isValid() && view->model()->rowCount(cell) > 0)
            cell = view->model()->index(0, 0, cell);
        if (!cell.isValid())
            return;
        view->setFocus();
        view->setCurrentIndex(cell);
        gesture(view->visualRect(cell).center());
    };
    make(name + ", double-clicked", [&] {
        onCell([&](QPoint point) {
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, point);
            QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, point);
        });
    });
    if (column > 0)
        return;
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_F2, Qt::Key_Insert, Qt::Key_Plus, Qt::Key_Minus,
                              Qt::Key_P, Qt::Key_R, Qt::Key_Delete})
        make(name + ", " + QKeySequence(key).toString(),
             [&] { onCell([&](QPoint) { QTest::keyClick(view.data(), key); }); });
    useMenu(name + ", context menu", [&] {
        onCell([&](QPoint point) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, point, view->viewport()->mapToGlobal(point));
            QApplication::sendEvent(view->viewport(), &event);
        });
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    });
}

} // namespace lab::test
