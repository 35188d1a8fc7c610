#pragma once

#include "models/patterns/cache/Actions.h"
#include "widgets/theme/Theme.h"

#include <QElapsedTimer>
#include <QWidget>

#include <deque>

namespace lab::cache {

/// Draws Redis, the client and the database. The last request's arrows are highlighted; each request is a moving dot.
class PathView : public QWidget {
    Q_OBJECT

public:
    explicit PathView(QWidget* parent = nullptr);

    void show(const Answer& answer, bool isStale);
    void show(const RowWritten& written);
    void show(const StampedeResult& stampede);
    void setDelay(std::chrono::milliseconds delay);

    QSize minimumSizeHint() const override { return {0, Theme(this).px(92)}; }

signals:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { emit clicked(); }
    void paintEvent(QPaintEvent* event) override;

private:
    /// The arrows that leave the client.
    enum class Way { AskRedis, Query, WriteRedis };

    struct Leg {
        Way way = Way::AskRedis;
        QString label;
    };

    /// One request: the arrows that its dot follows, in order, and the text that describes it.
    struct Journey {
        std::vector<Leg> legs;
        QString headline;
        QString detail;
        Tone tone = Tone::Muted;
        qint64 startMs = 0;
    };

    void start(Journey journey);
    /// Returns the box of Redis (0), the client (1) or the database (2).
    QRectF boxOf(int party) const;
    QLineF lineOf(Way way) const;
    void paintParties(QPainter& painter, const Theme& theme) const;
    void paintDots(QPainter& painter, const Theme& theme);

    Journey m_last;
    std::deque<Journey> m_underWay;
    QElapsedTimer m_clock;
    std::chrono::milliseconds m_delay{0}; ///< The database's simulated delay, which is only displayed.
    qint64 m_hits = 0;
    qint64 m_queries = 0;
};

} // namespace lab::cache
