#pragma once

#include "models/layout/TimeUnit.h"
#include "models/layout/ValueHeuristics.h"
#include "models/patternkit/data/Document.h"
#include "models/patternkit/recognition/NameShape.h"
#include "models/patternkit/recognition/Sampler.h"
#include "models/patternkit/recognition/Words.h"

namespace lab::discovery {

using namespace heuristics;

/// A small part of what one key holds.
struct KeySample {
    QByteArray key;
    std::optional<std::chrono::milliseconds> life; ///< The time that it has left, if it expires.
    qint64 length = 0;                             ///< In bytes for a string, and otherwise in elements.
    QByteArray bytes;                              ///< The start of a string.
    Fields fields;                                 ///< Some fields of a hash, or those of a string of JSON.
    QByteArrayList members;     ///< The first of a list, some of a set, or the highest and lowest of a sorted set.
    std::vector<double> scores; ///< The scores of `members`, highest first.
};

/// A key's type as discovery sees it: a string that holds a HyperLogLog counts as a type of its own.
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
    /// The wider group that has these keys too. `stat:processed:<date>` is in the family `stat:<name>:<date>`.
    const KeyGroup* family = nullptr;
    bool hasMembers = false; ///< Whether it is the family of other groups.

    QByteArrayList words; ///< The words that all its names have, without the application's own prefix.
    /// Whether its names are so disorderly that it may look like a pattern by chance.
    bool mayFitByChance = false;
    bool isAboutJobs = false;
    std::vector<KeySample> samples;
    /// The mean MEMORY USAGE in bytes, over those of its keys for which the server gave one.
    std::optional<double> memoryEach;

    /// Returns an estimate of how many such keys the database has.
    double weight() const;
    std::optional<QByteArray> wordFor(const Vocabulary& vocabulary) const { return vocabulary.findIn(words); }

    /// Returns the share of the samples, from 0 to 1, that pass a test.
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
    /// Returns the share of the samples that have one of these fields. The names have spaces between.
    double shareWithField(const char* names) const;
    double shareExpiring() const
    {
        return share([](const KeySample& sample) { return sample.life.has_value(); });
    }
    std::chrono::seconds longestLife() const;

    /// Returns the name in each sample's key, by a template of the group's shape.
    QByteArrayList names(const KeyTemplate& form) const;
    QByteArrayList values() const;
    QByteArrayList members() const;
    /// Returns the unit of the scores, if most of them are times.
    std::optional<TimeUnit> unitOfScores() const;
};

using KeyGroups = std::vector<const KeyGroup*>;

inline KeyGroups operator+(KeyGroups some, const KeyGroups& others)
{
    some.insert(some.end(), others.begin(), others.end());
    return some;
}

/// Rounds a lifetime up to a number of seconds that a programmer would choose.
qint64 roundedUp(std::chrono::seconds life);

} // namespace lab::discovery
