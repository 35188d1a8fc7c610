#pragma once

#include "models/patterns/timeline/Operations.h"

namespace lab::timeline {

/// One page of a timeline.
struct Timeline {
    qint64 length = 0;                  ///< The number of entries in the whole timeline.
    std::vector<TimelineEntry> entries; ///< The page's entries, newest first.
    std::optional<Failure> failure;
};

/// Refuses a number that is no page. Pages count from 1.
void requirePage(qint64 page);
Command lengthRead(KeyType type, const QByteArray& key);
/// Reads one page of each timeline, with the posts that its entries stand for.
std::vector<Timeline> readTimelines(Client& client, const Layout& layout, const QByteArrayList& keys, qint64 page);
/// Reads one page of one user's timeline. It is empty if the layout has no timelines of that kind.
std::vector<TimelineEntry> readPage(Client& client, const Layout& layout, TimelineKind kind, const QByteArray& user,
                                    qint64 page);

} // namespace lab::timeline
