#include "tests/faults/Monkey.h"

#include "models/actions/ActionRegistry.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "widgets/tools/commandline/CommandLine.h"
#include "widgets/tools/commandline/CommandsPanel.h"
#include "widgets/tools/connections/ConnectionsDialog.h"
#include "widgets/views/Chart.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QTest>

namespace lab::test {

Monkey::Monkey(TestWindow& app, quint32 seed) : m_app(app), m_random(seed), m_randomInMenus(seed)
{
    // A button runs its menu in an event loop of its own.
    QObject::connect(&m_menus, &QTimer::timeout, &m_menus, [this] { answerMenu(); });
    m_menus.start(20);
}

QWidget& Monkey::front() const
{
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* dialog = QApplication::activeModalWidget();
    return popup != nullptr ? *popup : (dialog != nullptr ? *dialog : m_app.window());
}

void Monkey::answerMenu()
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr)
        return;
    QAction* entry = menu->actions().isEmpty()
                         ? nullptr
                         : menu->actions()[m_randomInMenus.bounded(static_cast<int>(menu->actions().size()))];
    if (entry == nullptr || !entry->isEnabled() || !entry->isVisible() || entry->isSeparator()
        || entry->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_Q)) {
        menu->close();
        return;
    }
    menu->setActiveAction(entry);
    QTest::keyClick(menu, Qt::Key_Return);
}

QWidget* Monkey::anyControl()
{
    QWidgetList controls;
    const bool inThePage = &front() == &m_app.window() && m_random.bounded(8) > 0;
    for (QWidget* widget : (inThePage ? m_app.window().page() : front()).findChildren<QWidget*>()) {
        auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        const bool isControl = area != nullptr || widget->focusPolicy() != Qt::NoFocus
                               || widget->inherits("QAbstractButton") || widget->inherits("QAbstractSlider")
                               || widget->inherits("lab::Chart");
        if (isControl && widget->isVisible() && widget->isEnabled() && !widget->rect().isEmpty())
            controls << QWidgetList(area != nullptr ? 4 : 1, area != nullptr ? area->viewport() : widget);
    }
    return controls.isEmpty() ? nullptr : anyOf(controls);
}

QPoint Monkey::anyPointIn(const QWidget& widget)
{
    return {1 + m_random.bounded(std::max(1, widget.width() - 1)),
            1 + m_random.bounded(std::max(1, widget.height() - 1))};
}

QString Monkey::anyText()
{
    return anyOf(QStringList{"",
                             "0",
                             "1",
                             "7",
                             "-3",
                             "1e308",
                             "inf",
                             "99999999999999999999",
                             "amara",
                             "redis",
                             "Board",
                             "arcade",
                             "a b",
                             "a:b",
                             "小雨",
                             "<b>%1&",
                             "\\xff\\x00",
                             "*",
                             "[",
                             "2021-01-06",
                             "2021-02",
                             "x:<name>",
                             QString(300, u'w')});
}

/// An action with any arguments, or a write that the panes do not expect.
QString Monkey::anyLine()
{
    if (m_random.bounded(3) == 0) {
        const QStringList keys{"lb:arcade",          "login:",        "recent:",
                               "dep:Board",          "dep:Sales",     "tag:redis:post",
                               "u:sign:1225:202101", "counter:likes", "user:amara:htimeline",
                               "str:banner"};
        return anyOf(QStringList{"DEL %1", "SET %1 \"%2\"", "SADD %1 \"%2\"", "ZADD %1 inf \"%2\"", "LPUSH %1 \"%2\"",
                                 "HSET %1 \"%2\" x", "EXPIRE %1 1", "SADD %1 dep:Board"})
            .replace("%1", anyOf(keys))
            .replace("%2", anyText());
    }
    const Signature signature = anyOf(registeredActions()).signature();
    if (signature.effects.files || signature.effects.usesScratchServer || signature.name == "layout.set"
        || signature.name.startsWith("lesson."))
        return "demo.load pattern=" + QString::fromUtf8(anyOf(patterns()).name);
    QString line = QString::fromUtf8(signature.name);
    for (const Parameter& parameter : signature.parameters) {
        const QString hint = QString::fromLatin1(parameter.hint);
        const QString fitting = hint.contains(u'|')
                                    ? anyOf(hint.split(u'|'))
                                    : (hint == "YYYY-MM-DD" ? "2021-01-06" : (hint == "TEXT" ? anyText() : "3"));
        if (parameter.required || m_random.bounded(4) == 0)
            line += QString(" %1=\"%2\"")
                        .arg(QString::fromUtf8(parameter.name), m_random.bounded(8) > 0 ? fitting : anyText());
    }
    return line;
}

