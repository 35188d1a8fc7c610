#pragma once

#include <QString>

namespace lab {

/// The colour by which a user tells one connection from another.
enum class Hue { Blue, Green, Yellow, Orange, Red, Purple };

/// What an open server knows of its profile.
struct ProfileBadge {
    QString id;
    QString name;
    Hue hue = Hue::Blue;
};

} // namespace lab
