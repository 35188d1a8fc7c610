#pragma once

#include "app/MainWindow.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTimer>
#include <QWindow>

#include <iostream>

/// What all parts of the benchmark use.
namespace lab::benchmark {

inline double msSince(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(QList<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

inline double worstOf(const QList<double>& values)
{
    return *std::max_element(values.begin(), values.end());
}

inline void report(const QString& what, const QString& figure, const QString& target, bool met)
{
    std::cout << qPrintable(what.leftJustified(44) + figure.leftJustified(42) + target + (met ? "" : "  MISSED"))
              << std::endl;
}

inline void reportTimes(const QString& what, const QList<double>& times)
{
    const double worst = worstOf(times);
    report(what, QString::asprintf("median %.1f ms, worst %.1f ms", median(times), worst), "50 ms", worst <= 50);
}

inline void reportRatio(const QString& what, double app, double bare, const char* unit, int target)
{
    report(what, QString::asprintf("%.0f %s, bare %.0f %s: %.2f times", app, unit, bare, unit, app / bare),
           QString::number(target) + " times", app <= target * bare);
}

/// Since the slow log was last reset.
inline void reportSlowestCommand(const QString& what, Client& client)
{
    Reply slowest;
    const Reply log = client.call("SLOWLOG", "GET", 100'000);
    for (const Reply& entry : log.elements())
        slowest = entry[2].toInteger() > slowest[2].toInteger() ? entry : slowest;
    const double ms = static_cast<double>(slowest[2].toInteger()) / 1000;
    report(what + ": slowest command", QString::asprintf("%.1f ms, %s", ms, slowest[3][0].toBytes().constData()),
           "10 ms", ms <= 10);
}

/// Runs the event loop until `condition` holds and what it brought has been painted.
inline void paintWhen(QWidget& window, const std::function<bool()>& condition)
{
    QTimer wake;
    wake.start(1);
    while (!condition() || !window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents();
}

inline void idleFor(int ms)
{
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

inline Options optionsFor(const QByteArray& pane, const QByteArrayList& more)
{
    return parseOptions(QByteArrayList{"--size", "1440x900", "--pane", pane} + more);
}

/// A figure of /proc/PID/status.
inline double statusMegabytes(const QProcess& process, const QString& field)
{
    QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QRegularExpression(field + R"(:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

inline double residentMegabytes(const QProcess& process)
{
    return statusMegabytes(process, "VmRSS");
}

} // namespace lab::benchmark
