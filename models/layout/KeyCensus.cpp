#include "models/layout/KeyCensus.h"

#include "models/discovery/Looks.h"
#include "models/redis/Bytes.h"

namespace lab {
namespace {

/// The first template that the key fits for certain, or else the first that it may fit; null for none.
const KeyTemplate* bestFit(const std::vector<KeyTemplate>& templates, const QByteArray& key, bool& isCertain)
{
    const KeyTemplate* doubtful = nullptr;
    for (const KeyTemplate& each : templates) {
        const std::optional<KeyParts> parts = each.match(key);
        isCertain = parts && !each.isDoubtful(*parts);
        if (isCertain)
            return &each;
        if (parts && doubtful == nullptr)
            doubtful = &each;
    }
    return doubtful;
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

QByteArrayList sift(Client& client, const std::vector<KeyTemplate>& templates, const QByteArrayList& keys)
{
    QByteArrayList kept;
    std::vector<const KeyTemplate*> doubted;
    Commands looks;
    const auto wantsToken = [](const KeyTemplate* each) { return each->isBare() && each->sieve().holdsTokens; };
    for (const QByteArray& key : keys) {
        bool isCertain = false;
        const KeyTemplate* fit = bestFit(templates, key, isCertain);
        if (isCertain) {
            kept << key;
        } else if (fit != nullptr) {
            doubted.push_back(fit);
            looks.emplace_back("TYPE", key);
            if (wantsToken(fit))
                looks.insert(looks.end(), {Command("PTTL", key), Command("GETRANGE", key, 0, 64)});
        }
    }
    const auto quiet = client.gate().bookkeeping();
    const Replies replies = tryInRounds(client, looks);
    size_t next = 0;
    for (const KeyTemplate* fit : doubted) {
        if (keyTypeNamed(replies[next].toBytes()) == fit->sieve().type
            && (!wantsToken(fit)
                || (replies[next + 1].toInteger() >= 0 && discovery::isHexToken(replies[next + 2].toBytes()))))
            kept << looks[next].key();
        next += wantsToken(fit) ? 3 : 1;
    }
    return kept;
}

FoundKeys findKeys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most)
{
    FoundKeys all;
    for (const QByteArray& glob : widestGlobs(templates)) {
        const qsizetype before = all.keys.size();
        QByteArray cursor = "0";
        do {
            Command scan = scanCommand(glob, cursor);
            if (templates.size() == 1 && templates.front().isBare() && templates.front().sieve().type != KeyType::None)
                scan.append(QByteArrayList{"TYPE", typeName(templates.front().sieve().type)});
            const Reply page = client.call(scan);
            cursor = page[0].toBytes();
            all.keys << sift(client, templates, page[1].toList());
        } while (cursor != "0" && all.keys.size() - before < most);
        all.complete = all.complete && cursor == "0";
    }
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
    const qint64 held = std::ssize(m_keys);
    Commands checks;
    for (const QByteArray& key : sift(client, templates, changes.keys.values()))
        checks.emplace_back("EXISTS", key);
    for (const QByteArray& key : changes.keys)
        m_keys.erase(key);
    const Replies replies = tryInRounds(client, checks);
    for (size_t index = 0; index < checks.size(); ++index) {
        if (replies[index].toBool() && std::ssize(m_keys) < std::max(most, held))
            m_keys.insert(checks[index].key());
        else if (replies[index].toBool())
            m_complete = false;
    }
    putBack.dismiss();
    return {{m_keys.begin(), m_keys.end()}, m_complete};
}

} // namespace lab
