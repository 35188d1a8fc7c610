#include "models/programs/launch/Spawn.h"

#include "models/programs/launch/Bubblewrap.h"
#include "models/programs/launch/LauncherProtocol.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>

namespace lab::programs {

namespace {

void requireSuccess(bool succeeded, int error)
{
    if (!succeeded)
        refuse(Tr::tr("The program cannot be started: %1.").arg(qt_error_string(error)));
}

/// Takes a new descriptor, and moves it above those that the launcher's are put into.
FileDescriptor aboveReserved(int number)
{
    const FileDescriptor original(number);
    FileDescriptor moved(fcntl(original.number(), F_DUPFD_CLOEXEC, sourceDescriptor + 1));
    requireSuccess(moved.isOpen(), EMFILE);
    return moved;
}

FileDescriptor memoryFileWith(const QByteArray& bytes)
{
    FileDescriptor file = aboveReserved(memfd_create("source", MFD_CLOEXEC));
    requireSuccess(pwrite(file.number(), bytes.constData(), static_cast<size_t>(bytes.size()), 0) == bytes.size(),
                   ENOSPC);
    return file;
}

/// Returns the array that exec() takes, which points into `words`.
std::vector<char*> pointersTo(QByteArrayList& words)
{
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

void checkLaunch(const Launch& launch)
{
    if (launch.command.trimmed().isEmpty())
        refuse(Tr::tr("There is no command line to run."));
    if (launch.command.contains('\0'))
        refuse(Tr::tr("A command line cannot hold a zero byte."));
    if (!launch.confinedWith && !launch.folder.isEmpty() && !QFileInfo(launch.folder).isDir())
        refuse(Tr::tr("%1 is not a folder.").arg(launch.folder));
}

} // namespace

SpawnedLauncher spawnLauncher(const Launch& launch, const QByteArray& client)
{
    checkLaunch(launch);
    QByteArrayList arguments = launcherCommand(launch, client);
    QByteArrayList variables;
    for (const QString& variable : environmentFor(launch).toStringList())
        variables << variable.toLocal8Bit();

    std::array control{-1, -1};
    std::array output{-1, -1};
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, control.data());
    SpawnedLauncher spawned{.control = FileDescriptor(control[0])};
    const FileDescriptor itsControl = aboveReserved(control[1]);
    requireSuccess(pipe2(output.data(), O_CLOEXEC) == 0, EMFILE);
    spawned.output = FileDescriptor(output[0]);
    const FileDescriptor itsOutput = aboveReserved(output[1]);
    fcntl(spawned.output.number(), F_SETFL, O_NONBLOCK);
    const FileDescriptor source = launch.confinedWith ? memoryFileWith(launch.confinedWith->text) : FileDescriptor();

    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    const auto cleanUp = qScopeGuard([&] {
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
    });
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, itsOutput.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, itsOutput.number(), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, itsControl.number(), launcher::controlDescriptor);
    if (source.isOpen())
        posix_spawn_file_actions_adddup2(&actions, source.number(), sourceDescriptor);
    else if (!launch.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(launch.folder).constData());
    posix_spawn_file_actions_addclosefrom_np(&actions, source.isOpen() ? sourceDescriptor + 1 : sourceDescriptor);
    // In a session of its own it is out of the terminal's reach. The signals that Qt ignores work again.
    sigset_t allSignals;
    sigfillset(&allSignals);
    posix_spawnattr_setsigdefault(&attributes, &allSignals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    const int error = posix_spawn(&spawned.id, arguments.first().constData(), &actions, &attributes,
                                  pointersTo(arguments).data(), pointersTo(variables).data());
    requireSuccess(error == 0, error);
    return spawned;
}

} // namespace lab::programs
