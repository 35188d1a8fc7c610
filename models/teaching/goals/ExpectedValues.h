#pragma once

#include <QByteArrayList>

#include <optional>

namespace lab {

/// One value of a flattened reply or result. It has no value for nil.
using FlatValue = std::optional<QByteArray>;
using FlatValues = std::vector<FlatValue>;

/// The words of an expectation, and how they are compared with what a step gave.
struct ExpectedValues {
    QByteArrayList words;
    /// The spellings of nil that were not put in quotes, and so stand for nil.
    QByteArrayList nils;
    /// Whether fractions are compared as numbers, as servers print the same one in different ways.
    bool fractions = false;
    /// The size of the groups of values that may come in any order, or 0 if the order counts.
    qsizetype group = 0;

    bool isMetBy(FlatValues elements) const;
};

/// Returns `text` with its bounds normalised: no spaces, `5..` for `>= 5`, and `=` after a field's name.
QByteArray withPlainBounds(const QByteArray& text);
/// Returns `text` with its open bounds written for people, such as `≥ 5` for `5..`.
QString withReadableBounds(const QByteArray& text);

} // namespace lab
