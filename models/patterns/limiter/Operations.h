#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"
#include "models/layout/TimeUnit.h"

#include <array>

namespace lab::limiter {

enum class Algorithm { Fixed, Sliding, Bucket };
constexpr std::array<Algorithm, 3> algorithms{Algorithm::Fixed, Algorithm::Sliding, Algorithm::Bucket};

/// What <window> in a key is: Unix seconds divided by the window's length, the second of its start, or unknown.
enum class Numbering { Index, Start, Other };

struct Layout {
    explicit Layout(const Settings& settings);

    /// Returns a client's key. If the template has a <window>, that is the window in which `now` lies.
    QByteArray key(Algorithm algorithm, const QByteArray& client, Instant now = {}) const;
    QByteArrayList keysOf(const QByteArray& client) const
    {
        return {keys[0].key(client), keys[1].key(client), keys[2].key(client)};
    }
    /// Returns the algorithms for which the layout has a key.
    std::vector<Algorithm> used() const;
    /// Returns whether all three algorithms are in use, and stored as the naive recipes and the experiments need.
    bool isTextbook() const;
    void requireTextbook() const;

    std::array<KeyTemplate, algorithms.size()> keys;
    qint64 limit; ///< How many requests a window allows.
    std::chrono::seconds window;
    bool prunes;   ///< Whether the naive sliding window removes old requests.
    bool countsUp; ///< Whether a fixed window holds the requests that were made, and not those that are left.
    Numbering numbering;
    TimeUnit unit; ///< The unit of the sliding window's scores.
};

/// Returns the command that reads a fixed window's count, a sliding window's size, or a bucket's tokens.
Command valueRead(Algorithm algorithm, const QByteArray& key);

struct ClientRequest {
    QByteArray client;
    Algorithm algorithm = Algorithm::Fixed;
    Recipe recipe = Recipe::Safe;
    std::optional<Instant> at; ///< A time to use in place of the clock. The fixed window takes none.
};

struct Decision {
    bool allowed = false;
    qint64 remaining = 0; ///< How many more requests would be allowed after this one.
    std::chrono::microseconds retryAfter{0};
    std::optional<std::chrono::milliseconds> windowLeft; ///< The time left in a fixed window, if it has an end.
};

/// The event that is emitted for each request that runs on the real clock.
struct RequestDecided {
    ClientRequest request;
    Decision decision;
    Instant at;
};

/// The event that is emitted when a client's keys have been deleted.
struct ClientReset {
    QByteArray client;
};

/// Decides whether a request is allowed. A refused request uses up nothing, except in the naive sliding window.
Decision hit(Context& context, const Layout& layout, const ClientRequest& request);
void reset(Context& context, const Layout& layout, const QByteArray& client);

} // namespace lab::limiter
