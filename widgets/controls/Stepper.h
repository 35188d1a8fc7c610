#pragma once

#include <QPushButton>

namespace lab {

/// A button between two arrows, which are named `previous` and `next` with `unit` after that.
class Stepper : public QWidget {
    Q_OBJECT

public:
    Stepper(QPushButton* middle, const QByteArray& unit, const QString& previous, const QString& next,
            QWidget* parent = nullptr);

signals:
    void stepped(int steps);
};

} // namespace lab
