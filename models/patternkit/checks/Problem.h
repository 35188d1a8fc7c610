#pragma once

#include "models/patternkit/checks/Checks.h"

namespace lab::doctor {

/// What a write does to the data that is there, the gravest first.
enum class Effect { Deletes, Expires, Adds };

/// A command that is not known to only add, or to set an expiry, counts as one that deletes.
Effect effectOf(const Command& command);
/// What the user should weigh before choosing it. Empty for Adds.
QString warningOf(Effect effect);
/// "codes.ttl = 600, the textbook's default"
QString withItsSource(const Setting& setting);

struct Repair {
    QString title;
    Batch writes;

    /// The gravest of its commands'.
    Effect effect() const;
};

struct Problem {
    QByteArray kind;
    QByteArray key;
    QString message;
    /// Expectations that hold for as long as the problem does.
    Batch symptoms;
    std::vector<Repair> repairs;
    /// Whether only the user can say which repair is right, if any is. The CheckContext sets it too, where a loss is at
    /// stake.
    bool needsChoice = false;
    /// The CheckContext fills in these two.
    QByteArray pattern;
    std::vector<Setting> basis; ///< the settings that it was judged by, beside the templates

    /// A repair's writes, which happen only if the problem is still there.
    Batch batchOf(size_t repair) const;
    /// Whether the other is of the same pattern and kind, and offers this repair too.
    bool sharesRepair(size_t repair, const Problem& other) const;
    QByteArray identity() const { return QByteArrayList{kind, key, message.toUtf8()}.join('\n'); }
    bool operator==(const Problem& other) const { return identity() == other.identity(); }
};

constexpr const char* wrongTypeKind = "wrong-type";

Problem wrongTypeProblem(const QByteArray& key, KeyType actual, const QString& message);

} // namespace lab::doctor
