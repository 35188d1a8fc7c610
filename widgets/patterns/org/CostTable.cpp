#include "widgets/patterns/org/CostTable.h"

#include "widgets/theme/Paint.h"

namespace lab::org {

CostTable::CostTable(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Costs in each storage"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CostTable::present(const std::vector<Cost>& costs, StorageKind inUse)
{
    if (costs == m_costs && inUse == m_inUse)
        return;
    m_costs = costs;
    m_inUse = inUse;
    QStringList spoken;
    for (const Cost& cost : costs)
        spoken << tr("%1: in sets %2, in paths %3.").arg(cost.task, cost.inSets, cost.inPaths);
    setAccessibleDescription(spoken.join(u' '));
    update();
}

void CostTable::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    const double rowHeight = theme.px(costRowHeight);
    QPainter painter(this);
    drawBox(painter, QRectF(0, rowHeight * (m_inUse == StorageKind::Sets ? 1 : 2), width(), rowHeight), 5,
            theme.soft(theme.color(m_inUse == StorageKind::Sets ? KeyType::Set : KeyType::List)));

    double left = theme.px(8);
    const auto drawColumn = [&](const Cost& cost, double columnWidth, TextRole role) {
        const std::array cells{cost.task, cost.inSets, cost.inPaths};
        for (size_t row = 0; row < cells.size(); ++row) {
            const QRectF cell(left, static_cast<double>(row) * rowHeight - 1, columnWidth - 6, rowHeight);
            drawLine(painter, cell, cells.at(row), theme.font(role), row == 0 ? colors.muted : colors.text);
        }
        left += columnWidth;
    };
    drawColumn({tr("Cost"), tr("Sets"), tr("Paths")}, theme.px(58), TextRole::Caption);
    const double columnWidth = (width() - left) / std::max<double>(1, static_cast<double>(m_costs.size()));
    for (const Cost& cost : m_costs)
        drawColumn(cost, columnWidth, TextRole::Small);
}

} // namespace lab::org
