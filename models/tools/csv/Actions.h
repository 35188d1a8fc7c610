#pragma once

#include "models/actions/Action.h"
#include "models/tools/export/Export.h"
#include "models/tools/csv/TableOptions.h"

namespace lab::files {

std::vector<Action> actions();

QJsonValue toJson(const Exported& exported);

struct ExportKeys {
    QByteArray file;
    QByteArray match = "*";
    std::optional<QByteArray> type = {};

    void describe(Signature& signature);
    QString title() const;
    Exported run(Scope& scope) const;
};

struct Imported {
    qint64 keys = 0;
    qint64 expired = 0;
    qint64 immortalFields = 0;
};

QJsonValue toJson(const Imported& imported);

struct ImportKeys {
    QByteArray file;
    bool replace = false;

    void describe(Signature& signature);
    QString title() const;
    qint64 undoBytes(Scope& scope) const;
    Imported run(Scope& scope) const;
};

/// For the window, which asks before it replaces: checks an export, and gives those of its keys that exist.
struct CheckImport {
    QByteArray file;

    void describe(Signature& signature);
    QString title() const;
    Names run(Scope& scope) const;
};

struct TableRows {
    qint64 rows = 0;
    qint64 rounded = 0; ///< scores with more digits than Redis keeps
};

QJsonValue toJson(const TableRows& result);

struct ImportTable {
    QByteArray file;
    QByteArray key;
    TableKind as = TableKind::SortedSet;
    TableOptions options;

    void describe(Signature& signature);
    QString title() const;
    qint64 undoBytes(Scope& scope) const;
    TableRows run(Scope& scope) const;
};

struct ExportTable {
    QByteArray file;
    QByteArray key;

    void describe(Signature& signature);
    QString title() const;
    TableRows run(Scope& scope) const;
};

} // namespace lab::files
