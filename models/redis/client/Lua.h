#pragma once

#include "models/redis/client/Client.h"

/// The scripts of recipes that decide on the server. Users' text reaches them only as keys and arguments.
namespace lab {

/// The EVAL of resources/lua/<file>. The source travels each time, so the trace shows what was really sent.
Command luaCall(const char* file, const QByteArrayList& keys, const QByteArrayList& arguments);

struct ScriptKey {
    QByteArray name;
    KeyType type = KeyType::String;
};

/// Runs a script that reads each key before its first write. It names a key of the wrong type, and one for which the
/// script gives the error `BADVALUE n`, where n counts the keys from 1.
Reply evaluate(Client& client, const char* file, const std::vector<ScriptKey>& keys, const QByteArrayList& arguments);

} // namespace lab
