#pragma once

#include "models/actions/Action.h"

namespace lab {

/// Named snapshots, each a file in the sandbox's folder. They hold the keys and the SQLite file, and not the lock
/// nodes.

struct SaveSnapshot {
    QByteArray name;
    bool replace = false;

    void describe(Signature& signature);
    QString title() const;
    Count run(Scope& scope) const;
};

struct RestoreSnapshot {
    QByteArray name;

    void describe(Signature& signature);
    QString title() const;
    Count run(Scope& scope) const;
};

struct ListSnapshots {
    void describe(Signature& signature);
    Names run(Scope& scope) const;
};

struct RemoveSnapshot {
    QByteArray name;

    void describe(Signature& signature);
    QString title() const;
    void run(Scope& scope) const;
};

} // namespace lab
