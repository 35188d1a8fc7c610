#pragma once

class QCustomPlot;
class QWidget;

namespace lab {

/// QCustomPlot refuses a range that reaches much further from 0.
constexpr double largestOnAxis = 1e240;

/// A plot that fills `host`, leaves the mouse and keys to it, and takes the theme anew before each replot.
QCustomPlot* embedPlot(QWidget* host);

} // namespace lab
