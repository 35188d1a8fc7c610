#include "widgets/patterns/tags/TagsPane.h"

#include "models/patterns/tags/Actions.h"

#include <QCheckBox>

namespace lab::tags {

TagsPane::TagsPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    buildControls();
    buildPicture();
    buildRelated();
    setEmptyState({tr("No post has a tag yet"),
                   tr("Posts and tags will show here as a graph, with a line for each link."),
                   {tr("Tag a post…"), [this] { prompt(nullptr, linkForm()); }}});

    offer("tag", [this](const QByteArray& tag) { addToQuery(&Query::all, tag); });
    offer("all", [this](const QByteArray& tag) { addToQuery(&Query::all, tag); });
    offer("any", [this](const QByteArray& tag) { addToQuery(&Query::any, tag); });
    offer("none", [this](const QByteArray& tag) { addToQuery(&Query::none, tag); });
    offer("post", [this](const QByteArray& post) {
        m_pendingSelection = {.kind = GraphItemKind::Post, .post = post};
        m_model.centreOn(post);
    });
}

void TagsPane::buildControls()
{
    QCheckBox* crash = withName("crash", new QCheckBox(tr("Crash midway")));
    crash->setFocusPolicy(Qt::TabFocus);
    crash->setToolTip(tr("When linking, stop after the first write as a crashing client would"));
    connect(crash, &QCheckBox::toggled, this, [this](bool on) { m_model.setCrashing(on); });
    // On the user's own server no link may crash, so the box offers an example on a sandbox.
    const ButtonAction example = repeatable({crash->text(), [this, crash] {
                                                 crash->setChecked(true);
                                                 m_model.link("joins", "caching", Origin::Gesture);
                                                 crash->setChecked(server().isSandbox());
                                             }});
    if (!server().isSandbox())
        connect(crash, &QCheckBox::clicked, this, example.act);
    QPushButton* linkButton = textButton("link", tr("Tag a post"), "plus");
    connect(linkButton, &QPushButton::clicked, this, [this, linkButton] { prompt(linkButton, linkForm()); });
    addRecipeSwitch([this] { m_model.setRecipe(recipe()); });
    crash->setEnabled(mayDemonstrate());
    linkButton->setEnabled(subscription().isWritable());
    addControl(crash);
    addControl(linkButton);
}

void TagsPane::buildPicture()
{
    m_view->setModel(&m_model);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_model.isUpdating())
            presentSelection();
    });
    connect(m_view, &QWidget::customContextMenuRequested, this, &TagsPane::showMenu);

    auto* terms = new SegmentedControl("term", tr("A clicked tag is one that posts must have all, any or none of"),
                                       {tr("All"), tr("Any"), tr("None")});
    connect(terms, &SegmentedControl::chosen, this,
            [this](int choice) { m_view->setClickTerm(static_cast<Term>(choice + 1)); });
    connect(m_clearQuery, &QPushButton::clicked, this, [this] { m_model.setQuery({}); });
    m_queryLine->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_view->addButtonsTo(*m_graphCard);
    m_graphCard->add(m_view, 1);
    m_graphCard->add(rowOf({terms, {m_queryLine, 1}, m_clearQuery}, 10));
    setPicture(columnOf({m_graphCard}), m_view);
}

void TagsPane::buildRelated()
{
    QLineEdit* finder = searchField("find", tr("Find a tag"));
    setFinder(finder);
    const auto queryOnly = [this](const QByteArray& tag) {
        m_pendingSelection = {.tag = tag};
        m_model.setQuery({.all = {tag}});
    };
    connect(finder, &QLineEdit::returnPressed, this, [finder, queryOnly] {
        if (!finder->text().isEmpty())
            queryOnly(fromText(finder->text()));
    });
    m_relatedTable->setModel(&m_related);
    m_relatedTable->setRowHeight(24);
    connect(m_relatedTable, &Table::activated, this,
            [queryOnly](const QModelIndex& row) { queryOnly(row.data(IdentityRole).toByteArray()); });
    m_relatedCard->add(finder);
    setSideCard(m_relatedCard, 2);
}

void TagsPane::addToQuery(QByteArrayList Query::*part, const QByteArray& tag)
{
    Query query = m_model.query();
    if (!(query.*part).contains(tag))
        query.*part << tag;
    m_model.setQuery(query);
}

std::optional<GraphItem> TagsPane::selected() const
{
    const QModelIndex row = m_view->selectionModel()->selectedIndexes().value(0);
    return row.isValid() ? std::optional(m_model.at(row)) : std::nullopt;
}

Pane::ReadStatus TagsPane::present()
{
    const Layout layout(subscription().settings());
    const Graph& graph = m_model.graph();
    if (m_pendingSelection && m_model.read().hasAnswered() && !m_model.read().isBusy())
        m_view->setCurrentIndex(m_model.find(std::exchange(m_pendingSelection, std::nullopt)->identity()));
    m_posts->present(groupedAtLeast(graph.totalPosts, graph.countedAll), scanCommand(layout.ofPost.glob()));
    m_tags->present(groupedAtLeast(graph.totalTags, graph.countedAll), scanCommand(layout.ofTag.glob()));
    const auto leftOut = [](qint64 total, qsizetype drawn) { return grouped(std::max<qint64>(0, total - drawn)); };
    m_graphCard->hint().setText(
        graph.whole
            ? (subscription().isWritable() ? tr("Drag a post onto a tag; Delete removes a link") : QString())
            : tr("A neighbourhood: %1 posts and %2 tags are left out")
                  .arg(leftOut(graph.totalPosts, graph.posts.size()), leftOut(graph.totalTags, graph.tags.size())));
    presentQuery(layout);
    presentSelection();

    ReadStatus condition{&m_model.read(), graph.links.isEmpty() && graph.whole, graph.unreadableKeys.values()};
    const auto oneWay =
        std::count_if(graph.links.begin(), graph.links.end(), [](Sides sides) { return sides.post != sides.tag; });
    if (oneWay > 0 && !subscription().isWritable())
        condition.problems << counted(oneWay, tr("%1 link is one-way."), tr("%1 links are one-way."));
    else if (oneWay > 0)
        condition.problems << counted(
            oneWay, tr("%1 link is one-way: only one of its two sets knows of it. Right-click it to mend it."),
            tr("%1 links are one-way: only one of their two sets knows of them. Right-click one to mend it."));
    return condition;
}

