#pragma once

#include "models/patterns/timeline/Operations.h"
#include "models/server/OpenServer.h"
#include "widgets/controls/Card.h"
#include "widgets/views/Chart.h"

namespace lab::timeline {

/// A dot for each post that was made: the homes that it wrote, against the followers that its author had.
class CostCard : public Card {
    Q_OBJECT

public:
    explicit CostCard(OpenServer& server);

    /// Posts to up to so many followers on a throwaway server.
    Job* measure(qint64 followers, Origin origin);

private:
    Plot compose(const Theme& theme) const;

    OpenServer& m_server;
    std::map<qint64, Posted> m_byFollowers;
    Chart* m_chart;
    Label* m_largest = new Label({}, TextRole::Strong);
};

} // namespace lab::timeline
