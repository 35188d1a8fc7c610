#pragma once

#include "models/patterns/Pattern.h"
#include "models/server/Server.h"
#include "widgets/common/Label.h"

#include <QDialog>
#include <QLineEdit>

namespace lab {

/// Edits a pattern's key templates and other settings, and checks each as it is typed.
class LayoutDialog : public QDialog {
    Q_OBJECT

public:
    LayoutDialog(Server& server, const Pattern& pattern, QWidget* parent);

    void accept() override;

private:
    struct Row {
        Setting setting; ///< with its default value
        QLineEdit* field;
        Label* note;
    };

    /// Marks what is wrong, and gives whether all is right.
    bool check();

    Server& m_server;
    std::vector<Row> m_rows;
    QPushButton* m_apply;
};

} // namespace lab
