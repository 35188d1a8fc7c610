#pragma once

#include "models/tools/connections/ConnectionTester.h"
#include "models/tools/connections/ProfileFile.h"

#include <QDialog>

class QListWidget;

namespace lab {

class Notice;
class ProfileForm;

/// Lists, edits and tests the connection profiles. An edited one is saved on selecting another, and on connecting.
class ConnectionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens on the profile with this id, or else on a new one.
    ConnectionsDialog(ProfileFile file, const QString& id, QWidget* parent);

signals:
    /// Emitted when the user connects, with any passwords that were typed.
    void profileChosen(const lab::Profile& profile, const lab::Passwords& typed);

private:
    void buildLayout();
    /// Runs `step`, and shows its failure.
    void attempt(const std::function<void()>& step);
    /// Returns a profile as it was when it was listed, or a blank one if it is new.
    Profile saved(const QString& id) const;
    /// Reads the profiles again, and shows the one with this id, or else a new one.
    void rebuildList(const QString& id);
    void selectProfile(const QString& id);
    /// Saves the form. Calls `then` once the keychain has answered, unless there is a warning for the user to read.
    void save(const std::function<void(const Profile&)>& then);
    void test();
    void connectNow();
    void remove();

    ProfileFile m_file;
    ConnectionTester m_tester;
    std::vector<Profile> m_profiles;
    QString m_currentId;
    QListWidget* m_list;
    ProfileForm* m_form;
    Notice* m_result;
    QPushButton* m_delete;
};

} // namespace lab
