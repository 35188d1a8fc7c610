#include "models/tools/values/Alignment.h"

namespace lab::values {
namespace {

/// Myers' search for the shortest edit. Round d holds, for each of the d + 1 ways to split d differences into
/// insertions and removals, how far into `before` that gets; its index is the number of removals.
using Round = std::vector<qsizetype>;

bool comesByInsertion(const Round& previous, size_t removals)
{
    return removals == 0 || (removals < previous.size() && previous[removals - 1] < previous[removals]);
}

qsizetype startOf(const std::vector<Round>& rounds, size_t differences, size_t removals)
{
    if (differences == 0)
        return 0;
    const Round& previous = rounds[differences - 1];
    return comesByInsertion(previous, removals) ? previous[removals] : previous[removals - 1] + 1;
}

qsizetype lead(size_t differences, size_t removals)
{
    return static_cast<qsizetype>(differences) - 2 * static_cast<qsizetype>(removals);
}

void traceBack(const std::vector<Round>& rounds, size_t removals, Origins& origins)
{
    for (size_t differences = rounds.size(); differences-- > 0;) {
        for (qsizetype at = startOf(rounds, differences, removals); at < rounds[differences][removals]; ++at)
            origins[static_cast<size_t>(at + lead(differences, removals))] = static_cast<size_t>(at);
        if (differences > 0 && !comesByInsertion(rounds[differences - 1], removals))
            --removals;
    }
}

void alignEnds(const QByteArrayList& before, const QByteArrayList& after, Origins& origins)
{
    const qsizetype shorter = std::min(before.size(), after.size());
    qsizetype head = 0;
    for (; head < shorter && before[head] == after[head]; ++head)
        origins[static_cast<size_t>(head)] = static_cast<size_t>(head);
    for (qsizetype back = 1; back <= shorter - head && before[before.size() - back] == after[after.size() - back];
         ++back)
        origins[static_cast<size_t>(after.size() - back)] = static_cast<size_t>(before.size() - back);
}

} // namespace

Origins align(const QByteArrayList& before, const QByteArrayList& after)
{
    constexpr size_t mostDifferences = 2000;
    Origins origins(static_cast<size_t>(after.size()));
    std::vector<Round> rounds;
    for (size_t differences = 0; differences <= mostDifferences; ++differences) {
        rounds.emplace_back();
        for (size_t removals = 0; removals <= differences; ++removals) {
            const qsizetype ahead = lead(differences, removals);
            qsizetype at = startOf(rounds, differences, removals);
            while (at < before.size() && at + ahead < after.size() && before[at] == after[at + ahead])
                ++at;
            rounds.back().push_back(at);
            if (at == before.size() && at + ahead == after.size()) {
                traceBack(rounds, removals, origins);
                return origins;
            }
        }
    }
    alignEnds(before, after, origins);
    return origins;
}

} // namespace lab::values
