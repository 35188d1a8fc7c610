#pragma once

#include "models/actions/Context.h"
#include "models/patterns/org/Layout.h"
#include "models/patterns/org/Org.h"
#include "models/redis/client/Collections.h"

namespace lab::org {

/// Builds the organisation from these keys, with up to `mostPeople` of each department.
Org readOrg(Context& context, const Layout& layout, const QByteArrayList& keys, qint64 mostPeople);

/// Scans for the keys and reads them all, as neither storage records a department's parent directly.
Org readOrg(Context& context, const Layout& layout);

/// Returns a message that explains that the two storages want the same key.
QString clashOver(const QByteArray& key, KeyType actual);

} // namespace lab::org
