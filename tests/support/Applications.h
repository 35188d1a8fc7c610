#pragma once

#include "models/redis/client/Client.h"
#include "tests/support/Naming.h"

namespace lab::test {

/// Keys as an application would have written them.
struct Fixture {
    Naming naming{0};
    Commands commands;
    /// For each pattern, the keys that are its own, without companions.
    QMap<QByteArray, QByteArrayList> keys;
    QRandomGenerator random{1};

    /// `pattern` is empty for a companion, and for what fits none. `ttl` is in seconds.
    template <class... Arguments>
    void write(const char* pattern, int ttl, const char* command, const QByteArray& key, const Arguments&... arguments)
    {
        commands.emplace_back(command, key, arguments...);
        if (ttl > 0)
            commands.emplace_back("EXPIRE", key, ttl);
        if (*pattern != '\0')
            keys[pattern] << key;
    }
    QByteArray randomText(qsizetype length, const QByteArray& alphabet = "0123456789abcdef");
    void loadInto(Client& client) const;
};

struct Application {
    QByteArray name; ///< that of its preset, if it has one
    void (*fill)(Fixture& fixture);

    Fixture fixture(quint32 namingSeed = 0) const;
};

/// Those that have presets.
const std::vector<Application>& knownApplications();
/// Layouts that no preset has.
const std::vector<Application>& otherApplications();
Fixture fixtureOf(const QByteArray& name);

} // namespace lab::test
