#pragma once

#include "models/base/Failure.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace lab::test {

/// A SQLite file as another program would open it.
class SqliteFile {
public:
    explicit SqliteFile(const QString& path)
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        database.setDatabaseName(path);
    }
    ~SqliteFile() { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(SqliteFile)

    /// The cells, with spaces between.
    QString ask(const QString& statement) const
    {
        QSqlQuery query(QSqlDatabase::database(m_name));
        if (!query.exec(statement))
            refuse(query.lastError().text());
        QStringList cells;
        while (query.next()) {
            for (int column = 0; column < query.record().count(); ++column)
                cells << query.value(column).toString();
        }
        return cells.join(u' ');
    }

private:
    QString m_name = QUuid::createUuid().toString();
};

} // namespace lab::test
