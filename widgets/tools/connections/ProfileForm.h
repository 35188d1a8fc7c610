#pragma once

#include "models/tools/connections/Profile.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace lab {

class HuePicker;
class Segmented;

/// The fields of one profile.
class ProfileForm : public QWidget {
    Q_OBJECT

public:
    explicit ProfileForm(QWidget* parent = nullptr);

    void present(const Profile& profile);
    /// Refuses what is wrong in a field, and gives that the focus.
    Profile profile() const;
    /// Those that were typed or pasted since present().
    Passwords newPasswords() const;
    bool isEdited() const { return m_isEdited; }
    /// Has the passwords asked for, in place of being kept.
    void askEachTime();

signals:
    void edited();
    /// Into a saved profile that has not been touched. The URL goes into whichever is presented after this.
    void otherServerPasted();
    void urlRefused(const QString& reason);

private:
    enum class Place { Host, Socket, Sentinel };

    /// A password's field, and the choice of where it comes from.
    struct PasswordRow {
        QLineEdit* field = nullptr;
        Segmented* keeping = nullptr;
        bool isKept = false; ///< Whether the keychain has it already.

        Profile::Password choice() const;
        std::optional<QByteArray> typed() const;
        void present(Profile::Password choice);
        /// Shows a password that was pasted, and has it kept unless it is to be asked for.
        void take(const std::optional<QByteArray>& password) const;
        void showPlaceholder() const;
    };

    PasswordRow addPasswordRow(const char* name, const char* keepingName, const QString& description);

    QLineEdit* addField(const char* name, const QString& description, const QString& example);
    QWidget* withBrowsing(QLineEdit* field);
    void buildRows();
    void takeUrl(const QString& url);
    void presentEndpoint(const Endpoint& endpoint);
    Endpoint endpoint() const;
    void noteEdit();
    void arrange();

    QString m_id;
    bool m_isEdited = false;
    QFormLayout* m_rows;
    QLineEdit* m_url;
    QLineEdit* m_name;
    HuePicker* m_hue;
    Segmented* m_place;
    QLineEdit* m_address;
    QLineEdit* m_master;
    QLineEdit* m_database;
    QLineEdit* m_user;
    PasswordRow m_password;
    QLineEdit* m_sentinelUser;
    PasswordRow m_sentinelPassword;
    QCheckBox* m_readOnly;
    QCheckBox* m_tls;
    QCheckBox* m_proxy;
    QLineEdit* m_authority;
    QLineEdit* m_certificate;
    QLineEdit* m_key;
    QLineEdit* m_serverName;
    QLineEdit* m_ssh;
    QLineEdit* m_addressMap;
};

} // namespace lab
