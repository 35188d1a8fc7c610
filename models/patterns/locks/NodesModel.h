#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patternkit/data/Expiry.h"
#include "models/redis/threads/Watcher.h"
#include "models/sandbox/LockServers.h"
#include "models/server/LiveRead.h"

namespace lab::locks {

struct NodeRow {
    int number = 1;
    QString address;                         ///< empty for one of the sandbox's
    std::optional<LockServers::State> state; ///< only of the sandbox's
    StoredString lock;
    QString problem; ///< why it gave no answer

    QByteArray identity() const { return QByteArray::number(number); }
    bool operator==(const NodeRow&) const = default;
};

/// What each node holds for one resource. On a sandbox, the first read starts the nodes.
class NodesModel : public RowsModel<NodeRow> {
public:
    explicit NodesModel(KeySubscription& subscription);

    void show(const QByteArray& resource);
    void setState(const QModelIndex& node, LockServers::State state);

    const LiveRead& read() const { return m_read; }
    /// Whether they are the sandbox's, which can be stopped and paused.
    bool areOwn() const { return !rows().empty() && rows().front().state; }

protected:
    QVariant cell(const NodeRow& node, int column, int role) const override;

private:
    void watch(const std::vector<Endpoint>& endpoints);

    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_watchedPrefix;
    std::map<QString, std::unique_ptr<Watcher>> m_watchers; ///< by URL
};

} // namespace lab::locks
