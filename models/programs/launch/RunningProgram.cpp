#include "models/programs/launch/RunningProgram.h"

#include "models/base/Bytes.h"
#include "models/programs/launch/Bubblewrap.h"
#include "models/programs/launch/Languages.h"
#include "models/programs/launch/LauncherProtocol.h"

#include <QDeadlineTimer>

#include <array>
#include <csignal>
#include <sys/socket.h>
#include <sys/wait.h>

namespace lab::programs {

namespace {

/// Receives the launcher's next report, and the descriptor that comes with it. Returns nothing once it has ended.
std::optional<launcher::Report> receiveReport(const FileDescriptor& control, FileDescriptor& attached)
{
    launcher::Report report;
    iovec body{&report, sizeof report};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> attachment{};
    msghdr header{nullptr, 0, &body, 1, attachment.data(), attachment.size()};
    if (recvmsg(control.number(), &header, MSG_CMSG_CLOEXEC) <= 0)
        return std::nullopt;
    if (const cmsghdr* part = CMSG_FIRSTHDR(&header)) {
        int number = -1;
        std::memcpy(&number, CMSG_DATA(part), sizeof number);
        attached = FileDescriptor(number);
    }
    return report;
}

bool hasOwnNetwork(const Launch& launch)
{
    return launch.confinedWith || launch.network == Network::Own;
}

/// Runs a small program that needs no server.
ProgramEnd runTrial(const Launch& trial)
{
    RunningProgram program(trial, 0, {}, Holding::Off);
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    for (PollSet polls; !program.hasEnded() && !deadline.hasExpired();) {
        program.watch(polls);
        polls.serve(std::chrono::milliseconds(100));
    }
    return program.end();
}

} // namespace

RunningProgram::RunningProgram(const Launch& launch, int index, const Endpoint& sandbox, Holding holding,
                               const CommandObserver& observer)
    : m_launch(launch), m_launcher(spawnLauncher(launch, QByteArray(1, static_cast<char>('A' + index)))),
      m_output(std::move(m_launcher.output)),
      m_proxy(sandbox.socketPath, hasOwnNetwork(launch) ? Proxy::Admission::Anyone : Proxy::Admission::ThisUser,
              holding, [observer](const FileDescriptor&) { return observer; })
{}

void RunningProgram::watch(PollSet& polls)
{
    m_proxy.watch(polls);
    if (!m_output.isAtEnd())
        polls.onReadable(m_output.descriptor(), [this] { readOutput(); });
    polls.onReadable(m_launcher.control, [this] { readReport(); });
}

void RunningProgram::readReport()
{
    using enum launcher::Report::Kind;
    FileDescriptor attached;
    const std::optional<launcher::Report> report = receiveReport(m_launcher.control, attached);
    if (!report) {
        reap();
        m_proxy.accept(); // A program may have sent a command and ended at once.
        const QString cause = toShortText(m_end.output.simplified(), 300);
        if (!m_hasStarted && hasOwnNetwork(m_launch))
            failForBubblewrap(m_launch, cause);
        if (!m_hasStarted)
            refuse(Tr::tr("The program cannot be started: %1.").arg(cause));
        return;
    }
    switch (report->kind) {
    case Listening:
        m_proxy.addListener(std::move(attached));
        break;
    case Started:
        m_hasStarted = true;
        break;
    case Exited:
        m_end.status = report->status;
        break;
    case TooManyThreads:
        m_end.problem =
            Tr::tr("It was stopped, as it had more than %1 processes and threads.").arg(launcher::mostThreads);
        break;
    case TooMuchMemory:
        m_end.problem = Tr::tr("It was stopped, as it used more than %1 MB of memory.").arg(launcher::mostMegabytes);
        break;
    }
}

void RunningProgram::readOutput()
{
    constexpr qsizetype half = mostOutputBytes / 2;
    constexpr QByteArrayView gap = "\n…\n";
    const QByteArrayView bytes = m_output.receive();
    m_printedBytes += bytes.size();
    m_end.output += bytes;
    if (m_end.output.size() > mostOutputBytes)
        m_end.output.replace(half, m_end.output.size() - mostOutputBytes + gap.size(), gap);
}

void RunningProgram::stop()
{
    if (m_launcher.control.isOpen()) {
        constexpr int patienceMs = 3000;
        shutdown(m_launcher.control.number(), SHUT_WR);
        pollfd hangUp{m_launcher.control.number(), POLLRDHUP};
        if (poll(&hangUp, 1, patienceMs) <= 0)
            kill(-m_launcher.id, SIGKILL);
        reap();
    }
    m_proxy.close();
}

void RunningProgram::reap()
{
    while (waitpid(m_launcher.id, nullptr, 0) < 0 && errno == EINTR) {
    }
    m_launcher.control.close();
    readOutput(); // One read takes all that a pipe holds.
    m_output = Channel();
    if (m_end.status.value_or(0) != 0)
        m_end.problem = missingPackageIn(m_end.output);
}

bool RunningProgram::hasEnded()
{
    return !m_launcher.control.isOpen() && std::all_of(relays().begin(), relays().end(), std::mem_fn(&Relay::isClosed));
}

Activity RunningProgram::activity() const
{
    return m_launcher.control.isOpen() ? activityOfSession(m_launcher.id) : Activity::Waiting;
}

Relay* RunningProgram::heldRelay()
{
    auto held = std::find_if(relays().begin(), relays().end(), std::mem_fn(&Relay::holdsSubscription));
    if (held == relays().end())
        held = std::find_if(relays().begin(), relays().end(), std::mem_fn(&Relay::heldCommand));
    return held == relays().end() ? nullptr : &*held;
}

void requireConfinement()
{
    const Launch trial = Launch::confined({"trial.sh", "exit 0\n"});
    if (const ProgramEnd end = runTrial(trial); !end.succeeded())
        failForBubblewrap(trial, end.summary());
}

bool isReallyMissing(const QString& problem, const QByteArray& fileName)
{
    static const std::vector<SourceFile> trials{
        {"trial.py", "import redis\n"},        {"trial.js", "require('redis');\n"},
        {"trial.js", "require('ioredis');\n"}, {"trial.php", "<?php new Redis();\n"},
        {"trial.rb", "require 'redis'\n"},     {"trial.java", "\n"},
    };
    return std::any_of(trials.begin(), trials.end(), [&](const SourceFile& trial) {
        return languageOfFile(trial.name) == languageOfFile(fileName)
               && runTrial(Launch::confined(trial)).problem == problem;
    });
}

} // namespace lab::programs
