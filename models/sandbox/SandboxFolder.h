#pragma once

#include <QLockFile>
#include <QTemporaryDir>
#include <QVersionNumber>

#include <memory>
#include <optional>

namespace lab {

/// The private, locked folder of one sandbox: the server's files, its socket, the SQLite file, and `sandbox.json`,
/// which holds the format, the version of the server that wrote the files, and what became of each pattern's demo data.
class SandboxFolder {
public:
    static constexpr int format = 1;

    /// Creates a folder that is deleted with this object. Also deletes those that a killed process left behind.
    static std::unique_ptr<SandboxFolder> throwaway();
    /// Creates or opens a persistent folder. Returns null if another process has locked it.
    static std::unique_ptr<SandboxFolder> kept(const QString& path);
    /// Works like kept(), but throws if another process has the folder.
    static std::unique_ptr<SandboxFolder> keptOrFail(const QString& path);
    /// Renames a kept folder that nobody has open, or only its `sandbox.json` if that is damaged. Returns the new path.
    static QString setAside(const QString& path);
    /// Returns the path of the user's kept sandbox.
    static QString standardPath();

    bool isKept() const { return m_kept; }
    const QString& path() const { return m_path; }
    QString socketPath() const { return m_socketFolder ? m_socketFolder->socketPath() : m_path + "/redis.sock"; }
    QString logPath() const { return m_path + "/server.log"; }
    QString databasePath() const { return m_path + "/database.sqlite"; }
    QString snapshotsPath() const { return m_path + "/snapshots"; }

    /// Records that a server of this version is about to use the files, or fails if it would not load them. `program`
    /// identifies the server's executable, or is empty if nothing does.
    void admitServer(const QVersionNumber& version, const QString& program = {});
    /// Returns whether this executable was the last to be admitted, so that nobody need ask for its version.
    bool knows(const QString& program) const { return !program.isEmpty() && program == m_program; }

    /// Whether a pattern's demo data has been offered in this sandbox, and whether the user has cleared it since.
    enum class Demo { NotOffered, Offered, Cleared };
    Demo demoOf(const QByteArray& pattern) const;
    void noteDemo(const QByteArray& pattern, Demo demo);

private:
    SandboxFolder() = default;
    bool lock();
    void load();
    bool save() const;

    bool m_kept = false;
    QString m_path;
    std::optional<QTemporaryDir> m_temporary;
    std::optional<QLockFile> m_lock;
    /// Holds the socket if this folder's path is too long for one.
    std::unique_ptr<SandboxFolder> m_socketFolder;
    QVersionNumber m_serverVersion;
    QString m_program;
    QStringList m_demosOffered;
    QStringList m_demosCleared; ///< The offered demos that have since been cleared.
};

} // namespace lab
