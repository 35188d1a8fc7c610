#include "models/redis/cluster/ClusterScan.h"

#include "models/base/Failure.h"
#include "models/base/Tr.h"

namespace lab {
namespace {

/// How far a scan has come. Its cursor is these members with bars between.
struct ScanPlace {
    enum class Pass { First, FirstWithMoves, Second };

    Pass pass = Pass::First;
    size_t mapAtStart = 0;
    Address node;
    QByteArray cursor = "0";
    Address missed; ///< A master that was down when its turn came.

    static ScanPlace parse(const QByteArray& text)
    {
        const QByteArrayList parts = text.split('|');
        const auto address = [&](qsizetype first) {
            return Address{QString::fromUtf8(parts.value(first)), parts.value(first + 1).toUShort()};
        };
        return {static_cast<Pass>(parts.value(0).toInt()), static_cast<size_t>(parts.value(1).toULongLong()),
                address(2), parts.value(4), address(5)};
    }

    QByteArray toBytes() const
    {
        return QByteArrayList{QByteArray::number(static_cast<int>(pass)),
                              QByteArray::number(quint64{mapAtStart}),
                              node.host.toUtf8(),
                              QByteArray::number(node.port),
                              cursor,
                              missed.host.toUtf8(),
                              QByteArray::number(missed.port)}
            .join('|');
    }
};

/// Only a node's own line tells of its migrations, in square brackets.
bool areSlotsMigrating(ClusterNodes& nodes)
{
    std::vector<ClusterNodes::RoutedCommand> questions;
    for (const Address& master : nodes.slotMap().masters())
        questions.push_back({Command("CLUSTER", "NODES"), master});
    const Replies answers = nodes.deliver(questions);
    return std::any_of(answers.begin(), answers.end(), [](const Reply& answer) {
        return answer.toBytes().contains("->-") || answer.toBytes().contains("-<-");
    });
}

bool needsSecondPass(ClusterNodes& nodes, const ScanPlace& place)
{
    if (place.pass != ScanPlace::Pass::First)
        return place.pass == ScanPlace::Pass::FirstWithMoves;
    const bool areMigrating = areSlotsMigrating(nodes);
    nodes.refresh();
    return areMigrating || nodes.fingerprint() != place.mapAtStart;
}

/// Stands in a cursor for the end of a scan that has missed a master.
constexpr const char* endInFailure = "missed";

} // namespace

Reply scanCluster(ClusterNodes& nodes, const Command& scan)
{
    const QList<Address> masters = nodes.allMasters();
    if (masters.isEmpty())
        return nodes.deliver({scan}).front();
    ScanPlace place = scan.key() == "0" ? ScanPlace{.mapAtStart = nodes.fingerprint(), .node = masters.first()}
                                        : ScanPlace::parse(scan.key());
    if (place.node.port == 0)
        return {Reply::Type::Error, "ERR invalid cursor"};
    if (place.cursor == endInFailure) {
        if (masters.contains(place.missed))
            nodes.deliver({{Command("PING"), place.missed}}); // This fails with the cause, unless the node is back.
        throw Failure(Failure::Kind::Server,
                      Tr::tr("The cluster's node %1 was down during the scan.").arg(place.missed.toString()));
    }
    if (place.pass == ScanPlace::Pass::First && nodes.fingerprint() != place.mapAtStart)
        place.pass = ScanPlace::Pass::FirstWithMoves;

    Reply page = Reply::array({Reply::string("0"), Reply::array({})});
    try {
        if (masters.contains(place.node)) {
            QByteArrayList words = scan.words();
            words[1] = place.cursor;
            page = nodes.deliver({{Command(words), place.node}}).front();
        }
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Server)
            throw;
        place.missed = place.node;
    }
    if (page.isError())
        return page;

    place.cursor = page[0].toBytes();
    if (place.cursor == "0") {
        if (const auto next = std::upper_bound(masters.begin(), masters.end(), place.node); next != masters.end())
            place.node = *next;
        else if (place.missed.port != 0)
            place.cursor = endInFailure;
        else if (needsSecondPass(nodes, place))
            place = {.pass = ScanPlace::Pass::Second, .node = nodes.allMasters().value(0)};
        else
            return page;
    }
    return Reply::array({Reply::string(place.toBytes()), page[1]});
}

} // namespace lab
