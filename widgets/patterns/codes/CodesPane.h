#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/codes/Phone.h"
#include "widgets/patterns/codes/VerdictView.h"
#include "widgets/views/ListingTable.h"

namespace lab::codes {

/// Shows the pending codes, the phone that received the selected one, and a form in which to type it.
class CodesPane : public Pane {
    Q_OBJECT

public:
    CodesPane(OpenServer& server, const Pattern& pattern);

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { m_table->selectItem(name); }

private:
    Card* buildForm();
    QByteArray phone() const { return m_table->selectedItem(); }
    void showSelected();
    void submit();
    void tryGuessing();
    void trySubmittingTwice();
    void promptForPhone();

    CodesModel m_codes{subscription()};

    FigureTile* m_pending = addFigure("pending", tr("Pending codes"));
    FigureTile* m_locked = addFigure("locked", tr("Locked"));
    QPushButton* m_addButton = writingButton("add", {tr("Another phone…"), [this] { promptForPhone(); }}, "plus");
    Phone* m_phone = new Phone;
    QLineEdit* m_field = inputField("code", tr("Code"));
    VerdictView* m_verdict = new VerdictView;
    ListingTable* m_table = new ListingTable(m_codes, tr("Pending codes"));
};

} // namespace lab::codes
