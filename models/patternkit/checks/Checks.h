#pragma once

#include "models/actions/Action.h"

namespace lab::doctor {

class CheckContext;

/// A key that fits a template and has its type.
struct CheckedKey {
    QByteArray key;
    KeyParts parts;
    bool expires = false;
};
using CheckedKeys = std::vector<CheckedKey>;

/// A function that examines the keys of the template in `setting`, some at a time.
struct TemplateCheck {
    QByteArray setting;
    void (*examine)(CheckContext& check, const CheckedKeys& checkedKeys);
};

/// Explains one kind of problem to the user.
struct ProblemKind {
    QByteArray kind;
    QString title;
    QString harm;    ///< What goes wrong for the application's users.
    QString cause;   ///< The recipe that usually leads to the problem.
    QByteArray race; ///< The race that shows the problem. If it is empty, the pattern's lesson explains it.
    /// Returns writes that cause the problem in the textbook's layout, on keys of their own.
    Batch (*plant)(Scope& scope) = nullptr;
};

/// What the doctor knows about a pattern. Keys of the wrong type are found without a check of the pattern's own.
struct Checks {
    std::vector<TemplateCheck> checks;
    std::vector<ProblemKind> problemKinds;
    /// Examines all of the pattern's keys together, for problems such as a cycle. It may be null.
    void (*examineWhole)(CheckContext& check, const QByteArrayList& keys) = nullptr;
};

} // namespace lab::doctor
