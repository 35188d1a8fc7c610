#pragma once

#include <QString>

#include <vector>

namespace lab::programs {

/// The code that connects to the port from one language.
struct ConnectingLines {
    QString language;
    QString code;
    QString installation; ///< The command that installs the library which the code needs.
};

std::vector<ConnectingLines> connectingLines(quint16 port);

} // namespace lab::programs
