#pragma once

#include "models/tools/values/Pager.h"

#include <QSet>

#include <map>

namespace lab::values {

/// Pages through what can only be read from its start on: a scan, or a search. It remembers cursors along the way, and
/// works in slices of time, so that other reads get a turn. An unfiltered scan jumps to a far page, whose position is
/// then an estimate.
class CursorPaging {
public:
    struct Chunk {
        Elements elements;
        std::optional<QByteArray> next; ///< The next cursor, or nothing at the end.
        qint64 looked = 0; ///< About how many elements were examined, including those that were filtered out.
    };
    /// Reads about `count` elements from a cursor, which is empty at the start.
    using ChunkReader = std::function<Chunk(const QByteArray& cursor, qint64 count)>;

    /// If elements are filtered, their number is only known at the end.
    explicit CursorPaging(bool isFiltered) : m_isFiltered(isFiltered) {}

    /// Reads a page, or as much of it as one slice of time allows. `size` is that of the whole collection.
    ElementPage read(const ChunkReader& step, qint64 size, qint64 offset, qint64 count);

private:
    struct Bookmark {
        QByteArray cursor;
        qint64 looked = 0;
    };
    struct PageRead {
        qint64 offset = 0;
        qint64 count = 0;
        qint64 start = 0;    ///< The position of the bookmark at which the read began.
        qint64 position = 0; ///< The position of the next element to be read.
        Bookmark mark;
        bool hasEnded = false;
        Elements found;
        QSet<QByteArray> names; ///< The names in `found`, as a scan may return an element twice.
    };

    PageRead beginRead(qint64 size, qint64 offset, qint64 count);
    /// Corrects the bookmarks after a read that began at an estimate has ended elsewhere than at `size`.
    void alignWithEnd(const PageRead& reading, qint64 size);
    void advance(const ChunkReader& step, PageRead& reading);

    bool m_isFiltered;
    std::map<qint64, Bookmark> m_marks{{0, {}}}; ///< The known cursors, by position.
    std::optional<PageRead> m_reading;           ///< The read that the next slice of time continues.
    std::optional<ElementPage> m_last;           ///< The last complete page.
    qint64 m_known = 0;                          ///< The number of elements that are known to exist.
    bool m_knowsEnd = false;
    bool m_hasJumped = false;
};

} // namespace lab::values
