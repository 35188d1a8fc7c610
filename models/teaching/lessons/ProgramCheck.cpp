#include "models/teaching/lessons/ProgramCheck.h"

#include "models/programs/launch/RunningProgram.h"
#include "models/teaching/lessons/ProgramSource.h"

namespace lab {

namespace {

bool canConfine()
{
    try {
        programs::requireConfinement();
        return true;
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::NoIsolation)
            throw;
        return false;
    }
}

} // namespace

ProgramCheck::ProgramCheck(LessonRun& run) : m_run(run)
{
    connect(&run, &LessonRun::changed, this, [this] {
        if (std::exchange(m_step, m_run.attempt().step) != m_run.attempt().step)
            reset();
    });
    connect(&run, &LessonRun::stepOpened, this, [this] {
        reset();
        withdrawOutdatedPass();
    });
}

ProgramCheck::~ProgramCheck()
{
    if (m_job)
        m_job->cancel();
}

void ProgramCheck::choose(const QString& path)
{
    reset();
    try {
        readProgram(path);
        m_run.keepProgram({path});
    } catch (const Failure& failure) {
        m_problem = failure.message();
    }
    emit changed();
}

void ProgramCheck::start(programs::Network network)
{
    reset();
    const auto work = [step = m_run.step(), file = path(), network](Scope& scope) {
        const programs::SourceFile program = readProgram(file);
        const bool isConfined = canConfine();
        programs::Launch launch = isConfined ? programs::Launch::confined(program) : programs::Launch::ofFile(file);
        if (!isConfined)
            launch.network = network;
        const auto progress = [&](qint64 orders) { scope.context.progress(orders, racing::Exploration::mostOrders); };
        return Result{judgeProgram(step, launch, scope.context.redis.cancellation(), progress), isConfined,
                      digestOf(step, program)};
    };
    m_job = m_run.server().read(JobQueue::Scratch, tr("Check the program"), work);
    connect(m_job, &Job::finished, this, &ProgramCheck::finish);
    connect(m_job, &Job::progressed, this, [this](qint64 orders) {
        m_orders = orders;
        emit changed();
    });
    emit changed();
}

void ProgramCheck::stop()
{
    if (!m_job)
        return;
    m_job->disconnect(this);
    m_job->cancel();
    m_job = nullptr;
    m_problem = tr("The check was stopped.");
    emit changed();
}

void ProgramCheck::reset()
{
    stop();
    m_orders = 0;
    m_result.reset();
    m_problem.clear();
    m_needsHostNetwork = false;
}

void ProgramCheck::withdrawOutdatedPass()
{
    const QByteArray passed = m_run.attempt().steps[m_run.attempt().step].program.passedDigest;
    try {
        if (!passed.isEmpty() && digestOf(m_run.step(), readProgram(path())) != passed) {
            m_problem = tr("The program or the step has changed since it passed. Check it again.");
            m_run.keepProgram({path()});
        }
    } catch (const Failure& failure) {
        m_problem = failure.message();
    }
    emit changed();
}

void ProgramCheck::finish(const Outcome& outcome)
{
    m_job = nullptr;
    if (m_step != m_run.attempt().step)
        return;
    if (outcome.failure) {
        m_needsHostNetwork = outcome.failure->kind() == Failure::Kind::NoIsolation;
        m_problem = outcome.failure->message();
    } else {
        const Result& found = m_result.emplace(std::any_cast<const Result&>(outcome.value));
        m_run.keepProgram({path(), found.verdict.passed ? found.digest : QByteArray()});
    }
    emit changed();
}

} // namespace lab
