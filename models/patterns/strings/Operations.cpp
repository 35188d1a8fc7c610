#include "models/patterns/strings/Operations.h"

#include "models/base/Bytes.h"
#include "models/patternkit/data/Expiry.h"

namespace lab::strings {
namespace {

Command setCommand(const QByteArray& key, const QByteArray& value, const SetOptions& options)
{
    if (options.classic && options.ttl && !options.only)
        return Command("SETEX", key, *options.ttl, value);
    if (options.classic && !options.ttl && options.only == Only::New)
        return Command("SETNX", key, value);

    Command command("SET", key, value);
    if (options.ttl)
        command.append(QByteArrayList{"EX", QByteArray::number(*options.ttl)});
    if (options.keepTtl)
        command.append("KEEPTTL");
    if (options.only)
        command.append(options.only == Only::New ? "NX" : "XX");
    return command;
}

} // namespace

bool set(Context& context, const Layout& layout, const QByteArray& name, const QByteArray& value,
         const SetOptions& options)
{
    if (options.ttl)
        requireLifetime("ttl", *options.ttl);
    if (options.ttl && options.keepTtl)
        refuse(Tr::tr("keepTtl: cannot be given together with a ttl"));
    const Reply reply = context.redis.commit(Batch().add(setCommand(layout.keys.key(name), value, options))).front();
    return reply.toBytes() == "OK" || reply.toBool();
}

void setMany(Context& context, const Layout& layout, const QByteArrayList& names, const QByteArrayList& values)
{
    if (names.size() != values.size())
        refuse(Tr::tr("value: each name needs one, but there are %1 for %2").arg(values.size()).arg(names.size()));
    QByteArrayList pairs;
    for (qsizetype index = 0; index < names.size(); ++index)
        pairs << layout.keys.key(names[index]) << values[index];
    context.redis.commit(Batch().addEach(Command("MSET"), pairs));
}

std::vector<std::optional<QByteArray>> get(Context& context, const Layout& layout, const QByteArrayList& names)
{
    const QByteArrayList keys = layout.keys.keysOf(names);
    const Reply reply = context.redis.call("MGET", keys);

    std::vector<std::optional<QByteArray>> values;
    Commands typeChecks; // MGET gives nil for a key of another type too.
    for (const QByteArray& key : keys) {
        values.push_back(reply[values.size()].toOptional());
        if (!values.back())
            typeChecks.emplace_back("STRLEN", key);
    }
    const auto quiet = context.redis.gate().bookkeeping();
    context.redis.pipeline(typeChecks);
    return values;
}

void expire(Context& context, const Layout& layout, const QByteArray& name, std::optional<qint64> ttl)
{
    if (ttl)
        requireLifetime("ttl", *ttl);
    const QByteArray key = layout.keys.key(name);
    context.redis.commit(
        Batch()
            .expectType(key, KeyType::String)
            .expect(Command("EXISTS", key), Reply::integer(1), Tr::tr("%1 does not exist.").arg(toShortText(key)))
            .add(ttl ? Command("EXPIRE", key, *ttl) : Command("PERSIST", key)));
}

std::vector<GrowthStep> grow(Context& context, qint64 bytes, qint64 step)
{
    constexpr qint64 mostSteps = 20'000;
    constexpr int scratchSeconds = 300; // The key expires in case it cannot be removed below.
    requireWithin("bytes", bytes, 1, 512 * mebibyte);
    requireWithin("step", step, (bytes + mostSteps - 1) / mostSteps, 64 * mebibyte);

    const QByteArray key = "keyspace-lab:scratch:" + context.uniqueToken();
    context.redis.call("SET", key, "", "EX", scratchSeconds);
    auto removeAnyway = qScopeGuard([&] {
        try {
            Client(context.redis.endpoint()).call("UNLINK", key); // The action's client may be cancelled or held.
        } catch (const Failure&) {                                // The key will expire by itself.
        }
    });

    std::vector<GrowthStep> steps;
    for (qint64 length = 0; length < bytes; length += step) {
        const Replies replies = context.redis.pipeline(
            {Command("APPEND", key, QByteArray(std::min(step, bytes - length), 'x')), Command("MEMORY", "USAGE", key)});
        steps.push_back({replies[0].toInteger(), replies[1].toInteger()});
        context.progress(length, bytes);
    }
    removeAnyway.dismiss();
    context.redis.call("UNLINK", key);
    return steps;
}

} // namespace lab::strings
