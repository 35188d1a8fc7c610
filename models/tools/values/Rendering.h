#pragma once

#include "models/tools/values/TextForm.h"

#include <optional>

namespace lab::values {

/// A value, or one part of a long one.
struct ValueExcerpt {
    QByteArray bytes;
    qint64 length = bytes.size(); ///< The length of the whole value, in bytes.
    qint64 offset = 0;

    bool isWhole() const { return bytes.size() == length; }
    bool operator==(const ValueExcerpt&) const = default;
};

/// The ways to show a value. Bits and HyperLogLog apply only to a string key, and not to an element.
enum class ValueFormat { Text, Json, Hex, MessagePack, Gzip, Bits, HyperLogLog };

QString viewName(ValueFormat view);

/// A value as one view shows it.
struct Rendering {
    ValueFormat view = ValueFormat::Text;
    QString text; ///< It is empty for the views that are painted as pictures.
    TextForm form = TextForm::Plain;
    bool isStructured = false; ///< Whether the text is JSON, or is laid out like JSON.
    qint64 unpackedBytes = 0;
    QString problem; ///< Why there is no text.

    bool isEditable() const { return (view == ValueFormat::Text || view == ValueFormat::Json) && problem.isEmpty(); }
};

/// Renders a value in one view. This may take long.
Rendering render(const ValueExcerpt& value, ValueFormat view);
/// Renders a value in the view that suits it best, which may take long. `isOwnString` is true for a string key.
Rendering renderLikely(const ValueExcerpt& value, bool isOwnString);

/// Returns the bytes to store for the edited text of an editable rendering. It refuses JSON that is broken.
QByteArray applyEdit(const QByteArray& stored, ValueFormat view, TextForm form, const QString& edited);

} // namespace lab::values
