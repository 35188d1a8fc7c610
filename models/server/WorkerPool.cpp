#include "models/server/WorkerPool.h"

namespace lab {

const char* nameOf(JobQueue queue)
{
    constexpr std::array names{"edits", "reads", "pictures", "scans",   "surveys",      "elsewhere",
                               "bulk",  "aside", "typed",    "traffic", "housekeeping", "lesson"};
    static_assert(names.size() == static_cast<size_t>(JobQueue::Lesson) + 1);
    return names.at(static_cast<size_t>(queue));
}

WorkerPool::~WorkerPool()
{
    // All are cancelled at once, so that a silent server is waited for once and not queue by queue.
    for (const auto& each : m_workers)
        each.second->cancelAll();
}

Worker& WorkerPool::workerFor(JobQueue queue, size_t most, const std::function<std::unique_ptr<Worker>()>& start)
{
    const auto [first, end] = m_workers.equal_range(queue);
    const auto leastBusy = std::min_element(
        first, end, [](const auto& a, const auto& b) { return a.second->jobCount() < b.second->jobCount(); });
    if (leastBusy != end && (leastBusy->second->isIdle() || m_workers.count(queue) >= most))
        return *leastBusy->second;
    return *m_workers.emplace(queue, start())->second;
}

bool WorkerPool::isIdle(std::optional<JobQueue> queue) const
{
    return std::all_of(m_workers.begin(), m_workers.end(), [&](const auto& each) {
        return each.first != queue.value_or(each.first) || each.second->isIdle();
    });
}

void WorkerPool::cancel(JobQueue queue)
{
    for (const auto& each : m_workers) {
        if (each.first == queue)
            each.second->cancelAll();
    }
}

} // namespace lab
