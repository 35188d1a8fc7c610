#include "models/server/Feed.h"

#include "models/server/LiveRead.h"

namespace lab {

Feed::Feed(Server& server, const Pattern& pattern, QObject* parent)
    : QObject(parent), m_server(server), m_pattern(pattern)
{
    connect(&server, &Server::changed, this, &Feed::takeChanges);
    connect(&server, &Server::settingsChanged, this, [this] {
        m_census->note(Changes::all());
        if (m_active)
            watch();
    });
}

void Feed::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_running = false;
    m_census->note(Changes::all());
    if (active)
        watch();
}

bool Feed::isSettled() const
{
    return isRunning()
           && std::all_of(m_reads.begin(), m_reads.end(), [](const LiveRead* read) { return !read->isBusy(); });
}

bool Feed::attempt(const std::function<void()>& gesture) const
{
    try {
        gesture();
        return true;
    } catch (const Failure& failure) {
        m_server.report(failure);
        return false;
    }
}

void Feed::watch()
{
    QByteArrayList prefixes;
    for (const KeyTemplate& keys : settings().templatesOf(m_pattern.name))
        prefixes << keys.prefix();
    m_server.watch(prefixes);
}

void Feed::takeChanges(const Changes& changes)
{
    // Reading starts with the change of everything that tells that the watcher is in place.
    if (!m_active || m_loadingDemo || (!m_running && !changes.everything) || offerDemo())
        return;
    m_running = true;
    m_census->note(changes);
    emit stale();
}

bool Feed::offerDemo()
{
    const QString name = QString::fromUtf8(m_pattern.name);
    Sandbox* sandbox = m_server.sandbox();
    if (sandbox == nullptr || sandbox->folder().wasDemoOffered(name) || m_server.state() != Server::State::Online)
        return false;
    m_loadingDemo = true;
    connect(m_server.loadDemo(m_pattern.name), &Job::finished, this, [this, sandbox, name](const Outcome& outcome) {
        m_loadingDemo = false;
        if (outcome.failure && outcome.failure->lostConnection())
            return;
        sandbox->folder().noteDemoOffered(name);
        takeChanges(Changes::all());
    });
    return true;
}

} // namespace lab
