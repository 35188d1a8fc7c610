#pragma once

#include <QTableView>

namespace lab {

/// Gives a table an action, with a shortcut, that saves its rows as CSV. Call it for each new model. A paged table gets
/// no action, as it holds only a window of its rows.
void offerRowsAsCsv(QTableView& table);

/// Returns a CSV file name, made from `subject`, that every system accepts.
QString csvNameFor(const QString& subject);
QString savedRowsText(qint64 rows, const QString& path);

} // namespace lab
