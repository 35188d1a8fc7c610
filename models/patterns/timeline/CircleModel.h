#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LiveRead.h"

namespace lab::timeline {

struct Person {
    QByteArray name;
    bool isAuthor = false;
    bool followsAuthor = false;
    bool isFollowed = false; ///< Whether the author follows this person.

    QByteArray identity() const { return name; }
    bool operator==(const Person&) const = default;
};

/// An author in the first row, and then up to `mostAround` people: followers, those followed, and others. Removing a
/// row makes that person unfollow the author.
class CircleModel : public RowsModel<Person> {
public:
    static constexpr qsizetype mostAround = 14;

    explicit CircleModel(KeySubscription& subscription, QObject* parent = nullptr);

    /// Shows the people around `author`, and `others` where there is room.
    void show(const QByteArray& author, const QByteArrayList& others);
    void follow(const QModelIndex& user, const QModelIndex& target);

    const LiveRead& read() const { return m_read; }
    qint64 followerCount() const { return m_followers; }
    qint64 followingCount() const { return m_following; }
    const QStringList& problems() const { return m_problems; }

protected:
    QVariant cell(const Person& person, int column, int role) const override;
    void removeItem(const Person& person) override;

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    qint64 m_followers = 0;
    qint64 m_following = 0;
    QStringList m_problems;
};

} // namespace lab::timeline
