#pragma once

#include <QDialog>

namespace lab {

/// Asks before a destructive action, with Cancel as the default. It deletes itself once it has closed.
class Confirmation : public QDialog {
    Q_OBJECT

public:
    struct Wording {
        QString question;
        QString consequence;
        QString verb; ///< The label of the button that accepts.
    };

    /// The optional `details` widget is shown below the consequence.
    Confirmation(QWidget* parent, const Wording& wording, QWidget* details = nullptr);
};

} // namespace lab
