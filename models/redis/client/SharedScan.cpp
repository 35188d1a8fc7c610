#include "models/redis/client/SharedScan.h"

#include "models/base/Glob.h"
#include "models/redis/client/Collections.h"

namespace lab {
namespace {

constexpr std::chrono::milliseconds waitSlice{20};

/// Runs `work`, which waits for Redis, without the lock.
template <class Work>
auto unlocked(std::unique_lock<std::mutex>& lock, const Work& work)
{
    lock.unlock();
    const auto relock = qScopeGuard([&] { lock.lock(); });
    return work();
}

Replies askWhetherExist(Client& client, const QByteArrayList& names)
{
    const auto quiet = client.gate().bookkeeping();
    return tryInRounds(client, commandPerKey("EXISTS", names));
}

} // namespace

std::optional<KeyPage> SharedScan::page(Client& client, const QByteArrayList& globs, const QByteArray& cursor)
{
    QByteArrayList prefixes;
    for (const QByteArray& glob : globs)
        prefixes << literalPrefixOf(glob);
    const auto holdsThem = [&] {
        return (m_updateMode == UpdateMode::Tracked
                || (m_updateMode == UpdateMode::Polled && client.scanSource().acceptsPolledNames))
               && std::all_of(prefixes.cbegin(), prefixes.cend(),
                              [this](const QByteArray& prefix) { return startsWithAny(prefix, m_heldPrefixes); });
    };

    Lock lock(m_mutex);
    if (cursor == "0" && !(holdsThem() && prepare(lock, client)))
        return std::nullopt;
    const QByteArrayList place = cursor.mid(1).split('-');
    while (holdsThem()) {
        // A reader whose pass has been replaced starts again. Where notices could replace it again and again, it does
        // so with a scan of its own.
        const bool isSamePass = place.first().toLongLong() == m_names.pass;
        if (!isSamePass && cursor != "0" && m_updateMode == UpdateMode::Tracked)
            break;
        const size_t index = isSamePass ? place.value(1).toUInt() : 0;
        if (index < m_names.pages.size()) {
            KeyPage page{{}, '@' + QByteArray::number(m_names.pass) + '-' + QByteArray::number(quint64{index + 1})};
            m_names.pages[index].forEach([&](QByteArrayView name) {
                if (startsWithAny(name, prefixes) && matchesAnyGlob(globs, name))
                    page.keys << name.toByteArray();
            });
            page.startsOver = index == 0 && cursor != "0";
            page.keys.removeIf([this](const QByteArray& name) { return m_names.written.contains(name); });
            return page;
        }
        if (m_names.hasEnded)
            return lastPage(lock, client, globs);
        advance(lock, client, m_names);
    }
    return std::nullopt;
}

/// Brings the names up to date for a new reader, and returns whether it could.
bool SharedScan::prepare(Lock& lock, Client& client)
{
    m_hasReaders = m_hasReaders || !m_names.pages.empty();
    if (m_updateMode == UpdateMode::Polled) {
        if (m_names.hasEnded && m_names.pages.size() == 1) // One command is within any budget.
            startAfresh();
        return true;
    }
    if (m_names.pages.empty())
        return true;
    if (!awaitCatchUp(lock, client))
        return false;
    forgetIfSwapped(lock, client);
    return true;
}

bool SharedScan::awaitCatchUp(Lock& lock, Client& client)
{
    const qint64 ticket = ++m_catchUpsAsked;
    if (m_askToCatchUp)
        m_askToCatchUp();
    for (const QDeadlineTimer deadline(std::chrono::seconds(2)); m_catchUpsDone < ticket;
         m_changed.wait_for(lock, waitSlice)) {
        client.cancellation().check();
        if (deadline.hasExpired() || m_updateMode != UpdateMode::Tracked)
            return false;
    }
    return true;
}

/// SWAPDB replaces all keys, and sends no notice. It shows in a key that has gone without one.
void SharedScan::forgetIfSwapped(Lock& lock, Client& client)
{
    const QByteArrayList sample = m_names.sample();
    const qint64 pass = m_names.pass;
    const Replies answers = unlocked(lock, [&] { return askWhetherExist(client, sample); });
    QByteArrayList gone;
    for (size_t index = 0; index < answers.size(); ++index) {
        if (answers[index] == Reply::integer(0))
            gone << sample[static_cast<qsizetype>(index)];
    }
    if (!gone.isEmpty() && awaitCatchUp(lock, client))
        gone.removeIf([this](const QByteArray& name) { return m_names.written.contains(name); });
    const bool wasEmpty =
        m_names.hasEnded && m_names.pages.size() == 1 && m_names.pages.front().isEmpty() && m_names.written.isEmpty();
    if (pass == m_names.pass && (!gone.isEmpty() || wasEmpty))
        startAfresh();
}

/// Adds a page to `names`, or waits a moment for the thread that is adding one.
void SharedScan::advance(Lock& lock, Client& client, KeyNames& names)
{
    client.cancellation().check();
    if (m_isScanning) {
        m_changed.wait_for(lock, waitSlice);
        return;
    }
    m_isScanning = true;
    const auto letOthersScan = qScopeGuard([this] {
        m_isScanning = false;
        m_changed.notify_all();
    });
    if (!names.started.isValid())
        names.started = QDateTime::currentDateTime();
    const qint64 pass = names.pass;
    const Command scan("SCAN", names.cursor, "COUNT", 1000);
    Reply reply;
    Greeting server;
    qint64 keysInDatabase = 0;
    try {
        unlocked(lock, [&] {
            reply = client.call(scan);
            server = client.greeting();
            if (scan.key() == "0" && reply[0].toBytes() != "0")
                keysInDatabase = client.tryPipeline({Command("DBSIZE")}).front().toInteger();
        });
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Denied) // The readers must hear of that, and not go on with old names.
            startAfresh();
        else if (failure.kind() == Failure::Kind::Server && pass == names.pass) // The cursor may be of no more use.
            names = {.pass = ++m_passes};
        throw;
    }
    if (pass != names.pass)
        return;
    // An address for readers may lead each connection to another replica, to which the cursor means something else.
    if (std::exchange(names.connection, server.serial) != server.serial && server.isReplica && scan.key() != "0"
        && server.mode != Greeting::Mode::Cluster) {
        names = {.pass = ++m_passes};
        return;
    }

