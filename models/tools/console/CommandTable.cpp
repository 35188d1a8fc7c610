#include "models/tools/console/CommandTable.h"

#include "models/base/Bytes.h"
#include "models/redis/protocol/CommandSpec.h"

#include <QRegularExpression>

namespace lab::console {
namespace {

using Entries = CommandTable::Entries;

/// Where a command's keys are among its words. A negative `last` counts from the end.
struct KeyRange {
    qint64 first = 0;
    qint64 last = 0;
    qint64 step = 0;

    bool contains(qint64 index, qint64 words) const
    {
        return step > 0 && index >= first && index <= (last < 0 ? words + last : last) && (index - first) % step == 0;
    }
};

Syntax syntaxByArity(const QString& name, qint64 arity, const KeyRange& keys = {})
{
    constexpr qint64 mostWords = 32;
    const qint64 words = std::min(std::abs(arity), mostWords);
    const Argument key{.name = "key"};
    const Argument other{.name = "arg"};
    Arguments arguments;
    for (qint64 index = name.count(u' ') + 1; index < words; ++index)
        arguments.push_back(keys.contains(index, words) ? key : other);
    if (arity < 0) {
        Argument more{.parts = {keys.last < 0 ? key : other}, .isOptional = true, .repeats = true};
        if (keys.last < 0 && keys.step == 2)
            more.parts.push_back(other);
        arguments.push_back(more);
    }
    return {name, arguments};
}

/// Adds a row of the reply to COMMAND, with its subcommands.
void addRow(Entries& entries, const Reply& row)
{
    const QString name = toText(row[0].toBytes().toUpper()).replace(u'|', u' ');
    CommandInfo info{
        syntaxByArity(name, row[1].toInteger(), {row[3].toInteger(), row[4].toInteger(), row[5].toInteger()}),
        toText(row[2].toList().join(", "))};
    for (const Reply& below : row[9].elements()) {
        addRow(entries, below);
        info.subcommands << toText(below[0].toBytes().toUpper()).section(u'|', 1);
    }
    info.subcommands.sort();
    entries.insert(name, info);
}

Entries readList(Client& client)
{
    Entries entries;
    const Reply rows = client.call("COMMAND");
    for (const Reply& row : rows.elements())
        addRow(entries, row);
    return entries;
}

/// Before 7.0 a command's HELP is the only list of its subcommands: a line of usage each, then indented text.
Entries readHelp(Client& client, const QString& name, CommandInfo info)
{
    static const QStringList containers{"ACL",    "CLIENT", "CLUSTER", "COMMAND", "CONFIG",  "LATENCY", "MEMORY",
                                        "MODULE", "OBJECT", "PUBSUB",  "SCRIPT",  "SLOWLOG", "XGROUP",  "XINFO"};
    static const QRegularExpression usage(R"(\A([A-Z-]+)(?: (.*))?\z)");
    if (!containers.contains(name))
        return {};
    Entries entries;
    const QByteArrayList lines = client.call(Command(QByteArrayList{name.toUtf8(), "HELP"})).toList();
    for (qsizetype index = 1; index < lines.size(); ++index) {
        const QRegularExpressionMatch match = usage.match(toText(lines[index]));
        if (!match.hasMatch() || info.subcommands.contains(match.captured(1)))
            continue;
        info.subcommands << match.captured(1);
        entries.insert(name + u' ' + match.captured(1),
                       {Syntax(name + u' ' + match.captured(0), {}), toText(lines.value(index + 1).trimmed())});
    }
    info.subcommands.sort();
    entries.insert(name, info);
    return entries;
}

Entries readDocumentation(Client& client, const QString& name, CommandInfo info)
{
    if (!client.has(Feature::CommandDocs))
        return readHelp(client, name, info);
    if (!info.subcommands.isEmpty())
        return {};
    const Reply documentation = client.call("COMMAND", "DOCS", name.toUtf8().replace(' ', '|'))[1];
    if (const Reply& arguments = documentation.field("arguments"); !arguments.isNil())
        info.syntax = Syntax(name, parseArguments(arguments));
    if (const Reply& summary = documentation.field("summary"); !summary.isNil())
        info.summary = toText(summary.toBytes());
    info.complexity = toText(documentation.field("complexity").toBytes());
    return {{name, info}};
}

} // namespace

void CommandTable::load()
{
    if (m_server.state() != OpenServer::State::Online || std::exchange(m_isRequested, true))
        return;
    connect(read(readList), &Job::finished, this, [this](const Outcome& outcome) {
        if (!outcome.failure)
            return;
        if (outcome.failure->lostConnection()) {
            m_isRequested = false;
            return;
        }
        m_problem = outcome.failure->message();
        for (const CommandSpec& spec : commandSpecs()) {
            m_entries.insert(toText(spec.name), {syntaxByArity(toText(spec.name), spec.arity)});
            m_asked << toText(spec.name);
        }
        emit changed();
    });
}

QStringList CommandTable::names() const
{
    QStringList names = m_entries.keys();
    // Redis 6.2 lists two words of HTTP, at which it hangs up.
    names.removeIf([](const QString& name) { return name.contains(u' ') || name == "POST" || name == "HOST:"; });
    return names;
}

std::optional<CommandInfo> CommandTable::lookUp(const QString& name)
{
    if (!m_entries.contains(name))
        return std::nullopt;
    CommandInfo info = m_entries.value(name);
    if (m_server.state() == OpenServer::State::Online && !m_asked.contains(name)) {
        m_asked << name;
        const Job* job = read([name, info](Client& client) { return readDocumentation(client, name, info); });
        connect(job, &Job::finished, this, [this, name](const Outcome& outcome) {
            if (outcome.failure && outcome.failure->lostConnection())
                m_asked.remove(name);
        });
    }
    return info;
}

Job* CommandTable::read(const std::function<Entries(Client&)>& ask)
{
    ++m_reads;
    Job* job = m_server.read(JobQueue::Reads, tr("Read the command table"),
                             [ask](Scope& scope) { return ask(scope.context.redis); });
    connect(job, &Job::finished, this, [this](const Outcome& outcome) {
        --m_reads;
        if (const auto* entries = std::any_cast<Entries>(&outcome.value); entries != nullptr && !entries->isEmpty()) {
            m_entries.insert(*entries);
            emit changed();
        }
    });
    return job;
}

} // namespace lab::console
