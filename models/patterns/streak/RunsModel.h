#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/streak/Operations.h"

namespace lab::streak {

struct RunRow : Run {
    QByteArray identity() const { return from.toString(Qt::ISODate).toLatin1(); }
};

/// A table of runs, with the first day and the length of each.
class RunsModel : public RowsModel<RunRow> {
public:
    RunsModel() { setHeadings({{Tr::tr("From")}, {Tr::tr("Days"), Qt::AlignRight}}); }

    void show(const std::vector<Run>& runs)
    {
        std::vector<RunRow> shown(runs.size());
        std::transform(runs.begin(), runs.end(), shown.begin(), [](const Run& run) { return RunRow{run}; });
        setRows(std::move(shown), Cause::Browsing);
    }

protected:
    QVariant cell(const RunRow& run, int column, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return column == 0 ? QLocale().toString(run.from, Tr::tr("d MMM yyyy"))
                           : counted(run.days, Tr::tr("%1 day"), Tr::tr("%1 days"));
    }
};

} // namespace lab::streak
