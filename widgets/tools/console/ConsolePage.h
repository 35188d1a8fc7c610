#pragma once

#include "widgets/page/ToolPage.h"

#include <QPointer>

class QPushButton;

namespace lab {

class CommandLine;
class Label;

namespace console {
class CommandTable;
class ConsoleInput;
class Invitation;
class Session;
class TranscriptView;
} // namespace console

/// The command line, given the whole pane. It shares its history with the small one.
class ConsolePage : public ToolPage {
    Q_OBJECT

public:
    ConsolePage(OpenServer& server, CommandLine& commandLine);

    bool hasData() const override { return server().state() == OpenServer::State::Online; }
    /// Also while it listens or waits for long, as that may never end.
    bool isSettled() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    bool takeKey(QObject* watched, QKeyEvent& key);
    void followServer();
    void followSession();
    void followTranscript();

    QPointer<CommandLine> m_commandLine;
    console::Session* m_session;
    console::CommandTable* m_table;
    console::TranscriptView* m_transcript;
    console::Invitation* m_invitation;
    console::ConsoleInput* m_input;
    Notice* m_absence;
    Label* m_dropped;
    Label* m_activity;
    QPushButton* m_stop;
    QPushButton* m_copy;
    QPushButton* m_clear;
};

} // namespace lab
