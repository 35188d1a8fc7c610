#pragma once

#include "models/server/OpenServer.h"

namespace lab {

class ServerView;

/// Turns a ServerView to the key that was just written. For one that fits no template, it offers the panes that suit its
/// type.
class KeyFollower : public QObject {
    Q_OBJECT

public:
    KeyFollower(OpenServer& server, ServerView& serverView);

private:
    /// A key that fits no template.
    struct Stranger {
        QByteArray key;
        KeyType type = KeyType::None;
        QByteArray start; ///< of a string
    };

    void follow(const Trace& trace, Origin origin);
    /// Gives whether any pattern has a template for the write's key.
    bool turnTo(const Command& write);
    void offerPanes(const Stranger& stranger);
    void showAs(const QByteArray& key, const QByteArray& pattern, const QByteArray& setting);

    OpenServer& m_server;
    ServerView& m_serverView;
    quint64 m_writes = 0;
};

} // namespace lab
