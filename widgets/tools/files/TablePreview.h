#pragma once

#include "models/server/OpenServer.h"
#include "models/tools/csv/EncodingsModel.h"
#include "models/tools/csv/PreviewModel.h"
#include "models/tools/csv/TableActions.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"
#include "widgets/controls/Notice.h"
#include "widgets/views/Table.h"

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QPointer>

namespace lab::files {

/// Shows how a CSV or TSV file would be read into a key, lets the user correct each guess, and runs data.importTable.
class TablePreview : public QDialog {
    Q_OBJECT

public:
    TablePreview(OpenServer& server, const QString& path, const QByteArray& key, TableKind kind, QWidget* parent);
    ~TablePreview() override;

    void accept() override;

private:
    struct Preview {
        TableReading reading;
        qint64 members = 0; ///< The number of elements that the file yields, once repeats are merged.
        qint64 present = 0; ///< The number of elements that the key already has.
    };

    void buildChoices();
    void buildEncodings();
    void chooseEncoding(const QByteArray& name);
    /// Shows the text under each encoding. Returns true if it has started to read again in the last import's encoding.
    bool presentEncodings(const TableReading& reading);
    /// Adds a combo box for the action's parameter `name`. Its first entry leaves the value to the reader's guess.
    QComboBox* addChoice(const char* name, const QString& label, const QList<std::pair<QString, QByteArray>>& entries);
    ImportTable action() const;
    void read();
    void present(const Preview& preview);
    /// Rewords a problem so that it names the combo boxes, and not the parameters that a script would pass.
    QString withChoiceLabels(const QString& problem) const;
    void presentGuesses();
    void presentColumns(QComboBox& choice, std::optional<qsizetype> guess);
    QString summary(const Preview& preview) const;

    OpenServer& m_server;
    ImportTable m_baseAction; ///< The import with none of the user's choices applied.
    PreviewModel m_model;
    EncodingsModel m_encodings;
    QByteArray m_recalledEncoding; ///< The encoding that was taken over from the last import, if any.
    bool m_isFirstReading = true;
    QPointer<Job> m_reading;
    QMap<QByteArray, QComboBox*> m_choices;
    QGridLayout* m_grid = new QGridLayout;
    Table* m_table = new Table(tr("The first rows of the file"));
    Table* m_encodingsTable = new Table(tr("The text under each encoding"));
    Card* m_encodingsCard = cardWith(m_encodingsTable);
    Notice* m_status = withName("verdict", new Notice(Notice::Closing::ByItself));
    QPushButton* m_import = textButton("import", tr("Import"));
};

} // namespace lab::files
