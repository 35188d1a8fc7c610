#pragma once

#include <QByteArray>

#include <optional>

namespace lab::timeline {

/// One element of a timeline.
struct Entry {
    QByteArray stored; ///< as the list holds it
    bool isJson = false;
    std::optional<QByteArray> tid;
    std::optional<QByteArray> uid;
    std::optional<QByteArray> text;
    std::optional<qint64> time; ///< Unix seconds

    static Entry parse(const QByteArray& stored);
    static QByteArray encode(const QByteArray& tid, const QByteArray& uid, const QByteArray& text, qint64 time);

    bool operator==(const Entry& other) const { return stored == other.stored; }
};

} // namespace lab::timeline
