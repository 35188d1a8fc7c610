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

/// Shows how a file would be read into a key, lets the user settle each guess, and runs data.importTable.
class TablePreview : public QDialog {
    Q_OBJECT

public:
    TablePreview(OpenServer& server, const QString& path, const QByteArray& key, TableKind kind, QWidget* parent);
    ~TablePreview() override;

    void accept() override;

private:
    struct Preview {
        TableReading reading;
        qint64 members = 0;
        qint64 present = 0; ///< in the key
    };

    void buildChoices();
    void buildEncodings();
    void chooseEncoding(const QByteArray& name);
    /// Gives whether it has taken the encoding that was chosen last time, and is reading the file again.
    bool presentEncodings(const TableReading& reading);
    /// The first entry leaves it to the reader; the others give the action's parameter `name` their data.
    QComboBox* addChoice(const char* name, const QString& label, const QList<std::pair<QString, QByteArray>>& entries);
    ImportTable action() const;
    void read();
    void present(const Preview& preview);
    QString withChoiceLabels(const QString& problem) const;
    void presentGuesses();
    void presentColumns(QComboBox& choice, std::optional<qsizetype> guess);
    QString summary(const Preview& preview) const;

    OpenServer& m_server;
    ImportTable m_baseAction; ///< with no options
    PreviewModel m_model;
    EncodingsModel m_encodings;
    QByteArray m_recalledEncoding; ///< what was taken over from the last table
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
