#include "models/sandbox/SandboxFolder.h"

#include "models/base/Failure.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>

namespace lab {
namespace {

constexpr const char* throwawayPrefix = "keyspace-lab-sandbox-";
constexpr const char* lockName = "/sandbox.lock";
constexpr const char* notesName = "/sandbox.json";

/// A socket's path must be under 104 bytes on every system; this leaves room for the names below it.
bool isShortEnoughForSocket(const QString& folder, qsizetype reserve)
{
    return QFile::encodeName(folder).size() + reserve < 104;
}

[[noreturn]] void failFolder(const QString& message)
{
    throw Failure(Failure::Kind::NoConnection, message);
}

QJsonObject readNotes(const QString& folder)
{
    QFile file(folder + notesName);
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
}

bool hasDamagedNotes(const QString& folder)
{
    return QFile::exists(folder + notesName) && readNotes(folder).value("format").toInt() < 1;
}

void removeAbandoned(const QDir& parent)
{
    const QStringList pattern{throwawayPrefix + QStringLiteral("??????")};
    for (const QFileInfo& folder : parent.entryInfoList(pattern, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile lock(folder.filePath() + lockName);
        lock.setStaleLockTime(0);
        if (QFile::exists(folder.filePath() + lockName) && lock.tryLock()) {
            lock.unlock();
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

} // namespace

std::unique_ptr<SandboxFolder> SandboxFolder::throwaway()
{
    const QString usual = QDir::tempPath(); // It is empty if TMPDIR names no folder.
    const QDir parent(!usual.isEmpty() && isShortEnoughForSocket(usual, 40) ? usual : "/tmp");
    removeAbandoned(parent);
    std::unique_ptr<SandboxFolder> folder(new SandboxFolder);
    const QTemporaryDir& temporary =
        folder->m_temporary.emplace(parent.filePath(throwawayPrefix + QStringLiteral("XXXXXX")));
    if (!temporary.isValid())
        failFolder(Tr::tr("The sandbox cannot create a folder in %1: %2.").arg(parent.path(), temporary.errorString()));
    folder->m_path = temporary.path();
    folder->lock();
    return folder;
}

std::unique_ptr<SandboxFolder> SandboxFolder::kept(const QString& path)
{
    std::unique_ptr<SandboxFolder> folder(new SandboxFolder);
    folder->m_kept = true;
    folder->m_path = QDir(path).absolutePath();
    if (!QDir().mkpath(path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        failFolder(Tr::tr("The sandbox's folder %1 cannot be created.").arg(path));
    if (!folder->lock())
        return nullptr;
    folder->load();
    if (!isShortEnoughForSocket(folder->m_path, 12))
        folder->m_socketFolder = throwaway();
    return folder;
}

std::unique_ptr<SandboxFolder> SandboxFolder::keptOrFail(const QString& path)
{
    std::unique_ptr<SandboxFolder> folder = kept(path);
    if (!folder)
        failFolder(
            Tr::tr("The kept sandbox in %1 is in use. Close the other Keyspace Lab, or reach its server with --url.")
                .arg(path));
    return folder;
}

QString SandboxFolder::setAside(const QString& path)
{
    const QString damaged = hasDamagedNotes(path) ? path + notesName : path;
    QString aside = damaged + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
    SandboxFolder folder;
    folder.m_path = path;
    const bool isFree = folder.lock();
    folder.m_lock.reset();
    if (!isFree || !QDir().rename(damaged, aside))
        failFolder(Tr::tr("%1 cannot be renamed. Is it in use, or its place read-only?").arg(damaged));
    return aside;
}

QString SandboxFolder::standardPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/keyspace-lab/sandbox";
}

void SandboxFolder::admitServer(const QVersionNumber& version, const QString& program)
{
    // 7.0 moved the append-only file into a folder. 6.2 would overlook it and start empty.
    const QVersionNumber writer =
        m_serverVersion.isNull() && QDir(m_path).exists("appendonlydir") ? QVersionNumber(7) : m_serverVersion;
    if (writer.majorVersion() >= 7 && version.majorVersion() < 7) {
        failFolder(Tr::tr("The data in %1 was written by Redis %2, and Redis %3 cannot read it. Use Redis 7 or later.")
                       .arg(m_path, writer.toString(), version.toString()));
    }
    const bool isNewProgram = std::exchange(m_program, program) != program;
    if ((std::exchange(m_serverVersion, version) != version || isNewProgram) && !save())
        failFolder(Tr::tr("%1 cannot be written. Is the disk full?").arg(m_path + notesName));
}

SandboxFolder::Demo SandboxFolder::demoOf(const QByteArray& pattern) const
{
    const QString name = QString::fromUtf8(pattern);
    return m_demosCleared.contains(name) ? Demo::Cleared
                                         : (m_demosOffered.contains(name) ? Demo::Offered : Demo::NotOffered);
}

void SandboxFolder::noteDemo(const QByteArray& pattern, Demo demo)
{
    if (demoOf(pattern) == demo)
        return;
    const QString name = QString::fromUtf8(pattern);
    m_demosOffered.removeAll(name);
    m_demosCleared.removeAll(name);
    if (demo != Demo::NotOffered)
        m_demosOffered << name;
    if (demo == Demo::Cleared)
        m_demosCleared << name;
    save(); // If this fails, the demo is offered again, and it never overwrites a key.
}

bool SandboxFolder::lock()
{
    QLockFile& file = m_lock.emplace(m_path + lockName);
    file.setStaleLockTime(0); // The lock is stale only when its process is gone, never by age.
    // A lock file that a kill has left empty names no process, and never goes stale. It is not removed while somebody
    // holds it. A new one is empty for a moment too.
    constexpr int longestEmptySeconds = 2;
    const auto isAbandoned = [&] {
        const QFileInfo info(m_path + lockName);
        return info.size() == 0 && info.lastModified().secsTo(QDateTime::currentDateTime()) > longestEmptySeconds;
    };
    if (file.tryLock() || (isAbandoned() && file.removeStaleLockFile() && file.tryLock()))
        return true;
    if (file.error() != QLockFile::LockFailedError)
        failFolder(Tr::tr("The sandbox cannot write to %1. Is the disk full, or the folder read-only?").arg(m_path));
    return false;
}

void SandboxFolder::load()
{
    if (hasDamagedNotes(m_path))
        failFolder(
            Tr::tr("%1 is damaged. Set that one file aside; the data beside it is kept.").arg(m_path + notesName));
    const QJsonObject notes = readNotes(m_path);
    if (notes["format"].toInt() > format)
        failFolder(Tr::tr("%1 was written by a newer Keyspace Lab. Update the program to open it.").arg(m_path));
    m_serverVersion = QVersionNumber::fromString(notes["server"].toString());
    m_program = notes["program"].toString();
    m_demosOffered = notes["demosOffered"].toVariant().toStringList();
    m_demosCleared = notes["demosCleared"].toVariant().toStringList();
}

bool SandboxFolder::save() const
{
    if (!m_kept)
        return true;
    const QJsonObject notes{{"format", format},
                            {"server", m_serverVersion.toString()},
                            {"program", m_program},
                            {"demosOffered", QJsonArray::fromStringList(m_demosOffered)},
                            {"demosCleared", QJsonArray::fromStringList(m_demosCleared)}};
    QSaveFile file(m_path + notesName);
    return file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(notes).toJson()) > 0 && file.commit();
}

} // namespace lab
