#include "tests/models/teaching/RecipeChecks.h"

#include "models/base/Language.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/programs/run/ProgramRun.h"
#include "models/teaching/programraces/ProgramExplorer.h"
#include "tests/models/teaching/RecipeRuns.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace lab::test {

namespace {

/// Masks Unix times and random tokens, and spells each JSON object in one way.
QString withoutClocksAndTokens(QString text)
{
    static const QRegularExpression object(R"(\{"[^{}]*\})");
    static const QRegularExpression time(R"(\b\d{10}(\.\d+)?\b)");
    static const QRegularExpression token(R"(\b[0-9a-f]{24}\b)");
    for (const QRegularExpressionMatch& match : object.globalMatch(QString(text))) {
        const QJsonDocument parsed = QJsonDocument::fromJson(match.captured().toUtf8());
        if (parsed.isObject())
            text.replace(match.captured(), QString::fromUtf8(parsed.toJson(QJsonDocument::Compact)));
    }
    return text.replace(token, "TOKEN").replace(time, "TIME");
}

struct DataLeft {
    QString values;
    QMap<QByteArray, qint64> secondsToLive;
};

DataLeft dataLeftOn(TestServer& server)
{
    static const QRegularExpression expiry(R"( \| (\w+) \| \d+ \| )");
    DataLeft data{withoutClocksAndTokens(server.dump().replace(expiry, R"( | \1 | expires | )"))};
    for (const QByteArray& key : server.other().call("KEYS", "*").toList())
        data.secondsToLive[key] = server.other().call("TTL", key).toInteger();
    return data;
}

void compareWithAction(const recipes::CodeRecipe& code, const RecipeRun& run)
{
    TestServer server;
    server.run(run.start);
    programs::Launch launch = code.example();
    launch.command += ' ' + run.arguments;
    const programs::RunResult result = programs::runProgram(launch, server.client(), {});
    const DataLeft byProgram = dataLeftOn(server);
    QVERIFY2(result.succeeded(), qPrintable(result.summary()));
    QCOMPARE(withoutClocksAndTokens(QString::fromUtf8(result.output.trimmed())), QString::fromUtf8(run.output));

    server.ask("FLUSHALL");
    server.run(run.start + '\n' + QByteArray(run.action).replace("RECIPE", ValueSyntax<Recipe>::format(code.recipe)));
    if (code.recipe == Recipe::Naive)
        server.run(run.alsoIfNaive);
    const DataLeft byAction = dataLeftOn(server);
    QCOMPARE(byProgram.values.split(u'\n'), byAction.values.split(u'\n'));
    for (const QByteArray& key : byAction.secondsToLive.keys()) {
        // The cache varies its expiries by a tenth, and a program takes a while.
        const qint64 wanted = byAction.secondsToLive[key];
        QVERIFY2(std::abs(byProgram.secondsToLive[key] - wanted) <= wanted / 10 + 5, key.constData());
    }
}

} // namespace

void RecipeChecks::addRowsForPatterns()
{
    QTest::addColumn<QByteArray>("pattern");
    QTest::addColumn<bool>("isSafe");
    for (const Pattern& pattern : patterns()) {
        QTest::addRow("%s-naive", pattern.name.constData()) << pattern.name << false;
        QTest::addRow("%s-safe", pattern.name.constData()) << pattern.name << true;
    }
}

recipes::CodeRecipe RecipeChecks::recipeOfRow() const
{
    QFETCH(QByteArray, pattern);
    QFETCH(bool, isSafe);
    return {pattern, isSafe ? Recipe::Safe : Recipe::Naive, m_language};
}