void TagsPane::presentQuery(const Layout& layout)
{
    const QueryPlan plan = planQuery(layout, m_model.query());
    Commands commands = plan.required;
    QStringList required;
    for (const Command& command : plan.required)
        required << command.toShortLine();
    QString text = required.isEmpty() ? tr("every post") : required.join(" ∩ ");
    if (plan.excluded) {
        commands.push_back(*plan.excluded);
        text += " − " + plan.excluded->toShortLine();
    }
    const std::optional<qint64> count = m_model.matchCount();
    const std::optional<Failure>& failure = m_model.queryRead().failure();
    if (count)
        text += " → " + counted(*count, tr("%1 post"), tr("%1 posts"));
    m_queryLine->setText(commands.empty() ? tr("Click tags to query") : (failure ? failure->message() : text));
    m_queryLine->setTone(commands.empty() ? Tone::Muted : (failure ? Tone::Danger : Tone::Normal));
    m_clearQuery->setVisible(!commands.empty());
    m_matches->present(count ? grouped(*count) : "–", commands);
}

void TagsPane::presentSelection()
{
    const Layout layout(subscription().settings());
    const Query& query = m_model.query();
    const QMap<QByteArray, qint64>& uses = m_model.graph().tags;
    QByteArrayList tags = query.all + query.any + query.none;
    QByteArrayList keys;
    if (const std::optional<GraphItem> item = selected()) {
        if (item->kind != GraphItemKind::Tag)
            keys << layout.tagsOf(item->post);
        if (item->kind != GraphItemKind::Post)
            tags.prepend(item->tag);
    }
    if (tags.isEmpty() && !uses.isEmpty())
        tags << std::max_element(uses.begin(), uses.end()).key();
    for (const QByteArray& tag : std::as_const(tags))
        keys << layout.postsOf(tag);
    // If only the tag's key is shown, one of its posts' keys joins it to show the other direction.
    for (auto link = m_model.graph().links.cbegin(); keys.size() == 1 && link != m_model.graph().links.cend(); ++link) {
        if (link.key().second == tags.value(0))
            keys << layout.tagsOf(link.key().first);
    }
    showKeys(keys);
    m_related.show(tags.value(0));
    m_relatedCard->hint().setText(tags.isEmpty() ? QString() : tr("to %1").arg(toShortText(tags.first())));
    if (const std::optional<Failure>& failure = m_related.read().failure())
        m_relatedTable->setEmptyText(failure->message(), Tone::Danger);
    else
        m_relatedTable->setEmptyText(tr("No other tag shares a post with it."));
}

bool TagsPane::reveal(const Command& write)
{
    const Layout layout(subscription().settings());
    if (const std::optional<KeyParts> post = layout.ofPost.match(write.key())) {
        m_pendingSelection = {.kind = GraphItemKind::Post, .post = post->name};
        if (!m_model.graph().whole)
            m_model.centreOn(post->name);
    } else if (const std::optional<KeyParts> tag = layout.ofTag.match(write.key())) {
        m_pendingSelection = {.tag = tag->name};
    }
    return m_pendingSelection.has_value();
}

void TagsPane::showMenu(const QPoint& point)
{
    QMenu* menu = transientMenu(this);
    const QPersistentModelIndex row = m_view->currentIndex();
    const std::optional<GraphItem> item = subscription().isWritable() ? selected() : std::nullopt;
    if (subscription().isWritable() && (!item || item->kind != GraphItemKind::Link))
        menu->addAction(tr("Tag a post…"), this, [this, row, form = linkForm()] { prompt(*m_view, row, form); });
    if (item && item->kind == GraphItemKind::Tag)
        menu->addAction(tr("Rename"), this, [this, row] { m_view->edit(row); });
    if (item && item->sides.post != item->sides.tag)
        menu->addAction(tr("Add the missing direction"), this, [this, item] {
            subscription().perform(Link{item->post, {item->tag}});
        });
    if (item)
        menu->addAction(item->kind == GraphItemKind::Link ? tr("Unlink") : tr("Remove with its links"), this,
                        [this, row] { m_model.removeRow(row.row()); });
    menu->addSeparator();
    menu->addAction(tr("Arrange again"), m_view, &GraphView::rearrange);
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

Prompt::Form TagsPane::linkForm()
{
    const GraphItem item = selected().value_or(GraphItem());
    const auto submit = [this](const QByteArrayList& values) {
        Job* job = m_model.link(values[0], values[1], Origin::Form);
        onSuccess(job, this, [this, post = values[0]] {
            if (!m_model.graph().whole)
                m_model.centreOn(post);
        });
        return job;
    };
    return {tr("Tag a post"),
            {{tr("Post"), toText(item.post)}, {tr("Tag"), toText(item.kind == GraphItemKind::Tag ? item.tag : "")}},
            tr("Link"),
            submit};
}

} // namespace lab::tags
