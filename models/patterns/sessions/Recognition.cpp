#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/recognition/DiscoveryContext.h"
#include "models/patterns/sessions/Pattern.h"

namespace lab::sessions {

using namespace discovery;

const Vocabulary
    ownWords("session* sess ses ssn sessid sid login logon signin auth token tok tkn tk jwt sso ticket online satoken "
             "bearer");

namespace {

bool holdsAnId(const QByteArray& value)
{
    constexpr qsizetype longestId = 40;
    return !value.isEmpty() && value.size() <= longestId && !isToken(value);
}

/// Returns whether a value has what a web framework writes into a session, whatever serialises it.
bool hasFrameworksMark(const QByteArray& value)
{
    constexpr std::array marks{"_flash", "_auth_user_id", "_csrf_token", "SPRING_SECURITY", "warden.user"};
    return std::any_of(marks.begin(), marks.end(), [&](const char* mark) { return value.contains(mark); });
}

void recogniseUnindexed(DiscoveryContext& context, const KeyGroup& group)
{
    const KeyTemplate keys = group.shape.named("token");
    if (!keys.isUsed() || group.shape.isDated())
        return;
    const bool byToken =
        shareOf(group.shape.columns().back(), isToken) >= most || shareOf(group.names(keys), isToken) >= most;
    const bool expires = group.shareExpiring() >= 0.6;
    const bool hasCookie =
        group.shareWithField("cookie originalmaxage httponly lastaccessedtime maxinactiveinterval csrftoken") >= most
        || group.shareOfValues(hasFrameworksMark) >= most;
    const bool hasUser = group.shareWithField(userFields) >= 0.5;
    const bool isDocument = group.type == KeyType::Hash || group.shareOfValues(isSerialised) >= most;
    // `login:<user>` may be anything, so with no token it takes both an expiry and a document.
    if (!hasCookie && !(byToken ? expires || hasUser : expires && isDocument))
        return;
    if (!isDocument && group.shareOfValues([](const QByteArray& value) {
            return (value.size() > 4 || holdsAnId(value)) && !unitOfTime(value.toDouble());
        }) < most)
        return;

    Likeness likeness = Likeness::Possible;
    if (hasCookie)
        likeness = Likeness::Certain;
    else if (byToken && expires && isDocument)
        likeness = hasUser ? Likeness::Likely : Likeness::Ambiguous;
    Candidate candidate(group, likeness, ownWords,
                        byToken ? Tr::tr("One key for each random token.") : Tr::tr("One key for each id."));
    if (!byToken && !hasCookie && !group.words.join().contains("ses"))
        return;
    candidate.because(expiryEvidence(group));
    if (hasCookie || hasUser)
        candidate.because(hasCookie ? Tr::tr("They hold what a web framework keeps of a session.")
                                    : Tr::tr("They name a user."));
    candidate.set("key", keys).set("type", typeName(group.type));
    if (expires)
        candidate.guess("ttl", roundedUp(group.longestLife()));
    candidate.companions = context.companionsOf(group, keys);
    context.propose(candidate);
}

/// Looks for sorted sets of times that are named after the tokens.
void addViewed(DiscoveryContext& context, Candidate& candidate, const QByteArray& recent)
{
    for (const KeyGroup* group : context.groups(KeyType::SortedSet)) {
        const KeyTemplate keys = group->shape.named("token");
        Commands questions;
        for (const QByteArray& token : keys.isUsed() && group->unitOfScores() ? group->names(keys) : QByteArrayList())
            questions.emplace_back("ZSCORE", recent, token);
        if (group->family != nullptr || context.shareAffirmed(questions) < 0.5)
            continue;
        constexpr qint64 keep = 1'000'000; // A sample cannot tell, and the doctor would trim by a low guess.
        candidate.with(*group)
            .set("viewed", keys)
            .guess("keep", keep)
            .because(Tr::tr("%1 has items by time for those tokens.").arg(toText(keys.text())));
        return;
    }
}

void recogniseIndexed(DiscoveryContext& context, const KeyGroup& recent, TimeUnit unit)
{
    for (const KeyGroup* login : context.groups(KeyType::Hash)) {
        if (login->keys.size() > 1 || !login->shape.single().isUsed()
            || login->samples.front().length < recent.samples.front().length / 2)
            continue;
        Commands questions;
        for (const QByteArray& token : recent.members())
            questions.emplace_back("HEXISTS", login->keys.front().key, token);
        if (context.shareAffirmed(questions) < most)
            continue;
        const bool areTokens =
            shareOf(recent.members(), [](const QByteArray& token) { return isToken(token) || isJumble(token); }) >= 0.5;
        Candidate candidate(*login, areTokens ? Likeness::Certain : Likeness::Ambiguous, ownWords,
                            Tr::tr("A hash and a sorted set of times have the same tokens."));
        candidate.isCorroborated = true;
        candidate.with(recent)
            .set("login", login->shape.single())
            .set("recent", recent.shape.single())
            .set("key", "")
            .set("unit", ValueSyntax<TimeUnit>::format(unit))
            .guess("viewed", "");
        addViewed(context, candidate, recent.keys.front().key);
        context.propose(candidate);
    }
}

} // namespace

void recognise(DiscoveryContext& context)
{
    for (const KeyType type : {KeyType::Hash, KeyType::String}) {
        for (const KeyGroup* group : context.groups(type))
            recogniseUnindexed(context, *group);
    }
    for (const KeyGroup* group : context.groups(KeyType::SortedSet)) {
        if (const std::optional<TimeUnit> unit = group->unitOfScores();
            unit && group->keys.size() == 1 && group->shape.single().isUsed())
            recogniseIndexed(context, *group, *unit);
    }
}

} // namespace lab::sessions
