#pragma once

#include "models/redis/client/Gate.h"

#include <QSqlDatabase>

#include <variant>

namespace lab {

/// SQL with a `?` for each value. Users' text is only ever a value.
struct Statement {
    using Bound = std::variant<QByteArray, qint64>;

    const char* sql;
    std::vector<Bound> values;
};

/// The tables of one pattern.
struct Schema {
    const char* table;             ///< The name of a table. If it is missing, `create` runs.
    std::vector<Statement> create; ///< The statements that create the tables and their first rows.
};

/// One action's connection to the SQLite file, opened by its first statement. Every statement passes the gate.
class Database {
public:
    /// The version of the file's format, which is stored in its `user_version`.
    static constexpr int format = 1;
    /// How long a statement waits for another connection's lock: SQLite's busy timeout.
    static constexpr int lockedForMs = 1500;

    Database(QString path, Gate& gate, Schema (*schema)()) : m_path(std::move(path)), m_gate(gate), m_schema(schema) {}
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs a query and returns its rows, each as an array.
    Replies select(const Statement& statement) { return pass({statement}, false).front().elements(); }
    /// Runs a statement and returns how many rows it changed.
    qint64 change(const Statement& statement) { return change(std::vector{statement}); }
    /// Runs the statements in one transaction and returns how many rows they changed.
    qint64 change(const std::vector<Statement>& statements);

private:
    void open();
    /// Returns whether the schema's table exists. Throws if the file has a newer format.
    bool isPrepared();
    Replies pass(const std::vector<Statement>& statements, bool writes);
    Reply execute(const Statement& statement);
    void transact(const std::function<void()>& work);
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    Gate& m_gate;
    Schema (*m_schema)();
    QSqlDatabase m_connection;
    bool m_ready = false;
};

} // namespace lab
