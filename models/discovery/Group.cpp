#include "models/discovery/Group.h"

#include <numeric>

namespace lab::discovery {

double Group::weight() const
{
    return std::accumulate(keys.begin(), keys.end(), 0.0,
                           [](double sum, const SampledKey& key) { return sum + key.weight; });
}

std::optional<QByteArray> Group::wordFor(Topic topic) const
{
    return discovery::wordFor(topic, words);
}

double Group::shareWithField(const char* names) const
{
    return share([names](const Specimen& specimen) { return fieldCalled(specimen.fields, names).has_value(); });
}

double Group::expiring() const
{
    return share([](const Specimen& specimen) { return specimen.life.has_value(); });
}

std::chrono::seconds Group::longestLife() const
{
    std::chrono::milliseconds longest{0};
    for (const Specimen& specimen : specimens)
        longest = std::max(longest, specimen.life.value_or(longest));
    return std::chrono::ceil<std::chrono::seconds>(longest);
}

QByteArrayList Group::names(const KeyTemplate& form) const
{
    QByteArrayList found;
    for (const Specimen& specimen : specimens)
        found << form.match(specimen.key).value_or(KeyParts()).name;
    return found;
}

QByteArrayList Group::values() const
{
    QByteArrayList found;
    for (const Specimen& specimen : specimens)
        found << specimen.bytes;
    return found;
}

QByteArrayList Group::members() const
{
    QByteArrayList found;
    for (const Specimen& specimen : specimens)
        found << specimen.members;
    return found;
}

std::optional<TimeUnit> Group::unitOfScores() const
{
    std::vector<double> scores;
    for (const Specimen& specimen : specimens)
        scores.insert(scores.end(), specimen.scores.begin(), specimen.scores.end());
    for (const TimeUnit unit : {TimeUnit::Seconds, TimeUnit::Milliseconds, TimeUnit::Microseconds}) {
        if (shareOf(scores, [unit](double score) { return unitOfTime(score) == unit; }) >= most)
            return unit;
    }
    return std::nullopt;
}

qint64 roundedUp(std::chrono::seconds life)
{
    constexpr qint64 day = 86'400;
    constexpr qint64 mostDays = 10'000;
    for (const qint64 seconds : {1, 5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21'600, 43'200}) {
        if (seconds >= life.count())
            return seconds;
    }
    return std::min((life.count() + day - 1) / day, mostDays) * day;
}

} // namespace lab::discovery
