#include "widgets/controls/Placeholder.h"

#include "widgets/controls/Controls.h"
#include "widgets/theme/Paint.h"

namespace lab {

Placeholder::Placeholder(QWidget* parent)
    : Card({}, parent), m_iconRoom(new QWidget), m_headline(new Label({}, TextRole::Heading)),
      m_explanation(new Label({}, TextRole::Body, Tone::Muted)), m_detail(new Label({}, TextRole::Mono, Tone::Muted))
{
    // While it is hidden its layout misses changes of the text size, and must not hold the pane to an old width.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_iconRoom->setFixedHeight(44);
    for (Label* label : {m_headline, m_explanation, m_detail}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
    }
    QHBoxLayout* buttons = rowOf({spareRoom});
    for (size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton* button = m_buttons.at(index) = textButton("", {});
        button->setObjectName(QStringLiteral("remedy.%1").arg(index));
        button->setDefault(index == 0);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] {
            if (index < m_content.remedies.size()) // The remedy may go between press and release.
                ButtonAction(m_content.remedies[index]).act();
        });
    }
    buttons->addStretch();

    QVBoxLayout* column =
        columnOf({spareRoom, m_iconRoom, m_headline, m_explanation, m_detail, buttons, spareRoom}, 10);
    QHBoxLayout* centred = rowOf({{column, 6}});
    centred->insertStretch(0, 1);
    centred->addStretch(1);
    add(centred);
}

void Placeholder::present(Content content)
{
    const bool newIcon = content.iconName != m_content.iconName;
    m_content = std::move(content);
    m_headline->setText(m_content.headline);
    m_explanation->setText(m_content.explanation);
    m_detail->setText(m_content.detail);
    m_detail->setVisible(!m_content.detail.isEmpty());
    for (size_t index = 0; index < m_buttons.size(); ++index) {
        const bool offered = index < m_content.remedies.size();
        m_buttons.at(index)->setText(offered ? m_content.remedies[index].label : QString());
        m_buttons.at(index)->setVisible(offered);
    }
    if (newIcon)
        update();
}

void Placeholder::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    drawIcon(painter, m_iconRoom->geometry(), m_content.iconName, Theme(this).color(m_content.tone));
}

} // namespace lab
