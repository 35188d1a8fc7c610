#include "widgets/tools/races/ProgramRaceCard.h"

#include "models/base/Bytes.h"
#include "models/programs/launch/Languages.h"
#include "models/teaching/orders/PlayedOrder.h"
#include "widgets/controls/Drafts.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/code/SourceDialog.h"

#include <QDir>

namespace lab::racing {

using programs::Launch;
using programs::Network;

namespace {

/// The positions of the fields in ProgramRaceCard::texts(), which are stored with the window's settings.
enum StoredText : qsizetype {
    SetupText,
    CommandText,
    FolderText = 4,
    GoalText,
    HazardText,
    AllText,
    NetworkText,
    TimeoutText,
    TextCount
};

QLayout* fieldCaption(const QString& text, int roomAbove = 7)
{
    QLayout* row = rowOf({new Label(text, TextRole::Caption, Tone::Muted)});
    row->setContentsMargins(0, roomAbove, 0, 0);
    return row;
}

} // namespace

ProgramRaceCard::ProgramRaceCard()
{
    add(fieldCaption(tr("Programs"), 2));
    QVBoxLayout* rows = columnOf({}, 3);
    for (size_t index = 0; index < m_commands.size(); ++index)
        rows->addLayout(buildProgramRow(index));
    m_commandRows->setLayout(rows);
    m_borrowedLines->setWordWrap(true);
    m_borrowedLines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QWidget* each : QWidgetList{m_commandRows, m_borrowedLines, m_showSource, m_folderRows})
        add(each);
    connect(m_showSource, &QPushButton::clicked, this,
            [this] { (new recipes::SourceDialog(confinedSources(), this))->open(); });
    m_commands[1]->setPlaceholderText(tr("A second copy of A"));
    m_commands[2]->setPlaceholderText(tr("A third, or none"));
    m_folder->setPlaceholderText(tr("The current folder"));
    m_commands[0]->setPlaceholderText(tr("e.g. %1").arg("python3 buy.py"));
    connect(m_folderChooser, &QPushButton::clicked, this, [this] {
        askFolder(this, m_folder->accessibleName(), [this](const QString& path) { m_folder->setText(path); });
    });
    m_folderRows->setLayout(
        columnOf({fieldCaption(m_folder->accessibleName()), rowOf({{m_folder, 1}, m_folderChooser}, 4)}, 3));

    add(fieldCaption(tr("Set-up")));
    add(m_setup, 1);
    add(fieldCaption(tr("Goal")));
    add(m_goal, 1);
    auto* about = new Label(tr("A goal can also look at the programs:"), TextRole::Small, Tone::Muted);
    auto* example = new Label("programs.succeeded => 1", TextRole::MonoSmall, Tone::Muted);
    for (QWidget* each : QWidgetList{m_goal, about, example})
        each->setToolTip(plainToolTip(
            "programs.succeeded => 1\nprograms.printed sold => 1\nprograms.status A => 0\nprograms.output A => sold"));
    add(about);
    add(example);
    add(fieldCaption(tr("At every point, add")));
    add(m_hazard);
    m_triesAll->setToolTip(plainToolTip(
        tr("Otherwise one order is run of all that differ only in reads, or in commands on different keys.")));
    m_usesHostNetwork->setToolTip(
        plainToolTip(tr("Otherwise each program has a network of its own, in which 127.0.0.1:6379 is the lab.")));
    add(m_triesAll);
    add(m_usesHostNetwork);
    m_timeout->setRange(1, 3600);
    m_timeout->setButtonSymbols(QSpinBox::NoButtons);
    m_timeout->setSuffix(tr(" s"));
    m_timeout->setAccessibleName(tr("Stop an order after"));
    add(rowOf({{new Label(m_timeout->accessibleName()), 1}, m_timeout}));
    layout()->setSpacing(3);
    fill({.setup = {"SET stock 1"}, .goal = {"GET stock => 0"}});
    lockLaunches();

