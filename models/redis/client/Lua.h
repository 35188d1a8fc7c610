#pragma once

#include "models/redis/client/Client.h"

/// These functions run the recipes' Lua scripts. Users' text reaches a script only as keys and arguments.
namespace lab {

/// Returns the EVAL of resources/lua/<file>. The source travels each time, so the trace shows what was really sent.
Command luaCall(const char* file, const QByteArrayList& keys, const QByteArrayList& arguments);

/// A key that a script is given, with the type that the script needs it to have.
struct ScriptKey {
    QByteArray name;
    KeyType type = KeyType::String;
};

/// Runs a script that reads each key before its first write. The failure names a key of the wrong type, or the key for
/// which the script gives the error `BADVALUE n`, where n counts the keys from 1.
Reply evaluate(Client& client, const char* file, const std::vector<ScriptKey>& keys, const QByteArrayList& arguments);

} // namespace lab
