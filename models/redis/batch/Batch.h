#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/KeyType.h"
#include "models/redis/protocol/Reply.h"

#include <QMap>

namespace lab {

/// Writes that happen together or not at all. Redis never rolls back, so everything that could stop them (a key
/// of the wrong type, data that has changed, a denied command) is checked before the first one.
class Batch {
public:
    /// A read, and the reply that it must give.
    struct Expectation {
        Command read;
        Reply reply;
        bool orMore = false; ///< a larger number will do
        QString complaint;   ///< empty for a general one
    };

    /// The command's key must have the type that the command needs.
    Batch& add(const Command& command);
    template <class... Arguments>
    Batch& add(const char* name, const Arguments&... arguments)
    {
        return add(Command(name, arguments...));
    }
    /// For a key whose present type does not matter, as the batch deletes it first or expects it absent.
    Batch& addUnchecked(const Command& command);
    /// `head` with any number of further arguments; nothing if there are none.
    Batch& addEach(const Command& head, const QByteArrayList& arguments);
    /// Deletes keys that hold `type`.
    Batch& remove(const QByteArrayList& keys, KeyType type);

    Batch& expect(Command read, Reply reply, QString complaint = {});
    Batch& expectAtLeast(Command read, qint64 number, QString complaint = {});
    Batch& expectAbsent(const QByteArray& key, QString complaint = {});
    /// The set must have exactly these members.
    Batch& expectMembers(const QByteArray& key, const QByteArrayList& members);
    /// The key must hold `type`, or not exist.
    Batch& expectType(const QByteArray& key, KeyType type);

    const Commands& commands() const { return m_commands; }
    const std::vector<Expectation>& expectations() const { return m_expectations; }
    const QMap<QByteArray, KeyType>& types() const { return m_types; }
    /// The keys that the commands write, sorted.
    QByteArrayList writtenKeys() const;

private:
    Commands m_commands;
    std::vector<Expectation> m_expectations;
    QMap<QByteArray, KeyType> m_types;
};

} // namespace lab
