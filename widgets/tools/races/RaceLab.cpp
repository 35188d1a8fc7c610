#include "widgets/tools/races/RaceLab.h"

#include "models/base/Suggestion.h"
#include "widgets/controls/Stepper.h"
#include "widgets/tools/races/LanesView.h"
#include "widgets/tools/races/OrderGrid.h"
#include "widgets/tools/races/OwnRaceCard.h"

#include <QMenu>

namespace lab::racing {

RaceLab::RaceLab(const QStringList& ownRace) : m_ownRaceCard(new OwnRaceCard), m_lanes(new LanesView(m_model))
{
    setObjectName(racesPane);
    setAccessibleName(tr("Race lab"));
    m_toast->setObjectName("toast");
    m_result->setObjectName("ruling");
    m_tally->setObjectName("tally");
    m_recipe->setChoice(1);

    m_ownRaceCard->setTexts(ownRace);
    QHBoxLayout* body = rowOf({m_ownRaceCard}, cardGap);
    body->setStretch(0, 1);
    body->addLayout(buildPicture(), 3);
    QVBoxLayout* column = columnOf({m_toast}, cardGap);
    column->insertLayout(0, buildHeading());
    column->addLayout(body, 1);
    setLayout(column);
    setFocusProxy(m_lanes);
    offerSelections();

    connect(&m_model, &RaceModel::changed, this, &RaceLab::present);
    connect(&m_model, &RaceModel::explored, this,
            [this](qint64 orders) { m_tally->setText(tr("%1 orders so far…").arg(grouped(orders))); });
    connect(m_nextStep, &QPushButton::clicked, this, &RaceLab::takeNextStep);
    connect(m_ownRaceCard, &OwnRaceCard::edited, this, [this] { choose(false); });
    for (const SegmentedControl* control : {m_clients, m_recipe})
        connect(control, &SegmentedControl::chosen, this, [this] { choose(true); });
}

QStringList RaceLab::ownRace() const
{
    return m_ownRaceCard->texts();
}

QLayout* RaceLab::buildHeading()
{
    m_picker->setMenu(new QMenu(m_picker));
    for (size_t index = 0; index <= m_races.size(); ++index) {
        if (index == m_races.size())
            m_picker->menu()->addSeparator();
        m_picker->menu()->addAction(index < m_races.size() ? m_races[index].title : tr("A race of your own"), this,
                                    [this, index] { openRace(index); });
    }
    auto* stepper = new Stepper(m_picker, "Race", tr("Previous race"), tr("Next race"));
    connect(stepper, &Stepper::stepped, this,
            [this](int steps) { openRace((m_index + (steps < 0 ? m_races.size() : 1)) % (m_races.size() + 1)); });
    QHBoxLayout* top = rowOf({new Label(accessibleName(), TextRole::Title), m_clients, m_recipe, stepper});
    top->insertStretch(1);
    m_story->setWordWrap(true);
    QVBoxLayout* heading = columnOf({m_story}, 2);
    heading->insertLayout(0, top);
    return heading;
}

QLayout* RaceLab::buildPicture()
{
    auto* lanes = new Card(tr("One order"));
    lanes->hint().setText(tr("Drag the steps into any order."));
    QPushButton* crash = textButton("addCrash", tr("Add a crash"), "warning");
    QPushButton* expiry = textButton("addExpiry", tr("Add an expiry"), "clock");
    crash->setToolTip(tr("The client dies before the selected step. Delete removes the crash."));
    expiry->setToolTip(tr("Every key that has an expiry reaches it before the selected step. Delete removes that."));
    lanes->addToHeader(crash);
    lanes->addToHeader(expiry);
    lanes->add(m_lanes, 1);
    lanes->add(m_result);
    connect(crash, &QPushButton::clicked, m_lanes, &LanesView::addCrash);
    connect(expiry, &QPushButton::clicked, m_lanes, &LanesView::addExpiry);

    auto* orders = new Card;
    m_nextStep->setDefault(true);
    QHBoxLayout* row = rowOf({m_tally, m_nextStep});
    row->setStretch(0, 1);
    orders->add(row);
    auto* grid = new OrderGrid(m_model);
    orders->add(grid);
    grid->hide();
    QVBoxLayout* column = columnOf({lanes, orders}, cardGap);
    column->setStretch(0, 1);
    return column;
}

void RaceLab::offerSelections()
{
    offer("name", [this](const QByteArray& name) {
        openRace(name == "custom" ? m_races.size()
                                  : static_cast<size_t>(namesOf(m_races).indexOf(raceNamed(name).name)));
    });
    offer("recipe", [this](const QByteArray& recipe) {
        m_recipe->setChoice(ValueSyntax<Recipe>::parse(recipe) == Recipe::Safe ? 0 : 1);
        choose(true);
    });
    offer("clients", [this](const QByteArray& clients) {
        m_clients->setChoice(static_cast<int>(parseChoice(clients, {"2", "3"})));
        choose(true);
    });
    offer("order", [this](const QByteArray& order) {
        choose(true);
        if (order == "all")
            m_model.explore();
        else if (m_model.raceSetup())
            m_model.play(parseOrder(order, m_model.raceSetup()->participants.size()));
    });
}

void RaceLab::showEvent(QShowEvent* /*event*/)
{
    if (!m_hasChosen)
        choose(false);
}

void RaceLab::openRace(size_t index)
{
    m_index = index;
    m_recipe->setChoice(1);
    choose(false);
}

void RaceLab::choose(bool keepExploring)
{
    m_hasChosen = true;
    const bool takesThree = !isOwn() && m_races[m_index].mostClients > 2;
    m_picker->setText(isOwn() ? tr("A race of your own") : m_races[m_index].title);
    m_story->setText(isOwn()
                         ? tr("Type each client's commands, and a goal that must hold in whatever order they arrive.")
                         : m_races[m_index].story);
    m_ownRaceCard->setVisible(isOwn());
    m_clients->setVisible(takesThree);
    m_recipe->setVisible(!isOwn());
    if (isOwn())
        m_model.choose(m_ownRaceCard->race());
    else
        m_model.choose(RaceArguments{m_races[m_index].name, m_recipe->choice() == 0 ? Recipe::Safe : Recipe::Naive,
                                     takesThree ? 2 + m_clients->choice() : 2},
                       keepExploring);
}

/// The one button leads on: to all orders, then to the safe recipe, then to the next race.
void RaceLab::takeNextStep()
{
    if (m_model.isExploring()) {
        m_model.stopExploring();
    } else if (!m_model.exploration()) {
        m_model.explore();
    } else if (m_recipe->choice() == 1) {
        m_recipe->setChoice(0);
        choose(true);
    } else {
        openRace(m_index + 1);
    }
}

void RaceLab::present()
{
    const std::optional<PlayedOrder>& played = m_model.played();
    if (!m_model.problem().isEmpty())
        m_result->say(m_model.problem(), Tone::Warning);
    else if (played)
        m_result->say(
            (played->result.kept ? tr("Promise kept. %1") : tr("Promise broken. %1")).arg(played->result.text),
            played->result.kept ? Tone::Normal : Tone::Danger);

    const std::optional<Exploration>& all = m_model.exploration();
    m_nextStep->setEnabled(m_model.raceSetup().has_value());
    m_nextStep->setVisible(!all || !isOwn());
    m_tally->setTone(all ? Tone::Normal : Tone::Muted);
    if (!all) {
        m_nextStep->setText(m_model.isExploring() ? tr("Stop") : tr("Try every order"));
        m_tally->setText(m_model.isExploring() ? tr("Running each order on the server…")
                                               : tr("How many orders go wrong?"));
        return;
    }
    m_nextStep->setText(m_recipe->choice() == 1 ? tr("Try the safe recipe") : tr("Next race"));
    const QString orders = grouped(std::ssize(all->orders));
    if (!all->complete)
        m_tally->setText(
            tr("%1 of the first %2 orders go wrong; there are more.").arg(grouped(all->violations()), orders));
    else if (all->violations() == 0)
        m_tally->setText(tr("None of the %1 orders goes wrong.").arg(orders));
    else
        m_tally->setText(tr("%1 of %2 orders go wrong.").arg(grouped(all->violations()), orders));
}

} // namespace lab::racing
