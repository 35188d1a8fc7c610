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

struct Related {
    QByteArray tag;
    qint64 count = 0;

    QByteArray identity() const { return tag; }
    bool operator==(const Related&) const = default;
    LAB_RESULT_FIELDS(tag, count)
};

QByteArrayList of(Context& context, const Layout& layout, const QByteArray& post);

/// The set commands that answer a query. Their results are combined in the client, as doing it on the server
/// would take a scratch key, and so a write.
struct QueryPlan {
    Commands required; ///< a post must be in each result; if there are none, every post is a candidate
    std::optional<Command> excluded;
};

QueryPlan planQuery(const Layout& layout, const Query& query);

/// Sorted.
QByteArrayList posts(Context& context, const Layout& layout, const Query& query);

/// The tags that share posts with this one, most shared first.
std::vector<Related> related(Context& context, const Layout& layout, const QByteArray& tag);

} // namespace lab::tags
