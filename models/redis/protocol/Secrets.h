#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

namespace lab {

/// The command with stars in place of each password in it.
Command withoutSecrets(const Command& command);

/// The reply to `command` with stars in place of each password that it reveals or repeats.
Reply withoutSecrets(const Command& command, const Reply& reply);

/// Text that may hold URLs or connection strings, without the user and password of any.
QByteArray withoutLogins(const QByteArray& text);

} // namespace lab
