#include "models/keyspace/Operations.h"

#include "models/actions/Recorder.h"
#include "models/keyspace/KeyDetails.h"
#include "models/keyspace/KeyFilter.h"
#include "models/patterns/Expiry.h"
#include "models/redis/Bytes.h"
#include "models/redis/Tr.h"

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

/// One of the keys that undo could not put back, if there is one.
std::optional<QByteArray> findIrreplaceable(Client& client, const Doomed& doomed)
{
    const auto quiet = client.gate().bookkeeping();
    for (qint64 first = 0; first < doomed.count; first += keysInStep) {
        Commands questions;
        for (const QByteArray& key : doomed.mid(first, keysInStep))
            questions.emplace_back("TYPE", key);
        const Replies types = client.tryPipeline(questions);
        for (size_t index = 0; index < types.size(); ++index) {
            if (!types[index].isError() && keyTypeNamed(types[index].toBytes()) >= KeyType::Stream)
                return questions[index].key();
        }
    }
    return std::nullopt;
}

} // namespace

FoundKeys listKeys(Client& client, const QByteArray& glob, const QByteArray& prefix, const QByteArray& type)
{
    const KeyFilter filter{prefix.isEmpty() ? glob : QByteArray(escapeGlob(prefix) + '*'), type};
    QByteArrayList keys;
    QByteArray cursor = "0";
    do {
        const Reply page = client.call(filter.scanCommand(cursor));
        cursor = page[0].toBytes();
        for (const QByteArray& key : page[1].toList()) {
            if (prefix.isEmpty() || matchesGlob(glob, key))
                keys << key;
        }
    } while (cursor != "0" && keys.size() <= mostKeysListed);
    return {sortedUnique(std::move(keys)), cursor == "0"};
}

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

Doomed Doomed::of(const QByteArrayList& keys)
{
    return {keys.size(), [keys](qint64 first, qint64 wanted) { return keys.mid(first, wanted); }};
}

qint64 deleteKeys(Context& context, const Doomed& doomed)
{
    qint64 deleted = 0;
    // The recorder can ask only before the first write, so that is where it has to meet such a key.
    if (doomed.count > keysInStep && doomed.count <= mostKeysUndone) {
        if (const std::optional<QByteArray> key = findIrreplaceable(context.redis, doomed))
            deleted += context.redis.call("UNLINK", *key).toInteger();
    }
    for (qint64 first = 0; first < doomed.count; first += keysInStep) {
        context.progress(first, doomed.count);
        try {
            deleted += context.redis.call("UNLINK", doomed.mid(first, keysInStep)).toInteger();
        } catch (const Failure& failure) {
            if (deleted == 0)
                throw;
            throw Failure(failure.kind(), Tr::tr("%1 By then %2 of %3 keys had been deleted.")
                                              .arg(failure.message(), grouped(deleted), grouped(doomed.count)));
        }
    }
    return deleted;
}

qint64 bytesToUndo(Client& client, const Doomed& doomed)
{
    constexpr qint64 forEachKey = 80;
    constexpr qint64 forEachElement = 32;
    constexpr qint64 plainlyTooMany = 4 * Recorder::mostBytes;
    if (doomed.count <= keysInStep)
        return 0;
    if (doomed.count > mostKeysUndone)
        return plainlyTooMany;
    qint64 bytes = 0;
    for (qint64 first = 0; first < doomed.count && bytes < plainlyTooMany; first += keysInStep) {
        const QHash<QByteArray, KeyDetails> all = readDetails(client, doomed.mid(first, keysInStep));
        for (auto each = all.begin(); each != all.end(); ++each) {
            const qint64 length = each->length.value_or(0);
            bytes += forEachKey + each.key().size()
                     + (each->type() == KeyType::String ? length : each->memory.value_or(0) + length * forEachElement);
        }
    }
    return bytes;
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
