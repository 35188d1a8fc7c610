#pragma once

#include "models/actions/Context.h"
#include "models/actions/ResultFields.h"
#include "models/layout/Settings.h"
#include "models/patternkit/data/Ranked.h"

namespace lab::leaderboard {

struct Layout {
    explicit Layout(const Settings& settings)
        : keys(settings.keyTemplate("leaderboard.key")), data(settings.keyTemplate("leaderboard.data")),
          first(settings.value("leaderboard.order") == "highest" ? RankOrder::Highest : RankOrder::Lowest)
    {}
    QByteArray boardKey(const QByteArray& board) const { return keys.key(board); }

    KeyTemplate keys;
    KeyTemplate data; ///< An optional hash for each board, with more about each member.
    RankOrder first;
};

struct BoardEntry {
    qint64 rank = 0; ///< The rank, from 1.
    QByteArray member;
    Score score;
    std::optional<QByteArray> data; ///< What the layout's hash of data holds about the member.

    QByteArray identity() const { return member; }
    bool operator==(const BoardEntry&) const = default;
};

struct Ranking {
    qint64 total = 0;
    std::vector<BoardEntry> entries;

    LAB_RESULT_FIELDS(total, entries)
};

/// One member's rank and score. Both are empty if it is not on the board.
struct Standing {
    std::optional<qint64> rank; ///< The rank, from 1.
    std::optional<Score> score;

    LAB_RESULT_FIELDS(rank, score)
};

void set(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member, Score score);
/// Adds to a score, and returns the new one. A new member starts at 0.
Score add(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member, Score by);
void remove(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member);
void rename(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member,
            const QByteArray& to);

/// Reads `count` members from position `offset`. Where the highest is first, ties are in reverse order of their bytes.
Ranking top(Context& context, const Layout& layout, const QByteArray& board, qint64 offset, qint64 count);
Standing rank(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member);

} // namespace lab::leaderboard
