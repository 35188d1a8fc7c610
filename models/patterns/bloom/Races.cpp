#include "models/patterns/bloom/Actions.h"
#include "models/patterns/bloom/Pattern.h"

namespace lab::bloom {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

RaceResult isNewToOne(Scope& /*scope*/, const racing::FinishedOrder& finish)
{
    const qint64 told = finish.count<Count>([](const Count& added) { return added.value > 0; });
    if (told > 1)
        return {false, Tr::tr("Both clients were told that the page is new, so both fetch it.")};
    return {true, Tr::tr("The page was not new to both clients.")};
}

RaceSetup newTwice(Recipe recipe, int /*clients*/)
{
    // This plan gives one byte and two hashes, and the item's two bits differ.
    return {.prepare = [](Scope& scope) { create(scope.context, Layout(scope.settings), "pages", 2, 0.2); },
            .participants = {2, racing::participant(Add{"pages", {"/home"}, recipe})},
            .keys = {"bloom:bits:pages"},
            .judge = isNewToOne};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"new-twice", Tr::tr("New to both"),
             Tr::tr("Two crawlers add the same page to a Bloom filter. Only one may be told that it is new."),
             newTwice}};
}

} // namespace lab::bloom
