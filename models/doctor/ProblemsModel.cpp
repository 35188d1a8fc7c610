#include "models/doctor/ProblemsModel.h"

#include "models/patterns/Patterns.h"
#include "models/redis/Bytes.h"

namespace lab::doctor {

ProblemsModel::ProblemsModel(Server& server) : m_server(server)
{
    setHeadings({{tr("Pattern")}, {tr("Problem")}, {tr("Key")}});
}

void ProblemsModel::check()
{
    stop();
    m_percent = 0;
    m_failure.reset();
    m_job = m_server.read(Lane::Surveys, CheckUp().title(), [](Scope& scope) { return examine(scope, {}); });
    connect(m_job, &Job::progressed, this, [this](qint64 done, qint64 total) {
        m_percent = static_cast<int>(100 * done / std::max<qint64>(1, total));
        emit changed();
    });
    connect(m_job, &Job::finished, this, [this](const Outcome& outcome) {
        m_job = nullptr;
        m_failure = outcome.failure;
        m_diagnosis = m_failure ? std::nullopt : std::optional(std::any_cast<Diagnosis>(outcome.value));
        setRows(m_diagnosis ? std::exchange(m_diagnosis->problems, {}) : std::vector<Problem>(), Cause::Browsing);
        emit checked();
        emit changed();
    });
    emit changed();
}

void ProblemsModel::stop()
{
    if (Job* job = std::exchange(m_job, nullptr)) {
        job->disconnect(this);
        job->cancel();
    }
}

void ProblemsModel::forget()
{
    stop();
    m_diagnosis.reset();
    m_failure.reset();
    setRows({}, Cause::Browsing);
    emit changed();
}

std::vector<Batch> ProblemsModel::clearRepairs() const
{
    std::vector<Batch> batches;
    for (const Problem& problem : rows()) {
        if (!problem.needsChoice)
            batches.push_back(problem.batchOf(0));
    }
    return batches;
}

QVariant ProblemsModel::cell(const Problem& problem, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        if (column == KeyColumn)
            return toShortText(problem.key, 200);
        return column == KindColumn ? problem.ailment().title : patternNamed(problem.pattern).title;
    case Qt::ToolTipRole:
        return problem.message;
    case MonospacedRole:
        return column == KeyColumn;
    case ToneRole:
        return static_cast<int>(column == PatternColumn ? Tone::Muted : Tone::Normal);
    default:
        return {};
    }
}

} // namespace lab::doctor
