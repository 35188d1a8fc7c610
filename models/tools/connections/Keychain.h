#pragma once

#include "models/tools/connections/Profile.h"

#include <QObject>

#include <functional>
#include <optional>

namespace lab::keychain {

/// These functions keep the passwords of profiles in the system's keychain and nowhere else. No call waits; `done` is
/// called when the keychain has answered, if `receiver` still lives.

/// Adds to `known` those of the profile's passwords that the keychain holds and hands out.
void read(const Profile& profile, const Passwords& known, QObject* receiver,
          const std::function<void(const Passwords&)>& done);
/// Stores those of the `typed` passwords that the profile wants in the keychain.
void write(const Profile& profile, const Passwords& typed, QObject* receiver,
           const std::function<void(bool kept)>& done);
/// Removes the passwords that `old` kept in the keychain and `changed` does not.
void forget(const Profile& old, const Profile& changed = {});

} // namespace lab::keychain
