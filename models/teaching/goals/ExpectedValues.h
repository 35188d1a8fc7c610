#pragma once

#include <QByteArrayList>

#include <optional>

namespace lab {

/// One value of a reply or a result; nothing for nil.
using FlatValue = std::optional<QByteArray>;
using FlatValues = std::vector<FlatValue>;

/// The words of an expectation, and how they are compared with what a step gave.
struct ExpectedValues {
    QByteArrayList words;
    /// The spellings of nil that were not put in quotes.
    QByteArrayList nils;
    /// Servers print one fraction in different ways, so with this those are compared as numbers.
    bool fractions = false;
    /// So many elements belong together, and the groups may come in any order; 0 if the order counts.
    qsizetype group = 0;

    bool isMetBy(FlatValues elements) const;
};

/// Spells bounds as `1..600`, or as `>5`: without spaces, with `5..` for `>= 5`, and with `=` after a field's name.
QByteArray withPlainBounds(const QByteArray& text);
/// The inverse, for reading: `≥ 5`.
QString withReadableBounds(const QByteArray& text);

} // namespace lab
