#include "tests/support/TestWindow.h"

#include "models/actions/Script.h"
#include "models/base/SplitWords.h"
#include "widgets/tools/commandline/CommandLine.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>

#include <qcustomplot.h>

namespace lab::test {
namespace {

Options optionsFrom(const QString& arguments)
{
    QByteArrayList words = arguments.simplified().toUtf8().split(' ');
    words.removeAll("");
    if (words.contains("--url") && !words.contains("--read-only"))
        words << "--writable";
    Options options = parseOptions(words);
    if (!words.contains("--sandbox"))
        options.server.keptFolder.clear();
    options.size = options.size.value_or(QSize(1280, 800));
    return options;
}

/// QTest::keyClicks() knows only ASCII.
void typeText(QWidget& widget, const QString& text)
{
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Delete);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, &widget, Qt::Key_unknown, QString(letter), Qt::NoModifier);
}

} // namespace

TestWindow::TestWindow(const QString& arguments, Preferences* preferences)
    : TestWindow(optionsFrom(arguments), preferences)
{}

TestWindow::TestWindow(const Options& options, Preferences* preferences) : m_window(options, preferences)
{
    for (const QAbstractItemView* each : m_window.findChildren<QAbstractItemView*>()) {
        // Qt's own models fail as they are destroyed.
        if (!each->inherits("QHeaderView") && !each->inherits("QListWidget") && !each->inherits("QTreeWidget"))
            new QAbstractItemModelTester(each->model(), each->model());
    }
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window) || !settle())
        refuse("the window did not settle");
}

bool TestWindow::settle()
{
    constexpr int calmLooks = 3;
    int calm = 0;
    const auto isCalm = [&] {
        const OpenServer& server = m_window.server();
        const bool failed =
            server.state() == OpenServer::State::Offline || server.state() == OpenServer::State::Unavailable;
        calm = (failed && server.isIdle()) || m_window.isSettled() ? calm + 1 : 0;
        return calm >= calmLooks;
    };
    return QTest::qWaitFor(isCalm, 30'000);
}

bool TestWindow::shows(const QString& name)
{
    return failureOf([&] { find<QWidget>(name); }).isEmpty();
}

QAbstractItemView& TestWindow::view(const QString& accessibleName)
{
    for (QAbstractItemView* each : m_window.findChildren<QAbstractItemView*>()) {
        if (each->isVisible() && each->accessibleName() == accessibleName)
            return *each;
    }
    refuse("no visible view " + accessibleName);
}

void TestWindow::press(const QString& button)
{
    auto& target = find<QAbstractButton>(button);
    const QPointer<QWidget> dialog = target.window() != &m_window ? target.window() : nullptr;
    QTest::mouseClick(&target, Qt::LeftButton, {}, QPoint(8, target.height() / 2));
    if (dialog && !dialog->isVisible())
        m_window.activateWindow();
    settle();
}

void TestWindow::pickFromOpenMenu(const QString& entry)
{
    auto& menu = find<QMenu>();
    // Unlike a real display, the offscreen platform hands the activation to a menu.
    m_window.activateWindow();
    QCoreApplication::processEvents();
    QMenu* open = &menu;
    for (const QString& part : entry.split(u'/')) {
        const QList<QAction*> actions = open->actions();
        const auto found = std::find_if(actions.begin(), actions.end(),
                                        [&](const QAction* each) { return each->text().startsWith(part); });
        if (found == actions.end())
            refuse("no menu entry " + entry);
        QMenu* below = (*found)->menu();
        open->setActiveAction(*found);
        if (below == nullptr || !below->isVisible())
            QTest::keyClick(open, Qt::Key_Return);
        open = below;
    }
}

void TestWindow::choose(const QString& button, const QString& entry)
{
    // The button runs its menu in an event loop of its own.
    QTimer::singleShot(0, &m_window, [&] { pickFromOpenMenu(entry); });
    press(button);
}

void TestWindow::choose(QAbstractItemView& view, const QModelIndex& index, const QString& entry)
{
    const QPoint point = centreOf(view, index);
    QTest::mouseClick(view.viewport(), Qt::RightButton, {}, point);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, view.viewport()->mapToGlobal(point));
    QApplication::sendEvent(view.viewport(), &event);
    pickFromOpenMenu(entry);
    settle();
}

