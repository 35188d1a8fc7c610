#include "widgets/patterns/sale/SalePane.h"

#include "models/patterns/sale/Actions.h"
#include "widgets/views/Plot.h"

namespace lab::sale {

SalePane::SalePane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    m_method->setEnabled(mayDemonstrate());
    m_saleMenu = writingMenu("edit", tr("Edit"),
                             {{tr("Open a sale…"), [this] { promptToOpen(); }},
                              {tr("Set the stock…"), [this] { promptForStock(); }},
                              {tr("Close this sale"), [this] { subscription().perform(Close{m_items.name()}); }}});
    addControl(m_items.picker());
    addControl(m_method);
    addControl(m_saleMenu);

    m_shelfCard->addToHeader(writingButton("startOver", {tr("Start over"), [this] { startOver(); }}));
    m_shelfCard->add(m_shelfView, 1);
    m_crowdCard->addToHeader(buildRushButton());
    m_crowdCard->add(m_crowdView, 1);
    setPicture(rowOf({{m_shelfCard, 2}, {m_crowdCard, 3}}, cardGap), m_crowdView);
    setUsualKeyCount(2);
    setEmptyState({tr("Nothing is on sale yet"),
                   tr("An item's stock will show here as a shelf, beside the crowd that wants it."),
                   {tr("Open a sale…"), [this] { promptToOpen(); }}});

    offer("item", [this](const QByteArray& item) { m_items.choose(item); });
    offer("recipe", [this](const QByteArray& name) {
        m_method->setChoice(static_cast<int>(parseNamed<Method>("recipe", name)));
    });
    connect(&m_items, &NameSelector::changed, this, &SalePane::showItem);
    connect(m_crowdView, &CrowdView::buyRequested, this, &SalePane::buyFor);
    connect(m_shelfView, &ShelfView::stockEdited, this, [this](qint64 stock) {
        subscription().perform(SetStock{m_items.name(), stock});
    });
    onEvent<Purchase>(server, this, [this](const Purchase& purchase) { m_crowd.note(purchase); });
}

/// Each recipe has a gesture of its own, so that a sandbox repeats the rush with the same one.
QPushButton* SalePane::buildRushButton()
{
    const QString text = tr("%1 buy at once").arg(usualCrowd);
    std::vector<ButtonAction> gestures;
    for (const QByteArray& name : ValueSyntax<Method>::names()) {
        const auto rushWithIt = [this, choice = static_cast<int>(gestures.size())] {
            m_method->setChoice(choice);
            startRush();
        };
        gestures.push_back(repeatable({QStringLiteral("%1 (%2)").arg(text, toText(name)), rushWithIt}));
    }
    QPushButton* button =
        writingButton("rush", {text, [this, gestures] { gestures.at(static_cast<size_t>(method())).act(); }}, "play");
    button->setEnabled(mayDemonstrate());
    button->setToolTip(tr("Each shopper has a connection of their own, and all read before the first one writes"));
    return button;
}

Focus SalePane::trafficFocus() const
{
    return {.subject = m_items.name(), .recipe = method() == Method::Naive ? Recipe::Naive : Recipe::Safe};
}

void SalePane::showItem()
{
    const Layout keys(subscription().settings());
    m_crowd.follow(m_items.name());
    showKeys({keys.stock.key(m_items.name()), keys.buyers.key(m_items.name())});
}

void SalePane::buyFor(const QByteArray& user)
{
    performThen(server(), Buy{m_items.name(), user, method()}, this, [this](const Purchase& purchase) {
        if (purchase.status == Status::Already)
            announce(tr("%1 has one already, and gets no second.").arg(toShortText(purchase.user)), Tone::Accent);
    });
}

void SalePane::startRush()
{
    emit trafficStopRequested(); // Traffic would soon open the sale again.
    performThen(server(), Rush{.item = m_items.name(), .recipe = method()}, this,
                [this](const RushTally& tally) { announceRush(tally); });
}

void SalePane::announceRush(const RushTally& tally)
{
    if (tally.sold == 0)
        announce(tr("Nobody could buy one. Start over to fill the shelf."), Tone::Accent,
                 {tr("Start over"), [this] { startOver(); }});
    else if (tally.oversold > 0)
        announce(tr("%1 were sold, which is %2 too many: all read the stock before anybody lowered it.")
                     .arg(grouped(tally.sold), grouped(tally.oversold)),
                 Tone::Warning);
    else if (tally.retries > 0)
        announce(
            tr("Sold: %1, and none too many. That took %2 retries.").arg(grouped(tally.sold), grouped(tally.retries)),
            Tone::Accent);
    else
        announce(tr("Sold: %1, and none too many. Nobody had to retry.").arg(grouped(tally.sold)), Tone::Accent);
}

void SalePane::startOver()
{
    const Shelf& shelf = m_crowd.shelf();
    if (shelf.stock)
        subscription().perform(
            Open{m_items.name(), std::max<qint64>(0, std::min(*shelf.stock, mostStock + 1) + shelf.buyerCount)});
    else
        promptToOpen();
}

Pane::ReadStatus SalePane::present()
{
    for (QAction* entry : m_saleMenu->menu()->actions().mid(1)) // Only opening a sale needs no item.
        entry->setEnabled(!m_items.isMissing());
    if (m_items.isMissing())
        return {&m_items.names().read(), true};

    const Layout keys(subscription().settings());
    const Shelf& shelf = m_crowd.shelf();
    const Command get("GET", keys.stock.key(m_items.name()));
    m_stock->present(shelf.stock ? grouped(*shelf.stock) : "–", get);
    m_oversold->present(shelf.stock ? grouped(std::max<qint64>(0, -*shelf.stock)) : "–", get);
    m_buyers->present(grouped(shelf.buyerCount), Command("SCARD", keys.buyers.key(m_items.name())));

    m_shelfView->present(shelf);
    const double perBox = m_shelfView->itemsPerBox();
    m_shelfCard->hint().setText(perBox > 1 ? tr("%1 in a box").arg(compactNumber(perBox)) : QString());
    const qint64 drawn = std::count_if(m_crowd.rows().begin(), m_crowd.rows().end(),
                                       [](const Shopper& shopper) { return shopper.hasBought(); });
    m_crowdCard->hint().setText(drawn < shelf.buyerCount
                                    ? tr("%1 of %2 buyers").arg(grouped(drawn), grouped(shelf.buyerCount))
                                    : tr("Click to buy"));
    return {&m_crowd.read()};
}

void SalePane::promptToOpen()
{
    const QString item = m_crowd.shelf().exists ? QString() : toText(m_items.name());
    prompt(m_saleMenu, {tr("Open a sale"),
                        {{tr("Item"), item}, {tr("Stock"), "10"}},
                        tr("Open"),
                        [this](const QByteArrayList& values) {
                            const Open opening{values[0], parseNamed<qint64>("stock", values[1].trimmed())};
                            Job* job = subscription().perform(opening, Origin::Form);
                            onSuccess(job, this, [this, opening] { m_items.choose(opening.item); });
                            return job;
                        }});
}

void SalePane::promptForStock()
{
    const QString stock = QString::number(std::max<qint64>(0, m_crowd.shelf().stock.value_or(0)));
    prompt(m_saleMenu, {tr("Set the stock"),
                        {{tr("Stock"), stock}},
                        tr("Set"),
                        [this, item = m_items.name()](const QByteArrayList& values) {
                            return subscription().perform(
                                SetStock{item, parseNamed<qint64>("stock", values[0].trimmed())}, Origin::Form);
                        }});
}

} // namespace lab::sale
