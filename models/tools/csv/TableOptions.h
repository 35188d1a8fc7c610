#pragma once

#include "models/base/ValueSyntax.h"
#include "models/redis/protocol/KeyType.h"

namespace lab::files {

enum class TableKind { SortedSet, Hash, Set, List };
enum class Separator { Comma, Semicolon, Tab, Bar, None };
enum class DecimalMark { Point, Comma };
/// Which row counts when several give one member different values.
enum class Duplicates { First, Last };

inline KeyType keyTypeOf(TableKind kind)
{
    return std::array{KeyType::SortedSet, KeyType::Hash, KeyType::Set, KeyType::List}.at(static_cast<size_t>(kind));
}

inline bool hasValues(TableKind kind)
{
    return kind == TableKind::SortedSet || kind == TableKind::Hash;
}

inline char characterOf(Separator separator)
{
    return std::array{',', ';', '\t', '|', '\0'}.at(static_cast<size_t>(separator));
}

/// What the user has specified about a table. The rest is worked out from the file.
struct TableOptions {
    std::optional<QByteArray> encoding;
    std::optional<Separator> separator;
    std::optional<qint64> skip; ///< The number of lines above the table.
    std::optional<bool> header;
    std::optional<qint64> memberColumn; ///< Counted from 1, as valueColumn is.
    std::optional<qint64> valueColumn;
    std::optional<DecimalMark> decimal;
    std::optional<Duplicates> duplicates;
};

} // namespace lab::files

namespace lab {

template <>
struct ValueSyntax<files::TableKind> : ChoiceSyntax<files::TableKind> {
    static constexpr const char* hint = "zset|hash|set|list";
};

template <>
struct ValueSyntax<files::Separator> : ChoiceSyntax<files::Separator> {
    static constexpr const char* hint = "comma|semicolon|tab|bar|none";
};

template <>
struct ValueSyntax<files::DecimalMark> : ChoiceSyntax<files::DecimalMark> {
    static constexpr const char* hint = "point|comma";
};

template <>
struct ValueSyntax<files::Duplicates> : ChoiceSyntax<files::Duplicates> {
    static constexpr const char* hint = "first|last";
};

} // namespace lab
