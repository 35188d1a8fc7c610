#include "widgets/tools/connections/SlotStrip.h"

#include "models/base/Bytes.h"
#include "models/redis/protocol/HashSlot.h"
#include "widgets/theme/Paint.h"
#include "widgets/theme/Theme.h"
#include "widgets/tools/connections/Hues.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lab {

SlotStrip::SlotStrip(OpenServer& server, QWidget* parent) : QWidget(parent), m_server(server)
{
    constexpr int refreshMs = 1000;
    setObjectName("slotMap");
    setAccessibleName(tr("Slot map"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(refreshMs);
    connect(&m_refreshTimer, &QTimer::timeout, this, &SlotStrip::refresh);
    connect(&server, &OpenServer::topologyChanged, this, [this] { setMap(m_server.topology().slotMap); });
    // A slot that moves takes its keys along, and so shows as a change of those.
    connect(&server, &OpenServer::changed, this, [this] {
        if (isVisible() && !m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    m_slotMap = server.topology().slotMap;
    if (m_slotMap.ranges().empty())
        hide();
}

void SlotStrip::setKeys(const QByteArrayList& keys)
{
    m_keys = keys;
    present();
}

void SlotStrip::setMap(const SlotMap& map)
{
    m_slotMap = map;
    setVisible(!map.ranges().empty());
    present();
}

void SlotStrip::refresh()
{
    const Job* job = m_server.read(JobQueue::Elsewhere, accessibleName(),
                                   [](Scope& scope) { return scope.context.redis.slotMap(); });
    connect(job, &Job::finished, this, [this](const Outcome& outcome) {
        const auto* map = std::any_cast<SlotMap>(&outcome.value);
        if (map == nullptr || *map == m_slotMap)
            return;
        setMap(*map);
        if (map->masters() != m_server.topology().slotMap.masters())
            m_server.watchAnew();
    });
}

QString SlotStrip::describeSlotOf(const QByteArray& key) const
{
    const int slot = slotOf(key);
    const std::optional<Address> master = m_slotMap.masterOf(slot);
    if (!master)
        return tr("%1 is in slot %2, which no node holds").arg(toShortText(key, 40), QString::number(slot));
    return tr("%1 is in slot %2, on %3").arg(toShortText(key, 40), QString::number(slot), master->toString());
}

QString SlotStrip::caption() const
{
    if (m_keys.isEmpty())
        return tr("Each key lives in one of 16,384 slots: the CRC16 of its name, or of its {hash tag}.");
    const qint64 count = std::ssize(bySlot(m_keys));
    if (m_keys.size() == 1)
        return describeSlotOf(m_keys.first());
    return describeSlotOf(m_keys.first()) + " · "
           + (count == 1 ? tr("all %1 keys share it").arg(m_keys.size())
                         : tr("%1 keys in %2 slots").arg(m_keys.size()).arg(count));
}

void SlotStrip::present()
{
    if (isHidden())
        return;
    setAccessibleDescription(caption());
    update();
}

QSize SlotStrip::sizeHint() const
{
    return {0, Theme(this).px(56)};
}

QRectF SlotStrip::bar() const
{
    const Theme theme(this);
    return {14, static_cast<double>(theme.px(29)), width() - 28.0, static_cast<double>(theme.px(20))};
}

bool SlotStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const double slot = (help->x() - bar().left()) / bar().width() * slotCount;
    QStringList lines;
    for (const SlotMap::Range& range : m_slotMap.ranges()) {
        if (range.first <= slot && slot <= range.last)
            lines << tr("%1 holds slots %2 to %3").arg(range.master.toString()).arg(range.first).arg(range.last);
    }
    constexpr qsizetype mostKeys = 12;
    for (const QByteArray& key : m_keys.mid(0, mostKeys))
        lines << describeSlotOf(key);
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
    return true;
}

void SlotStrip::paintRange(QPainter& painter, const SlotMap::Range& range, qsizetype master) const
{
    static constexpr std::array hues{Hue::Blue, Hue::Green, Hue::Purple, Hue::Orange, Hue::Yellow};
    const Theme theme(this);
    const bool isDown = m_server.topology().down.contains(range.master);
    const QColor color = isDown ? theme.colors().danger : colorOf(hues.at(static_cast<size_t>(master) % hues.size()));
    const double scale = bar().width() / slotCount;
    const QRectF box(bar().left() + range.first * scale, bar().top(),
                     std::max(1.0, (range.last + 1 - range.first) * scale - 2), bar().height());
    drawBox(painter, box, 4, theme.soft(color), color);

    const QFont font = theme.font(TextRole::MonoSmall);
    const QString name = isDown ? tr("%1 is down").arg(range.master.toString()) : range.master.toString();
    for (const QString& text : {QStringLiteral("%1  %2–%3").arg(name).arg(range.first).arg(range.last), name,
                                u':' + QString::number(range.master.port)}) {
        if (textWidth(text, font) + 12 < box.width()) {
            drawLine(painter, box, text, font, theme.colors().text, Qt::AlignHCenter);
            return;
        }
    }
}

void SlotStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    QPainter painter(this);
    drawBox(painter, rect(), 10, colors.card, colors.border);
    const QRectF line(14, theme.px(3), width() - 28, theme.px(18));
    drawLine(painter, line, accessibleName(), theme.font(TextRole::Caption), colors.muted);
    drawLine(painter, line.adjusted(textWidth(accessibleName(), theme.font(TextRole::Caption)) + theme.px(12), 0, 0, 0),
             caption(), theme.font(TextRole::Small), m_keys.isEmpty() ? colors.muted : colors.text);

    const QList<Address> masters = m_slotMap.masters();
    for (const SlotMap::Range& range : m_slotMap.ranges())
        paintRange(painter, range, masters.indexOf(range.master));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (qsizetype index = m_keys.size() - 1; index >= 0; --index) {
        const QPointF tip(bar().left() + bar().width() * slotOf(m_keys[index]) / slotCount, bar().top() + theme.px(3));
        const double side = theme.px(index == 0 ? 10 : 7);
        painter.setBrush(index == 0 ? colors.text : colors.muted);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-side / 2, -side), tip + QPointF(side / 2, -side)}));
    }
}

} // namespace lab
