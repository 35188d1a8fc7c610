#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"
#include "models/layout/TimeUnit.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patternkit/data/Ranked.h"

namespace lab::sessions {

struct Layout {
    explicit Layout(const Settings& settings);

    bool isIndexed() const { return !own.isUsed(); }
    /// Refuses what needs the keys that list the sessions.
    void requireIndex() const;
    /// Those of the viewed items of these tokens.
    QByteArrayList viewedKeys(const QByteArrayList& tokens) const;
    Score inSeconds(Score score) const { return {score.value / static_cast<double>(perSecond(unit))}; }

    KeyTemplate own; ///< of a session that is a single key
    QByteArray login;
    QByteArray recent;
    KeyTemplate viewed;
    qint64 keep;
    qint64 limit;
    TimeUnit unit;
    QByteArray userField;
    qint64 ttl;
};

/// One request from a logged-in user.
struct Visit {
    QByteArray token;
    QByteArray user;
    std::optional<QByteArray> item;
    Instant time;
};

struct Session {
    QByteArray token;
    std::optional<QByteArray> user;
    std::optional<Score> seen; ///< in Unix seconds
    Lifetime lifetime;
};

struct SessionList {
    qint64 total = 0;
    std::vector<Session> sessions;
};

/// Notes the user and the time, and keeps the item among the newest that the session has viewed.
void touch(Context& context, const Layout& layout, const Visit& visit);
/// Scores are whole seconds, so ties sort by name; and item `0` is taken for no item.
void touchNaively(Context& context, const Layout& layout, const Visit& visit);

std::optional<QByteArray> check(Context& context, const Layout& layout, const QByteArray& token);
/// Newest first.
std::vector<Scored> viewed(Context& context, const Layout& layout, const QByteArray& token, qint64 most);
/// Newest first.
SessionList list(Context& context, const Layout& layout, qint64 offset, qint64 count);

/// Takes these sessions out of all three keys.
Batch removalOf(const Layout& layout, const QByteArrayList& tokens);
void logout(Context& context, const Layout& layout, const QByteArray& token, Recipe recipe);

/// Gives an existing session to another user.
void assign(Context& context, const Layout& layout, const QByteArray& token, const QByteArray& user);
void forget(Context& context, const Layout& layout, const QByteArray& token, const QByteArray& item);

} // namespace lab::sessions
