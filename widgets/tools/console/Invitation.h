#pragma once

#include <QWidget>

namespace lab::console {

/// Fills an empty console with a few example commands to click.
class Invitation : public QWidget {
    Q_OBJECT

public:
    explicit Invitation(QWidget* parent = nullptr);

signals:
    void chosen(const QString& text);
};

} // namespace lab::console
