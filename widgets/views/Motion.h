#pragma once

#include <QAbstractItemModel>
#include <QElapsedTimer>
#include <QPainter>
#include <QPointF>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace lab {

/// The time between two frames of any animation.
constexpr int frameMs = 25;

/// Schedules one repaint, unless one is due sooner. Called while painting, it makes an animation that stops by itself
/// when the widget is hidden.
void repaintAfter(QWidget& widget, int ms);
/// Schedules one repaint of the widget that `painter` is painting.
void repaintAfter(const QPainter& painter, int ms);

/// Fades a highlight on the rows that a model reports as written. Its timer runs only while one is fading.
class Flashes : public QObject {
    Q_OBJECT

public:
    explicit Flashes(QObject* parent = nullptr);

    void follow(const QAbstractItemModel* model);
    void start(const QByteArray& identity);
    /// Returns the strength of a row's highlight, which fades from 1 to 0.
    double strength(const QByteArray& identity) const;
    double strength(const QModelIndex& index) const;

signals:
    void changed();

private:
    QElapsedTimer m_clock;
    QTimer m_ticker;
    QHash<QByteArray, qint64> m_started; ///< When each highlight began on m_clock, by the row's identity.
    QMetaObject::Connection m_following;
};

/// Animates items, each known by an identity, from their present positions to new ones.
class PositionAnimator : public QObject {
    Q_OBJECT

public:
    using Places = QHash<QByteArray, QPointF>;

    explicit PositionAnimator(QObject* parent = nullptr);

    /// Starts moving the items to these positions. Items that are new appear there at once.
    void moveTo(const Places& places);
    /// Puts one item somewhere without animation, such as where it was dropped.
    void jump(const QByteArray& identity, QPointF place);
    QPointF place(const QByteArray& identity) const;
    bool isMoving() const { return m_animation.state() == QAbstractAnimation::Running; }

signals:
    void moved();

private:
    QVariantAnimation m_animation;
    Places m_from;
    Places m_to;
};

} // namespace lab
