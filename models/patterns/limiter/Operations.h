#pragma once

#include "models/actions/Values.h"
#include "models/layout/Settings.h"

#include <array>

namespace lab::limiter {

enum class Algorithm { Fixed, Sliding, Bucket };
constexpr std::array<Algorithm, 3> algorithms{Algorithm::Fixed, Algorithm::Sliding, Algorithm::Bucket};

struct Layout {
    explicit Layout(const Settings& settings)
        : keys{settings.keyTemplate("limiter.fixed"), settings.keyTemplate("limiter.sliding"),
               settings.keyTemplate("limiter.bucket")},
          limit(settings.count("limiter.limit")), window(settings.count("limiter.window")),
          prunes(settings.value("limiter.prune") == "yes")
    {}

    QByteArray key(Algorithm algorithm, const QByteArray& client) const
    {
        return keys[static_cast<size_t>(algorithm)].key(client);
    }
    QByteArrayList keysOf(const QByteArray& client) const
    {
        return {keys[0].key(client), keys[1].key(client), keys[2].key(client)};
    }

    std::array<KeyTemplate, algorithms.size()> keys;
    qint64 limit;
    std::chrono::seconds window;
    bool prunes; ///< whether the naive sliding window does
};

struct Request {
    QByteArray client;
    Algorithm algorithm = Algorithm::Fixed;
    Recipe recipe = Recipe::Safe;
    std::optional<Instant> at;
};

struct Decision {
    bool allowed = false;
    qint64 remaining = 0; ///< after this one
    std::chrono::microseconds retryAfter{0};
    std::optional<std::chrono::milliseconds> windowLeft; ///< of a fixed window that has an end
};

/// Witnessed for each request that runs on the real clock.
struct Decided {
    Request request;
    Decision decision;
    Instant at;
};

/// Witnessed when a client's keys have been deleted.
struct Forgotten {
    QByteArray client;
};

/// A refused request uses up nothing, except in the naive sliding window.
Decision hit(Context& context, const Layout& layout, const Request& request);
void reset(Context& context, const Layout& layout, const QByteArray& client);

} // namespace lab::limiter
