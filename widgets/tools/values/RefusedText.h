#pragma once

#include "widgets/controls/Notice.h"
#include "widgets/tools/values/ElementsTable.h"

namespace lab::values {

/// Keeps what was typed into a cell and could not be written, until the user edits it again or dismisses it.
class RefusedText : public Notice {
    Q_OBJECT

public:
    RefusedText(ElementsModel& model, ElementsTable& table);

    bool hasText() const { return !isHidden(); }

signals:
    /// Emitted when any of the buttons closes the notice.
    void ended();

private:
    void present();

    ElementsTable& m_table;
    ElementsModel::CellText m_typed;
    bool m_canResume = false;
};

} // namespace lab::values
