#pragma once

#include "models/patterns/limiter/Actions.h"
#include "models/patterns/limiter/ClientsModel.h"
#include "models/patterns/limiter/RequestLog.h"
#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/views/Chart.h"
#include "widgets/views/ListingTable.h"

namespace lab::limiter {

/// Sends one client's requests through all three algorithms, and charts which of them each allowed.
class LimiterPane : public Pane {
    Q_OBJECT

public:
    LimiterPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_client.name(), {}, recipe()}; }

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_client.choose(name); }
    void playIntroduction() override;

private:
    /// The client that is shown first. It has no demo data, so all three algorithms start alike.
    static constexpr const char* exampleClient = "browser";

    void buildPicture();
    ForClient forClient() const { return {m_client.name(), recipe()}; }
    /// Sends a third more requests than the limit allows, but at most 1,000.
    void burst();
    /// Demonstrates two bursts, one on each side of the end of a fixed window.
    void burstAcrossTheEdge();
    /// Demonstrates two clients racing for the last request that the limit allows.
    void fightForTheLast();
    /// Demonstrates the key expiring between the naive recipe's GET and DECR.
    void expireMidway();

    NameSelector m_client{subscription(), tr("Client"), exampleClient};
    ClientsModel m_clients{subscription()};
    RequestLog m_log{subscription()};

    std::array<FigureTile*, algorithms.size()> m_figures{addFigure("fixed", tr("Left (fixed)")),
                                                         addFigure("sliding", tr("Used (sliding)")),
                                                         addFigure("bucket", tr("Tokens stored"))};
    Card* m_chartCard = new Card(tr("Limit"));
    Chart* m_chart = nullptr;
    ListingTable* m_table = new ListingTable(m_clients, tr("Clients"));
};

} // namespace lab::limiter
