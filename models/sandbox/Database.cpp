#include "models/sandbox/Database.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace lab {
namespace {

/// SQLite's primary result codes.
enum ResultCode { Busy = 5, Locked = 6, ReadOnly = 8, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

/// Bytes are stored as text where that keeps every one of them, and otherwise as a blob.
QVariant toVariant(const Statement::Bound& value)
{
    if (const auto* number = std::get_if<qint64>(&value))
        return *number;
    const auto& bytes = std::get<QByteArray>(value);
    const QString text = bytes.isEmpty() ? QStringLiteral("") : QString::fromUtf8(bytes);
    const bool exact = text.toUtf8() == bytes && !bytes.contains('\0')
                       && std::none_of(text.begin(), text.end(), [](QChar each) { return each.unicode() >= 0xfeff; });
    return exact ? QVariant(text) : QVariant(bytes);
}

Reply fromVariant(const QVariant& value)
{
    if (value.isNull())
        return {};
    return value.typeId() == QMetaType::LongLong ? Reply::integer(value.toLongLong())
                                                 : Reply::string(value.toByteArray());
}

Command asTraced(const Statement& statement)
{
    Command command(TraceEntry::sql, statement.sql);
    for (const Statement::Bound& value : statement.values)
        std::visit([&](const auto& each) { command.append(each); }, value);
    return command;
}

} // namespace

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    if (!name.isEmpty())
        QSqlDatabase::removeDatabase(name);
}

qint64 Database::change(const std::vector<Statement>& statements)
{
    qint64 rows = 0;
    for (const Reply& reply : pass(statements, true))
        rows += reply.toInteger();
    return rows;
}

Replies Database::pass(const std::vector<Statement>& statements, bool writes)
{
    Commands commands;
    for (const Statement& statement : statements)
        commands.push_back(asTraced(statement));
    const Step step{commands, statements.size() > 1, writes ? commands.data() : nullptr, "SQLite"};
    m_gate.admit(step);
    open();

    const auto start = std::chrono::steady_clock::now();
    Replies replies;
    const auto executeAll = [&] {
        for (const Statement& statement : statements)
            replies.push_back(execute(statement));
    };
    if (step.atomic)
        transact(executeAll);
    else
        executeAll();
    const auto elapsed = std::chrono::steady_clock::now() - start;
    for (size_t index = 0; index < replies.size(); ++index)
        m_gate.note(step, index, replies[index], std::chrono::duration_cast<std::chrono::microseconds>(elapsed));
    return replies;
}

void Database::open()
{
    if (m_ready)
        return;
    if (!QSqlDatabase::isDriverAvailable("QSQLITE")) {
        throw Failure(Failure::Kind::Server, Tr::tr("Qt's SQLite driver is missing. On Debian or Ubuntu, install it "
                                                    "with \"sudo apt install libqt6sql6-sqlite\"."));
    }
    if (!m_connection.isValid())
        m_connection = QSqlDatabase::addDatabase("QSQLITE", QString::number(reinterpret_cast<quintptr>(this)));
    m_connection.setDatabaseName(m_path);
    m_connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(lockedForMs));
    if (!m_connection.open())
        fail(m_connection.lastError());
    if (!isPrepared()) {
        transact([this] {
            if (isPrepared()) // Another connection was quicker.
                return;
            execute({QByteArray("PRAGMA user_version = " + QByteArray::number(format)).constData()});
            for (const Statement& statement : m_schema().create)
                execute(statement);
        });
    }
    m_ready = true;
}

bool Database::isPrepared()
{
    if (execute({"PRAGMA user_version"})[0][0].toInteger() > format) {
        throw Failure(Failure::Kind::Server,
                      Tr::tr("%1 was written by a newer Keyspace Lab. Update the program to open it.").arg(m_path));
    }
    return !execute({"SELECT 1 FROM sqlite_master WHERE name = ?", {QByteArray(m_schema().table)}}).elements().empty();
}

Reply Database::execute(const Statement& statement)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(QString::fromLatin1(statement.sql)))
        fail(query.lastError());
    for (const Statement::Bound& value : statement.values)
        query.addBindValue(toVariant(value));
    if (!query.exec())
        fail(query.lastError());
    if (!query.isSelect())
        return Reply::integer(query.numRowsAffected());

    Replies rows;
    const int columns = query.record().count();
    while (query.next()) {
        Replies row;
        for (int column = 0; column < columns; ++column)
            row.push_back(fromVariant(query.value(column)));
        rows.push_back(Reply::array(std::move(row)));
    }
    if (query.lastError().isValid())
        fail(query.lastError());
    return Reply::array(std::move(rows));
}

void Database::transact(const std::function<void()>& work)
{
    execute({"BEGIN IMMEDIATE"});
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    execute({"COMMIT"});
    rollBack.dismiss();
}

void Database::fail(const QSqlError& error) const
{
    QString message;
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
    case Locked:
        message = Tr::tr("The SQLite file %1 is locked by another program. Close that one and try again.");
        break;
    case Corrupt:
    case NotADatabase:
        message = Tr::tr("The SQLite file %1 is damaged, and is left as it is. To start afresh, move it away.");
        break;
    case ReadOnly:
    case Full:
    case CannotOpen:
        message = Tr::tr("The SQLite file %1 cannot be written. Is the disk full, or the file read-only?");
        break;
    default:
        throw Failure(Failure::Kind::Server,
                      Tr::tr("The SQLite file %1 cannot be used: %2.").arg(m_path, error.databaseText()));
    }
    throw Failure(Failure::Kind::Server, message.arg(m_path));
}

} // namespace lab
