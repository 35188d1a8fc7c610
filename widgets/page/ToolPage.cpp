#include "widgets/page/ToolPage.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Label.h"

namespace lab {

ToolPage::ToolPage(OpenServer& server, const QByteArray& name)
    : m_server(server), m_controls(rowOf({})), m_column(columnOf({}, cardGap)), m_toast(new Toast(server, this))
{
    setObjectName(name);
    for (const Tool& tool : tools()) {
        if (tool.name == name)
            setAccessibleName(tool.title);
    }
    QHBoxLayout* heading = rowOf({new Label(accessibleName(), TextRole::Title), spareRoom, m_controls});
    heading->addStrut(Theme(this).px(40)); // This leaves room for the toast.
    m_column->addLayout(heading);
    setLayout(m_column);
}

void ToolPage::announce(const QString& text, Tone tone, const ButtonAction& remedy)
{
    m_toast->announce(text, tone, remedy);
    m_toast->place(*m_controls);
}

} // namespace lab
