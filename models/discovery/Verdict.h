#pragma once

#include "models/discovery/Claim.h"

namespace lab::discovery {

/// A claim that has won its groups, alone or tied with others.
struct Verdict {
    Claim claim;
    double confidence = 0;
    QByteArrayList rivals; ///< the patterns that fit as well
};

/// Gives each group to its best claim, and joins the claims that one pane can draw together. The surest come first.
std::vector<Verdict> decide(std::vector<Claim> claims);

} // namespace lab::discovery
