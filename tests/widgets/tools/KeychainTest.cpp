#include "models/tools/connections/Keychain.h"
#include "models/tools/connections/ProfileFile.h"
#include "tests/support/Daemon.h"
#include "tests/support/TestWindow.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

namespace lab::test {

class KeychainTest : public QObject {
    Q_OBJECT

private slots:
    void aPasswordGoesToTheKeychainAndLeavesWithItsProfile()
    {
        // A bus and a keyring of its own, with no service that could start by itself.
        const Folder folder;
        const QByteArray address = "unix:path=" + folder.word("bus");
        folder.write("bus.conf", "<busconfig><type>session</type><listen>" + address
                                     + "</listen><policy context='default'><allow send_destination='*'/><allow "
                                       "receive_sender='*'/><allow own='*'/></policy></busconfig>");
        const Daemon bus("dbus-daemon", {"--config-file", folder.path("bus.conf"), "--nofork", "--print-address"},
                         "unix:");
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        const Daemon keyring("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"}, "", "login");
        QTRY_VERIFY(runTool("dbus-send", {"--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                                          "org.freedesktop.DBus.ListNames"})
                        .contains("secrets"));

        TestServer server;
        server.userWith("+@all");
        Preferences preferences(folder.path("settings.ini"));
        TestWindow app("", &preferences);
        app.choose("connection", "Connections");
        QGuiApplication::clipboard()->setText("redis://guest:secret@" + server.listenOnTcp().address());
        app.find<QLineEdit>("url").paste();
        app.find<QLineEdit>("name").setText("Guest");
        app.press("saveProfile");
        QTRY_VERIFY(!app.shows("url"));
        QVERIFY(!folder.read("profiles.json").contains("secret"));

        app.choose("connection", "Guest");
        QTRY_VERIFY(!app.window().server().isSandbox() && app.window().server().state() == OpenServer::State::Online);
        app.typeCommand("ACL WHOAMI");
        VERIFY_CONTAINS(app.trace(), "guest");

        const QString id = ProfileFile(preferences.profilesPath()).read().front().id;
        app.choose("connection", "Connections");
        app.press("deleteProfile");
        app.press("confirm");
        QTRY_VERIFY(ProfileFile(preferences.profilesPath()).read().empty());
        std::optional<bool> isKept;
        keychain::read({.id = id, .password = Profile::Password::InKeychain}, {}, this,
                       [&](const Passwords& kept) { isKept = kept.server.has_value(); });
        QTRY_VERIFY(isKept.has_value());
        QVERIFY(!*isKept);
    }
};

LAB_SUITE(KeychainTest)

} // namespace lab::test

#include "KeychainTest.moc"
