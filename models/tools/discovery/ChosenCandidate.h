#pragma once

#include "models/patternkit/recognition/Candidate.h"

namespace lab::discovery {

/// A candidate that fits its groups of keys best, alone or tied with others.
struct ChosenCandidate {
    Candidate candidate;
    double confidence = 0;
    QByteArrayList rivals; ///< The other patterns that fit as well.
};

/// Gives each group to its best candidate, and joins those that one pane can draw together. The surest come first.
std::vector<ChosenCandidate> decide(std::vector<Candidate> candidates);

} // namespace lab::discovery
