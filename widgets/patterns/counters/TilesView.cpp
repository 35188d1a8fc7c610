#include "widgets/patterns/counters/TilesView.h"

#include "widgets/theme/Paint.h"
#include "widgets/views/Plot.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace lab::counters {
namespace {

constexpr double leastTileWidth = 230;
constexpr double leastTileHeight = 88;
constexpr int tileGap = 8;

QString stateOf(const Counter& counter, bool areSavesKnown)
{
    if (!counter.stored.exists())
        return Tr::tr("lost; %1 was saved").arg(grouped(counter.saved.value_or(0)));
    if (!counter.value())
        return Tr::tr("not an integer");
    if (!counter.saved)
        return areSavesKnown ? Tr::tr("not in the last save") : QString();
    if (counter.unsaved() == 0)
        return Tr::tr("saved");
    return (counter.unsaved() > 0 ? Tr::tr("+%1 unsaved") : Tr::tr("%1 below the last save"))
        .arg(amountText(std::abs(counter.unsaved())));
}

} // namespace

QString amountText(double amount)
{
    constexpr double mostExact = 9e15;
    return std::abs(amount) < mostExact ? grouped(std::llround(amount)) : "≈ " + QString::number(amount, 'g', 3);
}

TilesView::TilesView(CountersModel& counters, QWidget* parent) : DrawnView(tr("Counters"), parent), m_counters(counters)
{
    setModel(&counters);
    setLeastHeight(leastTileHeight);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    viewport()->setBackgroundRole(QPalette::Window);
}

int TilesView::columns() const
{
    const int fitting = std::max(1, width() / Theme(this).px(leastTileWidth));
    const int rows = std::max(1, (model()->rowCount() + fitting - 1) / fitting);
    return std::max(std::min(2, fitting), (model()->rowCount() + rows - 1) / rows); // This fills the rows evenly.
}

QSize TilesView::pitch() const
{
    const Theme theme(this);
    const int rows = std::max(1, (model()->rowCount() + columns() - 1) / columns());
    return {
        (viewport()->width() + tileGap) / columns(),
        std::clamp((viewport()->height() + tileGap) / rows, theme.px(leastTileHeight), theme.px(2 * leastTileHeight))};
}

QRect TilesView::visualRect(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const QSize step = pitch();
    return {QPoint(index.row() % columns() * step.width(),
                   index.row() / columns() * step.height() - verticalScrollBar()->value()),
            step - QSize(tileGap, tileGap)};
}

QRect TilesView::buttonRect(const QModelIndex& index, int by) const
{
    const int side = Theme(this).px(24);
    const QRect tile = visualRect(index);
    return {tile.right() - 7 - side - (by < 0 ? side + 4 : 0), tile.top() + 7, side, side};
}

void TilesView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/)
{
    scrollIntoSight(visualRect(index), 0);
}

void TilesView::rebuild()
{
    setContentHeight((model()->rowCount() + columns() - 1) / columns() * pitch().height() - tileGap);
}

QModelIndex TilesView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    return stepped(action, 1, columns());
}

bool TilesView::pressButtonAt(QPoint point)
{
    const QModelIndex index = indexAt(point);
    const int by = buttonRect(index, 1).contains(point) ? 1 : (buttonRect(index, -1).contains(point) ? -1 : 0);
    if (by != 0)
        m_counters.add(index, by);
    return by != 0;
}

void TilesView::mousePressEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    if (event->button() == Qt::LeftButton)
        pressButtonAt(event->pos());
}

void TilesView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->pos());
        !pressButtonAt(event->pos()) && index.flags().testFlag(Qt::ItemIsEditable))
        edit(index);
}

void TilesView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Space || event->key() == Qt::Key_Minus)
        m_counters.add(currentIndex(), event->key() == Qt::Key_Minus ? -1 : 1);
    else
        DrawnView::keyPressEvent(event);
}

