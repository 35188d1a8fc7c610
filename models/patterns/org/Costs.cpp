#include "models/patterns/org/Costs.h"

#include "models/base/Bytes.h"

namespace lab::org {

std::vector<Cost> costsOf(const Org& org, const QByteArray& name, qint64 keysInDatabase)
{
    const QByteArrayList subtree = org.subtree(name);
    const auto lists = std::count_if(subtree.begin(), subtree.end(),
                                     [&](const QByteArray& each) { return org.find(each)->headcount > 0; });
    const auto parents = std::count_if(org.departments.begin(), org.departments.end(),
                                       [](const Department& each) { return !each.children.isEmpty(); });
    const QString shown = toShortText(name, 40);
    return {
        {Tr::tr("Find %1").arg(shown), Tr::tr("1 lookup by name"),
         counted(keysInDatabase, Tr::tr("SCAN %1 key"), Tr::tr("SCAN %1 keys"))},
        {Tr::tr("Then its parent"), counted(parents, Tr::tr("search %1 set"), Tr::tr("search %1 sets")),
         Tr::tr("in the key's name")},
        {Tr::tr("Move its subtree"), org.ancestors(name).isEmpty() ? Tr::tr("1 SADD") : Tr::tr("1 SADD, 1 SREM"),
         Tr::tr("%1 × RENAME").arg(grouped(lists))},
        {Tr::tr("Empty leaf or \":\""), Tr::tr("can be stored"), Tr::tr("cannot be stored")},
    };
}

} // namespace lab::org
