#pragma once

#include "models/patterns/org/Costs.h"
#include "models/patterns/org/Layout.h"
#include "widgets/theme/Theme.h"

#include <QWidget>

namespace lab::org {

/// Shows what each task costs in the two storages, sets and paths, and marks the one in use.
class CostTable : public QWidget {
    Q_OBJECT

public:
    explicit CostTable(QWidget* parent = nullptr);

    void present(const std::vector<Cost>& costs, StorageKind inUse);
    QSize sizeHint() const override { return {0, 3 * Theme(this).px(costRowHeight)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr double costRowHeight = 21;

    std::vector<Cost> m_costs;
    StorageKind m_inUse = StorageKind::Sets;
};

} // namespace lab::org
