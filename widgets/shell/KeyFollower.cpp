#include "widgets/shell/KeyFollower.h"

#include "models/actions/GeneralActions.h"
#include "models/base/Bytes.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/protocol/CommandFacts.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/page/ToolPage.h"
#include "widgets/shell/ServerView.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/commandline/CommandsPanel.h"

#include <QMenu>

namespace lab {

KeyFollower::KeyFollower(OpenServer& server, ServerView& serverView)
    : QObject(&serverView), m_server(server), m_serverView(serverView)
{
    connect(&server, &OpenServer::wrote, this, &KeyFollower::follow);
    m_offerTimer.setSingleShot(true);
    m_offerTimer.setInterval(std::chrono::seconds(20));
    connect(&m_offerTimer, &QTimer::timeout, this, &KeyFollower::withdrawOffer);
}

void KeyFollower::follow(const Trace& trace, Origin origin)
{
    if (origin != Origin::Typed && origin != Origin::History && origin != Origin::Lesson && origin != Origin::Program)
        return;
    // Whoever works with bare keys wants to stay with them.
    if (origin != Origin::Lesson && qobject_cast<const ToolPage*>(&m_serverView.page()) != nullptr)
        return;
    Commands writes;
    for (const TraceEntry& entry : trace.entries) {
        if (entry.writes && !entry.isSql() && !entry.bookkeeping)
            writes.push_back(entry.command);
    }
    if (origin == Origin::Program) {
        followProgram(writes);
        return;
    }
    ++m_writes;
    if (writes.empty() || origin == Origin::History || isDrawnHere(writes)) {
        if (Pane* pane = m_serverView.pane(); pane != nullptr && (origin != Origin::Lesson || pane->hasData()))
            pane->revealFirstOf(writes);
        return;
    }
    if (openPaneFor(writes.front()) || origin != Origin::Typed
        || m_serverView.commands().commandLine().isIgnoringFailures())
        return;

    const QByteArray key = firstKeyOf(writes.front());
    const Job* job = m_server.read(JobQueue::Reads, tr("Look at the key"), [key](Scope& scope) {
        const Replies replies = scope.context.redis.tryPipeline({Command("TYPE", key), Command("GETRANGE", key, 0, 3)});
        return UnmatchedKey{key, keyTypeNamed(replies[0].toBytes()), replies[1].toBytes()};
    });
    connect(job, &Job::finished, this, [this, write = m_writes](const Outcome& outcome) {
        const auto* found = std::any_cast<UnmatchedKey>(&outcome.value);
        if (found == nullptr || found->type == KeyType::None || found->type >= KeyType::Stream || found->key.isEmpty()
            || write != m_writes)
            return;
        m_offer = tr("%1 is %2, and fits no pane's template.").arg(toShortText(found->key, 40), describe(found->type));
        m_offerTimer.start();
        m_serverView.page().announce(m_offer, Tone::Accent,
                                     {tr("Show as…"), [this, unmatched = *found] { offerPanes(unmatched); }});
    });
}

void KeyFollower::expectProgram()
{
    m_spellEnd = {};
    withdrawOffer();
}

void KeyFollower::withdrawOffer()
{
    for (Toast* toast : m_serverView.findChildren<Toast*>()) {
        if (toast->text() == m_offer)
            toast->say({});
    }
}

void KeyFollower::followProgram(const Commands& writes)
{
    constexpr std::chrono::milliseconds longestGapInStream{250};
    constexpr std::chrono::seconds longestGapInSpell{5};
    constexpr std::ptrdiff_t mostTried = 10;
    const bool isStream = !std::exchange(m_streamEnd, QDeadlineTimer(longestGapInStream)).hasExpired();
    if (std::exchange(m_spellEnd, QDeadlineTimer(longestGapInSpell)).hasExpired())
        m_hasPaneForSpell = false;
    Pane* pane = m_serverView.pane();
    if (pane == nullptr || (isStream && m_hasPaneForSpell) || hasDrafts(*pane))
        return;
    const Commands first(writes.begin(), writes.begin() + std::min(std::ssize(writes), mostTried));
    if (isDrawnHere(first)) {
        pane->revealFirstOf(first);
        m_hasPaneForSpell = true;
    }
    for (auto write = first.begin(); write != first.end() && !m_hasPaneForSpell; ++write)
        m_hasPaneForSpell = openPaneFor(*write);
}

bool KeyFollower::isDrawnHere(const Commands& writes) const
{
    const Pane* pane = m_serverView.pane();
    return pane != nullptr && std::any_of(writes.begin(), writes.end(), [&](const Command& write) {
               return draws(pane->pattern(), m_server.settings(), firstKeyOf(write), typeNeededBy(write));
           });
}

bool KeyFollower::openPaneFor(const Command& write)
{
    for (const Pattern& pattern : patterns()) {
        if (draws(pattern, m_server.settings(), firstKeyOf(write), typeNeededBy(write))) {
            m_serverView.open(pattern.name);
            m_serverView.pane()->revealFirstOf({write});
            return true;
        }
    }
    return false;
}

void KeyFollower::offerPanes(const UnmatchedKey& unmatched)
{
    QMenu* menu = transientMenu(&m_serverView);
    for (const Pattern& pattern : patterns()) {
        const auto suits = [&](const ShowAsOption& showing) {
            return showing.type == unmatched.type && unmatched.start.startsWith(showing.start);
        };
        const bool hasSeveral = std::count_if(pattern.showAsOptions.begin(), pattern.showAsOptions.end(), suits) > 1;
        for (const ShowAsOption& showing : pattern.showAsOptions) {
            const QString text =
                hasSeveral ? tr("%1, as %2").arg(pattern.title, toText(m_server.settings().value(showing.setting)))
                           : pattern.title;
            if (suits(showing) && m_server.settings().keyTemplate(showing.setting).isUsed())
                menu->addAction(withoutMnemonic(text), this,
                                [this, key = unmatched.key, name = pattern.name, setting = showing.setting] {
                                    showAs(key, name, setting);
                                });
        }
    }
    const QRect page(m_serverView.page().mapToGlobal(QPoint()), m_serverView.page().size());
    menu->popup(page.contains(QCursor::pos()) ? QCursor::pos() : page.topLeft());
}

void KeyFollower::showAs(const QByteArray& key, const QByteArray& pattern, const QByteArray& setting)
{
    onSuccess(m_server.perform(lab::invoke(ShowAs{setting, key, QDate::currentDate()})), this, [this, key, pattern] {
        m_serverView.open(pattern);
        m_serverView.page().revealKey(key);
    });
}

} // namespace lab
