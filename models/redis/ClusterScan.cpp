#include "models/redis/ClusterScan.h"

namespace lab {

namespace {

/// Written `pass-port-cursor-host`.
struct ScanPlace {
    int pass = 1;
    Address node;
    QByteArray cursor = "0";

    static ScanPlace parse(const QByteArray& text)
    {
        const QByteArrayList parts = text.split('-');
        return {parts.value(0).toInt(),
                {QString::fromUtf8(parts.mid(3).join('-')), parts.value(1).toUShort()},
                parts.value(2)};
    }
    QByteArray toBytes() const
    {
        return QByteArrayList{QByteArray::number(pass), QByteArray::number(node.port), cursor, node.host.toUtf8()}.join(
            '-');
    }
};

constexpr const char* endInFailure = "incomplete";

} // namespace

Reply ClusterScan::next(ClusterNodes& nodes, const Command& scan)
{
    if (scan.key() == endInFailure && m_missed)
        throw Failure(*m_missed);
    const QList<Address> masters = nodes.allMasters();
    if (masters.isEmpty())
        return nodes.deliver({scan}).front();
    ScanPlace place{.node = masters.first()};
    if (scan.key() == "0") {
        m_mapVersionAtStart = nodes.mapVersion();
        m_missed.reset();
    } else if (place = ScanPlace::parse(scan.key()); place.node.port == 0) {
        return {Reply::Type::Error, "ERR invalid cursor"};
    }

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
        m_missed = failure;
    }
    if (page.isError())
        return page;

    const auto goOnAt = [&](const QByteArray& cursor) { return Reply::array({Reply::string(cursor), page[1]}); };
    place.cursor = page[0].toBytes();
    if (place.cursor != "0")
        return goOnAt(place.toBytes());
    if (const auto following = std::upper_bound(masters.begin(), masters.end(), place.node); following != masters.end())
        return goOnAt(ScanPlace{place.pass, *following}.toBytes());
    if (m_missed)
        return goOnAt(endInFailure);
    return goOnAt(place.pass == 1 && haveSlotsMoved(nodes) ? ScanPlace{2, nodes.allMasters().value(0)}.toBytes() : "0");
}

/// Only a node's own line tells of its migrations, in square brackets.
bool ClusterScan::haveSlotsMoved(ClusterNodes& nodes) const
{
    std::vector<ClusterNodes::Parcel> questions;
    for (const Address& master : nodes.slotMap().masters())
        questions.push_back({Command("CLUSTER", "NODES"), master});
    const Replies answers = nodes.deliver(questions);
    nodes.refresh();
    return nodes.mapVersion() != m_mapVersionAtStart
           || std::any_of(answers.begin(), answers.end(), [](const Reply& answer) {
                  return answer.toBytes().contains("->-") || answer.toBytes().contains("-<-");
              });
}

} // namespace lab
