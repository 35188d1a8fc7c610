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

/// Looks at the keys of one template, some at a time.
struct TemplateCheck {
    QByteArray setting;
    void (*examine)(CheckContext& check, const CheckedKeys& checkedKeys);
};

/// One kind of problem.
struct ProblemKind {
    QByteArray kind;
    QString title;
    QString harm;    ///< what goes wrong for the application's users
    QString cause;   ///< the recipe that usually leads to it
    QByteArray race; ///< that shows this; if none does, the pattern's lesson explains it
    /// The writes that bring it about in the textbook's layout, on keys of their own.
    Batch (*plant)(Scope& scope) = nullptr;
};

/// What the doctor knows about a pattern. A key of the wrong type is found without it.
struct Checks {
    std::vector<TemplateCheck> checks;
    std::vector<ProblemKind> problemKinds;
    /// For what only all of a pattern's keys together can show.
    void (*examineWhole)(CheckContext& check, const QByteArrayList& keys) = nullptr;
};

} // namespace lab::doctor
