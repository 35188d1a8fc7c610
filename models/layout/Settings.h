#pragma once

#include "models/layout/KeyTemplate.h"

#include <QByteArrayList>
#include <QString>

#include <variant>

namespace lab {

/// One thing about a pattern that differs between applications, named `pattern.setting`.
struct Setting {
    /// A key template, which must have this placeholder (none if empty) and this much of a date.
    struct Key {
        QByteArray placeholder;
        KeyTemplate::Dating dating = KeyTemplate::Dating::None;
    };
    /// A whole number.
    struct Count {
        qint64 least = 0;
    };
    struct Choice {
        QByteArrayList options;
    };

    QByteArray name;
    QByteArray value;
    std::variant<Key, Count, Choice> rule;
    QString help;

    bool belongsTo(const QByteArray& pattern) const { return name.startsWith(pattern + '.'); }
    bool operator==(const Setting& other) const { return name == other.name && value == other.value; }
};

/// The settings of all patterns. Every value in it is valid.
class Settings {
public:
    explicit Settings(std::vector<Setting> settings) : m_settings(std::move(settings)) {}

    /// Refuses an unknown name or a value that breaks the setting's rule.
    void set(const QByteArray& name, const QByteArray& value);

    const QByteArray& value(const QByteArray& name) const { return m_settings[indexOf(name)].value; }
    qint64 count(const QByteArray& name) const { return value(name).toLongLong(); }
    KeyTemplate keyTemplate(const QByteArray& name) const { return KeyTemplate(value(name)); }
    std::vector<KeyTemplate> templatesOf(const QByteArray& pattern) const;
    const std::vector<Setting>& all() const { return m_settings; }

    bool operator==(const Settings&) const = default;

private:
    size_t indexOf(const QByteArray& name) const;

    std::vector<Setting> m_settings;
};

} // namespace lab
