#include "models/redis/client/Lua.h"

#include "models/base/Bytes.h"

#include <QFile>

namespace lab {

Command luaCall(const char* file, const QByteArrayList& keys, const QByteArrayList& arguments)
{
    QFile source(QStringLiteral(":/lua/") + file);
    if (!source.open(QIODevice::ReadOnly))
        throw Failure(Failure::Kind::Server, Tr::tr("The script %1 is missing from this build.").arg(file));
    return Command("EVAL", QByteArray("-- " + QByteArray(file) + '\n' + source.readAll()), keys.size(), keys,
                   arguments);
}

Reply evaluate(Client& client, const char* file, const std::vector<ScriptKey>& keys, const QByteArrayList& arguments)
{
    QByteArrayList names;
    for (const ScriptKey& key : keys)
        names << key.name;
    const Command call = luaCall(file, names, arguments);
    Reply reply = client.tryPipeline({call}).front();
    if (isNonLocalKey(reply)) // The script has only emptied its key, which now belongs to the slot's next node.
        reply = client.tryPipeline({call}).front();
    if (!reply.isError())
        return reply;

    if (reply.isError("BADVALUE ")) {
        const QByteArray key = names.value(reply.toBytes().split(' ').last().toInt() - 1);
        refuse(Tr::tr("%1 does not hold the number that this recipe keeps there. Nothing was changed.")
                   .arg(toShortText(key)));
    }
    if (reply.toBytes().contains("WRONGTYPE")) {
        const auto quiet = client.gate().bookkeeping();
        for (const ScriptKey& key : keys) {
            const KeyType actual = keyTypeNamed(client.call("TYPE", key.name).toBytes());
            if (actual != KeyType::None && actual != key.type)
                throw wrongType(key.name, actual, key.type);
        }
    }
    throw client.failureOf(call, reply);
}

} // namespace lab
