#pragma once

#include "models/redis/threads/Worker.h"

#include <map>

namespace lab {

/// Each lane has a Worker of its own, so that a click never queues behind a scan or a blocking command.
enum class JobQueue {
    Edits,
    Reads,
    Pictures, ///< has several where the server may be far away, so its reads come in any order
    Scans,
    Surveys,   ///< discovery and the doctor
    Elsewhere, ///< reads of the SQL database and the lock nodes
    Bulk,
    Scratch, ///< experiments on throwaway servers
    Typed,
    Traffic,
    Housekeeping,
    Lesson,
};

/// One word, which names the lane's connections on the server.
const char* nameOf(JobQueue queue);

/// The workers of one server. Each is started when its lane is first used.
class WorkerPool {
public:
    WorkerPool() = default;
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// The lane's least busy one, or else one that `start` makes if the lane may have `most`.
    Worker& workerFor(JobQueue queue, size_t most, const std::function<std::unique_ptr<Worker>()>& start);

    bool has(JobQueue queue) const { return m_workers.contains(queue); }
    /// All of them, if none is named.
    bool isIdle(std::optional<JobQueue> queue = {}) const;
    void cancel(JobQueue queue);
    void clear() { m_workers.clear(); }

private:
    std::multimap<JobQueue, std::unique_ptr<Worker>> m_workers;
};

} // namespace lab
