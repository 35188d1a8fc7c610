#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

namespace lab {

/// Returns the command with stars in place of each password in it.
Command withoutSecrets(const Command& command);

/// Returns the reply to `command` with stars in place of each password that it reveals or repeats.
Reply withoutSecrets(const Command& command, const Reply& reply);

/// Returns the text without the user and password of any URL or connection string in it.
QByteArray withoutLogins(const QByteArray& text);

} // namespace lab
