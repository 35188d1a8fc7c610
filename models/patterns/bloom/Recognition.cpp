#include "models/base/Tr.h"
#include "models/patternkit/recognition/DiscoveryContext.h"
#include "models/patterns/bloom/Pattern.h"

namespace lab::bloom {

using namespace discovery;

const Vocabulary ownWords("bloom* bf");

void recognise(DiscoveryContext& context)
{
    for (const KeyGroup* hashes : context.groups(KeyType::Hash)) {
        const KeyTemplate shapes = hashes->shape.named("name");
        if (!shapes.isUsed() || hashes->shareWithField("bits") < most || hashes->shareWithField("hashes") < most)
            continue;
        for (const KeyGroup* strings : context.groups(KeyType::String)) {
            const KeyTemplate bitmaps = strings->shape.named("name");
            if (!bitmaps.isUsed() || strings->shareOfValues(isBitmap) < most
                || context.shareExisting(shapes, strings->names(bitmaps)) < most)
                continue;
            Candidate candidate(*strings, Likeness::Certain, ownWords,
                                Tr::tr("Bitmaps, each with a hash that gives its numbers of bits and hashes."));
            candidate.isCorroborated = true;
            context.propose(candidate.with(*hashes).set("bits", bitmaps).set("shape", shapes));
        }
    }
}

} // namespace lab::bloom
