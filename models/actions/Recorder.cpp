#include "models/actions/Recorder.h"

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

    const Greeting& server = client.greeting();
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
            if (probe.followPush(command))
                continue;
            probe.whole = probe.whole || !facts->elements;
            probe.elements << facts->elements.value_or(QByteArrayList());
            if (facts->type != KeyType::None)
                probe.type = facts->type;
        }
    }
    expect(bytes);
}

/// A key that is touched as a whole is read whole, so its type and size must be known first.
qint64 Recorder::measureWholeKeys(Client& client, const Commands& writes)
{
    Commands questions;
    for (const KeyProbe& probe : std::as_const(m_probes)) {
        if (probe.whole)
            questions.insert(questions.end(), {Command("TYPE", probe.key), Command("MEMORY", "USAGE", probe.key)});
    }
    const Replies answers = tryInRounds(client, questions);
    qint64 bytes = 0;
    for (size_t index = 0; index < answers.size(); index += 2) {
        KeyProbe& probe = m_probes[questions[index].key()];
        if (probe.type == KeyType::None)
            probe.type = keyTypeNamed(answers[index].toBytes());
        if (probe.type == KeyType::Stream || probe.type == KeyType::Other)
            meetLimit(Tr::tr("%1 holds %2, which Redis cannot put back as it was, so this cannot be undone.")
                          .arg(toShortText(probe.key), describe(probe.type)));
        if (!answers[index + 1].isError()) {
            bytes += answers[index + 1].toInteger();
        } else if (const QByteArray length = lengthCommand(probe.type); !length.isEmpty()) {
            const qint64 perElement = probe.type == KeyType::String ? 1 : 64;
            bytes += perElement * client.tryPipeline({Command(length.constData(), probe.key)}).front().toInteger();
        }
    }
    for (const Command& command : writes) {
        if (command.name() == "RENAME")
            m_probes[command.words().value(2)].type = m_probes[command.key()].type;
    }
    return bytes;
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
    if (probe.shape() == Shape::ListHead && !keepEnds(before, after, probe.pushed))
        return;
    if (probe.shape() != Shape::Bits)
        keepDifferences(before, after);
    if (before == after)
        return;

    // Cutting a grown string back means writing all that it was before.
    const KeyChange step{probe.shape(), std::move(before), std::move(after)};
    m_bytes += probe.key.size() + step.bytes() + (step.after.length > step.before.length ? step.before.length : 0);
    const auto known = m_changes.find(probe.key);
    if (known == m_changes.end()) {
        m_changes.insert(probe.key, step);
        return;
    }
    if (known->shape == Shape::Nothing) {
        known->shape = step.shape;
        known->before.length = step.before.length;
        known->before.content = step.before.content;
    }
    known->after.expiresAt = step.after.expiresAt;
    if (step.shape == Shape::Nothing)
        return;
    if (step.shape != known->shape || step.shape == Shape::ListHead) {
        giveUp();
        return;
    }
    known->after.exists = step.after.exists;
    known->after.length = step.after.length;
    known->after.content = step.after.content;
    for (const QByteArray& name : step.after.elements.keys()) {
        if (!known->before.elements.contains(name))
            copyElement(name, step.before, known->before);
        copyElement(name, step.after, known->after);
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
