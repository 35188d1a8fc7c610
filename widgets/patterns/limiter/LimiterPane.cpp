#include "widgets/patterns/limiter/LimiterPane.h"

#include "widgets/patterns/limiter/LanesPlot.h"

namespace lab::limiter {

LimiterPane::LimiterPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    addRecipeSwitch();
    addControl(demonstrationMenu("experiments", tr("Try to break it"),
                                 {{tr("Two want the last request"), [this] { fightForTheLast(); }},
                                  {tr("The window ends in mid-request"), [this] { expireMidway(); }}}));
    addControl(m_client.picker());
    buildPicture();

    offer("client", [this](const QByteArray& client) { m_client.choose(client); });
    connect(m_table, &ListingTable::selectedItemChanged, this, [this] { m_client.choose(m_table->selectedItem()); });
    connect(&m_client, &NameSelector::changed, this, [this] {
        m_log.follow(m_client.name());
        m_clients.include(m_client.name());
        m_table->selectItem(m_client.name());
        m_chart->refresh();
        showKeys(Layout(subscription().settings()).keysOf(m_client.name()));
    });
    if (server.isSandbox())
        m_client.choose(exampleClient);
}

void LimiterPane::playIntroduction()
{
    if (m_client.name() == exampleClient && m_clients.rowNamed(exampleClient) == nullptr)
        subscription().perform(Edge{forClient()}, Origin::Housekeeping);
}

void LimiterPane::buildPicture()
{
    m_chart = new Chart("requests", tr("Allowed and refused requests"), [this](const Theme& theme) {
        return lanesPlot(m_log, Layout(subscription().settings()), theme);
    });
    m_chart->setLeastHeight(230);
    connect(&m_log, &RequestLog::changed, m_chart, &Chart::refresh);
    QPushButton* one =
        writingButton("request", {tr("Request"), [this] { subscription().perform(Compare{forClient()}); }});
    QPushButton* edge = demonstrationButton("edge", {tr("Burst across the edge"), [this] { burstAcrossTheEdge(); }});
    edge->setDefault(true);
    for (QPushButton* button :
         {one, demonstrationButton("burst", {tr("Burst"), [this] { burst(); }}), edge,
          writingButton("reset", {tr("Reset"), [this] { subscription().perform(Reset{forClient()}); }})})
        m_chartCard->addToHeader(button);
    m_chartCard->add(m_chart, 1);
    connect(m_chart, &Chart::clicked, one, &QPushButton::click);

    m_table->setRowHeight(23);
    m_table->setEmptyText(tr("No client has made a request within the last window."));
    Card* clients = cardWith(m_table, tr("Clients"));
    clients->hint().setText(tr("left, used, and tokens"));
    setPicture(columnOf({m_chartCard}), one);
    setSideCard(clients, algorithms.size());
    setSideWidth(280);
}

void LimiterPane::burst()
{
    constexpr qint64 mostRequests = 1000;
    subscription().perform(
        Compare{forClient(), std::min(mostRequests, (Layout(subscription().settings()).limit * 4 + 2) / 3)});
}

void LimiterPane::burstAcrossTheEdge()
{
    performThen(server(), Edge{forClient()}, this, [this](const AllowedCounts& allowed) {
        const auto [fixed, sliding, bucket] = allowed.counts;
        announce(tr("Of the two bursts the fixed window allowed %1, the sliding window %2 and the bucket %3.")
                     .arg(fixed)
                     .arg(sliding)
                     .arg(bucket),
                 Tone::Accent);
    });
}

void LimiterPane::fightForTheLast()
{
    performThen(server(), FightForTheLast{forClient()}, this, [this](const Count& allowed) {
        if (allowed.value > 1)
            announce(tr("Both were allowed: each saw the last request before either took it."), Tone::Warning);
        else
            announce(tr("One was allowed and one refused: the script looks and takes in one step."), Tone::Accent);
    });
}

void LimiterPane::expireMidway()
{
    performThen(server(), ExpireMidway{forClient()}, this, [this](Flag immortal) {
        if (immortal.value)
            announce(tr("The key expired between GET and DECR. Now it is -1 with no expiry, and never limits again."),
                     Tone::Warning);
        else
            announce(tr("The script found no key, and opened a new window."), Tone::Accent);
    });
}

Pane::ReadStatus LimiterPane::present()
{
    if (m_client.isMissing())
        return {&m_client.names().read()};
    const Layout layout(subscription().settings());
    m_chartCard->hint().setText(tr("%1 in %2 s").arg(grouped(layout.limit), grouped(layout.window.count())));

    ReadStatus condition{&m_clients.read()};
    const ClientRow* row = m_clients.rowNamed(m_client.name());
    const Commands sources = ClientsModel::valueReads(layout, m_client.name());
    for (size_t index = 0; index < algorithms.size(); ++index) {
        m_figures[index]->present(toShortText(row != nullptr ? row->values[index].value_or("–") : "–", 20),
                                  sources[index]);
        if (row != nullptr && !row->problems[index].isEmpty())
            condition.problems << row->problems[index];
    }
    return condition;
}

} // namespace lab::limiter
