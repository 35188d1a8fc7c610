#include "widgets/tools/connections/ConnectionCommands.h"

#include "models/sandbox/SandboxFolder.h"
#include "models/tools/connections/Keychain.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/connections/ConnectionsDialog.h"
#include "widgets/tools/connections/Hues.h"

#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace lab {

ConnectionCommands::ConnectionCommands(QPushButton& button, OpenServer& server, ProfileFile profiles,
                                       ServerChoice atLaunch)
    : QObject(&button), m_button(button), m_server(server), m_profiles(std::move(profiles)),
      m_atLaunch(std::move(atLaunch))
{
    connect(button.menu(), &QMenu::aboutToShow, this, &ConnectionCommands::fill);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_K), &button, this, [this] { editProfiles(); });
    fill();
}

void ConnectionCommands::fill()
{
    qDeleteAll(std::exchange(m_entries, {}));
    const ServerChoice& now = m_server.choice();
    if (!m_server.isSandbox()) {
        QAction* readOnly = add(tr("Read-only"), [this] { setReadOnly(!m_server.isReadOnly()); });
        readOnly->setCheckable(true);
        readOnly->setChecked(m_server.isReadOnly());
        readOnly->setEnabled(!m_atLaunch.staysReadOnly);
        if (m_server.topology().slotMap.ranges().empty())
            add(tr("Database %1…").arg(now.endpoint->database), [this] { askDatabase(); });
    }
    m_entries << m_button.menu()->addSeparator();

    const ServerChoice sandbox{.keptFolder =
                                   m_atLaunch.endpoint ? SandboxFolder::standardPath() : m_atLaunch.keptFolder};
    const auto offer = [this](const QString& text, const ServerChoice& choice, bool isOpen) {
        add(
            text,
            [this, choice, isOpen] {
                if (!isOpen)
                    choose(choice);
            },
            isOpen ? icon("check") : QIcon());
    };
    offer(tr("Sandbox"), sandbox, m_server.isSandbox() && !now.isCluster);
    offer(now.isCluster ? tr("Sandbox cluster") : tr("Start a sandbox cluster"), {.isCluster = true}, now.isCluster);
    if (m_atLaunch.endpoint)
        offer(withoutMnemonic(m_atLaunch.endpoint->label()), m_atLaunch, now.endpoint && !now.profile);
    try {
        for (const Profile& profile : m_profiles.read()) {
            const bool isOpen = now.profile && now.profile->id == profile.id;
            add(
                withoutMnemonic(profile.name), [this, profile] { openProfile(profile); },
                isOpen ? icon("check") : dotIcon(colorOf(profile.hue)));
        }
    } catch (const Failure&) {
        add(tr("The profiles cannot be read…"), [this] { editProfiles(); });
    }
    add(tr("Connections…") + u'\t' + QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText),
        [this] { editProfiles(); });
}

QAction* ConnectionCommands::add(const QString& text, const std::function<void()>& act, const QIcon& mark)
{
    QAction* entry = m_button.menu()->addAction(mark, text, this, act);
    m_entries << entry;
    return entry;
}

void ConnectionCommands::editProfiles()
{
    auto* dialog =
        new ConnectionsDialog(m_profiles, m_server.choice().profile.value_or(ProfileBadge()).id, m_button.window());
    connect(dialog, &ConnectionsDialog::profileChosen, this, &ConnectionCommands::openProfile);
    dialog->open();
}

void ConnectionCommands::openProfile(const Profile& profile, const Passwords& typed)
{
    keychain::read(profile, typed, this, [this, profile](const Passwords& known) { askForMissing(profile, known); });
}

void ConnectionCommands::askForMissing(const Profile& profile, const Passwords& known)
{
    Prompt::Form form{tr("Connect to %1").arg(profile.name), {}, tr("Connect")};
    std::vector<std::optional<QByteArray> Passwords::*> missing;
    const auto need = [&](Profile::Password keeping, std::optional<QByteArray> Passwords::*password,
                          const QString& label) {
        if (keeping != Profile::Password::None && !(known.*password)) {
            missing.push_back(password);
            form.fields.push_back({.label = label, .isSecret = true});
        }
    };
    need(profile.password, &Passwords::server, tr("Password"));
    need(profile.sentinelPassword, &Passwords::sentinel, tr("Sentinels' password"));
    form.submit = [this, profile, known, missing](const QByteArrayList& values) {
        Passwords all = known;
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (!values[index].isEmpty())
                all.*missing[static_cast<size_t>(index)] = values[index];
        }
        return chooseIfReached(profile.choice(all));
    };
    missing.empty() ? choose(profile.choice(known)) : Prompt::openBelow(m_button, form);
}

void ConnectionCommands::askDatabase()
{
    const auto tryIt = [this](const QByteArrayList& values) {
        const qint64 number = ValueSyntax<qint64>::parse(values[0].trimmed());
        requireWithin("database", number, 0, std::numeric_limits<int>::max());
        ServerChoice choice = m_server.choice();
        choice.endpoint->database = static_cast<int>(number);
        return chooseIfReached(choice);
    };
    const Prompt::Field field{tr("Database"), QString::number(m_server.endpoint().database)};
    Prompt::openBelow(m_button, {tr("Turn to another database"), {field}, tr("Open"), tryIt});
}

/// Tries the connection before the window turns to the server, so that what was wrong can be typed again.
Job* ConnectionCommands::chooseIfReached(const ServerChoice& choice)
{
    Job* job = m_tester.test(*choice.endpoint);
    onSuccess(job, this, [this, choice] { choose(choice); });
    return job;
}

void ConnectionCommands::setReadOnly(bool readOnly)
{
    ServerChoice choice = m_server.choice();
    choice.access = readOnly ? Client::Access::ReadOnly : Client::Access::ReadWrite;
    choose(choice);
}

void ConnectionCommands::choose(ServerChoice choice)
{
    if (m_atLaunch.staysReadOnly)
        choice.access = Client::Access::ReadOnly;
    const auto leave = [this, choice] { askAboutDrafts(*m_button.window(), [this, choice] { emit chosen(choice); }); };

    if (!m_server.bulkJobs().isEmpty()) // The job's outcome has to be shown on this server.
        m_server.remark(tr("\"%1\" is still running. Let it end, or cancel it, before you switch.")
                            .arg(*m_server.bulkJobs().begin()));
    else if (m_server.choice().isCluster)
        confirm(&m_button, tr("Leave the sandbox cluster?"), tr("Its nodes stop, and their data is not kept."),
                tr("Leave"), leave);
    else if (!m_server.isSandbox() && m_server.nextInHistory(Direction::Undo))
        confirm(&m_button, tr("Give up undo?"),
                tr("Undo does not reach back past a switch, so your edits on this server will stay as they are."),
                tr("Switch"), leave);
    else
        leave();
}

} // namespace lab
