#pragma once

#include "models/patterns/Pattern.h"

#include <QListWidget>

namespace lab {

/// The patterns, grouped by Redis type.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* parent = nullptr);

    void setCurrentPattern(const Pattern& pattern);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void patternChosen(const lab::Pattern& pattern);
};

} // namespace lab
