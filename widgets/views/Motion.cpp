#include "widgets/views/Motion.h"

#include "models/itemmodels/Roles.h"

namespace lab {
namespace {

constexpr qint64 flashMs = 1400;
constexpr int flashFrameMs = 33;
constexpr int glideMs = 260;

} // namespace

void repaintAfter(QWidget& widget, int ms)
{
    auto* timer = widget.findChild<QTimer*>("repaint", Qt::FindDirectChildrenOnly);
    if (timer == nullptr) {
        timer = new QTimer(&widget);
        timer->setObjectName("repaint");
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
        QObject::connect(timer, &QTimer::timeout, &widget, qOverload<>(&QWidget::update));
    }
    if (!timer->isActive() || timer->remainingTime() > ms)
        timer->start(ms);
}

void repaintAfter(const QPainter& painter, int ms)
{
    if (auto* widget = dynamic_cast<QWidget*>(painter.device()))
        repaintAfter(*widget, ms);
}

Flashes::Flashes(QObject* parent) : QObject(parent)
{
    m_clock.start();
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_started.removeIf([this](decltype(m_started)::iterator each) { return m_clock.elapsed() - *each >= flashMs; });
        if (m_started.isEmpty())
            m_ticker.stop();
        emit changed();
    });
}

void Flashes::follow(const QAbstractItemModel* model)
{
    disconnect(m_following);
    m_following = connect(model, &QAbstractItemModel::dataChanged, this,
                          [this](const QModelIndex& first, const QModelIndex&, const QList<int>& roles) {
                              if (roles.contains(WrittenRole))
                                  start(first.data(IdentityRole).toByteArray());
                          });
}

void Flashes::start(const QByteArray& identity)
{
    m_started.insert(identity, m_clock.elapsed());
    if (!m_ticker.isActive())
        m_ticker.start(flashFrameMs);
}

double Flashes::strength(const QByteArray& identity) const
{
    const auto started = m_started.constFind(identity);
    if (started == m_started.cend())
        return 0;
    // The highlight stays at full strength for the first half of its time.
    return std::clamp(2 - 2.0 * static_cast<double>(m_clock.elapsed() - *started) / flashMs, 0.0, 1.0);
}

double Flashes::strength(const QModelIndex& index) const
{
    return m_started.isEmpty() ? 0 : strength(index.data(IdentityRole).toByteArray());
}

PositionAnimator::PositionAnimator(QObject* parent) : QObject(parent)
{
    m_animation.setDuration(glideMs);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &PositionAnimator::moved);
}

void PositionAnimator::moveTo(const Places& places)
{
    if (places == m_to)
        return;
    Places from;
    for (auto each = places.cbegin(); each != places.cend(); ++each)
        from.insert(each.key(), m_to.contains(each.key()) ? place(each.key()) : *each);
    m_animation.stop();
    m_from = from;
    m_to = places;
    if (m_from != m_to)
        m_animation.start();
    emit moved();
}

void PositionAnimator::jump(const QByteArray& identity, QPointF place)
{
    m_from[identity] = m_to[identity] = place;
    emit moved();
}

QPointF PositionAnimator::place(const QByteArray& identity) const
{
    const double progress = isMoving() ? m_animation.currentValue().toDouble() : 1;
    return m_from.value(identity) * (1 - progress) + m_to.value(identity) * progress;
}

} // namespace lab
