#include "widgets/tools/races/OrdersCard.h"

#include "models/base/Bytes.h"
#include "widgets/controls/Controls.h"
#include "widgets/tools/races/OrderGrid.h"

namespace lab::racing {

OrdersCard::OrdersCard(RaceModel& race, QLayout* buttons) : m_race(race)
{
    m_tally->setObjectName("tally");
    m_coverage->setObjectName("coverage");
    m_coverage->setWordWrap(true);
    auto* grid = withName("orderGrid", new OrderGrid(race));
    m_tally->setWordWrap(true);
    m_above = columnOf({m_coverage}, 2);
    m_besideButtons = columnOf({m_tally, grid}, 0);
    add(m_above);
    add(rowOf({{m_besideButtons, 1}, buttons}));
    for (int index = 0; index < buttons->count(); ++index)
        buttons->itemAt(index)->setAlignment(Qt::AlignBottom);
    grid->hide();
    connect(&race, &RaceModel::changed, this, &OrdersCard::present);
    connect(&race, &RaceModel::started, this, &OrdersCard::present);
    connect(&race, &RaceModel::explored, this, [this](qint64 orders) {
        present();
        if (!m_race.exploration())
            m_tally->setText(tr("%1 orders so far…").arg(grouped(orders)));
    });
}

void OrdersCard::present()
{
    const std::optional<Exploration>& all = m_race.exploration();
    // The grid takes the tally's place beside the buttons.
    const bool hasGrid = all && !all->orders.empty();
    if (QBoxLayout* place = hasGrid ? m_above : m_besideButtons; place->indexOf(m_tally) < 0) {
        (hasGrid ? m_besideButtons : m_above)->removeWidget(m_tally);
        place->insertWidget(0, m_tally);
    }
    m_tally->setText(tally());
    m_tally->setTone(all ? Tone::Normal : Tone::Muted);
    const bool hasPassed = all && all->complete && all->violations() == 0;
    m_coverage->setText(!all ? QString() : (hasPassed ? all->coverage : all->reason));
    m_coverage->setTone(hasPassed ? Tone::Muted : Tone::Warning);
    m_coverage->setVisible(!m_coverage->text().isEmpty());
}

QString OrdersCard::tally() const
{
    const std::optional<Exploration>& all = m_race.exploration();
    if (!all && m_race.isExploring())
        return tr("Running each order on the server…");
    if (m_race.isOutdated() && !m_race.runsPrograms())
        return tr("The programs now act differently. Try every order again.");
    if (!all)
        return m_race.runsPrograms() ? tr("Running the programs…") : tr("How many orders go wrong?");
    const QString orders = grouped(std::ssize(all->orders));
    const QString violations = grouped(all->violations());
    if (m_race.isExploring())
        return tr("%1 of %2 orders go wrong so far…").arg(violations, orders);
    if (!all->complete && m_race.programRace() != nullptr)
        return tr("Not complete: %1 of %2 orders went wrong.").arg(violations, orders);
    if (!all->complete)
        return tr("%1 of the first %2 orders go wrong; there are more.").arg(violations, orders);
    if (all->orders.size() == 1)
        return all->violations() == 0 ? tr("The only order keeps the promise.") : tr("The only order goes wrong.");
    if (all->violations() == 0)
        return tr("None of the %1 orders goes wrong.").arg(orders);
    return tr("%1 of %2 orders go wrong.").arg(violations, orders);
}

} // namespace lab::racing
