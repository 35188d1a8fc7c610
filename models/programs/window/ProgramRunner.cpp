#include "models/programs/window/ProgramRunner.h"

#include "models/programs/port/TraceBuffer.h"
#include "models/programs/window/Availability.h"
#include "models/programs/window/OutputText.h"

namespace lab::programs {

/// Follows a run on its thread, and posts what it sees to the runner.
class ProgramRunner::Listener {
public:
    Listener(ProgramRunner& runner, Worker& worker, QString title)
        : m_runner(runner), m_worker(worker), m_title(std::move(title))
    {}

    RunResult run(const Launch& launch, Client& client, bool holdsSteps)
    {
        RunListener listener{std::bind_front(&Listener::relay, this), std::bind_front(&Listener::tick, this)};
        if (holdsSteps)
            listener.admits = std::bind_front(&Listener::admits, this);
        const auto deliverTheRest = qScopeGuard([this] { m_traces.deliverNow(); });
        return runProgram(launch, client, listener);
    }

private:
    void post(std::function<void(ProgramRunner&)> news)
    {
        QMetaObject::invokeMethod(&m_worker, [runner = &m_runner, news = std::move(news)] { news(*runner); });
    }

    bool isStepping() const { return !m_runner.m_permission.forAll; }

    void relay(const RelayedCommand& relayed)
    {
        const bool startsTransaction = isNamed(relayed.command, "MULTI");
        if (startsTransaction && isStepping())
            m_traces.deliverNow();
        m_isInTransaction =
            startsTransaction
            || (relayed.isQueued && !isNamed(relayed.command, "EXEC") && !isNamed(relayed.command, "DISCARD"));
        m_traces.add(m_title, relayed);
    }

    void tick(const QByteArray& output, qint64 printedBytes)
    {
        // The commands of a transaction that is held have not happened yet, so they are shown with its EXEC.
        if (!m_isInTransaction || !isStepping())
            m_traces.deliverIfDue();
        if (printedBytes == m_postedBytes || !m_outputDue.hasExpired())
            return;
        m_postedBytes = printedBytes;
        m_outputDue.setRemainingTime(TraceBuffer::interval);
        post([text = endOfOutput(output)](ProgramRunner& runner) { emit runner.printed(text); });
    }

    bool admits(const Commands& step)
    {
        if (!isStepping())
            return true;
        // The permission is for the step on show. Another connection's may have come before that one since.
        const bool isPermitted = m_runner.m_permission.forOneStep.exchange(false);
        if (step == m_heldStep) {
            if (isPermitted)
                m_heldStep.clear();
            return isPermitted;
        }
        m_heldStep = step;
        post([step](ProgramRunner& runner) {
            if (runner.m_state == State::Stepping)
                runner.m_nextStep = step;
            emit runner.changed();
        });
        return false;
    }

    ProgramRunner& m_runner;
    Worker& m_worker;
    QString m_title;
    TraceBuffer m_traces{[this](const Trace& trace) {
        post([trace](ProgramRunner& runner) { runner.m_server.announceProgramWork(trace); });
    }};
    bool m_isInTransaction = false;
    Commands m_heldStep;
    qint64 m_postedBytes = 0;
    QDeadlineTimer m_outputDue;
};

ProgramRunner::ProgramRunner(OpenServer& server) : m_server(server)
{
    connect(&server.sandboxLifecycle(), &SandboxLifecycle::created, this, &ProgramRunner::stop);
}

ProgramRunner::~ProgramRunner() = default;

void ProgramRunner::start(const Launch& launch, State state)
{
    m_worker.reset();
    m_nextStep.clear();
    m_result.reset();
    m_failure.reset();
    m_permission.forOneStep = false;
    m_permission.forAll = state == State::Running;
    emit printed({});
    try {
        m_worker = std::make_unique<Worker>(sandboxForPrograms(m_server), Client::Access::ReadWrite);
    } catch (const Failure& failure) {
        finish({.failure = failure});
        return;
    }
    const Job* job = m_worker->submit([this, worker = m_worker.get(), launch, state](Client& client, const Progress&) {
        return Listener(*this, *worker, launch.title()).run(launch, client, state == State::Stepping);
    });
    connect(job, &Job::finished, this, &ProgramRunner::finish);
    m_state = state;
    emit changed();
}

void ProgramRunner::step()
{
    if (m_nextStep.empty())
        return;
    m_nextStep.clear();
    m_permission.forOneStep = true;
    emit changed();
}

void ProgramRunner::resume()
{
    if (m_state != State::Stepping)
        return;
    m_state = State::Running;
    m_nextStep.clear();
    m_permission.forAll = true;
    emit changed();
}

void ProgramRunner::stop()
{
    if (m_worker)
        m_worker->cancelAll();
}

void ProgramRunner::finish(const Outcome& outcome)
{
    m_state = State::Idle;
    m_nextStep.clear();
    m_failure = outcome.failure;
    if (const auto* result = std::any_cast<RunResult>(&outcome.value)) {
        m_result = *result;
        emit printed(endOfOutput(result->output));
    }
    emit changed();
}

} // namespace lab::programs
