#pragma once

#include "models/patterns/org/Layout.h"
#include "models/patterns/org/Org.h"
#include "models/redis/batch/Batch.h"

#include <memory>

namespace lab::org {

/// Turns edits of an organisation into the commands of one way of storing it, and adds them to a batch along with
/// what they expect. The rules that hold for any tree have been checked before.
class Storage {
public:
    Storage(const Layout& layout, const Org& org, Batch& batch) : m_layout(layout), m_org(org), m_batch(batch) {}
    virtual ~Storage() = default;
    Q_DISABLE_COPY_MOVE(Storage)

    /// Refuses a name that cannot be stored, naming `parameter`.
    virtual void checkName(const char* parameter, const QByteArray& name) const = 0;

    /// Adds a department. `parent` need not exist yet.
    virtual void add(const QByteArray& name, const QByteArray& parent, const std::optional<QByteArray>& person) = 0;
    virtual void move(const Department& department, const Department& parent) = 0;
    virtual void rename(const Department& department, const QByteArray& to) = 0;
    virtual void remove(const Department& department) = 0;
    /// Puts a person into a department, which need not exist yet.
    virtual void assign(const QByteArray& person, const QByteArray& department) = 0;
    virtual void unassign(const QByteArray& person, const QByteArray& department) = 0;

protected:
    /// Adds a RENAME that expects `key` to exist and `to` not to, as it would otherwise fail or overwrite.
    void renameKey(const QByteArray& key, const QByteArray& to, KeyType type)
    {
        m_batch.expectType(key, type)
            .expectType(to, type)
            .expect(Command("EXISTS", key), Reply::integer(1))
            .expectAbsent(to)
            .add("RENAME", key, to);
    }

    const Layout& m_layout;
    const Org& m_org;
    Batch& m_batch;
};

std::unique_ptr<Storage> setStorage(const Layout& layout, const Org& org, Batch& batch);
std::unique_ptr<Storage> pathStorage(const Layout& layout, const Org& org, Batch& batch);

} // namespace lab::org
