#include "models/patternkit/descriptor/FallbackTable.h"
#include "models/patternkit/data/Document.h"
#include "models/patterns/cache/Operations.h"
#include "models/patterns/cache/Pattern.h"
#include "models/redis/batch/BatchScript.h"
#include "models/tools/keyspace/KeyActions.h"

namespace lab::cache {
namespace {

std::vector<FallbackRow> readForeignCopies(Scope& scope, const std::vector<NamedKeys>& found)
{
    const KeyTemplate keys = Layout(scope.settings).rows;
    QByteArrayList ids;
    for (const NamedKeys& each : found)
        ids << each.name;
    std::vector<FallbackRow> rows;
    qsizetype index = 0;
    for (const Document& copy : readDocuments(scope.context.redis, keys.keysOf(ids))) {
        const QByteArray& id = ids[index++];
        if (!copy.exists())
            continue;
        const bool isString = copy.type == KeyType::String;
        const bool isMiss = isString && (copy.bytes.isEmpty() || copy.bytes == "null");
        rows.push_back({id,
                        {keys.key(id)},
                        {isMiss ? Tr::tr("no such row") : copy.summary(), isString ? sizeText(copy.length) : QString()},
                        copy.lifetime,
                        copy.text(),
                        isString ? QString() : wrongType(keys.key(id), copy.type, KeyType::String).message()});
    }
    return rows;
}

} // namespace

std::optional<FallbackTable> fallbackTable(const Settings& settings)
{
    if (Layout(settings).holdsProducts)
        return std::nullopt;
    return FallbackTable{
        Tr::tr("Copies of rows, which the application fetches again once they have gone."),
        Tr::tr("Cached"),
        "id",
        {Tr::tr("Id"), Tr::tr("Copy"), Tr::tr("Size")},
        Tr::tr("The application's database is not here, so a copy can be evicted, but not fetched or compared "
               "with its row."),
        readForeignCopies,
        {{Tr::tr("Evict"),
          [](const FallbackRow& row) { return lab::invoke(keyspace::DeleteKeys{{row.keys.first()}}); }}}};
}

} // namespace lab::cache
