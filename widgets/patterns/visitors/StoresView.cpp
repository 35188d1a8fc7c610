#include "widgets/patterns/visitors/StoresView.h"

#include "widgets/theme/Paint.h"

namespace lab::visitors {
namespace {

constexpr double scaleHeight = 16;
constexpr double nameWidth = 132;
constexpr double countWidth = 112;
constexpr int leastPower = 1;
constexpr int mostPower = 9;

QColor colorOf(Store store, const Theme& theme)
{
    constexpr std::array types{KeyType::Set, KeyType::SortedSet, KeyType::String, KeyType::String};
    return theme.color(types.at(static_cast<size_t>(store)), store == Store::Bitmap);
}

} // namespace

StoresView::StoresView(StoresModel& rows, QWidget* parent) : DrawnView(tr("The four stores"), parent), m_rows(rows)
{
    setModel(&rows);
    setArrowSteps(0, 1);
    connect(&m_bars, &PositionAnimator::moved, this, [this] { redraw(); });
}

QRect StoresView::visualRect(const QModelIndex& index) const
{
    const int pitch = (viewport()->height() - Theme(this).px(scaleHeight)) / std::max(1, m_rows.rowCount());
    return index.isValid() ? QRect(0, index.row() * pitch, viewport()->width(), pitch) : QRect();
}

QSize StoresView::minimumSizeHint() const
{
    return {0, Theme(this).px(scaleHeight + 33.0 * (m_rows.rowCount() > 0 ? m_rows.rowCount() : 4))};
}

void StoresView::rebuild()
{
    updateGeometry();
    PositionAnimator::Places ends;
    for (const StoreRow& row : m_rows.rows())
        ends.insert(
            row.identity(),
            {std::clamp<double>(std::log10(std::max<qint64>(1, row.bytes.value_or(0))), leastPower, mostPower), 0});
    m_bars.moveTo(ends);
}

double StoresView::xOf(double power) const
{
    const double left = Theme(this).px(nameWidth + countWidth + 16);
    return left + (viewport()->width() - left - Theme(this).px(36)) * (power - leastPower) / (mostPower - leastPower);
}

void StoresView::paintScale(QPainter& painter, const Theme& theme) const
{
    const double bottom = viewport()->height() - theme.px(scaleHeight);
    const int step = xOf(leastPower + 1) - xOf(leastPower) < theme.px(64) ? 3 : 1;
    for (int power = leastPower; power <= mostPower; ++power) {
        painter.fillRect(QRectF(std::round(xOf(power)), 0, 1, bottom), theme.colors().border);
        if (power % step == 0)
            drawLine(painter, QRectF(xOf(power) - 50, bottom, 100, theme.px(scaleHeight)),
                     sizeText(std::llround(std::pow(10, power))), theme.font(TextRole::Small), theme.colors().muted,
                     Qt::AlignHCenter);
    }
}

void StoresView::paintStore(QPainter& painter, const QModelIndex& index, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const StoreRow& row = m_rows.at(index);
    const QRectF rect = visualRect(index);
    const double middle = rect.center().y();
    const bool isMarked = hasFocus() && selectionModel()->isSelected(index);
    drawBox(painter, QRectF(0, rect.top(), xOf(leastPower) - 6, rect.height()), 6,
            blend(isMarked ? colors.accentSoft : colors.card, colors.flash, flash(index)));

    const QRectF upper(6, middle - theme.px(18), theme.px(nameWidth), theme.px(18));
    const QRectF lower = upper.translated(0, theme.px(16));
    drawLine(painter, upper, row.name(), theme.font(TextRole::Strong), colors.text);
    drawLine(painter, lower, row.whatItTells(), theme.font(TextRole::Small), colors.muted);
    if (!row.problem.isEmpty()) {
        drawLine(painter, rect.adjusted(upper.right() + 8, 0, 0, 0), row.problem, theme.font(TextRole::Small),
                 colors.danger);
        return;
    }
    const auto forCount = [&](const QRectF& line) {
        return QRectF(theme.px(nameWidth), line.top(), theme.px(countWidth), line.height());
    };
    drawLine(painter, forCount(upper), grouped(row.count), theme.font(TextRole::Strong), colors.text, Qt::AlignRight);
    drawLine(painter, forCount(lower), row.error(), theme.font(TextRole::Small),
             row.count == row.exact ? colors.muted : colors.warning, Qt::AlignRight);

    const double thickness = std::min<double>(theme.px(30), rect.height() * 0.62);
    const QRectF bar(
        QPointF(xOf(leastPower), middle - thickness / 2),
        QPointF(xOf(std::max<double>(leastPower, m_bars.place(row.identity()).x())), middle + thickness / 2));
    drawBox(painter, bar, 4, colorOf(row.store, theme));
    const QString size = row.bytes ? sizeText(*row.bytes) : tr("MEMORY USAGE is denied");
    const QFont font = theme.font(row.bytes ? TextRole::Heading : TextRole::Small);
    QRectF label(bar.right() + 2, bar.top(), textWidth(size, font) + 10, thickness);
    label.moveRight(std::min(label.right(), rect.right()));
    drawBox(painter, label, 0, colors.card);
    drawLine(painter, label.translated(0, -1), size, font, row.bytes ? colors.text : colors.muted, Qt::AlignHCenter);
}

void StoresView::paintEvent(QPaintEvent* /*event*/)
{
    rebuildIfDue();
    const Theme theme(this);
    QPainter painter(viewport());
    paintScale(painter, theme);
    for (const QModelIndex& index : topLevelRows())
        paintStore(painter, index, theme);
}

} // namespace lab::visitors
