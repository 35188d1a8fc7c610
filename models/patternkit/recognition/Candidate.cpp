#include "models/patternkit/recognition/Candidate.h"

#include "models/base/Tr.h"
#include "models/patternkit/data/Expiry.h"

namespace lab::discovery {

Candidate::Candidate(const KeyGroup& group, Likeness itsLikeness, const Vocabulary& itsVocabulary,
                     const QString& reason)
    : likeness(itsLikeness), vocabulary(&itsVocabulary), evidence{reason}
{
    with(group);
}

Candidate& Candidate::set(const QByteArray& setting, const QByteArray& value)
{
    settings.insert(setting, value);
    return *this;
}

Candidate& Candidate::guess(const QByteArray& setting, const QByteArray& value)
{
    guesses.insert(setting, value);
    return *this;
}

Candidate& Candidate::because(const QString& reason)
{
    if (!reason.isEmpty() && !evidence.contains(reason))
        evidence << reason;
    return *this;
}

Candidate& Candidate::with(const KeyGroup& group)
{
    groups.push_back(&group);
    size += group.weight();
    if (!word)
        word = group.wordFor(*vocabulary);
    return *this;
}

double Candidate::confidence() const
{
    constexpr std::array ofLikeness{0.27, 0.35, 0.55, 0.65, 0.72};
    constexpr double ofAWord = 0.25;
    if (groups.front()->mayFitByChance && !isCorroborated && !word && likeness < Likeness::Strong)
        return 0;
    return ofLikeness[static_cast<size_t>(likeness)] + (word ? ofAWord : 0);
}

QString expiryEvidence(const KeyGroup& group)
{
    if (group.shareExpiring() == 0)
        return Tr::tr("None of them expires.");
    return (group.shareExpiring() < 1 ? Tr::tr("Some of them expire, within %1.") : Tr::tr("They expire within %1."))
        .arg(durationText(group.longestLife()));
}

} // namespace lab::discovery
