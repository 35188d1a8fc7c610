#include "models/base/Suggestion.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"

#include <algorithm>
#include <numeric>

namespace lab {
namespace {

/// Counts the insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
qsizetype editDistance(const QByteArray& from, const QByteArray& to)
{
    QList<qsizetype> older;
    QList<qsizetype> previous(to.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    for (qsizetype row = 1; row <= from.size(); ++row) {
        QList<qsizetype> current(to.size() + 1, row);
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replace = previous[column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1);
            current[column] = std::min({replace, previous[column] + 1, current[column - 1] + 1});
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1])
                current[column] = std::min(current[column], older[column - 2] + 1);
        }
        older = std::exchange(previous, current);
    }
    return previous.last();
}

} // namespace

Nearest nearest(const QByteArray& name, const QByteArrayList& candidates)
{
    constexpr qsizetype longerThanAnyName = 100;
    std::optional<Nearest> best;
    for (const QByteArray& candidate : candidates) {
        const qsizetype edits = editDistance(name.left(longerThanAnyName).toLower(), candidate.toLower());
        if (!best || edits < best->edits)
            best = {candidate, edits};
    }
    return best.value_or(Nearest());
}

void refuseUnknown(const QString& complaint, const QByteArray& name, const QByteArrayList& valid)
{
    const QString message = complaint.arg(toShortText(name));
    refuse(valid.isEmpty() ? message : Tr::tr("%1; did you mean %2?").arg(message, toText(nearest(name, valid).name)));
}

} // namespace lab
