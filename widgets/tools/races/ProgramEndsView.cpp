#include "widgets/tools/races/ProgramEndsView.h"

#include "models/programs/window/OutputText.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/tools/races/LanesView.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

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
    connect(&lanes, &LanesView::laidOut, this, &ProgramEndsView::askForRoom);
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
    constexpr qsizetype shortOutput = 24;
    m_isWide = false;
    for (const programs::ProgramEnd& end : ends)
        m_isWide |= end.output.size() > shortOutput;
    setVisible(count > 0);
    askForRoom();
}

void ProgramEndsView::place()
{
    const int outputHeight = std::max(0, height() - endingHeight());
    const int middle = (m_lanes.laneRect(0).right() + m_lanes.laneRect(1).left()) / 2;
    for (size_t index = 0; index < m_feet.size(); ++index) {
        QRect lane = m_lanes.laneRect(static_cast<int>(index));
        if (m_isWide && index == 0)
            lane.setRight(middle - 4);
        else if (m_isWide && index == 1)
            lane.setLeft(middle + 4);
        const Foot& foot = m_feet.at(index);
        foot.output->setFont(Theme(this).font(TextRole::MonoSmall));
        foot.output->setGeometry(lane.left(), 0, lane.width(), outputHeight);
        foot.ending->setGeometry(lane.left(), outputHeight + 2, lane.width(), endingHeight() - 2);
    }
}

void ProgramEndsView::askForRoom()
{
    constexpr int margins = 14;
    place();
    const int pitch = qCeil(QFontMetricsF(m_feet.front().output->font()).lineSpacing());
    const int spare = m_lanes.height() + height() - m_lanes.comfortableHeight() - endingHeight() - margins;
    const int mostLines = std::max(window()->height() < Theme(this).px(900) ? 2 : 5, spare / pitch);
    int lines = 1;
    for (const Foot& foot : m_feet) {
        const QTextDocument* text = foot.output->document();
        int wrapped = 0;
        for (QTextBlock block = text->begin(); block.isValid() && wrapped < mostLines; block = block.next()) {
            text->documentLayout()->blockBoundingRect(block); // This wraps the block.
            wrapped += block.lineCount();
        }
        lines = std::clamp(wrapped, lines, mostLines);
    }
    const bool hasOutput = !m_feet.front().output->isHidden();
    m_wantedHeight = endingHeight() + (hasOutput ? lines * pitch + margins : 0);
    setMinimumHeight(endingHeight() + (hasOutput ? pitch + margins : 0));
    updateGeometry();
}

} // namespace lab::racing
