#pragma once

#include "models/teaching/recipes/CodeRecipe.h"

#include <QObject>

namespace lab::test {

/// The tests that each pattern's recipes must pass in one language, with the real library.
class RecipeChecks : public QObject {
    Q_OBJECT

protected:
    explicit RecipeChecks(recipes::CodeLanguage language) : m_language(language) {}

private slots:
    void everyPatternHasRecipesThatFitSideBySide();
    void exampleChangesTheDemoData_data() { addRowsForPatterns(); }
    void exampleChangesTheDemoData();
    void leavesWhatTheActionLeaves_data() { addRowsForPatterns(); }
    void leavesWhatTheActionLeaves();
    void naiveFailsItsRaceAndSafePasses_data() { addRowsForPatterns(); }
    void naiveFailsItsRaceAndSafePasses();
    void isSavedByTheAction();

private:
    static void addRowsForPatterns();
    recipes::CodeRecipe recipeOfRow() const;

    recipes::CodeLanguage m_language;
};

} // namespace lab::test
