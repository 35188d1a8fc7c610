#pragma once

#include "widgets/theme/Theme.h"

#include <QAbstractButton>

namespace lab::sessions {

/// Draws the number of sessions as a bar against the limit, and highlights the excess that cleaning would delete.
class Gauge : public QAbstractButton {
    Q_OBJECT

public:
    explicit Gauge(QWidget* parent = nullptr);

    void present(qint64 count, qint64 limit);
    QSize sizeHint() const override { return {Theme(this).px(160), Theme(this).px(44)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qint64 m_count = 0;
    qint64 m_limit = 0;
};

} // namespace lab::sessions
