#include "widgets/patterns/timeline/CostCard.h"

#include "models/actions/Experiments.h"
#include "models/patterns/timeline/Actions.h"

namespace lab::timeline {

CostCard::CostCard(OpenServer& server)
    : Card(tr("Writes by followers")), m_server(server),
      m_chart(new Chart("cost", tr("Writes a post against followers"),
                        [this](const Theme& theme) { return compose(theme); }))
{
    constexpr qint64 manyFollowers = 100'000;
    QPushButton* button = textButton("celebrity", tr("Try %1 followers").arg(grouped(manyFollowers)));
    button->setToolTip(tr("Post to so many on a throwaway server"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_largest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    add(m_largest);
    m_chart->setLeastHeight(84);
    add(m_chart, 1);
    add(button);

    connect(button, &QPushButton::clicked, this, [this, button] {
        button->setEnabled(false);
        connect(measure(manyFollowers, Origin::Gesture), &Job::finished, button,
                [button] { button->setEnabled(true); });
    });
    onEvent<Posted>(server, this, [this](const Posted& posted) {
        m_byFollowers[posted.followers] = posted;
        const Posted& largest = m_byFollowers.rbegin()->second;
        m_largest->setText(counted(largest.delivered, tr("%1 write in %2 ms"), tr("%1 writes in %2 ms"))
                               .arg(grouped(std::chrono::ceil<std::chrono::milliseconds>(largest.taken).count())));
        m_chart->refresh();
    });
}

Job* CostCard::measure(qint64 followers, Origin origin)
{
    return m_server.perform(onScratchServer(lab::invoke(FanOut{followers})), origin);
}

Plot CostCard::compose(const Theme& theme) const
{
    if (m_byFollowers.empty())
        return {.message = tr("Each post will be a dot here.")};
    const Posted& largest = m_byFollowers.rbegin()->second;
    const double end = std::max(10.0, static_cast<double>(largest.followers)) * 2.5;
    const Plot::Axis axis =
        logarithmicAxis(0.7, end, std::log10(end) * theme.px(24) > m_chart->height() ? 2 : 1, compactNumber);

    QList<QPointF> points;
    for (const auto& [followers, posted] : m_byFollowers) {
        if (posted.delivered > 0)
            points << QPointF(static_cast<double>(followers), static_cast<double>(posted.delivered));
    }
    const QColor color = theme.color(KeyType::List);
    return {.x = axis, .y = axis, .series = {{Plot::Look::Dashed, color, points}, {Plot::Look::Dots, color, points}}};
}

} // namespace lab::timeline
