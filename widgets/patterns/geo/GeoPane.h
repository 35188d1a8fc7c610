#pragma once

#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/geo/MapView.h"
#include "widgets/patterns/geo/RangeStrip.h"
#include "widgets/views/Table.h"

namespace lab::geo {

/// The pane of the geo pattern: a map with a circle to drag, the sorted set below it, and what the circle finds.
class GeoPane : public Pane {
    Q_OBJECT

public:
    GeoPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_map.name()}; }

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_map.choose(name); }

private:
    void buildMap();
    void showMap();
    void presentSearch(const QByteArray& key);
    void describePlace();
    /// Runs the circle's search as an action, so that the commands panel shows it.
    void traceSearch();
    void takeNearest();
    void showMenu(const QPoint& point);
    void promptForPlace(std::optional<Position> position);
    void promptForCircle();

    NameSelector m_map{subscription(), tr("Map")};
    PlacesModel m_places{subscription()};
    NearModel m_nearby{subscription()};
    QByteArray m_shownName;

    FigureTile* m_total = addFigure("places", tr("Places"));
    FigureTile* m_measured = addFigure("measured", tr("In the cells"));
    FigureTile* m_found = addFigure("found", tr("In the circle"));
    Card* m_card = new Card(tr("Map"));
    MapView* m_view = new MapView(m_places);
    RangeStrip* m_strip = new RangeStrip(m_nearby);
    Table* m_table = new Table(tr("Nearest first"));
    QPushButton* m_searchButton = nullptr;
    QPushButton* m_addButton = nullptr;
};

} // namespace lab::geo
