#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LongRead.h"
#include "models/tools/doctor/Actions.h"
#include "models/tools/doctor/Plan.h"

namespace lab::doctor {

/// What the last check found.
class ProblemsModel : public RowsModel<Problem> {
    Q_OBJECT
public:
    enum Column { PatternColumn, KindColumn, KeyColumn };

    explicit ProblemsModel(OpenServer& server);

    void check();
    /// From the next check on, also where nothing says that the pattern is there.
    void include(const QByteArray& pattern) { m_request.named << pattern; }

    /// As if there had been no check.
    void forget();

    LongRead& read() { return m_read; }
    /// Without its problems, which are the rows.
    const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }

    /// The first repair of each problem that needs no choice.
    Plan clearRepairs() const;
    /// This repair for each problem of the same pattern and kind that offers it.
    Plan repairsLike(const Problem& sample, size_t repair) const;

signals:
    void changed();
    /// The rows are those of a new check.
    void checked();

protected:
    QVariant cell(const Problem& problem, int column, int role) const override;

private:
    LongRead m_read;
    CheckRequest m_request;
    std::optional<Diagnosis> m_diagnosis;
};

} // namespace lab::doctor
