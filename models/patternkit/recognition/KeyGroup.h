#pragma once

#include "models/layout/TimeUnit.h"
#include "models/layout/ValueHeuristics.h"
#include "models/patternkit/data/Document.h"
#include "models/patternkit/recognition/NameShape.h"
#include "models/patternkit/recognition/Sampler.h"
#include "models/patternkit/recognition/Words.h"

namespace lab::discovery {

using namespace heuristics;

/// A look at one key.
struct KeySample {
    QByteArray key;
    std::optional<std::chrono::milliseconds> life; ///< that it has left
    qint64 length = 0;
    QByteArray bytes;           ///< the start of a string
    Fields fields;              ///< some of a hash's, or those of a string of JSON
    QByteArrayList members;     ///< the first of a list, some of a set, the highest and lowest of a sorted set
    std::vector<double> scores; ///< of those, falling
};

/// A string that holds a HyperLogLog counts as a type of its own.
struct KeyKind {
    KeyType type = KeyType::None;
    bool isHyperLogLog = false;
};

struct ClassifiedKey : SampledKey {
    KeyKind kind;
};

/// Keys of one kind whose names have one shape.
struct KeyGroup : KeyKind {
    NameShape shape;
    std::vector<SampledKey> keys;
    /// `stat:processed:<date>` is judged by itself too, as a member of the family `stat:<name>:<date>`.
    const KeyGroup* family = nullptr;
    bool hasMembers = false;

    QByteArrayList words;
    /// Among so much disorder that it may look like a pattern by chance.
    bool mayFitByChance = false;
    bool isAboutJobs = false;
    std::vector<KeySample> samples;
    /// The mean of those keys that the server told it for.
    std::optional<double> memoryEach;

    /// How many keys the database has of it, as far as the sample tells.
    double weight() const;
    std::optional<QByteArray> wordFor(const Vocabulary& vocabulary) const { return vocabulary.findIn(words); }

    template <class Test>
    double share(Test test) const
    {
        return shareOf(samples, test);
    }
    template <class Test>
    double shareOfValues(Test test) const
    {
        return share([&](const KeySample& sample) { return test(sample.bytes); });
    }
    /// Of those that have one of these fields.
    double shareWithField(const char* names) const;
    double shareExpiring() const
    {
        return share([](const KeySample& sample) { return sample.life.has_value(); });
    }
    std::chrono::seconds longestLife() const;

    /// Of the specimens, by a template of the group's shape.
    QByteArrayList names(const KeyTemplate& form) const;
    QByteArrayList values() const;
    QByteArrayList members() const;
    /// If most scores are times.
    std::optional<TimeUnit> unitOfScores() const;
};

using KeyGroups = std::vector<const KeyGroup*>;

inline KeyGroups operator+(KeyGroups some, const KeyGroups& others)
{
    some.insert(some.end(), others.begin(), others.end());
    return some;
}

/// The next length of time that a programmer would choose.
qint64 roundedUp(std::chrono::seconds life);

} // namespace lab::discovery
