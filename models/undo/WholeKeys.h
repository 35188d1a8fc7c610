#pragma once

#include "models/undo/DeletedKeys.h"

/// With these functions, undo finds the real size of keys that a write touches as a whole, and copies the large ones.
namespace lab {

struct KeySize {
    QByteArray key;
    QByteArray typeName;
    KeyType type = KeyType::None;
    qint64 length = 0; ///< Bytes for a string, and otherwise the number of elements.
    /// An upper bound of the contents' size. It is known only where the server can tell cheaply and without sampling.
    std::optional<qint64> bytes;
};

/// Returns the type and size of each key, in the order of the keys.
std::vector<KeySize> measureKeys(Client& client, const QByteArrayList& keys);

/// Reads the keys in pages, and returns the bytes of their contents. It stops once that is more than `most`.
qint64 countContents(Client& client, const QByteArrayList& keys, qint64 most);

struct CopiedKeys {
    enum class Outcome { Copied, TooLarge, KeptChanging };

    Outcome outcome = Outcome::Copied;
    std::vector<KeyCopy> copies;
    bool hasExpiries = false;
    bool hasFieldExpiries = false;
};

/// Reads the keys in pages, and again if another client wrote one of them meanwhile.
CopiedKeys copyKeys(Client& client, const QByteArrayList& keys, qint64 mostBytes);

} // namespace lab
