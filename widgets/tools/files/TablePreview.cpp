#include "widgets/tools/files/TablePreview.h"

#include "models/base/Bytes.h"
#include "models/tools/csv/TableTransfer.h"
#include "widgets/theme/Theme.h"
#include "widgets/tools/files/DataFiles.h"
#include "widgets/tools/files/LastEncoding.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QRegularExpression>

namespace lab::files {
namespace {

/// Shows the reader's guess in the combo box's first entry, unless the user has chosen another entry.
void showGuess(QComboBox& choice, const QString& guess)
{
    const bool applies = choice.currentIndex() == 0 && !guess.isEmpty();
    choice.setItemText(0, applies ? TablePreview::tr("Found: %1").arg(guess) : TablePreview::tr("Automatic"));
}

template <class T>
void showGuess(QComboBox& choice, const std::optional<T>& guess)
{
    const QByteArray value = guess ? ValueSyntax<T>::format(*guess) : QByteArray();
    const int index = choice.findData(value);
    showGuess(choice, index > 0 ? choice.itemText(index) : toText(value));
}

/// Shows a model under its headings, with no way to edit or export the rows.
void showReadOnly(Table& table, QAbstractItemModel& model)
{
    table.setModel(&model);
    table.horizontalHeader()->show();
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    qDeleteAll(table.actions());
}

} // namespace

TablePreview::TablePreview(OpenServer& server, const QString& path, const QByteArray& key, TableKind kind,
                           QWidget* parent)
    : QDialog(parent), m_server(server), m_baseAction{QFile::encodeName(path), key, kind}, m_model(kind)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import a table"));
    buildChoices();
    buildEncodings();
    showReadOnly(*m_table, m_model);
    m_table->setEmptyText(tr("Reading…"));

    QPushButton* cancel = textButton("cancel", tr("Cancel"));
    m_import->setDefault(true);
    const QString title = tr("Import %1 into %2").arg(QFileInfo(path).fileName(), toShortText(key));
    QHBoxLayout* tables = rowOf({{m_encodingsCard, 3}, {cardWith(m_table), 2}}, 12);
    QHBoxLayout* buttons = rowOf({spareRoom, cancel, m_import});
    setLayout(columnOf({new Label(title, TextRole::Heading), m_grid, {tables, 1}, m_status, buttons}, 12));
    layout()->setContentsMargins(18, 16, 18, 16);
    const Theme theme(parent);
    resize(QSize(theme.px(900), theme.px(600)).boundedTo(parent->window()->size() - QSize(40, 40)));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &TablePreview::accept);
    read();
}

TablePreview::~TablePreview()
{
    if (m_reading)
        m_reading->cancel();
}

void TablePreview::buildChoices()
{
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(8);
    QList<std::pair<QString, QByteArray>> encodings;
    for (const Encoding& encoding : usualEncodings())
        encodings.emplace_back(QString::fromLatin1(encoding.name), encoding.name);
    addChoice("encoding", tr("Encoding"), encodings);
    addChoice("separator", tr("Separator"),
              {{tr("Comma"), "comma"},
               {tr("Semicolon"), "semicolon"},
               {tr("Tab"), "tab"},
               {tr("Vertical bar"), "bar"},
               {tr("None"), "none"}});
    QList<std::pair<QString, QByteArray>> skips;
    for (int lines = 0; lines <= 3 * mostTitleRows; ++lines)
        skips.emplace_back(QString::number(lines), QByteArray::number(lines));
    addChoice("skip", tr("Lines to skip"), skips);
    addChoice("header", tr("Header"), {{tr("Yes"), "yes"}, {tr("No"), "no"}});
    addChoice("memberColumn", m_model.memberHeading(), {});
    if (hasValues(m_baseAction.as)) {
        addChoice("valueColumn", m_model.valueHeading(), {});
        addChoice("duplicates", tr("Duplicates"), {{tr("Keep the first"), "first"}, {tr("Keep the last"), "last"}})
            ->setItemText(0, tr("Refuse"));
    }
    if (m_baseAction.as == TableKind::SortedSet)
        addChoice("decimal", tr("Decimal mark"), {{tr("Point (1.5)"), "point"}, {tr("Comma (1,5)"), "comma"}});
}

void TablePreview::buildEncodings()
{
    showReadOnly(*m_encodingsTable, m_encodings);
    m_encodingsCard->hide();
    connect(m_encodingsTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    chooseEncoding(m_encodings.nameAt(selected.first().top()));
            });
}

