#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::racing {

/// What a user's race adds at every point of an order: at most one crash, or exactly one expiry.
enum class Hazard { None, Crash, Expiry };

inline std::optional<Turn::Kind> turnKindOf(Hazard hazard)
{
    if (hazard == Hazard::None)
        return std::nullopt;
    return hazard == Hazard::Crash ? Turn::Kind::Crash : Turn::Kind::Expiry;
}

} // namespace lab::racing

template <>
struct lab::ValueSyntax<lab::racing::Hazard> : lab::ChoiceSyntax<lab::racing::Hazard> {
    static constexpr const char* hint = "none|crash|expiry";
};
