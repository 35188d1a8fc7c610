#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/tags/Graph.h"
#include "models/patterns/tags/Queries.h"
#include "models/server/LiveRead.h"

namespace lab::tags {

enum class GraphItemKind { Tag, Post, Link };
/// A tag's part in the query.
enum class Term { Off, All, Any, None };

struct GraphItem {
    GraphItemKind kind = GraphItemKind::Tag;
    QByteArray post; ///< The post, in a post or a link.
    QByteArray tag;  ///< The tag, in a tag or a link.
    qint64 uses = 0; ///< A tag's number of posts.
    Sides sides;
    Term term = Term::Off;
    bool matches = false;
    QString fault; ///< Why its key cannot be read.

    QByteArray identity() const;
    bool operator==(const GraphItem&) const = default;
};

/// Tags, posts and links, a row each, with the query that the selected tags make.
class GraphModel : public RowsModel<GraphItem> {
public:
    enum Role {
        KindRole = FirstPatternRole,
        UsesRole,
        TermRole,    ///< A tag's Term. Setting it changes the query.
        MatchesRole, ///< Whether a post, or a link from a queried tag to it, is in the query's result.
        PostEndRole, ///< The identity of a link's post.
        TagEndRole,
        FaultyRole, ///< Whether it is a one-way link, or a node whose key cannot be read.
        LinkToRole, ///< Setting this on a post, to the identity of a tag, links the two.
    };
    static constexpr qint64 mostKeys = 500'000;

    explicit GraphModel(KeySubscription& subscription, QObject* parent = nullptr);

    const LiveRead& read() const { return m_read; }
    const Graph& graph() const { return m_graph; }

    const Query& query() const { return m_query; }
    void setQuery(const Query& query);
    /// Returns the number of matching posts, or nothing while the query is empty or has no answer.
    std::optional<qint64> matchCount() const;
    const LiveRead& queryRead() const { return m_queryRead; }
    /// Makes sure that this post is drawn, even if only part of the graph is.
    void centreOn(const QByteArray& post);

    Recipe recipe() const { return m_recipe; }
    void setRecipe(Recipe recipe) { m_recipe = recipe; }
    /// Sets whether linking crashes after its first write.
    void setCrashing(bool crashing) { m_crashing = crashing; }
    Job* link(const QByteArray& post, const QByteArray& tag, Origin origin = Origin::Gesture);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const GraphItem& item, int column, int role) const override;
    bool wasWritten(const GraphItem& before, const GraphItem& after) const override;
    void removeItem(const GraphItem& item) override;

private:
    void askGraph();
    void takeGraph(const Graph& graph);
    void setTerm(const QByteArray& tag, Term term);
    Term termOf(const QByteArray& tag) const;
    void rebuild(Cause cause);

    KeySubscription& m_subscription;
    LiveRead m_read;
    LiveRead m_queryRead;
    Graph m_graph;
    Centre m_centre;
    Cause m_cause = Cause::Browsing;
    Query m_query;
    std::optional<QSet<QByteArray>> m_matches;
    Recipe m_recipe = Recipe::Safe;
    bool m_crashing = false;
};

} // namespace lab::tags
