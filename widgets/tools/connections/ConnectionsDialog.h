#pragma once

#include "models/tools/connections/ConnectionTester.h"
#include "models/tools/connections/ProfileFile.h"

#include <QDialog>

class QListWidget;

namespace lab {

class Notice;
class ProfileForm;

/// Lists, edits and tests the profiles. One that was edited is saved on turning to another, and on connecting.
class ConnectionsDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens on the profile with this id, else on a new one.
    ConnectionsDialog(ProfileFile file, const QString& id, QWidget* parent);

signals:
    /// With the passwords that were typed, if any were.
    void profileChosen(const lab::Profile& profile, const lab::Passwords& typed);

private:
    void buildLayout();
    /// Runs `step`, and shows its failure.
    void attempt(const std::function<void()>& step);
    /// As it was when it was listed; a blank one if it is new.
    Profile saved(const QString& id) const;
    void list(const QString& id);
    void turnTo(const QString& id);
    /// Goes on once the keychain has answered, unless that has given the user something to read.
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
