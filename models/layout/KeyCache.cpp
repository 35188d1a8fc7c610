#include "models/layout/KeyCache.h"

#include "models/base/Bytes.h"
#include "models/layout/ValueHeuristics.h"
#include "models/redis/client/Scan.h"

namespace lab {
namespace {

/// Returns the first template that the key fits for certain, or else the first that it may fit, or else null.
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

/// Returns the templates' globs without those that another covers: `dep:*` finds all that `dep:*:per` would.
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

/// Every name fits a bare placeholder, so there the server has to pick the keys by their type.
QByteArray typeToScanFor(const std::vector<KeyTemplate>& templates)
{
    const bool picksByType =
        templates.size() == 1 && templates.front().isBare() && templates.front().criteria().type != KeyType::None;
    return picksByType ? typeName(templates.front().criteria().type) : QByteArray();
}

} // namespace

QByteArrayList keysBelongingTo(Client& client, const std::vector<KeyTemplate>& templates, const QByteArrayList& keys)
{
    QByteArrayList kept;
    std::vector<const KeyTemplate*> doubted;
    Commands looks;
    const auto wantsToken = [](const KeyTemplate* each) { return each->isBare() && each->criteria().holdsTokens; };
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
        if (keyTypeNamed(replies[next].toBytes()) == fit->criteria().type
            && (!wantsToken(fit)
                || (replies[next + 1].toInteger() >= 0 && heuristics::isHexToken(replies[next + 2].toBytes()))))
            kept << looks[next].key();
        next += wantsToken(fit) ? 3 : 1;
    }
    return kept;
}

FoundKeys findKeys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most)
{
    const QByteArrayList globs = widestGlobs(templates);
    QByteArrayList keys;
    KeyPage page;
    do {
        page = scanPage(client, globs, page.cursor, typeToScanFor(templates));
        keys << keysBelongingTo(client, templates, page.keys);
    } while (!page.isLast() && keys.size() / globs.size() < most);
    return {sortedUnique(keys), page.isLast()};
}

void KeyCache::note(const Changes& changes)
{
    constexpr qsizetype cheaperThanScanning = 50'000;
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_unchecked, [&](const auto& each) {
        return changes.everything || each.second.keys.size() + changes.keys.size() > cheaperThanScanning;
    });
    for (auto& each : m_unchecked)
        each.second.keys += changes.keys;
}

void KeyCache::continueScan(Client& client, const std::vector<KeyTemplate>& templates, qint64 most, ScanState& scan)
{
    const QByteArrayList globs = widestGlobs(templates);
    const QDeadlineTimer deadline(scan.timeToPartialAnswer);
    const size_t before = scan.keys.size();
    while (scan.cursor) {
        if (!scan.hasEverEnded && scan.keys.size() > before && deadline.hasExpired()) {
            scan.timeToPartialAnswer *= 3; // Each answer has the pane read all its keys again.
            client.gate().markPartial();
            return;
        }
        const KeyPage page = scanPage(client, globs, *scan.cursor, typeToScanFor(templates));
        for (const QByteArray& key : keysBelongingTo(client, templates, page.keys))
            scan.keys.insert(key);
        scan.isComplete = page.isLast();
        const bool hasEnough = page.isLast() || std::ssize(scan.keys) / globs.size() >= most;
        scan.cursor = hasEnough ? std::nullopt : std::optional(page.cursor);
    }
    scan.hasEverEnded = true;
}

FoundKeys KeyCache::keys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most)
{
    QByteArrayList texts;
    for (const KeyTemplate& keys : templates)
        texts << keys.text();
    const Changes changes = [&] {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_unchecked.try_emplace(texts, Changes::all()).first->second, {});
    }();
    // After a failure the cursor may mean nothing to the server.
    auto startAgain = qScopeGuard([&] {
        const std::scoped_lock lock(m_mutex);
        m_unchecked.erase(texts);
    });

    ScanState& scan = m_scans[texts];
    if (changes.everything)
        scan = {.cursor = "0", .hasEverEnded = scan.hasEverEnded};
    continueScan(client, templates, most, scan);

    const qint64 held = std::ssize(scan.keys);
    Commands checks;
    for (const QByteArray& key : keysBelongingTo(client, templates, changes.keys.values()))
        checks.emplace_back("EXISTS", key);
    for (const QByteArray& key : changes.keys)
        scan.keys.erase(key);
    const Replies replies = tryInRounds(client, checks);
    for (size_t index = 0; index < checks.size(); ++index) {
        if (replies[index].toBool() && std::ssize(scan.keys) < std::max(most, held))
            scan.keys.insert(checks[index].key());
        else if (replies[index].toBool())
            scan.isComplete = false;
    }
    startAgain.dismiss();
    return {{scan.keys.begin(), scan.keys.end()}, scan.isComplete};
}

} // namespace lab
