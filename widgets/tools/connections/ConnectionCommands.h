#pragma once

#include "models/tools/connections/ConnectionTester.h"
#include "models/tools/connections/ProfileFile.h"
#include "widgets/controls/Prompt.h"

#include <QIcon>

class QAction;
class QPushButton;

namespace lab {

/// Adds the entries that lead to another server to the menu of the connection button.
class ConnectionCommands : public QObject {
    Q_OBJECT

public:
    /// `atLaunch` is what the command line asked for. If that was read-only, every server is.
    ConnectionCommands(QPushButton& button, OpenServer& server, ProfileFile profiles, ServerChoice atLaunch);

signals:
    /// Emitted when the user has chosen another server, and has confirmed whatever the switch would lose.
    void chosen(const lab::ServerChoice& choice);

private:
    void fill();
    QAction* add(const QString& text, const std::function<void()>& act, const QIcon& mark = {});
    void editProfiles();
    void openProfile(const Profile& profile, const Passwords& typed = {});
    void askForMissing(const Profile& profile, const Passwords& known);
    void askDatabase();
    Job* chooseIfReached(const ServerChoice& choice);
    void setReadOnly(bool readOnly);
    void choose(ServerChoice choice);

    QPushButton& m_button;
    OpenServer& m_server;
    ProfileFile m_profiles;
    ServerChoice m_atLaunch;
    ConnectionTester m_tester;
    QList<QAction*> m_entries;
};

} // namespace lab
