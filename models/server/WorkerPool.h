#pragma once

#include "models/redis/threads/Worker.h"

#include <map>

namespace lab {

/// The kinds of work. Each has a Worker of its own, so that a click never waits behind a scan or a blocking command.
enum class JobQueue {
    Edits,
    Reads,
    Pictures, ///< A pane's reads. A server that may be far away has several workers, so they end in any order.
    Scans,
    Surveys,   ///< Discovery and the doctor.
    Elsewhere, ///< Reads of the SQL database and the lock servers.
    Bulk,
    Scratch, ///< Experiments on throwaway servers.
    Typed,
    Traffic,
    Housekeeping,
    Lesson,
};

/// Returns the word that names the queue's connections on the server.
const char* nameOf(JobQueue queue);

/// The workers of one server. Each is started when its queue is first used.
class WorkerPool {
public:
    WorkerPool() = default;
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// Returns the queue's least busy worker. If none is idle and there are fewer than `most`, `start` makes another.
    Worker& workerFor(JobQueue queue, size_t most, const std::function<std::unique_ptr<Worker>()>& start);

    bool has(JobQueue queue) const { return m_workers.contains(queue); }
    /// Returns whether the workers of this queue are idle, or all workers if no queue is named.
    bool isIdle(std::optional<JobQueue> queue = {}) const;
    void cancel(JobQueue queue);
    void clear() { m_workers.clear(); }

private:
    std::multimap<JobQueue, std::unique_ptr<Worker>> m_workers;
};

} // namespace lab
