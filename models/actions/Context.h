#pragma once

#include "models/redis/Worker.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <chrono>

namespace lab {

using Instant = std::chrono::sys_time<std::chrono::microseconds>;

/// Unix seconds, exactly, with no trailing zeros.
QByteArray toSeconds(Instant instant);

/// By the local calendar.
QDate dayOf(Instant instant);

inline Instant systemTime()
{
    return std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
}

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
    std::function<void(const std::any& event)> witness = [](const std::any&) {};

    QDate today() const { return dayOf(now()); }
    /// Random, and long enough never to come twice.
    QByteArray uniqueToken();
};

/// Whether a write is done the right way, or the way that tutorials often print it.
enum class Recipe { Safe, Naive };

/// Safe: as one atomic batch. Naive: command by command, with no checks, so that anything can come in between.
void write(Context& context, const Batch& batch, Recipe recipe);

} // namespace lab
