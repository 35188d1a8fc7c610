#include "models/base/Glob.h"

#include <algorithm>

namespace lab {

namespace {

/// Returns whether the set that starts at `position`, just after its bracket, has the byte. Moves to the end of the
/// set.
bool setHas(QByteArrayView glob, qsizetype& position, char byte)
{
    const bool negated = position < glob.size() && glob[position] == '^';
    bool found = false;
    for (position += negated ? 1 : 0; position < glob.size() && glob[position] != ']'; ++position) {
        if (glob[position] == '\\' && position + 1 < glob.size()) {
            found |= glob[++position] == byte;
        } else if (position + 2 < glob.size() && glob[position + 1] == '-') {
            found |= byte >= std::min(glob[position], glob[position + 2])
                     && byte <= std::max(glob[position], glob[position + 2]);
            position += 2;
        } else {
            found |= glob[position] == byte;
        }
    }
    position = std::min(position + 1, glob.size());
    return found != negated;
}

/// Returns whether the part of the glob at `position`, which is no star, stands for the byte. Moves past that part.
bool partMatches(QByteArrayView glob, qsizetype& position, char byte)
{
    const char part = glob[position++];
    if (part == '[')
        return setHas(glob, position, byte);
    if (part == '\\' && position < glob.size())
        return glob[position++] == byte;
    return part == '?' || part == byte;
}

} // namespace

bool matchesAnyGlob(const QByteArrayList& globs, QByteArrayView key)
{
    return std::any_of(globs.begin(), globs.end(), [key](const QByteArray& glob) { return matchesGlob(glob, key); });
}

QByteArray literalPrefixOf(QByteArrayView glob)
{
    QByteArray prefix;
    for (qsizetype position = 0; position < glob.size() && !QByteArrayView("*?[").contains(glob[position]);
         ++position) {
        position += glob[position] == '\\' && position + 1 < glob.size() ? 1 : 0;
        prefix += glob[position];
    }
    return prefix;
}

bool matchesGlob(QByteArrayView glob, QByteArrayView key)
{
    qsizetype position = 0;
    qsizetype afterStar = -1;
    qsizetype takenByStar = 0;
    for (qsizetype index = 0; index < key.size();) {
        if (position < glob.size() && glob[position] == '*') {
            afterStar = ++position;
            if (position == glob.size())
                return true;
            takenByStar = index;
        } else if (position < glob.size() && partMatches(glob, position, key[index])) {
            ++index;
        } else if (afterStar >= 0) {
            position = afterStar;
            index = ++takenByStar;
        } else {
            return false;
        }
    }
    return std::all_of(glob.begin() + position, glob.end(), [](char part) { return part == '*'; });
}

} // namespace lab
