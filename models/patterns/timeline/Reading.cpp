#include "models/patterns/timeline/Reading.h"

#include "models/patternkit/data/Document.h"
#include "models/redis/client/Collections.h"

namespace lab::timeline {

namespace {

Command pageRead(const Layout& layout, const QByteArray& key, qint64 page)
{
    const qint64 first = (page - 1) * pageLength;
    return layout.type == KeyType::List ? Command("LRANGE", key, first, first + pageLength - 1)
                                        : Command("ZREVRANGE", key, first, first + pageLength - 1, "WITHSCORES");
}

std::vector<TimelineEntry> entriesIn(const Layout& layout, const Reply& page)
{
    std::vector<TimelineEntry> entries;
    for (size_t index = 0; index < page.elements().size(); index += layout.type == KeyType::List ? 1 : 2) {
        entries.push_back(TimelineEntry::parse(page[index].toBytes(), layout.entries));
        if (layout.type != KeyType::List && !entries.back().time)
            entries.back().time = secondsIn(page[index + 1].toBytes());
    }
    return entries;
}

void fetchPosts(Client& client, const Layout& layout, std::vector<Timeline>& timelines)
{
    std::vector<TimelineEntry*> entries;
    QByteArrayList keys;
    for (Timeline& timeline : timelines) {
        for (TimelineEntry& entry : timeline.entries) {
            if (entry.stored.isEmpty())
                continue;
            entries.push_back(&entry);
            keys << layout.post.key(entry.stored);
        }
    }
    auto next = entries.begin();
    for (const Document& post : readDocuments(client, keys)) {
        TimelineEntry& entry = **next++;
        entry.take(post.fields);
        if (!entry.text && post.exists())
            entry.text = post.type == KeyType::String ? post.bytes : post.summary().toUtf8();
    }
}

} // namespace

void requirePage(qint64 page)
{
    requireWithin("page", page, 1, 1'000'000'000);
}

Command lengthRead(KeyType type, const QByteArray& key)
{
    return Command(QByteArrayList{lengthCommand(type), key});
}

std::vector<Timeline> readTimelines(Client& client, const Layout& layout, const QByteArrayList& keys, qint64 page)
{
    requirePage(page);
    Commands lengths;
    Commands pages;
    for (const QByteArray& key : keys) {
        lengths.push_back(lengthRead(layout.type, key));
        pages.push_back(pageRead(layout, key, page));
    }
    const Replies replies = client.tryPipeline(pages);
    std::vector<Timeline> timelines;
    {
        const auto quiet = client.gate().bookkeeping();
        for (const Reply& length : client.tryPipeline(lengths)) {
            const size_t index = timelines.size();
            timelines.push_back({length.toInteger(), entriesIn(layout, replies[index])});
            if (replies[index].isError())
                timelines.back().failure = client.failureOf(pages[index], replies[index]);
        }
    }
    if (layout.entries == TimelineEntry::Form::Id && layout.post.isUsed())
        fetchPosts(client, layout, timelines);
    return timelines;
}

std::vector<TimelineEntry> readPage(Client& client, const Layout& layout, TimelineKind kind, const QByteArray& user,
                                    qint64 page)
{
    if (!layout.has(kind))
        return {};
    const Timeline timeline = readTimelines(client, layout, {layout.listKey(kind, user)}, page).front();
    if (timeline.failure)
        throw Failure(*timeline.failure);
    return timeline.entries;
}

} // namespace lab::timeline
