#include "models/discovery/Claim.h"

#include "models/patterns/Expiry.h"
#include "models/redis/Tr.h"

namespace lab::discovery {

Claim::Claim(const Group& group, Likeness itsLikeness, Topic topic, const QString& reason)
    : likeness(itsLikeness), about(topic), evidence{reason}
{
    with(group);
}

Claim& Claim::set(const QByteArray& setting, const QByteArray& value)
{
    settings.insert(setting, value);
    return *this;
}

Claim& Claim::guess(const QByteArray& setting, const QByteArray& value)
{
    guesses.insert(setting, value);
    return *this;
}

Claim& Claim::because(const QString& reason)
{
    if (!reason.isEmpty() && !evidence.contains(reason))
        evidence << reason;
    return *this;
}

Claim& Claim::with(const Group& group)
{
    groups.push_back(&group);
    size += group.weight();
    if (!word)
        word = group.wordFor(about);
    return *this;
}

double Claim::confidence() const
{
    constexpr std::array ofLikeness{0.27, 0.35, 0.55, 0.65, 0.72};
    constexpr double ofAWord = 0.25;
    if (groups.front()->isAdrift && !isBorneOut && !word && likeness < Likeness::Strong)
        return 0;
    return ofLikeness[static_cast<size_t>(likeness)] + (word ? ofAWord : 0);
}

QString expiryEvidence(const Group& group)
{
    if (group.expiring() == 0)
        return Tr::tr("None of them expires.");
    return (group.expiring() < 1 ? Tr::tr("Some of them expire, within %1.") : Tr::tr("They expire within %1."))
        .arg(durationText(group.longestLife()));
}

} // namespace lab::discovery
