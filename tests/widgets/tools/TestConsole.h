#pragma once

#include "tests/support/TestWindow.h"
#include "widgets/tools/console/ChoiceList.h"
#include "widgets/tools/console/ConsoleInput.h"
#include "widgets/tools/console/HintBar.h"
#include "widgets/tools/console/TranscriptView.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lab::test {

/// The window with the console open.
class TestConsole : public TestWindow {
public:
    explicit TestConsole(const QString& arguments = {}) : TestWindow("--pane console " + arguments) {}
    explicit TestConsole(const TestServer& server, const QString& arguments = {})
        : TestConsole("--url " + server.url() + u' ' + arguments)
    {}

    console::ConsoleInput& input() { return find<console::ConsoleInput>(); }
    console::TranscriptView& transcript() { return *window().findChild<console::TranscriptView*>(); }
    console::HintBar& hint() { return find<console::HintBar>(); }
    QStringList choices() { return shows("choices") ? find<console::ChoiceList>().choices() : QStringList(); }
    QString text() { return transcript().toPlainText(); }
    QString activity() { return shows("activity") ? find<Label>("activity").text() : QString(); }

    /// A line break is Enter, and a tab is Tab.
    void type(const QString& keys)
    {
        for (const QChar letter : keys) {
            if (letter == u'\n' || letter == u'\t')
                key(letter == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
            else
                QTest::sendKeyEvent(QTest::Click, window().focusWidget(), Qt::Key_unknown, letter, Qt::NoModifier);
        }
        settle();
    }

    /// Runs a line, and gives what was printed below it.
    QString answer(const QString& line)
    {
        const qsizetype before = text().size();
        type(line + u'\n');
        static_cast<void>(QTest::qWaitFor([this] { return !activity().contains("Waiting"); }, 60'000));
        return text().mid(before).trimmed().section(u'\n', 1);
    }

    void pasteHere(const QString& pasted)
    {
        QGuiApplication::clipboard()->setText(pasted);
        key(Qt::Key_V, Qt::ControlModifier);
    }
};

} // namespace lab::test
