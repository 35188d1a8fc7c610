#pragma once

#include "models/tools/doctor/Plan.h"
#include "widgets/controls/Label.h"
#include "widgets/richtext/RichTextView.h"

#include <QPushButton>

namespace lab::doctor {

Tone toneOf(Effect effect);
/// Whole, except for the middle of a word that is longer than any name which the doctor takes.
QString previewLine(const Command& command);

/// Every command of a plan, those that lose something first, under the settings that they rest on.
class PlanPreview : public QWidget {
    Q_OBJECT

public:
    PlanPreview(const Plan& plan, const Theme& theme);

private:
    /// A long plan is shown in pages, as a text of a million lines would hold up the window.
    static constexpr size_t linesOfAPage = 500;

    void showFrom(size_t first);

    Commands m_commands;
    size_t m_first = 0;
    RichTextView* m_text;
    Label* m_place;
    QPushButton* m_previous;
    QPushButton* m_next;
};

} // namespace lab::doctor
