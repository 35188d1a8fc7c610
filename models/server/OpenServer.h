#pragma once

#include "models/actions/Action.h"
#include "models/redis/threads/WatcherNotices.h"
#include "models/server/LessonLimits.h"
#include "models/server/Poller.h"
#include "models/server/ProfileBadge.h"
#include "models/server/SandboxLifecycle.h"
#include "models/server/TraceModel.h"
#include "models/server/WorkerPool.h"

namespace lab {

class ConsentFlow;
class Watcher;

/// Which server to open, and how.
struct ServerChoice {
    std::optional<Endpoint> endpoint; ///< the user's own; without one, a sandbox
    QString keptFolder;               ///< of the sandbox; empty for a throwaway one
    Client::Access access = Client::Access::ReadWrite;
    bool isConfined = false; ///< Whether the sandbox is a lesson's, which is confined and gets no demo data.
    bool isCluster = false;  ///< of a throwaway sandbox
    std::optional<ProfileBadge> profile;
    bool staysReadOnly = false; ///< after --read-only, which holds for every server that the window turns to
};

/// Who started an action. That decides whether it is recorded, traced, and where its failure is shown.
enum class Origin {
    Gesture,      ///< a failure is announced by OpenServer::refused()
    Form,         ///< the caller shows a failure
    History,      ///< undo or redo; the caller shows a failure
    Typed,        ///< the result or failure is shown in the trace
    Routine,      ///< a gesture that repeats by itself; hidden in the trace unless it writes
    Traffic,      ///< not recorded
    Housekeeping, ///< not recorded, and hidden in the trace
    Lesson,       ///< a lesson's own line; see OpenServer::adopt()
};

/// A request for the user's consent to an action, which has written nothing yet and waits for the answer.
struct Question {
    QString title;
    QString consequence;
    Commands writes; ///< The first writes that the action would send, if they are known.
    /// Takes the user's answer, once. The action's Job then goes on, or fails as Cancelled.
    std::function<void(bool goAhead)> answer;
};

/// Stands for the open server: its workers, watcher, trace, history and layout. Panes are built on it.
/// It lives on the GUI thread, and no call waits.
class OpenServer : public QObject {
    Q_OBJECT

public:
    enum class State {
        Starting,
        Online,
        Offline,     ///< it keeps trying by itself
        Unavailable, ///< the sandbox cannot start until something is mended
    };

    OpenServer(ServerChoice choice, Settings settings, QObject* parent = nullptr);
    ~OpenServer() override;

    /// Also tries again after Unavailable.
    void start();
    SandboxLifecycle& sandboxLifecycle() { return m_sandboxLifecycle; }

    State state() const { return m_state; }
    /// Why it is Offline or Unavailable.
    const QString& problem() const { return m_problem; }
    /// "Redis 7.0.15", once it has been online.
    const QString& product() const { return m_product; }
    bool isPolling() const { return m_polling; }
    /// While it is polled: how often, and how old the names of the keys may be. Otherwise empty.
    QString freshness() const;
    /// A sentence about what will not work on this server; empty for most.
    const QString& limits() const { return m_limits; }
    /// As of the last time that it came online.
    const Topology& topology() const { return m_topology; }
    const ServerChoice& choice() const { return m_choice; }
    bool isSandbox() const { return !m_choice.endpoint; }
    bool isConfined() const { return m_choice.isConfined; }
    bool isReadOnly() const { return m_choice.access == Client::Access::ReadOnly; }
    bool isIdle() const { return m_workers.isIdle(); }
    /// Whether an experiment is running on a throwaway server.
    bool isScratchServerBusy() const { return !m_workers.isIdle(JobQueue::Scratch); }
    /// Those that are running, with their titles.
    const QHash<Job*, QString>& bulkJobs() const { return m_bulkJobs; }
    Sandbox* sandbox() const { return m_sandboxLifecycle.sandbox(); }
    Endpoint endpoint() const;

    const Settings& settings() const { return m_settings; }
    TraceModel& trace() { return m_trace; }
    std::optional<QString> nextInHistory(Direction direction) const
    {
        return m_workspace->history().nextTitle(direction);
    }
    /// The step on which undo or redo last failed with a Conflict.
    History::Mark lastConflict() const { return m_workspace->history().lastConflict(); }
    /// Drops that step if it is still the next one, and says so if it is not.
    void skipInHistory(Direction direction, const History::Mark& step);

    /// The Job's value is a Performed. The Job lasts through any consentNeeded().
    ///
    /// This is where the user's own servers are kept from harm. There a demonstration fails as Cancelled, after
    /// demonstrationWithheld(); so does a write that the user has not asked for. Any other write is recorded for undo,
    /// or waits for consent.
    Job* perform(const Invocation& invocation, Origin origin = Origin::Gesture);
    /// A Redis command that the user typed. The Job's value is the Reply.
    Job* send(const Command& command);
    using Work = std::function<std::any(Scope&)>;
    /// Work that only reads. It runs on another thread, so it must capture by value.
    Job* read(JobQueue queue, const QString& title, Work work,
              TraceModel::Visibility visibility = TraceModel::Visibility::Hidden);

