#pragma once

#include "models/actions/Context.h"

#include <mutex>

namespace lab {

/// The random seed and the clock readings of one run of an action, with which it can be repeated exactly.
struct ReplayInputs {
    quint32 seed = 0;
    std::vector<Instant> clock;

    bool operator==(const ReplayInputs&) const = default;
};

/// Something that the user did to the data, as a script line with the inputs that repeat it.
struct UserStep {
    QByteArray line;
    std::optional<ReplayInputs> inputs;

    bool operator==(const UserStep&) const = default;
};

/// A Context that replays ReplayInputs. Once the stored clock readings are used up, the clock continues from the last
/// one, and the new readings are recorded.
class ReplayContext {
public:
    ReplayContext(Context model, ReplayInputs inputs);

    Context& context() { return m_context; }
    /// Returns the inputs, or nothing if neither the clock nor a random number has been used.
    std::optional<ReplayInputs> usedInputs() const;

private:
    Instant readClock();

    Context m_context;
    mutable std::mutex m_mutex; ///< The clients of an experiment share the clock.
    ReplayInputs m_inputs;
    size_t m_readings = 0;
    std::chrono::microseconds m_behind{0}; ///< How far the replayed clock is behind the system's.
};

} // namespace lab
