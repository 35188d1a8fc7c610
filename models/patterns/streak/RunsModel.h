#pragma once

#include "models/common/RowsModel.h"
#include "models/patterns/streak/Operations.h"

namespace lab::streak {

struct RunRow : Run {
    QByteArray identity() const { return from.toString(Qt::ISODate).toLatin1(); }
};

/// The longest runs, longest first.
class RunsModel : public RowsModel<RunRow> {
public:
    RunsModel() { setHeadings({{Tr::tr("From")}, {Tr::tr("Days"), Qt::AlignRight}}); }

    void show(std::vector<Run> runs)
    {
        constexpr size_t mostRows = 50;
        std::stable_sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) { return a.days > b.days; });
        std::vector<RunRow> longest;
        for (size_t index = 0; index < std::min(mostRows, runs.size()); ++index)
            longest.push_back({runs[index]});
        setRows(std::move(longest), Cause::Browsing);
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
