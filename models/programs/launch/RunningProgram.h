#pragma once

#include "models/programs/launch/Spawn.h"
#include "models/programs/port/Proxy.h"
#include "models/programs/system/Processes.h"
#include "models/redis/transport/Endpoint.h"

namespace lab::programs {

/// A program that has been started, with a proxy between it and a sandbox. It only gets on while its owner serves the
/// PollSet that watch() fills. None of its processes outlives this object.
class RunningProgram {
public:
    /// Of a longer output the middle is left out.
    static constexpr qsizetype mostOutputBytes = 1'000'000;

    /// Starts the program as the client with this index, counted from 0.
    RunningProgram(const Launch& launch, int index, const Endpoint& sandbox, Holding holding,
                   const CommandObserver& observer = {});
    ~RunningProgram() { stop(); }
    Q_DISABLE_COPY_MOVE(RunningProgram)

    /// Adds what the program waits for. Serving it throws a NoIsolation failure if bubblewrap could not start it.
    void watch(PollSet& polls);
    /// Kills the program's processes, waits for that, and drops the commands that have not been sent.
    void stop();
    /// Returns whether the processes have ended and all of their commands have passed.
    bool hasEnded();
    Activity activity() const;

    std::list<Relay>& relays() { return m_proxy.relays(); }
    /// Returns the oldest connection whose next step waits to be released, or null. A SUBSCRIBE comes first, as a
    /// library
    /// sends its next command without waiting for that one's reply.
    Relay* heldRelay();
    Traffic traffic() const { return m_proxy.traffic(); }

    /// Returns how many bytes the program has written to its output, with any that were left out.
    qint64 printedBytes() const { return m_printedBytes; }
    /// Returns the output so far, and how the program ended if it has.
    const ProgramEnd& end() const { return m_end; }

private:
    void readReport();
    void readOutput();
    void reap();

    Launch m_launch;
    SpawnedLauncher m_launcher;
    Channel m_output;
    Proxy m_proxy;
    bool m_hasStarted = false;
    ProgramEnd m_end;
    qint64 m_printedBytes = 0;
};

/// Throws a NoIsolation failure unless programs can be confined on this computer. It runs a small one to find out.
void requireConfinement();

/// Returns whether a confined program in this file's language really lacks the package that a ProgramEnd's `problem`
/// names. Any program can print the words for that, so this runs small ones of the lab's own.
bool isReallyMissing(const QString& problem, const QByteArray& fileName);

} // namespace lab::programs
