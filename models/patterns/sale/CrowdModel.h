#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/sale/Operations.h"
#include "models/server/LiveRead.h"

namespace lab::sale {

struct Shopper {
    enum class State { Waiting, Bought, Oversold, TurnedAway };

    QByteArray name;
    State state = State::Waiting;
    qint64 retries = 0;

    bool hasBought() const { return state == State::Bought || state == State::Oversold; }
    QByteArray identity() const { return name; }
    bool operator==(const Shopper&) const = default;
};

QString describe(Shopper::State state);

/// What Redis holds of one item.
struct Shelf {
    QByteArray item;
    bool exists = false;
    std::optional<qint64> stock; ///< Nothing if the key is missing or holds no integer.
    qint64 buyerCount = 0;
    QByteArrayList buyers; ///< Those of the usual crowd, and some of the others.
};

/// The shoppers of one item: the usual crowd, after any others who have bought or tried to. Redis says who has bought;
/// who was turned away, oversold or made to retry is known only of this window's purchases. Removing a row refunds.
class CrowdModel : public RowsModel<Shopper> {
public:
    explicit CrowdModel(KeySubscription& subscription);

    void follow(const QByteArray& item);
    void note(const Purchase& purchase);

    const LiveRead& read() const { return m_read; }
    const Shelf& shelf() const { return m_shelf; }

protected:
    QVariant cell(const Shopper& shopper, int column, int role) const override;
    void removeItem(const Shopper& shopper) override;

private:
    Shopper shopperNamed(const QByteArray& name) const;
    void merge(Cause cause);

    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_item;
    Shelf m_shelf;
    QMap<QByteArray, Purchase> m_purchases; ///< Each user's last attempt since the shelf was filled.
    Cause m_cause = Cause::Browsing;
};

} // namespace lab::sale
