#pragma once

#include "models/connections/Hue.h"
#include "models/server/Server.h"

namespace lab {

/// A server that the user has named and saved. It never holds a password.
struct Profile {
    enum class Password { None, InKeychain, AskedFor };

    QString id; ///< stays when the name changes, so its layouts and its keychain entry go by it
    QString name;
    Hue hue = Hue::Blue;
    bool isReadOnly = true;
    Endpoint endpoint; ///< with no password and no tunnel
    QString ssh;       ///< empty for none
    Password password = Password::None;

    static QString newId();

    /// What opens it.
    ServerChoice choice(const std::optional<QByteArray>& itsPassword) const;
};

} // namespace lab
