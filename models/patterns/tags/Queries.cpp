#include "models/patterns/tags/Queries.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"

namespace lab::tags {
namespace {

using PostSet = QSet<QByteArray>;

PostSet toSet(const QByteArrayList& list)
{
    return {list.begin(), list.end()};
}

QByteArrayList membersOf(Context& context, KeyType type, const QByteArray& key)
{
    return readCollections(context.redis, type, {key}).front().checked();
}

/// Runs SINTER, SUNION, SDIFF or their like for sorted sets; or, if its sets are large enough to hold the server up,
/// does the same from pages.
PostSet combine(Context& context, const Command& command)
{
    const KeyType type = command.name().startsWith('Z') ? KeyType::SortedSet : KeyType::Set;
    const QByteArrayList keys = command.words().mid(type == KeyType::Set ? 1 : 2);
    qint64 members = 0;
    {
        const auto quiet = context.redis.gate().bookkeeping();
        Commands counts;
        for (const QByteArray& key : keys)
            counts.emplace_back(QByteArrayList{lengthCommand(type), key});
        for (const Reply& count : context.redis.pipeline(counts))
            members += count.toInteger();
    }
    if (members <= 2 * mostAtOnce && (type == KeyType::Set || !context.redis.isCluster()))
        return toSet(context.redis.call(command).toList());

    PostSet result = toSet(membersOf(context, type, keys.first()));
    for (const QByteArray& key : keys.mid(1)) {
        const PostSet other = toSet(membersOf(context, type, key));
        if (command.name().endsWith("INTER"))
            result &= other;
        else if (command.name().endsWith("UNION"))
            result |= other;
        else
            result -= other;
    }
    return result;
}

PostSet everyPost(Context& context, const Layout& layout)
{
    PostSet all;
    for (const QByteArray& key : findKeys(context.redis, {layout.ofPost}).keys)
        all << layout.ofPost.match(key).value_or(KeyParts()).name;
    return all;
}

} // namespace

QByteArrayList of(Context& context, const Layout& layout, const QByteArray& post)
{
    return membersOf(context, layout.ofPost.criteria().type, layout.tagsOf(post));
}

QueryPlan planQuery(const Layout& layout, const Query& query)
{
    const auto over = [&](const char* name, const QByteArrayList& tags) {
        Command command(name);
        if (layout.ofTag.criteria().type == KeyType::SortedSet)
            command = Command(QByteArrayList{'Z' + command.name().mid(1), QByteArray::number(tags.size())});
        for (const QByteArray& tag : tags)
            command.append(layout.postsOf(tag));
        return command;
    };
    if (query.all.size() + query.any.size() == 1 && !query.none.isEmpty())
        return {{over("SDIFF", query.all + query.any + query.none)}};

    QueryPlan plan;
    if (!query.all.isEmpty())
        plan.required.push_back(over("SINTER", query.all));
    if (!query.any.isEmpty())
        plan.required.push_back(over("SUNION", query.any));
    if (!query.none.isEmpty())
        plan.excluded = over("SUNION", query.none);
    return plan;
}

QByteArrayList posts(Context& context, const Layout& layout, const Query& query)
{
    const QueryPlan plan = planQuery(layout, query);
    PostSet found = plan.required.empty() ? everyPost(context, layout) : combine(context, plan.required.front());
    if (plan.required.size() > 1)
        found &= combine(context, plan.required.back());
    if (plan.excluded)
        found -= combine(context, *plan.excluded);
    return sortedUnique(found.values());
}

std::vector<Related> related(Context& context, const Layout& layout, const QByteArray& tag)
{
    QByteArrayList keys;
    for (const QByteArray& post : membersOf(context, layout.ofTag.criteria().type, layout.postsOf(tag))) {
        if (!post.isEmpty())
            keys << layout.tagsOf(post);
    }
    QMap<QByteArray, qint64> counts;
    for (const Collection& tags : readCollections(context.redis, layout.ofPost.criteria().type, keys)) {
        for (const QByteArray& other : tags.checked())
            ++counts[other];
    }
    counts.remove(tag);

    std::vector<Related> result;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        result.push_back({count.key(), *count});
    std::stable_sort(result.begin(), result.end(),
                     [](const Related& a, const Related& b) { return a.count > b.count; });
    return result;
}

} // namespace lab::tags
