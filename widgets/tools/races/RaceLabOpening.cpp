#include "models/teaching/recipes/CodeRecipe.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/tools/races/OwnRaceCard.h"
#include "widgets/tools/races/ProgramRaceCard.h"
#include "widgets/tools/races/RaceLab.h"

#include <QDir>
#include <QRegularExpression>

// How races come into the RaceLab from files, lessons and other panels, and how they are saved.
namespace lab::racing {

namespace {

/// Returns `buy.race` in the programs' folder for `python3 buy.py`, and `my.race` where no file is named.
QString suggestedFileOf(const SavedRace& race)
{
    static const QRegularExpression file(R"((?|([^'/]+)\.[a-z]+'|([^\s/'"=]+)\.[a-z]+(?=[\s"]|$)))");
    const auto* ofPrograms = std::get_if<ProgramRace>(&race);
    if (ofPrograms == nullptr)
        return "my.race";
    const programs::Launch& first = ofPrograms->programs.front();
    const QString stem = file.match(QString::fromUtf8(first.command)).captured(1);
    const QString name = (stem.isEmpty() ? "my" : stem) + ".race";
    return first.folder.isEmpty() ? name : QDir(first.folder).absoluteFilePath(name);
}

} // namespace

void RaceLab::open(const SavedRace& race)
{
    endBorrowing();
    const bool ofPrograms = std::holds_alternative<ProgramRace>(race);
    const auto fields = [&] { return ofPrograms ? m_programCard->texts() : m_ownRaceCard->texts(); };
    const QStringList before = fields();
    if (ofPrograms)
        m_programCard->setRace(std::get<ProgramRace>(race));
    else
        m_ownRaceCard->setRace(std::get<OwnRace>(race));
    m_index = m_races.size() + (ofPrograms ? 1 : 0);
    choose(false);

    const QString replaced = tr("This race has replaced yours, which stays in the menu of races.");
    if ((ofPrograms ? m_replacedPrograms : m_replacedLines).replace(before, fields()))
        announceBriefly(replaced, Tone::Accent,
                        {tr("Bring that back"), [this, before, ofPrograms] { bringBack(before, ofPrograms); }});
    else if (m_toast->text() != replaced || m_programCard->isBorrowed())
        announce({}, Tone::Accent);
}

void RaceLab::open(const ProgramRace& race, const PlayedOrder& played, const RaceOrigin& origin)
{
    open(race);
    m_origin = origin;
    choose(false);
    m_model.show(played);
}

void RaceLab::openRaceOf(const programs::Launch& launch)
{
    endBorrowing();
    if (const std::optional<recipes::CodeRecipe> recipe = recipes::recipeStartedBy(launch)) {
        try {
            ProgramRace race = recipe->race();
            for (programs::Launch& each : race.programs)
                each.network = launch.network;
            borrow(race);
        } catch (const Failure& failure) {
            announce(failure.message(), Tone::Danger);
        }
    } else if (m_programCard->race().programs.front() == launch) {
        openRace(m_races.size() + 1);
    } else {
        open(ProgramRace{.programs = {launch, launch}});
    }
}

void RaceLab::explore(const ProgramRace& race)
{
    borrow(race);
    m_model.explore();
}

void RaceLab::borrow(const ProgramRace& race)
{
    dropBriefMessage();
    m_origin = {};
    if (const std::optional<recipes::CodeRecipe> recipe = recipes::recipeStartedBy(race.programs.front()))
        m_origin.story = tr("The promise: %1").arg(recipes::promiseOf(recipe->pattern));
    m_programCard->borrow(race);
    m_index = m_races.size() + 1;
    choose(false);
}

void RaceLab::endBorrowing()
{
    m_origin = {};
    m_programCard->endBorrowing();
}

void RaceLab::askToOpenFile()
{
    askFileToOpen(this, tr("Open a race"), tr("Races (*.race);;All files (*)"), [this](const QString& path) {
        try {
            open(loadRace(path));
        } catch (const Failure& failure) {
            announce(failure.message(), Tone::Danger);
        }
    });
}

void RaceLab::askToSaveFile()
{
    const SavedRace race = isOwn() ? SavedRace(m_ownRaceCard->race()) : SavedRace(m_programCard->race());
    askFileToSave(this, tr("Save the race"), suggestedFileOf(race), [this, race](const QString& path) {
        try {
            saveRace(race, path);
            announceBriefly(tr("The race is saved as %1.").arg(path), Tone::Normal);
        } catch (const Failure& failure) {
            announce(failure.message(), Tone::Danger);
        }
    });
}

} // namespace lab::racing
