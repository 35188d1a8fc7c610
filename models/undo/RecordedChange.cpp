#include "models/undo/RecordedChange.h"

#include "models/base/Bytes.h"
#include "models/redis/client/Collections.h"
#include "models/redis/transfer/Expiries.h"

namespace lab {
namespace {

/// Returns the keys that have expired since they were recorded, and of which all that they held is known.
QSet<QByteArray> expiredWhole(Client& client, const KeyChanges& changes, bool back)
{
    Commands checks;
    for (auto change = changes.cbegin(); change != changes.cend(); ++change) {
        const bool whole = change->shape == RecordedPart::Text
                           || (change->shape != RecordedPart::Moved && !(back ? change->before : change->after).exists);
        if (whole && (back ? change->after : change->before).expiresAt)
            checks.emplace_back("EXISTS", change.key());
    }
    const auto quiet = client.gate().bookkeeping();
    const Replies replies = tryInRounds(client, checks);
    QSet<QByteArray> expired;
    for (size_t index = 0; index < checks.size(); ++index) {
        if (replies[index] == Reply::integer(0))
            expired << checks[index].key();
    }
    return expired;
}

[[noreturn]] void failChangedSince(const QByteArray& key)
{
    throw Failure(Failure::Kind::Conflict, toShortText(key));
}

/// An expiry that another client has set since is not overwritten. It is compared here and not in the batch, as it
/// shifts a little when a key migrates, and where the server only tells the time that is left.
void requireSameExpiries(Client& client, const KeyChanges& changes, bool back)
{
    constexpr qint64 shiftMs = 1000;
    QByteArrayList keys;
    for (auto change = changes.cbegin(); change != changes.cend(); ++change) {
        if (change->before.exists && change->after.exists && change->before.expiresAt != change->after.expiresAt)
            keys << change.key();
    }
    if (keys.isEmpty())
        return;
    const auto quiet = client.gate().bookkeeping();
    const std::vector<std::optional<qint64>> expiries = expiriesOf(client, keys);
    const qint64 now = serverTime(client);
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const KeyChange& change = *changes.find(keys[index]);
        const std::optional<qint64> recorded = (back ? change.after : change.before).expiresAt;
        const std::optional<qint64> present = expiries[static_cast<size_t>(index)];
        const bool hasExpired = !present && recorded && *recorded <= now;
        if (!hasExpired && std::abs(present.value_or(0) - recorded.value_or(0)) > shiftMs)
            failChangedSince(keys[index]);
    }
}

/// A push is taken back by value. The first equal entry is the one that was pushed if the former head still follows it.
void requireUnambiguousPushes(Client& client, const KeyChanges& changes)
{
    Commands searches;
    std::vector<QByteArrayList> wanted;
    for (auto change = changes.cbegin(); change != changes.cend(); ++change) {
        if (change->shape == RecordedPart::ListHead && !change->unsure && !change->after.content.isEmpty()) {
            searches.emplace_back("LPOS", change.key(), change->after.content.first());
            wanted.push_back(change->after.content + change->neighbours);
        }
    }
    const auto quiet = client.gate().bookkeeping();
    const Replies places = tryInRounds(client, searches);
    Commands reads;
    for (size_t index = 0; index < places.size(); ++index)
        reads.emplace_back("LRANGE", searches[index].key(), places[index].toInteger(),
                           places[index].toInteger() + wanted[index].size() - 1);
    const Replies present = tryInRounds(client, reads);
    for (size_t index = 0; index < present.size(); ++index) {
        // If the entry is not there at all, the batch says so, or finds that the key has expired.
        if (places[index].type() == Reply::Type::Integer && present[index].toList() != wanted[index])
            failChangedSince(reads[index].key());
    }
}

enum class UnsureOutcome { Unchanged, Deleted, Created };

/// Finds out what became of a key whose server failed during the write.
UnsureOutcome findUnsureOutcome(Client& client, const QByteArray& key, const KeyChange& change)
{
    const auto quiet = client.gate().bookkeeping();
    const KeyChange::Unsure& unsure = *change.unsure;
    const Replies present = client.tryPipeline(unsure.reads);
    if (present == unsure.before)
        return UnsureOutcome::Unchanged;
    // A set or a hash may come in another order.
    const auto sorted = [](const Reply& contents) { return sortedUnique(contents.toList()) << contents.toBytes(); };
    if (!change.before.exists && unsure.renamedContents && sorted(present.at(1)) == sorted(*unsure.renamedContents))
        return UnsureOutcome::Created;
    if (change.shape == RecordedPart::Moved && change.before.exists)
        return UnsureOutcome::Unchanged; // Its new name takes it back.
    if (change.before.exists && change.isWhole && !client.call("EXISTS", key).toBool())
        return UnsureOutcome::Deleted;
    failChangedSince(key);
}

/// A rename across servers is a copy and then a deletion. Returns whether this is the new name of one that stopped
/// between the two, and whose old name is still there.
bool isHalfRenamed(Client& client, const KeyChanges& changes, const KeyChange& change)
{
    const auto partner = changes.constFind(change.partner);
    const auto quiet = client.gate().bookkeeping();
    return change.shape == RecordedPart::Moved && !change.before.exists
           && (partner == changes.cend() || partner->unsure) && client.call("EXISTS", change.partner).toBool();
}

/// Returns the batch that takes the touched elements from one recorded state to the other and leaves the rest alone.
/// The batch expects them as recorded, and names the first that is not.
Batch restoringBatch(Client& client, const KeyChanges& changes, Direction direction)
{
    const bool back = direction == Direction::Undo;
    requireSameExpiries(client, changes, back);
    if (back)
        requireUnambiguousPushes(client, changes);
    const QSet<QByteArray> expired = expiredWhole(client, changes, back);
    const KeyState absent;
    Batch batch;
    for (auto change = changes.cbegin(); change != changes.cend(); ++change) {
        const KeyState& from = back ? change->after : change->before;
        const KeyState& to = back ? change->before : change->after;
        const UnsureOutcome outcome =
            change->unsure && back ? findUnsureOutcome(client, change.key(), *change) : UnsureOutcome::Unchanged;
        if (change->unsure && outcome == UnsureOutcome::Unchanged)
            continue;
        if (outcome == UnsureOutcome::Created || (back && isHalfRenamed(client, changes, *change)))
            batch.add("UNLINK", change.key());
        else if (!expired.contains(change.key()))
            addRestoringCommands(client, batch, change.key(), *change, from, direction);
        else if (to.exists)
            addRestoringCommands(client, batch, change.key(), *change, absent, direction);
    }
    return batch;
}

} // namespace

qint64 RecordedChange::bytes() const
{
    qint64 bytes = m_deleted.memoryBytes();
    for (const KeyChange& change : m_changes)
        bytes += change.bytes();
    return bytes;
}

void RecordedChange::restore(Client& client, Direction direction)
{
    const bool back = direction == Direction::Undo;
    if (!m_deleted.isEmpty())
        back ? m_deleted.requireAbsent(client) : m_deleted.requireUnchanged(client);
    if (m_areChangesUndone != back)
        client.commit(restoringBatch(client, m_changes, direction));
    m_areChangesUndone = back;
    try {
        back ? m_deleted.putBack(client) : m_deleted.deleteAgain(client);
    } catch (const Failure& failure) {
        if (!back)
            throw;
        // It is no conflict that could be skipped: the step holds the only copy of the keys.
        throw Failure(failure.kind() == Failure::Kind::Conflict ? Failure::Kind::Server : failure.kind(),
                      Tr::tr("%1 The deleted keys are not back yet; undo again to go on.").arg(failure.message()));
    }
}

} // namespace lab
