#include "widgets/patterns/geo/GeoPane.h"

#include "models/patterns/geo/Actions.h"
#include "widgets/controls/Controls.h"

namespace lab::geo {
namespace {

Measure measureFrom(const char* name, const QByteArray& text)
{
    return parseNamed<Measure>(name, text.trimmed());
}

Circle circleFrom(const QByteArrayList& values)
{
    if (values.size() != 3)
        refuse(Tr::tr("A circle is a longitude, a latitude and a radius in metres, such as 2.35,48.86,1000."));
    return checked(Circle{{measureFrom("lon", values[0]).value, measureFrom("lat", values[1]).value},
                          measureFrom("radius", values[2]).value});
}

QString measureText(double value)
{
    return toText(Score{value}.toBytes());
}

} // namespace

GeoPane::GeoPane(OpenServer& server, const Pattern& pattern)
    : Pane(server, pattern), m_searchButton(textButton("search", tr("Search…"), "search"))
{
    m_addButton = writingButton("add", {tr("Add place"), [this] { promptForPlace({}); }}, "plus");
    addControl(m_map.picker());
    addControl(m_searchButton);
    addControl(writingButton("take", {tr("Take nearest"), [this] { takeNearest(); }}));
    addControl(m_addButton);
    buildMap();
    m_table->setModel(&m_nearby);
    setSideCard(cardWith(m_table, tr("Nearest first")), 1);
    setEmptyState({tr("No places here yet"),
                   tr("Places will show here on a grid of geohash cells, under a circle that you can drag."),
                   {tr("Add a place…"), [this] { promptForPlace({}); }}});

    connect(&m_map, &NameSelector::changed, this, &GeoPane::showMap);
    connect(m_searchButton, &QPushButton::clicked, this, &GeoPane::promptForCircle);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && !m_nearby.isUpdating())
            m_view->setCurrentIndex(m_places.find(m_nearby.at(row).member));
    });
    offer("name", [this](const QByteArray& name) { m_map.choose(name); });
    offer("circle", [this](const QByteArray& text) { m_view->setCircle(circleFrom(text.split(','))); });
}

void GeoPane::buildMap()
{
    QPushButton* out = iconButton("zoomOut", "minus", tr("Zoom out (−)"));
    QPushButton* in = iconButton("zoomIn", "plus", tr("Zoom in (+)"));
    QPushButton* whole = iconButton("fit", "fit", tr("Fit to the window (0)"));
    connect(out, &QPushButton::clicked, m_view, [this] { m_view->zoomBy(1 / MapView::zoomStep); });
    connect(in, &QPushButton::clicked, m_view, [this] { m_view->zoomBy(MapView::zoomStep); });
    connect(whole, &QPushButton::clicked, m_view, &MapView::fit);
    m_card->addToHeader(widgetWith(rowOf({out, in, whole}, 0)));
    m_card->add(m_view, 1);
    m_card->add(m_strip);
    setPicture(rowOf({m_card}), m_view);

    connect(m_view, &MapView::circleChanged, this, [this] {
        if (const std::optional<Circle>& circle = m_view->circle(); circle && !m_map.name().isEmpty())
            m_nearby.show(m_map.name(), *circle);
    });
    connect(m_view, &MapView::circleDropped, this, &GeoPane::traceSearch);
    connect(m_view, &MapView::placeRequested, this,
            [this](const QPoint& point) { promptForPlace(m_view->projection().toPosition(point)); });
    connect(m_view, &QWidget::customContextMenuRequested, this, &GeoPane::showMenu);
    connect(m_view, &DrawnView::hovered, this, &GeoPane::describePlace);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &GeoPane::describePlace);
}

void GeoPane::showMap()
{
    const QByteArray& name = m_map.name();
    if (const QByteArray before = std::exchange(m_shownName, name); !before.isEmpty() && before != name)
        m_view->startAfresh();
    m_places.show(name);
    if (const std::optional<Circle>& circle = m_view->circle())
        m_nearby.show(name, *circle);
    showKeys({Layout(subscription().settings()).keys.key(name)});
}

Pane::ReadStatus GeoPane::present()
{
    if (m_map.isMissing())
        return {&m_map.names().read(), true};
    const QByteArray key = Layout(subscription().settings()).keys.key(m_map.name());
    m_total->present(grouped(m_places.outline().total), Command("ZCARD", key));
    presentSearch(key);
    describePlace();
    m_strip->update();

    ReadStatus status{&m_places.outlineRead(), m_places.outline().total == 0};
    for (const LiveRead* read : {&m_places.terrainRead(), &m_nearby.read()}) {
        if (const std::optional<Failure>& failure = read->failure(); failure && !m_places.outlineRead().failure())
            status.problems << failure->message();
    }
    status.problems.removeDuplicates();
    return status;
}

