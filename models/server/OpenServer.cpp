#include "models/server/OpenServer.h"

#include "models/actions/Script.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/client/SharedScan.h"
#include "models/redis/client/TimeLimit.h"
#include "models/redis/protocol/Secrets.h"
#include "models/server/UserSteps.h"

#include <QMetaMethod>
#include <QTimer>

namespace lab {
namespace {

constexpr qsizetype mostOutputLines = 300;
constexpr size_t mostForPictures = 4;

JobQueue queueFor(const Invocation& invocation, Origin origin)
{
    if (invocation.effects.usesScratchServer)
        return JobQueue::Scratch;
    if (origin == Origin::Traffic)
        return JobQueue::Traffic;
    if (origin == Origin::Housekeeping)
        return JobQueue::Housekeeping;
    return invocation.effects.bulk ? JobQueue::Bulk : JobQueue::Edits;
}

OpenServer::Work limited(OpenServer::Work work)
{
    return [work = std::move(work)](Scope& scope) {
        std::any value;
        withinLimit(scope.context.redis, longestConfinedStep, [&] { value = work(scope); });
        return value;
    };
}

OpenServer::Work withoutWrites(OpenServer::Work work)
{
    return [work = std::move(work)](Scope& scope) {
        const auto holding = scope.context.redis.gate().holding(refusalOfWrites());
        return work(scope);
    };
}

Performed performReplayably(const Invocation& invocation, Scope& scope, Recording recording)
{
    ReplayContext replayContext(scope.context, {scope.context.random.generate()});
    Scope replayable{replayContext.context(), scope.workspace};
    Performed performed = lab::perform(invocation, replayable, recording);
    performed.inputs = replayContext.usedInputs();
    return performed;
}

QStringList outputOf(const Invocation& invocation, const Performed& performed)
{
    QStringList lines = toReadableLines(performed.toJson(invocation));
    if (lines.size() > mostOutputLines)
        lines = lines.first(mostOutputLines) << Tr::tr("… the rest is not shown");
    return lines;
}

} // namespace

OpenServer::OpenServer(ServerChoice choice, Settings settings, QObject* parent)
    : QObject(parent), m_choice(std::move(choice)), m_workspace(std::make_shared<Workspace>(settings)),
      m_settings(std::move(settings)), m_scan(std::make_shared<SharedScan>())
{
    tellScanOfPatterns();
    connect(&m_poller, &Poller::due, this, &OpenServer::poll);
    connect(&m_poller, &Poller::slowed, this, &OpenServer::polled);
}

OpenServer::~OpenServer() = default;

void OpenServer::start()
{
    setState(State::Starting);
    if (!isSandbox()) {
        startWatching();
        return;
    }
    try {
        if (!m_sandbox)
            createSandbox();
        m_sandbox->start();
    } catch (const Failure& failure) {
        setState(State::Unavailable, failure.message());
    }
}

void OpenServer::restart()
{
    m_watcher.reset();
    if (m_sandbox)
        m_sandbox->stop();
    start();
}

void OpenServer::setSandboxAside()
{
    m_sandbox.reset();
    try {
        const QString aside = SandboxFolder::setAside(m_choice.keptFolder);
        remark(tr("It has been set aside as %1.").arg(aside));
    } catch (const Failure& failure) {
        report(failure);
    }
    start();
}

void OpenServer::useThrowawaySandbox()
{
    m_sandbox.reset();
    m_choice.keptFolder.clear();
    remark(tr("This sandbox is a throwaway one, so its edits are not kept."));
    start();
}

void OpenServer::createSandbox()
{
    auto folder = m_choice.keptFolder.isEmpty() ? nullptr : SandboxFolder::kept(m_choice.keptFolder);
    m_sandbox = m_choice.isCluster ? Sandbox::cluster()
                                   : std::make_unique<Sandbox>(folder ? std::move(folder) : SandboxFolder::throwaway(),
                                                               m_choice.trust);
    m_workspace->useSandbox(*m_sandbox);
    // The workers so far had no address to go to, or that of another sandbox.
    m_bulkJobs.clear();
    m_workers.clear();
    m_workspace->history().clear();
    emit historyChanged();
    connect(m_sandbox.get(), &Sandbox::interrupted, this, [this](const QString& reason) {
        report({Failure::Kind::NoConnection, reason});
    });
    connect(m_sandbox.get(), &Sandbox::ready, this, &OpenServer::startWatching);
    connect(m_sandbox.get(), &Sandbox::failed, this, [this](const QString& reason) {
        m_watcher.reset();
        setState(State::Unavailable, reason);
    });
}

void OpenServer::startWatching()
{
    if (!m_watcher) {
        m_watcher = std::make_unique<Watcher>(endpoint(), m_scan);
        // With the watcher as the context, its last signals die with it.
        Watcher* watcher = m_watcher.get();
        connect(watcher, &Watcher::changed, watcher, [this](const Changes& changes) { emit changed(changes); });
        connect(watcher, &Watcher::lost, watcher, [this](const QString& reason) { setState(State::Offline, reason); });
        connect(watcher, &Watcher::foundLimits, watcher, [this](const QString& limits) {
            m_limits = limits;
            remark(tr("Connected to %1. %2").arg(m_product, limits));
            emit stateChanged();
        });
        connect(watcher, &Watcher::pollDue, watcher, [this] {
            const std::array reading{JobQueue::Reads, JobQueue::Pictures, JobQueue::Scans, JobQueue::Elsewhere};
            if (m_state == State::Online && std::all_of(reading.begin(), reading.end(), [this](JobQueue queue) {
                    return m_workers.isIdle(queue);
                }))
                m_poller.tick();
        });
        connect(watcher, &Watcher::surveyed, watcher, [this](const Topology& topology) {
            if (std::exchange(m_topology, topology) != topology)
                emit topologyChanged();
        });
        connect(watcher, &Watcher::watching, watcher, [this](const QString& product, bool polling) {
            m_product = product;
            m_polling = polling;
            setState(State::Online);
            emit polled();
            emit changed(Changes::all());
            // Logging in costs two round trips, which the first pane to be opened should not have to wait for.
            const bool mayBeFar = !isSandbox() && (endpoint().socketPath.isEmpty() || endpoint().tunnel)
                                  && m_topology.slotMap.ranges().empty();
            for (size_t count = m_workers.has(JobQueue::Pictures) || !mayBeFar ? 0 : mostForPictures; count > 0;
                 --count)
                submit(JobQueue::Pictures, [](Scope& scope) { return scope.context.redis.greeting(); });
        });
    }
    watchAnew();
}

void OpenServer::poll(std::chrono::microseconds forScanning)
{
    const Job* job = read(JobQueue::Scans, tr("Look for new keys"), [scan = m_scan, forScanning](Scope& scope) {
        scan->refresh(scope.context.redis, forScanning);
        return std::any();
    });
    connect(job, &Job::finished, this, [this] {
        emit changed(Changes::all());
        emit polled();
    });
}

QString OpenServer::freshness() const
{
    if (!m_polling || m_state != State::Online)
        return {};
    const QString often = durationText(m_poller.interval());
    const QDateTime names = m_scan->namesAsOf();
    return names.isValid() ? tr("Keys as of %1, values every %2").arg(names.toString("HH:mm:ss"), often)
                           : tr("Read every %1").arg(often);
}

void OpenServer::tellScanOfPatterns()
{
    QByteArrayList prefixes;
    for (const Pattern& pattern : patterns()) {
        for (const KeyTemplate& keys : m_settings.templatesOf(pattern.name))
            prefixes << keys.prefix();
    }
    m_scan->setPatternPrefixes(prefixes);
}

void OpenServer::noteWrites(const Trace& trace)
{
    const auto swaps = [](const TraceEntry& entry) { return entry.command.name() == "SWAPDB"; };
    if (std::any_of(trace.entries.begin(), trace.entries.end(), swaps) || (m_polling && trace.wroteOtherKeys))
        forgetScan();
    else if (m_polling)
        m_scan->noteWritten(trace.writtenKeys.values());
}

void OpenServer::forgetScan()
{
    m_scan->forget();
}

void OpenServer::refresh()
{
    forgetScan();
    emit refreshed();
    emit changed(Changes::all());
}

void OpenServer::watchAnew()
{
    if (m_watcher)
        m_watcher->watchAnew(m_prefixes);
}

void OpenServer::setState(State state, const QString& problem)
{
    if (state == m_state && problem == m_problem)
        return;
    m_state = state;
    m_problem = problem;
    emit stateChanged();
}

Endpoint OpenServer::endpoint() const
{
    Endpoint endpoint = m_sandbox ? m_sandbox->endpoint() : m_choice.endpoint.value_or(Endpoint());
    endpoint.nodeIds = m_topology.nodeIds;
    if (endpoint.peers.isEmpty())
        endpoint.peers = m_topology.slotMap.masters();
    return endpoint;
}

void OpenServer::skipInHistory(Direction direction, const History::Mark& step)
{
    if (!m_workspace->history().skip(direction, step))
        remark(tr("That step is no longer the next one, so nothing was skipped."));
    emit historyChanged();
}

void OpenServer::watch(const QByteArrayList& prefixes)
{
    m_prefixes = prefixes;
    if (m_watcher)
        m_watcher->watch(prefixes);
}

Worker& OpenServer::workerFor(JobQueue queue)
{
    const bool forSandbox = queue == JobQueue::Housekeeping && isSandbox();
    return m_workers.workerFor(queue, queue == JobQueue::Pictures && !isSandbox() ? mostForPictures : 1, [&] {
        return std::make_unique<Worker>(endpoint().usedFor(nameOf(queue)),
                                        forSandbox ? Client::Access::ReadWrite : m_choice.access);
    });
}

void OpenServer::remarkIfSlow(const Job* job, const QString& title)
{
    constexpr int slowMs = 2000;
    QTimer::singleShot(slowMs, job, [this, title] { remark(tr("\"%1\" is waiting for the server…").arg(title)); });
}

Job* OpenServer::submit(JobQueue queue, Work work, const Cancellation& cancellation)
{
    if (isSandbox() && !m_watcher) {
        work = [problem = m_problem.isEmpty() ? tr("The sandbox is still starting.") : m_problem](Scope&) -> std::any {
            throw Failure(Failure::Kind::NoConnection, problem);
        };
    }
    // What is done in a lesson has to be replayed within the limit of a line.
    const bool isLimited =
        isConfined() && (queue == JobQueue::Typed || queue == JobQueue::Edits || queue == JobQueue::Bulk);
    if (isLimited)
        work = limited(std::move(work));
    // What is done in a lesson must send the same commands when it is replayed without a window.
    const bool drawsAPicture = queue == JobQueue::Scans || queue == JobQueue::Reads || queue == JobQueue::Pictures;
    const ScanSource source{drawsAPicture || !isConfined() ? m_scan : nullptr, drawsAPicture};
    Job* job = workerFor(queue).submit(
        [this, work = std::move(work), workspace = m_workspace, source](Client& client, const Progress& progress) {
            client.setScanSource(source);
            Context context{.redis = client, .progress = progress, .emitEvent = [this](const std::any& event) {
                                emit eventEmitted(event);
                            }};
            Scope scope{context, *workspace};
            return work(scope);
        },
        cancellation);
    connect(job, &Job::finished, this, [this, queue, isLimited](const Outcome& outcome) {
        if (isLimited && outcome.failure && outcome.failure->kind() == Failure::Kind::Overdue)
            emit overran();
        // The watcher cannot tell that a server has gone silent. It finds out by connecting anew.
        if (outcome.failure && outcome.failure->lostConnection() && m_state == State::Online
            && queue != JobQueue::Typed) {
            constexpr int pauseMs = 1000; // a server may admit the watcher and still refuse the workers
            setState(State::Offline, outcome.failure->message());
            QTimer::singleShot(pauseMs, this, [this] {
                if (m_state == State::Offline)
                    watchAnew();
            });
        }
    });
    return job;
}

Job* OpenServer::read(JobQueue queue, const QString& title, Work work, TraceModel::Visibility visibility)
{
    if (!isSandbox())
        work = withoutWrites(std::move(work));
    Job* job = submit(queue, [title, work = std::move(work)](Scope& scope) {
        scope.context.redis.gate().setTitle(title);
        return work(scope);
    });
    m_poller.consider(job);
    connect(job, &Job::finished, this, [this, visibility](const Outcome& outcome) {
        m_trace.append(outcome.trace, visibility, {}, outcome.failure);
    });
    return job;
}

QString OpenServer::ownServerOf(const Invocation& invocation) const
{
    if (invocation.effects.usesScratchServer)
        return {};
    const QString named = serversNamedFor(invocation, m_settings);
    return named.isEmpty() && !isSandbox() ? endpoint().label() : named;
}

Job* OpenServer::perform(const Invocation& invocation, Origin origin)
{
    const Request request{invocation, origin, new Job(this)};
    const Effects& effects = invocation.effects;
    const QString own = ownServerOf(invocation);
    const bool isTheUsers = origin != Origin::Traffic && origin != Origin::Housekeeping;
    if (!own.isEmpty() && (effects.demonstration || (effects.writes && !isTheUsers))) {
        const QString reason = tr("\"%1\" is a demonstration, so it does not run on %2.").arg(invocation.title, own);
        withhold(request, reason);
        if (isTheUsers)
            emit demonstrationWithheld(invocation, reason);
        return request.job;
    }

    // Undo and redo take each other back.
    const bool canBeUndone = effects.recorded || invocation.name.startsWith("history.");
    const bool needsConsent =
        origin == Origin::Routine ? !m_allowedRoutines.contains(invocation.name) : !canBeUndone || effects.asksFirst;
    if (!own.isEmpty() && effects.writes && !isReadOnly() && needsConsent)
        dispatch(request, [invocation](Scope& scope) { return rehearse(invocation, scope); });
    else
        run(request, isTheUsers ? Recording::AskIfTooLarge : Recording::Off);
    if (effects.bulk) {
        m_bulkJobs.insert(request.job, invocation.title);
        connect(request.job, &Job::finished, this, [this, job = request.job] { m_bulkJobs.remove(job); });
        emit bulkStarted(request.job, invocation.title);
    }
    return request.job;
}

void OpenServer::run(const Request& request, Recording recording)
{
    const Work work = [invocation = request.invocation, recording](Scope& scope) {
        return scope.workspace.isConfined() ? performReplayably(invocation, scope, recording)
                                            : lab::perform(invocation, scope, recording);
    };
    const bool mayWrite = request.invocation.effects.writes || ownServerOf(request.invocation).isEmpty();
    dispatch(request, mayWrite ? work : withoutWrites(work));
}

void OpenServer::dispatch(const Request& request, Work work)
{
    const JobQueue queue = queueFor(request.invocation, request.origin);
    Job* running = submit(queue, std::move(work), request.job->cancellation());
    request.job->setParent(running); // so that it goes with a worker that is dismissed
    connect(running, &Job::progressed, request.job, &Job::progressed);
    connect(running, &Job::finished, this, [this, request](const Outcome& outcome) { takeOutcome(request, outcome); });
    if (request.origin == Origin::Gesture && queue == JobQueue::Edits)
        remarkIfSlow(running, request.invocation.title);
}

void OpenServer::takeOutcome(const Request& request, const Outcome& outcome)
{
    if (const auto* intent = std::any_cast<Intent>(&outcome.value)) {
        askAbout(request, *intent);
    } else if (outcome.failure && outcome.failure->kind() == Failure::Kind::TooLargeToUndo) {
        ask(request, {request.invocation.title, outcome.failure->message()}, [this, request] {
            m_workspace->history().clearRedo();
            run(request, Recording::Off);
        });
    } else {
        finishAction(request.invocation, request.origin, outcome);
        emit request.job->finished(outcome);
    }
}

void OpenServer::askAbout(const Request& request, const Intent& intent)
{
    QString consequence = consequenceOf(request.invocation, intent, ownServerOf(request.invocation), m_settings);
    if (request.origin == Origin::Routine)
        consequence += u' ' + tr("It then repeats by itself without asking, while it is switched on.");
    ask(request, {request.invocation.title, consequence, intent.writes}, [this, request] {
        if (request.origin == Origin::Routine)
            m_allowedRoutines << request.invocation.name;
        run(request, Recording::AskIfTooLarge);
    });
}

void OpenServer::ask(const Request& request, Question question, const std::function<void()>& goAhead)
{
    request.job->setParent(this);
    question.answer = [this, request, goAhead](bool isGiven) {
        isGiven ? goAhead() : withhold(request, tr("It was cancelled, and nothing was changed."));
    };
    if (isSignalConnected(QMetaMethod::fromSignal(&OpenServer::consentNeeded)))
        emit consentNeeded(question);
    else
        question.answer(false);
}

void OpenServer::withhold(const Request& request, const QString& reason)
{
    QTimer::singleShot(0, request.job, [this, request, reason] {
        const Outcome outcome{.failure = Failure(Failure::Kind::Cancelled, reason),
                              .trace = {request.invocation.title}};
        if (request.origin == Origin::Typed)
            m_trace.append(outcome.trace, TraceModel::Visibility::Shown, {}, outcome.failure);
        request.job->deleteLater();
        emit request.job->finished(outcome);
    });
}

void OpenServer::finishAction(const Invocation& invocation, Origin origin, const Outcome& outcome)
{
    std::optional<Failure> failure = outcome.failure;
    if (failure && failure->kind() == Failure::Kind::NoConnection && outcome.trace.wrote())
        failure = Failure(Failure::Kind::UnknownOutcome, tr("It stopped part-way. %1").arg(failure->message()));
    const auto* performed = std::any_cast<Performed>(&outcome.value);
    const bool quiet =
        origin == Origin::Housekeeping || (origin == Origin::Routine && !outcome.trace.wrote() && !failure);
    m_trace.append(outcome.trace, quiet ? TraceModel::Visibility::Hidden : TraceModel::Visibility::Shown,
                   performed != nullptr && origin == Origin::Typed ? outputOf(invocation, *performed) : QStringList(),
                   failure);

    if (const std::optional<UserStep> move = userStepOf(invocation, origin, outcome))
        emit moved(*move);
    followSettings();
    announceWrites(outcome.trace, origin);
    emit historyChanged();
    if (failure && (origin == Origin::Gesture || origin == Origin::Routine))
        emit refused(*failure);
    if (performed != nullptr && !performed->undoable)
        emit remarked(tr("\"%1\" was done, but it cannot be undone.").arg(invocation.title));
}

Job* OpenServer::send(const Command& command)
{
    Job* job = submit(JobQueue::Typed, [command](Scope& scope) {
        scope.context.redis.gate().setTitle(tr("Typed"));
        return runTyped(scope.context.redis, command);
    });
    connect(job, &Job::finished, this, [this, command](const Outcome& outcome) {
        // A short reply is already beside its command.
        const auto* reply = std::any_cast<Reply>(&outcome.value);
        const bool isLong = reply != nullptr && (!reply->elements().empty() || reply->summary().size() > 40);
        const Command sent = outcome.trace.entries.empty() ? Command() : outcome.trace.entries.front().command;
        m_trace.append(outcome.trace, TraceModel::Visibility::Shown,
                       isLong ? withoutSecrets(sent, *reply).toLines(mostOutputLines) : QStringList(), outcome.failure);
        if (const std::optional<UserStep> move = userStepOf(command, outcome))
            emit moved(*move);
        else if (isConfined() && command.name().startsWith("EVAL") && outcome.failure
                 && outcome.failure->kind() == Failure::Kind::Cancelled)
            emit overran(); // hanging up does not stop a script
        announceWrites(outcome.trace, Origin::Typed);
        if (reply != nullptr && sent.name() == "SELECT" && sent.key().toInt() != endpoint().database)
            remark(tr("SELECT holds for typed Redis commands only. Panes and actions stay on database %1.")
                       .arg(endpoint().database));
    });
    return job;
}

void OpenServer::whenQuiet(QObject* receiver, const std::function<void()>& then)
{
    auto busy = std::make_shared<int>(0);
    for (const JobQueue queue : {JobQueue::Edits, JobQueue::Bulk, JobQueue::Typed}) {
        if (!m_workers.has(queue) || !m_watcher)
            continue;
        if (queue != JobQueue::Edits)
            m_workers.cancel(queue);
        ++*busy;
        const Job* job = submit(queue, [](Scope& scope) { return scope.context.redis.hangUp(); });
        connect(job, &Job::finished, receiver, [this, busy, then](const Outcome& outcome) {
            if (!outcome.failure && std::any_cast<bool>(outcome.value))
                emit moved({"DISCARD"});
            if (--*busy == 0)
                then();
        });
    }
    if (*busy == 0)
        then();
}

void OpenServer::adopt(const Trace& trace)
{
    followSettings();
    emit wrote(trace, Origin::Lesson);
    emit changed(Changes::all());
    emit historyChanged();
}

void OpenServer::followSettings()
{
    if (Settings settings = m_workspace->settings(); settings != m_settings) {
        m_settings = std::move(settings);
        m_allowedRoutines.clear();
        tellScanOfPatterns();
        emit settingsChanged();
    }
}

void OpenServer::announceWrites(const Trace& trace, Origin origin)
{
    if (!trace.wrote())
        return;
    noteWrites(trace);
    emit wrote(trace, origin);
    // The user's own edit does not wait for the watcher; traffic does, which folds it.
    if (origin != Origin::Traffic)
        emit changed({trace.writtenKeys, trace.wroteOtherKeys});
    else if (trace.wroteElsewhere)
        emit changed({});
}

} // namespace lab
