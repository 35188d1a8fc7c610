#include "widgets/controls/Label.h"

#include "widgets/theme/Paint.h"

#include <QHelpEvent>
#include <QTextLayout>
#include <QToolTip>

namespace lab {
namespace {

constexpr double lineSpacing = 1.35;

/// Lays out wrapped text and returns its height. It breaks at spaces, or anywhere if it must, as keys have no spaces.
int layOutWrapped(QTextLayout& layout, const QLabel& label, const QFont& font, int width)
{
    QTextOption option(label.alignment() & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(label.text().replace(u'\n', QChar::LineSeparator));
    layout.setFont(font);
    layout.setTextOption(option);
    const int pitch = qRound(font.pixelSize() * lineSpacing);
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + std::floor((pitch - line.height()) / 2)});
        height += pitch;
    }
    layout.endLayout();
    return height + 1;
}

} // namespace

Label::Label(const QString& text, TextRole role, Tone tone, QWidget* parent)
    : QLabel(parent), m_role(role), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void Label::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

QSize Label::sizeHint() const
{
    const Theme theme(this);
    const QFont font = theme.font(m_role);
    const int width = static_cast<int>(textWidth(text(), font)) + 2;
    if (!wordWrap())
        return {width, qRound(font.pixelSize() * lineSpacing)};
    const int wrapped = std::min(width, theme.px(520));
    return {wrapped, heightForWidth(wrapped)};
}

QSize Label::minimumSizeHint() const
{
    return {0, qRound(Theme(this).font(m_role).pixelSize() * lineSpacing)};
}

int Label::heightForWidth(int width) const
{
    QTextLayout layout;
    return wordWrap() ? layOutWrapped(layout, *this, Theme(this).font(m_role), width) : -1;
}

bool Label::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || wordWrap() || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    QPainter painter(this);
    if (!wordWrap()) {
        drawLine(painter, rect().translated(0, -1), text(), theme.font(m_role), theme.color(m_tone), alignment());
        return;
    }
    QTextLayout layout;
    const int needed = layOutWrapped(layout, *this, theme.font(m_role), width());
    painter.setPen(theme.color(m_tone));
    layout.draw(&painter, QPoint(0, std::max(0, height() - needed) / 2));
}

} // namespace lab
