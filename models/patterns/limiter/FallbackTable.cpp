#include "models/patternkit/descriptor/FallbackTable.h"
#include "models/patterns/limiter/Actions.h"
#include "models/patterns/limiter/Pattern.h"
#include "models/redis/client/Collections.h"

namespace lab::limiter {
namespace {

/// Picks a client's key for each Algorithm. Among the keys of several windows, it picks the latest.
std::array<QByteArray, algorithms.size()> latestKeys(const Layout& layout, const QByteArrayList& keys)
{
    std::array<QByteArray, algorithms.size()> latest;
    for (size_t index = 0; index < algorithms.size(); ++index) {
        qint64 window = -1;
        for (const QByteArray& key : keys) {
            if (const std::optional<KeyParts> parts = layout.keys[index].match(key);
                parts && parts->window.value_or(0) > window) {
                window = parts->window.value_or(0);
                latest[index] = key;
            }
        }
    }
    return latest;
}

std::vector<FallbackRow> readLimited(Scope& scope, const std::vector<NamedKeys>& found)
{
    const Layout layout(scope.settings);
    Commands reads;
    for (const NamedKeys& client : found) {
        const auto keys = latestKeys(layout, client.keys);
        for (const Algorithm algorithm : layout.used()) {
            const QByteArray& key = keys[static_cast<size_t>(algorithm)];
            reads.insert(reads.end(), {valueRead(algorithm, key), Command("PTTL", key)});
        }
    }
    const Replies replies = tryInRounds(scope.context.redis, reads);
    std::vector<FallbackRow> rows;
    size_t next = 0;
    for (const NamedKeys& client : found) {
        FallbackRow row{client.name};
        for (const size_t end = next + 2 * layout.used().size(); next < end; next += 2) {
            constexpr qint64 noSuchKey = -2;
            const bool exists = !reads[next].key().isEmpty() && replies[next + 1].toInteger() != noSuchKey;
            row.cells << (exists && !replies[next].isError() ? toShortText(replies[next].toBytes(), 20) : "–");
            if (!exists)
                continue;
            if (replies[next].isError())
                row.problem = scope.context.redis.failureOf(reads[next], replies[next]).message();
            if (row.keys.isEmpty())
                row.lifetime = Lifetime::fromReply(replies[next + 1], layout.window);
            row.keys << reads[next].key();
            row.detail += reads[next].toShortLine() + u'\n' + replies[next].summary() + u'\n';
        }
        if (!row.keys.isEmpty())
            rows.push_back(row);
    }
    return rows;
}

} // namespace

std::optional<FallbackTable> fallbackTable(const Settings& settings)
{
    const Layout layout(settings);
    if (layout.isTextbook())
        return std::nullopt;
    FallbackTable table{
        Tr::tr("Each client's requests are counted in a key that expires with its window."),
        Tr::tr("Clients"),
        "client",
        {Tr::tr("Client")},
        Tr::tr("The keys do not say what the limit is. A request from here is judged by the layout's: %1 in %2 s.")
            .arg(grouped(layout.limit), grouped(layout.window.count())),
        readLimited};
    const QStringList headings{layout.countsUp ? Tr::tr("Used (fixed)") : Tr::tr("Left (fixed)"),
                               Tr::tr("Kept (sliding)"), Tr::tr("Tokens stored")};
    for (const Algorithm algorithm : layout.used())
        table.headings << headings[static_cast<qsizetype>(algorithm)];
    table.gestures = {{Tr::tr("Reset"), [](const FallbackRow& row) { return lab::invoke(Reset{{row.name}}); }},
                      {Tr::tr("Request"), [](const FallbackRow& row) { return lab::invoke(Compare{{row.name}}); }}};
    return table;
}

} // namespace lab::limiter
