#pragma once

#include "models/patterns/locks/Layout.h"

namespace lab::locks {

/// Who wants which lock, and how.
struct LockRequest {
    QByteArray resource;
    QByteArray client; ///< The name that pictures and tokens show. It may be empty.
    Recipe recipe = Recipe::Safe;
};

/// One vote among the nodes, with Redlock's arithmetic. Times are milliseconds.
struct Round {
    QByteArray token;
    std::vector<bool> voted; ///< Whether each node agreed.
    QStringList problems;    ///< A message for each node that gave no proper answer.
    qint64 quorum = 0;
    qint64 ttl = 0;
    qint64 taken = 0; ///< How long the vote took.

    qint64 votes() const { return std::count(voted.begin(), voted.end(), true); }
    /// Returns the allowance for the nodes' clocks running at different speeds.
    qint64 drift() const { return (ttl + 99) / 100 + 2; }
    qint64 validity() const { return ttl - taken - drift(); }
    bool isWon() const { return votes() >= quorum && validity() > 0; }
};

/// The event that is emitted after each round, release or clearing, and when a client crashes, freezes or wakes.
struct LockEvent {
    enum class Kind { Acquiring, Extending, Released, Crashed, Frozen, Woke, Cleared };

    Kind kind = Kind::Acquiring;
    LockRequest request;
    Instant at;
    Round round; ///< For a release, only `token` and `voted` are set.
};

/// Returns how many votes win a round. The naive formula needs one more than a majority of an odd number above 1.
qint64 quorumOf(qint64 nodes, Recipe recipe);

/// Runs Redlock. Returns the last round, which is a lost one if none of the tries won.
Round acquire(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, qint64 ttl);
/// Deletes the key where it holds `token`, and returns on how many nodes it did.
qint64 release(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request,
               const QByteArray& token);
Round extend(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request,
             const QByteArray& token, qint64 ttl);
/// Deletes the key on every node, whoever holds it.
void clear(Context& context, ServerGroup& servers, const Layout& layout, const QByteArray& resource);

/// Returns for each node whether its key holds this token now.
std::vector<bool> holders(ServerGroup& servers, const QByteArray& key, const QByteArray& token);

} // namespace lab::locks
