#include "widgets/patterns/locks/LocksPane.h"

#include "models/patterns/locks/Actions.h"
#include "widgets/patterns/locks/SwimLanes.h"

namespace lab::locks {

LocksPane::LocksPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    addRecipeSwitch([this] {
        m_trials->forget();
        presentArithmetic();
    });
    addControl(m_resource.picker());
    QVBoxLayout* main = columnOf({{buildNodes(), 1}, {buildLanes(), 1}}, cardGap);
    setPicture(rowOf({{main, 76}, {m_trials, 24}}, cardGap), m_nodesView);
    setSideWidth(0);

    offer("resource", [this](const QByteArray& resource) { m_resource.choose(resource); });
    std::vector<ButtonAction> trials;
    for (const QString& title : TrialsCard::titles())
        trials.push_back(repeatable({title, [this, trial = static_cast<Trial>(trials.size())] { run(trial); }}));
    connect(m_trials, &TrialsCard::chosen, this,
            [trials](Trial trial) { trials.at(static_cast<size_t>(trial)).act(); });
    connect(&server, &OpenServer::wrote, this, &LocksPane::explainTypedWrite);
    connect(&m_resource, &NameSelector::changed, this, [this] {
        m_log.follow(m_resource.name());
        m_nodes.show(m_resource.name());
    });
    connect(&m_log, &LockLog::changed, this, [this] {
        m_lanes->refresh();
        presentArithmetic();
    });
    connect(m_lanes, &Chart::drawn, this, &LocksPane::presentClients); // A lock runs out with no event.
}

Card* LocksPane::buildNodes()
{
    m_nodesCard->add(m_nodesView, 1);
    connect(m_nodesView->selectionModel(), &QItemSelectionModel::currentChanged, this, &LocksPane::presentKey);
    m_quorum->setObjectName("quorum");
    m_validity->setObjectName("validity");
    for (Label* sum : {m_quorum, m_validity}) {
        sum->setAlignment(Qt::AlignHCenter);
        sum->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_nodesCard->add(sum);
    }
    return m_nodesCard;
}

Card* LocksPane::buildLanes()
{
    m_lanes = new Chart("lanes", tr("Who holds the lock when"),
                        [this](const Theme& theme) { return swimLanes(m_log, theme); });
    m_lanes->setLeastHeight(110);
    connect(m_lanes, &Chart::clicked, this, [this](QPointF place) {
        if (const qsizetype rival = rivals().indexOf(rivalAt(place.y())); rival >= 0)
            m_rivalButtons[rival]->click();
    });
    QHBoxLayout* buttons = rowOf({}, 6);
    for (const QByteArray& rival : rivals()) {
        m_rivalButtons << writingButton(rival.constData(), {{}, [this, rival] { toggle(rival); }});
        m_rivalButtons.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(m_rivalButtons.last(), 1);
    }
    buttons->addWidget(m_extend);
    QPushButton* clear =
        writingButton("clear", {tr("Clear"), [this] { subscription().perform(Clear{m_resource.name()}); }});
    clear->setToolTip(tr("Delete the lock on every node, whoever holds it"));
    buttons->addWidget(clear);
    presentClients();

    auto* card = new Card;
    card->add(buttons);
    card->add(m_lanes, 1);
    return card;
}

void LocksPane::playIntroduction()
{
    if (m_nodes.areOwn())
        subscription().perform(Acquire{requestOf(rivals()[0])}, Origin::Housekeeping);
}

void LocksPane::toggle(const QByteArray& client)
{
    if (const LockLog::Hold* hold = m_log.heldBy(client)) {
        subscription().perform(Release{requestOf(client), hold->token});
        return;
    }
    performThen(server(), Acquire{requestOf(client)}, this, [this](const Round& round) {
        QStringList problems = round.problems;
        for (const NodeRow& node : m_nodes.rows()) { // A node that was stopped here needs no explaining.
            if (node.state == LockServers::State::Down)
                problems.removeIf([&](const QString& problem) {
                    return problem.startsWith(Tr::tr("node %1: %2").arg(QString::number(node.number), QString()));
                });
        }
        if (!problems.isEmpty())
            announce(tr("No vote from %1").arg(problems.join("; ")), Tone::Warning);
    });
}

void LocksPane::extend()
{
    for (const QByteArray& rival : rivals()) {
        if (const LockLog::Hold* hold = m_log.heldBy(rival))
            subscription().perform(Extend{requestOf(rival), hold->token, Acquire().ttl});
    }
}

void LocksPane::run(Trial trial)
{
    m_trials->begin();
    const Job* job = performThen(server(), Try{trial, m_resource.name(), recipe()}, this,
                                 [this, trial](const TrialResult& result) { m_trials->end(trial, result); });
    connect(job, &Job::finished, this, [this, trial](const Outcome& outcome) {
        if (outcome.failure)
            m_trials->end(trial, {});
    });
}

