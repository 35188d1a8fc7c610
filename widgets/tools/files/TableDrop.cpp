#include "widgets/tools/files/TableDrop.h"

#include "models/base/Bytes.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/files/DataFiles.h"
#include "widgets/tools/files/TablePreview.h"
#include "widgets/views/RowsExport.h"

#include <QDropEvent>
#include <QFile>
#include <QMimeData>
#include <QTimer>

namespace lab {
namespace {

void previewTable(QWidget* parent, OpenServer& server, const QString& path, const TableTarget& target)
{
    using files::TableKind;
    for (const TableKind kind : {TableKind::SortedSet, TableKind::Hash, TableKind::Set, TableKind::List}) {
        if (files::keyTypeOf(kind) != target.type)
            continue;
        if (server.isReadOnly())
            server.report({Failure::Kind::Denied, Tr::tr("A table cannot be imported in read-only mode.")});
        else
            (new files::TablePreview(server, path, target.key, kind, parent))->open();
    }
}

/// Covers its parent while a file hovers there, and says where that would go.
class DropZone : public QWidget {
public:
    DropZone(QWidget& parent, OpenServer& server, std::function<std::optional<TableTarget>()> target)
        : QWidget(&parent), m_server(server), m_target(std::move(target))
    {
        setObjectName("dropZone");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        parent.setAcceptDrops(true);
        parent.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::DragLeave || type == QEvent::Drop)
            hide();
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        const std::optional<TableTarget> target = m_target();
        if (urls.size() != 1 || !urls.first().isLocalFile() || !target)
            return false;
        drop->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        drop->accept();
        if (type == QEvent::Drop) {
            // The preview opens only after the drag has ended, because the other program waits for that.
            QTimer::singleShot(0, this, [this, path = urls.first().toLocalFile(), target] {
                previewTable(parentWidget(), m_server, path, *target);
            });
        } else if (type == QEvent::DragEnter) {
            m_text = Tr::tr("Drop a table to import it into %1").arg(toShortText(target->key));
            setGeometry(parentWidget()->rect());
            raise();
            show();
        }
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme(this);
        QColor veil = theme.colors().accentSoft;
        veil.setAlpha(240);
        QPainter painter(this);
        drawBox(painter, rect().adjusted(4, 4, -4, -4), 10, veil, theme.colors().accentText, 2);
        drawLine(painter, rect().adjusted(20, 0, -20, 0), m_text, theme.font(TextRole::Heading),
                 theme.colors().accentText, Qt::AlignHCenter);
    }

private:
    OpenServer& m_server;
    std::function<std::optional<TableTarget>()> m_target;
    QString m_text;
};

} // namespace

void acceptTables(QWidget& widget, OpenServer& server, const std::function<std::optional<TableTarget>()>& target)
{
    new DropZone(widget, server, target);
}

void askToImportTable(QWidget* parent, OpenServer& server, const TableTarget& target)
{
    askFileToOpen(parent, Tr::tr("Import a table into %1").arg(toShortText(target.key)),
                  Tr::tr("Tables (*.csv *.tsv *.tab *.txt);;All files (*)"),
                  [parent, &server, target](const QString& path) { previewTable(parent, server, path, target); });
}

void askToExportTable(QWidget* parent, OpenServer& server, const QByteArray& key)
{
    const auto chosen = [&server, key](const QString& path) {
        performAndTell(server, files::ExportTable{QFile::encodeName(path), key},
                       [path](const files::TableRows& result) { return savedRowsText(result.rows, path); });
    };
    askFileToSave(parent, Tr::tr("Export %1 as CSV").arg(toShortText(key)), csvNameFor(QString::fromUtf8(key)), chosen);
}

} // namespace lab