    // The window remembers the race.
    ignoreDraftsIn(*m_timeout);
    for (QLineEdit* field : {m_commands[0], m_commands[1], m_commands[2], m_folder}) {
        field->setFont(monospacedFamily());
        ignoreDraftsIn(*field);
        connect(field, &QLineEdit::textChanged, this, &ProgramRaceCard::edited);
    }
    for (ScriptEditor* editor : {m_setup, m_goal}) {
        ignoreDraftsIn(*editor);
        connect(editor, &QPlainTextEdit::textChanged, this, &ProgramRaceCard::edited);
    }
    for (const QCheckBox* box : {m_triesAll, m_usesHostNetwork})
        connect(box, &QCheckBox::toggled, this, &ProgramRaceCard::edited);
    connect(m_hazard, &SegmentedControl::chosen, this, &ProgramRaceCard::edited);
    connect(m_timeout, &QSpinBox::valueChanged, this, &ProgramRaceCard::edited);
}

QLayout* ProgramRaceCard::buildProgramRow(size_t index)
{
    const QString letter = letterOf(static_cast<int>(index));
    QPushButton* chooser =
        iconButton(qPrintable("chooseProgram" + letter), "folder", tr("Choose the file of %1…").arg(letter));
    connect(chooser, &QPushButton::clicked, this, [this, index] {
        askFileToOpen(this, tr("Choose a program"),
                      tr("Programs (%1);;All files (*)").arg(programs::knownFilePatterns().join(u' ')),
                      [this, index](const QString& path) { chooseFile(index, path); });
    });
    auto* label = new Label(letter, TextRole::Mono);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return rowOf({label, {m_commands.at(index), 1}, chooser}, 4);
}

void ProgramRaceCard::chooseFile(size_t index, const QString& path)
{
    if (isBorrowed())
        return;
    try {
        const bool isAlone = std::all_of(m_commands.begin(), m_commands.end(), [&](const QLineEdit* field) {
            return field == m_commands.at(index) || field->text().trimmed().isEmpty();
        });
        // The others' command lines may count on the folder.
        const Launch launch = Launch::ofFile(path, isAlone ? QString() : QDir(m_folder->text()).absolutePath());
        m_commands.at(index)->setText(QString::fromUtf8(launch.command));
        if (isAlone)
            m_folder->setText(launch.folder);
    } catch (const Failure& failure) {
        emit refused(failure.message());
    }
}

ProgramRace ProgramRaceCard::race() const
{
    ProgramRace race{m_setup->lines(),        m_borrowed,
                     m_goal->lines(),         static_cast<Hazard>(m_hazard->choice()),
                     m_triesAll->isChecked(), m_timeout->value()};
    for (size_t index = 0; index < m_commands.size() && !isBorrowed(); ++index) {
        const QByteArray command = m_commands.at(index)->text().trimmed().toUtf8();
        if (index == 0 || !command.isEmpty())
            race.programs.push_back({command, m_folder->text()});
        else if (index == 1)
            race.programs.push_back(race.programs.front());
    }
    for (Launch& launch : race.programs) {
        if (!launch.confinedWith)
            launch.network = m_usesHostNetwork->isChecked() ? Network::Host : Network::Own;
    }
    return race;
}

bool ProgramRaceCard::isConfined() const
{
    return isBorrowed() && std::all_of(m_borrowed.begin(), m_borrowed.end(), [](const Launch& each) {
               return each.confinedWith.has_value();
           });
}

void ProgramRaceCard::setRace(const ProgramRace& race)
{
    const auto fitsAField = [&](const Launch& launch) {
        return !launch.confinedWith && launch.folder == race.programs.front().folder && !launch.command.contains('\n')
               && QString::fromUtf8(launch.command).toUtf8() == launch.command;
    };
    // The fields cannot hold a single program, as an empty B is a second copy of A.
    if (race.programs.size() == 1 || !std::all_of(race.programs.begin(), race.programs.end(), fitsAField)) {
        borrow(race);
        return;
    }
    endBorrowing();
    fill(race);
}

void ProgramRaceCard::borrow(const ProgramRace& race)
{
    m_ownTexts = texts();
    m_borrowed = race.programs;
    fill(race);
    lockLaunches();
}

void ProgramRaceCard::endBorrowing()
{
    if (!isBorrowed())
        return;
    m_borrowed.clear();
    setTexts(m_ownTexts);
    lockLaunches();
}

