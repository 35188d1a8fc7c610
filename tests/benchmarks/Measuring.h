#pragma once

#include "app/MainWindow.h"
#include "tests/benchmarks/BenchServer.h"
#include "tests/benchmarks/Turns.h"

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
    std::cout << qPrintable(what.leftJustified(56) + figure.leftJustified(48) + target + (met ? "" : "  MISSED"))
              << std::endl;
}

inline void reportTimes(const QString& what, const QList<double>& times)
{
    const double worst = worstOf(times);
    report(what, QString::asprintf("median %.1f ms, worst %.1f ms", median(times), worst), "50 ms", worst <= 50);
}

inline void reportRatio(const QString& what, double app, double bare, const char* unit, double target)
{
    report(what, QString::asprintf("%.0f %s, baseline %.0f %s: %.2f times", app, unit, bare, unit, app / bare),
           QString::number(target) + " times", app <= target * bare);
}

inline void idleFor(int ms)
{
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

inline Options optionsFor(const QByteArray& pane, const QByteArrayList& more)
{
    const QByteArrayList access = more.contains("--url") ? QByteArrayList{"--writable"} : QByteArrayList();
    return parseOptions(QByteArrayList{"--size", "1440x900", "--pane", pane} + more + access);
}

/// A figure of /proc/PID/status.
inline double statusMegabytes(qint64 processId, const QString& field)
{
    QFile status(QStringLiteral("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QRegularExpression(field + R"(:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

inline double residentMegabytes(const QProcess& process)
{
    return statusMegabytes(process.processId(), "VmRSS");
}

/// Runs the benchmark's own program until it prints a line, and gives a figure of its status.
inline double megabytesOfRun(const QStringList& arguments, const QString& field)
{
    constexpr int patienceMs = 300'000;
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), arguments);
    if (!process.waitForReadyRead(patienceMs))
        refuse(arguments.first() + " has failed: " + QString::fromUtf8(process.readAllStandardError()));
    const double megabytes = statusMegabytes(process.processId(), field);
    process.kill();
    process.waitForFinished();
    return megabytes;
}

} // namespace lab::benchmark
