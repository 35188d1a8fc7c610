#pragma once

#include "models/patterns/tags/Operations.h"
#include "models/redis/client/Collections.h"

#include <QMap>

namespace lab::tags {

/// Which of a link's two sets know of it.
struct Sides {
    bool post = false;
    bool tag = false;

    bool operator==(const Sides&) const = default;
};

/// Where to look when there is too much to draw.
struct Centre {
    QByteArrayList tags;
    std::optional<QByteArray> post;

    bool operator==(const Centre&) const = default;
};

/// As much of the posts and tags as can be drawn.
struct Graph {
    static constexpr qsizetype mostNodes = 300;
    static constexpr qsizetype mostLinks = 1500;

    QMap<QByteArray, qint64> tags; ///< with their numbers of posts
    QByteArrayList posts;
    QMap<std::pair<QByteArray, QByteArray>, Sides> links; ///< by post, then tag
    qint64 totalTags = 0;
    qint64 totalPosts = 0;
    bool countedAll = true;
    bool whole = true;                        ///< false for a neighbourhood
    QMap<QByteArray, QString> unreadableKeys; ///< with the reason
};

/// Everything if that is small enough; otherwise the neighbourhood of `centre`, or of the most used tag.
Graph readGraph(Context& context, const Layout& layout, const FoundKeys& keys, const Centre& centre);

} // namespace lab::tags
