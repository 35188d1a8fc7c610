#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LongRead.h"
#include "models/tools/doctor/Actions.h"
#include "models/tools/doctor/Plan.h"

namespace lab::doctor {

/// The problems that the last check found, a row each.
class ProblemsModel : public RowsModel<Problem> {
    Q_OBJECT
public:
    enum Column { PatternColumn, KindColumn, KeyColumn };

    explicit ProblemsModel(OpenServer& server);

    void check();
    /// Makes later checks cover a pattern, even if nothing shows that it is there.
    void include(const QByteArray& pattern) { m_request.named << pattern; }

    /// Stops a running check, and drops the results of the last one.
    void forget();

    LongRead& read() { return m_read; }
    /// Returns the last diagnosis, without its problems, which are the rows.
    const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }

    /// Returns a plan of the clear-cut repairs: the first one of each problem that needs no choice.
    Plan clearRepairs() const;
    /// Returns a plan with one repair for each problem that offers it and has the pattern and kind of `sample`.
    Plan repairsLike(const Problem& sample, size_t repair) const;

signals:
    /// Emitted when the state of the read changes, or the results are dropped.
    void changed();
    /// Emitted when the rows have been replaced by those of a new check.
    void checked();

protected:
    QVariant cell(const Problem& problem, int column, int role) const override;

private:
    LongRead m_read;
    CheckRequest m_request;
    std::optional<Diagnosis> m_diagnosis;
};

} // namespace lab::doctor
