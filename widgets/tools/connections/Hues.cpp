#include "widgets/tools/connections/Hues.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/theme/Paint.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <array>

namespace lab {

QColor colorOf(Hue hue)
{
    static constexpr std::array<QRgb, 6> colors{0x3b82f6, 0x22a55b, 0xd9b310, 0xf07c22, 0xe5484d, 0xa05ce6};
    return colors.at(static_cast<size_t>(hue));
}

QIcon dotIcon(const QColor& color)
{
    QPixmap dot(48, 48);
    dot.fill(Qt::transparent);
    {
        QPainter painter(&dot);
        drawBox(painter, QRectF(10, 10, 28, 28), 14, color);
    }
    return dot;
}

HuePicker::HuePicker(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Colour"));
    setLayout(rowOf({}, 0));
    for (const QString& name : {tr("Blue"), tr("Green"), tr("Yellow"), tr("Orange"), tr("Red"), tr("Purple")}) {
        const auto index = static_cast<int>(m_group.buttons().size());
        QPushButton* button = iconButton("hue", "check", name);
        button->setObjectName(QStringLiteral("hue.%1").arg(index));
        button->setIcon(dotIcon(colorOf(static_cast<Hue>(index))));
        button->setCheckable(true);
        button->setIconSize(button->iconSize() * 1.5);
        button->setChecked(index == 0);
        m_group.addButton(button, index);
        layout()->addWidget(button);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &HuePicker::picked);
}

} // namespace lab
