#include "models/patterns/counters/Archive.h"

#include "models/layout/KeyCache.h"

namespace lab::counters {
namespace {

/// Returns the tables of the archive, whose times are Unix milliseconds.
Schema archiveSchema()
{
    return {"saves",
            {{"CREATE TABLE saves (id INTEGER PRIMARY KEY, at INTEGER NOT NULL)"},
             {"CREATE TABLE counters (save INTEGER NOT NULL REFERENCES saves, name TEXT NOT NULL, value INTEGER NOT "
              "NULL, PRIMARY KEY (save, name))"},
             {"CREATE INDEX counters_by_name ON counters (name, save)"}}};
}

std::vector<SavedValue> valuesIn(const Replies& rows)
{
    std::vector<SavedValue> values;
    for (const Reply& row : rows)
        values.push_back({row[0].toBytes(), row[1].toInteger(), QDateTime::fromMSecsSinceEpoch(row[2].toInteger())});
    return values;
}

} // namespace

Archive::Archive(Context& context, Workspace& workspace)
    : m_context(context), m_database(workspace.databasePath(), context.redis.gate(), archiveSchema)
{}

SaveResult Archive::save(const Layout& layout)
{
    const auto now = std::chrono::floor<std::chrono::milliseconds>(m_context.now());
    std::vector<Statement> inserts{{"INSERT INTO saves (at) VALUES (?)", {qint64{now.time_since_epoch().count()}}}};
    SaveResult saved;
    for (const Command& read : inChunks(Command("MGET"), findKeys(m_context.redis, {layout.keys}).keys)) {
        const Reply values = m_context.redis.call(read);
        for (size_t index = 0; index < values.elements().size(); ++index) {
            const QByteArray name =
                layout.keys.match(read.words()[static_cast<qsizetype>(index) + 1]).value_or(KeyParts()).name;
            if (const std::optional<Amount> amount = Amount::from(values[index].toBytes()))
                inserts.push_back(
                    {"INSERT INTO counters VALUES ((SELECT max(id) FROM saves), ?, ?)", {name, amount->value}});
            else
                saved.skipped << name;
        }
    }
    saved.count = std::ssize(inserts) - 1;
    if (saved.count > 0)
        m_database.change(inserts);
    return saved;
}

qint64 Archive::restore(const Layout& layout)
{
    Batch missing;
    for (const SavedValue& saved : lastSave())
        missing.addUnchecked(Command("SET", layout.keys.key(saved.name), saved.value, "NX"));
    const Replies replies = m_context.redis.commit(missing);
    return std::count_if(replies.begin(), replies.end(), [](const Reply& reply) { return !reply.isNil(); });
}

std::vector<SavedValue> Archive::lastSave()
{
    return valuesIn(m_database.select(
        {"SELECT name, value, at FROM counters JOIN saves ON save = id WHERE save = (SELECT max(id) FROM saves)"}));
}

std::vector<SavedValue> Archive::history(const QByteArray& name, qint64 most)
{
    std::vector<SavedValue> values = valuesIn(m_database.select(
        {"SELECT name, value, at FROM counters JOIN saves ON save = id WHERE name = ? ORDER BY save DESC LIMIT ?",
         {name, most}}));
    std::reverse(values.begin(), values.end());
    return values;
}

} // namespace lab::counters
