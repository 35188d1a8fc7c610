#pragma once

#include <QString>

#include <vector>

namespace lab::programs {

/// The code that connects to the port from one language.
struct ConnectingLines {
    QString language;
    QString code;
};

std::vector<ConnectingLines> connectingLines(quint16 port);

} // namespace lab::programs
