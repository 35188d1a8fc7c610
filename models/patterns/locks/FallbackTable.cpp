#include "models/patternkit/descriptor/FallbackTable.h"
#include "models/patternkit/data/Document.h"
#include "models/patterns/locks/Actions.h"
#include "models/patterns/locks/Pattern.h"
#include "models/redis/batch/BatchScript.h"

namespace lab::locks {
namespace {

std::vector<FallbackRow> readHeld(Scope& scope, const std::vector<NamedKeys>& found)
{
    const KeyType needed = Layout(scope.settings).keys.criteria().type;
    const std::vector<Document> locks = readDocuments(scope.context.redis, firstKeys(found));
    std::vector<FallbackRow> rows;
    for (size_t index = 0; index < found.size(); ++index) {
        const Document& lock = locks[index];
        if (lock.exists())
            rows.push_back(
                {found[index].name,
                 found[index].keys,
                 {lock.summary()},
                 lock.lifetime,
                 lock.text(),
                 lock.type != needed ? wrongType(found[index].keys.first(), lock.type, needed).message() : QString()});
    }
    return rows;
}

} // namespace

std::optional<FallbackTable> fallbackTable(const Settings& settings)
{
    const Layout layout(settings);
    if (layout.isPlain())
        return std::nullopt;
    const QStringList limits{Tr::tr("Any key that expires and holds a random token is taken for a lock."),
                             Tr::tr("A constant does not say who holds the lock, so any client can release another's."),
                             Tr::tr("A hash counts how often each holder has entered. Only the application's library "
                                    "can take or release such a lock.")};
    return FallbackTable{Tr::tr("A lock is held for as long as its key is there."),
                         Tr::tr("Locks held"),
                         "resource",
                         {Tr::tr("Resource"), Tr::tr("Holder")},
                         limits[static_cast<qsizetype>(layout.holder)],
                         readHeld,
                         {{Tr::tr("Clear"), [](const FallbackRow& row) { return lab::invoke(Clear{row.name}); }}}};
}

} // namespace lab::locks
