#pragma once

#include "models/redis/client/Client.h"

namespace lab::programs {

/// The keys that a command or a transaction may read and write.
struct Footprint {
    QSet<QByteArray> reads;
    QSet<QByteArray> writes;
    bool readsAnyKey = false;
    bool writesAnyKey = false;

    static Footprint ofEverything() { return {.writesAnyKey = true}; }
    bool mayWrite() const { return writesAnyKey || !writes.isEmpty(); }
    /// Returns whether it can matter which of the two comes first: one may write a key that the other uses.
    bool conflictsWith(const Footprint& other) const;
    Footprint& operator+=(const Footprint& other);
};

/// Works out the footprints of commands. It asks the server about each name once, so it knows all that the server does.
class Footprints {
public:
    explicit Footprints(Client& client) : m_client(client) {}

    /// A script counts as writing any key, as nothing holds it to those that it declares.
    Footprint of(const Command& command);

private:
    /// What COMMAND INFO says about a name.
    struct KeyPositions {
        bool isReadOnly = false;
        bool areMovable = false; ///< Whether the keys' places depend on the arguments.
        qint64 first = 0;
        qint64 last = 0; ///< A negative one counts from the end.
        qint64 step = 0;
    };

    KeyPositions positionsFor(const QByteArray& name);
    Reply ask(const Command& question);

    Client& m_client;
    QHash<QByteArray, KeyPositions> m_known;
};

/// Returns whether the command runs a Lua script or function.
bool runsScript(const Command& command);

/// Returns the position of the timeout among the words of a command that may block, such as BLPOP.
std::optional<qsizetype> timeoutPositionIn(const Command& command);

} // namespace lab::programs
