#pragma once

#include "models/common/RowsModel.h"
#include "models/doctor/Actions.h"
#include "models/server/LongRead.h"

namespace lab::doctor {

/// What the last check found.
class ProblemsModel : public RowsModel<Problem> {
    Q_OBJECT
public:
    enum Column { PatternColumn, KindColumn, KeyColumn };

    explicit ProblemsModel(Server& server);

    void check();

    /// As if there had been no check.
    void forget();

    LongRead& read() { return m_read; }
    /// Without its problems, which are the rows.
    const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }

    /// The first repair of each problem that needs no choice.
    std::vector<Batch> clearRepairs() const;

signals:
    void changed();
    /// The rows are those of a new check.
    void checked();

protected:
    QVariant cell(const Problem& problem, int column, int role) const override;

private:
    LongRead m_read;
    std::optional<Diagnosis> m_diagnosis;
};

} // namespace lab::doctor
