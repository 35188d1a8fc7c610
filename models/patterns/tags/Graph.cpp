#include "models/patterns/tags/Graph.h"

#include "models/base/Bytes.h"
#include "models/patternkit/data/Membership.h"

namespace lab::tags {
namespace {

class GraphReader {
public:
    GraphReader(Context& context, const Layout& layout, Graph& graph)
        : m_context(context), m_layout(layout), m_graph(graph)
    {}

    void readTags(const QByteArrayList& tags, qint64 mostEach)
    {
        readSets(m_layout.ofTag, tags, mostEach, [&](const QByteArray& tag, const QByteArray& post) {
            m_graph.links[{post, tag}].tag = true;
        });
    }

    void readPosts(const QByteArrayList& posts, qint64 mostEach)
    {
        readSets(m_layout.ofPost, posts, mostEach, [&](const QByteArray& post, const QByteArray& tag) {
            m_graph.links[{post, tag}].post = true;
        });
    }

    QByteArrayList linkedPosts() const
    {
        QByteArrayList posts;
        for (const auto& link : m_graph.links.keys())
            posts << link.first;
        return sortedUnique(posts);
    }

    /// Derives the nodes from the links, and drops the links of tags that have no room. Returns false if it dropped
    /// any.
    bool collectNodes(const QByteArrayList& favoured)
    {
        m_graph.posts = linkedPosts();
        m_graph.tags.clear();
        const qsizetype before = m_graph.links.size();
        qsizetype kept = 0;
        m_graph.links.removeIf([&](decltype(m_graph.links)::iterator link) {
            const QByteArray& tag = link.key().second;
            const bool hasRoom =
                m_graph.tags.contains(tag) || m_graph.tags.size() + m_graph.posts.size() < Graph::mostNodes;
            if (!favoured.contains(tag) && (!hasRoom || ++kept > Graph::mostLinks))
                return true;
            m_graph.tags.insert(tag, 0);
            return false;
        });
        return m_graph.links.size() == before;
    }

    /// A set that was read in part says nothing about the links that were not in that part.
    void askMissingSides()
    {
        Commands questions;
        std::vector<bool*> sides;
        for (auto link = m_graph.links.begin(); link != m_graph.links.end(); ++link) {
            const auto& [post, tag] = link.key();
            if (link->post && link->tag)
                continue;
            questions.push_back(link->post ? membershipRead(m_layout.ofTag, tag, post)
                                           : membershipRead(m_layout.ofPost, post, tag));
            sides.push_back(link->post ? &link->tag : &link->post);
        }
        const Replies answers = tryInRounds(m_context.redis, questions);
        for (size_t index = 0; index < answers.size(); ++index)
            *sides[index] = showsMember(questions[index], answers[index]);
    }

    QMap<QByteArray, qint64> countPosts(const QByteArrayList& tags)
    {
        Commands questions;
        for (const QByteArray& tag : tags)
            questions.emplace_back(
                QByteArrayList{lengthCommand(m_layout.ofTag.criteria().type), m_layout.postsOf(tag)});
        const Replies answers = tryInRounds(m_context.redis, questions);
        QMap<QByteArray, qint64> counts;
        for (const QByteArray& tag : tags)
            counts.insert(tag, answers[static_cast<size_t>(counts.size())].toInteger());
        return counts;
    }

private:
    template <class Add>
    void readSets(const KeyTemplate& keys, const QByteArrayList& names, qint64 mostEach, Add add)
    {
        QByteArrayList setKeys;
        for (const QByteArray& name : names)
            setKeys << keys.key(name);
        qsizetype index = 0;
        for (const Collection& set : readCollections(m_context.redis, keys.criteria().type, setKeys, mostEach)) {
            if (set.failure)
                m_graph.unreadableKeys.insert(setKeys[index], set.failure->message());
            for (const QByteArray& member : set.elements) {
                if (!member.isEmpty())
                    add(names[index], member);
            }
            ++index;
        }
    }

    Context& m_context;
    const Layout& m_layout;
    Graph& m_graph;
};

QByteArrayList namesIn(const QByteArrayList& keys, const KeyTemplate& wanted)
{
    QByteArrayList names;
    for (const QByteArray& key : keys) {
        if (const std::optional<KeyParts> parts = wanted.match(key))
            names << parts->name;
    }
    return names;
}

} // namespace

Graph readGraph(Context& context, const Layout& layout, const FoundKeys& keys, const Centre& centre)
{
    const QByteArrayList tags = namesIn(keys.keys, layout.ofTag);
    const QByteArrayList posts = namesIn(keys.keys, layout.ofPost);
    Graph graph{.totalTags = tags.size(), .totalPosts = posts.size(), .countedAll = keys.complete};
    GraphReader reader(context, layout, graph);

    graph.whole = keys.complete && keys.keys.size() <= Graph::mostNodes;
    if (graph.whole) {
        reader.readTags(tags, Graph::mostNodes);
        reader.readPosts(posts, Graph::mostNodes);
        graph.whole = reader.collectNodes({});
    }
    if (!graph.whole) {
        constexpr qint64 postsAround = 30;
        constexpr qint64 tagsOfEach = 20;
        QByteArrayList middle = centre.tags;
        if (middle.isEmpty() && centre.post)
            middle =
                readCollections(context.redis, layout.ofPost.criteria().type, {layout.tagsOf(*centre.post)}, tagsOfEach)
                    .front()
                    .elements;
        middle.removeAll("");
        if (middle.isEmpty() && !tags.isEmpty()) {
            const QMap<QByteArray, qint64> uses = reader.countPosts(tags);
            middle = {std::max_element(uses.begin(), uses.end()).key()};
        }
        graph.links.clear();
        reader.readTags(middle, std::max<qint64>(1, postsAround / std::max<qsizetype>(1, middle.size())));
        QByteArrayList around = middle.isEmpty() ? posts.mid(0, postsAround) : reader.linkedPosts();
        if (centre.post)
            around << *centre.post;
        reader.readPosts(around, tagsOfEach);
        reader.collectNodes(middle);
        reader.askMissingSides();
    }
    graph.tags = reader.countPosts(graph.tags.keys());
    // A set that cannot be read is its own fault, and does not make its links one-way.
    for (auto link = graph.links.begin(); link != graph.links.end(); ++link) {
        link->post = link->post || graph.unreadableKeys.contains(layout.tagsOf(link.key().first));
        link->tag = link->tag || graph.unreadableKeys.contains(layout.postsOf(link.key().second));
    }
    return graph;
}

} // namespace lab::tags
