#pragma once

#include "models/patternkit/descriptor/Pattern.h"
#include "models/teaching/recipes/CodeRecipe.h"

#include <QDialog>

namespace lab::recipes {

/// The Code view: a pattern's naive program beside its safe one. It closes when one of them is to be run or raced, so
/// that the picture is in sight, and then deletes itself.
class CodeDialog : public QDialog {
    Q_OBJECT

public:
    /// The pattern must have a recipe. Run is disabled if there is a `whyNoRun`.
    CodeDialog(const Pattern& pattern, CodeLanguage language, const std::optional<QString>& whyNoRun, QWidget* parent);

signals:
    void languageChosen(lab::recipes::CodeLanguage language);
    void runRequested(const lab::programs::Launch& launch);
    void raceRequested(const lab::racing::ProgramRace& race);
};

} // namespace lab::recipes
