#include "models/patterns/sessions/SessionsModel.h"

#include <cmath>

namespace lab::sessions {
namespace {

constexpr const char* editedTime = "yyyy-MM-dd HH:mm:ss";

/// Reads a page of the first tokens that HSCAN finds, sorted by name.
RowPage<SessionRow> readHashAlone(Scope& scope, qint64 offset, qint64 count)
{
    const QByteArray key = Layout(scope.settings).login;
    const QByteArrayList pairs = scope.context.redis.call("HSCAN", key, 0, "COUNT", 1000)[1].toList();
    QMap<QByteArray, QByteArray> users;
    for (qsizetype index = 0; index + 1 < pairs.size(); index += 2)
        users.insert(pairs[index], pairs[index + 1]);
    RowPage<SessionRow> page{users.size(), offset};
    for (const QByteArray& token : users.keys().mid(offset, count))
        page.items.push_back({.token = token, .user = users[token], .items = 0});
    return page;
}

/// Reads a page of sessions. Unlike list(), it carries on where `login` or a `viewed` key cannot be read.
RowPage<SessionRow> readSessions(Scope& scope, qint64 offset, qint64 count)
{
    if (showsHashAlone(scope.settings))
        return readHashAlone(scope, offset, count);
    const Layout layout(scope.settings);
    const RankedRange newest = highestFirst(scope.context.redis, layout.recent, offset, count);
    RowPage<SessionRow> page{newest.total, offset};
    if (newest.members.empty())
        return page;

    Commands reads{Command("HMGET", layout.login)};
    for (const Scored& each : newest.members) {
        reads.front().append(each.member);
        reads.emplace_back("ZCARD", layout.viewedKeys({each.member}).value(0));
    }
    const Replies replies = scope.context.redis.tryPipeline(reads);
    for (size_t index = 0; index < newest.members.size(); ++index) {
        const Reply& items = replies[index + 1];
        page.items.push_back({.token = newest.members[index].member,
                              .seen = layout.inSeconds(newest.members[index].score),
                              .user = replies.front()[index].toOptional(),
                              .items = items.isError() ? std::nullopt : std::optional(items.toInteger()),
                              .overLimit = offset + static_cast<qint64>(index) >= layout.limit});
    }
    return page;
}

Instant parseSeen(const QString& text)
{
    if (text.trimmed() == Tr::tr("now") || text.trimmed() == "now")
        return systemTime();
    const QDateTime time = QDateTime::fromString(text.trimmed(), editedTime);
    if (!time.isValid() || time.toSecsSinceEpoch() < 0)
        refuse(Tr::tr("last seen: %1 is not \"now\" or a time like 2021-01-06 09:30:00").arg(text));
    return Instant(std::chrono::seconds(time.toSecsSinceEpoch()));
}

QString displayed(const SessionRow& session, int column)
{
    switch (column) {
    case SessionsModel::TokenColumn:
        return toShortText(session.token, 200);
    case SessionsModel::UserColumn:
        return session.user ? toShortText(*session.user, 200) : Tr::tr("(no user)");
    case SessionsModel::SeenColumn:
        if (!session.seen)
            return "–";
        return timeText(*session.seen, timeText(*session.seen, "yyyy").toInt() == QDate::currentDate().year()
                                           ? Tr::tr("d MMM HH:mm:ss")
                                           : Tr::tr("d MMM yyyy HH:mm"));
    default:
        return session.items ? grouped(*session.items) : Tr::tr("unreadable");
    }
}

Tone toneOf(const SessionRow& session, int column)
{
    if ((column == SessionsModel::UserColumn && !session.user)
        || (column == SessionsModel::ItemsColumn && !session.items))
        return Tone::Danger;
    if (session.overLimit)
        return Tone::ToBeRemoved;
    return column >= SessionsModel::SeenColumn ? Tone::Muted : Tone::Normal;
}

int alignmentOf(int column)
{
    return static_cast<int>(Qt::AlignVCenter | (column == SessionsModel::ItemsColumn ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

bool showsHashAlone(const Settings& settings)
{
    return settings.named("sessions.login").guest && !settings.named("sessions.recent").guest;
}

QString timeText(Score seconds, const QString& format)
{
    constexpr double year5000 = 1e11;
    if (seconds.value < 0 || seconds.value >= year5000)
        return toText(seconds.toBytes());
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(seconds.value * 1000)), format);
}

SessionsModel::SessionsModel(KeySubscription& subscription, QObject* parent)
    : PagedItems(subscription, Tr::tr("Read the sessions"), parent)
{
    restart();
}

QVariant SessionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{Tr::tr("Token"), Tr::tr("User"), Tr::tr("Last seen"), Tr::tr("Items")}.value(section);
    return role == Qt::TextAlignmentRole ? QVariant(alignmentOf(section)) : QVariant();
}

Qt::ItemFlags SessionsModel::flags(const QModelIndex& index) const
{
    const bool editable = index.isValid() && at(index).item
                          && (index.column() == UserColumn || (index.column() == SeenColumn && at(index).item->seen));
    return PagedItems::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool SessionsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const SessionRow& session = *at(index).item;
    return subscription().attempt([&] {
        if (index.column() == UserColumn)
            subscription().perform(Assign{session.token, fromText(value.toString())});
        else if (session.user)
            subscription().perform(Touch{session.token, *session.user, {}, parseSeen(value.toString()), m_recipe});
        else
            refuse(Tr::tr("%1 has no user, so it cannot be seen again").arg(toShortText(session.token)));
    });
}

QVariant SessionsModel::cell(const Row& row, int column, int role) const
{
    if (!row.item)
        return role == Qt::DisplayRole && column == TokenColumn ? QVariant("…") : QVariant();
    const SessionRow& session = *row.item;
    switch (role) {
    case Qt::DisplayRole:
        return displayed(session, column);
    case Qt::EditRole:
        return column == UserColumn ? toText(session.user.value_or(""))
                                    : (session.seen ? timeText(*session.seen, editedTime) : QString());
    case Qt::ToolTipRole:
        if (session.overLimit)
            return Tr::tr("Above the limit: cleaning would remove it.");
        return column == SeenColumn && session.seen ? Tr::tr("Score %1").arg(toText(session.seen->toBytes()))
                                                    : displayed(session, column);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case ToneRole:
        return static_cast<int>(toneOf(session, column));
    case MonospacedRole:
        return column == TokenColumn;
    default:
        return {};
    }
}

bool SessionsModel::wasWritten(const Row& before, const Row& after) const
{
    const auto stored = [](const SessionRow& session) { return std::tie(session.seen, session.user, session.items); };
    return before.item && after.item && stored(*before.item) != stored(*after.item);
}

SessionsModel::Reader SessionsModel::reader() const
{
    return readSessions;
}

SessionsModel::Locator SessionsModel::locator(const QByteArray& token) const
{
    return [token](Scope& scope) {
        const Reply rank = scope.context.redis.call("ZREVRANK", Layout(scope.settings).recent, token);
        return rank.isNil() ? std::nullopt : std::optional(rank.toInteger());
    };
}

} // namespace lab::sessions
