#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/geo/Reading.h"
#include "models/server/LiveRead.h"

namespace lab::geo {

/// Returns a text such as "350 m" or "1.2 km".
QString distanceText(double metres);

/// The nearest members in a circle, with what the search for them has to read.
class NearModel : public RowsModel<Neighbour> {
public:
    static constexpr size_t mostRows = 100;

    explicit NearModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& name, const Circle& circle);

    const LiveRead& read() const { return m_read; }
    const CircleSearch& result() const { return m_result; }

protected:
    QVariant cell(const Neighbour& row, int column, int role) const override;
    void removeItem(const Neighbour& row) override;

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_name; ///< The set that the rows are from.
    CircleSearch m_result;
};

} // namespace lab::geo
