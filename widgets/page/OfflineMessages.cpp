#include "widgets/page/OfflineMessages.h"

#include "models/base/Tr.h"
#include "models/sandbox/Sandbox.h"

namespace lab {

Placeholder::Content offlinePlaceholder(OpenServer& server)
{
    const auto retry = [&server] { server.start(); };
    std::vector<ButtonAction> remedies{{Tr::tr("Try again"), retry}};
    if (!server.choice().keptFolder.isEmpty() && !Sandbox::findProgram().isEmpty()) {
        remedies.push_back({Tr::tr("Use a throwaway"), [&server] { server.sandboxLifecycle().useThrowaway(); }});
        remedies.push_back({Tr::tr("Set it aside"), [&server] { server.sandboxLifecycle().setAside(); }});
    }
    if (server.state() == OpenServer::State::Unavailable)
        return {"unplugged", Tr::tr("The sandbox cannot start"), server.problem(), {}, remedies, Tone::Danger};
    if (server.state() == OpenServer::State::Offline)
        return {"unplugged", Tr::tr("Not connected"),      Tr::tr("%1 Trying again…").arg(server.problem()),
                {},          {{Tr::tr("Try now"), retry}}, Tone::Danger};
    return {"clock", Tr::tr("Loading…"), Tr::tr("Waiting for the server.")};
}

QString disconnectedText(const OpenServer& server)
{
    return Tr::tr("Disconnected. %1 This is the last data seen; reconnecting…").arg(server.problem());
}

QString refusalText(const OpenServer& server, const Failure& failure)
{
    const bool isSaid = server.state() == OpenServer::State::Offline && failure.kind() == Failure::Kind::NoConnection
                        && failure.message() == server.problem();
    return isSaid ? Tr::tr("That was not done, as there is no connection.") : failure.message();
}

} // namespace lab
