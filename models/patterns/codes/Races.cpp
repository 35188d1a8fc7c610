#include "models/patterns/codes/Actions.h"
#include "models/patterns/codes/Pattern.h"

namespace lab::codes {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

RaceSetup codeReuse(Recipe recipe, int clients)
{
    const QByteArray key = "code:555-0100";
    return {.prepare = [key](Scope& scope) { scope.context.redis.call("SET", key, "004217", "EX", 600); },
            .participants = {static_cast<size_t>(clients), racing::participant(Verify{"555-0100", "004217", recipe})},
            .keys = {key},
            .judge =
                [](Scope&, const racing::FinishedOrder& finish) {
                    const qint64 passed = finish.count<Verification>(
                        [](const Verification& verdict) { return verdict.status == Status::Ok; });
                    return RaceResult{passed <= 1, counted(passed, Tr::tr("One submission passed."),
                                                           Tr::tr("%1 submissions of one code passed."))};
                }};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"code-reuse", Tr::tr("A code used twice"),
             Tr::tr("Each client submits the right code. Only one may pass."), codeReuse,
             racing::mostIdenticalClients}};
}

} // namespace lab::codes
