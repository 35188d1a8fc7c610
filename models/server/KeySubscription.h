#pragma once

#include "models/layout/KeyCache.h"
#include "models/patternkit/descriptor/Pattern.h"
#include "models/server/OpenServer.h"

namespace lab {

class LiveRead;

/// A pane's line to the server. While it is active it watches the pattern's keys and keeps its LiveReads
/// fresh; while it is not, nothing is sent. On a sandbox it loads the demo data the first time, and renews
/// what has expired of it each later time.
class KeySubscription : public QObject {
    Q_OBJECT

public:
    KeySubscription(OpenServer& server, const Pattern& pattern, QObject* parent = nullptr);
    /// For a tool, which has no pattern(). It watches every key until it is given prefixes.
    explicit KeySubscription(OpenServer& server, QObject* parent = nullptr);

    OpenServer& server() const { return m_server; }
    bool hasPattern() const { return m_pattern != nullptr; }
    const Pattern& pattern() const { return *m_pattern; }
    const Settings& settings() const { return m_server.settings(); }
    bool isWritable() const { return !m_server.isReadOnly() && readOnlyReason().isEmpty(); }
    /// That lies in the layout; empty for none.
    QString readOnlyReason() const;
    /// On a sandbox, unless it is a lesson's or the user has cleared the pattern.
    bool wantsDemo() const;
    /// Told of every change before stale() is emitted.
    std::shared_ptr<KeyCache> keyCache() const { return m_keyCache; }

    void setActive(bool active);
    /// For a tool. A server watches for one KeySubscription at a time.
    void setPrefixes(const QByteArrayList& prefixes);
    /// Makes it run whenever `lead` does, on that one's notices, of which only those about setOnlyKey() count.
    void follow(const KeySubscription& lead);
    void setOnlyKey(const QByteArray& key) { m_onlyKey = key; }
    /// Whether reads may be sent now.
    bool isRunning() const { return m_running && m_server.state() == OpenServer::State::Online; }
    /// A picture's first reads do not wait for the watcher of a server that may be far away. They are repeated once it
    /// is in place.
    bool mayReadEarly() const
    {
        return m_active && !m_server.isSandbox() && m_server.state() == OpenServer::State::Online;
    }
    /// Whether every read has its answer or its failure.
    bool isSettled() const;

    template <class A>
    Job* perform(const A& action, Origin origin = Origin::Gesture) const
    {
        return m_server.perform(lab::invoke(action), origin);
    }

    /// Runs `gesture`, which parses what the user typed and performs an action. False if it was refused.
    bool attempt(const std::function<void()>& gesture) const;

signals:
    /// Just before stale().
    void noticed(const lab::Changes& changes);
    void stale();
    void activeChanged(bool active);
    /// One of this pattern's settings has.
    void layoutChanged();
    /// A read has its answer or its failure.
    void answered();

private:
    friend class LiveRead;

    void watch();
    void takeChanges(const Changes& changes);
    bool offerDemo();
    void followSettings();
    void noteDeletions(const Trace& trace, Origin origin);

    OpenServer& m_server;
    const Pattern* m_pattern = nullptr;
    QByteArrayList m_prefixes{QByteArray()}; ///< of a tool
    const KeySubscription* m_lead = nullptr;
    std::optional<QByteArray> m_onlyKey;
    std::shared_ptr<KeyCache> m_keyCache = std::make_shared<KeyCache>();
    QList<const LiveRead*> m_reads;
    bool m_active = false;
    bool m_running = false;
    bool m_demoIsDue = false;
    bool m_userHasDeleted = false; ///< then a missing demo key has not merely expired
    Settings m_knownSettings = m_server.settings();
    bool m_loadingDemo = false;
};

} // namespace lab
