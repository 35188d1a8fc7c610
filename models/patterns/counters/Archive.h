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

struct Saved {
    qint64 count = 0;
    QByteArrayList skipped; ///< the names whose keys hold no integer
};

/// The saves of the counters, in SQLite.
class Archive {
public:
    Archive(Context& context, Workspace& workspace);

    /// Adds one save of all counters. With no counter it adds none, so that the last save still has what was lost.
    Saved save(const Layout& layout);
    /// Brings back those of the last save that are missing, and tells how many.
    qint64 restore(const Layout& layout);

    std::vector<SavedValue> lastSave();
    /// One counter's latest saves, oldest first.
    std::vector<SavedValue> history(const QByteArray& name, qint64 most);

private:
    Context& m_context;
    Database m_database;
};

} // namespace lab::counters
