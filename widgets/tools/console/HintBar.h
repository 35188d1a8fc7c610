#pragma once

#include "models/tools/console/Advice.h"
#include "widgets/theme/Theme.h"

#include <QWidget>

namespace lab::console {

/// Shows a command's usage with the next arguments marked, above a one-line summary of the command.
class HintBar : public QWidget {
    Q_OBJECT

public:
    explicit HintBar(QWidget* parent = nullptr);

    void setAdvice(const Advice& advice);
    /// Returns the marked parts of the usage.
    QStringList next() const;

    QSize sizeHint() const override { return {0, Theme(this).px(40)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Advice m_advice;
};

} // namespace lab::console
