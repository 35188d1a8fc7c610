#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/geo/Reading.h"
#include "models/server/LiveRead.h"

namespace lab::geo {

/// The places of one set that are in sight, in the order of their scores.
class PlacesModel : public RowsModel<Place> {
public:
    explicit PlacesModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& name);
    void lookAt(const Area& area);
    /// Requests the move; the row changes when Redis has answered.
    void move(const QByteArray& member, Position to);

    const KeySubscription& subscription() const { return m_subscription; }
    bool isWritable() const { return m_subscription.isWritable(); }
    const LiveRead& outlineRead() const { return m_outlineRead; }
    const LiveRead& terrainRead() const { return m_terrainRead; }
    /// Returns the outline, which has no samples until the set that is now shown has been read.
    const Outline& outline() const { return m_outline; }
    const Terrain& terrain() const { return m_terrain; }

protected:
    QVariant cell(const Place& row, int column, int role) const override;
    void removeItem(const Place& row) override;

private:
    KeySubscription& m_subscription;
    LiveRead m_outlineRead;
    LiveRead m_terrainRead;
    QByteArray m_name;
    std::optional<Area> m_area;
    Outline m_outline;
    Terrain m_terrain;
    Cause m_cause = Cause::Browsing; ///< The reason for the next change of rows.
};

} // namespace lab::geo
