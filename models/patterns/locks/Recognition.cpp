#include "models/discovery/Survey.h"
#include "models/patterns/locks/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::locks {

namespace {

bool isConstantHolder(const QByteArray& value)
{
    return QByteArrayList{"1", "true", "locked", "lock", "ok", "yes", ""}.contains(value.toLower());
}

/// A queue's own locks are part of the queue.
bool mayBeLocks(const discovery::Group& group)
{
    return !group.isAboutJobs
           && (group.wordFor(discovery::Topic::Locks)
               || !(group.wordFor(discovery::Topic::Secrets) || group.wordFor(discovery::Topic::Codes)));
}

void fileLock(discovery::Survey& survey, discovery::Claim claim, const char* holder)
{
    const discovery::Group& group = *claim.groups.front();
    const bool holdsHex =
        group.type == KeyType::String && group.shareOfValues(discovery::isHexToken) == 1 && group.expiring() == 1;
    KeyTemplate keys = group.shape.named("resource");
    if (group.keys.size() == 1 && holdsHex && (!claim.word || !keys.isUsed()))
        keys = KeyTemplate("<resource>");
    else if (!keys.isUsed())
        keys = group.shape.single();
    if (!keys.isUsed() || (keys.isBare() && !holdsHex))
        return;
    claim.because(discovery::expiryEvidence(group)).set("key", keys).set("holder", holder);
    claim.widening = {"resource", holdsHex};
    survey.file(claim);
}

void recogniseStringLocks(discovery::Survey& survey)
{
    using namespace discovery;
    const Groups strings = survey.of(KeyType::String);
    // Among random keys, some will expire and hold a token. Where all that hold one expire, that is no chance.
    Groups withTokens = strings;
    std::erase_if(withTokens,
                  [](const Group* group) { return group->shareOfValues(isToken) < 0.2 || !mayBeLocks(*group); });
    const double expiring = shareOf(withTokens, [](const Group* group) { return group->expiring() >= most; });

    for (const Group* group : strings) {
        const bool isBrief = group->expiring() >= 0.6 && group->longestLife() <= std::chrono::hours(24);
        const bool byToken = !group->shape.columns().empty() && shareOf(group->shape.columns().back(), isToken) >= most;
        if (!mayBeLocks(*group))
            continue;
        if (group->shareOfValues(isToken) >= most) {
            discovery::Claim claim(*group,
                                   isBrief && expiring >= 0.6 && !byToken ? Likeness::Likely : Likeness::Possible,
                                   Topic::Locks, Tr::tr("Strings that each hold a random token."));
            claim.isBorneOut = expiring >= 0.9 && !group->words.isEmpty();
            fileLock(survey, claim, "token");
        } else if (group->shareOfValues(isConstantHolder) >= 0.9 && group->expiring() > 0) {
            fileLock(survey,
                     {*group, isBrief && !byToken && group->keys.size() > 1 ? Likeness::Ambiguous : Likeness::Possible,
                      Topic::Locks, Tr::tr("Strings that all hold the same.")},
                     "constant");
        } else if (isBrief && group->shareOfValues([](const QByteArray& value) {
                       return value.size() < 100 && !isJson(value);
                   }) >= most) {
            fileLock(survey,
                     {*group, Likeness::Possible, Topic::Locks, Tr::tr("Short strings that may name a holder.")},
                     "token");
        }
    }
}

void recogniseHashLocks(discovery::Survey& survey)
{
    using namespace discovery;
    const auto countsEntries = [](const Specimen& hash) {
        Fields holders = hash.fields;
        holders.remove("mode");
        return holders.size() == 1 && isId(holders.firstKey().left(40)) && holders.first().size() == 1
               && isNumber(holders.first());
    };
    for (const Group* group : survey.of(KeyType::Hash)) {
        const bool byToken = group->share([](const Specimen& hash) {
            return !hash.fields.isEmpty() && isToken(hash.fields.firstKey());
        }) >= most;
        if (mayBeLocks(*group) && group->share(countsEntries) >= most)
            fileLock(survey,
                     {*group, byToken && group->expiring() >= 0.6 ? Likeness::Certain : Likeness::Possible,
                      Topic::Locks, Tr::tr("Hashes that count how often one holder has entered.")},
                     "hash");
    }
}

} // namespace

void recognise(discovery::Survey& survey)
{
    recogniseStringLocks(survey);
    recogniseHashLocks(survey);
}

} // namespace lab::locks
