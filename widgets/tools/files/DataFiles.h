#pragma once

#include "models/server/OpenServer.h"
#include "models/tools/keyspace/KeyFilter.h"

#include <QWidget>

namespace lab {

/// Performs a bulk action. If it succeeds, shows the user the sentence that `tell` makes of its result.
template <class A, class Tell>
void performAndTell(OpenServer& server, const A& action, const Tell& tell)
{
    performThen(server, action, &server, [&server, tell](const ResultOf<A>& result) { server.remark(tell(result)); });
}

/// Asks for a file name, and runs data.export on the keys that have the filter's glob and type.
void askToExportKeys(QWidget* parent, OpenServer& server, const keyspace::KeyFilter& filter);
/// Asks for a file and runs data.import. It asks again before it replaces keys that exist.
void askToImportKeys(QWidget* parent, OpenServer& server);

} // namespace lab
