#include "models/actions/Catalogue.h"

#include "models/actions/DemoActions.h"
#include "models/actions/GeneralActions.h"
#include "models/actions/Suggestion.h"
#include "models/discovery/Discover.h"
#include "models/doctor/Actions.h"
#include "models/files/Actions.h"
#include "models/keyspace/Actions.h"
#include "models/layout/LayoutActions.h"
#include "models/lessons/LessonActions.h"
#include "models/lessons/RecordStep.h"
#include "models/patterns/Patterns.h"
#include "models/races/RaceActions.h"
#include "models/snapshots/SnapshotActions.h"
#include "models/values/Actions.h"

namespace lab {

const std::vector<Action>& catalogue()
{
    static const std::vector<Action> actions = [] {
        std::vector<Action> all =
            actionsOf<LoadDemo, ClearPattern, SkipAhead, Undo, Redo, SetSetting, ShowAs, UsePreset, ListPresets,
                      ResetLayout, ExportLayout, ImportLayout, discovery::Discover, doctor::CheckUp, doctor::RepairAll,
                      doctor::Break, SaveSnapshot, RestoreSnapshot, ListSnapshots, RemoveSnapshot, ListLessons,
                      VerifyLesson, ExportLesson, GradeAnswers, RecordStep, racing::List, racing::Explore, racing::Play,
                      racing::Custom>();
        for (const Pattern& pattern : patterns())
            all.insert(all.end(), pattern.actions.begin(), pattern.actions.end());
        for (const std::vector<Action>& group : {keyspace::actions(), values::actions(), files::actions()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return actions;
}

bool startsWithGroup(const QByteArray& word)
{
    const QByteArray group = word.left(word.indexOf('.') + 1).toLower();
    return !group.isEmpty() && std::any_of(catalogue().begin(), catalogue().end(), [&](const Action& action) {
        return action.name.startsWith(group);
    });
}

const Action& actionNamed(const QByteArray& name)
{
    for (const Action& action : catalogue()) {
        if (action.name == name)
            return action;
    }
    refuseUnknown(Tr::tr("unknown action %1"), name, namesOf(catalogue()));
}

} // namespace lab
