#pragma once

#include "models/patternkit/data/Document.h"

#include <QByteArray>

#include <optional>

namespace lab::timeline {

/// One element of a timeline.
struct TimelineEntry {
    /// What a timeline holds: the textbook's JSON, ids of posts, other JSON objects, or opaque bytes.
    enum class Form { Json, Id, Objects, Other };

    QByteArray stored;             ///< The bytes that the timeline holds.
    bool isSound = false;          ///< Whether it has the form that the layout says.
    std::optional<QByteArray> tid; ///< The id of the post.
    std::optional<QByteArray> uid; ///< The author of the post.
    std::optional<QByteArray> text;
    std::optional<qint64> time; ///< The time of the post, in Unix seconds.

    static TimelineEntry parse(const QByteArray& stored, Form form);
    /// Fills in what a post's fields say.
    void take(const Fields& fields);
    static QByteArray encode(const QByteArray& tid, const QByteArray& uid, const QByteArray& text, qint64 time);

    /// Compares `text` as well as `stored`, as the text may come from the post's own key. The other fields are ignored.
    bool operator==(const TimelineEntry& other) const { return stored == other.stored && text == other.text; }
};

/// Converts a time in any unit, or in ISO 8601, to Unix seconds.
std::optional<qint64> secondsIn(const QByteArray& time);

} // namespace lab::timeline