void TablePreview::chooseEncoding(const QByteArray& name)
{
    QComboBox& choice = *m_choices["encoding"];
    if (choice.currentData().toByteArray() == name)
        return;
    choice.setCurrentIndex(choice.findData(name));
    read();
}

bool TablePreview::presentEncodings(const TableReading& reading)
{
    m_encodings.show(reading.encodingSamples);
    m_encodingsCard->setVisible(m_encodings.rowCount() > 0);
    const QByteArray chosen = m_choices["encoding"]->currentData().toByteArray();
    const int row = m_encodings.rowOf(chosen);
    if (row < 0)
        m_encodingsTable->clearSelection();
    else
        m_encodingsTable->setCurrentIndex(m_encodings.index(row, EncodingsModel::Text));

    LastEncoding* last = LastEncoding::above(this);
    if (last != nullptr && row >= 0 && !reading.problem && chosen != "UTF-8")
        last->setName(chosen);
    // Only a file that is not UTF-8 has samples, so the last choice never spoils one that is.
    if (!std::exchange(m_isFirstReading, false) || last == nullptr || !chosen.isEmpty()
        || m_encodings.rowOf(last->name()) < 0)
        return false;
    m_recalledEncoding = last->name();
    chooseEncoding(m_recalledEncoding);
    return true;
}

QComboBox* TablePreview::addChoice(const char* name, const QString& label,
                                   const QList<std::pair<QString, QByteArray>>& entries)
{
    constexpr int perRow = 4;
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(label);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choice->addItem(tr("Automatic"));
    for (const auto& entry : entries)
        choice->addItem(entry.first, entry.second);
    const auto place = static_cast<int>(m_choices.size());
    m_grid->addLayout(columnOf({new Label(label, TextRole::Small, Tone::Muted), choice}, 2), place / perRow,
                      place % perRow);
    m_grid->setColumnStretch(place % perRow, 1);
    m_choices.insert(name, choice);
    connect(choice, &QComboBox::activated, this, &TablePreview::read);
    return choice;
}

ImportTable TablePreview::action() const
{
    ImportTable action = m_baseAction;
    Signature signature;
    action.describe(signature);
    for (const Parameter& parameter : signature.parameters) {
        if (const QComboBox* choice = m_choices.value(parameter.name); choice != nullptr && choice->currentIndex() > 0)
            parameter.assign(choice->currentData().toByteArray());
    }
    return action;
}

void TablePreview::read()
{
    if (m_reading) {
        m_reading->disconnect(this);
        m_reading->cancel();
    }
    m_import->setEnabled(false);
    m_status->say(tr("Reading…"));
    m_reading = m_server.read(JobQueue::Elsewhere, tr("Preview a table"), [action = action()](Scope& scope) {
        Client& client = scope.context.redis;
        Preview preview{readTable(QFile::decodeName(action.file), action.as, action.options, client.cancellation())};
        std::vector<TableEntry>& entries = preview.reading.entries;
        preview.members = std::ssize(entries);
        entries.resize(std::min<size_t>(entries.size(), PreviewModel::mostRows));
        entries.shrink_to_fit();
        preview.present = requireTableKey(client, action.key, action.as);
        return preview;
    });
    connect(m_reading, &Job::finished, this, [this](const Outcome& outcome) {
        m_table->setEmptyText(tr("No rows to show"));
        if (outcome.failure)
            m_status->say(outcome.failure->message(), Tone::Danger, {tr("Try again"), [this] { read(); }});
        else
            present(std::any_cast<const Preview&>(outcome.value));
    });
}

void TablePreview::present(const Preview& preview)
{
    if (presentEncodings(preview.reading))
        return;
    m_model.show(preview.reading);
    QList<int> stretched;
    for (int column = 1; column < m_model.columnCount(); ++column)
        stretched << column;
    m_table->setStretchColumns(stretched);
    presentGuesses();
    const std::optional<Failure>& problem = preview.reading.problem;
    if (problem && m_encodings.rowCount() > 0 && m_choices["encoding"]->currentIndex() == 0) {
        static const QRegularExpression adviceForScripts("[;；][^;；]*\\z");
        m_choices["encoding"]->setItemText(0, tr("Not chosen"));
        m_table->setEmptyText(tr("The rows show once you have chosen an encoding."));
        m_status->say(QString(problem->message()).remove(adviceForScripts) + u'\n'
                          + tr("Choose the encoding under which the text reads right."),
                      Tone::Warning);
        return;
    }
    if (problem) {
        m_status->say(withChoiceLabels(problem->message()), Tone::Warning);
        return;
    }
    m_status->say(summary(preview), Tone::Normal);
    m_import->setEnabled(true);
}

