#pragma once

#include "models/base/Progress.h"
#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

#include <span>

namespace lab {

/// Reads whole keys as parts: many small ones in a round trip, and a large one in pages that suit the size of its
/// elements. It only reads, and is no snapshot of a key that changes meanwhile.
class KeyReader {
public:
    /// The order of a sorted set's members. ByName misses no member whose score changes during the reading.
    enum class Order { ByName, HighestFirst };

    KeyReader(Client& client, KeyPartSink take, Order order = Order::ByName)
        : m_client(client), m_sink(std::move(take)), m_order(order)
    {}

    /// Passes the keys' parts to the sink, skipping keys that do not exist. Progress is counted in keys.
    void read(const QByteArrayList& keys, const Progress& progress = {});
    /// Returns the keys that were skipped because they hold no core type, each with the name of its type.
    const QMap<QByteArray, QByteArray>& unreadableKeys() const { return m_unreadableKeys; }

private:
    struct Measured {
        KeyPart head;      ///< The key's name, type and expiry, without contents.
        qint64 length = 0; ///< Bytes for a string, and otherwise the number of elements.
        qint64 bytes = 0;
        qint64 pageSize() const;
    };

    std::vector<Measured> measure(const QByteArrayList& keys);
    void readTogether(std::span<const Measured> keys);
    bool isPagedByIndex(KeyType type) const;
    Command pageRead(const Measured& key, qint64 position, const QByteArray& cursor) const;
    void readString(const Measured& key, Reply page);
    void readCollection(const Measured& key, Reply page);
    void giveElements(const KeyPart& head, std::vector<KeyElement> elements);
    void give(KeyPart part);
    void addFieldExpiries();
    void flush();

    Client& m_client;
    KeyPartSink m_sink;
    Order m_order;
    QMap<QByteArray, QByteArray> m_unreadableKeys;
    std::function<void()> m_reportProgress;
    std::vector<KeyPart> m_ready; ///< Parts that are held back so that one round trip finds all their fields' expiries.
    qint64 m_readyBytes = 0;
};

} // namespace lab
