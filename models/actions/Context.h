#pragma once

#include "models/actions/ResultFields.h"
#include "models/base/Progress.h"
#include "models/base/Time.h"
#include "models/base/ValueSyntax.h"
#include "models/redis/client/Client.h"

#include <QRandomGenerator>

#include <any>

namespace lab {

/// All that an operation may use from outside: Redis, the clock and randomness, so that a caller can replay it exactly.
/// An operation need not check for cancellation, as its next command then fails.
struct Context {
    Client& redis;
    std::function<Instant()> now = systemTime;
    QRandomGenerator random = QRandomGenerator::securelySeeded();
    Progress progress = [](qint64, qint64) {};
    std::function<void(std::chrono::microseconds)> sleep = [&client = redis](std::chrono::microseconds duration) {
        client.cancellation().sleep(duration);
    };
    /// Passes an event, such as a request, a decision or a vote, to the pane that draws it. Any thread may call it.
    std::function<void(const std::any& event)> emitEvent = [](const std::any&) {};

    QDate today() const { return dayOf(now()); }
    /// Returns a random token that is long enough never to repeat.
    QByteArray uniqueToken();
};

/// Whether a write is done the right way, or the way that tutorials often print it.
enum class Recipe { Safe, Naive };

template <>
struct ValueSyntax<Recipe> : ChoiceSyntax<Recipe> {
    static constexpr const char* hint = "safe|naive";
};

/// Sends a batch atomically if the recipe is Safe. If it is Naive, it sends the commands one by one with no checks, so
/// that anything can come in between.
void write(Context& context, const Batch& batch, Recipe recipe);

} // namespace lab
