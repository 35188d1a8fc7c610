#include "models/patternkit/recognition/KeyGroup.h"

#include <numeric>

namespace lab::discovery {

double KeyGroup::weight() const
{
    return std::accumulate(keys.begin(), keys.end(), 0.0,
                           [](double sum, const SampledKey& key) { return sum + key.weight; });
}

double KeyGroup::shareWithField(const char* names) const
{
    return share([names](const KeySample& sample) { return fieldCalled(sample.fields, names).has_value(); });
}

std::chrono::seconds KeyGroup::longestLife() const
{
    std::chrono::milliseconds longest{0};
    for (const KeySample& sample : samples)
        longest = std::max(longest, sample.life.value_or(longest));
    return std::chrono::ceil<std::chrono::seconds>(longest);
}

QByteArrayList KeyGroup::names(const KeyTemplate& form) const
{
    QByteArrayList found;
    for (const KeySample& sample : samples)
        found << form.match(sample.key).value_or(KeyParts()).name;
    return found;
}

QByteArrayList KeyGroup::values() const
{
    QByteArrayList found;
    for (const KeySample& sample : samples)
        found << sample.bytes;
    return found;
}

QByteArrayList KeyGroup::members() const
{
    QByteArrayList found;
    for (const KeySample& sample : samples)
        found << sample.members;
    return found;
}

std::optional<TimeUnit> KeyGroup::unitOfScores() const
{
    std::vector<double> scores;
    for (const KeySample& sample : samples)
        scores.insert(scores.end(), sample.scores.begin(), sample.scores.end());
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
