#include "models/patterns/sessions/ViewedModel.h"

#include "models/patterns/sessions/SessionsModel.h"

namespace lab::sessions {
namespace {

/// Reads a session's user and items. Either key may be unreadable while the other is fine.
ViewedAnswer readViewed(Scope& scope, const QByteArray& token)
{
    if (token.isEmpty())
        return {};
    const Layout layout(scope.settings);
    const Reply user = scope.context.redis.tryPipeline({Command("HGET", layout.login, token)}).front();
    ViewedAnswer answer{user.isError() ? std::nullopt : user.toOptional()};
    try {
        answer.items = viewed(scope.context, layout, token, ViewedModel::mostItems);
    } catch (const Failure& failure) {
        if (failure.lostConnection())
            throw;
        answer.failure = failure;
    }
    return answer;
}

} // namespace

ViewedModel::ViewedModel(KeySubscription& subscription)
    : m_subscription(subscription), m_read(subscription, JobQueue::Pictures, Tr::tr("Read the items"))
{}

void ViewedModel::show(const QByteArray& token)
{
    m_read.ask([token](Scope& scope) { return readViewed(scope, token); },
               [this, token](const ViewedAnswer& answer) {
                   m_answer = answer;
                   setRows(answer.items, std::exchange(m_token, token) == token ? Cause::Writes : Cause::Browsing);
               });
}

QVariant ViewedModel::cell(const Scored& item, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return column == ItemColumn ? toShortText(item.member, 200) : timeText(item.score, Tr::tr("HH:mm:ss"));
    case Qt::ToolTipRole:
        return Tr::tr("%1, score %2").arg(toShortText(item.member, 200), toText(item.score.toBytes()));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (column == ItemColumn ? Qt::AlignLeft : Qt::AlignRight));
    case ToneRole:
        return static_cast<int>(column == ItemColumn ? Tone::Normal : Tone::Muted);
    default:
        return {};
    }
}

} // namespace lab::sessions