    KeyNames::NameBlock page;
    for (const Reply& element : reply[1].elements()) {
        if (const QByteArray name = element.toBytes(); startsWithAny(name, m_heldPrefixes))
            page.add(name);
    }
    // If the first page shows that all names will not fit, a reader of all of them loses least by knowing it now.
    const qint64 bytesOfAName = page.bytes() / std::max<qint64>(1, std::ssize(reply[1].elements()));
    names.add(std::move(page));
    if (m_wantsAll && bytesOfAName > 0 && keysInDatabase > m_mostNameBytes / bytesOfAName)
        narrowToPatterns();
    names.cursor = reply[0].toBytes();
    names.hasEnded = names.cursor == "0";
    while (names.pageBytes > m_mostNameBytes) {
        if (!m_wantsAll)
            m_oversizedPrefixes << names.largestPrefixOf(m_heldPrefixes);
        narrowToPatterns();
    }
}

/// The names that have been written are left out of the pages, and come here if they exist.
KeyPage SharedScan::lastPage(Lock& lock, Client& client, const QByteArrayList& globs)
{
    KeyPage page;
    QByteArrayList doubtful;
    QList<qint64> notices;
    for (auto each = m_names.written.cbegin(); each != m_names.written.cend(); ++each) {
        if (!each->exists.value_or(true) || !matchesAnyGlob(globs, each.key()))
            continue;
        (each->exists ? page.keys : doubtful) << each.key();
        if (!each->exists)
            notices << each->notice;
    }
    const qint64 pass = m_names.pass;
    const Replies answers = unlocked(lock, [&] { return askWhetherExist(client, doubtful); });
    for (qsizetype index = 0; index < doubtful.size(); ++index) {
        const Reply& answer = answers[static_cast<size_t>(index)];
        const bool exists = answer != Reply::integer(0);
        if (exists)
            page.keys << doubtful[index];
        if (!answer.isError() && pass == m_names.pass
            && m_names.written.value(doubtful[index]).notice == notices[index])
            m_names.written[doubtful[index]].exists = exists;
    }
    return page;
}

