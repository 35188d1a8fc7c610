#include "models/tools/keyspace/Operations.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/data/Expiry.h"

#include <QRegularExpression>

namespace lab::keyspace {
namespace {

constexpr qint64 keysInStep = 500;

QString missing(const QByteArray& key)
{
    return Tr::tr("There is no key %1. Nothing was changed.").arg(toShortText(key));
}

QString taken(const QByteArray& key)
{
    return Tr::tr("%1 already exists. Nothing was changed.").arg(toShortText(key));
}

Batch onExisting(const QByteArray& key)
{
    return Batch().expect(Command("EXISTS", key), Reply::integer(1), missing(key));
}

/// `command` gives 0 if `to` exists, which on a cluster can come about after the batch has looked.
void moveOrCopy(Client& client, const char* command, const QByteArray& key, const QByteArray& to)
{
    if (!client.commit(onExisting(key).expectAbsent(to, taken(to)).add(command, key, to)).front().toBool())
        refuse(taken(to));
}

Command firstWriteOf(const NewKey& wanted)
{
    const bool hasFields = wanted.type == KeyType::Hash || wanted.type == KeyType::Stream;
    if (hasFields != wanted.field.has_value()) {
        refuse((hasFields ? Tr::tr("field: is needed for %1") : Tr::tr("field: %1 has no fields"))
                   .arg(describe(wanted.type)));
    }
    if (wanted.score && wanted.type != KeyType::SortedSet)
        refuse(Tr::tr("score: %1 has no scores").arg(describe(wanted.type)));
    switch (wanted.type) {
    case KeyType::Hash:
        return Command("HSET", wanted.key, *wanted.field, wanted.value);
    case KeyType::List:
        return Command("RPUSH", wanted.key, wanted.value);
    case KeyType::Set:
        return Command("SADD", wanted.key, wanted.value);
    case KeyType::SortedSet:
        return Command("ZADD", wanted.key, wanted.score.value_or(Score()).toBytes(), wanted.value);
    case KeyType::Stream:
        return Command("XADD", wanted.key, "*", *wanted.field, wanted.value);
    default:
        return Command("SET", wanted.key, wanted.value);
    }
}

} // namespace

bool renameKey(Client& client, const QByteArray& key, const QByteArray& to)
{
    if (key != to)
        moveOrCopy(client, "RENAMENX", key, to);
    else if (!client.call("EXISTS", key).toBool())
        refuse(missing(key));
    return key != to;
}

void duplicateKey(Client& client, const QByteArray& key, const QByteArray& to)
{
    moveOrCopy(client, "COPY", key, to);
}

void expireKey(Client& client, const QByteArray& key, qint64 seconds)
{
    requireLifetime("seconds", seconds);
    if (!client.call("EXPIRE", key, seconds).toBool())
        refuse(missing(key));
}

bool persistKey(Client& client, const QByteArray& key)
{
    return client.commit(onExisting(key).add("PERSIST", key)).front().toBool();
}

void createKey(Client& client, const NewKey& wanted)
{
    Batch batch;
    batch.expectAbsent(wanted.key, taken(wanted.key)).addUnchecked(firstWriteOf(wanted));
    if (wanted.seconds) {
        requireLifetime("seconds", *wanted.seconds);
        batch.add("EXPIRE", wanted.key, *wanted.seconds);
    }
    client.commit(batch);
}

qint64 deleteKeys(Context& context, qint64 count, const KeyNameSource& names)
{
    qint64 deleted = 0;
    WriteObserver* observer = count > keysInStep ? context.redis.observer() : nullptr;
    for (qint64 first = 0; observer != nullptr && first < count; first += keysInStep) {
        if (!observer->announceDeletion(context.redis, names(first, keysInStep)))
            break;
    }
    for (qint64 first = 0; first < count; first += keysInStep) {
        context.progress(first, count);
        try {
            // A step of a long deletion is not cancelled once it is sent, as its reply holds what undo needs.
            Client& client = context.redis;
            client.cancellation().check();
            const auto resume =
                qScopeGuard([&client, before = client.cancellation()] { client.setCancellation(before); });
            if (observer != nullptr)
                client.setCancellation({});
            deleted += client.call("UNLINK", names(first, keysInStep)).toInteger();
        } catch (const Failure& failure) {
            if (deleted == 0)
                throw;
            throw Failure(failure.kind(), Tr::tr("%1 By then %2 of %3 keys had been deleted.")
                                              .arg(failure.message(), grouped(deleted), grouped(count)));
        }
    }
    return deleted;
}

qint64 parseDuration(const QByteArray& text)
{
    static const QRegularExpression form(
        R"(\A(?:(\d{1,7}) ?d(?:ays?)? ?)?(?:(\d{1,8}) ?h(?:ours?)? ?)?(?:(\d{1,10}) ?m(?:in)? ?)?(?:(\d{1,12}) ?s?)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(text.simplified()));
    if (!match.hasMatch() || match.capturedLength() == 0)
        refuse(Tr::tr("%1 is not a time like 90, 15m, 2h or 7d").arg(toWord(text.left(80))));
    const auto part = [&](int group) { return match.captured(group).toLongLong(); };
    return ((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4);
}

} // namespace lab::keyspace
