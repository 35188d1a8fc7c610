#pragma once

#include "models/tools/values/TextForm.h"

#include <optional>

namespace lab::values {

/// A value, or one part of a long one.
struct Excerpt {
    QByteArray bytes;
    qint64 length = bytes.size(); ///< of the whole
    qint64 offset = 0;

    bool isWhole() const { return bytes.size() == length; }
    bool operator==(const Excerpt&) const = default;
};

/// The last two are only for a key's own string.
enum class View { Text, Json, Hex, MessagePack, Gzip, Bits, HyperLogLog };

QString viewName(View view);

/// A value as one view shows it.
struct Rendering {
    View view = View::Text;
    QString text; ///< empty for the views that are drawn
    TextForm form = TextForm::Plain;
    bool isStructured = false; ///< JSON, or in its manner
    qint64 unpackedBytes = 0;
    QString problem; ///< why there is no text

    bool isEditable() const { return (view == View::Text || view == View::Json) && problem.isEmpty(); }
};

/// These two may take long.
Rendering render(const Excerpt& value, View view);
Rendering renderLikely(const Excerpt& value, bool isOwnString);

/// What to store for the edited text of an editable rendering. Refuses JSON that is broken.
QByteArray applyEdit(const QByteArray& stored, View view, TextForm form, const QString& edited);

} // namespace lab::values
