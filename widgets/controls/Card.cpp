#include "widgets/controls/Card.h"

#include "widgets/theme/Paint.h"

namespace lab {
namespace {

template <class Layout>
Layout* layoutOf(std::initializer_list<BoxItem> items, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const BoxItem& item : items) {
        if (item.widget != nullptr)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout != nullptr)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch();
    }
    return layout;
}

} // namespace

Card::Card(const QString& caption, QWidget* parent)
    : QWidget(parent), m_caption(new Label(caption, TextRole::Caption, Tone::Muted)),
      m_hint(new Label({}, TextRole::Small, Tone::Muted)), m_column(columnOf({}, 6)),
      m_header(rowOf({m_caption, {m_hint, 1}}))
{
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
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

QWidget* widgetWith(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

Card* cardWith(QWidget* content, const QString& caption)
{
    auto* card = new Card(caption);
    card->add(content, 1);
    return card;
}

QHBoxLayout* rowOf(std::initializer_list<BoxItem> items, int spacing)
{
    return layoutOf<QHBoxLayout>(items, spacing);
}

QVBoxLayout* columnOf(std::initializer_list<BoxItem> items, int spacing)
{
    return layoutOf<QVBoxLayout>(items, spacing);
}

} // namespace lab
