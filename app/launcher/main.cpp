#include "app/launcher/Descendants.h"
#include "app/launcher/Restrictions.h"
#include "models/programs/system/Loopback.h"
#include "models/programs/system/PollSet.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <string>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

/// The launcher, which LauncherProtocol.h describes. It starts in a millisecond, as a race starts it for each order.
namespace lab::programs::launcher {
namespace {

enum class Mode { OwnNetwork, HostNetwork, Confined };

/// The exit status with which a shell says that it could not run a command.
constexpr int cannotRun = 126;

[[noreturn]] void fail(const char* what)
{
    std::perror(what);
    _exit(cannotRun);
}

void report(Report message, const FileDescriptor& attached = FileDescriptor())
{
    iovec body{&message, sizeof message};
    msghdr header{.msg_iov = &body, .msg_iovlen = 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> attachment{};
    if (const int number = attached.number(); attached.isOpen()) {
        header.msg_control = attachment.data();
        header.msg_controllen = attachment.size();
        cmsghdr* part = CMSG_FIRSTHDR(&header);
        *part = {CMSG_LEN(sizeof number), SOL_SOCKET, SCM_RIGHTS};
        std::memcpy(CMSG_DATA(part), &number, sizeof number);
    }
    sendmsg(controlDescriptor, &header, MSG_NOSIGNAL);
}

/// Opens the port at which the program finds the lab, hands its sockets to the lab, and puts its address into the
/// environment.
void openPort(Mode mode)
{
    constexpr uint16_t redisPort = 6379;
    const FileDescriptor listener = listenOnLoopback(mode == Mode::HostNetwork ? 0 : redisPort);
    if (!listener.isOpen())
        fail("listen on 127.0.0.1");
    report({Report::Kind::Listening}, listener);
    if (mode != Mode::HostNetwork)
        report({Report::Kind::Listening}, listenOnIpv6Loopback(redisPort));
    const std::string port = std::to_string(portOf(listener));
    setenv("REDIS_HOST", "127.0.0.1", 1);
    setenv("REDIS_PORT", port.c_str(), 1);
    setenv("REDIS_URL", ("redis://127.0.0.1:" + port).c_str(), 1);
}

/// Uses up process ids. Each confined program counts them from 1, and two copies that take theirs for a lock's token
/// must not have the same.
void skipProcessIds(int count)
{
    for (; count > 0; --count) {
        if (fork() == 0)
            _exit(0);
        wait(nullptr);
    }
}

pid_t startProgram(Mode mode, const char* command, const sigset_t& blocked)
{
    const pid_t program = fork();
    if (program < 0)
        fail("fork");
    if (program > 0)
        return program;
    setpgid(0, 0); // A script that signals its whole group then spares the launcher.
    sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
    prctl(PR_SET_DUMPABLE, 1);
    if ((mode != Mode::HostNetwork && !forbidSocketFiles()) || (mode == Mode::Confined && !limitResources()))
        fail("restrict the program");
    execl("/bin/sh", "sh", "-c", command, nullptr);
    fail("/bin/sh");
}

/// Waits until the program ends or exceeds a limit, and returns that news. Returns nothing if the lab hangs up first.
std::optional<Report> supervise(Mode mode, pid_t program, const FileDescriptor& childSignals)
{
    constexpr std::chrono::milliseconds checkInterval{20};
    const FileDescriptor control(dup(controlDescriptor));
    bool isWanted = true;
    for (PollSet polls; isWanted;) {
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program)
                return Report{Report::Kind::Exited, WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
        }
        if (const std::optional<Report::Kind> limit = mode == Mode::Confined ? exceededLimit() : std::nullopt)
            return Report{*limit};
        polls.onReadable(control, [&] { isWanted = false; });
        polls.onReadable(childSignals, [&] {
            signalfd_siginfo signal{};
            isWanted =
                isWanted && read(childSignals.number(), &signal, sizeof signal) > 0 && signal.ssi_signo == SIGCHLD;
        });
        polls.serve(mode == Mode::Confined ? checkInterval : PollSet::endless);
    }
    return std::nullopt;
}

int launch(Mode mode, const char* client, const char* command)
{
    constexpr int idsForEachClient = 20;
    if (fcntl(controlDescriptor, F_SETFD, FD_CLOEXEC) != 0)
        fail("keyspace-lab-launcher is only started by Keyspace Lab");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0); // The program must not trace the launcher, or take its socket.
    sigset_t signalsOfInterest;
    sigemptyset(&signalsOfInterest);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&signalsOfInterest, signal);
    sigprocmask(SIG_BLOCK, &signalsOfInterest, nullptr);
    const FileDescriptor childSignals(signalfd(-1, &signalsOfInterest, SFD_CLOEXEC));

    openPort(mode);
    setenv("KEYSPACE_LAB_CLIENT", client, 1);
    if (mode == Mode::Confined)
        skipProcessIds((*client - 'A') * idsForEachClient);
    const pid_t program = startProgram(mode, command, signalsOfInterest);
    report({Report::Kind::Started});
    const std::optional<Report> news = supervise(mode, program, childSignals);
    killDescendants();
    if (news)
        report(*news);
    return 0;
}

} // namespace
} // namespace lab::programs::launcher

int main(int argc, char** argv)
{
    using namespace lab::programs::launcher;
    if (argc != 4) {
        std::fputs("keyspace-lab-launcher is only started by Keyspace Lab\n", stderr);
        return 2;
    }
    const std::string_view mode = argv[1];
    return launch(mode == "host" ? Mode::HostNetwork : (mode == "own" ? Mode::OwnNetwork : Mode::Confined), argv[2],
                  argv[3]);
}