void GeoPane::presentSearch(const QByteArray& key)
{
    const CircleSearch& result = m_nearby.result();
    m_table->setEmptyText(result.isCrowded() ? tr("Too many to measure. Make the circle smaller.")
                                             : tr("Nothing is in the circle."));
    Commands counts;
    for (const CountedCell& each : result.cells)
        counts.push_back(countCommand(key, each.cell));
    if (counts.empty())
        m_measured->blank();
    else
        m_measured->present(grouped(result.measured), counts);
    if (counts.empty() || result.isCrowded())
        m_found->blank();
    else
        m_found->present(grouped(std::ssize(result.found)), searchCommand(key, result.circle));
}

void GeoPane::describePlace()
{
    const QModelIndex place = m_view->hoveredIndex().isValid() ? m_view->hoveredIndex() : m_view->currentIndex();
    const QString advice = subscription().isWritable()
                               ? tr("Drag the circle, its rim or a place; double-click to add one")
                               : tr("Drag the circle or its rim");
    m_card->hint().setText(place.isValid() ? place.data(Qt::AccessibleDescriptionRole).toString() : advice);
}

void GeoPane::traceSearch()
{
    // Only a circle whose cells have been counted is known to be cheap, so this waits for the count.
    if (m_nearby.read().isBusy()) {
        connect(&subscription(), &KeySubscription::answered, this, &GeoPane::traceSearch,
                static_cast<Qt::ConnectionType>(Qt::SingleShotConnection | Qt::UniqueConnection));
    } else if (const CircleSearch& result = m_nearby.result(); !result.cells.empty() && !result.isCrowded()) {
        const Circle& circle = result.circle;
        subscription().perform(FindNear{m_map.name(), {circle.centre.lon}, {circle.centre.lat}, {circle.radius}});
    }
}

void GeoPane::takeNearest()
{
    const CircleSearch& result = m_nearby.result();
    if (result.found.empty()) {
        announce(result.isCrowded() ? tr("Too many to measure. Make the circle smaller.")
                                    : tr("Nothing is in the circle."),
                 Tone::Warning);
        return;
    }
    const Circle& circle = result.circle;
    performThen(server(), TakeNearest{m_map.name(), {circle.centre.lon}, {circle.centre.lat}, {circle.radius}}, this,
                [this](const Taken& taken) {
                    announce(taken.member
                                 ? tr("%1 was nearest, and is now off the map.").arg(toShortText(*taken.member))
                                 : tr("Nothing is in the circle."),
                             Tone::Normal);
                });
}

void GeoPane::showMenu(const QPoint& point)
{
    const Position position = m_view->projection().toPosition(point);
    QMenu* menu = transientMenu(this);
    menu->addAction(tr("Search here"), this, [this, position] {
        m_view->setCircle({position, m_view->circle().value_or(Circle{{}, 1000}).radius});
        traceSearch();
    });
    if (subscription().isWritable()) {
        menu->addAction(tr("Add a place here…"), this, [this, position] { promptForPlace(position); });
        if (const QModelIndex place = m_view->currentIndex(); place.isValid()) {
            const RemovePlace removal{m_map.name(), m_places.at(place).member};
            menu->addAction(tr("Remove"), this, [this, removal] { subscription().perform(removal); });
        }
    }
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

void GeoPane::promptForPlace(std::optional<Position> position)
{
    if (const std::optional<Circle>& circle = m_view->circle(); circle && !position)
        position = circle->centre;
    const auto submit = [this](const QByteArrayList& values) {
        const AddPlace action{values[3], values[0], measureFrom("lon", values[1]), measureFrom("lat", values[2])};
        return performThen(
            server(), action, this, [this, action](const Flag&) { m_map.choose(action.name); }, Origin::Form);
    };
    prompt(m_addButton, {tr("Add a place"),
                         {{tr("Member")},
                          {tr("Longitude"), position ? measureText(position->lon) : QString()},
                          {tr("Latitude"), position ? measureText(position->lat) : QString()},
                          {tr("Map"), m_map.name().isEmpty() ? QStringLiteral("places") : toText(m_map.name())}},
                         tr("Add"),
                         submit});
}

void GeoPane::promptForCircle()
{
    const Circle circle = m_view->circle().value_or(Circle{{}, 1000});
    const auto submit = [this](const QByteArrayList& values) -> Job* {
        m_view->setCircle(circleFrom(values));
        traceSearch();
        return nullptr;
    };
    prompt(m_searchButton, {tr("Search a circle"),
                            {{tr("Longitude"), measureText(circle.centre.lon)},
                             {tr("Latitude"), measureText(circle.centre.lat)},
                             {tr("Radius in metres"), measureText(circle.radius)}},
                            tr("Search"),
                            submit});
}

} // namespace lab::geo
