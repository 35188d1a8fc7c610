#pragma once

#include <QPushButton>

namespace lab {

/// A button between two arrow buttons, whose object names are "previous" and "next" followed by `unit`.
class Stepper : public QWidget {
    Q_OBJECT

public:
    Stepper(QPushButton* middle, const QByteArray& unit, const QString& previous, const QString& next,
            QWidget* parent = nullptr);

signals:
    /// Emitted with -1 for the left arrow and 1 for the right one.
    void stepped(int steps);
};

} // namespace lab
