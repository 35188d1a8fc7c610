#pragma once

#include "models/redis/client/Client.h"
#include "tests/support/Daemon.h"

#include <list>

namespace lab::test {

/// A master with a password, its replica, and three Sentinels with none.
struct SentinelSet {
    SentinelSet();

    static Client direct(const TcpServer& server)
    {
        return Client({.host = "127.0.0.1", .port = server.endpoint().port, .password = "pw", .database = 3});
    }

    TcpServer master{"port %1\nrequirepass pw\nmasterauth pw\nrepl-diskless-sync-delay 0"};
    TcpServer replica{"port %1\nrequirepass pw\nmasterauth pw\nreplicaof 127.0.0.1 "
                      + QString::number(master.endpoint().port)};
    std::list<TcpServer> sentinels;
    Endpoint endpoint{.password = "pw", .database = 3, .master = "main"};
};

} // namespace lab::test
