#include "models/programs/port/ConnectionState.h"

#include "models/programs/port/ReplyFramer.h"

namespace lab::programs {

bool ConnectionState::follow(const Command& command)
{
    const bool isSkipped = std::exchange(m_skipsNextReply, false);
    const bool endsTransaction = isInTransaction() && (isNamed(command, "EXEC") || isNamed(command, "DISCARD"));
    if (endsTransaction || (!isInTransaction() && isNamed(command, "UNWATCH"))) {
        m_transaction.clear();
        m_watchedKeys.clear();
    } else if (isInTransaction() || isNamed(command, "MULTI")) {
        m_transaction.push_back(command);
    } else if (isNamed(command, "WATCH")) {
        m_watchedKeys += command.words().mid(1);
    } else if (isNamed(command, "CLIENT") && command.keyword(1) == "REPLY" && command.words().size() == 3) {
        const QByteArray mode = command.keyword(2);
        m_repliesAreOff = mode == "OFF" || (m_repliesAreOff && mode != "ON");
        m_skipsNextReply = mode == "SKIP";
        return mode == "ON" || !(m_repliesAreOff || m_skipsNextReply || isSkipped);
    }
    return !m_repliesAreOff && !isSkipped;
}

bool ConnectionState::isAnswer(QByteArrayView head, const Command* awaited)
{
    const bool isPush = head.startsWith('>');
    if (!isPush && !head.startsWith('*'))
        return awaited != nullptr;
    const bool awaitsConfirmation = awaited != nullptr && awaited->name().endsWith("SUBSCRIBE");
    if (!isPush && (!m_isSubscribed || m_speaksResp3) && !awaitsConfirmation)
        return awaited != nullptr;

    // A confirmation has the command's name, a channel, and the number of subscriptions that are left.
    const Reply reply = replyInHead(head);
    const QByteArray kind = reply[0].toBytes();
    if (!kind.endsWith("subscribe"))
        return awaited != nullptr && !isPush && !kind.endsWith("message");
    m_speaksResp3 = isPush;
    const bool isCutShort = reply[2].isNil();
    m_isSubscribed = isCutShort || reply[2].toBool();
    return awaitsConfirmation && isNamed(*awaited, kind.constData())
           && (awaited->words().size() == 1 || awaited->words().last() == reply[1].toBytes() || isCutShort);
}

bool ConnectionState::isStep(const Command& command) const
{
    static const QByteArrayList greetings{"HELLO",   "AUTH",   "SELECT",  "CLIENT", "PING",  "INFO",
                                          "COMMAND", "SCRIPT", "UNWATCH", "QUIT",   "RESET", "MULTI"};
    return isInTransaction() ? isNamed(command, "EXEC") : !greetings.contains(command.name());
}

} // namespace lab::programs
