#include "widgets/patterns/streak/StreakPane.h"

#include "models/patterns/streak/Actions.h"

namespace lab::streak {

StreakPane::StreakPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    addControl(m_user.picker());
    buildPicture();
    const auto logIn = [this](const QByteArrayList& values) {
        return subscription().perform(MarkDay{values[0], QDate::currentDate()}, Origin::Form);
    };
    const Prompt::Form form{tr("Log in today"), {{tr("User")}}, tr("Log in"), logIn};
    setEmptyState({tr("Nobody has logged in yet"),
                   tr("Each user's year will show here, with the longest run of days outlined."),
                   {tr("Log in today…"), [this, form] { prompt(nullptr, form); }}});

    offer("user", [this](const QByteArray& user) { m_user.choose(user); });
    offer("date", [this](const QByteArray& date) { m_wantedDay = ValueSyntax<QDate>::parse(date); });
    connect(&m_user, &NameSelector::changed, this, [this] {
        m_days.showYear({});
        m_days.showUser(m_user.name());
        showKeys({Layout(subscription().settings()).keys.key(m_user.name())});
    });
}

void StreakPane::buildPicture()
{
    for (const int step : {-1, 1}) {
        QPushButton* button = step < 0 ? iconButton("previousYear", "left", tr("Previous year"))
                                       : iconButton("nextYear", "right", tr("Next year"));
        m_yearCard->addToHeader(button);
        connect(button, &QPushButton::clicked, this, [this, step] { switchToYear(m_days.year() + step); });
    }
    m_yearCard->add(m_heatMap);
    setPicture(columnOf({m_yearCard, {m_walk, 1}}, cardGap), m_heatMap);
    connect(m_heatMap, &HeatMap::yearStepped, this, [this](int step) { switchToYear(m_days.year() + step); });
    connect(m_heatMap, &HeatMap::hovered, this, &StreakPane::describeDay);
    connect(m_heatMap->selectionModel(), &QItemSelectionModel::currentChanged, this, &StreakPane::describeDay);

    m_runsTable->setModel(&m_runs);
    m_runsTable->setEmptyText(tr("No day is marked."));
    setSideCard(cardWith(m_runsTable, tr("Longest runs")), 1);
    connect(m_runsTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!current.isValid() || m_runs.isUpdating())
                    return;
                const Run run = m_runs.at(current);
                m_walk->showRun(run);
                switchToYear(run.from.year());
            });
}

void StreakPane::switchToYear(int year)
{
    constexpr int lastYear = 9999;
    m_days.showYear(std::clamp(year, 1, lastYear));
    describeDay();
}

void StreakPane::describeDay()
{
    const QModelIndex day = m_heatMap->hoveredIndex().isValid() ? m_heatMap->hoveredIndex() : m_heatMap->currentIndex();
    m_yearCard->setCaption(QString::number(m_days.year()));
    m_yearCard->hint().setText(day.isValid() ? day.data().toString() : tr("Click a day to flip its bit"));
}

Pane::ReadStatus StreakPane::present()
{
    if (m_user.isMissing())
        return {&m_user.names().read(), true};
    if (m_days.user() != m_user.name())
        return {&m_days.read()};

    if (const std::optional<QDate> day = std::exchange(m_wantedDay, std::nullopt)) {
        switchToYear(day->year());
        m_heatMap->setCurrentIndex(m_days.index(day->dayOfYear() - 1, 0));
    }
    describeDay();
    m_heatMap->viewport()->update();
    m_walk->follow();
    m_runs.show(m_days.runs().all);

    const Command source = bitsRead(Layout(subscription().settings()), m_user.name());
    m_longest->present(counted(m_days.runs().longest.days, tr("%1 day"), tr("%1 days")), source);
    m_current->present(counted(m_days.runs().current.days, tr("%1 day"), tr("%1 days")), source);
    Commands hops;
    for (const Hop& hop : m_walk->walk().hops)
        hops.push_back(hop.command);
    m_hops->present(hops.empty() ? "–" : grouped(std::ssize(hops)), hops);
    ReadStatus condition{&m_days.read()};
    if (m_days.outlastsTheCalendar())
        condition.problems << tr(
            "The bitmap goes on past the year 9999. Those bits are not days, and count in no run.");
    return condition;
}

bool StreakPane::reveal(const Command& write)
{
    const std::optional<KeyParts> parts = partsOf(write);
    if (!parts)
        return false;
    m_user.choose(parts->name);
    if (write.name() == "SETBIT")
        m_wantedDay = m_days.launch().addDays(write.words().value(2).toLongLong());
    return true;
}

} // namespace lab::streak
