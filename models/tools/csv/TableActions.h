#pragma once

#include "models/tools/csv/TableOptions.h"
#include "models/tools/export/ExportActions.h"

namespace lab::files {

struct TableRows {
    qint64 rows = 0;
    qint64 rounded = 0; ///< The number of scores with more digits than Redis keeps.
};

QJsonValue toJson(const TableRows& result);

struct ImportTable {
    QByteArray file;
    QByteArray key;
    TableKind as = TableKind::SortedSet;
    TableOptions options;

    void describe(Signature& signature)
    {
        signature.declare("data.importTable", Tr::tr("Adds the rows of a CSV or TSV file to a key."), writesKeys)
            .required("file", file)
            .required("key", key)
            .required("as", as)
            .optional("encoding", options.encoding)
            .optional("separator", options.separator)
            .optional("skip", options.skip)
            .optional("header", options.header)
            .optional("memberColumn", options.memberColumn)
            .optional("valueColumn", options.valueColumn)
            .optional("decimal", options.decimal)
            .optional("duplicates", options.duplicates);
    }
    QString title() const { return Tr::tr("Import %1 into %2").arg(nameOf(file), toShortText(key)); }
    qint64 undoBytes(Scope& scope) const;
    TableRows run(Scope& scope) const;
};

struct ExportTable {
    QByteArray file;
    QByteArray key;

    void describe(Signature& signature)
    {
        signature
            .declare("data.exportTable", Tr::tr("Writes a hash, a list, a set, a sorted set or a stream as CSV."),
                     readsKeys)
            .required("file", file)
            .required("key", key);
    }
    QString title() const { return Tr::tr("Export to %1").arg(nameOf(file)); }
    TableRows run(Scope& scope) const;
};

std::vector<Action> tableActions();

} // namespace lab::files