void RecipeChecks::everyPatternHasRecipesThatFitSideBySide()
{
    constexpr qsizetype mostColumns = 72;
    const auto backToEnglish = qScopeGuard([] { useLanguage(Language::English); });
    const QString manual = QString::fromUtf8(readFile(SOURCE_PATH "/docs/patterns.md"));
    for (const Pattern& pattern : patterns()) {
        QVERIFY2(recipes::hasRecipe(pattern.name), pattern.name.constData());
        const QByteArray naive = recipes::CodeRecipe{pattern.name, Recipe::Naive, m_language}.source();
        const QByteArray safe = recipes::CodeRecipe{pattern.name, Recipe::Safe, m_language}.source();
        QVERIFY2(naive.contains(" Wrong: ") && !safe.contains(" Wrong: "), pattern.name.constData());
        for (const QByteArray& line : QByteArray(naive + safe).split('\n'))
            QVERIFY2(line.size() <= mostColumns, line.constData());
        QVERIFY2(manual.contains(recipes::promiseOf(pattern.name)), pattern.name.constData());
    }
    useLanguage(Language::Chinese);
    for (const Pattern& pattern : patterns())
        QVERIFY2(recipes::promiseOf(pattern.name).endsWith(u'。'), pattern.name.constData());
}

void RecipeChecks::exampleChangesTheDemoData()
{
    const recipes::CodeRecipe code = recipeOfRow();
    TestServer server;
    server.run("demo.load pattern=" + code.pattern);
    // No key may expire meanwhile, as that would be a change too.
    for (const QByteArray& key : server.other().call("KEYS", "*").toList())
        server.other().call("PERSIST", key);
    const QString before = server.dump();
    const programs::RunResult result = programs::runProgram(code.example(), server.client(), {});
    QVERIFY2(result.succeeded(), qPrintable(result.summary()));
    QVERIFY(server.dump() != before);
}

void RecipeChecks::leavesWhatTheActionLeaves()
{
    const recipes::CodeRecipe code = recipeOfRow();
    std::vector<RecipeRun> runs = recipeRuns();
    std::erase_if(runs, [&](const RecipeRun& run) { return run.pattern != code.pattern; });
    QVERIFY2(!runs.empty(), "RecipeRuns.h has no run for this pattern");
    for (const RecipeRun& run : runs) {
        compareWithAction(code, run);
        QVERIFY2(!QTest::currentTestFailed(), run.arguments.constData());
    }
}

void RecipeChecks::naiveFailsItsRaceAndSafePasses()
{
    const recipes::CodeRecipe code = recipeOfRow();
    const Cancellation cancellation;
    const racing::Exploration found =
        racing::ProgramExplorer(code.race(), cancellation).explore([](const racing::Exploration& soFar) {
            return !soFar.example;
        });
    if (code.recipe == Recipe::Safe) {
        QCOMPARE(found.example ? found.example->result.text : QString(), QString());
        QVERIFY2(found.complete, qPrintable(found.reason));
        QVERIFY(found.orders.size() >= 2);
        return;
    }
    QVERIFY(found.example);
    // It is the order that breaks the promise: the programs keep it one after the other, and end without an error.
    QVERIFY2(found.orders.front().kept, qPrintable(found.example->result.text));
    for (const programs::ProgramEnd& end : found.example->programs)
        QVERIFY2(end.status.value_or(0) == 0, qPrintable(end.summary()));
}

void RecipeChecks::isSavedByTheAction()
{
    const Folder folder;
    TestServer server;
    const QByteArray save = "recipe.save language=" + ValueSyntax<recipes::CodeLanguage>::format(m_language)
                            + " out=" + folder.word("saved");
    server.run(save + " pattern=locks recipe=naive");
    const recipes::CodeRecipe locks{"locks", Recipe::Naive, m_language};
    QCOMPARE(folder.read("saved").toUtf8(), locks.source());
    server.run(save + " pattern=tags");
    VERIFY_CONTAINS(server.refusal(save + " pattern=lock"), "did you mean locks?");
    const recipes::CodeRecipe tags{"tags", Recipe::Safe, m_language};
    QCOMPARE(folder.read("saved").toUtf8(), tags.source());

    // A copy in the cache that somebody has changed is not what runs.
    const QString cached = QDir(tags.example().folder).filePath(tags.fileName());
    writeFile(cached, "changed");
    QCOMPARE(tags.race().programs.front().folder, QFileInfo(cached).path());
    QCOMPARE(readFile(cached), tags.source());
}

} // namespace lab::test
