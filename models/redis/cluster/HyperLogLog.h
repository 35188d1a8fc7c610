#pragma once

#include <QByteArray>

#include <array>

namespace lab {

/// The union of Redis's HyperLogLogs, for keys that no one server holds.
class HyperLogLog {
public:
    /// Merges in the string that a key holds. Returns false if that is no HyperLogLog.
    bool merge(const QByteArray& stored);
    /// Returns the cardinality by the improved estimator of Otmar Ertl, "New cardinality estimation algorithms for
    /// HyperLogLog sketches" (2017), as Redis does.
    qint64 estimate() const;

private:
    static constexpr int registerCount = 16384;

    bool mergeDense(QByteArrayView body);
    bool mergeSparse(QByteArrayView body);
    void raise(int index, int value);

    std::array<quint8, registerCount> m_registers{};
};

} // namespace lab
