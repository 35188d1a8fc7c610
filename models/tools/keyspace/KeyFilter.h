#pragma once

#include "models/base/Glob.h"
#include "models/redis/client/Client.h"
#include "models/redis/protocol/Command.h"

#include <optional>

namespace lab::keyspace {

/// Which keys to list.
struct KeyFilter {
    QByteArray glob = "*";
    QByteArray type; ///< as TYPE spells it; empty for any
    /// A name that is listed whatever the glob says, and is looked up without waiting for the scan.
    std::optional<QByteArray> exact;

    /// From a search field. Text with `*`, `?` or `[` is a glob; any other is looked for anywhere in a name, in
    /// capitals or not.
    static KeyFilter fromSearch(const QByteArray& text, const QByteArray& type);

    bool isEmpty() const { return glob == "*" && type.isEmpty(); }
    bool acceptsName(const QByteArray& key) const { return exact == key || matchesGlob(glob, key); }
    /// From a reply to TYPE.
    bool acceptsType(const QByteArray& name) const;
    /// What every name that it accepts starts with.
    QByteArray prefix() const;
    /// Sends one SCAN for the glob and the type, moves `cursor` on, and returns the keys of that page.
    QByteArrayList scanOnce(Client& client, QByteArray& cursor) const;

    bool operator==(const KeyFilter&) const = default;
};

/// Returns a glob that matches every name with `text` in it, in capitals or not.
QByteArray globContaining(const QByteArray& text);

/// As TYPE spells them.
const QByteArrayList& coreTypeNames();
/// Refuses what can be neither a core type nor a module's.
void requireTypeName(const QByteArray& name);

} // namespace lab::keyspace
