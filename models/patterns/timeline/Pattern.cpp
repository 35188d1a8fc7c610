#include "models/patterns/timeline/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/timeline/Actions.h"

namespace lab::timeline {
namespace {

/// Returns the users of the demo data. The first has the most followers.
QByteArrayList circle()
{
    return {"amara", "jonas", "mira", "小雨", "theo", "priya", "lucas", "noor", "kofi", "yuki"};
}

QByteArray chatter(QRandomGenerator& random)
{
    static const QByteArrayList lines{"First coffee, then the bug.",
                                      "The sourdough finally rose.",
                                      "Ran 10 km before the rain.",
                                      "今天的晚霞真好看",
                                      "Who has a spare ticket for Friday?",
                                      "My cactus is in flower!",
                                      "Deleted 400 lines today. Good day.",
                                      "The night train was worth it.",
                                      "Chess in the park at six, anyone?",
                                      "Reading on the balcony.",
                                      "New bike light, no more excuses.",
                                      "Tomatoes: 14. Squirrels: 9.",
                                      "The tests are green. I am going home.",
                                      "Learning to juggle. Buying new mugs.",
                                      "周末去爬山",
                                      "Soup weather."};
    return demoNames::pick(lines, random);
}

Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    const QByteArrayList people = circle();
    QRandomGenerator random(3);
    Batch batch;
    QMap<QByteArray, QByteArrayList> followers;
    for (qsizetype rank = 0; rank < people.size(); ++rank) {
        QByteArrayList others = people;
        others.removeAt(rank);
        std::rotate(others.begin(), others.begin() + 4 * rank % others.size(), others.end());
        followers[people[rank]] = others.first(std::max<qsizetype>(2, 7 - rank));
        batch.addEach(Command("SADD", layout.followers.key(people[rank])), followers[people[rank]]);
        for (const QByteArray& follower : std::as_const(followers[people[rank]]))
            batch.add("SADD", layout.following.key(follower), people[rank]);
    }

    QMap<QByteArray, QByteArrayList> lists;
    qint64 time = scope.context.today().startOfDay().toSecsSinceEpoch();
    for (int number = 60; number > 0; --number) {
        const QByteArray author = number % 4 == 0 ? people.first() : demoNames::pick(people, random);
        time -= random.bounded(600, 20'000);
        const QByteArray entry =
            TimelineEntry::encode(QByteArray::number(1000 + number), author, chatter(random), time);
        lists[layout.own.key(author)] << entry;
        for (const QByteArray& follower : std::as_const(followers[author]))
            lists[layout.home.key(follower)] << entry;
    }
    for (auto list = lists.cbegin(); list != lists.cend(); ++list)
        batch.addEach(Command("RPUSH", list.key()), list->mid(0, layout.keep > 0 ? layout.keep : -1));
    return batch;
}

Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const bool inSight = !focus.subject.isEmpty() && demoNames::chance(0.4, random);
    return lab::invoke(Post{inSight ? focus.subject : demoNames::pick(circle(), random), chatter(random)});
}

} // namespace

Pattern pattern()
{
    const Setting::Key ofUser{.placeholder = "user", .typeSetting = "timeline.type", .mayBeUnused = true};
    const Setting::Key ofPeople{.placeholder = "user", .typeSetting = "timeline.followType", .mayBeUnused = true};
    return {
        .name = "timeline",
        .title = Tr::tr("Timelines"),
        .purpose = Tr::tr("Reading a feed is one LRANGE, because each post costs one write for every follower."),
        .family = Tr::tr("Lists"),
        .type = KeyType::List,
        .settings = {{"timeline.home", "user:<user>:htimeline", ofUser,
                      Tr::tr("The posts that were delivered to a user, newest first.")},
                     {"timeline.own", "user:<user>:utimeline", ofUser, Tr::tr("A user's own posts.")},
                     {"timeline.type", "list", Setting::Choice{{"list", "zset"}, true},
                      Tr::tr("The type of those two. In a sorted set, the highest score is the newest.")},
                     {"timeline.entries", "json", Setting::Choice{{"json", "ids", "objects", "other"}, true},
                      Tr::tr("What they hold: the textbook's JSON, the ids of posts, other JSON objects, or bytes.")},
                     {"timeline.post", "", Setting::Key{.placeholder = "id", .mayBeUnused = true, .isCompanion = true},
                      Tr::tr("The hash or string that holds the post of each <id>.")},
                     {"timeline.followers", "user:<user>:followers", ofPeople, Tr::tr("Who follows this user.")},
                     {"timeline.following", "user:<user>:following", ofPeople, Tr::tr("Whom this user follows.")},
                     {"timeline.followType", "set", Setting::Choice{{"set", "zset"}, true},
                      Tr::tr("The type of those two. A score is the second at which the following began.")},
                     {"timeline.keep", "800", Setting::Count{0},
                      Tr::tr("How many entries each timeline keeps; 0 for all.")}},
        .actions =
            actionsOf<Follow, Unfollow, Post, ReadPage<TimelineKind::Home>, ReadPage<TimelineKind::Own>, Discard>(),
        .demo = demo,
        .traffic = traffic,
        .showAsOptions = {{KeyType::List, "timeline.home"}, {KeyType::Set, "timeline.followers"}},
        .words = {.names = ownWords, .related = {postWords, ownPostWords}},
        .recognise = recognise,
        .checks = checks()};
}

} // namespace lab::timeline
