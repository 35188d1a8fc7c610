#include "models/redis/transport/Features.h"

#include "models/base/Failure.h"
#include "models/base/Tr.h"
#include "models/redis/protocol/CommandFacts.h"
#include "models/redis/transport/Connection.h"

#include <array>

namespace lab {
namespace {

/// Parses commands that are separated by semicolons. K stands for a key that does not exist.
Commands questionsIn(const QByteArray& lines)
{
    Commands commands;
    for (const QByteArray& line : lines.split(';'))
        commands.emplace_back(
            QByteArray(line.trimmed() + ' ').replace(" K", " keyspace-lab:absent").trimmed().split(' '));
    return commands;
}

struct FeatureFacts {
    const char* questions;
    const char* loss = nullptr; ///< What a user has to do without; null if the app has another way.
};

/// The rows are in the order of Feature.
constexpr std::array<FeatureFacts, 12> featureFacts{{
    {"SCAN 0 COUNT 1", QT_TRANSLATE_NOOP("lab", "list keys (SCAN), so they have to be opened by name")},
    {"EVAL return(1) 1 K", QT_TRANSLATE_NOOP("lab", "run Lua (EVAL)")},
    {"EVAL return(1) 2 K K2", QT_TRANSLATE_NOOP("lab", "change several keys atomically")},
    {"WATCH K; MULTI; DISCARD"},
    {"XLEN K", QT_TRANSLATE_NOOP("lab", "read streams")},
    {"BITFIELD_RO K GET u1 0", QT_TRANSLATE_NOOP("lab", "read calendars (BITFIELD_RO)")},
    {"MEMORY USAGE K", QT_TRANSLATE_NOOP("lab", "measure memory (MEMORY USAGE)")},
    {"PEXPIRETIME K"},
    {"HPEXPIRETIME K FIELDS 1 x"},
    {"SMISMEMBER K x; ZMSCORE K x"},
    {"XSETID K 0-0 ENTRIESADDED 0"},
    {"COMMAND DOCS get"},
}};

/// A call of the command that passes the server's check of its arguments' number, and changes nothing. APPEND, SADD and
/// the pushes have none, so a harmless write to the same type stands in for them.
std::optional<Command> harmlessCall(const QByteArray& name)
{
    static const QHash<QByteArray, Command> calls = [] {
        QHash<QByteArray, Command> table;
        for (const Command& call : questionsIn(
                 "EXISTS K; PTTL K; GET K; GETRANGE K 0 0; GETBIT K 0; STRLEN K; BITCOUNT K; HGET K x; HMGET K x; "
                 "HGETALL K; HPEXPIRETIME K FIELDS 1 x; SISMEMBER K x; SMEMBERS K; ZSCORE K x; ZRANGE K 0 0; LLEN K; "
                 "LINDEX K 0; LRANGE K 0 0; LPOS K x; XRANGE K - +; EVAL return(1) 1 K; UNLINK K; RENAMENX K K; "
                 "PEXPIREAT K 1; PERSIST K; SET K x XX; SETBIT K x x; HSET K x x x; HDEL K x; "
                 "HPEXPIREAT K 1 FIELDS 1 x; SREM K x; ZADD K x x; ZREM K x; LTRIM K 0 0; LSET K 0 x; "
                 "LINSERT K BEFORE x x; LREM K 0 x; XADD K x x x; XSETID K x; XGROUP CREATE K x x; XCLAIM K x x 0 0; "
                 "XTRIM K x x; XDEL K 0"))
            table.insert(call.name(), call);
        table.insert(
            {{"APPEND", table["SET"]}, {"SADD", table["SREM"]}, {"LPUSH", table["LREM"]}, {"RPUSH", table["LREM"]}});
        return table;
    }();
    return calls.contains(name) ? std::optional(calls[name]) : std::nullopt;
}

/// A key that the user may not touch is refused in other words, and only after the command has been allowed.
bool deniesCommand(const Reply& reply)
{
    return reply.isError("NOPERM") && reply.toBytes().contains("to run");
}

/// Returns whether the server got as far as looking for the key, or refused only because of its present state.
bool wasUnderstood(const Reply& reply)
{
    static const std::array passing{"MOVED",   "ASK",     "CLUSTERDOWN", "TRYAGAIN",
                                    "LOADING", "BUSY",    "MASTERDOWN",  "READONLY",
                                    "OOM",     "MISCONF", "NOREPLICAS",  "ERR no such key"};
    return !reply.isError() || (reply.isError("NOPERM") && !deniesCommand(reply))
           || std::any_of(passing.begin(), passing.end(), [&](const char* code) { return reply.isError(code); });
}

} // namespace

Reply unknownCommandError(const Command& command)
{
    return {Reply::Type::Error, "ERR unknown command '" + command.name() + '\''};
}

bool Features::has(Feature feature)
{
    if (!m_features.contains(feature)) {
        const bool found = find(feature);
        m_features.insert(feature, found);
    }
    return m_features[feature];
}

bool Features::find(Feature feature)
{
    // Such a proxy would accept the script, and run it on the server of its first key.
    if (feature == Feature::ScriptsAcrossSlots && m_connection().greeting().isStrictProxy)
        return false;
    const Replies replies = ask(questionsIn(featureFacts.at(static_cast<size_t>(feature)).questions));
    if (feature == Feature::Transactions && replies[1].isError() != replies[2].isError())
        m_connection().close(); // It may have been left within MULTI.
    if (feature == Feature::FieldExpiries && deniesCommand(replies.front()))
        return true;
    return std::all_of(replies.begin(), replies.end(), wasUnderstood);
}

bool Features::hasBitRanges(const QByteArray& key, const Exchange& exchange)
{
    if (!m_hasBitRanges) {
        const Replies replies = exchange({Command("BITCOUNT", key, 0, 0, "BIT"), Command("STRLEN", key)});
        if (replies.front().isError("ERR"))
            m_hasBitRanges = false;
        else if (!replies.front().isError() && replies.back().toInteger() > 0)
            m_hasBitRanges = true;
    }
    return m_hasBitRanges.value_or(true);
}

std::optional<QByteArray> Features::firstRefused(const QByteArrayList& names)
{
    if (m_rightsAreFresh.hasExpired()) {
        m_allowed.clear();
        m_rightsAreFresh.setRemainingTime(std::chrono::seconds(5));
    }
    QByteArrayList unknown = names;
    unknown.removeIf([this](const QByteArray& name) { return m_allowed.contains(name) || !harmlessCall(name); });
    const std::optional<Replies> queued = unknown.isEmpty() ? std::nullopt : askWithinMulti(unknown);
    for (qsizetype index = 0; index < unknown.size(); ++index) {
        const Reply reply =
            queued ? (*queued)[static_cast<size_t>(index)] : ask({*harmlessCall(unknown[index])}).front();
        m_allowed.insert(unknown[index], !deniesCommand(reply) && !saysUnknownCommand(reply));
    }
    const auto refused = std::find_if(names.begin(), names.end(),
                                      [this](const QByteArray& name) { return !m_allowed.value(name, true); });
    return refused != names.end() ? std::optional(*refused) : std::nullopt;
}

/// A server checks each command as it is queued, so a transaction that is discarded tells without running any.
std::optional<Replies> Features::askWithinMulti(const QByteArrayList& names)
{
    if (!has(Feature::Transactions))
        return std::nullopt;
    Connection& connection = m_connection();
    const Replies opened = connection.exchange(questionsIn("MULTI; EXISTS K"));
    if (opened.front().isError())
        return std::nullopt;
    const bool queues = opened.back().type() != Reply::Type::Integer;
    Commands calls;
    for (const QByteArray& name : queues ? names : QByteArrayList()) {
        const Command call = *harmlessCall(name);
        calls.push_back(call.name() == name ? call : questionsIn(name + " K x").front());
    }
    calls.emplace_back("DISCARD");
    Replies replies = connection.exchange(calls);
    if (replies.back().isError())
        connection.close();
    return queues ? std::optional(std::move(replies)) : std::nullopt;
}

bool Features::isUnderstood(const Command& command)
{
    const QByteArray name = command.name();
    if (!m_understood.contains(name)) {
        // A write with no harmless call has to take its chance.
        const std::optional<Command> trial = isKnownRead(command) ? command : harmlessCall(name);
        const bool understood = !trial || !saysUnknownCommand(ask({*trial}).front());
        m_understood.insert(name, understood);
    }
    return m_understood[name];
}

Replies Features::ask(const Commands& questions)
{
    Connection& connection = m_connection();
    try {
        return connection.exchange(questions);
    } catch (const Failure& failure) {
        if (!failure.lostConnection() || !connection.greeting().isStrictProxy)
            throw;
        m_connection(); // This fails if the proxy itself has gone.
        return {questions.size(), unknownCommandError(questions.front())};
    }
}

QString Features::describeMissing()
{
    QStringList losses;
    for (const Feature feature : {Feature::Scanning, Feature::Scripts, Feature::ScriptsAcrossSlots, Feature::Streams,
                                  Feature::BitFields, Feature::MemoryUsage}) {
        const bool goesWithoutSaying =
            feature == Feature::ScriptsAcrossSlots
            && (!has(Feature::Scripts) || m_connection().greeting().mode == Greeting::Mode::Cluster);
        if (!goesWithoutSaying && !has(feature))
            losses << Tr::tr(featureFacts.at(static_cast<size_t>(feature)).loss);
    }
    return losses.isEmpty() ? QString() : Tr::tr("Here it cannot: %1.").arg(losses.join("; "));
}

void Features::forget()
{
    m_features.clear();
    m_allowed.clear();
}

} // namespace lab
