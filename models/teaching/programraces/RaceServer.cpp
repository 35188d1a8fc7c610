#include "models/teaching/programraces/RaceServer.h"

#include "models/patternkit/data/Expiry.h"
#include "models/redis/client/Collections.h"
#include "models/teaching/orders/RaceLines.h"
#include "models/teaching/snapshots/Snapshot.h"

#include <QRegularExpression>

namespace lab::racing {

namespace {

std::vector<int> databasesInUse(Client& client)
{
    static const QRegularExpression line(R"(^db(\d+):)", QRegularExpression::MultilineOption);
    std::vector<int> numbers;
    for (const QRegularExpressionMatch& match :
         line.globalMatch(QString::fromLatin1(client.call("INFO", "keyspace").toBytes())))
        numbers.push_back(match.captured(1).toInt());
    return numbers;
}

/// Returns the commands that cache the scripts which the lines load or run.
Commands loadsOfScriptsIn(const LessonLines& lines)
{
    Commands loads;
    for (const LessonLine& line : lines) {
        const std::optional<ScriptStep> step =
            line.expected && line.expected->wantsFailure() ? std::nullopt : parseStep(line.step);
        const Command* command = step ? std::get_if<Command>(&*step) : nullptr;
        if (command != nullptr && command->name() == "EVAL")
            loads.emplace_back("SCRIPT", "LOAD", command->key());
        else if (command != nullptr && command->name() == "SCRIPT")
            loads.push_back(*command);
    }
    return loads;
}

} // namespace

RaceServer::RaceServer(const LessonLines& setup, const Cancellation& cancellation)
    : m_scratch(cancellation, ScratchServer::Databases::All)
{
    m_admin.setCancellation(cancellation);
    Scope own = scope();
    runRaceSetup(setup, own);
    m_database = own.context.redis.database();
    m_settings = own.workspace.settings();

    m_restoring = loadsOfScriptsIn(setup);
    m_restoring.insert(m_restoring.begin(), {Command("FLUSHALL"), Command("SCRIPT", "FLUSH")});
    for (const int database : databasesInUse(m_admin)) {
        Endpoint endpoint = m_admin.endpoint();
        endpoint.database = database;
        const Snapshot::Keys keys = Snapshot::keysAt(endpoint, cancellation);
        m_restoring.emplace_back("SELECT", database);
        for (auto key = keys.begin(); key != keys.end(); ++key)
            m_restoring.emplace_back("RESTORE", key.key(), key->msLeft, key->payload);
    }
}

void RaceServer::restoreStart()
{
    // A goal may have left a transaction open, or have selected another database.
    Client& client = scope().context.redis;
    client.hangUp();
    client.callTyped(Command("SELECT", m_database));
    client.gate().takeTrace();
    scope().workspace.setSettings(*m_settings);
    m_admin.pipeline(m_restoring);
}

void RaceServer::restart()
{
    m_admin.hangUp();
    m_scratch.restart();
}

RaceServer::Counts RaceServer::counts()
{
    const auto figure = [this](const char* section, QByteArrayView field) -> qint64 {
        const QByteArray info = m_admin.call("INFO", section).toBytes();
        return std::strtoll(info.constData() + info.indexOf(field) + field.size(), nullptr, 10);
    };
    // The server may read this PING in the same turn of its loop as an earlier command, and answer it first.
    m_admin.call("PING");
    return {figure("persistence", "\nrdb_changes_since_last_save:"), figure("stats", "\nexpired_keys:")};
}

void RaceServer::timeOut(qint64 clientId)
{
    m_admin.call("CLIENT", "UNBLOCK", clientId, "TIMEOUT");
}

std::optional<std::chrono::milliseconds> RaceServer::timeToFirstExpiry(const QSet<QByteArray>& keys)
{
    std::optional<std::chrono::milliseconds> soonest;
    for (const int database : databasesInUse(m_admin)) {
        m_admin.callTyped(Command("SELECT", database));
        for (const Reply& reply : m_admin.pipeline(commandPerKey("PTTL", keys.values()))) {
            if (const std::chrono::milliseconds left(reply.toInteger() + 1); left.count() > 0)
                soonest = std::min(left, soonest.value_or(left));
        }
    }
    return soonest;
}

void RaceServer::letTimePass(std::chrono::milliseconds time)
{
    for (const int database : databasesInUse(m_admin)) {
        m_admin.callTyped(Command("SELECT", database));
        Context context{m_admin};
        Scope adminScope{context, scope().workspace};
        skipByExpiries(adminScope, scanKeys(m_admin, "*").keys, time);
    }
}

} // namespace lab::racing
