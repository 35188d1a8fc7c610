#pragma once

#include "models/redis/protocol/KeyType.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QDate>

#include <optional>
#include <vector>

namespace lab {

/// What varies between the keys of one template.
struct KeyParts {
    QByteArray name; ///< The text in place of the placeholder, such as a user's id.
    QDate date;      ///< The key's date. It is the first of the month if the template has no day.
    /// The number in place of `<window>`, which identifies a rate limiter's fixed window.
    std::optional<qint64> window;

    bool operator==(const KeyParts&) const = default;
};

/// A key that does not fit a template, and that the user has chosen to show as one of its keys all the same.
struct GuestKey {
    QByteArray key;
    QDate date; ///< The date that the key stands for, if the template has dates.

    bool operator==(const GuestKey&) const = default;
};

/// What tells a template's keys from others whose names fit it too.
struct KeyCriteria {
    KeyType type = KeyType::None;    ///< The type of the keys, or None if any will do.
    bool holdsTokens = false;        ///< Whether keys under a bare placeholder must expire and hold a random token.
    QByteArrayList ignored;          ///< The globs of keys that are something else.
    bool isNamedAfterItself = false; ///< Whether the key of a template without a placeholder serves as its own name.
    QByteArray setting;              ///< The name of the setting that holds the template, if there is one.
};

/// A key name such as `u:sign:<user>:<yyyyMM>`. Angle brackets hold the placeholder or a date format, so braces
/// stay free for cluster hash tags. With neither, it names a single key.
class KeyTemplate {
public:
    enum class Dating { None, Year, Month, Day }; ///< The finest part of a date that the keys contain.

    /// Fails if the text is not a template. A guest key fills the placeholder with its whole name, and hides any key
    /// that has the same parts.
    explicit KeyTemplate(const QByteArray& text, std::optional<GuestKey> guest = {}, KeyCriteria criteria = {});
    /// Returns a template for keys that a layout does not have. It matches none, and refuses to name one.
    static KeyTemplate unused(const QByteArray& setting);

    bool isUsed() const { return !m_segments.empty(); }

    const QByteArray& text() const { return m_text; }
    /// Returns the name in angle brackets, such as `user`. It is empty if there is none.
    const QByteArray& placeholder() const { return m_placeholder; }
    Dating dating() const;
    bool hasWindow() const { return has(Field::Window); }
    /// Returns whether the template is a placeholder and nothing else, so that every key's name fits it.
    bool isBare() const { return m_segments.size() == 1 && has(Field::Name); }
    /// Returns how many bytes of the template are literal. A key that fits two templates belongs to the one with more.
    qsizetype literalSize() const;
    const KeyCriteria& criteria() const { return m_criteria; }
    /// Returns whether a key with these parts belongs to the template only if it meets the criteria(). `lb:top:names`
    /// may well be a companion of `lb:top`, whereas `lb:top` itself is a board, whatever its type.
    bool isDoubtful(const KeyParts& parts) const;

    /// Returns the key with these parts. It refuses an empty name, which could not be told from the bare prefix.
    QByteArray key(const QByteArray& name = {}, QDate date = {}, qint64 window = 0) const;
    QByteArrayList keysOf(const QByteArrayList& names) const;
    std::optional<KeyParts> match(const QByteArray& key) const;

    /// Returns a glob that matches every key of the template, and perhaps more.
    QByteArray glob() const;
    /// Returns what every key of the template starts with.
    QByteArray prefix() const;

private:
    /// What a segment holds. Name is the placeholder, and Midnight is a day written as the Unix time of its start.
    enum class Field { Literal, Name, Year, Month, Day, Midnight, Window };
    struct Segment {
        Field field = Field::Literal;
        QByteArray text; ///< The literal text, or the date format.
    };
    struct MatchedParts;

    KeyTemplate() = default;
    void addLiteral(const QByteArray& text);
    void addOnce(Field field, const QByteArray& format);
    void addBracketed(const QByteArray& text);
    bool has(Field field) const;
    QByteArray spell(const QByteArray& name, QDate date, qint64 window) const;
    bool take(const Segment& segment, QByteArrayView text, MatchedParts& found) const;
    bool matchFrom(size_t index, QByteArrayView rest, MatchedParts& found) const;

    QByteArray m_text; ///< The template's text, or the setting's name if it is unused.
    QByteArray m_placeholder;
    std::vector<Segment> m_segments;
    int m_utcOffset = 0; ///< The time zone of a Midnight field, in seconds.
    KeyCriteria m_criteria;
    std::optional<GuestKey> m_guest;
    QByteArray m_hiddenKey; ///< The key that the guest stands in for.
};

} // namespace lab
