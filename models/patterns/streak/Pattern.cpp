#include "models/patterns/streak/Pattern.h"

#include "models/patternkit/data/Bitmap.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/streak/Actions.h"

namespace lab::streak {
namespace {

struct Habit {
    const char* user;
    double keepsGoing;
    double comesBack;
};

constexpr std::array<Habit, 3> habits{{{"amara", 0.64, 0.35}, {"jonas", 0.6, 0.2}, {"小雨", 0.95, 0.5}}};

Batch demo(Scope& scope)
{
    constexpr qint64 daysOfHistory = 420;

    const Layout layout(scope.settings);
    const qint64 today = layout.launch.daysTo(scope.context.today());
    Batch batch;
    quint32 seed = 0;
    for (const Habit& habit : habits) {
        QRandomGenerator random(++seed);
        QByteArray bytes;
        bool on = true;
        for (qint64 offset = today; offset >= std::max<qint64>(0, today - daysOfHistory); --offset) {
            const qint64 age = today - offset;
            const bool isKeen = age < 4 || (age >= 60 && age < 77); // This puts a current and a long run in sight.
            on = isKeen || demoNames::chance(on ? habit.keepsGoing : habit.comesBack, random);
            if (on)
                setBit(bytes, offset);
        }
        batch.add("SET", layout.keys.key(habit.user), bytes);
    }
    return batch.add("SET", layout.keys.key("two-bytes"), "\x7b\x0c"); // This is the example in the documentation.
}

Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const Layout layout(scope.settings);
    const QDate today = scope.context.today();
    const QDate first(focus.date.isValid() ? focus.date.year() : today.year(), 1, 1);
    const int days = first.year() == today.year() ? today.dayOfYear() : first.daysInYear();
    return lab::invoke(MarkDay{focus.subject.isEmpty() ? QByteArray(habits.front().user) : focus.subject,
                               std::max(layout.launch, first.addDays(random.bounded(days))),
                               demoNames::chance(0.75, random)});
}

} // namespace

Pattern pattern()
{
    return {.name = "streak",
            .title = Tr::tr("Login streaks"),
            .purpose = Tr::tr("One bit a day since the launch: BITPOS hops from run to run to find the longest."),
            .family = Tr::tr("Bitmaps"),
            .type = KeyType::String,
            .bitmaps = true,
            .settings = {{"streak.key", "login:<user>", Setting::Key{.placeholder = "user", .type = KeyType::String},
                          Tr::tr("A bitmap for each user; the offset counts days since the launch.")},
                         {"streak.launch", "2021-01-01", Setting::Date(), Tr::tr("The day of bit 0.")}},
            .actions = actionsOf<MarkDay, ReadRuns, WalkRuns>(),
            .demo = demo,
            .traffic = traffic,
            .showAsOptions = {{KeyType::String, "streak.key"}},
            .words = {.names = ownWords},
            .recognise = recognise};
}

} // namespace lab::streak
