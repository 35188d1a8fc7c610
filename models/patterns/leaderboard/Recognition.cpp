#include "models/discovery/Survey.h"
#include "models/patterns/leaderboard/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::leaderboard {

namespace {

/// The templates under which a hash of `data` might go with each board.
QByteArrayList dataTemplates(const discovery::Group& boards, const KeyTemplate& keys, const discovery::Group& data)
{
    QByteArrayList texts;
    for (const discovery::Specimen& hash : data.specimens) {
        for (const discovery::Specimen& board : boards.specimens) {
            if (!hash.key.contains('<') && (hash.key.startsWith(board.key) || hash.key.endsWith(board.key)))
                texts << (hash.key.startsWith(board.key) ? keys.text() + hash.key.mid(board.key.size())
                                                         : hash.key.chopped(board.key.size()) + keys.text());
        }
    }
    const KeyTemplate sibling = keys.placeholder().isEmpty() ? data.shape.single() : data.shape.named("board");
    const bool sharesAWord =
        std::find_first_of(boards.words.begin(), boards.words.end(), data.words.begin(), data.words.end())
        != boards.words.end();
    if (texts.isEmpty() && sibling.isUsed() && sharesAWord
        && discovery::wordFor(discovery::Topic::Structure, data.words))
        texts << sibling.text();
    return sortedUnique(texts).mid(0, 2);
}

/// A hash beside each board that has the same members.
void findData(discovery::Survey& survey, discovery::Claim& claim, const KeyTemplate& keys)
{
    using namespace discovery;
    const Group& boards = *claim.groups.front();
    const QByteArrayList names = boards.names(keys);
    for (const Group* data : survey.of(KeyType::Hash)) {
        for (const QByteArray& text : dataTemplates(boards, keys, *data)) {
            Commands questions;
            for (qsizetype index = 0; index < names.size(); ++index) {
                for (const QByteArray& member : names[index].isEmpty() && !keys.placeholder().isEmpty()
                                                    ? QByteArrayList()
                                                    : boards.specimens[index].members.mid(0, 4))
                    questions.emplace_back("HEXISTS", KeyTemplate(text).key(names[index]), member);
            }
            if (survey.shareAffirmed(questions) < 0.2)
                continue;
            claim.set("data", text).because(Tr::tr("%1 holds more about the same members.").arg(toText(text)));
            claim.companions.push_back(data);
            claim.isBorneOut = true;
            return;
        }
    }
}

/// Not ids, positions on a map, or all the same.
bool looksRanked(const discovery::Specimen& board)
{
    constexpr double beyondAnyScore = 1e13;
    return board.scores.size() > 1 && board.scores.front() > board.scores.back()
           && board.members.first().toDouble() != board.scores.front()
           && (std::abs(board.scores.front()) < beyondAnyScore || std::isinf(board.scores.front()));
}

discovery::Likeness likenessOf(const discovery::Group& group, bool hasData)
{
    using namespace discovery;
    constexpr double manyBoards = 12;
    constexpr qint64 fewestPlayers = 5;
    if (hasData)
        return Likeness::Strong;
    const bool isTelling =
        !group.unitOfScores() && group.share(looksRanked) >= most && !group.wordFor(Topic::Records)
        && (group.weight() <= manyBoards || group.shape.isDated())
        && group.share([](const Specimen& board) { return board.length >= fewestPlayers && board.scores.front() > 1; })
               >= most
        && shareOf(group.members(), [](const QByteArray& member) { return isJumble(member) || isJson(member); }) < 0.5;
    return isTelling ? Likeness::Likely : Likeness::Possible;
}

} // namespace

void recognise(discovery::Survey& survey)
{
    using namespace discovery;
    for (const Group* group : survey.of(KeyType::SortedSet)) {
        const bool isSingle = group->keys.size() == 1 && !group->shape.isDated();
        const KeyTemplate keys = isSingle ? group->shape.single() : group->shape.named("board");
        if (!keys.isUsed() || group->share([](const Specimen& board) { return board.scores.empty(); }) > 0)
            continue;
        Claim claim(*group, Likeness::Possible, Topic::Boards,
                    group->unitOfScores() ? Tr::tr("Sorted sets whose scores are as large as times.")
                                          : Tr::tr("Sorted sets whose scores rank their members, and are not times."));
        findData(survey, claim.set("key", keys), keys);

        const bool isIndexByTime = group->unitOfScores()
                                   && (shareOf(group->members(), isToken) >= most || group->wordFor(Topic::Sessions)
                                       || group->wordFor(Topic::Records));
        if (isIndexByTime && !claim.word)
            continue;
        claim.likeness = likenessOf(*group, claim.isBorneOut);
        const std::optional<QByteArray> lowest = group->wordFor(Topic::LowestFirst);
        claim.guess("order", lowest ? "lowest" : "highest").guess("data", "");
        if (lowest)
            claim.set("order", "lowest")
                .because(Tr::tr("\"%1\" suggests that the lowest score ranks first.").arg(toText(*lowest)));
        else
            claim.widening =
                isSingle || claim.isBorneOut ? std::optional<Claim::Widening>({"board", true}) : std::nullopt;
        survey.file(claim);
    }
}

} // namespace lab::leaderboard
