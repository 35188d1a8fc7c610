#include "widgets/tools/programs/LaunchForm.h"

#include "models/base/Failure.h"
#include "models/programs/launch/Languages.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Drafts.h"
#include "widgets/controls/FileDialogs.h"

#include <QDir>

namespace lab::programs {

LaunchForm::LaunchForm()
{
    QPushButton* choose = textButton("chooseProgram", tr("Choose…"));
    choose->setToolTip(tr("Choose the file of a program"));
    m_command->setPlaceholderText("python3 shop.py");
    m_command->setFont(monospacedFamily());
    ignoreDraftsIn(*m_command); // The window remembers it.
    m_networkNote->setWordWrap(true);
    m_leaveFolder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setLayout(columnOf({rowOf({{m_command, 1}, choose}, 6), rowOf({{m_folder, 1}, m_leaveFolder}, 0),
                        rowOf({new Label(tr("Network")), spareRoom, m_network}), m_networkNote},
                       5));
    setFocusProxy(m_command);

    connect(choose, &QPushButton::clicked, this, &LaunchForm::chooseFile);
    connect(m_command, &QLineEdit::textEdited, this, &LaunchForm::takeTypedCommand);
    connect(m_command, &QLineEdit::returnPressed, this, &LaunchForm::submitted);
    connect(m_leaveFolder, &QPushButton::clicked, this, [this] {
        m_launch.folder.clear();
        present();
    });
    connect(m_network, &SegmentedControl::chosen, this, [this](int choice) {
        m_launch.network = choice == 0 ? Network::Own : Network::Host;
        present();
    });
    present();
}

void LaunchForm::setLaunch(const Launch& launch)
{
    m_launch = launch;
    m_command->setText(QString::fromUtf8(launch.command));
    present();
}

void LaunchForm::chooseFile()
{
    const QString filter = tr("Programs (%1);;All files (*)").arg(knownFilePatterns().join(u' '));
    askFileToOpen(this, tr("Choose a program"), filter, [this](const QString& path) {
        try {
            Launch launch = Launch::ofFile(path);
            launch.network = m_launch.network;
            setLaunch(launch);
        } catch (const Failure& failure) {
            emit refused(failure.message());
        }
    });
}

void LaunchForm::takeTypedCommand(const QString& text)
{
    // A file's line that gains an argument stays in the file's folder. A line that is begun anew does not.
    if (text.size() <= 1)
        m_launch = {.network = m_launch.network};
    m_launch.command = text.toUtf8();
    present();
}

void LaunchForm::present()
{
    QString folder = m_launch.folder.isEmpty() ? QDir::currentPath() : m_launch.folder;
    if (const QString home = QDir::homePath(); (folder + u'/').startsWith(home + u'/'))
        folder.replace(0, home.size(), u'~');
    m_folder->setText(tr("Starts in %1").arg(folder));
    m_leaveFolder->setVisible(!m_launch.folder.isEmpty());

    const bool isOwn = m_launch.network == Network::Own;
    m_network->setChoice(isOwn ? 0 : 1);
    m_networkNote->setTone(isOwn ? Tone::Muted : Tone::Warning);
    m_networkNote->setText(isOwn ? tr("Only the lab answers, at 127.0.0.1:6379.")
                                 : tr("127.0.0.1:6379 is your real Redis, if you have one. The lab is at REDIS_URL."));
    emit changed();
}

} // namespace lab::programs
