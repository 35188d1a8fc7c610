#pragma once

#include "models/server/OpenServer.h"

#include <QMenu>

namespace lab {

/// Saves, restores and deletes the sandbox's named snapshots.
class SnapshotMenu : public QMenu {
    Q_OBJECT

public:
    /// The prompt for a snapshot's name appears below `anchor`.
    SnapshotMenu(OpenServer& server, QWidget* anchor);

    /// Reads the snapshots' names again.
    void refresh();

private:
    void rebuildEntries(const QByteArrayList& names);
    void askName();
    void restore(const QByteArray& name);
    void remove(const QByteArray& name);

    OpenServer& m_server;
    QByteArrayList m_names;
    QMenu* m_deleteMenu = new QMenu(tr("Delete"), this);
};

} // namespace lab
