#include "models/layout/Settings.h"

#include "models/actions/Suggestion.h"
#include "models/actions/Values.h"
#include "models/redis/Bytes.h"
#include "models/redis/Failure.h"
#include "models/redis/SlotMap.h"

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
        if (rule.dating == KeyTemplate::Dating::None)
            refuse(Tr::tr("this key takes no date"));
        refuse((rule.dating == KeyTemplate::Dating::Day
                    ? Tr::tr("%1 needs a whole date, such as <yyyyMMdd>")
                    : Tr::tr("%1 needs a year and a month, such as <yyyyMM>, and no day"))
                   .arg(toText(value)));
    }
}

void check(const Setting::Count& rule, const QByteArray& value)
{
    if (Value<qint64>::parse(value) < rule.least)
        refuse(Tr::tr("must be at least %1").arg(rule.least));
    if (value.toLongLong() > rule.most)
        refuse(Tr::tr("must be at most %1").arg(rule.most));
}

void check(const Setting::Choice& rule, const QByteArray& value)
{
    parseChoice(value, rule.options);
}

void check(const Setting::Date& /*rule*/, const QByteArray& value)
{
    Value<QDate>::parse(value);
}

std::vector<Endpoint> parseServers(const QByteArray& value)
{
    constexpr size_t mostServers = 15;
    std::vector<Endpoint> servers;
    QSet<QString> seen;
    for (const QString& url : QString::fromUtf8(value.trimmed()).split(u',', Qt::SkipEmptyParts)) {
        servers.push_back(Endpoint::fromUrl(url));
        if (seen.contains(servers.back().url()))
            refuse(Tr::tr("%1 is named twice").arg(servers.back().label()));
        seen << servers.back().url();
    }
    if (servers.size() > mostServers)
        refuse(Tr::tr("at most %1 servers can be named").arg(mostServers));
    return servers;
}

void check(const Setting::Servers& /*rule*/, const QByteArray& value)
{
    parseServers(value);
}

} // namespace

QByteArray Setting::publicValue() const
{
    if (!std::holds_alternative<Servers>(rule))
        return value;
    QByteArrayList urls;
    for (const Endpoint& server : parseServers(value))
        urls << server.url().toUtf8();
    return urls.join(',');
}

std::vector<Endpoint> Settings::servers(const QByteArray& name) const
{
    return parseServers(value(name));
}

KeyTemplate Settings::relative(const QByteArray& name, qsizetype index) const
{
    const Setting& setting = m_settings[indexOf(name)];
    QByteArray relative = std::get<Setting::Key>(setting.rule).relatives.value(index);
    // Braces around a hash tag would spoil it. The suffix goes in front then, as behind the key it would pass for part
    // of a name.
    if (relative.startsWith("{*}:") && hashedPartOf(setting.value).size() < setting.value.size())
        relative = relative.mid(4) + ":*";
    return KeyTemplate(relative.replace('*', setting.value));
}

void Settings::set(const QByteArray& name, const QByteArray& value)
{
    Setting& setting = m_settings[indexOf(name)];
    naming(name, [&] { std::visit([&](const auto& rule) { check(rule, value); }, setting.rule); });
    setting.value = value;
}

void Settings::setGuest(const QByteArray& name, const std::optional<GuestKey>& guest)
{
    Setting& setting = m_settings[indexOf(name)];
    if (!std::holds_alternative<Setting::Key>(setting.rule))
        refuse(Tr::tr("%1 is not a key template").arg(toText(name)));
    setting.guest = guest;
}

Settings Settings::withoutGuests() const
{
    Settings plain = *this;
    for (Setting& setting : plain.m_settings)
        setting.guest.reset();
    return plain;
}

std::vector<KeyTemplate> Settings::templatesOf(const QByteArray& pattern) const
{
    std::vector<KeyTemplate> templates;
    for (const Setting& setting : m_settings) {
        const auto* rule = std::get_if<Setting::Key>(&setting.rule);
        if (rule == nullptr || !setting.belongsTo(pattern))
            continue;
        templates.emplace_back(setting.value, setting.guest);
        for (qsizetype index = 0; index < rule->relatives.size(); ++index)
            templates.push_back(relative(setting.name, index));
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
