#pragma once

#include <QTableView>

namespace lab {

/// Gives a table an action, with a shortcut, that saves its rows as CSV. A paged table gets
/// none, as it holds only a window of them. To be called with each new model.
void offerRowsAsCsv(QTableView& table);

/// A file name that every system takes.
QString csvNameFor(const QString& subject);
QString savedRowsText(qint64 rows, const QString& path);

} // namespace lab
