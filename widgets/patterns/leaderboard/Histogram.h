#pragma once

#include "widgets/views/DrawnView.h"

class QCPBars;
class QCustomPlot;

namespace lab::leaderboard {

/// Draws the rows of a HistogramModel as columns.
class Histogram : public DrawnView {
    Q_OBJECT

public:
    explicit Histogram(QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;

protected:
    void redraw() override;

private:
    QCustomPlot* m_plot;
    QCPBars* m_columns;
    QCPBars* m_marked; ///< The columns that are hovered or current, in a stronger colour.
};

} // namespace lab::leaderboard
