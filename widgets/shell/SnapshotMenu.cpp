#include "widgets/shell/SnapshotMenu.h"

#include "models/base/Bytes.h"
#include "models/teaching/snapshots/SnapshotActions.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Prompt.h"
#include "widgets/theme/Paint.h"

namespace lab {

SnapshotMenu::SnapshotMenu(OpenServer& server, QWidget* anchor) : QMenu(tr("Snapshots"), anchor), m_server(server)
{
    rebuildEntries({});
}

void SnapshotMenu::refresh()
{
    const auto listIfChanged = [this](const Names& found) {
        if (found.value != m_names)
            rebuildEntries(found.value);
    };
    performThen(m_server, ListSnapshots(), this, listIfChanged, Origin::Housekeeping);
}

void SnapshotMenu::rebuildEntries(const QByteArrayList& names)
{
    m_names = names;
    clear();
    m_deleteMenu->clear();
    addAction(tr("Save a snapshot…"), this, &SnapshotMenu::askName);
    addSeparator();
    for (const QByteArray& name : names) {
        const QString text = withoutMnemonic(toShortText(name));
        addAction(tr("Restore \"%1\"…").arg(text), this, [this, name] { restore(name); });
        m_deleteMenu->addAction(text + u'…', this, [this, name] { remove(name); });
    }
    addSeparator();
    addMenu(m_deleteMenu)->setEnabled(!names.isEmpty());
}

void SnapshotMenu::askName()
{
    const auto save = [this](const QByteArrayList& values) {
        return performThen(
            m_server, SaveSnapshot{values[0]}, this,
            [this, name = values[0]](const Count& keys) {
                m_server.remark(counted(keys.value, tr("Saved one key as \"%2\"."), tr("Saved %1 keys as \"%2\"."))
                                    .replace("%2", toShortText(name)));
                refresh();
            },
            Origin::Form);
    };
    Prompt::openBelow(*parentWidget(), {tr("Save a snapshot"), {{tr("Name")}}, tr("Save"), save});
}

void SnapshotMenu::restore(const QByteArray& name)
{
    confirm(parentWidget(), tr("Restore \"%1\"?").arg(toShortText(name)),
            tr("All that the sandbox holds now is replaced, and this cannot be undone."), tr("Restore"),
            [this, name] { m_server.perform(lab::invoke(RestoreSnapshot{name})); });
}

void SnapshotMenu::remove(const QByteArray& name)
{
    confirm(parentWidget(), tr("Delete the snapshot \"%1\"?").arg(toShortText(name)),
            tr("The sandbox's data stays as it is."), tr("Delete"), [this, name] {
                onSuccess(m_server.perform(lab::invoke(RemoveSnapshot{name})), this, [this] { refresh(); });
            });
}

} // namespace lab
