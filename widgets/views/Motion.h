#pragma once

#include <QAbstractItemModel>
#include <QElapsedTimer>
#include <QPainter>
#include <QPointF>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace lab {

/// Between two frames of anything that moves.
constexpr int frameMs = 25;

/// Has a widget painted once more, unless that is due sooner. Asked for while painting, it makes an animation that
/// stops by itself when the widget is hidden.
void repaintAfter(QWidget& widget, int ms);
/// Of the widget that is being painted.
void repaintAfter(const QPainter& painter, int ms);

/// Fades a highlight on the rows that a model says were written. It ticks only while one is fading.
class Flashes : public QObject {
    Q_OBJECT

public:
    explicit Flashes(QObject* parent = nullptr);

    void follow(const QAbstractItemModel* model);
    void start(const QByteArray& identity);
    /// From 1 down to 0.
    double strength(const QByteArray& identity) const;
    double strength(const QModelIndex& index) const;

signals:
    void changed();

private:
    QElapsedTimer m_clock;
    QTimer m_ticker;
    QHash<QByteArray, qint64> m_started;
    QMetaObject::Connection m_following;
};

/// Moves things, each known by an identity, from where they are to where they belong.
class Glide : public QObject {
    Q_OBJECT

public:
    using Places = QHash<QByteArray, QPointF>;

    explicit Glide(QObject* parent = nullptr);

    /// Things that are new appear in place.
    void moveTo(const Places& places);
    /// Puts one thing somewhere at once, as where it was dropped.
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
