#include "widgets/common/FigureTile.h"

#include "widgets/theme/Paint.h"
#include "widgets/theme/Theme.h"

#include <QToolTip>

namespace lab {

FigureTile::FigureTile(Server& server, const QString& label, QWidget* parent)
    : QAbstractButton(parent), m_server(server)
{
    setText(label);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &FigureTile::explain);
}

void FigureTile::present(const QString& value, const Commands& source)
{
    if (value == m_value && source == m_source)
        return;
    m_value = value;
    m_source = source;
    QStringList lines;
    for (const Command& command : source)
        lines << command.toShortLine();
    setToolTip(plainToolTip(lines.join(u'\n')));
    setAccessibleDescription(value);
    update();
}

void FigureTile::explain()
{
    if (m_source.empty())
        return;
    QToolTip::showText(mapToGlobal(QPoint(0, height() - 12)), toolTip(), this);
    m_server.read(
        Lane::Scans, text(), [source = m_source](Scope& scope) { return scope.context.redis.pipeline(source); },
        TraceModel::Visibility::Shown);
}

QSize FigureTile::sizeHint() const
{
    const Theme theme(this);
    return {theme.px(160), theme.px(66)};
}

void FigureTile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    QPainter painter(this);
    const QColor outline = hasFocus() ? colors.accentText : (underMouse() ? colors.line : colors.border);
    drawBox(painter, rect(), 10, colors.card, outline, hasFocus() ? 2 : 1);

    const QRectF top(14, theme.px(8), width() - 28, theme.px(18));
    QRectF bottom(14, top.bottom(), top.width(), theme.px(32));
    drawLine(painter, top, text(), theme.font(TextRole::Small), colors.muted);

    // A long figure shrinks before it loses a digit, and the command's name gives way to it.
    QFont font = theme.font(TextRole::Figure);
    while (textWidth(m_value, font) > bottom.width() && font.pixelSize() > theme.px(12))
        font.setPixelSize(font.pixelSize() - 1);
    drawLine(painter, bottom, m_value, font, colors.text);
    const QString command = m_source.empty() ? QString() : QString::fromLatin1(m_source.front().name());
    const double room = top.width() - textWidth(command, theme.font(TextRole::MonoSmall)) - 10;
    if (textWidth(m_value, font) <= room)
        drawLine(painter, bottom.translated(0, theme.px(4)), command, theme.font(TextRole::MonoSmall), colors.muted,
                 Qt::AlignRight);
    else if (textWidth(text(), theme.font(TextRole::Small)) <= room)
        drawLine(painter, top, command, theme.font(TextRole::MonoSmall), colors.muted, Qt::AlignRight);
}

} // namespace lab
