#include "app/Program.h"

#include "app/MainWindow.h"
#include "app/Output.h"
#include "app/Screenshot.h"
#include "app/ScriptRunner.h"
#include "models/redis/Platform.h"

#include <QApplication>

namespace lab {
namespace {

ExitStatus openWindow(const Options& options)
{
    Preferences preferences(Preferences::standardPath());
    MainWindow window(options, &preferences);
    window.show();
    QApplication::exec();
    return ExitStatus::Success;
}

ExitStatus runMode(const Options& options, char** argv)
{
    int argc = 1; // Qt must not act on arguments of its own
    if (options.mode == Mode::Window || options.mode == Mode::Screenshot) {
        if (options.mode == Mode::Screenshot) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qputenv("QT_LOGGING_RULES", "default.warning=false");
        } else if (!platform::hasDisplay()) {
            refuse(Tr::tr("there is no display to open a window on; \"screenshot FILE\" and \"run FILE\" need none"));
        }
        const QApplication application(argc, argv);
        return options.mode == Mode::Window ? openWindow(options) : takeScreenshot(options);
    }
    const QCoreApplication application(argc, argv);
    if (options.mode == Mode::Run)
        return runScript(options);
    if (options.mode == Mode::Actions)
        printActions(options.json);
    else
        printLine(options.mode == Mode::Help ? helpText() : QString("keyspace-lab " KEYSPACE_LAB_VERSION));
    return ExitStatus::Success;
}

} // namespace

int runProgram(int& argc, char** argv)
{
    QCoreApplication::setApplicationName("keyspace-lab");
    QCoreApplication::setApplicationVersion(KEYSPACE_LAB_VERSION);
    QGuiApplication::setApplicationDisplayName("Keyspace Lab");
    platform::preferUtf8();
    // The interface is in English, so its dates and numbers are too.
    if (QLocale().language() != QLocale::English)
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    try {
        return static_cast<int>(runMode(parseOptions({argv + 1, argv + argc}), argv));
    } catch (const Failure& failure) {
        printError("keyspace-lab: " + failure.message());
        return static_cast<int>(failure.lostConnection() ? ExitStatus::NoConnection : ExitStatus::WrongUsage);
    }
}

} // namespace lab