void TestWindow::enter(const QString& text)
{
    QWidget* popup = QApplication::activePopupWidget();
    auto* field = qobject_cast<QLineEdit*>(popup != nullptr ? popup->focusWidget() : m_window.focusWidget());
    if (field == nullptr)
        refuse("no field has the focus");
    typeText(*field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void TestWindow::enterIn(const QString& field, const QString& text)
{
    find<QLineEdit>(field).setFocus();
    enter(text);
}

void TestWindow::fill(const QStringList& values)
{
    const QList<QLineEdit*> fields = find<Prompt>().findChildren<QLineEdit*>();
    for (qsizetype index = 0; index < values.size(); ++index)
        typeText(*fields[index], values[index]);
    QTest::keyClick(fields.first(), Qt::Key_Return);
    settle();
}

void TestWindow::typeCommand(const QString& line)
{
    find<CommandLine>().setFocus();
    enter(line);
}

void TestWindow::paste(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    find<CommandLine>().setFocus();
    key(Qt::Key_V, Qt::ControlModifier);
}

void TestWindow::pickPath(const QString& path)
{
    auto& dialog = find<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
    m_window.activateWindow();
    QTest::qWait(0);
    settle();
}

void TestWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.focusWidget() != nullptr ? m_window.focusWidget() : &m_window, key, modifiers);
    settle();
}

void TestWindow::undo()
{
    settle();
    press("undo");
}

void TestWindow::agreeToWrites()
{
    QObject::disconnect(&m_window.server(), &OpenServer::consentNeeded, nullptr, nullptr);
    QObject::connect(&m_window.server(), &OpenServer::consentNeeded,
                     [](const Question& question) { question.answer(true); });
}

QString TestWindow::ask(const QByteArray& line)
{
    return flattened(Client(m_window.server().endpoint()).call(Command(splitWords(line))));
}

QString TestWindow::notes(const QString& chart)
{
    QStringList texts;
    for (const Plot::Note& note : plot(chart).notes)
        texts << note.text;
    return texts.join(" | ");
}

void TestWindow::clickChart(const QString& chart, QPointF place)
{
    auto& target = find<Chart>(chart);
    const QCustomPlot& canvas = *target.findChild<QCustomPlot*>();
    const QPointF pixel(canvas.xAxis->coordToPixel(place.x()), canvas.yAxis->coordToPixel(place.y()));
    QTest::mouseClick(&target, Qt::LeftButton, {}, pixel.toPoint() + canvas.pos());
    settle();
}

QString TestWindow::obstacle()
{
    const auto* placeholder = m_window.page().findChild<Placeholder*>();
    const Placeholder::Content& content = placeholder->content();
    return placeholder->isVisible() ? QStringList{content.headline, content.explanation, content.detail}.join(u'\n')
                                    : QString();
}

QString TestWindow::trace()
{
    const TraceModel& model = m_window.server().trace();
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row)
        lines << model.index(row, 0).data(Qt::AccessibleTextRole).toString().replace(u'\n', " | ");
    return lines.join(u'\n');
}

QModelIndex itemShowing(const QAbstractItemView& view, const QString& text, int column, int role)
{
    const QAbstractItemModel& model = *view.model();
    return model.match(model.index(0, column), role, text, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

QPoint centreOf(const QAbstractItemView& view, const QModelIndex& index)
{
    if (!view.viewport()->rect().contains(view.visualRect(index).center()) || !index.isValid())
        refuse("the item is not in sight");
    return view.visualRect(index).center();
}

void click(QAbstractItemView& view, const QModelIndex& index)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, centreOf(view, index));
}

void doubleClick(QAbstractItemView& view, const QModelIndex& index)
{
    const QPoint point = centreOf(view, index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point);
    QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, point);
}

void drag(QAbstractItemView& view, QPoint from, QPoint to)
{
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(view.viewport(), (from + to) / 2);
    QTest::mouseMove(view.viewport(), to);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, to);
}

void drag(QAbstractItemView& view, const QModelIndex& from, const QModelIndex& to)
{
    drag(view, centreOf(view, from), centreOf(view, to));
}

} // namespace lab::test
