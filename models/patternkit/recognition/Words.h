#pragma once

#include <QByteArrayList>

#include <optional>

namespace lab::discovery {

/// What a word in a key's name may point to.
enum class Topic {
    Sessions,
    Boards,
    Checkins,
    Streaks,
    Visitors,
    Trees,
    Tags,
    Timelines,
    Codes,
    Caches,
    Counters,
    Limiters,
    Locks,
    Followers,
    Following,
    OwnPosts,
    Posts,
    People,
    LowestFirst,
    Statistics,
    Jobs,      ///< queues and their workers
    Records,   ///< logs, indexes and other collections that are none of the patterns
    Secrets,   ///< tokens that are no locks
    Things,    ///< what an id may be the id of
    Structure, ///< any other word that an application, and not its user, would choose
};

/// In lower case. `rateLimit` and `rate_limit` both give `rate`, `limit` and `ratelimit`.
QByteArrayList wordsIn(const QByteArray& text);
/// The first that points to the topic.
std::optional<QByteArray> wordFor(Topic topic, const QByteArrayList& words);
/// Whether any points to one of the patterns.
bool namesAPattern(const QByteArrayList& words);
/// Whether it has a word of any topic.
bool isVocabulary(const QByteArray& text);

} // namespace lab::discovery
