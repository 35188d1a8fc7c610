#include "models/server/TraceModel.h"

#include "models/base/Bytes.h"

namespace lab {

void TraceModel::append(const Trace& trace, Visibility visibility, const QStringList& output,
                        const std::optional<Failure>& failure)
{
    const bool hidden = visibility == Visibility::Hidden;
    const quint64 group = ++m_lastGroup;
    std::vector<TraceLine> added;
    const auto addText = [&](TraceLine::Kind kind, const QString& text) {
        added.push_back({.kind = kind, .text = text, .group = group, .hidden = hidden});
    };
    for (const TraceEntry& entry : trace.entries) {
        if (!hidden && !entry.bookkeeping) {
            for (const QByteArray& lua : luaToShow(entry.command))
                addText(TraceLine::Kind::Lua, toText(lua));
        }
        added.push_back({.entry = entry, .group = group, .hidden = hidden || entry.bookkeeping});
    }
    if (trace.ranSlotBySlot())
        addText(TraceLine::Kind::Output, Trace::slotBySlotNote());
    if (trace.omitted() > 0)
        addText(TraceLine::Kind::Output,
                counted(trace.omitted(), tr("… and %1 more command"), tr("… and %1 more commands")));
    for (const QString& text : output)
        addText(TraceLine::Kind::Output, text);
    if (failure)
        addText(TraceLine::Kind::Error, failure->message());

    for (TraceLine& each : added)
        each.isProgram = visibility == Visibility::ShownAsProgram;

    extend(m_all, added, trace.title);
    std::erase_if(added, [](const TraceLine& each) { return each.hidden; });
    extend(m_shown, added, trace.title);
    m_linesShown += added.size();
    if (!added.empty())
        emit groupShown(group);
}

/// Returns the lines of a script to show above its call, or none if they were shown a short while ago.
QByteArrayList TraceModel::luaToShow(const Command& command)
{
    constexpr quint64 linesBetween = 1000;
    QByteArrayList lua = command.luaLines();
    if (lua.isEmpty())
        return {};
    m_luaShownAt.removeIf(
        [this](decltype(m_luaShownAt)::iterator shown) { return m_linesShown - *shown > linesBetween; });
    if (m_luaShownAt.contains(command.key()))
        return {};
    m_luaShownAt.insert(command.key(), m_linesShown);
    return lua;
}

void TraceModel::extend(Lines& target, const std::vector<TraceLine>& added, const QString& title)
{
    if (added.empty())
        return;
    const bool inView = &target == &lines();
    if (inView)
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    for (const TraceLine& each : added) {
        auto line = std::make_shared<TraceLine>(each);
        line->title = title;
        line->startsGroup = &each == &added.front();
        target.push_back(std::move(line));
    }
    if (inView)
        endInsertRows();

    if (target.size() <= mostLines)
        return;
    const auto excess = static_cast<int>(target.size() - mostLines);
    if (inView)
        beginRemoveRows({}, 0, excess - 1);
    target.erase(target.begin(), target.begin() + excess);
    if (inView)
        endRemoveRows();
}

void TraceModel::setShowsHidden(bool shows)
{
    beginResetModel();
    m_showsHidden = shows;
    endResetModel();
}

void TraceModel::clear()
{
    beginResetModel();
    m_all.clear();
    m_shown.clear();
    m_luaShownAt.clear();
    endResetModel();
}

QString TraceModel::toRedisCli(const QList<int>& rows) const
{
    QString text;
    std::optional<quint64> openBatch;
    for (const int row : rows) {
        const TraceLine& each = line(row);
        if (each.kind != TraceLine::Kind::Command || each.entry.isSql())
            continue;
        const std::optional<quint64> batch = each.entry.atomic ? std::optional(each.group) : std::nullopt;
        if (batch != openBatch)
            text += QString(openBatch ? "EXEC\n" : "") + (batch ? "MULTI\n" : "");
        openBatch = batch;
        text += each.entry.command.toLine() + u'\n';
    }
    return openBatch ? text + "EXEC\n" : text;
}

QVariant TraceModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::AccessibleTextRole) {
        QStringList parts;
        for (const Column column : {TitleColumn, CommandColumn, ReplyColumn})
            parts << index.siblingAtColumn(column).data().toString();
        return parts.join(u'\n').trimmed();
    }
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const TraceLine& each = line(index.row());
    const bool isCommand = each.kind == TraceLine::Kind::Command;
    const double milliseconds = std::chrono::duration<double, std::milli>(each.entry.elapsed).count();
    switch (index.column()) {
    case TitleColumn:
        return each.startsGroup ? each.title : QString();
    case CommandColumn:
        return isCommand ? each.entry.command.toShortLine() : each.text;
    case ReplyColumn:
        return each.entry.place.isEmpty() ? each.entry.reply : each.entry.place + ": " + each.entry.reply;
    default:
        return isCommand ? tr("%1 ms").arg(milliseconds, 0, 'f', milliseconds < 0.095 ? 2 : 1) : QString();
    }
}

} // namespace lab
