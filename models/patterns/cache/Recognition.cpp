#include "models/base/Tr.h"
#include "models/patternkit/recognition/DiscoveryContext.h"
#include "models/patterns/cache/Pattern.h"

namespace lab::cache {

using namespace discovery;

const Vocabulary ownWords("cache* cached cch memo memoize hot snapshot");

void recognise(DiscoveryContext& context)
{
    const auto isMiss = [](const QByteArray& value) { return value.isEmpty() || value == "null"; };
    for (const KeyGroup* group : context.groups(KeyType::String)) {
        const KeyTemplate keys = group->shape.named("id");
        const bool holdsRows =
            group->shareOfValues(isSerialised) > 0 && group->shareOfValues([&](const QByteArray& value) {
                return isSerialised(value) || isMiss(value);
            }) >= most;
        const bool expires = group->shareExpiring() >= 0.6;
        const bool holdsText = group->shareOfValues([](const QByteArray& value) {
            return !value.isEmpty() && !isInteger(value) && !isHexToken(value);
        }) >= most;
        // Some frameworks keep their sessions in their cache, and say both.
        if (!keys.isUsed() || !(holdsRows || (expires && holdsText)) || group->words.join().contains("session"))
            continue;
        Likeness likeness = Likeness::Possible;
        if (holdsRows && expires && !group->wordFor(secretWords) && !group->wordFor(recordWords))
            likeness = shareOf(group->names(keys), isToken) >= most || group->keys.size() < 3 ? Likeness::Ambiguous
                                                                                              : Likeness::Likely;
        Candidate candidate(*group, likeness, ownWords,
                            holdsRows ? Tr::tr("Serialised documents, one for each id.")
                                      : Tr::tr("One key for each id."));
        candidate.because(expiryEvidence(*group)).set("key", keys).guess("values", "any");
        if (group->shareOfValues(isMiss) > 0)
            candidate.because(Tr::tr("Some are empty, as for a row that does not exist."));
        if (expires)
            candidate.guess("ttl", roundedUp(group->longestLife()));
        context.propose(candidate);
    }
}

} // namespace lab::cache