    /// Stops typed commands and bulk actions, discards a typed MULTI, and calls `then` once no edit is under way, if
    /// `receiver` still lives.
    void whenQuiet(QObject* receiver, const std::function<void()>& then);
    /// Tells everybody that work on the Lesson lane has changed anything at all. Panes turn to what `trace` wrote.
    void adopt(const Trace& trace);

    /// Has changed() tell about keys with these prefixes, beginning with a change of everything.
    void watch(const QByteArrayList& prefixes);
    /// For when a cluster has other masters.
    void watchAnew();
    /// Tells the shared scan of the user's own writes, where the server will not.
    void noteWrites(const Trace& trace);
    /// Has the next read of the keys' names scan the database again.
    void forgetScan();
    /// The same, and has the open pane read everything now.
    void refresh();
    /// Reports something that was refused before it became an action, as a gesture's failure is.
    void report(const Failure& failure) { emit refused(failure); }
    void remark(const QString& text) { emit remarked(text); }

signals:
    void stateChanged();
    void topologyChanged();
    /// freshness() may be another.
    void polled();
    /// Emitted by refresh().
    void refreshed();
    void changed(const lab::Changes& changes);
    void settingsChanged();
    void historyChanged();
    /// An action or a typed command has written.
    void wrote(const lab::Trace& trace, lab::Origin origin);
    /// The user has done something that a script could do again. It holds no password.
    void moved(const lab::UserStep& move);
    /// Work on a confined sandbox was stopped at its time limit, and the server may still be at it.
    void overran();
    void refused(const lab::Failure& failure);
    /// Something that the user should know about an action that succeeded.
    void remarked(const QString& remark);
    /// With nobody connected, the answer is no.
    void consentNeeded(const lab::Question& question);
    /// Emitted within perform(), for a demonstration that a sandbox could show.
    void demonstrationWithheld(const lab::Invocation& invocation, const QString& reason);
    void bulkStarted(lab::Job* job, const QString& title);
    /// From a worker's thread: what an operation told Context::witness.
    void eventEmitted(const std::any& event);

private:
    friend class ConsentFlow;

    Worker& workerFor(JobQueue queue);
    Job* submit(JobQueue queue, Work work, const Cancellation& cancellation = {});
    void finishAction(const Invocation& invocation, Origin origin, const Outcome& outcome);
    void announceWrites(const Trace& trace, Origin origin);
    void followSettings();

    void useNewSandbox();
    void startWatching();
    void poll(std::chrono::microseconds forScanning);
    void tellScanOfPatterns();
    void setState(State state, const QString& problem = {});

    ServerChoice m_choice;
    LessonLimits m_lessonLimits{m_choice.isConfined};
    std::shared_ptr<Workspace> m_workspace;
    Settings m_settings;
    TraceModel m_trace;
    State m_state = State::Starting;
    QString m_problem;
    QString m_product;
    QString m_limits;
    bool m_polling = false;
    Poller m_poller;
    std::shared_ptr<SharedScan> m_scan;
    Topology m_topology;
    QByteArrayList m_prefixes;
    QHash<Job*, QString> m_bulkJobs;
    std::unique_ptr<ConsentFlow> m_consentFlow;
    SandboxLifecycle m_sandboxLifecycle{*this, m_choice};
    std::unique_ptr<Watcher> m_watcher;
    WorkerPool m_workers;
};

/// Calls `take` on the GUI thread with each Event that an operation witnesses while `receiver` lives.
template <class Event, class Take>
void onEvent(OpenServer& server, QObject* receiver, Take take)
{
    QObject::connect(&server, &OpenServer::eventEmitted, receiver, [take](const std::any& any) {
        if (const auto* event = std::any_cast<Event>(&any))
            take(*event);
    });
}

/// Calls `done` if the Job succeeds while `receiver` lives.
inline void onSuccess(const Job* job, QObject* receiver, const std::function<void()>& done)
{
    QObject::connect(job, &Job::finished, receiver, [done](const Outcome& outcome) {
        if (!outcome.failure)
            done();
    });
}

/// Calls `done` with the Result of an action's Job, if it succeeds while `receiver` lives.
template <class Result, class Done>
Job* whenDone(Job* job, QObject* receiver, Done done)
{
    QObject::connect(job, &Job::finished, receiver, [done](const Outcome& outcome) {
        if (!outcome.failure)
            done(std::any_cast<const Result&>(std::any_cast<const Performed&>(outcome.value).result));
    });
    return job;
}

/// Calls `done` with the result if the action succeeds while `receiver` lives.
template <class A, class Done>
Job* performThen(OpenServer& server, const A& action, QObject* receiver, Done done, Origin origin = Origin::Gesture)
{
    return whenDone<ResultOf<A>>(server.perform(lab::invoke(action), origin), receiver, done);
}

} // namespace lab