/// Draws a line of what was added within the second before each moment.
void TilesView::paintRate(QPainter& painter, const QRectF& rect, const QByteArray& name, const Theme& theme) const
{
    constexpr int points = 80;
    const std::deque<CountersModel::Rise>& rises = m_counters.risesOf(name);
    const double now = m_counters.now();
    const double step = CountersModel::secondsKept / points;
    std::array<double, points + 1> rates{};
    for (const CountersModel::Rise& rise : rises) {
        const auto first = static_cast<int>(std::floor(rise.time / step) - std::floor(now / step)) + points;
        for (int point = std::max(0, first); point < std::min<int>(rates.size(), first + qRound(1 / step)); ++point)
            rates[static_cast<size_t>(point)] += std::abs(rise.by);
    }

    const double most = std::max(1.0, *std::max_element(rates.begin(), rates.end()));
    QPolygonF line;
    for (size_t point = 0; point < points; ++point) // The last quarter of a second is not over yet.
        line << QPointF(rect.left()
                            + rect.width() * (static_cast<double>(point) + 1 - std::fmod(now / step, 1)) / points,
                        rect.bottom() - rect.height() * rates[point] / most);
    const bool isMoving = !rises.empty() && now - rises.back().time < CountersModel::secondsKept + 1;
    painter.setPen(QPen(isMoving ? theme.color(KeyType::String) : theme.colors().border, 1.6));
    painter.drawPolyline(line);
    drawLine(painter, QRectF(rect.right(), rect.bottom() - theme.px(16), theme.px(44), theme.px(18)),
             tr("%1/s").arg(compactNumber(rates[points - 1])), theme.font(TextRole::Small), theme.colors().muted,
             Qt::AlignRight);
    if (isMoving)
        repaintAfter(painter, frameMs);
}

void TilesView::paintTile(QPainter& painter, const QModelIndex& index, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const Counter& counter = m_counters.at(index);
    const QRect tile = visualRect(index);
    const bool isSelected = selectionModel()->isSelected(index);
    const std::optional<qint64> value = counter.value();
    drawBox(painter, tile, 10, blend(value ? colors.card : colors.dangerSoft, colors.flash, 0.6 * flash(index)),
            isSelected ? colors.accentText : colors.border, isSelected ? 2 : 1);
    for (const int by : {-1, 1}) {
        drawBox(painter, buttonRect(index, by), 6, colors.well, colors.border);
        drawIcon(painter, buttonRect(index, by).adjusted(5, 5, -5, -5), by < 0 ? "minus" : "plus",
                 index.flags().testFlag(Qt::ItemIsEditable) ? colors.text : colors.line);
    }

    const QRectF name(tile.left() + 12, tile.top() + theme.px(5), buttonRect(index, -1).left() - tile.left() - 18,
                      theme.px(22));
    const QRectF foot(name.left(), tile.bottom() - theme.px(24), tile.width() - 24, theme.px(20));
    const QRectF middle(QPointF(name.left(), name.bottom()), foot.topRight());
    const QString text = value ? grouped(*value) : (counter.stored.exists() ? counter.stored.text() : "–");
    QFont large = theme.font(TextRole::Figure);
    large.setPixelSize(std::min(theme.px(38), static_cast<int>(middle.height() * 0.8)));
    drawLine(painter, name, index.data().toString(), theme.font(TextRole::Body), colors.muted);
    if (indexWidget(index) == nullptr) // An open editor takes the value's place.
        drawLine(painter, middle.translated(0, -1), text, shrunkToFit(text, large, middle.width(), theme.px(11)),
                 colors.text);

    const QFont small = theme.font(TextRole::Small);
    const QString state = stateOf(counter, !m_counters.savesRead().failure());
    drawLine(painter, foot, state, small,
             !value ? colors.danger : (counter.unsaved() != 0 ? colors.warning : colors.muted));
    const double forState = std::max<double>(theme.px(110), textWidth(state, small) + 8);
    if (const QRectF rate = foot.adjusted(forState, -theme.px(2), -theme.px(44), -theme.px(3));
        value && rate.width() > 20)
        paintRate(painter, rate, counter.name, theme);
}

void TilesView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QModelIndex& index : topLevelRows()) {
        if (visualRect(index).intersects(viewport()->rect()))
            paintTile(painter, index, theme);
    }
}

} // namespace lab::counters
