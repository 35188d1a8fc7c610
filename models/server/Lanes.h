#pragma once

#include "models/redis/Worker.h"

#include <map>

namespace lab {

/// Each lane has a Worker of its own, so that a click never queues behind a scan or a blocking command.
enum class Lane {
    Edits,
    Reads,
    Pictures, ///< has several where the server may be far away, so its reads come in any order
    Scans,
    Surveys,   ///< discovery and the doctor
    Elsewhere, ///< reads of the SQL database and the lock nodes
    Bulk,
    Aside, ///< experiments on throwaway servers
    Typed,
    Traffic,
    Housekeeping,
    Lesson,
};

/// One word, which names the lane's connections on the server.
const char* nameOf(Lane lane);

/// The workers of one server. Each is started when its lane is first used.
class Lanes {
public:
    Lanes() = default;
    ~Lanes();
    Q_DISABLE_COPY_MOVE(Lanes)

    /// The lane's least busy one, or else one that `start` makes if the lane may have `most`.
    Worker& workerFor(Lane lane, size_t most, const std::function<std::unique_ptr<Worker>()>& start);

    bool has(Lane lane) const { return m_workers.contains(lane); }
    /// All of them, if none is named.
    bool isIdle(std::optional<Lane> lane = {}) const;
    void cancel(Lane lane);
    void clear() { m_workers.clear(); }

private:
    std::multimap<Lane, std::unique_ptr<Worker>> m_workers;
};

} // namespace lab
