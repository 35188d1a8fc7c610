#pragma once

#include "models/actions/Action.h"

namespace lab::doctor {

class Exam;

/// A key that fits a template and has its type.
struct Patient {
    QByteArray key;
    KeyParts parts;
    bool expires = false;
};
using Patients = std::vector<Patient>;

/// Looks at the keys of one template, some at a time.
struct Check {
    QByteArray setting;
    void (*examine)(Exam& exam, const Patients& patients);
};

/// One kind of problem.
struct Ailment {
    QByteArray kind;
    QString title;
    QString harm;    ///< what goes wrong for the application's users
    QString cause;   ///< the recipe that usually leads to it
    QByteArray race; ///< that shows this; if none does, the pattern's lesson explains it
    /// The writes that bring it about in the textbook's layout, on keys of their own.
    Batch (*plant)(Scope& scope) = nullptr;
};

/// What the doctor knows about a pattern. A key of the wrong type is found without it.
struct Care {
    std::vector<Check> checks;
    std::vector<Ailment> ailments;
    /// For what only all of a pattern's keys together can show.
    void (*examineWhole)(Exam& exam, const QByteArrayList& keys) = nullptr;
};

} // namespace lab::doctor
