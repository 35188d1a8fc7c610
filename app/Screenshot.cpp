#include "app/Subcommands.h"

#include "app/MainWindow.h"
#include "models/sandbox/SandboxFolder.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QSaveFile>

namespace lab {
namespace {

void savePicture(QWidget& window, const QString& path)
{
    QSaveFile file(path);
    file.setDirectWriteFallback(true);
    if (!file.open(QIODevice::WriteOnly) || !window.grab().save(&file, "PNG") || !file.commit())
        refuse(Tr::tr("cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace

ExitStatus takeScreenshot(const Options& options)
{
    if (!options.server.keptFolder.isEmpty())
        SandboxFolder::keptOrFail(options.server.keptFolder); // The window would make do with a throwaway one.

    MainWindow window(options, nullptr);
    window.show();
    const OpenServer& server = window.server();
    const auto hasFailed = [&] {
        return server.state() == OpenServer::State::Offline || server.state() == OpenServer::State::Unavailable;
    };

    // Data that never stops changing is taken as it is after a while.
    constexpr int mostMsAfterData = 3000;
    constexpr int calmLooks = 3;
    QDeadlineTimer deadline(QDeadlineTimer::Forever);
    int calm = 0;
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, &window, [&] {
        if ((deadline.isForever() && window.page().hasData()) || server.isScratchServerBusy())
            deadline.setRemainingTime(mostMsAfterData);
        calm = hasFailed() || window.isSettled() ? calm + 1 : 0;
        if (calm == calmLooks || deadline.hasExpired())
            QApplication::exit();
    });
    look.start(10);
    QApplication::exec();

    savePicture(window, options.file);
    if (hasFailed())
        throw Failure(Failure::Kind::NoConnection, server.problem());
    return ExitStatus::Success;
}

} // namespace lab
