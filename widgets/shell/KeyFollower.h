#pragma once

#include "models/server/OpenServer.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace lab {

class ServerView;

/// Opens the pane for a key that was just written. If the key fits no template, it offers the panes that suit its type.
class KeyFollower : public QObject {
    Q_OBJECT

public:
    KeyFollower(OpenServer& server, ServerView& serverView);

    /// Follows a program's next write as it would a typed command, however recent the last one was. It also takes
    /// away the offer to show a key.
    void expectProgram();

private:
    /// A key that fits no template.
    struct UnmatchedKey {
        QByteArray key;
        KeyType type = KeyType::None;
        QByteArray start; ///< The first bytes of the value, if it is a string.
    };

    void follow(const Trace& trace, Origin origin);
    /// Follows a program without making the window jump: it turns to another pane once in a spell of writes, and
    /// selects nothing while they come in a stream.
    void followProgram(const Commands& writes);
    bool isDrawnHere(const Commands& writes) const;
    /// Opens the pane of the first pattern with a template for the write's key. Returns whether there is one.
    bool openPaneFor(const Command& write);
    /// Takes the notice about an unmatched key off the page's title, unless another has replaced it.
    void withdrawOffer();
    void offerPanes(const UnmatchedKey& unmatched);
    void showAs(const QByteArray& key, const QByteArray& pattern, const QByteArray& setting);

    OpenServer& m_server;
    ServerView& m_serverView;
    quint64 m_writes = 0;       ///< Counts writes, so that a late answer about an earlier one is dropped.
    QDeadlineTimer m_streamEnd; ///< When a program's next write no longer counts as part of a stream.
    QDeadlineTimer m_spellEnd;  ///< When a program's next write begins a new spell.
    bool m_hasPaneForSpell = false;
    QString m_offer; ///< The text of the last notice about an unmatched key.
    QTimer m_offerTimer;
};

} // namespace lab
