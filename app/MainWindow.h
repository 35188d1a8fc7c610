#pragma once

#include "app/Options.h"
#include "app/Preferences.h"
#include "widgets/pane/Pane.h"

#include <QSplitter>

namespace lab {

class CommandsPanel;
class PaneHost;
class Sidebar;
class TopBar;

/// Wires the shell and the panes to one Server.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// With no `preferences` it remembers nothing. Refuses a --show that the pane does not know.
    MainWindow(const Options& options, Preferences* preferences);
    ~MainWindow() override;

    Server& server() { return m_server; }
    Pane& pane() const { return *m_pane; }
    /// Builds the pane on first use.
    void openPane(const Pattern& pattern);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildShell(const Appearance& appearance);
    void addShortcuts();
    void listenToServer();
    void restore(const Options& options);
    void saveChangedSettings();

    Preferences* m_preferences;
    QString m_connectionName;
    Server m_server;
    Settings m_knownSettings = m_server.settings();
    /// Holds everything that refers to the server, so that it goes first.
    std::unique_ptr<QWidget> m_content;
    Sidebar* m_sidebar = nullptr;
    TopBar* m_topBar = nullptr;
    QSplitter* m_splitter = nullptr;
    PaneHost* m_panes = nullptr;
    CommandsPanel* m_commands = nullptr;
    Pane* m_pane = nullptr;
};

} // namespace lab
