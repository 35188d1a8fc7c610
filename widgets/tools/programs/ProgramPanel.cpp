#include "widgets/tools/programs/ProgramPanel.h"

#include "models/programs/window/Availability.h"
#include "widgets/tools/programs/PortView.h"
#include "widgets/tools/programs/RunView.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace lab::programs {

namespace {

QScrollArea* scrollingTab(QWidget* content)
{
    content->setBackgroundRole(QPalette::Base);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFocusProxy(content);
    return area;
}

} // namespace

ProgramPanel::ProgramPanel(OpenServer& server, const Launch& launch)
    : Card(tr("Program")), m_runView(new RunView(server, launch)), m_stack(new QStackedWidget)
{
    setObjectName("programPanel");
    setAccessibleName(tr("Program"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton* close = iconButton("closeProgram", "close", tr("Close, and stop the program"));
    addToHeader(close);
    layout()->setContentsMargins(14, 6, 14, 14);
    layout()->setSpacing(8);
    auto* limits = withName("programLimits", new Notice(Notice::Closing::ByItself));
    m_stack->addWidget(scrollingTab(m_runView));
    m_stack->addWidget(scrollingTab(new PortView(server)));
    add(limits);
    add(m_tabs);
    add(m_stack, 1);
    setTab(Tab::Run);

    if (const std::optional<QString> reason = whyNoPrograms(server)) {
        limits->say(*reason);
        m_tabs->hide();
        m_stack->hide();
        add(new QWidget, 1);
    } else if (server.isConfined()) {
        auto* note = new Label(tr("What a program writes is gone when you go on with the lesson."), TextRole::Small,
                               Tone::Muted);
        note->setWordWrap(true);
        add(note);
    }
    connect(close, &QPushButton::clicked, this, &ProgramPanel::dismissed);
    connect(m_tabs, &SegmentedControl::chosen, this, [this](int choice) { setTab(static_cast<Tab>(choice)); });
}

void ProgramPanel::setTab(Tab tab)
{
    m_tabs->setChoice(static_cast<int>(tab));
    m_stack->setCurrentIndex(static_cast<int>(tab));
    setFocusProxy(m_stack->currentWidget());
}

} // namespace lab::programs
