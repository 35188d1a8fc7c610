#pragma once

#include <QString>

namespace lab {

/// The colour by which a user tells one connection from another.
enum class Hue { Blue, Green, Yellow, Orange, Red, Purple };

/// The id, name and colour of the connection profile from which a server was opened.
struct ProfileBadge {
    QString id;
    QString name;
    Hue hue = Hue::Blue;
};

} // namespace lab
