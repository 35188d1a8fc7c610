#include "widgets/views/RowsExport.h"

#include "models/base/Csv.h"
#include "models/base/Files.h"
#include "models/itemmodels/PagedModel.h"
#include "models/patternkit/data/Expiry.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/controls/Notice.h"

#include <QAction>
#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>

namespace lab {
namespace {

QString cellText(const QModelIndex& index)
{
    if (const auto lifetime = index.data(LifetimeRole).value<Lifetime>(); lifetime.ends)
        return lifetime.text();
    const QString shown = index.data().toString();
    const bool hasMore = shown.endsWith(u'…') && index.flags().testFlag(Qt::ItemIsEditable);
    return hasMore ? index.data(Qt::EditRole).toString() : shown;
}

std::vector<QStringList> rowsOf(const QTableView& table)
{
    const QAbstractItemModel& model = *table.model();
    std::vector<QStringList> rows(static_cast<size_t>(model.rowCount()) + 1);
    for (int column = 0; column < model.columnCount(); ++column) {
        if (table.isColumnHidden(column))
            continue;
        rows.front() << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            rows[static_cast<size_t>(row) + 1] << cellText(model.index(row, column));
    }
    return rows;
}

void announceNear(QWidget& table, const QString& text, Tone tone)
{
    for (QWidget* above = &table; above != nullptr; above = above->isWindow() ? nullptr : above->parentWidget()) {
        if (auto* announcer = dynamic_cast<Announcer*>(above)) {
            announcer->announce(text, tone);
            return;
        }
    }
    if (tone != Tone::Danger)
        return;
    auto* box = new QMessageBox(QMessageBox::NoIcon, {}, text, QMessageBox::Close, &table);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->open();
}

void askToSaveRows(QTableView& table)
{
    const auto chosen = [&table, rows = rowsOf(table)](const QString& path) {
        try {
            writeFile(path, toCsv(rows));
            announceNear(table, savedRowsText(std::ssize(rows) - 1, path), Tone::Accent);
        } catch (const Failure& failure) {
            announceNear(table, failure.message(), Tone::Danger);
        }
    };
    askFileToSave(&table, Tr::tr("Save the listed rows as CSV"), csvNameFor(table.accessibleName()), chosen);
}

} // namespace

void offerRowsAsCsv(QTableView& table)
{
    delete table.findChild<QAction*>("saveRows", Qt::FindDirectChildrenOnly);
    if (qobject_cast<const PagedModel*>(table.model()) != nullptr)
        return;
    auto* action = new QAction(Tr::tr("Save the listed rows as CSV…"), &table);
    action->setObjectName("saveRows");
    action->setShortcut(Qt::CTRL | Qt::ALT | Qt::Key_S);
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(action, &QAction::triggered, &table, [&table] { askToSaveRows(table); });
    table.addAction(action);
}

QString csvNameFor(const QString& subject)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_]+)");
    const QString name = subject.left(60).split(unsafe, Qt::SkipEmptyParts).join(u'-');
    return (name.isEmpty() ? "table" : name) + ".csv";
}

QString savedRowsText(qint64 rows, const QString& path)
{
    return counted(rows, Tr::tr("Saved 1 row to %2."), Tr::tr("Saved %1 rows to %2.")).arg(QFileInfo(path).fileName());
}

} // namespace lab