void SharedScan::setPatternPrefixes(const QByteArrayList& prefixes)
{
    QByteArrayList literal = prefixes;
    literal.removeAll(QByteArray());
    const Lock lock(m_mutex);
    m_patternPrefixes = shortestPrefixes(literal);
}

QByteArrayList SharedScan::prefixesToTrack() const
{
    const Lock lock(m_mutex);
    return wantedPrefixes();
}

QByteArrayList SharedScan::wantedPrefixes() const
{
    QByteArrayList wanted = m_wantsAll ? QByteArrayList{QByteArray()} : m_patternPrefixes;
    wanted.removeIf([this](const QByteArray& prefix) { return startsWithAny(prefix, m_oversizedPrefixes); });
    return wanted;
}

void SharedScan::narrowToPatterns()
{
    m_wantsAll = false;
    QByteArrayList kept = wantedPrefixes();
    kept.removeIf([this](const QByteArray& prefix) { return !startsWithAny(prefix, m_heldPrefixes); });
    m_heldPrefixes = kept;
    m_names.keepOnly(m_heldPrefixes);
    m_nextNames.keepOnly(m_heldPrefixes);
}

void SharedScan::setUpdateMode(UpdateMode mode, const QByteArrayList& tracked, bool hasMissedNothing)
{
    const Lock lock(m_mutex);
    QByteArrayList wanted = wantedPrefixes();
    wanted.removeIf([&](const QByteArray& prefix) { return !startsWithAny(prefix, tracked); });
    const bool holdsEnough = std::all_of(wanted.cbegin(), wanted.cend(), [this](const QByteArray& prefix) {
        return startsWithAny(prefix, m_heldPrefixes);
    });
    if (std::exchange(m_updateMode, mode) != mode || !hasMissedNothing || !holdsEnough)
        startAfresh();
    m_heldPrefixes = wanted;
}

void SharedScan::noteWritten(const QByteArrayList& names)
{
    constexpr qint64 mostOtherWritesInAMinute = 50'000;
    const Lock lock(m_mutex);
    if (m_otherWritesEnd.hasExpired()) {
        m_otherWrites = 0;
        m_otherWritesEnd.setRemainingTime(std::chrono::minutes(1));
    }
    for (const QByteArray& name : names) {
        m_otherWrites += m_wantsAll && !startsWithAny(name, m_patternPrefixes) ? 1 : 0;
        for (KeyNames* pass : {&m_names, &m_nextNames}) {
            if (pass->started.isValid() && startsWithAny(name, m_heldPrefixes))
                pass->noteWritten(name);
        }
    }
    if (m_wantsAll && (m_otherWrites > mostOtherWritesInAMinute || m_names.writtenBytes > mostWrittenBytes))
        narrowToPatterns();
    if (m_names.writtenBytes > mostWrittenBytes)
        startAfresh();
}

void SharedScan::forget()
{
    const Lock lock(m_mutex);
    startAfresh();
}

void SharedScan::startAfresh()
{
    m_names = {.pass = ++m_passes};
    m_nextNames = {.pass = ++m_passes};
}

void SharedScan::setCatchUp(std::function<void()> ask)
{
    const Lock lock(m_mutex);
    m_askToCatchUp = std::move(ask);
}

void SharedScan::catchUpBy(const std::function<void()>& passOn)
{
    Lock lock(m_mutex);
    const qint64 ticket = m_catchUpsAsked;
    if (ticket == m_catchUpsDone)
        return;
    unlocked(lock, passOn);
    m_catchUpsDone = ticket;
    m_changed.notify_all();
}

void SharedScan::refresh(Client& client, std::chrono::microseconds serverTime)
{
    Lock lock(m_mutex);
    if (!std::exchange(m_hasReaders, false))
        return;
    while (m_updateMode == UpdateMode::Polled && (!m_names.hasEnded || m_names.pages.size() > 1)
           && !m_nextNames.hasEnded && client.gate().serverTime() < serverTime)
        advance(lock, client, m_nextNames);
    if (m_nextNames.hasEnded)
        m_names = std::exchange(m_nextNames, {.pass = ++m_passes});
}

QDateTime SharedScan::namesAsOf() const
{
    const Lock lock(m_mutex);
    return m_updateMode == UpdateMode::Polled && m_names.pages.size() > 1 ? m_names.started : QDateTime();
}

} // namespace lab
