#pragma once

#include "models/patterns/sale/Crowd.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/sale/CrowdView.h"
#include "widgets/patterns/sale/ShelfView.h"

namespace lab::sale {

/// Shows one item's shelf beside the crowd that wants it.
class SalePane : public Pane {
    Q_OBJECT

public:
    SalePane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override;

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_items.choose(name); }

private:
    Method method() const { return static_cast<Method>(m_method->choice()); }
    QPushButton* buildRushButton();
    void showItem();
    void buyFor(const QByteArray& user);
    void startRush();
    void announceRush(const RushTally& tally);
    /// Opens the sale again, with all that was on the shelf before anybody bought.
    void startOver();
    void promptToOpen();
    void promptForStock();

    NameSelector m_items{subscription(), tr("Item")};
    CrowdModel m_crowd{subscription()};

    FigureTile* m_stock = addFigure("stock", tr("On the shelf"));
    FigureTile* m_buyers = addFigure("buyers", tr("Buyers"));
    FigureTile* m_oversold = addFigure("oversold", tr("Oversold"));
    SegmentedControl* m_method =
        new SegmentedControl("method", tr("Buy with a Lua script, with WATCH, or as many tutorials do"),
                             {QStringLiteral("Lua"), QStringLiteral("WATCH"), tr("Naive")});
    QPushButton* m_saleMenu = nullptr;
    Card* m_shelfCard = new Card(tr("Shelf"));
    ShelfView* m_shelfView = new ShelfView;
    Card* m_crowdCard = new Card(tr("Crowd"));
    CrowdView* m_crowdView = new CrowdView(m_crowd);
};

} // namespace lab::sale
