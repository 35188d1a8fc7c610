#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/bloom/FilterView.h"
#include "widgets/views/Chart.h"

namespace lab::bloom {

/// The pane of the Bloom filter: one filter's bits with an item held against them, beside its rate of false positives.
class BloomPane : public Pane {
    Q_OBJECT

public:
    BloomPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_filters.name()}; }

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_filters.choose(name); }
    void playIntroduction() override;

private:
    void buildPicture();
    QByteArray item() const;
    void readAgain();
    void presentFigures(const Filter& filter);
    void presentVerdict();
    void addItem();
    void fill();
    void findAStranger();
    void promptToCreate();

    NameSelector m_filters{subscription(), tr("Filter")};
    BitsModel m_bits{subscription()};
    /// The item that was found to pass without having been added, until it is added or the filter is another.
    QByteArray m_stranger;

    FigureTile* m_lit = addFigure("lit", tr("Bits lit"));
    FigureTile* m_predicted = addFigure("predicted", tr("Predicted rate"));
    FigureTile* m_measured = addFigure("measured", tr("Measured rate"));
    QLineEdit* m_field = searchField("item", tr("An item to check"));
    QPushButton* m_addButton = writingButton("add", {tr("Add it"), [this] { addItem(); }});
    QPushButton* m_filterMenu = nullptr;
    FilterView* m_view = new FilterView(m_bits);
    Label* m_verdict = withName("verdict", new Label({}, TextRole::Body));
    Label* m_caption = withName("caption", new Label({}, TextRole::Small, Tone::Muted));
    Chart* m_chart = nullptr;
};

} // namespace lab::bloom
