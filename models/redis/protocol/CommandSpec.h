#pragma once

#include "models/redis/protocol/KeyType.h"

#include <QList>

namespace lab {

/// One row of the table of commands: what is known about a Redis command without asking a server.
struct CommandSpec {
    /// Write marks the writes that operations use and undo understands. For Unknown, only the server can say.
    enum class Effect { Unknown, Read, Write };

    /// Where the keys are that route the command in a cluster. CountAt1 and CountAt2 give the position of `numkeys`,
    /// which the keys follow.
    enum class Keys { FirstKey, NoKey, AllKeys, KeyPairs, TwoKeys, SecondKey, CountAt1, CountAt2, AfterStreams };

    /// What a write changes.
    enum class Touch {
        WholeKey,     ///< Any part of the first key.
        NamedKeys,    ///< Any part of the keys that `keys` locates.
        AllArguments, ///< DEL key…
        Destination,  ///< COPY key destination
        Expiry,       ///< Only the expiry of the first key.
        FirstElement, ///< SETBIT key offset value
        LastElement,  ///< HPEXPIREAT key time FIELDS 1 field
        EachElement,  ///< SADD key member…
        FirstOfPair,  ///< HSET key field value…
        SecondOfPair, ///< ZADD key [options] score member…
    };

    /// What may follow the required arguments: keys or values but never an option, or only options and numbers.
    enum class Tail { Unspecified, DataOnly, OptionsOnly };

    QByteArray name;
    int arity = 0; ///< The number of words, with the name, as COMMAND gives it: -3 means at least 3.
    Effect effect = Effect::Unknown;
    Keys keys = Keys::FirstKey;
    KeyType type = KeyType::None; ///< The type that the first key must have; None if any will do or it is not known.
    Touch touch = Touch::WholeKey;
    QList<int> numbers; ///< The positions of the arguments that are numbers, counting from 1.
    Tail tail = Tail::Unspecified;
    /// Whether the reply is free text, which in a pasted session may look like commands.
    bool repliesWithAnyText = false;
};

/// Returns a row for each command of Redis 8.8, sorted by name.
const QList<CommandSpec>& commandSpecs();
/// Returns the row for a name in capitals, or a default row, whose arity is 0, if there is no such command.
const CommandSpec& specOf(const QByteArray& name);
/// Returns the well-known module that a command such as `BF.ADD` belongs to, ignoring case, or an empty string.
QByteArray moduleOf(const QByteArray& command);

} // namespace lab
