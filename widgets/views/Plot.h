#pragma once

#include "widgets/theme/Theme.h"

#include <QList>
#include <QRectF>

#include <functional>
#include <vector>

namespace lab {

/// Describes one frame of a Chart. Points and areas are in the units of its axes.
struct Plot {
    struct Axis {
        double from = 0;
        double to = 1;
        std::function<QString(double)> label; ///< Formats a tick's label; the default is a plain number.
        QList<double> ticks;                  ///< The positions of the ticks; the default is round numbers.
        bool isLogarithmic = false;
        bool hasGrid = true;
    };

    enum class Look { Line, Dashed, Steps, Dots, Crosses };

    struct Series {
        Look look = Look::Line;
        QColor color;
        QList<QPointF> points; ///< The points from left to right. A y that is NaN leaves a gap.
        QString name;          ///< The name in the legend, or empty to stay out of it.
    };

    /// A box behind the series.
    struct Band {
        QRectF area;
        QColor fill;
        QColor outline;
    };

    /// Text in front of the series, drawn on one `side` of the point `at`.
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
    QString message;       ///< Text for the middle of a chart that has nothing else to show.
    bool isMoving = false; ///< Whether the chart should ask for another frame.
};

/// Returns a logarithmic axis with a tick at every `step`th power of ten from `from` to `to`.
Plot::Axis logarithmicAxis(double from, double to, int step, std::function<QString(double)> label);

/// Returns an axis for the last `span` seconds up to `end`, labelled in seconds since `origin`.
Plot::Axis timeAxis(double origin, double end, double span);

/// Returns a short form of the number, such as "2.5k" or "1M".
QString compactNumber(double number);

} // namespace lab
