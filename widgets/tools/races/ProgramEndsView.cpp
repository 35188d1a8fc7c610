#include "widgets/tools/races/ProgramEndsView.h"

#include "models/programs/window/OutputText.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/tools/races/LanesView.h"

#include <QScrollBar>

namespace lab::racing {

ProgramEndsView::ProgramEndsView(const RaceModel& race, const LanesView& lanes) : m_race(race), m_lanes(lanes)
{
    for (size_t index = 0; index < m_feet.size(); ++index) {
        const QString letter = letterOf(static_cast<int>(index));
        Foot& foot = m_feet.at(index);
        foot.output = new ScriptEditor(qPrintable("output" + letter), tr("Output of %1").arg(letter), 1);
        foot.output->setParent(this);
        foot.output->setReadOnly(true);
        foot.output->setPlaceholderText(tr("No output"));
        ignoreDraftsIn(*foot.output);
        // The last lines stay in sight while the text is wrapped anew.
        QScrollBar* bar = foot.output->verticalScrollBar();
        connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
        foot.ending = withName(qPrintable("ending" + letter), new Label({}, TextRole::Small, Tone::Muted, this));
        foot.ending->setAlignment(Qt::AlignHCenter);
    }
    connect(&race, &RaceModel::changed, this, &ProgramEndsView::present);
    connect(&lanes, &LanesView::laidOut, this, &ProgramEndsView::place);
    hide();
}

void ProgramEndsView::present()
{
    const auto ends = m_race.played() ? m_race.played()->programs : std::vector<programs::ProgramEnd>();
    const size_t count = ends.size();
    const bool hasOutput = std::any_of(ends.begin(), ends.end(), [](const auto& end) { return !end.output.isEmpty(); });
    for (size_t index = 0; index < m_feet.size(); ++index) {
        const Foot& foot = m_feet.at(index);
        foot.output->setVisible(index < count && hasOutput);
        foot.ending->setVisible(index < count);
        const programs::ProgramEnd end = index < count ? ends[index] : programs::ProgramEnd();
        if (const QString text = programs::endOfOutput(end.output); text != foot.output->toPlainText())
            foot.output->setPlainText(text);
        foot.ending->setText(end.summary());
        foot.ending->setTone(end.succeeded() ? Tone::Muted : Tone::Danger);
    }
    setVisible(count > 0);
    place();
}

void ProgramEndsView::place()
{
    const int mostLines = window()->height() < Theme(this).px(900) ? 3 : 6;
    int lines = 1;
    for (const Foot& foot : m_feet)
        lines = std::clamp(foot.output->blockCount(), lines, mostLines);
    const Foot& first = m_feet.front();
    const int outputHeight = first.output->isHidden() ? 0
                                                      : first.output->sizeHint().height()
                                                            + (lines - 1) * first.output->fontMetrics().lineSpacing();
    const int endingHeight = first.ending->sizeHint().height() + 2;
    for (size_t index = 0; index < m_feet.size(); ++index) {
        const QRect lane = m_lanes.laneRect(static_cast<int>(index));
        m_feet.at(index).output->setGeometry(lane.left(), 0, lane.width(), outputHeight);
        m_feet.at(index).ending->setGeometry(lane.left(), outputHeight + 2, lane.width(), endingHeight - 2);
    }
    setFixedHeight(outputHeight + endingHeight);
}

} // namespace lab::racing
