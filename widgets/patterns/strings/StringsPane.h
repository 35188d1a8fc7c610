#pragma once

#include "models/patterns/strings/Actions.h"
#include "models/patterns/strings/StringsModel.h"
#include "widgets/page/Pane.h"
#include "widgets/views/Chart.h"
#include "widgets/views/ListingTable.h"

namespace lab::strings {

/// Shows the strings in an editable table, beside a chart of how a string's memory grows.
class StringsPane : public Pane {
    Q_OBJECT

public:
    StringsPane(OpenServer& server, const Pattern& pattern);

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_table->selectItem(name); }
    void playIntroduction() override { measure(Origin::Housekeeping); }
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void buildControls();
    void buildPicture();
    void showSelected() { m_strings.include(m_table->selectedItem()); }
    /// Hides the length and the encoding in a narrow pane, to leave room for the value.
    void chooseColumns();
    /// Grows a string on a scratch server, and charts its memory.
    void measure(Origin origin);
    Job* store(const Set& set, Origin origin);
    void getMany();
    void promptToSet(std::optional<Only> only);
    void promptToAppend();
    void showMenu(const QPoint& point);

    StringsModel m_strings{subscription()};
    std::vector<GrowthStep> m_growth;

    FigureTile* m_count = addFigure("strings", tr("Strings"));
    FigureTile* m_expiring = addFigure("expiring", tr("With an expiry"));
    FigureTile* m_memory = addFigure("memory", tr("Memory"));
    QPushButton* m_addButton = writingButton("add", {tr("Set…"), [this] { promptToSet({}); }}, "plus");
    ListingTable* m_table = new ListingTable(m_strings, tr("Strings"));
    Chart* m_chart = nullptr;
};

} // namespace lab::strings
