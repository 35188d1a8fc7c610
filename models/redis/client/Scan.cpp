#include "models/redis/client/Scan.h"

#include "models/base/Bytes.h"
#include "models/base/Glob.h"
#include "models/redis/client/Collections.h"
#include "models/redis/client/SharedScan.h"

namespace lab {
namespace {

/// SCAN takes one glob, so several are asked for by what they all start with.
QByteArray globForAll(const QByteArrayList& globs)
{
    if (globs.size() == 1)
        return globs.first();
    QByteArray shared = literalPrefixOf(globs.first());
    for (const QByteArray& glob : globs) {
        while (!literalPrefixOf(glob).startsWith(shared))
            shared.chop(1);
    }
    return escapeGlob(shared) + '*';
}

} // namespace

KeyPage scanPage(Client& client, const QByteArrayList& globs, const QByteArray& cursor, const QByteArray& type)
{
    client.cancellation().check();
    if (globs.isEmpty())
        return {};
    const bool wasShared = SharedScan::isOwnCursor(cursor);
    if (const ScanSource& source = client.scanSource(); source.scan && type.isEmpty() && (cursor == "0" || wasShared)) {
        if (std::optional<KeyPage> page = source.scan->page(client, globs, cursor))
            return *std::move(page);
    }
    Command scan = scanCommand(globForAll(globs), wasShared ? "0" : cursor);
    if (!type.isEmpty())
        scan.append(QByteArrayList{"TYPE", type});
    const Reply reply = client.call(scan);
    KeyPage page{reply[1].toList(), reply[0].toBytes(), wasShared};
    if (globs.size() > 1)
        page.keys.removeIf([&](const QByteArray& key) { return !matchesAnyGlob(globs, key); });
    return page;
}

} // namespace lab
