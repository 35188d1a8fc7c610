#pragma once

#include "models/patterns/timeline/Operations.h"
#include "models/server/OpenServer.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/views/Chart.h"

namespace lab::timeline {

/// Plots a dot for each post: the number of home feeds that it wrote, against its author's number of followers.
class CostCard : public Card {
    Q_OBJECT

public:
    explicit CostCard(OpenServer& server);

    /// Measures posts to growing numbers of followers, up to this many, on a scratch server.
    Job* measure(qint64 followers, Origin origin);

private:
    Plot compose(const Theme& theme) const;

    OpenServer& m_server;
    std::map<qint64, Posted> m_byFollowers;
    Chart* m_chart;
    Label* m_largest = withName("largest", new Label({}, TextRole::Strong));
};

} // namespace lab::timeline
