#pragma once

#include "models/patterns/Care.h"

namespace lab::doctor {

struct Repair {
    QString title;
    Batch writes;
};

struct Problem {
    QByteArray kind;
    QByteArray key;
    QString message;
    /// Expectations that hold for as long as the problem does.
    Batch symptoms;
    std::vector<Repair> repairs;
    /// Whether only the user can say which repair is right, if any is.
    bool needsChoice = false;
    QByteArray pattern;

    /// A repair's writes, which happen only if the problem is still there.
    Batch batchOf(size_t repair) const;
    Ailment ailment() const;
    QByteArray identity() const { return QByteArrayList{kind, key, message.toUtf8()}.join('\n'); }
    bool operator==(const Problem& other) const { return identity() == other.identity(); }
};

constexpr const char* wrongTypeKind = "wrong-type";

Problem wrongTypeProblem(const QByteArray& key, KeyType actual, const QString& message);
/// What the pattern's own Care lists, and a key of the wrong type.
std::vector<Ailment> ailmentsOf(const QByteArray& pattern);

} // namespace lab::doctor
