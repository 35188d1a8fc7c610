#pragma once

#include "models/patterns/codes/Operations.h"
#include "widgets/theme/Theme.h"

#include <QWidget>

namespace lab::codes {

/// Shows the result of the last submitted code, and a disc for each wrong try that a code allows.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    explicit VerdictView(QWidget* parent = nullptr);

    void setStatus(std::optional<Status> status);
    /// Sets how many wrong tries were made and are allowed. With no `allowed`, it says that tries are not counted.
    void setTries(qint64 wrong, std::optional<qint64> allowed);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, Theme(this).px(88)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTries(QPainter& painter, const QRectF& rect) const;

    std::optional<Status> m_status;
    qint64 m_wrong = 0;
    std::optional<qint64> m_allowed;
};

} // namespace lab::codes
