#pragma once

#include "models/patterns/tags/Operations.h"
#include "models/redis/client/Collections.h"

#include <QMap>

namespace lab::tags {

/// Which of a link's two sets contain it: the post's set of tags, and the tag's set of posts.
struct Sides {
    bool post = false;
    bool tag = false;

    bool operator==(const Sides&) const = default;
};

/// The tags or the post whose neighbourhood is drawn when there is too much to draw it all.
struct Centre {
    QByteArrayList tags;
    std::optional<QByteArray> post;

    bool operator==(const Centre&) const = default;
};

/// As much of the posts and tags as can be drawn.
struct Graph {
    static constexpr qsizetype mostNodes = 300;
    static constexpr qsizetype mostLinks = 1500;

    QMap<QByteArray, qint64> tags; ///< The tags, each with its number of posts.
    QByteArrayList posts;
    QMap<std::pair<QByteArray, QByteArray>, Sides> links; ///< The links, by post and then tag.
    qint64 totalTags = 0;
    qint64 totalPosts = 0;
    bool countedAll = true;                   ///< Whether the totals come from a complete scan.
    bool whole = true;                        ///< False if this is only a neighbourhood.
    QMap<QByteArray, QString> unreadableKeys; ///< The keys that could not be read, each with the reason.
};

/// Reads the whole graph if it is small enough, or else the neighbourhood of `centre` or of the most used tag.
Graph readGraph(Context& context, const Layout& layout, const FoundKeys& keys, const Centre& centre);

} // namespace lab::tags
