#pragma once

#include "models/actions/ResultFields.h"
#include "models/patterns/tags/Operations.h"

namespace lab::tags {

/// Posts that have all of `all`, at least one of `any` and none of `none`.
struct Query {
    QByteArrayList all;
    QByteArrayList any;
    QByteArrayList none;

    bool isEmpty() const { return all.isEmpty() && any.isEmpty() && none.isEmpty(); }
    bool operator==(const Query&) const = default;
};

/// A tag, with the number of posts that it shares with another tag.
struct Related {
    QByteArray tag;
    qint64 count = 0;

    QByteArray identity() const { return tag; }
    bool operator==(const Related&) const = default;
    LAB_RESULT_FIELDS(tag, count)
};

/// Returns a post's tags.
QByteArrayList of(Context& context, const Layout& layout, const QByteArray& post);

/// The set commands that answer a query. Their results are combined in the client, as doing it on the server
/// would take a scratch key, and so a write.
struct QueryPlan {
    Commands required; ///< A post must be in the result of each. If there are none, every post is a candidate.
    std::optional<Command> excluded;
};

QueryPlan planQuery(const Layout& layout, const Query& query);

/// Returns the posts that match a query, sorted.
QByteArrayList posts(Context& context, const Layout& layout, const Query& query);

/// Returns the tags that share posts with `tag`, most shared first.
std::vector<Related> related(Context& context, const Layout& layout, const QByteArray& tag);

} // namespace lab::tags
