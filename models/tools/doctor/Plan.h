#pragma once

#include "models/patternkit/checks/Problem.h"

#include <set>

namespace lab::doctor {

/// Repairs that are about to be made, with all that the user must know of them first.
class Plan {
public:
    /// Adds the repair at index `repair` of the problem's repairs.
    void add(const Problem& problem, size_t repair);

    /// Returns a batch for each problem.
    const std::vector<Batch>& batches() const { return m_batches; }
    /// Returns the commands of all batches, those with the gravest effect first.
    Commands commands() const;
    const std::set<Effect>& effects() const { return m_effects; }
    bool loses() const { return m_effects.contains(Effect::Deletes) || m_effects.contains(Effect::Expires); }
    /// Returns, by name, the settings that the problems were judged by, except for repairs that only add data.
    const QMap<QByteArray, Setting>& basis() const { return m_basis; }

private:
    std::vector<Batch> m_batches;
    std::set<Effect> m_effects;
    QMap<QByteArray, Setting> m_basis;
};

} // namespace lab::doctor
