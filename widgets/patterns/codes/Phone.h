#pragma once

#include "models/patterns/codes/CodesModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/Motion.h"

#include <QWidget>

namespace lab::codes {

/// Draws a phone with the last code that it received. The message stays when its code has gone from Redis.
class Phone : public QWidget {
    Q_OBJECT

public:
    explicit Phone(QWidget* parent = nullptr);

    /// Shows the phone with this number. `pending` is null if Redis has nothing for it.
    void present(const QByteArray& number, const PendingCode* pending);
    const QByteArray& message() const { return m_message; }

    QSize sizeHint() const override { return {Theme(this).px(230), Theme(this).px(440)}; }
    QSize minimumSizeHint() const override { return {Theme(this).px(170), Theme(this).px(290)}; }

signals:
    void messageClicked();

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { emit messageClicked(); }
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMessage(QPainter& painter, const QRectF& bubble) const;

    QByteArray m_number;
    QByteArray m_message;
    PendingCode m_pending;
    Flashes m_arrival;
};

} // namespace lab::codes
