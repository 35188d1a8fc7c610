#include "widgets/tools/programs/CodeBox.h"

#include "widgets/controls/Card.h"
#include "widgets/theme/Paint.h"

namespace lab::programs {

CodeBox::CodeBox(Tone tone, QWidget* button) : m_tone(tone), m_caption(new Label({}, TextRole::Strong, tone))
{
    m_code->setWordWrap(true);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* heading = rowOf({m_caption, {m_hint, 1}});
    if (button != nullptr)
        heading->addWidget(button);
    setLayout(columnOf({heading, m_code}, 2));
    layout()->setContentsMargins(10, button != nullptr ? 3 : 7, 4, 8);
}

void CodeBox::present(const QString& caption, const QString& code, const QString& hint)
{
    m_hint->setText(hint);
    m_caption->setText(caption);
    m_code->setText(code);
    setAccessibleName(caption);
}

void CodeBox::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    QPainter painter(this);
    drawBox(painter, rect(), 8, m_tone == Tone::Normal ? theme.colors().well : theme.background(m_tone));
}

} // namespace lab::programs
