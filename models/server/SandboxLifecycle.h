#pragma once

#include <QObject>

#include <memory>

namespace lab {

class OpenServer;
class Sandbox;
struct ServerChoice;

/// Creates, starts and replaces the sandbox of an OpenServer. It has no sandbox if the server is the user's own.
class SandboxLifecycle : public QObject {
    Q_OBJECT

public:
    /// `choice` is the server's own, which useThrowaway() changes.
    SandboxLifecycle(OpenServer& server, ServerChoice& choice);
    ~SandboxLifecycle() override;

    Sandbox* sandbox() const { return m_sandbox.get(); }
    /// Returns whether a throwaway sandbox stands in for the kept one, which another process has open.
    bool isStandIn() const;

    /// Starts the sandbox, which it creates if there is none. Throws a Failure if the folder cannot be used.
    void start();
    /// Kills a sandbox that is stuck, and starts it again.
    void restart();
    /// Renames the files of a kept sandbox that cannot start, and starts again without them.
    void setAside();
    /// Leaves the files of a kept sandbox that cannot start as they are, and starts a throwaway one.
    void useThrowaway();

signals:
    /// Emitted when a new Sandbox has been created, before it is started.
    void created();
    void aboutToRestart();

private:
    OpenServer& m_server;
    ServerChoice& m_choice;
    std::unique_ptr<Sandbox> m_sandbox;
};

} // namespace lab
