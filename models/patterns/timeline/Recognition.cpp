#include "models/discovery/Circumstances.h"
#include "models/discovery/Survey.h"
#include "models/patterns/timeline/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::timeline {

namespace {

/// Groups of hashes or strings that may be posts, by how much speaks for it.
discovery::Groups possibleBodies(discovery::Survey& survey)
{
    using namespace discovery;
    Groups bodies = survey.of(KeyType::Hash) + survey.of(KeyType::String);
    std::erase_if(bodies, [](const Group* group) {
        return !group->shape.hasNames() || !group->shape.named("id").isUsed()
               || (group->shareWithField(textFields) < most && !group->wordFor(Topic::Posts))
               || (group->type == KeyType::String && group->shareOfValues(isInteger) >= most);
    });
    std::stable_partition(bodies.begin(), bodies.end(),
                          [](const Group* group) { return group->shareWithField(authorFields) >= most; });
    bodies.resize(std::min<size_t>(bodies.size(), 4));
    return bodies;
}

/// Ids that are handed out in turn fall from the newest entry on.
bool isNewestFirst(const discovery::Specimen& timeline)
{
    return discovery::shareOf(timeline.members, discovery::isNumber) == 1
           && std::is_sorted(
               timeline.members.rbegin(), timeline.members.rend(),
               [](const QByteArray& a, const QByteArray& b) { return a.toULongLong() < b.toULongLong(); });
}

/// Whether every post in each key is by the user that the key is named after.
bool holdsOwnPosts(discovery::Survey& survey, const discovery::Group& group, const KeyTemplate& keys,
                   const discovery::Group* bodies)
{
    using namespace discovery;
    const std::optional<QByteArray> field = bodies != nullptr && bodies->type == KeyType::Hash
                                                ? fieldCalled(bodies->specimens.front().fields, authorFields)
                                                : std::nullopt;
    const QByteArrayList users = group.names(keys);
    QByteArrayList owners;
    QByteArrayList authors;
    Commands reads;
    for (qsizetype index = 0; index < users.size(); ++index) {
        for (const QByteArray& entry : group.specimens[index].members.mid(0, 4)) {
            owners << users[index];
            if (field && !entry.isEmpty())
                reads.emplace_back("HGET", bodies->shape.named("id").key(entry), *field);
            else
                authors << valueCalled(fieldsOfJson(entry).value_or(Fields()), authorFields).value_or("");
        }
    }
    for (const Reply& author : survey.ask(reads))
        authors << author.toBytes();
    return owners == authors;
}

struct Candidate {
    discovery::Claim claim;
    KeyTemplate keys;
    bool isOwn = false;
};

std::optional<Candidate> asTimelines(discovery::Survey& survey, const discovery::Group& group,
                                     const discovery::Groups& allBodies)
{
    using namespace discovery;
    const KeyTemplate keys = group.shape.named("user");
    const QByteArrayList entries = group.members();
    const bool isInOrder = group.share(isNewestFirst) >= most && entries.size() >= 2 * std::ssize(group.specimens);
    const bool namesPeople =
        (group.wordFor(Topic::Followers) || group.wordFor(Topic::Following)) && !group.wordFor(Topic::Timelines);
    if (!keys.isUsed() || group.shape.isDated() || namesPeople
        || (group.type == KeyType::SortedSet && !group.unitOfScores() && !isInOrder)
        || shareOf(entries, [](const QByteArray& entry) { return unitOfTime(entry.toDouble()).has_value(); }) >= most)
        return std::nullopt;

    const bool areIds = shareOf(entries, isId) >= most;
    const bool areJson = shareOf(entries, isJson) >= most;
    const auto withField = [&](const char* names) {
        return shareOf(entries,
                       [&](const QByteArray& entry) {
                           return fieldCalled(fieldsOfJson(entry).value_or(Fields()), names).has_value();
                       })
               >= most;
    };
    const auto found = std::find_if(allBodies.begin(), allBodies.end(), [&](const Group* bodies) {
        return areIds && survey.shareExisting(bodies->shape.named("id"), entries) >= most;
    });
    const Group* bodies = found != allBodies.end() ? *found : nullptr;
    const bool areShared = sortedUnique(entries).size() < entries.size();

    Claim claim(group, Likeness::Possible, Topic::Timelines,
                areIds ? Tr::tr("Ids in order, in one key for each user.")
                       : Tr::tr("Entries in order, in one key for each user."));
    if (bodies != nullptr) {
        claim.likeness = isInOrder || shareOf(entries, isNumber) < most ? Likeness::Certain : Likeness::Ambiguous;
        claim.set("post", bodies->shape.named("id"))
            .because(Tr::tr("Each id has its post in %1.").arg(toText(bodies->shape.label())));
        claim.companions.push_back(bodies);
    } else if (areJson && withField(textFields) && withField(authorFields)) {
        claim.likeness = Likeness::Strong;
        claim.because(Tr::tr("Each has a text and an author."));
    } else if (isInOrder && areShared && group.keys.size() >= 3) {
        claim.likeness = Likeness::Likely;
        claim.because(Tr::tr("The newest come first, and several users have the same ones."));
    }
    if (group.wordFor(Topic::Records) || !group.shape.hasNames())
        claim.likeness = Likeness::Possible;
    claim.set("type", typeName(group.type))
        .set("entries",
             areIds ? "ids" : (areJson ? (withField("tid") && withField("meta") ? "json" : "objects") : "other"))
        .guess("keep", "0")
        .guess("post", "");
    return claim.isSure() ? std::optional<Candidate>(
               {claim, keys, group.wordFor(Topic::OwnPosts) || holdsOwnPosts(survey, group, keys, bodies)})
                          : std::nullopt;
}

void fileTimeline(discovery::Survey& survey, discovery::Claim claim)
{
    for (const char* unused : {"home", "own", "followers", "following"})
        claim.guess(unused, "");
    survey.file(claim);
}

void recogniseFollowing(discovery::Survey& survey, const discovery::Mirror& mirror)
{
    using namespace discovery;
    const auto saysFollowers = [](const Group* group) { return group->wordFor(Topic::Followers).has_value(); };
    const bool areSwapped = saysFollowers(mirror.sides[1])
                            || (!saysFollowers(mirror.sides[0]) && mirror.sides[0]->wordFor(Topic::Following));
    const Group& followers = *mirror.sides[areSwapped ? 1 : 0];
    const Group& following = *mirror.sides[areSwapped ? 0 : 1];
    if (followers.type != following.type)
        return;
    Claim claim(followers, mirror.linksPeers ? Likeness::Ambiguous : Likeness::Possible,
                saysFollowers(&followers) ? Topic::Followers : Topic::Following,
                Tr::tr("Who follows whom is stored from both ends."));
    claim.isBorneOut = true;
    fileTimeline(survey, claim.with(following)
                             .set("followers", followers.shape.named("user"))
                             .set("following", following.shape.named("user"))
                             .set("followType", typeName(followers.type)));
}

} // namespace

void recognise(discovery::Survey& survey)
{
    using namespace discovery;
    const Groups bodies = possibleBodies(survey);
    std::vector<Candidate> candidates;
    for (const Group* group : survey.of(KeyType::List) + survey.of(KeyType::SortedSet)) {
        const auto isSide = [group](const Mirror& mirror) {
            return mirror.sides[0] == group || mirror.sides[1] == group;
        };
        if (std::any_of(survey.mirrors().begin(), survey.mirrors().end(), isSide))
            continue;
        if (std::optional<Candidate> candidate = asTimelines(survey, *group, bodies))
            candidates.push_back(std::move(*candidate));
    }
    // An application's only timelines are what its users read.
    const bool hasHome = std::any_of(candidates.begin(), candidates.end(), [](const Candidate& each) {
        return !each.isOwn && each.claim.groups.front()->family == nullptr;
    });
    for (Candidate& candidate : candidates)
        fileTimeline(survey, candidate.claim.set(candidate.isOwn && hasHome ? "own" : "home", candidate.keys));
    for (const Mirror& mirror : survey.mirrors())
        recogniseFollowing(survey, mirror);
}

} // namespace lab::timeline
