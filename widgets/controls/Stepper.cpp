#include "widgets/controls/Stepper.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"

namespace lab {

Stepper::Stepper(QPushButton* middle, const QByteArray& unit, const QString& previous, const QString& next,
                 QWidget* parent)
    : QWidget(parent)
{
    const auto arrow = [this](const QByteArray& name, const QString& description, int steps) {
        QPushButton* button = iconButton(name.constData(), steps < 0 ? "left" : "right", description);
        button->setFlat(false);
        connect(button, &QPushButton::clicked, this, [this, steps] { emit stepped(steps); });
        return button;
    };
    middle->setMinimumWidth(136); // This keeps the arrows under the mouse from step to step.
    setLayout(rowOf({arrow("previous" + unit, previous, -1), middle, arrow("next" + unit, next, 1)}, 2));
}

} // namespace lab
