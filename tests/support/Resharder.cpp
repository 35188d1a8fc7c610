#include "tests/support/Resharder.h"

#include <QRandomGenerator>

namespace lab::test {

Reply onNode(const Endpoint& node, const Command& command)
{
    Connection connection(node);
    connection.open();
    Reply reply = connection.exchange({command}).front();
    if (reply.isError())
        refuse(command.toLine() + ": " + reply.summary());
    return reply;
}

Migration::Migration(Client& client, int slot) : m_masters(client.masters()), m_slot(slot)
{
    const QString owner = client.slotMap().masterOf(slot)->toString();
    while (m_masters.at(m_source).address() != owner)
        ++m_source;
    m_target = (m_source + 1) % m_masters.size();
    m_targetId = onNode(target(), Command("CLUSTER", "MYID")).toBytes();
    onNode(target(), Command("CLUSTER", "SETSLOT", slot, "IMPORTING",
                             onNode(m_masters[m_source], Command("CLUSTER", "MYID")).toBytes()));
    onNode(m_masters[m_source], Command("CLUSTER", "SETSLOT", slot, "MIGRATING", m_targetId));
}

bool Migration::moveOneKey()
{
    const QByteArrayList keys = onNode(m_masters[m_source], Command("CLUSTER", "GETKEYSINSLOT", m_slot, 1)).toList();
    if (!keys.isEmpty())
        onNode(m_masters[m_source], Command("MIGRATE", target().host.toUtf8(), target().port, "", 0, 5000, "AUTH",
                                            *target().password, "KEYS", keys));
    return !keys.isEmpty();
}

void Migration::finish()
{
    while (moveOneKey()) {
    }
    for (size_t step = 0; step < m_masters.size(); ++step) // the target first, and the source last
        onNode(m_masters[(m_target + step) % m_masters.size()],
               Command("CLUSTER", "SETSLOT", m_slot, "NODE", m_targetId));
}

Resharder::Resharder(const Endpoint& cluster)
    : m_thread([this, cluster](const std::stop_token& stop) {
          Client client(cluster);
          constexpr std::chrono::milliseconds pause{6};
          for (; !stop.stop_requested(); std::this_thread::sleep_for(pause)) {
              const QByteArrayList keys = client.call("KEYS", "*").toList();
              const QByteArray key = keys.value(QRandomGenerator::global()->bounded(keys.size() + 1));
              constexpr qint64 tooLargeToMoveOften = 1'000'000;
              if (key.isEmpty() || client.call("MEMORY", "USAGE", key).toInteger() > tooLargeToMoveOften)
                  continue;
              Migration migration(client, slotOf(key));
              do
                  std::this_thread::sleep_for(pause);
              while (moveOneKey(migration));
              const auto held = holdKeys(); // a latecomer may have to be moved
              migration.finish();
          }
      })
{}

bool Resharder::moveOneKey(Migration& migration)
{
    const auto held = holdKeys();
    return migration.moveOneKey();
}

} // namespace lab::test
