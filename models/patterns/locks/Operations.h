#pragma once

#include "models/patterns/locks/Layout.h"

namespace lab::locks {

/// Who wants which lock, and how.
struct LockRequest {
    QByteArray resource;
    QByteArray client; ///< a name for pictures and tokens; may be empty
    Recipe recipe = Recipe::Safe;
};

/// One vote among the nodes, with its sums. Times are milliseconds.
struct Round {
    QByteArray token;
    std::vector<bool> voted; ///< by node
    QStringList problems;    ///< of the nodes that gave no proper answer
    qint64 quorum = 0;
    qint64 ttl = 0;
    qint64 taken = 0;

    qint64 votes() const { return std::count(voted.begin(), voted.end(), true); }
    /// Allowed for the nodes' clocks running at different speeds.
    qint64 drift() const { return (ttl + 99) / 100 + 2; }
    qint64 validity() const { return ttl - taken - drift(); }
    bool isWon() const { return votes() >= quorum && validity() > 0; }
};

/// Witnessed after each round, and at each turn in a client's life.
struct Happening {
    enum class Kind { Acquiring, Extending, Released, Crashed, Frozen, Woke, Cleared };

    Kind kind = Kind::Acquiring;
    LockRequest request;
    Instant at;
    Round round; ///< of a release, only the token
};

qint64 quorumOf(qint64 nodes, Recipe recipe);

/// Redlock. Gives the last round, which is lost if none of the tries won.
Round acquire(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, qint64 ttl);
/// Gives on how many nodes the key was deleted.
qint64 release(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, const QByteArray& token);
Round extend(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, const QByteArray& token,
             qint64 ttl);
/// Deletes the key on every node, whoever holds it.
void clear(Context& context, ServerGroup& servers, const Layout& layout, const QByteArray& resource);

/// Which nodes hold this token now.
std::vector<bool> holders(ServerGroup& servers, const QByteArray& key, const QByteArray& token);

} // namespace lab::locks
