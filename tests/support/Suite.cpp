#include "tests/support/Suite.h"

#include "models/base/Platform.h"
#include "models/catalogue/Catalogue.h"

#include <QApplication>
#include <QTemporaryDir>

namespace lab::test {

std::map<QString, QObject* (*)()>& suites()
{
    static std::map<QString, QObject* (*)()> all;
    return all;
}

} // namespace lab::test

int main(int argc, char** argv)
{
    // No test, and no program that one starts, sees the user's data or settings.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qunsetenv("REDISCLI_AUTH");
    qunsetenv("SSH_AUTH_SOCK");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // and so no keychain
    qputenv("LANGUAGE", "en");
    qputenv("PATH", "/usr/bin:" + qgetenv("PATH")); // Only the system's interpreters have Debian's Redis libraries.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    lab::platform::preferUtf8();
    lab::registerFeatures();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    const QApplication application(argc, argv);

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto found = lab::test::suites().find(arguments.value(0));
    if (found == lab::test::suites().end()) {
        qWarning("Usage: lab_tests CLASS [options], where CLASS is one of:");
        for (const auto& each : lab::test::suites())
            qWarning("  %s", qPrintable(each.first));
        return 2;
    }
    const std::unique_ptr<QObject> suite(found->second());
    return QTest::qExec(suite.get(), arguments);
}
