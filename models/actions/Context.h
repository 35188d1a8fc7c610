#pragma once

#include "models/actions/ResultFields.h"
#include "models/base/Progress.h"
#include "models/base/Time.h"
#include "models/base/ValueSyntax.h"
#include "models/redis/client/Client.h"

#include <QRandomGenerator>

#include <any>

namespace lab {

/// All that an operation may know of the world, so that whoever provides it can replay the operation.
/// Cancelling needs no help from the operation: its next command fails.
struct Context {
    Client& redis;
    std::function<Instant()> now = systemTime;
    QRandomGenerator random = QRandomGenerator::securelySeeded();
    Progress progress = [](qint64, qint64) {};
    std::function<void(std::chrono::microseconds)> sleep = [&client = redis](std::chrono::microseconds duration) {
        client.cancellation().sleep(duration);
    };
    /// Is told of what a picture shows as it happens: a request, a decision, a vote. Any thread may call it.
    std::function<void(const std::any& event)> emitEvent = [](const std::any&) {};

    QDate today() const { return dayOf(now()); }
    /// Random, and long enough never to come twice.
    QByteArray uniqueToken();
};

/// Whether a write is done the right way, or the way that tutorials often print it.
enum class Recipe { Safe, Naive };

template <>
struct ValueSyntax<Recipe> : ChoiceSyntax<Recipe> {
    static constexpr const char* hint = "safe|naive";
};

/// Safe: as one atomic batch. Naive: command by command, with no checks, so that anything can come in between.
void write(Context& context, const Batch& batch, Recipe recipe);

} // namespace lab
