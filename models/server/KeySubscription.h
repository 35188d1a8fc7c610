#pragma once

#include "models/layout/KeyCache.h"
#include "models/patternkit/descriptor/Pattern.h"
#include "models/server/OpenServer.h"

namespace lab {

class LiveRead;

/// A pane's link to the server. While it is active it watches the pattern's keys and keeps its LiveReads fresh; while
/// it is not, nothing is sent. On a sandbox it loads the demo data when it is first activated, and renews what has
/// expired of that data each later time.
class KeySubscription : public QObject {
    Q_OBJECT

public:
    KeySubscription(OpenServer& server, const Pattern& pattern, QObject* parent = nullptr);
    /// Creates a subscription for a tool, which has no pattern(). It watches every key until it is given prefixes.
    explicit KeySubscription(OpenServer& server, QObject* parent = nullptr);

    OpenServer& server() const { return m_server; }
    bool hasPattern() const { return m_pattern != nullptr; }
    const Pattern& pattern() const { return *m_pattern; }
    const Settings& settings() const { return m_server.settings(); }
    bool isWritable() const { return !m_server.isReadOnly() && readOnlyReason().isEmpty(); }
    /// Returns why the pattern's layout cannot be edited, or an empty string if it can.
    QString readOnlyReason() const;
    /// Returns whether the pattern should have demo data: on a sandbox that is not a lesson's, in a textbook layout,
    /// unless the user has cleared the pattern.
    bool wantsDemo() const;
    /// Returns the cache of the pattern's key names, which learns of every change before stale() is emitted.
    std::shared_ptr<KeyCache> keyCache() const { return m_keyCache; }

    void setActive(bool active);
    /// Sets the keys that a tool's subscription watches. A server watches for one KeySubscription at a time.
    void setPrefixes(const QByteArrayList& prefixes);
    /// Makes this subscription active whenever `lead` is, and receives changes through it. It then reacts only to a
    /// change of everything, or of the key given to setOnlyKey().
    void follow(const KeySubscription& lead);
    void setOnlyKey(const QByteArray& key) { m_onlyKey = key; }
    /// Returns whether reads may be sent now.
    bool isRunning() const { return m_running && m_server.state() == OpenServer::State::Online; }
    /// Returns whether a pane's first reads may go out before the watcher is in place, as the server may be far away.
    /// They are repeated once it is in place.
    bool mayReadEarly() const
    {
        return m_active && !m_server.isSandbox() && m_server.state() == OpenServer::State::Online;
    }
    /// Returns whether every read has its answer or its failure.
    bool isSettled() const;

    template <class A>
    Job* perform(const A& action, Origin origin = Origin::Gesture) const
    {
        return m_server.perform(lab::invoke(action), origin);
    }

    /// Runs `gesture`, which parses what the user typed and performs an action. If that throws a Failure, it reports
    /// the failure and returns false.
    bool attempt(const std::function<void()>& gesture) const;

signals:
    /// Emitted with the keys that have changed, just before stale().
    void noticed(const lab::Changes& changes);
    /// Emitted when the LiveReads must read again.
    void stale();
    void activeChanged(bool active);
    /// Emitted when one of this pattern's settings changes.
    void layoutChanged();
    /// Emitted when one of the LiveReads gets its answer or its failure.
    void answered();

private:
    friend class LiveRead;

    void watch();
    void takeChanges(const Changes& changes);
    /// Loads or renews the demo data if that is due, and returns whether it has started to.
    bool offerDemo();
    void followSettings();
    void noteDeletions(const Trace& trace, Origin origin);

    OpenServer& m_server;
    const Pattern* m_pattern = nullptr;
    QByteArrayList m_prefixes{QByteArray()}; ///< The prefixes of the watched keys.
    const KeySubscription* m_lead = nullptr;
    std::optional<QByteArray> m_onlyKey;
    std::shared_ptr<KeyCache> m_keyCache = std::make_shared<KeyCache>();
    QList<const LiveRead*> m_reads;
    bool m_active = false;
    bool m_running = false; ///< Whether the watcher is in place, so that reads may be sent.
    bool m_demoIsDue = false;
    bool m_userHasDeleted = false; ///< After a deletion by the user, a missing demo key may not merely have expired.
    Settings m_knownSettings = m_server.settings();
    bool m_loadingDemo = false;
};

} // namespace lab
