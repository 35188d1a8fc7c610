#pragma once

#include "models/actions/Context.h"

/// Changing the value of a key that exists. None of these creates a key or touches its expiry.
namespace lab::values {

/// From the head of a list, or if negative from its tail.
struct ListIndex {
    qint64 value = 0;
};

enum class ListEnd { Tail, Head };

/// Which part of a key is meant, and what the user saw there. If it is no longer so, the edit is a conflict.
struct Place {
    QByteArray key;
    std::optional<QByteArray> field; ///< a hash's field, a member or a stream's id
    std::optional<ListIndex> index;
    std::optional<QByteArray> was;
    std::optional<qint64> length; ///< of the list; equal entries cannot be told apart by `was`
    QByteArray start;             ///< stands in for `was` where only the start of a list's entry was seen
};

struct Edited {
    bool changed = false;
    std::optional<QString> warning;
};

struct Addition {
    QByteArray key;
    QByteArrayList fields;
    QByteArrayList values;
    ListEnd end = ListEnd::Tail;
    QByteArray id = "*";
};

struct Added {
    QByteArray element; ///< its field, member, index or id
    std::optional<QString> warning;
};

Edited edit(Client& redis, const Place& place, const QByteArray& value);
/// Refuses a field or a member that is already there.
Added add(Client& redis, const Addition& addition);
/// Gives whether it was there.
bool remove(Client& redis, const Place& place);
/// Keeps the field's value and expiry, or the member's score. Gives whether the name is another.
bool renameElement(Client& redis, const QByteArray& key, const QByteArray& field, const QByteArray& to);
/// Gives whether it was otherwise.
bool setBit(Client& redis, const QByteArray& key, qint64 offset, bool on);

} // namespace lab::values

namespace lab {

template <>
struct ValueSyntax<values::ListIndex> {
    static constexpr const char* hint = "INDEX";
    static values::ListIndex parse(const QByteArray& text);
    static QByteArray format(values::ListIndex index) { return QByteArray::number(index.value); }
};

template <>
struct ValueSyntax<values::ListEnd> : ChoiceSyntax<values::ListEnd> {
    static constexpr const char* hint = "tail|head";
};

} // namespace lab
