#pragma once

#include "models/tools/doctor/Plan.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"
#include "widgets/richtext/RichTextView.h"

namespace lab::doctor {

Tone toneOf(Effect effect);
/// Returns the command as a line, in full except for the middle of a word longer than any name that the doctor checks.
QString previewLine(const Command& command);

/// Lists every command of a repair plan, those that lose data first, below the settings that the plan assumes.
class PlanPreview : public QWidget {
    Q_OBJECT

public:
    PlanPreview(const Plan& plan, const Theme& theme);

private:
    /// A long plan is shown in pages, as a text of a million lines would hold up the window.
    static constexpr size_t linesPerPage = 500;

    void showFrom(size_t first);

    Commands m_commands;
    size_t m_first = 0;
    RichTextView* m_text = new RichTextView("commands", tr("Commands"));
    Label* m_rangeLabel = withName("place", new Label({}, TextRole::Small, Tone::Muted));
    QPushButton* m_previous = textButton("previous", tr("Previous"));
    QPushButton* m_next = textButton("next", tr("Next"));
};

} // namespace lab::doctor
