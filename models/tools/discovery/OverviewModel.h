#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/tools/discovery/Discovery.h"
#include "models/server/LongRead.h"

namespace lab::discovery {

struct FindingRow : Finding {
    size_t number = 0; ///< in the Discovery
    bool isDrawn = false;
    QByteArray shape; ///< of its largest territory

    QByteArray identity() const { return pattern + ' ' + examples.value(0); }
    bool operator==(const FindingRow& other) const
    {
        return std::tie(settings, keys, confidence, number, isDrawn)
               == std::tie(other.settings, other.keys, other.confidence, other.number, other.isDrawn);
    }
};

struct TerritoryRow : Territory {
    QString pattern; ///< its title; empty for none

    QByteArray identity() const { return label + ' ' + examples.value(0); }
    bool operator==(const TerritoryRow& other) const
    {
        return std::tie(keys, bytes, finding, pattern)
               == std::tie(other.keys, other.bytes, other.finding, other.pattern);
    }
};

class TerritoriesModel : public RowsModel<TerritoryRow> {
public:
    void take(const Discovery& discovery);

protected:
    QVariant cell(const TerritoryRow& row, int column, int role) const override;
};

/// What the last discovery found, or what the running one has so far. Its own rows are the findings.
class OverviewModel : public RowsModel<FindingRow> {
    Q_OBJECT

public:
    enum Column { PatternColumn, ShapeColumn, KeysColumn, ConfidenceColumn };

    explicit OverviewModel(OpenServer& server);

    void look();
    /// Stopping it keeps what has been found so far.
    LongRead& read() { return m_read; }
    const std::optional<Discovery>& discovery() const { return m_discovery; }

    TerritoriesModel& territories() { return m_territories; }
    /// The best of each pattern, unless the layout draws it already.
    std::vector<Finding> unapplied() const;

signals:
    void changed();

protected:
    QVariant cell(const FindingRow& row, int column, int role) const override;

private:
    void take(const Discovery& discovery);
    void list();

    OpenServer& m_server;
    LongRead m_read;
    std::optional<Discovery> m_discovery;

    TerritoriesModel m_territories;
};

} // namespace lab::discovery
