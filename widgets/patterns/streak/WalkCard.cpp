#include "widgets/patterns/streak/WalkCard.h"

#include "models/patterns/streak/Actions.h"
#include "widgets/theme/Paint.h"

namespace lab::streak {
namespace {

/// Caches a walk, which costs two round trips for each run, until the key or its bits change.
class LastWalk {
public:
    RunWalk renewed(Scope& scope, const QByteArray& user)
    {
        const Layout layout(scope.settings);
        const Command read = bitsRead(layout, user);
        if (const Reply bits = scope.context.redis.call(read); read != m_read || bits != m_bits) {
            try {
                m_outcome = walk(scope.context, layout, user);
            } catch (const Failure& failure) {
                if (failure.kind() != Failure::Kind::BadInput)
                    throw;
                m_outcome = failure;
            }
            m_read = read;
            m_bits = bits;
        }
        if (const auto* refusal = std::get_if<Failure>(&m_outcome))
            throw Failure(*refusal);
        return std::get<RunWalk>(m_outcome);
    }

private:
    Command m_read;
    Reply m_bits;
    std::variant<RunWalk, Failure> m_outcome;
};

qint64 lengthOf(const RunWalk& walk, const Hop& hop)
{
    return (hop.found >= 0 ? hop.found : walk.end) - hop.from;
}

} // namespace

WalkCard::WalkCard(KeySubscription& subscription, DaysModel& days)
    : Card(tr("The walk")), m_subscription(subscription), m_days(days)
{
    QPushButton* back = iconButton("previousHop", "left", tr("Previous hop"));
    QPushButton* next = iconButton("nextHop", "right", tr("Next hop"));
    for (QPushButton* button : {back, next, m_play})
        addToHeader(button);
    m_command->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    add(m_command);
    add(m_view, 1);

    const auto step = [this](qint64 hops) {
        play(false);
        stepTo(static_cast<qint64>(m_hopsMade) + hops);
    };
    connect(back, &QPushButton::clicked, this, [step] { step(-1); });
    connect(next, &QPushButton::clicked, this, [step] { step(1); });
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_hopTimer.isActive()) {
            play(false);
            return;
        }
        performThen(m_subscription.server(), WalkRuns{m_user}, this, [this](const RunWalk& walk) {
            m_walk = walk;
            play(true);
            stepTo(1);
        });
    });
    connect(&m_hopTimer, &QTimer::timeout, this, [this] {
        m_hopTimer.setInterval(
            std::max(90, m_hopTimer.interval() * 9 / 10)); // The first hops explain; the rest only repeat.
        stepTo(static_cast<qint64>(m_hopsMade) + 1);
    });
    connect(&m_read, &LiveRead::failed, this, [this] { take({}, false); });
}

void WalkCard::follow()
{
    if (std::exchange(m_user, m_days.user()) == m_days.user()) {
        m_view->update();
        return;
    }
    play(false);
    m_hopsMade = 0;
    m_read.ask(
        [user = m_user, last = std::make_shared<LastWalk>()](Scope& scope) { return last->renewed(scope, user); },
        [this](const RunWalk& walk) { take(walk, m_hopsMade == 0); });
}

void WalkCard::take(const RunWalk& walk, bool isAnotherUser)
{
    m_walk = walk;
    m_hopsMade = std::min(m_hopsMade, walk.hops.size());
    if (isAnotherUser || walk.hops.empty())
        showRun(m_days.runs().longest);
    explain();
}

void WalkCard::showRun(const Run& run)
{
    const qint64 offset = run.days > 0 ? m_days.launch().daysTo(run.from) : 0;
    const auto hop = std::find_if(m_walk.hops.begin(), m_walk.hops.end(),
                                  [&](const Hop& each) { return !each.seeksOne && each.from == offset; });
    play(false);
    m_hopsMade = hop != m_walk.hops.end() ? static_cast<size_t>(hop - m_walk.hops.begin()) + 1 : m_walk.hops.size();
    m_view->bringIntoSight(offset + run.days / 2);
    explain();
}

void WalkCard::play(bool on)
{
    constexpr int firstPaceMs = 1100;
    on ? m_hopTimer.start(firstPaceMs) : m_hopTimer.stop();
    m_play->setText(on ? tr("Stop") : tr("Walk"));
    m_play->setIcon(icon(on ? "stop" : "play"));
}

void WalkCard::stepTo(qint64 made)
{
    if (m_hopTimer.isActive() && made > std::ssize(m_walk.hops)) {
        showRun(m_days.runs().longest);
    } else if (!m_walk.hops.empty()) {
        m_hopsMade = static_cast<size_t>(std::clamp<qint64>(made, 1, std::ssize(m_walk.hops)));
        const Hop& hop = m_walk.hops[m_hopsMade - 1];
        m_view->bringIntoSight(hop.from + lengthOf(m_walk, hop));
        explain();
    }
}

void WalkCard::explain()
{
    m_view->present(m_walk, m_hopsMade);
    m_command->setWordWrap(m_hopsMade == 0);
    m_command->setTone(m_hopsMade == 0 ? Tone::Muted : Tone::Normal);
    if (m_hopsMade == 0) {
        m_command->setText(m_read.failure() ? m_read.failure()->message() : tr("There are no bits to walk along."));
        hint().clear();
        return;
    }

    const Hop& hop = m_walk.hops[m_hopsMade - 1];
    const qint64 length = lengthOf(m_walk, hop);
    QString meaning = hop.found >= 0 ? tr("to the start of the next run") : tr("no run is left");
    if (!hop.seeksOne)
        meaning = counted(length, tr("over a run of %1 day"), tr("over a run of %1 days"))
                  + (length == m_walk.longest ? tr(", the longest") : QString());
    hint().setText(tr("Hop %1 of %2: %3").arg(m_hopsMade).arg(m_walk.hops.size()).arg(meaning));
    m_command->setText(hop.command.toShortLine() + " → " + QString::number(hop.found));
}

} // namespace lab::streak
