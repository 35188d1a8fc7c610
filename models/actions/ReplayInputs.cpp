#include "models/actions/ReplayInputs.h"

namespace lab {

ReplayContext::ReplayContext(Context model, ReplayInputs inputs)
    : m_context(std::move(model)), m_inputs(std::move(inputs))
{
    m_context.random = QRandomGenerator(m_inputs.seed);
    m_context.now = [this] { return readClock(); };
}

std::optional<ReplayInputs> ReplayContext::usedInputs() const
{
    const std::scoped_lock lock(m_mutex);
    return m_readings > 0 || m_context.random != QRandomGenerator(m_inputs.seed) ? std::optional(m_inputs)
                                                                                 : std::nullopt;
}

Instant ReplayContext::readClock()
{
    constexpr size_t mostReadings = 1000;
    const std::scoped_lock lock(m_mutex);
    const Instant real = systemTime();
    if (m_readings < m_inputs.clock.size()) {
        m_behind = real - m_inputs.clock[m_readings++];
    } else if (m_readings < mostReadings) {
        m_inputs.clock.push_back(real - m_behind);
        ++m_readings;
    }
    return real - m_behind;
}

} // namespace lab
