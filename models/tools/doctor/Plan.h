#pragma once

#include "models/patternkit/checks/Problem.h"

#include <set>

namespace lab::doctor {

/// Repairs that are about to be made, with all that the user must know of them first.
class Plan {
public:
    /// `repair` is an index among the problem's.
    void add(const Problem& problem, size_t repair);

    /// One for each problem.
    const std::vector<Batch>& batches() const { return m_batches; }
    /// All of them, those with the gravest effect first.
    Commands commands() const;
    /// Those of its repairs.
    const std::set<Effect>& effects() const { return m_effects; }
    bool loses() const { return m_effects.contains(Effect::Deletes) || m_effects.contains(Effect::Expires); }
    /// The settings that the repairs which lose something rest on.
    const QMap<QByteArray, Setting>& basis() const { return m_basis; }

private:
    std::vector<Batch> m_batches;
    std::set<Effect> m_effects;
    QMap<QByteArray, Setting> m_basis;
};

} // namespace lab::doctor
