#include "widgets/tools/values/RefusedText.h"

#include "models/base/Bytes.h"
#include "widgets/controls/BytesField.h"

#include <QPushButton>

namespace lab::values {

RefusedText::RefusedText(ElementsModel& model, ElementsTable& table) : Notice(Closing::ByUser), m_table(table)
{
    setObjectName("refusedText");
    for (const QPushButton* button : findChildren<QPushButton*>()) // Each of the buttons closes the notice.
        connect(button, &QPushButton::clicked, this, &RefusedText::ended);
    connect(&model, &ElementsModel::submitted, this, [this](const ElementsModel::CellText& typed) {
        if (typed.seen.name == m_typed.seen.name && typed.column == m_typed.column)
            say({});
    });
    connect(&model, &ElementsModel::refused, this, [this](const ElementsModel::CellText& typed) {
        m_typed = typed;
        present();
    });
    connect(&model, &PagedModel::updated, this, [this] {
        if (hasText() && m_canResume != m_table.canResume(m_typed))
            present();
    });
}

void RefusedText::present()
{
    m_canResume = m_table.canResume(m_typed);
    const ButtonAction again{tr("Edit again"), [this] { m_table.resume(m_typed); }};
    const ButtonAction copy{tr("Copy"), [this] { copyBytes(fromText(m_typed.text)); }};
    say({}); // With an unchanged text, the notice would keep its old button.
    say(tr("Not saved: %1").arg(toShortText(fromText(m_typed.text))), Tone::Warning, m_canResume ? again : copy);
}

} // namespace lab::values
