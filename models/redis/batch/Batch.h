#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/KeyType.h"
#include "models/redis/protocol/Reply.h"

#include <QMap>

namespace lab {

/// A group of writes that happen together or not at all. Redis never rolls back, so everything that could stop them (a
/// key of the wrong type, data that has changed, a denied command) is checked before the first one.
class Batch {
public:
    /// A read, and the reply that it must give for the batch to run.
    struct Expectation {
        Command read;
        Reply reply;
        bool orMore = false; ///< Whether a larger number is accepted too.
        QString complaint;   ///< The message of the failure, or empty for a general one.
    };

    /// Adds a command, and expects its keys to have the type that it needs.
    Batch& add(const Command& command);
    template <class... Arguments>
    Batch& add(const char* name, const Arguments&... arguments)
    {
        return add(Command(name, arguments...));
    }
    /// Adds a command without a type check, for a key that the batch deletes first or expects to be absent.
    Batch& addUnchecked(const Command& command);
    /// Adds `head` followed by `arguments`, in as many commands as that takes. Adds nothing if there are no arguments.
    Batch& addEach(const Command& head, const QByteArrayList& arguments);
    /// Deletes keys that hold `type`.
    Batch& remove(const QByteArrayList& keys, KeyType type);

    /// Makes the batch fail with Conflict, before it writes anything, unless `read` gives `reply`.
    Batch& expect(Command read, Reply reply, QString complaint = {});
    Batch& expectAtLeast(Command read, qint64 number, QString complaint = {});
    Batch& expectAbsent(const QByteArray& key, QString complaint = {});
    /// Expects the set to have exactly these members.
    Batch& expectMembers(const QByteArray& key, const QByteArrayList& members);
    /// Expects the key to hold `type`, or not to exist.
    Batch& expectType(const QByteArray& key, KeyType type);

    const Commands& commands() const { return m_commands; }
    const std::vector<Expectation>& expectations() const { return m_expectations; }
    const QMap<QByteArray, KeyType>& types() const { return m_types; }
    /// Returns the keys that the commands write, sorted.
    QByteArrayList writtenKeys() const;

private:
    Commands m_commands;
    std::vector<Expectation> m_expectations;
    QMap<QByteArray, KeyType> m_types;
};

} // namespace lab
