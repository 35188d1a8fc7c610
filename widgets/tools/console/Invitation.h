#pragma once

#include <QWidget>

namespace lab::console {

/// What an empty console shows: a few lines to try.
class Invitation : public QWidget {
    Q_OBJECT

public:
    explicit Invitation(QWidget* parent = nullptr);

signals:
    void chosen(const QString& text);
};

} // namespace lab::console
