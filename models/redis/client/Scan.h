#pragma once

#include <QByteArrayList>

namespace lab {

class Client;

/// One page of a scan. As with SCAN itself, a key may come more than once.
struct KeyPage {
    QByteArrayList keys;
    QByteArray cursor = "0"; ///< The cursor for the next page, or "0" after the last one.

    bool startsOver = false; ///< Whether the scan has had to begin again, so that all keys so far will come once more.

    bool isLast() const { return cursor == "0"; }
};

/// Returns the next keys that match one of the globs, and have the type if one is named. They come from the client's
/// SharedScan if it has one that holds them, and otherwise from the server. Start with the cursor "0".
KeyPage scanPage(Client& client, const QByteArrayList& globs, const QByteArray& cursor, const QByteArray& type = {});

} // namespace lab
