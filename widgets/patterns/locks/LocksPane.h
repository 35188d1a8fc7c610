#pragma once

#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/locks/NodesView.h"
#include "widgets/patterns/locks/TrialsCard.h"
#include "widgets/views/Chart.h"

namespace lab::locks {

/// Shows one lock's state on each Redlock node, who held it when, and the trials that test Redlock's guarantees.
class LocksPane : public Pane {
    Q_OBJECT

public:
    LocksPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_resource.name(), {}, recipe()}; }

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_resource.choose(name); }
    void playIntroduction() override;

private:
    Card* buildNodes();
    Card* buildLanes();
    LockRequest requestOf(const QByteArray& client) const { return {m_resource.name(), client, recipe()}; }
    /// Releases the lock if this client holds it, and otherwise tries to acquire it.
    void toggle(const QByteArray& client);
    void extend();
    void run(Trial trial);
    void presentClients();
    /// Shows how the quorum and the validity time of the last attempt were calculated.
    void presentArithmetic();
    void presentKey();
    /// Explains, after a typed command has written a lock's key, that it did not reach the nodes.
    void explainTypedWrite(const Trace& trace, Origin origin);

    NameSelector m_resource{subscription(), tr("Lock"), demoResource};
    NodesModel m_nodes{subscription()};
    LockLog m_log{subscription()};

    Card* m_nodesCard = new Card(tr("In Redis"));
    NodesView* m_nodesView = new NodesView(m_nodes, m_log);
    Label* m_quorum = new Label({}, TextRole::Heading);
    Label* m_validity = new Label({}, TextRole::Body, Tone::Muted);
    Chart* m_lanes = nullptr;
    QList<QPushButton*> m_rivalButtons;
    QPushButton* m_extend = writingButton("extend", {tr("Extend"), [this] { extend(); }});
    TrialsCard* m_trials = new TrialsCard;
};

} // namespace lab::locks
