#pragma once

#include "models/tools/values/CursorPaging.h"

namespace lab::values {

/// Pages through a stream, newest first. A stream has no ranks, so scrolling goes on from the ids of the last page, and
/// a jump into the middle of a long one goes to the id that lies as far between the first and the last.
class StreamPager : public Pager {
public:
    using Pager::Pager;

    ElementPage read(Client& redis, qint64 offset, qint64 count) override;
    /// Returns the position of the first entry at or after an id or a time in milliseconds.
    std::optional<qint64> locate(Client& redis, const QByteArray& id) override;

private:
    enum class Toward { Older, Newer };

    /// Reads up to `count` entries from `start`, an id or a bound, and returns them newest first in either case.
    Elements readFrom(Client& redis, QByteArray start, Toward toward, qint64 count) const;
    CursorPaging::Chunk search(Client& redis, const QByteArray& cursor, qint64 count) const;
    ElementPage readPage(Client& redis, qint64 length, qint64 offset, qint64 count) const;
    /// Reads a page that overlaps the last one, starting from one of m_lastIds.
    ElementPage readAround(Client& redis, qint64 length, qint64 offset, qint64 count) const;

    CursorPaging m_paging{true};
    qint64 m_elementsPerReply = 1;
    QByteArrayList m_lastIds;
    qint64 m_lastOffset = 0;
    qint64 m_lastLength = 0;
};

/// Returns an entry's fields as a JSON object, in their order. Bytes that are not UTF-8 stand as `\\xff`.
QByteArray fieldsAsJson(const Reply& fields);

} // namespace lab::values
