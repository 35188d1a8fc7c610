#include "widgets/controls/Card.h"

#include "widgets/theme/Paint.h"

namespace lab {
namespace {

template <class Layout>
Layout* layoutOf(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

} // namespace

Card::Card(const QString& caption, QWidget* parent)
    : QWidget(parent), m_caption(new Label(caption, TextRole::Caption, Tone::Muted)),
      m_hint(new Label({}, TextRole::Small, Tone::Muted)), m_column(columnOf({}, 6)), m_header(rowOf({m_caption}))
{
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->addWidget(m_hint, 1);
    m_column->setContentsMargins(14, 10, 14, 10);
    m_column->addLayout(m_header);
    setLayout(m_column);
    if (caption.isEmpty()) {
        m_caption->hide();
        m_hint->hide();
    }
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& colors = Theme(this).colors();
    QPainter painter(this);
    drawBox(painter, rect(), 10, colors.card, colors.border);
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing)
{
    return layoutOf<QHBoxLayout>(widgets, spacing);
}

QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, int spacing)
{
    return layoutOf<QVBoxLayout>(widgets, spacing);
}

} // namespace lab