QString TablePreview::withChoiceLabels(const QString& problem) const
{
    QStringList labels;
    for (auto choice = m_choices.cbegin(); choice != m_choices.cend(); ++choice) {
        if (problem.contains(' ' + choice.key() + '='))
            labels << u'"' + choice.value()->accessibleName() + u'"';
    }
    if (labels.isEmpty())
        return problem;
    static const QRegularExpression onlyParameters("[;；][^;；,，]*=[^;；,，]*\\z");
    return QString(problem).remove(onlyParameters) + u'\n' + tr("Choose under %1 above.").arg(labels.join(", "));
}

void TablePreview::presentGuesses()
{
    const TableReading& reading = m_model.reading();
    const std::optional<TableShape>& shape = reading.shape;
    showGuess(*m_choices["encoding"], reading.encoding);
    showGuess(*m_choices["separator"], reading.separator);
    showGuess(*m_choices["skip"], shape ? std::optional(shape->firstLine - 1) : std::nullopt);
    showGuess(*m_choices["header"], shape ? std::optional(shape->header.has_value()) : std::nullopt);
    presentColumns(*m_choices["memberColumn"], reading.hasColumns ? std::optional(shape->member) : std::nullopt);
    if (hasValues(m_baseAction.as))
        presentColumns(*m_choices["valueColumn"], reading.hasColumns ? shape->value : std::nullopt);
    if (m_baseAction.as == TableKind::SortedSet)
        showGuess(*m_choices["decimal"], reading.decimal);
}

void TablePreview::presentColumns(QComboBox& choice, std::optional<qsizetype> guess)
{
    constexpr qsizetype mostOffered = 200;
    const TableReading& reading = m_model.reading();
    const int chosen = choice.currentIndex();
    qsizetype width = chosen;
    for (const CsvRow& row : reading.sample)
        width = std::max(width, std::min(row.cells.size(), mostOffered));
    choice.clear();
    choice.addItem({});
    for (qsizetype column = 0; column < width; ++column) {
        const QByteArray name =
            reading.shape && reading.shape->header ? reading.shape->header->cells.value(column) : "";
        choice.addItem(name.isEmpty() ? tr("Column %1").arg(column + 1) : toShortText(name, 40),
                       QByteArray::number(column + 1));
    }
    choice.setCurrentIndex(chosen);
    showGuess(choice, guess ? std::optional<qint64>(*guess + 1) : std::nullopt);
}

QString TablePreview::summary(const Preview& preview) const
{
    const TableReading& reading = preview.reading;
    QStringList sentences{counted(reading.rows, tr("1 row is ready."), tr("%1 rows are ready."))};
    if (reading.encoding == m_recalledEncoding)
        sentences << tr("The text is read as %1, as you chose last time.").arg(toText(m_recalledEncoding));
    if (const qint64 repeats = reading.rows - preview.members; repeats > 0)
        sentences << counted(repeats, tr("1 is a duplicate."), tr("%1 are duplicates."));
    if (reading.rounded > 0) {
        sentences << counted(reading.rounded, tr("1 score has more digits than Redis keeps."),
                             tr("%1 scores have more digits than Redis keeps."));
    }
    if (preview.present == 0)
        sentences << tr("The key will be created.");
    else if (m_baseAction.as == TableKind::List)
        sentences << tr("They go after the %1 that the list has.").arg(grouped(preview.present));
    else
        sentences
            << tr("They join the %1 that the key has, and replace any of the same name.").arg(grouped(preview.present));
    return sentences.join(u' ');
}

void TablePreview::accept()
{
    if (!m_import->isEnabled())
        return;
    performAndTell(m_server, action(), [key = m_baseAction.key](const TableRows& result) {
        return counted(result.rows, tr("Imported 1 row into %2."), tr("Imported %1 rows into %2."))
            .arg(toShortText(key));
    });
    QDialog::accept();
}

} // namespace lab::files
