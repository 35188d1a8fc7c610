#pragma once

#include "models/actions/Context.h"
#include "models/tools/export/ExportReader.h"
#include "models/tools/export/KeyBackup.h"
#include "models/undo/Recorder.h"

namespace lab::files {

/// An estimate of an action's undo that is so far over the limit that nobody tries to record it.
constexpr qint64 beyondUndo = 4 * UndoRoom::mostChangedBytes;

/// What an export would do to this server.
struct ImportPlan {
    QByteArrayList keys;       ///< those that it writes
    QByteArrayList existing;   ///< of these
    qint64 expired = 0;        ///< keys that it leaves out
    qint64 immortalFields = 0; ///< that lose their expiry, as the server has no such thing
};

/// The import of one export. Creating it checks the whole file, and writes nothing.
class Import {
public:
    Import(Context& context, const QString& path);

    const ImportPlan& plan() const { return m_plan; }
    /// Refuses a key that exists, unless `replace`, and in any case one that holds no core type.
    void requireReplaceable(bool replace) const;
    /// Reads the keys that would be replaced. Gives whether undo could keep them and the file.
    bool keepReplaced();
    /// After that: the commands that undo would send.
    QByteArrayList commandsForUndo() const;
    /// If it fails or is cancelled it takes back what it wrote, unless the replaced keys were too large to keep.
    /// What stays written goes into the history with `record`, if it can be undone.
    void write(bool replace, Record record, History& history);

private:
    /// The part as this server can hold it now; nothing if it has expired.
    std::optional<KeyPart> withoutExpired(KeyPart part) const;
    bool fitsUndo() const;
    bool takeBack(const Failure& cause, const QByteArrayList& touched);

    Context& m_context;
    ExportReader m_reader;
    qint64 m_now = 0;
    bool m_expiresFields = false;
    ImportPlan m_plan;
    std::optional<KeyBackup> m_replaced;
};

} // namespace lab::files
