#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"
#include "models/layout/TimeUnit.h"

#include <array>

namespace lab::limiter {

enum class Algorithm { Fixed, Sliding, Bucket };
constexpr std::array<Algorithm, 3> algorithms{Algorithm::Fixed, Algorithm::Sliding, Algorithm::Bucket};

/// What the <window> in a fixed window's key is.
enum class Numbering { Index, Start, Other };

struct Layout {
    explicit Layout(const Settings& settings);

    /// Where the key has a <window>, that of `now`.
    QByteArray key(Algorithm algorithm, const QByteArray& client, Instant now = {}) const;
    QByteArrayList keysOf(const QByteArray& client) const
    {
        return {keys[0].key(client), keys[1].key(client), keys[2].key(client)};
    }
    std::vector<Algorithm> used() const;
    /// Whether it has all three, stored as the naive recipes and the experiments need.
    bool isTextbook() const;
    void requireTextbook() const;

    std::array<KeyTemplate, algorithms.size()> keys;
    qint64 limit;
    std::chrono::seconds window;
    bool prunes; ///< whether the naive sliding window does
    bool countsUp;
    Numbering numbering;
    TimeUnit unit;
};

/// Gives the count, the requests kept, or the tokens.
Command valueRead(Algorithm algorithm, const QByteArray& key);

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
