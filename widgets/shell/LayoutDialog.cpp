#include "widgets/shell/LayoutDialog.h"

#include "models/actions/GeneralActions.h"
#include "models/redis/Bytes.h"
#include "widgets/common/Card.h"
#include "widgets/common/Controls.h"

#include <QGridLayout>

namespace lab {

LayoutDialog::LayoutDialog(Server& server, const Pattern& pattern, QWidget* parent)
    : QDialog(parent), m_server(server), m_apply(textButton("apply", tr("Apply")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Layout of \"%1\"").arg(pattern.title));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(1, 1);
    for (const Setting& setting : pattern.settings) {
        const Row row{setting, inputField(setting.name.constData(), toText(setting.name)),
                      new Label({}, TextRole::Small, Tone::Muted)};
        row.field->setFont(monospacedFamily());
        row.field->setText(toText(server.settings().value(setting.name)));
        row.note->setWordWrap(true);
        row.note->setMinimumHeight(Theme(parent).px(22));
        const int line = 2 * static_cast<int>(m_rows.size());
        grid->addWidget(new Label(toText(setting.name), TextRole::Mono), line, 0);
        grid->addWidget(row.field, line, 1);
        grid->addWidget(row.note, line + 1, 1);
        connect(row.field, &QLineEdit::textChanged, this, &LayoutDialog::check);
        m_rows.push_back(row);
    }

    QPushButton* defaults = textButton("defaults", tr("Defaults"));
    QPushButton* cancel = textButton("cancel", tr("Cancel"));
    m_apply->setDefault(true);
    QHBoxLayout* buttons = rowOf({defaults, cancel, m_apply});
    buttons->insertStretch(1);
    auto* about =
        new Label(tr("Where this pattern's keys are. Angle brackets mark the part that varies, or a date format. "
                     "Changing a template renames nothing."),
                  TextRole::Body, Tone::Muted);
    about->setWordWrap(true);
    QVBoxLayout* column = columnOf({about}, 12);
    column->setContentsMargins(18, 16, 18, 16);
    column->addLayout(grid);
    column->addStretch();
    column->addLayout(buttons);
    setLayout(column);
    setMinimumWidth(Theme(parent).px(560));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_apply, &QPushButton::clicked, this, &LayoutDialog::accept);
    connect(defaults, &QPushButton::clicked, this, [this] {
        for (const Row& row : m_rows)
            row.field->setText(toText(row.setting.value));
    });
    check();
}

bool LayoutDialog::check()
{
    Settings trial = m_server.settings();
    bool valid = true;
    for (const Row& row : m_rows) {
        try {
            trial.set(row.setting.name, fromText(row.field->text()));
            row.note->setText(row.setting.help);
            row.note->setTone(Tone::Muted);
        } catch (const Failure& failure) {
            row.note->setText(failure.message());
            row.note->setTone(Tone::Danger);
            valid = false;
        }
    }
    m_apply->setEnabled(valid);
    return valid;
}

void LayoutDialog::accept()
{
    if (!check())
        return;
    for (const Row& row : m_rows) {
        if (const QByteArray value = fromText(row.field->text()); value != m_server.settings().value(row.setting.name))
            m_server.perform(lab::invoke(SetSetting{row.setting.name, value}));
    }
    QDialog::accept();
}

} // namespace lab
