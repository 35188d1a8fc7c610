#include "models/layout/Settings.h"

#include "models/actions/Suggestion.h"
#include "models/actions/Values.h"
#include "models/redis/Bytes.h"
#include "models/redis/Failure.h"

namespace lab {
namespace {

void check(const Setting::Key& rule, const QByteArray& value)
{
    const KeyTemplate keys(value);
    if (keys.placeholder() != rule.placeholder) {
        refuse(rule.placeholder.isEmpty()
                   ? Tr::tr("this names a single key, so it takes no <%1>").arg(toText(keys.placeholder()))
                   : Tr::tr("%1 needs the placeholder <%2>").arg(toText(value), toText(rule.placeholder)));
    }
    if (keys.dating() != rule.dating) {
        refuse(rule.dating == KeyTemplate::Dating::None
                   ? Tr::tr("this key takes no date")
                   : Tr::tr("%1 needs a year and a month, such as <yyyyMM>, and no day").arg(toText(value)));
    }
}

void check(const Setting::Count& rule, const QByteArray& value)
{
    if (Value<qint64>::parse(value) < rule.least)
        refuse(Tr::tr("must be at least %1").arg(rule.least));
}

void check(const Setting::Choice& rule, const QByteArray& value)
{
    parseChoice(value, rule.options);
}

} // namespace

void Settings::set(const QByteArray& name, const QByteArray& value)
{
    Setting& setting = m_settings[indexOf(name)];
    naming(name, [&] { std::visit([&](const auto& rule) { check(rule, value); }, setting.rule); });
    setting.value = value;
}

std::vector<KeyTemplate> Settings::templatesOf(const QByteArray& pattern) const
{
    std::vector<KeyTemplate> templates;
    for (const Setting& setting : m_settings) {
        if (setting.belongsTo(pattern) && std::holds_alternative<Setting::Key>(setting.rule))
            templates.emplace_back(setting.value);
    }
    return templates;
}

size_t Settings::indexOf(const QByteArray& name) const
{
    for (size_t index = 0; index < m_settings.size(); ++index) {
        if (m_settings[index].name == name)
            return index;
    }
    refuseUnknown(Tr::tr("unknown setting %1"), name, namesOf(m_settings));
}

} // namespace lab
