#pragma once

#include "models/actions/Context.h"

#include <mutex>

namespace lab {

/// All that chance and time gave to one run of an action.
struct ReplayInputs {
    quint32 seed = 0;
    std::vector<Instant> clock; ///< its readings, in order

    bool operator==(const ReplayInputs&) const = default;
};

/// Something that the user did to the data, as a step of a script.
struct UserStep {
    QByteArray line;
    std::optional<ReplayInputs> inputs;

    bool operator==(const UserStep&) const = default;
};

/// A Context that plays a ReplayInputs. Past the tape's end the clock runs on from its last reading, and is recorded.
class ReplayContext {
public:
    ReplayContext(Context model, ReplayInputs inputs);

    Context& context() { return m_context; }
    /// Nothing if neither the clock nor a random number has been asked for.
    std::optional<ReplayInputs> usedInputs() const;

private:
    Instant readClock();

    Context m_context;
    mutable std::mutex m_mutex; ///< an experiment's clients share the clock
    ReplayInputs m_inputs;
    size_t m_readings = 0;
    std::chrono::microseconds m_behind{0};
};

} // namespace lab
