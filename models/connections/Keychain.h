#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace lab::keychain {

/// The passwords of profiles, in the system's keychain and nowhere else. No call waits; `done` is called later, if
/// `receiver` still lives.

/// Gives nothing if there is no keychain, or it does not hand the password out.
void read(const QString& profileId, QObject* receiver,
          const std::function<void(const std::optional<QByteArray>&)>& done);
void write(const QString& profileId, const QByteArray& password, QObject* receiver,
           const std::function<void(bool kept)>& done);
void forget(const QString& profileId);

} // namespace lab::keychain
