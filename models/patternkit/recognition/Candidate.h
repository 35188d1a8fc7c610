#pragma once

#include "models/layout/Settings.h"
#include "models/patternkit/recognition/KeyGroup.h"

namespace lab::discovery {

/// How much a group's types, expiries and values say for a pattern, before any word of its name is heard.
enum class Likeness {
    Possible,  ///< counts only with a word
    Ambiguous, ///< counts with a word, or at low confidence beside another pattern that fits as well
    Likely,
    Strong,
    Certain,
};

/// One pattern's case that some groups are its keys. Settings are named without the pattern.
struct Candidate {
    /// How several claims of one pattern may be drawn through one template.
    struct Widening {
        QByteArray placeholder;
        bool toAnyName = false; ///< even if their keys start with nothing in common
    };

    /// A word of the topic in the group's name adds to the confidence.
    Candidate(const KeyGroup& group, Likeness itsLikeness, const Vocabulary& itsVocabulary, const QString& reason);

    Candidate& set(const QByteArray& setting, const QByteArray& value);
    Candidate& set(const QByteArray& setting, const KeyTemplate& keys) { return set(setting, keys.text()); }
    /// For what the keys do not tell for certain. Where the layout has these keys already, its own value stays.
    Candidate& guess(const QByteArray& setting, const QByteArray& value);
    Candidate& guess(const QByteArray& setting, qint64 value) { return guess(setting, QByteArray::number(value)); }
    Candidate& because(const QString& reason);
    /// Takes in a further group, whose words count too.
    Candidate& with(const KeyGroup& group);

    double confidence() const;
    bool isSure() const { return confidence() >= 0.5; }

    QByteArray pattern;
    Likeness likeness;
    const Vocabulary* vocabulary;
    std::optional<QByteArray> word;
    /// Whether other keys bear it out, so that it cannot be chance.
    bool isCorroborated = false;
    /// Among claims that are equal otherwise, the larger goes first.
    double size = 0;
    KeyGroups groups;
    KeyGroups companions;
    SettingValues settings;
    SettingValues guesses;
    QStringList evidence;
    std::optional<Widening> widening; ///< of the setting `key`
};

/// "They expire within 30:00 min."
QString expiryEvidence(const KeyGroup& group);

} // namespace lab::discovery
