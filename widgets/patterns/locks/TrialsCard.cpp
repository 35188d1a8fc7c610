#include "widgets/patterns/locks/TrialsCard.h"

#include "models/patterns/locks/Actions.h"
#include "widgets/controls/Controls.h"
#include "widgets/theme/Paint.h"

namespace lab::locks {

QStringList TrialsCard::titles()
{
    return {tr("One holder at a time"),    tr("No deadlock after a crash"), tr("Survives a minority down"),
            tr("Only the owner releases"), tr("A holder freezes"),          tr("A node restarts empty")};
}

TrialsCard::TrialsCard() : Card(tr("Try a promise"))
{
    for (const QString& title : titles()) {
        const auto trial = static_cast<Trial>(m_buttons.size());
        if (trial == Trial::FrozenHolder) {
            QVBoxLayout* caption = columnOf({new Label(tr("Try a limit"), TextRole::Caption, Tone::Muted)});
            caption->setContentsMargins(0, 8, 0, 0);
            add(caption);
        }
        m_buttons << textButton(ValueSyntax<Trial>::format(trial).constData(), title, "play");
        m_buttons.last()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        add(m_buttons.last());
        connect(m_buttons.last(), &QPushButton::clicked, this, [this, trial] { emit chosen(trial); });
    }
    m_story->setObjectName("story");
    m_story->setWordWrap(true);
    m_story->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    add(m_story, 1);
    forget();
}

void TrialsCard::setObstacle(const QString& obstacle)
{
    if (std::exchange(m_obstacle, obstacle) != obstacle)
        forget();
}

void TrialsCard::begin()
{
    m_isRunning = true;
    m_story->setText(tr("Trying…"));
    m_story->setTone(Tone::Muted);
    enableButtons();
}

void TrialsCard::end(Trial trial, const std::optional<TrialResult>& result)
{
    m_isRunning = false;
    enableButtons();
    m_buttons[static_cast<int>(trial)]->setIcon(icon(!result ? "play" : (result->held ? "check" : "warning")));
    m_story->setText(result ? result->story : QString());
    m_story->setTone(result && !result->held ? Tone::Danger : Tone::Accent);
}

void TrialsCard::forget()
{
    for (QPushButton* button : std::as_const(m_buttons))
        button->setIcon(icon("play"));
    m_story->setText(m_obstacle.isEmpty() ? tr("Each starts with all nodes up and the lock free.") : m_obstacle);
    m_story->setTone(Tone::Muted);
    enableButtons();
}

void TrialsCard::enableButtons()
{
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(m_obstacle.isEmpty() && !m_isRunning);
}

} // namespace lab::locks
