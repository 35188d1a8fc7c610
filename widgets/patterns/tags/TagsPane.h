#pragma once

#include "models/patterns/tags/RelatedModel.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/tags/GraphView.h"
#include "widgets/views/Table.h"

namespace lab::tags {

/// The pane of the tags pattern: posts and tags as a graph, with a query over the tags and a list of related ones.
class TagsPane : public Pane {
    Q_OBJECT

public:
    TagsPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {.recipe = m_model.recipe()}; }

protected:
    ReadStatus present() override;
    bool reveal(const Command& write) override;

private:
    void buildControls();
    void buildPicture();
    void buildRelated();
    void addToQuery(QByteArrayList Query::*part, const QByteArray& tag);
    void presentQuery(const Layout& layout);
    void presentSelection();
    std::optional<GraphItem> selected() const;
    void showMenu(const QPoint& point);
    Prompt::Form linkForm();

    GraphModel m_model{subscription()};
    RelatedModel m_related{subscription()};
    std::optional<GraphItem> m_pendingSelection;

    FigureTile* m_posts = addFigure("posts", tr("Posts"));
    FigureTile* m_tags = addFigure("tags", tr("Tags"));
    FigureTile* m_matches = addFigure("matches", tr("Matching posts"));
    Card* m_graphCard = new Card(tr("Graph"));
    GraphView* m_view = new GraphView;
    Label* m_queryLine = withName("query", new Label({}, TextRole::MonoSmall, Tone::Muted));
    QPushButton* m_clearQuery = iconButton("clearQuery", "close", tr("Clear the query"));
    Table* m_relatedTable = new Table(tr("Related tags"));
    Card* m_relatedCard = cardWith(m_relatedTable, tr("Related"));
};

} // namespace lab::tags
