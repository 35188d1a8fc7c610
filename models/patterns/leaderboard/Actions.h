#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patternkit/data/Titles.h"
#include "models/patterns/leaderboard/Operations.h"

namespace lab::leaderboard {

/// The result of a write: the score that was typed, which may have been rounded, and any new total.
struct StoredScore {
    Score typed;
    std::optional<Score> total;

    std::optional<QString> warning() const
    {
        const QString text = Tr::tr("A score holds about 16 digits, so the number was rounded to %1.");
        return typed.rounded ? std::optional(text.arg(toText(typed.toBytes()))) : std::nullopt;
    }
};

inline QJsonValue toJson(const StoredScore& result)
{
    QJsonObject fields;
    if (result.total)
        fields["score"] = lab::toJson(*result.total);
    if (const std::optional<QString> warning = result.warning())
        fields["warning"] = *warning;
    return fields;
}

inline QJsonValue toJson(const BoardEntry& entry)
{
    QJsonObject fields{
        {"rank", entry.rank}, {"member", lab::toJson(entry.member)}, {"score", lab::toJson(entry.score)}};
    if (entry.data)
        fields["data"] = lab::toJson(*entry.data);
    return fields;
}

struct SetScore {
    QByteArray board;
    QByteArray member;
    Score score;

    void describe(Signature& signature)
    {
        signature.writes("leaderboard.set", Tr::tr("Sets a member's score."))
            .required("board", board)
            .required("member", member)
            .required("score", score);
    }
    QString title() const { return Tr::tr("Set %1 to %2").arg(toShortText(member), toText(score.toBytes())); }
    StoredScore run(Context& context, const Layout& layout) const
    {
        set(context, layout, board, member, score);
        return {score};
    }
};

struct AddPoints {
    QByteArray board;
    QByteArray member;
    Score by;

    void describe(Signature& signature)
    {
        signature.writes("leaderboard.add", Tr::tr("Adds to a member's score."))
            .required("board", board)
            .required("member", member)
            .required("by", by);
    }
    QString title() const { return titleOfAdding(by.toBytes(), member); }
    StoredScore run(Context& context, const Layout& layout) const
    {
        return {by, add(context, layout, board, member, by)};
    }
};

struct RemoveMember {
    QByteArray board;
    QByteArray member;

    void describe(Signature& signature)
    {
        signature.writes("leaderboard.remove", Tr::tr("Takes a member off a board."))
            .required("board", board)
            .required("member", member);
    }
    QString title() const { return Tr::tr("Remove %1").arg(toShortText(member)); }
    void run(Context& context, const Layout& layout) const { remove(context, layout, board, member); }
};

struct RenameMember {
    QByteArray board;
    QByteArray member;
    QByteArray to;

    void describe(Signature& signature)
    {
        signature.writes("leaderboard.rename", Tr::tr("Gives a member another name and keeps its score."))
            .required("board", board)
            .required("member", member)
            .required("to", to);
    }
    QString title() const { return Tr::tr("Rename %1").arg(toShortText(member)); }
    void run(Context& context, const Layout& layout) const { rename(context, layout, board, member, to); }
};

struct ReadTop {
    QByteArray board;
    qint64 count = 10;
    qint64 offset = 0;

    void describe(Signature& signature)
    {
        signature.reads("leaderboard.top", Tr::tr("Lists members by rank."))
            .required("board", board)
            .optional("count", count)
            .optional("offset", offset);
    }
    Ranking run(Context& context, const Layout& layout) const { return top(context, layout, board, offset, count); }
};

struct ReadRank {
    QByteArray board;
    QByteArray member;

    void describe(Signature& signature)
    {
        signature.reads("leaderboard.rank", Tr::tr("Gives a member's rank, from 1, and score."))
            .required("board", board)
            .required("member", member);
    }
    Standing run(Context& context, const Layout& layout) const { return rank(context, layout, board, member); }
};

} // namespace lab::leaderboard
