#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"
#include "models/patterns/timeline/TimelineEntry.h"

namespace lab::timeline {

/// A home timeline has the posts that a user reads, and an own timeline those that the user has written.
enum class TimelineKind { Home, Own };

struct Layout {
    explicit Layout(const Settings& settings)
        : home(settings.keyTemplate("timeline.home")), own(settings.keyTemplate("timeline.own")),
          followers(settings.keyTemplate("timeline.followers")), following(settings.keyTemplate("timeline.following")),
          post(settings.keyTemplate("timeline.post")), type(settings.type("timeline.type")),
          followType(settings.type("timeline.followType")),
          entries(static_cast<TimelineEntry::Form>(
              parseChoice(settings.value("timeline.entries"), {"json", "ids", "objects", "other"}))),
          keep(settings.count("timeline.keep"))
    {}

    bool has(TimelineKind kind) const { return (kind == TimelineKind::Home ? home : own).isUsed(); }
    /// Returns why the app cannot post in this layout, or nothing if it is clear what a post must write.
    QString whyNoPosting() const;

    QByteArray listKey(TimelineKind kind, const QByteArray& user) const
    {
        return (kind == TimelineKind::Home ? home : own).key(user);
    }

    KeyTemplate home;
    KeyTemplate own;
    KeyTemplate followers;
    KeyTemplate following;
    KeyTemplate post; ///< The key that holds a post, where the entries are ids.
    KeyType type;
    KeyType followType;
    TimelineEntry::Form entries;
    qint64 keep; ///< How many entries a timeline keeps, or 0 for all.
};

/// The result of a post, which is also emitted as an event.
struct Posted {
    QByteArray tid;
    QByteArray author;
    qint64 followers = 0;
    qint64 delivered = 0;
    QByteArrayList skipped; ///< The followers whose home is not a list.
    std::chrono::microseconds taken{0};
};

constexpr qint64 pageLength = 10;

void follow(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& target);
void unfollow(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& target);

/// Returns the command that reads the next thousand or so followers.
Command followersRead(const Layout& layout, const QByteArray& user, const QByteArray& cursor);
/// Returns an LPUSH and an LTRIM for each user's timeline.
Commands pushes(const Layout& layout, TimelineKind kind, const QByteArrayList& users, const QByteArray& entry);
/// Pushes a new entry to the author's own list, and then to the home of each follower.
Posted post(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& text);

} // namespace lab::timeline
