#include "models/tools/keyspace/KeyDetails.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/itemmodels/KeyFactsModel.h"
#include "models/redis/client/Collections.h"
#include "models/server/KeySubscription.h"

namespace lab::keyspace {

QString KeyDetails::lengthText() const
{
    return length ? KeyFacts{.type = type(), .length = *length}.lengthText() : QString();
}

QString KeyDetails::summary() const
{
    if (!exists())
        return isGone() ? Tr::tr("no such key") : problem;
    QStringList parts{toText(typeName), lengthText(),
                      memory ? Tr::tr("%1 in memory").arg(sizeText(*memory)) : QString(),
                      lifetime.ends ? Tr::tr("expires in %1").arg(lifetime.text()) : QString(), problem};
    parts.removeAll(QString());
    return parts.join(", ");
}

QHash<QByteArray, KeyDetails> readDetails(Client& client, const QByteArrayList& keys)
{
    Commands questions;
    for (const QByteArray& key : keys)
        questions.insert(questions.end(),
                         {Command("TYPE", key), Command("PTTL", key), Command("MEMORY", "USAGE", key)});
    const Replies answers = tryInRounds(client, questions);
    const auto numberOf = [](const Reply& reply) {
        return reply.type() == Reply::Type::Integer ? std::optional(reply.toInteger()) : std::nullopt;
    };

    QHash<QByteArray, KeyDetails> all;
    Commands measures;
    for (size_t first = 0; first < answers.size(); first += 3) {
        KeyDetails& details = all[questions[first].key()];
        details.typeName = answers[first].isError() ? QByteArray() : answers[first].toBytes();
        details.lifetime = Lifetime::fromReply(answers[first + 1]);
        details.memory = numberOf(answers[first + 2]);
        for (size_t index = first; index < first + 3 && details.problem.isEmpty(); ++index) {
            if (answers[index].isError() && !saysUnknownCommand(answers[index]))
                details.problem = toText(answers[index].toBytes());
        }
        if (const QByteArray measure = lengthCommand(details.type()); !measure.isEmpty())
            measures.emplace_back(QByteArrayList{measure, questions[first].key()});
    }
    const Replies lengths = tryInRounds(client, measures);
    for (size_t index = 0; index < lengths.size(); ++index) {
        KeyDetails& details = all[measures[index].key()];
        details.length = numberOf(lengths[index]);
        if (lengths[index].isError() && !lengths[index].isError("WRONGTYPE"))
            details.problem = toText(lengths[index].toBytes());
    }
    return all;
}

DetailsWatch::DetailsWatch(KeySubscription& subscription, QObject* parent)
    : QObject(parent), m_read(subscription, JobQueue::Reads, tr("Look at the keys"))
{
    disconnect(&subscription, &KeySubscription::stale, &m_read, nullptr);
    connect(&subscription, &KeySubscription::noticed, this, [this](const Changes& changes) {
        bool concerned = changes.everything;
        for (const QByteArray& key : std::as_const(m_keys)) {
            if (changes.keys.contains(key)) {
                concerned = true;
                emit written(key);
            }
        }
        if (concerned)
            m_read.again();
    });
    connect(&m_read, &LiveRead::failed, this, [this] {
        m_details.clear();
        emit changed();
    });
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, &m_read, &LiveRead::again);
}

void DetailsWatch::watch(const QByteArrayList& keys)
{
    if (std::exchange(m_keys, keys) == keys)
        return;
    m_details.removeIf([&](decltype(m_details)::iterator each) { return !keys.contains(each.key()); });
    m_read.ask([keys](Scope& scope) { return readDetails(scope.context.redis, keys); },
               [this](const QHash<QByteArray, KeyDetails>& details) { take(details); });
}

const KeyDetails* DetailsWatch::of(const QByteArray& key) const
{
    const auto found = m_details.constFind(key);
    return found != m_details.cend() ? &*found : nullptr;
}

void DetailsWatch::take(QHash<QByteArray, KeyDetails> details)
{
    // In a large database Redis may take minutes to notice by itself that a key has expired.
    constexpr std::chrono::milliseconds margin{50};
    constexpr std::chrono::milliseconds farOff = std::chrono::hours(24);
    std::chrono::milliseconds soonest = farOff;
    for (auto each = details.begin(); each != details.end(); ++each) {
        each->lifetime.continueFrom(m_details.value(each.key()).lifetime);
        if (each->lifetime.ends)
            soonest = std::min(soonest, each->lifetime.left());
    }
    if (soonest < farOff)
        m_expiry.start(soonest + margin);
    else
        m_expiry.stop();
    m_details = std::move(details);
    emit changed();
}

} // namespace lab::keyspace
