#include "tests/benchmarks/Races.h"

#include "models/teaching/races/RaceActions.h"
#include "tests/benchmarks/Measuring.h"

namespace lab::benchmark {

void races()
{
    constexpr double targetMs = 2000;
    for (const racing::Race& race : racing::allRaces()) {
        QStringList figures;
        double slowest = 0;
        for (const Recipe recipe : {Recipe::Naive, Recipe::Safe}) {
            QList<double> times;
            size_t orders = 0;
            while (times.size() < 5) {
                QElapsedTimer timer;
                timer.start();
                orders =
                    racing::OrderExplorer(race.raceSetup(recipe, 2), {}).explore([](qint64, qint64) {}).orders.size();
                times << msSince(timer);
            }
            slowest = std::max(slowest, *std::max_element(times.begin(), times.end()));
            figures << QString::asprintf("%zu orders, %.0f ms", orders, median(times));
        }
        report("Race " + QString::fromUtf8(race.name) + ", naive; safe", figures.join("; "), "2,000 ms",
               slowest < targetMs);
    }
}

} // namespace lab::benchmark
