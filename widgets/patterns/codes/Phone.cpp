#include "widgets/patterns/codes/Phone.h"

#include "models/base/Bytes.h"
#include "widgets/theme/Paint.h"
#include "widgets/views/Countdown.h"

namespace lab::codes {

Phone::Phone(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Phone"));
    setToolTip(tr("Click to copy the code into the form"));
    setCursor(Qt::PointingHandCursor);
    connect(&m_arrival, &Flashes::changed, this, qOverload<>(&QWidget::update));
}

void Phone::present(const QByteArray& number, const PendingCode* pending)
{
    m_pending = pending != nullptr ? *pending : PendingCode();
    const bool isAnother = std::exchange(m_number, number) != number;
    if (isAnother)
        m_message.clear();
    if (m_pending.code.isWhole() && std::exchange(m_message, m_pending.code.start) != m_pending.code.start
        && !isAnother)
        m_arrival.start("message");
    setAccessibleDescription(toShortText(m_message));
    update();
}

void Phone::paintMessage(QPainter& painter, const QRectF& bubble) const
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    const StoredString& code = m_pending.code;
    drawBox(painter, bubble, theme.px(14),
            blend(code.exists() ? theme.soft(theme.color(KeyType::String)) : colors.well, colors.flash,
                  m_arrival.strength("message")));
    const auto line = [&](double top, double height) {
        return QRectF(bubble.left() + 10, bubble.top() + theme.px(top), bubble.width() - 20, theme.px(height));
    };
    drawLine(painter, line(8, 20), tr("Your code is"), theme.font(TextRole::Small), colors.muted);

    QFont digits = theme.font(TextRole::Mono);
    digits.setPixelSize(theme.px(42));
    digits.setBold(true);
    digits.setStrikeOut(!code.exists());
    const QString text = toShortText(m_message);
    drawLine(painter, line(28, 48), text, shrunkToFit(text, digits, line(0, 0).width(), theme.px(12)),
             code.exists() ? colors.text : colors.muted, Qt::AlignHCenter);
    if (code.lifetime.ends)
        drawCountdown(painter, line(78, 24), code.lifetime, theme);
    else
        drawLine(painter, line(78, 24), code.exists() ? tr("never expires") : tr("used or expired"),
                 theme.font(TextRole::Small), code.exists() ? colors.danger : colors.muted);
}

void Phone::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    const QFont small = theme.font(TextRole::Small);
    QPainter painter(this);
    QRectF body(0, 0, width(), std::min(height(), width() * 21 / 10));
    body.moveCenter(QRectF(rect()).center());
    drawBox(painter, body, theme.px(28), colors.card, blend(colors.text, colors.line, 0.45), theme.px(6));
    const auto pill = [&](double y, double width, double height) {
        drawBox(painter, QRectF(body.center().x() - theme.px(width) / 2.0, y, theme.px(width), theme.px(height)),
                theme.px(height) / 2.0, colors.line);
    };
    pill(body.top() + theme.px(14), 46, 8);
    pill(body.bottom() - theme.px(18), 64, 4);

    const QRectF screen = body.adjusted(theme.px(15), theme.px(30), -theme.px(15), -theme.px(26));
    drawLine(painter, QRectF(screen.topLeft(), QSizeF(screen.width(), theme.px(28))), toShortText(m_number),
             theme.font(TextRole::Heading), colors.text, Qt::AlignHCenter);
    painter.fillRect(QRectF(screen.left(), screen.top() + theme.px(33), screen.width(), 1), colors.border);
    const QRectF bubble(screen.left(), screen.top() + theme.px(46), screen.width(), theme.px(112));
    if (m_message.isEmpty())
        drawLine(painter, bubble, tr("No messages"), small, colors.muted, Qt::AlignHCenter);
    else
        paintMessage(painter, bubble);

    if (m_pending.wait.left().count() > 0) {
        const QRectF foot(screen.left() + 10, screen.bottom() - theme.px(26), screen.width() - 20, theme.px(24));
        drawLine(painter, foot.translated(0, -theme.px(20)), tr("Next code in"), small, colors.muted);
        drawCountdown(painter, foot, m_pending.wait, theme);
    }
}

} // namespace lab::codes
