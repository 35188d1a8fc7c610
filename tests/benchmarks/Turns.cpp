#include "tests/benchmarks/Turns.h"

#include "tests/benchmarks/Measuring.h"

#include <QApplication>

namespace lab::benchmark {

namespace {

QList<double>& turns()
{
    static QList<double> times;
    return times;
}

/// Starts a clock with the first event that is not the benchmark's own.
class TurnClock : public QObject {
public:
    QTimer wake;
    QElapsedTimer clock;

protected:
    bool eventFilter(QObject* target, QEvent* /*event*/) override
    {
        if (target != &wake && !clock.isValid())
            clock.start();
        return false;
    }
};

} // namespace

void paintWhen(QWidget& window, const std::function<bool()>& condition)
{
    TurnClock turn;
    turn.wake.start(1);
    qApp->installEventFilter(&turn);
    for (bool isLast = false; !isLast;) {
        isLast = condition() && window.windowHandle()->isExposed();
        turn.clock.invalidate();
        if (isLast)
            QCoreApplication::sendPostedEvents();
        else
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (turn.clock.isValid())
            turns() << msSince(turn.clock);
    }
}

void paintFor(QWidget& window, int ms)
{
    const QDeadlineTimer deadline(ms, Qt::PreciseTimer);
    paintWhen(window, [&] { return deadline.hasExpired(); });
}

void asATurn(const std::function<void()>& gesture)
{
    QElapsedTimer timer;
    timer.start();
    gesture();
    turns() << msSince(timer);
}

void forgetTurns()
{
    turns().clear();
}

void reportTurns(const QString& what)
{
    const QList<double> times = std::exchange(turns(), {});
    const double quick =
        100.0 * static_cast<double>(std::count_if(times.begin(), times.end(), [](double ms) { return ms < 16; }))
        / static_cast<double>(times.size());
    report(what + ": turns",
           QString::asprintf("%.1f%% of %lld under 16 ms, worst %.0f ms", quick, static_cast<long long>(times.size()),
                             worstOf(times)),
           "99%, 100 ms", quick >= 99 && worstOf(times) <= 100);
}

} // namespace lab::benchmark
