#include "models/patterns/leaderboard/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/leaderboard/Actions.h"

#include <cmath>

namespace lab::leaderboard {
namespace {

/// Returns scores and members: the demo's named people at the top, and behind them a crowd of numbered players.
QByteArrayList demoBoard(qsizetype players, double best, double step, QRandomGenerator& random)
{
    QByteArrayList pairs;
    double score = best;
    for (qsizetype index = 0; index < players; ++index) {
        const qsizetype castSize = demoNames::people().size();
        const QByteArray suffix = index < castSize ? QByteArray() : QByteArray::number(index);
        if (index >= castSize)
            score = best * 0.11 * (random.generateDouble() + random.generateDouble() + random.generateDouble());
        pairs << Score{std::round(score / step) * step}.toBytes() << demoNames::people()[index % castSize] + suffix;
        score -= (score - best * 0.25) * (0.05 + 0.08 * random.generateDouble());
    }
    return pairs;
}

Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    const QDate today = scope.context.today();
    QRandomGenerator random(static_cast<quint32>(today.toJulianDay()));
    return Batch()
        .addEach(Command("ZADD", layout.boardKey("arcade")), demoBoard(500, 9420, 5, random))
        .addEach(Command("ZADD", layout.boardKey("chess-club")), demoBoard(16, 21.5, 0.5, random))
        .addEach(Command("ZADD", layout.boardKey("steps")), demoBoard(120, 184'300, 1, random));
}

/// Players near the top gain a few per cent of the leader's score, or now and then lose some.
Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const QByteArray board = focus.subject.isEmpty() ? "arcade" : focus.subject;
    const std::vector<BoardEntry> leaders = top(scope.context, Layout(scope.settings), board, 0, 14).entries;
    if (leaders.size() < 8)
        return lab::invoke(
            AddPoints{board, demoNames::pick(demoNames::people(), random), {100.0 + random.bounded(900)}});

    const auto place = static_cast<size_t>(random.bounded(static_cast<int>(leaders.size())));
    const double scale = std::abs(leaders[leaders.size() / 2].score.value);
    const double points = std::ceil((std::isfinite(scale) ? scale : 0) * 0.12 * random.generateDouble() + 1);
    const bool loses = demoNames::chance(place < leaders.size() / 2 ? 0.6 : 0.35, random);
    return lab::invoke(AddPoints{board, leaders[place].member, {loses ? -points : points}});
}

} // namespace

Pattern pattern()
{
    return {.name = "leaderboard",
            .title = Tr::tr("Leaderboard"),
            .purpose = Tr::tr("A sorted set keeps every member in rank order as scores change."),
            .family = Tr::tr("Sorted sets"),
            .type = KeyType::SortedSet,
            .settings = {{"leaderboard.key", "lb:<board>",
                          Setting::Key{.placeholder = "board", .type = KeyType::SortedSet, .mayBeSingle = true},
                          Tr::tr("A sorted set for each board: member → score.")},
                         {"leaderboard.order", "highest", Setting::Choice{{"highest", "lowest"}},
                          Tr::tr("Which score ranks first.")},
                         {"leaderboard.data", "",
                          Setting::Key{.placeholder = "board",
                                       .type = KeyType::Hash,
                                       .mayBeUnused = true,
                                       .mayBeSingle = true,
                                       .isCompanion = true},
                          Tr::tr("A hash for each <board>: member → what else is known of it.")}},
            .actions = actionsOf<SetScore, AddPoints, RemoveMember, RenameMember, ReadTop, ReadRank>(),
            .demo = demo,
            .traffic = traffic,
            .showAsOptions = {{KeyType::SortedSet, "leaderboard.key"}},
            .words = {.names = ownWords, .related = {lowestFirstWords}},
            .recognise = recognise};
}

} // namespace lab::leaderboard
