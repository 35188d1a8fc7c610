#pragma once

#include "models/actions/Context.h"
#include "models/teaching/programraces/ProgramRace.h"

#include <array>

/// Each pattern's recipe as a short program in several languages, from the folder `resources/recipes/PATTERN/`.
namespace lab::recipes {

enum class CodeLanguage { Python, JavaScript, Php };
inline constexpr std::array codeLanguages{CodeLanguage::Python, CodeLanguage::JavaScript, CodeLanguage::Php};

/// Returns a name such as "Python".
QString displayName(CodeLanguage language);
/// Returns the Redis library that the recipes use, such as "redis-py".
QString libraryOf(CodeLanguage language);

bool hasRecipe(const QByteArray& pattern);
/// Returns the sentence, in the user's language, that a pattern's safe recipe keeps in its race and the naive one
/// breaks. It refuses a pattern that has no recipe.
QString promiseOf(const QByteArray& pattern);

/// One of a pattern's programs. Its functions refuse a pattern that has no recipe, and start no program.
struct CodeRecipe {
    QByteArray pattern;
    Recipe recipe = Recipe::Safe;
    CodeLanguage language = CodeLanguage::Python;

    QByteArray source() const;
    /// Returns a name to save it under, such as `counters_safe.py`.
    QString fileName() const;

    // These two write the program into the user's cache folder, where a saved race finds it again.

    /// Returns the launch of one run. Its arguments are the program's own defaults, which suit the demo data.
    programs::Launch example() const;
    /// Returns the race that tests the promise.
    racing::ProgramRace race() const;

    bool operator==(const CodeRecipe&) const = default;
};

/// Returns the recipe whose file in the cache folder a launch starts, with whatever arguments.
std::optional<CodeRecipe> recipeStartedBy(const programs::Launch& launch);

} // namespace lab::recipes

template <>
struct lab::ValueSyntax<lab::recipes::CodeLanguage> : lab::ChoiceSyntax<lab::recipes::CodeLanguage> {
    static constexpr const char* hint = "python|javascript|php";
};
