#include "models/sandbox/ClusterPlan.h"

#include "models/base/Failure.h"
#include "models/base/Tr.h"
#include "models/redis/protocol/HashSlot.h"

#include <QCryptographicHash>
#include <QFile>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QUuid>

namespace lab {

namespace {

constexpr const char* loopback = "127.0.0.1";
/// A cluster's nodes talk to each other this far above their ports.
constexpr quint16 busOffset = 10'000;

bool isPortFree(int port)
{
    QTcpServer trial;
    trial.setProxy(QNetworkProxy::NoProxy);
    return trial.listen(QHostAddress(loopback), static_cast<quint16>(port));
}

void writeNodeFile(const QString& path, const QString& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
        throw Failure(Failure::Kind::NoConnection, Tr::tr("%1 cannot be written. Is the disk full?").arg(path));
}

} // namespace

ClusterPlan ClusterPlan::draw()
{
    for (int attempt = 0; attempt < 100; ++attempt) {
        // With their bus ports, these lie below those that the system hands out.
        const int first = QRandomGenerator::system()->bounded(1200, 2270) * 10 + 1;
        ClusterPlan plan{.password = QUuid::createUuid().toByteArray(QUuid::Id128)};
        std::iota(plan.ports.begin(), plan.ports.end(), first);
        if (std::all_of(plan.ports.begin(), plan.ports.end(),
                        [](int port) { return isPortFree(port) && isPortFree(port + busOffset); }))
            return plan;
    }
    throw Failure(Failure::Kind::NoConnection, Tr::tr("The sandbox cluster finds no free ports on %1.").arg(loopback));
}

Endpoint ClusterPlan::endpoint() const
{
    Endpoint first{.host = loopback, .port = ports.front(), .password = password};
    for (const quint16 port : ports)
        first.peers << Address{loopback, port};
    return first;
}

QStringList ClusterPlan::prepare(size_t node, const QString& folder) const
{
    QString nodes;
    for (size_t each = 0; each < size; ++each) {
        const QByteArray id =
            QCryptographicHash::hash(password + QByteArray::number(ports[each]), QCryptographicHash::Sha1).toHex();
        // Servers from 7.2 need a shard's id; older ones pass over it.
        nodes += QStringLiteral("%1 %2:%3@%4,,shard-id=%1 %5 - 0 0 %6 connected %7-%8\n")
                     .arg(QString::fromLatin1(id), loopback)
                     .arg(ports[each])
                     .arg(ports[each] + busOffset)
                     .arg(each == node ? "myself,master" : "master")
                     .arg(each + 1)
                     .arg(each * slotCount / size)
                     .arg((each + 1) * slotCount / size - 1);
    }
    writeNodeFile(folder + "/nodes.conf", nodes + QStringLiteral("vars currentEpoch %1 lastVoteEpoch 0\n").arg(size));
    // The password goes in a file, as anybody can read a process's arguments.
    writeNodeFile(folder + "/node.conf", "requirepass " + QString::fromLatin1(password) + u'\n');
    return {folder + "/node.conf", "--bind", loopback, "--port", QString::number(ports[node]),
            "--cluster-enabled",   "yes"};
}

} // namespace lab
