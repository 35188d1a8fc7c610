#include "models/actions/Recorder.h"

#include "models/redis/Bytes.h"
#include "models/redis/Collections.h"
#include "models/redis/CommandFacts.h"

#include <QDateTime>

namespace lab {
namespace {

qint64 serverMs(const Reply& time)
{
    return time.isError() ? QDateTime::currentMSecsSinceEpoch()
                          : time[0].toInteger() * 1000 + time[1].toInteger() / 1000;
}

/// Leaves the two states with the same elements: those that differ.
void keepDifferences(KeyState& before, KeyState& after)
{
    for (const QByteArray& name : before.elements.keys() + after.elements.keys()) {
        if (before.elements[name] != after.elements[name]
            || before.fieldsExpireAt.value(name) != after.fieldsExpireAt.value(name))
            continue;
        for (KeyState* state : {&before, &after}) {
            state->elements.remove(name);
            state->fieldsExpireAt.remove(name);
        }
    }
}

/// Leaves what a push added to a list and what the trim cut off. Gives whether anything was pushed.
bool keepEnds(KeyState& before, KeyState& after, qint64 pushed)
{
    const bool wasPushed = before.head != after.head || before.length != after.length;
    before.content =
        before.content.last(std::clamp<qint64>(before.length + pushed - after.length, 0, before.content.size()));
    after.last = after.content.value(after.content.size() - 1);
    after.content = after.head;
    for (KeyState* state : {&before, &after}) {
        state->head.clear();
        state->length = 0;
    }
    return wasPushed;
}

/// Leaves in a ListSpan the entries that the write took out and put in. Gives whether there are any.
bool keepSpan(KeyChange& change, const KeyProbe& probe)
{
    if (probe.entrySet) {
        const qint64 index = probe.entrySet->words().value(2).toLongLong();
        change.start = index < 0 ? index + change.before.length : index;
        if (probe.entryRemoved)
            change.after.content.clear();
    } else {
        change.start = change.before.length;
        change.before.content.clear();
    }
    return probe.entrySet && !probe.entryRemoved ? change.before.content != change.after.content
                                                 : change.before.length != change.after.length;
}

QByteArrayList spliced(const QByteArrayList& list, qint64 start, qint64 removed, const QByteArrayList& added)
{
    return list.mid(0, start) + added + list.mid(start + removed);
}

/// Joins two changes of a list, of which at least one is a span, if the result is a span or the whole list.
bool joinLists(KeyChange& known, const KeyChange& step)
{
    if (known.shape == Shape::List && step.shape == Shape::ListSpan) {
        known.after.content = spliced(known.after.content, step.start, step.before.content.size(), step.after.content);
    } else if (known.shape == Shape::ListSpan && step.shape == Shape::List) {
        known.shape = Shape::List;
        known.before.content =
            spliced(step.before.content, known.start, known.after.content.size(), known.before.content);
        known.before.length = 0;
        known.after.content = step.after.content;
    } else if (known.shape == step.shape && known.before.content.isEmpty() && step.before.content.isEmpty()
               && step.start == known.after.length) {
        known.after.content << step.after.content;
    } else {
        return false;
    }
    known.after.exists = step.after.exists;
    known.after.length = known.shape == Shape::ListSpan ? step.after.length : 0;
    return true;
}

void copyElement(const QByteArray& name, const KeyState& from, KeyState& to)
{
    to.elements.insert(name, from.elements[name]);
    to.fieldsExpireAt.remove(name);
    if (from.fieldsExpireAt.contains(name))
        to.fieldsExpireAt.insert(name, from.fieldsExpireAt[name]);
}

} // namespace

void Recorder::expect(qint64 bytes)
{
    if (m_bytes + bytes > mostBytes)
        meetLimit(Tr::tr("This change is larger than 8 MB, so it cannot be undone."));
}

void Recorder::meetLimit(const QString& reason)
{
    if (m_policy == TooLarge::Ask && !m_hasWritten)
        throw Failure(Failure::Kind::TooLargeToUndo, reason);
    giveUp();
}

Commands Recorder::probesFor(Client& client, const Commands& writes)
{
    if (m_complete)
        plan(writes);
    if (m_complete)
        expect(measureWholeKeys(client, writes));
    if (!m_complete)
        return {};

    const Greeting server = client.greeting();
    if (server.expiresFields())
        findExpiringFields(client, writes);
    const bool absoluteExpiry = server.version.majorVersion() >= 7;
    Commands reads;
    for (KeyProbe& probe : m_probes) {
        probe.absoluteExpiry = absoluteExpiry;
        probe.fieldExpiries = server.expiresFields();
        for (Command& read : probe.reads())
            reads.push_back(std::move(read));
    }
    if (!absoluteExpiry)
        reads.emplace_back("TIME");
    return reads;
}

void Recorder::plan(const Commands& writes)
{
    m_probes.clear();
    qint64 bytes = 0;
    for (const Command& command : writes) {
        const std::optional<WriteFacts> facts = writeFacts(command);
        if (!facts) {
            if (!isKnownRead(command))
                giveUp();
            continue;
        }
        for (const QByteArray& word : command.words())
            bytes += word.size();
        for (const QByteArray& key : facts->keys) {
            KeyProbe& probe = m_probes[key];
            probe.key = key;
            if (probe.follow(command))
                continue;
            probe.whole = probe.whole || !facts->elements;
            probe.elements << facts->elements.value_or(QByteArrayList());
            if (facts->type != KeyType::None)
                probe.type = facts->type;
        }
    }
    for (KeyProbe& probe : m_probes) {
        if (probe.partner && m_probes.value(*probe.partner).shape() != Shape::Moved)
            probe.whole = true;
    }
    expect(bytes);
}

/// A key that is touched as a whole is read whole, so its type and size must be known first.
qint64 Recorder::measureWholeKeys(Client& client, const Commands& writes)
{
    QHash<QByteArray, QByteArray> originals;
    for (const Command& command : writes) {
        if (command.name() == "COPY")
            originals.insert(command.words().value(2), command.key());
    }
    QByteArrayList keys;
    Commands questions;
    for (const KeyProbe& probe : std::as_const(m_probes)) {
        if (!probe.whole)
            continue;
        keys << probe.key;
        const QByteArray measured = originals.value(probe.key, probe.key);
        questions.insert(questions.end(), {Command("TYPE", measured), Command("MEMORY", "USAGE", measured)});
    }
    const Replies answers = tryInRounds(client, questions);
    qint64 bytes = 0;
    for (size_t index = 0; index < answers.size(); index += 2) {
        KeyProbe& probe = m_probes[keys[static_cast<qsizetype>(index / 2)]];
        const QByteArray measured = questions[index].key();
        if (probe.type == KeyType::None)
            probe.type = keyTypeNamed(answers[index].toBytes());
        if (probe.type == KeyType::Stream || probe.type == KeyType::Other)
            meetLimit(Tr::tr("%1 holds %2, which Redis cannot put back as it was, so this cannot be undone.")
                          .arg(toShortText(measured), describe(probe.type)));
        if (!answers[index + 1].isError()) {
            bytes += answers[index + 1].toInteger();
        } else if (const QByteArray length = lengthCommand(probe.type); !length.isEmpty()) {
            const qint64 perElement = probe.type == KeyType::String ? 1 : 64;
            bytes += perElement * client.tryPipeline({Command(length.constData(), measured)}).front().toInteger();
        }
    }
    for (const Command& command : writes) {
        if (command.name().startsWith("RENAME") && m_probes[command.key()].whole)
            m_probes[command.words().value(2)].type = m_probes[command.key()].type;
    }
    return bytes;
}

/// HGETALL does not tell of them, and they must not come back immortal.
void Recorder::findExpiringFields(Client& client, const Commands& writes)
{
    Commands listings;
    for (const KeyProbe& probe : std::as_const(m_probes)) {
        if (probe.whole && probe.type == KeyType::Hash)
            listings.emplace_back("HKEYS", probe.key);
    }
    QMultiHash<QByteArray, QByteArray> copies;
    for (const Command& command : writes) {
        if (command.name() != "COPY" && command.name() != "RENAME")
            continue;
        copies.insert(command.key(), command.words().value(2));
        if (command.name() == "COPY" && m_probes.value(command.words().value(2)).type == KeyType::Hash)
            listings.emplace_back("HKEYS", command.key());
    }
    const Replies names = tryInRounds(client, listings);
    Commands questions;
    for (size_t index = 0; index < listings.size(); ++index) {
        const QByteArrayList fields = names[index].toList();
        for (qsizetype first = 0; first < fields.size(); first += mostAtOnce) {
            const QByteArrayList some = fields.mid(first, mostAtOnce);
            questions.emplace_back("HPEXPIRETIME", listings[index].key(), "FIELDS", some.size(), some);
        }
    }
    const Replies expiries = tryInRounds(client, questions);
    for (size_t index = 0; index < questions.size(); ++index) {
        constexpr qsizetype firstField = 4;
        QByteArrayList expiring;
        for (size_t field = 0; field < expiries[index].elements().size(); ++field) {
            if (expiries[index][field].toInteger() > 0)
                expiring << questions[index].words().value(firstField + static_cast<qsizetype>(field));
        }
        for (const QByteArray& key : copies.values(questions[index].key()) + QByteArrayList{questions[index].key()}) {
            if (m_probes.contains(key))
                m_probes[key].elements << expiring;
        }
    }
}

void Recorder::observe(const Replies& before, const Replies& after)
{
    if (!m_complete)
        return;
    m_hasWritten = true;
    size_t first = 0;
    for (const KeyProbe& probe : std::as_const(m_probes)) {
        const size_t count = probe.reads().size();
        const auto parse = [&](const Replies& replies) {
            return probe.parse(std::span(replies).subspan(first, count),
                               probe.absoluteExpiry ? 0 : serverMs(replies.back()));
        };
        std::optional<KeyState> was = parse(before);
        std::optional<KeyState> is = parse(after);
        const auto metWrongType = [&](const Replies& replies) {
            return replies[first + count - 1].isError("WRONGTYPE");
        };
        const bool writeFailedToo = metWrongType(before) && metWrongType(after);
        first += count;
        if (writeFailedToo)
            continue;
        if (!was || !is || (probe.whole && probe.shape() == Shape::Nothing && (was->exists || is->exists)))
            giveUp();
        else
            merge(probe, std::move(*was), std::move(*is));
        if (!m_complete)
            return;
    }
    expect(0);
}

void Recorder::merge(const KeyProbe& probe, KeyState before, KeyState after)
{
    // An expiry worked out from the time left wanders a little between two readings.
    constexpr qint64 wanderMs = 100;
    if (!probe.absoluteExpiry && before.expiresAt && after.expiresAt
        && std::abs(*before.expiresAt - *after.expiresAt) < wanderMs)
        after.expiresAt = before.expiresAt;
    // An id is never given twice, so adding to a stream cannot be redone. It loses nothing, so nobody is asked.
    if (probe.shape() == Shape::NewStream && before.exists) {
        giveUp();
        return;
    }
    if (probe.shape() == Shape::ListHead && !keepEnds(before, after, probe.pushed))
        return;
    if (probe.shape() != Shape::Bits)
        keepDifferences(before, after);
    if (before == after)
        return;
    KeyChange step{probe.shape(), std::move(before), std::move(after), 0, probe.partner.value_or("")};
    if (step.shape == Shape::ListSpan && !keepSpan(step, probe))
        return;

    // Cutting a grown string back means writing all that it was before.
    const bool grew = step.shape == Shape::Bits && step.after.length > step.before.length;
    m_bytes += probe.key.size() + step.bytes() + (grew ? step.before.length : 0);
    if (const auto known = m_changes.find(probe.key); known != m_changes.end())
        extend(*known, step);
    else
        m_changes.insert(probe.key, step);
}

void Recorder::extend(KeyChange& known, const KeyChange& step)
{
    if (known.shape == Shape::Moved || step.shape == Shape::Moved) {
        giveUp();
        return;
    }
    if (known.shape == Shape::Nothing && step.shape == Shape::ListSpan) {
        const std::optional<qint64> expiresAt = known.before.expiresAt;
        known = step;
        known.before.expiresAt = expiresAt;
        return;
    }
    if (known.shape == Shape::Nothing) {
        known.shape = step.shape;
        known.before.length = step.before.length;
        known.before.content = step.before.content;
    }
    known.after.expiresAt = step.after.expiresAt;
    if (step.shape == Shape::Nothing)
        return;
    if (known.shape == Shape::ListSpan || step.shape == Shape::ListSpan) {
        if (!joinLists(known, step))
            giveUp();
        return;
    }
    if (step.shape != known.shape || step.shape == Shape::ListHead) {
        giveUp();
        return;
    }
    known.after.exists = step.after.exists;
    known.after.length = step.after.length;
    known.after.content = step.after.content;
    for (const QByteArray& name : step.after.elements.keys()) {
        if (!known.before.elements.contains(name))
            copyElement(name, step.before, known.before);
        copyElement(name, step.after, known.after);
    }
}

KeyChanges Recorder::takeChanges()
{
    for (KeyChange& change : m_changes) {
        if (change.shape != Shape::Bits)
            keepDifferences(change.before, change.after);
    }
    m_changes.removeIf([](KeyChanges::iterator change) { return change->before == change->after; });
    return std::exchange(m_changes, {});
}

void Recorder::giveUp()
{
    m_complete = false;
    m_changes.clear();
}

} // namespace lab