void ProgramRaceCard::lockLaunches()
{
    QStringList lines;
    for (const Launch& launch : m_borrowed)
        lines << letterOf(static_cast<int>(lines.size())) + ": " + toShortText(launch.command, 200);
    m_borrowedLines->setText(lines.join(u'\n'));
    m_borrowedLines->setVisible(isBorrowed());
    m_commandRows->setVisible(!isBorrowed());
    m_folderRows->setVisible(!isConfined());
    m_folder->setReadOnly(isBorrowed());
    m_folderChooser->setVisible(!isBorrowed());
    m_usesHostNetwork->setEnabled(!isConfined());
}

QList<programs::SourceFile> ProgramRaceCard::confinedSources() const
{
    QList<programs::SourceFile> sources;
    for (const Launch& launch : m_borrowed) {
        if (launch.confinedWith && !sources.contains(*launch.confinedWith))
            sources << *launch.confinedWith;
    }
    return sources;
}

void ProgramRaceCard::setOffersSource(bool offers)
{
    m_showSource->setVisible(offers && !confinedSources().isEmpty());
}

void ProgramRaceCard::shareRoom()
{
    constexpr qsizetype lettersInALine = 22;
    for (ScriptEditor* editor : {m_setup, m_goal}) {
        const qsizetype lines = editor->blockCount() + editor->toPlainText().size() / lettersInALine;
        qobject_cast<QBoxLayout*>(layout())->setStretchFactor(editor,
                                                              static_cast<int>(std::clamp<qsizetype>(lines, 2, 6)));
    }
}

void ProgramRaceCard::fill(const ProgramRace& race)
{
    QStringList texts(TextCount);
    texts[SetupText] = QString::fromUtf8(race.setup.join('\n'));
    texts[GoalText] = QString::fromUtf8(race.goal.join('\n'));
    texts[HazardText] = QString::fromLatin1(ValueSyntax<Hazard>::format(race.hazard));
    texts[AllText] = race.triesAll ? "all" : "";
    texts[TimeoutText] = QString::number(race.timeout);
    for (size_t index = 0; index < std::min(race.programs.size(), m_commands.size()); ++index) {
        const Launch& launch = race.programs[index];
        if (index != 1 || isBorrowed() || launch != race.programs.front())
            texts[CommandText + static_cast<qsizetype>(index)] = QString::fromUtf8(launch.command);
        if (launch.confinedWith)
            continue;
        texts[FolderText] = launch.folder;
        if (launch.network == Network::Host)
            texts[NetworkText] = "host";
    }
    setTexts(texts);
}

QStringList ProgramRaceCard::texts() const
{
    if (isBorrowed())
        return m_ownTexts;
    return {m_setup->toPlainText(),
            m_commands[0]->text(),
            m_commands[1]->text(),
            m_commands[2]->text(),
            m_folder->text(),
            m_goal->toPlainText(),
            QString::fromLatin1(ValueSyntax<Hazard>::format(static_cast<Hazard>(m_hazard->choice()))),
            m_triesAll->isChecked() ? "all" : "",
            m_usesHostNetwork->isChecked() ? "host" : "",
            QString::number(m_timeout->value())};
}

void ProgramRaceCard::setTexts(const QStringList& texts)
{
    if (texts.size() < TextCount)
        return;
    const QSignalBlocker quiet(this);
    m_setup->setPlainText(texts[SetupText]);
    for (size_t index = 0; index < m_commands.size(); ++index) {
        m_commands.at(index)->setText(texts[CommandText + static_cast<qsizetype>(index)]);
        m_commands.at(index)->setCursorPosition(0);
    }
    m_folder->setText(texts[FolderText]);
    m_goal->setPlainText(texts[GoalText]);
    const QStringList hazards = QString::fromLatin1(ValueSyntax<Hazard>::hint).split(u'|');
    m_hazard->setChoice(std::max(0, static_cast<int>(hazards.indexOf(texts[HazardText]))));
    m_triesAll->setChecked(texts[AllText] == "all");
    m_usesHostNetwork->setChecked(texts[NetworkText] == "host");
    m_timeout->setValue(texts[TimeoutText].toInt());
    shareRoom();
}

} // namespace lab::racing
