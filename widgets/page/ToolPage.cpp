#include "widgets/page/ToolPage.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Label.h"

#include <QBoxLayout>

namespace lab {

ToolPage::ToolPage(OpenServer& server, const QByteArray& name)
    : m_server(server), m_controls(rowOf({})), m_column(columnOf({}, cardGap)), m_toast(new Toast(server, this))
{
    setObjectName(name);
    for (const Tool& tool : tools()) {
        if (tool.name == name)
            setAccessibleName(tool.title);
    }
    QHBoxLayout* heading = rowOf({new Label(accessibleName(), TextRole::Title)});
    heading->addStretch();
    heading->addStrut(Theme(this).px(40)); // room for the toast
    heading->addLayout(m_controls);
    m_column->addLayout(heading);
    setLayout(m_column);
}

void ToolPage::addControl(QWidget* control)
{
    m_controls->addWidget(control);
}

void ToolPage::announce(const QString& text, Tone tone, const Remedy& remedy)
{
    m_toast->announce(text, tone, remedy);
    placeToast();
}

void ToolPage::resizeEvent(QResizeEvent* /*event*/)
{
    placeToast();
}

void ToolPage::placeToast()
{
    const int besideControls = width() - m_controls->sizeHint().width() - cardGap;
    const int room = besideControls >= Theme(this).px(400) ? besideControls : width();
    m_toast->setGeometry(0, 0, room, m_toast->heightForWidth(room));
}

} // namespace lab
