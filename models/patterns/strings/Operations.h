#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"

namespace lab::strings {

struct Layout {
    explicit Layout(const Settings& settings) : keys(settings.keyTemplate("strings.key")) {}

    KeyTemplate keys;
};

enum class Only { New, Existing };

struct SetOptions {
    std::optional<qint64> ttl; ///< The lifetime in seconds.
    std::optional<Only> only;
    bool keepTtl = false;
    bool classic = false; ///< Whether to use SETEX or SETNX, which say the same as SET with one option.
};

/// Stores a value, and returns false if `options.only` prevented that.
bool set(Context& context, const Layout& layout, const QByteArray& name, const QByteArray& value,
         const SetOptions& options);
void setMany(Context& context, const Layout& layout, const QByteArrayList& names, const QByteArrayList& values);
std::vector<std::optional<QByteArray>> get(Context& context, const Layout& layout, const QByteArrayList& names);
/// Gives a key `ttl` seconds to live. With no `ttl`, the key lasts for ever.
void expire(Context& context, const Layout& layout, const QByteArray& name, std::optional<qint64> ttl);

/// A string's length and its memory after one APPEND, both in bytes.
struct GrowthStep {
    qint64 length = 0;
    qint64 allocated = 0;
    LAB_RESULT_FIELDS(length, allocated)
};

constexpr qint64 mebibyte = 1024LL * 1024;

/// Appends `step` bytes at a time to a scratch key until it has `bytes`, and measures its memory each time.
std::vector<GrowthStep> grow(Context& context, qint64 bytes, qint64 step);

/// Returns the bytes that Redis allocates when a string has outgrown its buffer and needs `length`.
constexpr qint64 roomByTheRule(qint64 length)
{
    return length + std::min(length, mebibyte);
}

} // namespace lab::strings
