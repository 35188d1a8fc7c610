#include "widgets/controls/Controls.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Drafts.h"
#include "widgets/theme/Paint.h"

namespace lab {

QPushButton* textButton(const char* name, const QString& text, const QString& iconName)
{
    auto* button = withName(name, new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), text));
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard focus with the picture.
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

QPushButton* iconButton(const char* name, const QString& iconName, const QString& description)
{
    QPushButton* button = textButton(name, {}, iconName);
    button->setFlat(true);
    button->setToolTip(description);
    button->setAccessibleName(description);
    return button;
}

QLineEdit* inputField(const char* name, const QString& description, const QString& iconName)
{
    auto* field = withName(name, new QLineEdit);
    field->setPlaceholderText(description);
    field->setAccessibleName(description);
    field->setMaxLength(std::numeric_limits<int>::max());
    if (!iconName.isEmpty())
        field->addAction(icon(iconName), QLineEdit::LeadingPosition)->setText(description);
    return field;
}

QLineEdit* searchField(const char* name, const QString& description)
{
    QLineEdit* field = inputField(name, description, "search");
    ignoreDraftsIn(*field);
    return field;
}

QMenu* transientMenu(QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             const std::function<void()>& accepted, const std::function<void()>& declined)
{
    auto* dialog = new Confirmation(parent, {question, consequence, verb});
    QObject::connect(dialog, &QDialog::finished, parent, [accepted, declined](int answer) {
        if (answer == QDialog::Accepted)
            accepted();
        else if (declined)
            declined();
    });
    dialog->open();
}

SegmentedControl::SegmentedControl(const char* name, const QString& description, const QStringList& options,
                                   QWidget* parent)
    : QWidget(parent)
{
    setObjectName(name);
    setAccessibleName(description);
    setToolTip(description);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(rowOf({}, 0));
    layout()->setContentsMargins(2, 2, 2, 2);
    for (int index = 0; index < options.size(); ++index) {
        QPushButton* button = textButton(name, options[index]);
        button->setObjectName(QStringLiteral("%1.%2").arg(name).arg(index));
        button->setFlat(true);
        button->setCheckable(true);
        button->setChecked(index == 0);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        m_group.addButton(button, index);
        layout()->addWidget(button);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &SegmentedControl::chosen);
}

void SegmentedControl::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    QPainter painter(this);
    drawBox(painter, rect(), theme.px(8), theme.colors().card, theme.colors().border);
}

} // namespace lab