void Monkey::useMouse()
{
    const QPointer<QWidget> target = anyControl();
    if (!target)
        return;
    const QPoint point = anyPointIn(*target);
    const QPoint global = target->mapToGlobal(point);
    const int kind = m_random.bounded(10);
    if (kind == 0) {
        QWheelEvent wheel(point, global, {}, {0, m_random.bounded(-600, 600)}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(target, &wheel);
    } else if (kind == 1) {
        QContextMenuEvent menu(QContextMenuEvent::Mouse, point, global);
        QApplication::sendEvent(target, &menu);
    } else if (kind < 4) {
        const QPoint end = anyPointIn(*target);
        QTest::mousePress(target, Qt::LeftButton, {}, point);
        QCoreApplication::processEvents(); // the data may change under a drag
        if (target)
            QTest::mouseMove(target, end);
        if (target)
            QTest::mouseRelease(target, Qt::LeftButton, {}, end);
    } else {
        QTest::mousePress(target, Qt::LeftButton, {}, point);
        if (target) // a button may go while its menu is open
            QTest::mouseRelease(target, Qt::LeftButton, {}, point);
        if (kind == 4 && target)
            QTest::mouseDClick(target, Qt::LeftButton, {}, point);
    }
}

void Monkey::useKeys()
{
    const QPointer<QWidget> target = front().focusWidget() != nullptr ? front().focusWidget() : &front();
    const bool takesText = (target->inherits("QLineEdit") || target->inherits("QPlainTextEdit"))
                           && target->objectName() != "locks.servers";
    if (takesText && m_random.bounded(2) == 0) {
        QTest::keyClick(target, Qt::Key_A, Qt::ControlModifier);
        QTest::sendKeyEvent(QTest::Click, target, Qt::Key_unknown,
                            target->inherits("lab::CommandLine") || target->inherits("lab::InputEditor") ? anyLine()
                                                                                                         : anyText(),
                            Qt::NoModifier);
        if (target)
            QTest::keyClick(target, Qt::Key_Return);
    } else if (m_random.bounded(6) == 0) {
        QTest::keyClick(target,
                        anyOf(QList{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_F, Qt::Key_L, Qt::Key_C, Qt::Key_Plus,
                                    Qt::Key_Minus, Qt::Key_0, Qt::Key_0}),
                        Qt::ControlModifier);
    } else {
        QTest::keyClick(target,
                        anyOf(QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End,
                                    Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete,
                                    Qt::Key_F2, Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Backtab}));
    }
}

void Monkey::gesture()
{
    MainWindow& window = m_app.window();
    // Random text, typed or pasted, must never reach a shell, nor a program this computer's network.
    static const QRegularExpression forbidden(
        "^(programCommand|raceProgram[A-Z]|programNetwork|useHostNetwork|hostNetwork)");
    for (QWidget* control : window.findChildren<QWidget*>(forbidden))
        control->setEnabled(false);
    const int kind = m_random.bounded(100);
    if (auto* dialog = qobject_cast<QDialog*>(&front());
        dialog != nullptr
        && (dialog->inherits("QFileDialog") || dialog->inherits("lab::recipes::CodeDialog")
            || qobject_cast<ConnectionsDialog*>(dialog) != nullptr || kind < 12)) {
        dialog->reject();
    } else if (&front() == &window && kind < 3) {
        window.serverView().open(anyOf(paneNames()));
    } else if (&front() == &window && kind < 10) {
        window.serverView().commands().commandLine().setFocus();
        useKeys();
    } else if (kind == 10) {
        window.resize(m_random.bounded(640, 1500), m_random.bounded(480, 950));
    } else if (kind < 62) {
        useMouse();
    } else {
        useKeys();
    }
    if (&front() == &window && !window.isActiveWindow())
        window.activateWindow();
    // Often the next gesture comes before the answer.
    QTest::qWait(0);
    if (m_random.bounded(3) == 0)
        std::ignore = QTest::qWaitFor([&] { return window.server().isIdle(); }, 60);
    m_visited << window.page().objectName();
}

} // namespace lab::test
