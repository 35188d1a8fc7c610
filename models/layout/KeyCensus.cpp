#include "models/layout/KeyCensus.h"

#include "models/redis/Bytes.h"

namespace lab {
namespace {

bool fitsAny(const std::vector<KeyTemplate>& templates, const QByteArray& key)
{
    return std::any_of(templates.begin(), templates.end(),
                       [&](const auto& each) { return each.match(key).has_value(); });
}

/// `dep:*` finds all that `dep:*:per` would.
QByteArrayList widestGlobs(const std::vector<KeyTemplate>& templates)
{
    QByteArrayList globs;
    for (const KeyTemplate& narrow : templates) {
        const bool covered = std::any_of(templates.begin(), templates.end(), [&](const KeyTemplate& wide) {
            return wide.glob() == escapeGlob(wide.prefix()) + '*' && wide.glob() != narrow.glob()
                   && narrow.prefix().startsWith(wide.prefix());
        });
        if (!covered)
            globs << narrow.glob();
    }
    return sortedUnique(globs);
}

} // namespace

FoundKeys findKeys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most)
{
    FoundKeys all;
    for (const QByteArray& glob : widestGlobs(templates)) {
        const FoundKeys found = scanKeys(client, glob, most);
        all.keys << found.keys;
        all.complete = all.complete && found.complete;
    }
    all.keys.removeIf([&](const QByteArray& key) { return !fitsAny(templates, key); });
    all.keys = sortedUnique(all.keys);
    return all;
}

void KeyCensus::note(const Changes& changes)
{
    constexpr qsizetype cheaperThanScanning = 50'000;
    const std::scoped_lock lock(m_mutex);
    m_unchecked.keys += changes.keys;
    if (m_unchecked.everything || changes.everything || m_unchecked.keys.size() > cheaperThanScanning)
        m_unchecked = Changes::all();
}

FoundKeys KeyCensus::keys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most)
{
    const Changes changes = [this] {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_unchecked, {});
    }();
    auto putBack = qScopeGuard([&] { note(changes); });

    if (changes.everything) {
        const FoundKeys found = findKeys(client, templates, most);
        m_keys = {found.keys.begin(), found.keys.end()};
        m_complete = found.complete;
    }
    Commands checks;
    for (const QByteArray& key : changes.keys) {
        if (fitsAny(templates, key))
            checks.emplace_back("EXISTS", key);
    }
    const Replies replies = tryInRounds(client, checks);
    for (size_t index = 0; index < checks.size(); ++index) {
        if (!replies[index].toBool())
            m_keys.erase(checks[index].key());
        else if (std::ssize(m_keys) < most)
            m_keys.insert(checks[index].key());
        else if (!m_keys.contains(checks[index].key()))
            m_complete = false;
    }
    putBack.dismiss();
    return {{m_keys.begin(), m_keys.end()}, m_complete};
}

} // namespace lab
