#pragma once

#include "models/patternkit/data/Document.h"

#include <QByteArray>

#include <optional>

namespace lab::timeline {

/// One element of a timeline.
struct Entry {
    enum class Form { Json, Id, Objects, Other };

    QByteArray stored;    ///< as the list holds it
    bool isSound = false; ///< whether it has the form that the layout says
    std::optional<QByteArray> tid;
    std::optional<QByteArray> uid;
    std::optional<QByteArray> text;
    std::optional<qint64> time; ///< Unix seconds

    static Entry parse(const QByteArray& stored, Form form);
    /// Fills in what a post's fields say.
    void take(const Fields& fields);
    static QByteArray encode(const QByteArray& tid, const QByteArray& uid, const QByteArray& text, qint64 time);

    bool operator==(const Entry& other) const { return stored == other.stored && text == other.text; }
};

/// A time in any unit, as Unix seconds.
std::optional<qint64> secondsIn(const QByteArray& time);

} // namespace lab::timeline
