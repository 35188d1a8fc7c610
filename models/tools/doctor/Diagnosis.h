#pragma once

#include "models/actions/ResultFields.h"
#include "models/patternkit/checks/CheckContext.h"
#include "models/tools/doctor/Coverage.h"

namespace lab::doctor {

/// The templates of one pattern that were not checked.
struct SkippedTemplates {
    QByteArray pattern;
    QByteArrayList templates;
    qint64 keys = 0;               ///< The number of keys whose names fit those templates.
    bool isFoundOtherwise = false; ///< Whether discovery finds the pattern with other settings than the layout has.

    QString reason() const;
    LAB_RESULT_FIELDS(pattern, templates, keys, reason())
};

/// What a check of the database found.
struct Diagnosis {
    std::vector<Problem> problems; ///< The problems, sorted by pattern, key and message.
    qint64 keys = 0;               ///< The number of keys that fit a template, and so were examined.
    bool complete = true;          ///< False if the check stopped at mostProblems.
    std::vector<SkippedTemplates> skipped;
    qint64 longNames = 0; ///< The number of keys that were skipped because their names are too long.
};

/// Scans the database once, and hands each key to the checks of the template that it belongs to.
Diagnosis examine(Scope& scope, const Coverage& coverage, const ProblemFilter& filter = {});
Diagnosis examine(Scope& scope, const CheckRequest& request);

/// Returns the kinds that the pattern's Checks list, and last that of a key of the wrong type.
std::vector<ProblemKind> problemKindsOf(const QByteArray& pattern);
ProblemKind kindOf(const Problem& problem);

} // namespace lab::doctor
