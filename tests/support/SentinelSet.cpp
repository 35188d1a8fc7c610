#include "tests/support/SentinelSet.h"

#include "tests/support/Resharder.h"
#include "tests/support/TestServer.h"

#include <QTest>

namespace lab::test {

SentinelSet::SentinelSet()
{
    const auto holds = [](const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 30'000); };
    const bool isLinked = holds([this] { return direct(replica).call("ROLE")[3].toBytes() == "connected"; });
    for (int count = 0; count < 3; ++count) {
        sentinels.emplace_back("port %1\nsentinel monitor main 127.0.0.1 " + QString::number(master.endpoint().port)
                                   + " 2\nsentinel auth-pass main pw\nsentinel down-after-milliseconds main "
                                     "2000\nsentinel failover-timeout main 4000\n",
                               QStringList{"--sentinel"});
        endpoint.sentinels << Address{"127.0.0.1", sentinels.back().endpoint().port};
    }
    const auto knowsAll = [](const TcpServer& sentinel) {
        return flattened(onNode(sentinel.endpoint(), Command("SENTINEL", "MASTER", "main")))
            .contains("num-slaves 1 num-other-sentinels 2");
    };
    if (!isLinked || !holds([&] { return std::all_of(sentinels.begin(), sentinels.end(), knowsAll); }))
        refuse("the Sentinels did not find each other");
}

} // namespace lab::test
