#include "models/patterns/checkin/Pattern.h"

#include "models/patternkit/data/Bitmap.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/checkin/Actions.h"

namespace lab::checkin {
namespace {

/// A user of the demo data, with the chance of a check-in on each sort of day.
struct Habit {
    const char* user;
    double weekdays;
    double weekends;
};

constexpr std::array<Habit, 4> habits{
    {{"1225", 0.85, 0.2}, {"amara", 0.95, 0.9}, {"jonas", 0.15, 0.8}, {"小雨", 0.55, 0.5}}};

/// Returns the writes for fourteen months of check-ins. The seeds are fixed, so the same day gives the same data.
Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    const QDate today = scope.context.today();
    QMap<QByteArray, QByteArray> bitmaps;
    const auto mark = [&](const QByteArray& user, QDate day) {
        setBit(bitmaps[layout.monthKey(user, day)], layout.offsetOf(day));
    };
    quint32 seed = 0;
    for (const Habit& habit : habits) {
        QRandomGenerator random(++seed);
        for (QDate day = Month::of(today.addMonths(-13)).first; day <= today; day = day.addDays(1)) {
            if (demoNames::chance(day.dayOfWeek() >= Qt::Saturday ? habit.weekends : habit.weekdays, random))
                mark(habit.user, day);
        }
    }
    mark("1225", QDate(2021, 1, 6)); // This is the example in the documentation.

    Batch batch;
    for (auto bitmap = bitmaps.cbegin(); bitmap != bitmaps.cend(); ++bitmap)
        batch.add("SET", bitmap.key(), *bitmap);
    return batch;
}

/// Returns a simulated user's next action: mostly a day of the user and month that the pane shows.
Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const Month month = Month::of(focus.date.isValid() ? focus.date : scope.context.today());
    const bool inSight = !focus.subject.isEmpty() && demoNames::chance(0.8, random);
    const QByteArray user =
        inSight ? focus.subject : QByteArray(habits.at(random.bounded(quint32{habits.size()})).user);
    return lab::invoke(SetDay{user, month.day(1 + random.bounded(month.days())), demoNames::chance(0.65, random)});
}

} // namespace

Pattern pattern()
{
    return {.name = "checkin",
            .title = Tr::tr("Check-in calendar"),
            .purpose = Tr::tr("One bit a day: a month of check-ins fits in four bytes."),
            .family = Tr::tr("Bitmaps"),
            .type = KeyType::String,
            .bitmaps = true,
            .settings = {{"checkin.key", "u:sign:<user>:<yyyyMM>",
                          Setting::Key{.placeholder = "user",
                                       .dating = KeyTemplate::Dating::Month,
                                       .type = KeyType::String,
                                       .mayBeYearly = true},
                          Tr::tr("A bitmap for each user and month, or with <yyyy> alone for each year.")},
                         {"checkin.firstBit", "0", Setting::Choice{{"0", "1"}}, Tr::tr("The bit of its first day.")}},
            .actions = actionsOf<SetDay, GetDay, ReadMonth>(),
            .demo = demo,
            .traffic = traffic,
            .showAsOptions = {{KeyType::String, "checkin.key"}},
            .words = {.names = ownWords},
            .recognise = recognise,
            .checks = checks()};
}

} // namespace lab::checkin
