#pragma once

#include "models/server/ProfileBadge.h"
#include "models/server/OpenServer.h"

namespace lab {

/// The passwords that open a profile. Either may be missing, or not needed.
struct Passwords {
    std::optional<QByteArray> server;
    std::optional<QByteArray> sentinel;
};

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
    Password sentinelPassword = Password::None; ///< if the Sentinels have one of their own

    static QString newId();

    /// What opens it.
    ServerChoice choice(const Passwords& passwords) const;
};

} // namespace lab
