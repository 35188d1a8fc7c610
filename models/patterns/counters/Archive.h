#pragma once

#include "models/actions/Workspace.h"
#include "models/patterns/counters/Operations.h"
#include "models/sandbox/Database.h"

namespace lab::counters {

struct SavedValue {
    QByteArray name;
    qint64 value = 0;
    QDateTime at;

    bool operator==(const SavedValue&) const = default;
};

struct SaveResult {
    qint64 count = 0;
    QByteArrayList skipped; ///< The names whose keys hold no integer.
};

/// The saves of the counters, in SQLite.
class Archive {
public:
    Archive(Context& context, Workspace& workspace);

    /// Adds one save of all counters. If Redis has none it adds nothing, so that they can still be restored from the
    /// last save.
    SaveResult save(const Layout& layout);
    /// Brings back the counters of the last save that Redis lacks, and returns how many.
    qint64 restore(const Layout& layout);

    std::vector<SavedValue> lastSave();
    /// Returns up to `most` of one counter's latest saves, oldest first.
    std::vector<SavedValue> history(const QByteArray& name, qint64 most);

private:
    Context& m_context;
    Database m_database;
};

} // namespace lab::counters