void LocksPane::presentClients()
{
    bool isHeld = false;
    for (qsizetype rival = 0; rival < m_rivalButtons.size(); ++rival) {
        const bool holds = m_log.heldBy(rivals()[rival]) != nullptr;
        QPushButton& button = *m_rivalButtons[rival];
        const QString text = (holds ? tr("%1: release") : tr("%1: acquire")).arg(toText(rivals()[rival]));
        button.setToolTip(text);
        button.setText(button.fontMetrics().horizontalAdvance(text) + Theme(this).px(20) < button.width()
                           ? text
                           : toText(rivals()[rival]));
        isHeld = isHeld || holds;
    }
    m_extend->setEnabled(isHeld);
}

void LocksPane::presentKey()
{
    QModelIndex node = m_nodesView->currentIndex();
    if (m_nodes.showsSandbox() && !m_nodesView->hasFocus())
        node = m_nodes.index(m_nodes.nodeCount(), 0);
    else if (!node.isValid())
        node = m_nodes.index(0, 0);
    if (!node.isValid())
        return;
    const QString key = toShortText(subscription().settings().keyTemplate("locks.key").key(m_resource.name()));
    const QString holding = node.data(Qt::ToolTipRole).toString();
    m_nodesCard->hint().setText(m_nodes.at(node).isSandbox()
                                    ? tr("%1 on the sandbox: %2").arg(key, holding)
                                    : tr("%1 on node %2: %3").arg(key, QString::number(node.row() + 1), holding));
}

void LocksPane::presentArithmetic()
{
    const std::optional<LockEvent>& last = m_log.lastRound();
    const qint64 nodes = last ? std::ssize(last->round.voted) : m_nodes.nodeCount();
    const Recipe used = last ? last->request.recipe : recipe();
    const QString quorum =
        (used == Recipe::Safe ? tr("quorum ⌊%1/2⌋ + 1 = %2") : tr("quorum min(%1, %1/2 + 1), rounded up = %2"))
            .arg(nodes)
            .arg(quorumOf(nodes, used));
    if (!last && m_nodes.showsSandbox()) {
        m_quorum->setText(tr("A lock on one server needs no quorum"));
        m_quorum->setTone(Tone::Normal);
        m_validity->setText(tr("Programs and typed commands reach the sandbox, not the nodes."));
        return;
    }
    if (!last) {
        m_quorum->setText(quorum);
        m_quorum->setTone(Tone::Normal);
        m_validity->setText(tr("validity = ttl − time taken − (ttl × 0.01 + 2 ms)"));
        return;
    }

    const Round& round = last->round;
    const QString votes = counted(round.votes(), tr("%1 vote"), tr("%1 votes"))
                          + (round.votes() >= round.quorum ? " ≥ " : " < ") + quorum;
    m_quorum->setText(
        last->request.client.isEmpty() ? votes : tr("%1 got %2").arg(toShortText(last->request.client, 20), votes));
    m_quorum->setTone(round.isWon() ? Tone::Normal : Tone::Danger);
    if (round.votes() < round.quorum) {
        m_validity->setText(tr("Without a quorum there is no lock."));
        return;
    }
    m_validity->setText(
        tr("validity = %1 ttl − %2 taken − %3 for drift = %4 ms")
            .arg(grouped(round.ttl), grouped(round.taken), grouped(round.drift()), grouped(round.validity())));
}

Pane::ReadStatus LocksPane::present()
{
    if (m_resource.isMissing() || m_resource.names().read().failure())
        return {&m_resource.names().read()};
    presentArithmetic();
    presentKey();
    m_trials->setObstacle(mayDemonstrate() ? QString() : tr("These write, and the window is read-only."));

    ReadStatus condition{&m_nodes.read()};
    for (const NodeRow& node : m_nodes.rows()) {
        if (!node.problem.isEmpty() || node.lock.isWrongType())
            condition.problems << tr("Node %1: %2")
                                      .arg(node.number)
                                      .arg(node.lock.isWrongType() ? tr("the key holds %1.").arg(node.lock.text())
                                                                   : node.problem);
    }
    return condition;
}

void LocksPane::explainTypedWrite(const Trace& trace, Origin origin)
{
    if (origin != Origin::Typed || !isVisible() || !m_nodes.areOwn())
        return;
    const bool wroteALock = std::any_of(trace.entries.begin(), trace.entries.end(), [this](const TraceEntry& entry) {
        return entry.writes && entry.place.isEmpty() && partsOf(entry.command);
    });
    if (wroteALock)
        announce(tr("Typed Redis commands go to the sandbox, not to these nodes. locks.acquire goes to the nodes."),
                 Tone::Accent);
}

} // namespace lab::locks
