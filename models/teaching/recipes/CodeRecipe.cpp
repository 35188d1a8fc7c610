#include "models/teaching/recipes/CodeRecipe.h"

#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/base/Language.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/teaching/races/RaceFile.h"

#include <QDir>
#include <QStandardPaths>

namespace lab::recipes {

namespace {

struct CodeLanguageFacts {
    const char* name;
    const char* library;
    const char* suffix;
};

const CodeLanguageFacts& factsOf(CodeLanguage language)
{
    static constexpr std::array<CodeLanguageFacts, codeLanguages.size()> all{
        {{"Python", "redis-py", ".py"}, {"JavaScript", "node-redis", ".js"}, {"PHP", "phpredis", ".php"}}};
    return all.at(static_cast<size_t>(language));
}

QString recipeFolder(const QByteArray& pattern)
{
    return ":/recipes/" + QString::fromUtf8(pattern);
}

QDir cachedRecipesFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/keyspace-lab/recipes"};
}

QByteArray readRecipeFile(const QByteArray& pattern, const QByteArray& name)
{
    if (!hasRecipe(patternNamed(pattern).name))
        refuse(Tr::tr("The pattern %1 has no recipe as code.").arg(toText(pattern)));
    return readFile(recipeFolder(pattern) + u'/' + QString::fromUtf8(name));
}

} // namespace

QString displayName(CodeLanguage language)
{
    return QString::fromLatin1(factsOf(language).name);
}

QString libraryOf(CodeLanguage language)
{
    return QString::fromLatin1(factsOf(language).library);
}

bool hasRecipe(const QByteArray& pattern)
{
    return QFile::exists(recipeFolder(pattern) + "/race.txt");
}

QString promiseOf(const QByteArray& pattern)
{
    return QString::fromUtf8(readRecipeFile(pattern, "promise." + codeOf(currentLanguage()) + ".txt").trimmed());
}

QByteArray CodeRecipe::source() const
{
    return readRecipeFile(pattern, ValueSyntax<Recipe>::format(recipe) + factsOf(language).suffix);
}

QString CodeRecipe::fileName() const
{
    return QString::fromUtf8(pattern + '_' + ValueSyntax<Recipe>::format(recipe) + factsOf(language).suffix);
}

programs::Launch CodeRecipe::example() const
{
    const QByteArray text = source();
    const QDir folder = cachedRecipesFolder();
    const QString path = folder.filePath(fileName());
    if (!QFile::exists(path) || readFile(path) != text) {
        folder.mkpath("."); // If this fails, writeFile() names the cause.
        writeFile(path, text);
    }
    return programs::Launch::ofFile(path);
}

racing::ProgramRace CodeRecipe::race() const
{
    const programs::Launch bare = example();
    const QByteArray text = readRecipeFile(pattern, "race.txt").replace("PROGRAM", bare.command);
    auto parsed = std::get<racing::ProgramRace>(racing::parseRace(text.split('\n'), 1, {}));
    for (programs::Launch& launch : parsed.programs)
        launch.folder = bare.folder;
    return parsed;
}

std::optional<CodeRecipe> recipeStartedBy(const programs::Launch& launch)
{
    if (QDir(launch.folder) != cachedRecipesFolder())
        return std::nullopt;
    const QByteArray file = launch.command.simplified().split(' ').value(1);
    for (const Recipe recipe : {Recipe::Safe, Recipe::Naive}) {
        for (const CodeLanguage language : codeLanguages) {
            CodeRecipe candidate{file.split('_').first(), recipe, language};
            if (candidate.fileName().toUtf8() == file && hasRecipe(candidate.pattern))
                return candidate;
        }
    }
    return std::nullopt;
}

} // namespace lab::recipes
