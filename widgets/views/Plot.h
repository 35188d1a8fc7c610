#pragma once

#include "widgets/theme/Theme.h"

#include <QList>
#include <QRectF>

#include <functional>
#include <vector>

namespace lab {

/// One frame of a Chart. Places are in the units of its axes.
struct Plot {
    struct Axis {
        double from = 0;
        double to = 1;
        std::function<QString(double)> label; ///< without one, a plain number
        QList<double> ticks;                  ///< without any, round numbers
        bool isLogarithmic = false;
        bool hasGrid = true;
    };

    enum class Look { Line, Dashed, Steps, Dots, Crosses };

    struct Series {
        Look look = Look::Line;
        QColor color;
        QList<QPointF> points; ///< from left to right; a y that is NaN leaves a gap
        QString name;          ///< for the legend, if it is to be in it
    };

    /// A box behind the series.
    struct Band {
        QRectF area;
        QColor fill;
        QColor outline;
    };

    /// Text in front of the series, on one `side` of its place.
    struct Note {
        QPointF at;
        QString text;
        QColor color;
        Qt::Alignment side = Qt::AlignTop;
        TextRole role = TextRole::Small;
    };

    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<Band> bands;
    std::vector<Note> notes;
    QString message;       ///< in the middle, while there is nothing else to show
    bool isMoving = false; ///< whether it wants another frame
};

/// The powers of ten from `from` to `to`, every `step`th of them.
Plot::Axis logarithmicAxis(double from, double to, int step, std::function<QString(double)> label);

/// The last `span` seconds up to `end`, labelled from `origin` on.
Plot::Axis timeAxis(double origin, double end, double span);

/// "2.5k", "1M"
QString compactNumber(double number);

} // namespace lab
