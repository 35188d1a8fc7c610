#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"

namespace lab {

// Each named snapshot is a file in the sandbox's folder, with the keys and the SQLite file but no lock servers.

struct SaveSnapshot {
    QByteArray name;
    bool replace = false;

    void describe(Signature& signature)
    {
        signature
            .declare("snapshot.save", Tr::tr("Keeps the sandbox's data under a name."), {.bulk = true, .files = true})
            .required("name", name)
            .optional("replace", replace);
    }
    QString title() const { return Tr::tr("Save the snapshot %1").arg(toShortText(name)); }
    Count run(Scope& scope) const;
};

struct RestoreSnapshot {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature
            .declare("snapshot.restore", Tr::tr("Replaces the sandbox's data with a snapshot. It cannot be undone."),
                     {.writes = true, .bulk = true, .files = true})
            .required("name", name);
    }
    QString title() const { return Tr::tr("Restore the snapshot %1").arg(toShortText(name)); }
    Count run(Scope& scope) const;
};

struct ListSnapshots {
    void describe(Signature& signature)
    {
        signature.declare("snapshot.list", Tr::tr("Lists the sandbox's snapshots."), {.files = true});
    }
    Names run(Scope& scope) const;
};

struct RemoveSnapshot {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.declare("snapshot.remove", Tr::tr("Deletes a snapshot."), {.files = true}).required("name", name);
    }
    QString title() const { return Tr::tr("Delete the snapshot %1").arg(toShortText(name)); }
    void run(Scope& scope) const;
};

} // namespace lab
