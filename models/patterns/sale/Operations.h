#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"

namespace lab::sale {

struct Layout {
    explicit Layout(const Settings& settings)
        : stock(settings.keyTemplate("sale.stock")), buyers(settings.keyTemplate("sale.buyers"))
    {}

    KeyTemplate stock;
    KeyTemplate buyers;
};

constexpr qint64 mostStock = 1'000'000'000;

/// The recipes of a purchase. Scripts call the one with Lua `safe`, as it is the default.
enum class Method { Lua, Watch, Naive };

inline Method methodOf(Recipe recipe)
{
    return recipe == Recipe::Safe ? Method::Lua : Method::Naive;
}

enum class Status { Ok, Already, SoldOut };

/// The result of one attempt to buy, which is also emitted as an event.
struct Purchase {
    Status status = Status::Ok;
    bool isOversold = false; ///< Whether it took the stock below zero.
    qint64 retries = 0;      ///< How often EXEC was refused.
    QByteArray item;
    QByteArray user;
    LAB_RESULT_FIELDS(status)
};

/// Parses an integer in its plain form, which is the only form that DECR takes.
std::optional<qint64> stockFrom(const QByteArray& text);
/// Returns how many are left. It refuses an item that is not on sale, and a stock that is no integer.
qint64 readStock(Client& redis, const Layout& layout, const QByteArray& item);

/// Puts `stock` on the shelf, and forgets who has bought before.
void openSale(Client& redis, const Layout& layout, const QByteArray& item, qint64 stock);
/// Sells one to a user who has none yet, if any is left.
Purchase buy(Context& context, const Layout& layout, const QByteArray& item, const QByteArray& user, Method method);
/// Puts a buyer's item back on the shelf. Returns false if the user has none.
bool refund(Client& redis, const Layout& layout, const QByteArray& item, const QByteArray& user);

} // namespace lab::sale

namespace lab {

template <>
struct ValueSyntax<sale::Method> : ChoiceSyntax<sale::Method> {
    static constexpr const char* hint = "safe|watch|naive";
};

template <>
struct ValueSyntax<sale::Status> : ChoiceSyntax<sale::Status> {
    static constexpr const char* hint = "ok|already|soldOut";
};

} // namespace lab
