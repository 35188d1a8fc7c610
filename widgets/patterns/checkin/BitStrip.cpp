#include "widgets/patterns/checkin/BitStrip.h"

#include "models/patterns/checkin/MonthModel.h"
#include "widgets/theme/Paint.h"

namespace lab::checkin {
namespace {

constexpr double bitHeight = 27;
constexpr double byteLabelHeight = 20;

void drawBit(QPainter& painter, const QRect& box, const QModelIndex& index, bool on, const Theme& theme)
{
    const Colors& colors = theme.colors();
    const bool isDay = index.data(MonthModel::DayRole).toDate().isValid();
    QColor ink = colors.muted;
    if (on && isDay) {
        drawBox(painter, box, 4, colors.accent);
        ink = colors.onAccent;
    } else if (index.data(MonthModel::StrayRole).toBool()) {
        drawBox(painter, box, 4, colors.warningSoft, colors.warning);
        ink = colors.warning;
    } else if (isDay && index.data(MonthModel::StoredRole).toBool()) {
        drawBox(painter, box, 4, colors.well);
        ink = colors.text;
    } else if (isDay) {
        drawBox(painter, box, 4, {}, colors.border);
    }
    drawLine(painter, box, on ? "1" : "0", theme.font(TextRole::Mono), ink, Qt::AlignHCenter);
}

} // namespace

BitStrip::BitStrip(QWidget* parent) : BitsView(tr("Bits"), parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setArrowSteps(1, 8);
}

QRect BitStrip::visualRect(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const double byteGap = viewport()->width() * 0.016;
    const int bits = model()->rowCount();
    const double pitch = (viewport()->width() - 2 * ringRoom - (bits / 8.0 - 1) * byteGap + 2) / bits;
    const int byte = index.row() / 8;
    const double left = ringRoom + index.row() * pitch + byte * byteGap;
    return {qRound(left), ringRoom, qRound(left + pitch) - qRound(left) - 2, Theme(this).px(bitHeight)};
}

QSize BitStrip::sizeHint() const
{
    const Theme theme(this);
    return {theme.px(12) * 32, ringRoom + theme.px(bitHeight + byteLabelHeight)};
}

void BitStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    QPainter painter(viewport());
    int byte = 0;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex index = model()->index(row, 0);
        const QRect box = visualRect(index);
        const bool on = isOn(index);
        drawBit(painter, box, index, on, theme);
        byte = (byte << 1 | (on ? 1 : 0)) & 0xff;
        if (row % 8 == 7) {
            const int left = visualRect(index.siblingAtRow(row - 7)).left();
            const QRect label(left - 4, box.bottom() + 3, box.right() - left + 8, theme.px(byteLabelHeight) - 2);
            const bool stored = index.data(MonthModel::StoredRole).toBool();
            const QString value = stored ? QStringLiteral("0x%1").arg(byte, 2, 16, QChar(u'0')) : tr("unused");
            drawLine(painter, label, tr("byte %1: %2").arg(index.data(MonthModel::OffsetRole).toInt() / 8).arg(value),
                     theme.font(TextRole::MonoSmall), colors.muted, Qt::AlignHCenter);
        }
    }
    for (const QModelIndex& index : topLevelRows())
        drawRing(painter, index, 4);
}

} // namespace lab::checkin
