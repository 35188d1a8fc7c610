#pragma once

#include "models/common/RowsModel.h"
#include "models/doctor/Actions.h"
#include "models/server/Server.h"

#include <QPointer>

namespace lab::doctor {

/// What the last check found. A check scans the whole database, so it runs when it is asked for and not on each write.
class ProblemsModel : public RowsModel<Problem> {
    Q_OBJECT
public:
    enum Column { PatternColumn, KindColumn, KeyColumn };

    explicit ProblemsModel(Server& server);
    ~ProblemsModel() override { stop(); }

    void check();
    void stop();
    /// As if there had been no check.
    void forget();

    bool isChecking() const { return !m_job.isNull(); }
    int percent() const { return m_percent; }
    /// Without its problems, which are the rows.
    const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }
    const std::optional<Failure>& failure() const { return m_failure; }
    /// The first repair of each problem that needs no choice.
    std::vector<Batch> clearRepairs() const;

signals:
    void changed();
    /// The rows are those of a new check.
    void checked();

protected:
    QVariant cell(const Problem& problem, int column, int role) const override;

private:
    Server& m_server;
    QPointer<Job> m_job;
    int m_percent = 0;
    std::optional<Diagnosis> m_diagnosis;
    std::optional<Failure> m_failure;
};

} // namespace lab::doctor
