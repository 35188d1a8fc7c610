#pragma once

#include "models/layout/KeyTemplate.h"
#include "models/redis/transport/Endpoint.h"

#include <QByteArrayList>
#include <QString>

#include <limits>
#include <variant>

namespace lab {

/// One thing about a pattern that differs between applications, named `pattern.setting`.
struct Setting {
    /// A key template, which must have this placeholder (none if empty) and this much of a date.
    struct Key {
        QByteArray placeholder;
        KeyTemplate::Dating dating = KeyTemplate::Dating::None;
        /// The templates of keys that go with it, where `*` stands for its own: `{*}:attempts`.
        QByteArrayList relatives;
        KeyType type = KeyType::None;
        QByteArray typeSetting;   ///< overrides `type` while its value names one
        QByteArray unless;        ///< a template that takes this one's place while it is used
        bool mayBeUnused = false; ///< as it is while its value is empty
        bool mayBeSingle = false; ///< without the placeholder
        bool mayBeYearly = false;
        bool mayHaveWindow = false;
        bool isCompanion = false;   ///< which may be unused, and whose names a picker does not list
        bool holdsTokens = false;   ///< see KeySieve
        bool spellsMembers = false; ///< and not keys
    };
    /// A whole number.
    struct Count {
        qint64 least = 0;
        qint64 most = std::numeric_limits<qint64>::max();
    };
    struct Choice {
        QByteArrayList options;
        bool reshapes = false; ///< whether the data is stored in another way with each
    };
    struct Date {};
    /// URLs, separated by commas; perhaps none.
    struct Servers {};
    struct Text {};
    /// Separated by spaces, and quoted as in a script; perhaps none.
    struct Globs {};
    /// Where a value comes from. A preset and a layout file count as the user's word.
    enum class Source { Textbook, Discovery, User };

    QByteArray name;
    QByteArray value;
    std::variant<Key, Count, Choice, Date, Servers, Text, Globs> rule;
    QString help;
    std::optional<GuestKey> guest; ///< of a Key; never saved
    Source source = Source::Textbook;

    /// As it is stored, and as scripts see it.
    QByteArray sourceName() const;
    static std::optional<Source> sourceNamed(const QByteArray& name);
    bool isTemplate() const { return std::holds_alternative<Key>(rule); }
    /// Without passwords: what may be printed or saved.
    QByteArray publicValue() const;
    bool belongsTo(const QByteArray& pattern) const { return name.startsWith(pattern + '.'); }
    bool operator==(const Setting& other) const
    {
        return name == other.name && value == other.value && guest == other.guest && source == other.source;
    }
};

/// Values by the names of their settings.
using SettingValues = QMap<QByteArray, QByteArray>;

/// The settings of all patterns. Every value in it is valid.
class Settings {
public:
    explicit Settings(std::vector<Setting> settings) : m_settings(std::move(settings)) {}

    /// Refuses an unknown name or a value that breaks the setting's rule.
    void set(const QByteArray& name, const QByteArray& value, Setting::Source source = Setting::Source::User);

    /// Refuses a setting that is no key template.
    void setGuest(const QByteArray& name, const std::optional<GuestKey>& guest);
    Settings withoutGuests() const;

    const Setting& named(const QByteArray& name) const { return m_settings[indexOf(name)]; }
    const QByteArray& value(const QByteArray& name) const { return named(name).value; }
    qint64 count(const QByteArray& name) const { return value(name).toLongLong(); }
    KeyTemplate keyTemplate(const QByteArray& name) const;
    KeyType type(const QByteArray& name) const { return keyTypeNamed(value(name)); }
    QDate date(const QByteArray& name) const
    {
        return QDate::fromString(QString::fromLatin1(value(name)), Qt::ISODate);
    }
    std::vector<Endpoint> servers(const QByteArray& name) const;
    /// The template of one of a Key's relatives.
    KeyTemplate relative(const QByteArray& name, qsizetype index) const;
    /// Differs between two layouts that store a pattern in different ways, and not only under different names.
    QByteArray formOf(const QByteArray& pattern) const;
    /// Those that are used, with their relatives.
    std::vector<KeyTemplate> templatesOf(const QByteArray& pattern) const;
    const std::vector<Setting>& all() const { return m_settings; }

    bool operator==(const Settings&) const = default;

private:
    size_t indexOf(const QByteArray& name) const;

    std::vector<Setting> m_settings;
};

} // namespace lab
