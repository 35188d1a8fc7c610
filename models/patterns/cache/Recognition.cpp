#include "models/discovery/Survey.h"
#include "models/patterns/cache/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::cache {

void recognise(discovery::Survey& survey)
{
    using namespace discovery;
    const auto isMiss = [](const QByteArray& value) { return value.isEmpty() || value == "null"; };
    for (const Group* group : survey.of(KeyType::String)) {
        const KeyTemplate keys = group->shape.named("id");
        const bool holdsRows =
            group->shareOfValues(isSerialised) > 0 && group->shareOfValues([&](const QByteArray& value) {
                return isSerialised(value) || isMiss(value);
            }) >= most;
        const bool expires = group->expiring() >= 0.6;
        const bool holdsText = group->shareOfValues([](const QByteArray& value) {
            return !value.isEmpty() && !isInteger(value) && !isHexToken(value);
        }) >= most;
        // Some frameworks keep their sessions in their cache, and say both.
        if (!keys.isUsed() || !(holdsRows || (expires && holdsText)) || group->words.join().contains("session"))
            continue;
        Likeness likeness = Likeness::Possible;
        if (holdsRows && expires && !group->wordFor(Topic::Secrets) && !group->wordFor(Topic::Records))
            likeness = shareOf(group->names(keys), isToken) >= most || group->keys.size() < 3 ? Likeness::Ambiguous
                                                                                              : Likeness::Likely;
        Claim claim(*group, likeness, Topic::Caches,
                    holdsRows ? Tr::tr("Serialised documents, one for each id.") : Tr::tr("One key for each id."));
        claim.because(expiryEvidence(*group)).set("key", keys).guess("values", "any");
        if (group->shareOfValues(isMiss) > 0)
            claim.because(Tr::tr("Some are empty, as for a row that does not exist."));
        if (expires)
            claim.guess("ttl", roundedUp(group->longestLife()));
        survey.file(claim);
    }
}

} // namespace lab::cache
