#pragma once

#include "models/server/OpenServer.h"

namespace lab {

class ServerView;

/// Opens the pane for a key that was just written. If the key fits no template, it offers the panes that suit its type.
class KeyFollower : public QObject {
    Q_OBJECT

public:
    KeyFollower(OpenServer& server, ServerView& serverView);

private:
    /// A key that fits no template.
    struct UnmatchedKey {
        QByteArray key;
        KeyType type = KeyType::None;
        QByteArray start; ///< The first bytes of the value, if it is a string.
    };

    void follow(const Trace& trace, Origin origin);
    /// Opens the pane of the first pattern with a template for the write's key. Returns whether there is one.
    bool openPaneFor(const Command& write);
    void offerPanes(const UnmatchedKey& unmatched);
    void showAs(const QByteArray& key, const QByteArray& pattern, const QByteArray& setting);

    OpenServer& m_server;
    ServerView& m_serverView;
    quint64 m_writes = 0; ///< Counts writes, so that a late answer about an earlier one is dropped.
};

} // namespace lab
