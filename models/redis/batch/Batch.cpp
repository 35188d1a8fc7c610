#include "models/redis/batch/Batch.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/redis/protocol/CommandFacts.h"

namespace lab {

Batch& Batch::add(const Command& command)
{
    if (const KeyType type = typeNeededBy(command); type != KeyType::None) {
        const std::optional<WriteFacts> facts = writeFacts(command);
        for (const QByteArray& key : facts ? facts->keys : QByteArrayList{command.key()})
            expectType(key, type);
    }
    return addUnchecked(command);
}

Batch& Batch::addUnchecked(const Command& command)
{
    m_commands.push_back(command);
    return *this;
}

Batch& Batch::addEach(const Command& head, const QByteArrayList& arguments)
{
    for (const Command& command : inChunks(head, arguments))
        add(command);
    return *this;
}

Batch& Batch::remove(const QByteArrayList& keys, KeyType type)
{
    for (const QByteArray& key : keys)
        expectType(key, type);
    return addEach(Command("UNLINK"), keys);
}

Batch& Batch::expect(Command read, Reply reply, QString complaint)
{
    m_expectations.push_back({std::move(read), std::move(reply), false, std::move(complaint)});
    return *this;
}

Batch& Batch::expectAtLeast(Command read, qint64 number, QString complaint)
{
    m_expectations.push_back({std::move(read), Reply::integer(number), true, std::move(complaint)});
    return *this;
}

Batch& Batch::expectAbsent(const QByteArray& key, QString complaint)
{
    return expect(Command("EXISTS", key), Reply::integer(0), std::move(complaint));
}

Batch& Batch::expectMembers(const QByteArray& key, const QByteArrayList& members)
{
    expectType(key, KeyType::Set).expect(Command("SCARD", key), Reply::integer(members.size()));
    for (const QByteArray& member : members)
        expect(Command("SISMEMBER", key, member), Reply::integer(1));
    return *this;
}

Batch& Batch::expectType(const QByteArray& key, KeyType type)
{
    if (const KeyType other = m_types.value(key, type); other != type) {
        refuse(Tr::tr("%1 would have to be both %2 and %3; give each its own key in the layout")
                   .arg(toShortText(key), describe(other), describe(type)));
    }
    m_types.insert(key, type);
    return *this;
}

QByteArrayList Batch::writtenKeys() const
{
    QByteArrayList keys;
    for (const Command& command : m_commands) {
        const std::optional<WriteFacts> facts = writeFacts(command);
        keys << (facts ? facts->keys : QByteArrayList{command.key()});
    }
    return sortedUnique(keys);
}

} // namespace lab
