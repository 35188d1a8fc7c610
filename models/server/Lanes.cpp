#include "models/server/Lanes.h"

namespace lab {

const char* nameOf(Lane lane)
{
    constexpr std::array names{"edits", "reads", "pictures", "scans",   "surveys",      "elsewhere",
                               "bulk",  "aside", "typed",    "traffic", "housekeeping", "lesson"};
    static_assert(names.size() == static_cast<size_t>(Lane::Lesson) + 1);
    return names.at(static_cast<size_t>(lane));
}

Lanes::~Lanes()
{
    // All at once, so that a silent server is waited for once and not lane by lane.
    for (const auto& each : m_workers)
        each.second->cancelAll();
}

Worker& Lanes::workerFor(Lane lane, size_t most, const std::function<std::unique_ptr<Worker>()>& start)
{
    const auto [first, end] = m_workers.equal_range(lane);
    const auto leastBusy = std::min_element(
        first, end, [](const auto& a, const auto& b) { return a.second->jobCount() < b.second->jobCount(); });
    if (leastBusy != end && (leastBusy->second->isIdle() || m_workers.count(lane) >= most))
        return *leastBusy->second;
    return *m_workers.emplace(lane, start())->second;
}

bool Lanes::isIdle(std::optional<Lane> lane) const
{
    return std::all_of(m_workers.begin(), m_workers.end(), [&](const auto& each) {
        return each.first != lane.value_or(each.first) || each.second->isIdle();
    });
}

void Lanes::cancel(Lane lane)
{
    for (const auto& each : m_workers) {
        if (each.first == lane)
            each.second->cancelAll();
    }
}

} // namespace lab
