#pragma once

#include "models/common/RosterModel.h"
#include "widgets/pane/Pane.h"

class QLineEdit;
class QPlainTextEdit;

namespace lab {

class ListingTable;

/// Shows a pattern's Roster in place of its own picture.
class RosterPane : public Pane {
    Q_OBJECT
public:
    RosterPane(Server& server, const Pattern& pattern, const Roster& roster);

protected:
    Condition present() override;
    bool reveal(const Command& write) override;

private:
    const RosterRow* selected() const;
    void choose(const QByteArray& name);
    void showSelected();

    RosterModel m_rows;
    std::optional<QByteArray> m_wanted;
    FigureTile* m_count;
    FigureTile* m_lasting;
    QList<QPushButton*> m_buttons;
    QLineEdit* m_finder;
    ListingTable* m_table;
    QPlainTextEdit* m_detail;
};

} // namespace lab
