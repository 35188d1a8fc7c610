#include "models/patternkit/descriptor/FallbackTable.h"
#include "models/patterns/sessions/Actions.h"
#include "models/patterns/sessions/Pattern.h"
#include "models/patterns/sessions/Unindexed.h"
#include "models/redis/batch/BatchScript.h"

namespace lab::sessions {
namespace {

std::vector<FallbackRow> readUnindexed(Scope& scope, const std::vector<NamedKeys>& found)
{
    const Layout layout(scope.settings);
    const std::vector<Document> sessions = readDocuments(scope.context.redis, firstKeys(found));
    std::vector<FallbackRow> rows;
    for (size_t index = 0; index < found.size(); ++index) {
        const Document& session = sessions[index];
        if (!session.exists())
            continue;
        const std::optional<QByteArray> user = unindexed::userIn(layout, session);
        rows.push_back({found[index].name,
                        found[index].keys,
                        {user ? toShortText(*user) : "–", session.summary()},
                        session.lifetime,
                        session.text()});
        if (session.type != layout.singleKey.criteria().type)
            rows.back().problem =
                wrongType(found[index].keys.first(), session.type, layout.singleKey.criteria().type).message();
    }
    return rows;
}

} // namespace

std::optional<FallbackTable> fallbackTable(const Settings& settings)
{
    if (Layout(settings).isIndexed())
        return std::nullopt;
    return FallbackTable{
        Tr::tr("Each session is one key, which expires unless its user comes back."),
        Tr::tr("Sessions"),
        "token",
        {Tr::tr("Token"), Tr::tr("User"), Tr::tr("Holds")},
        Tr::tr("No key lists these sessions or says when they were last seen. Only the application knows what "
               "a new one must hold."),
        readUnindexed,
        {{Tr::tr("Log out"), [](const FallbackRow& row) { return lab::invoke(Logout{row.name}); }},
         {Tr::tr("Renew"), [](const FallbackRow& row) { return lab::invoke(Renew{row.name}); }}}};
}

} // namespace lab::sessions
