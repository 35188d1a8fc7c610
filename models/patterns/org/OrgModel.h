#pragma once

#include "models/itemmodels/Roles.h"
#include "models/patterns/org/Org.h"
#include "models/server/LiveRead.h"

#include <QAbstractItemModel>

namespace lab::org {

/// The organisation as a tree. Below a department come its people, then its departments. Editing renames a
/// department; dropping a row on one moves it there.
class OrgModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role {
        IsPersonRole = FirstPatternRole,
        HeadcountRole,
        FaultRole, ///< The first of its Department::faults, or an empty string.
        LitRole,   ///< Whether the row is an ancestor that highlight() has marked.
    };
    static constexpr qint64 mostPeople = 200; ///< The most rows of people in one department.
    static constexpr qint64 mostKeys = 100'000;

    explicit OrgModel(KeySubscription& subscription, QObject* parent = nullptr);
    ~OrgModel() override;

    const LiveRead& read() const { return m_read; }
    const Org& org() const { return m_org; }
    /// Returns false if the scan stopped at `mostKeys`, or has not ended.
    bool isComplete() const { return m_complete; }
    /// Returns whether the tree is incomplete only because the scan has not ended.
    bool isScanning() const { return m_isScanning; }
    qint64 keysInDatabase() const { return m_keysInDatabase; }

    /// Returns a department's row, or that of one of its people.
    QModelIndex find(const QByteArray& department, const std::optional<QByteArray>& person = {}) const;
    /// Returns the department of a row, or that of the person in it.
    QByteArray departmentAt(const QModelIndex& index) const;
    std::optional<QByteArray> personAt(const QModelIndex& index) const;
    /// Highlights the ancestors of a department, or those of each department of a person.
    void highlight(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// Requests the removal; the row disappears when Redis has answered.
    bool removeRows(int row, int count, const QModelIndex& parent) override;
    /// Asks for the move; the row moves when Redis has answered.
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count, const QModelIndex& destinationParent,
                  int destinationChild) override;

signals:
    /// Emitted after a rename through setData(), before the rows show the new name.
    void renamed(const QByteArray& name);
    /// Emitted before the layoutAboutToBeChanged() with which a department's row is removed.
    void departmentAboutToBeRemoved(const QModelIndex& department);

private:
    struct Node;
    struct Tree;

    const Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Node* node) const;
    void take(const std::shared_ptr<const Tree>& tree);
    void updateHighlight();

    KeySubscription& m_subscription;
    LiveRead m_read;
    Org m_org;
    bool m_complete = true;
    bool m_isScanning = false;
    qint64 m_keysInDatabase = 0;
    /// False until the first read with the present settings, whose differences are not writes.
    bool m_hasReadThisLayout = false;
    std::shared_ptr<const Tree> m_tree; ///< The rows, made from an Org that looks like m_org.
    QByteArray m_highlighted;
    QSet<QByteArray> m_highlightedAncestors;
};

} // namespace lab::org
