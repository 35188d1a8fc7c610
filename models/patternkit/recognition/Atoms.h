#pragma once

#include "models/patternkit/recognition/Words.h"

#include <vector>

namespace lab::discovery {

/// A word or an id in a key's name. What lies between two is a separator.
struct Atom {
    qsizetype start = 0;
    qsizetype end = 0;
    bool varies = false; ///< whether it differs between keys of the same kind, as an id or a date does

    QByteArray in(const QByteArray& key) const { return key.mid(start, end - start); }
};
using Atoms = std::vector<Atom>;

Atoms atomsOf(const QByteArray& key, const Lexicon& lexicon);

/// One that a name may well have within it, where a key has a stronger one too.
constexpr bool isWeakSeparator(char byte)
{
    return byte == '-' || byte == '_' || byte == '.' || byte == ' ';
}

} // namespace lab::discovery
