#pragma once

#include "models/patternkit/recognition/Candidate.h"

namespace lab::discovery {

/// A claim that has won its groups, alone or tied with others.
struct ChosenCandidate {
    Candidate candidate;
    double confidence = 0;
    QByteArrayList rivals; ///< the patterns that fit as well
};

/// Gives each group to its best claim, and joins the claims that one pane can draw together. The surest come first.
std::vector<ChosenCandidate> decide(std::vector<Candidate> candidates);

} // namespace lab::discovery
