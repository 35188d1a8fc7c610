#include "models/tools/connections/Keychain.h"

#include <qt6keychain/keychain.h>

namespace lab::keychain {

namespace {

/// Returns a job that starts on the next turn of the event loop, and deletes itself.
template <class KeychainJob>
KeychainJob* startFor(const QString& entry)
{
    auto* job = new KeychainJob("keyspace-lab");
    job->setInsecureFallback(false);
    job->setKey("keyspace-lab/" + entry);
    job->start();
    return job;
}

/// One of the passwords that a profile can have.
struct PasswordEntry {
    const char* suffix; ///< What follows the profile's id in the entry's name.
    Profile::Password Profile::*keeping;
    std::optional<QByteArray> Passwords::*value;

    bool isKeptFor(const Profile& profile) const { return profile.*keeping == Profile::Password::InKeychain; }
};

constexpr std::array passwordEntries{PasswordEntry{"", &Profile::password, &Passwords::server},
                                     PasswordEntry{"/sentinel", &Profile::sentinelPassword, &Passwords::sentinel}};

void readFrom(size_t index, const Profile& profile, const Passwords& known, QObject* receiver,
              const std::function<void(const Passwords&)>& done)
{
    while (index < passwordEntries.size()
           && (!passwordEntries.at(index).isKeptFor(profile) || known.*passwordEntries.at(index).value))
        ++index;
    if (index == passwordEntries.size()) {
        done(known);
        return;
    }
    auto* job = startFor<QKeychain::ReadPasswordJob>(profile.id + passwordEntries.at(index).suffix);
    QObject::connect(job, &QKeychain::Job::finished, receiver, [=] {
        Passwords more = known;
        if (job->error() == QKeychain::NoError)
            more.*passwordEntries.at(index).value = job->binaryData();
        readFrom(index + 1, profile, more, receiver, done);
    });
}

} // namespace

void read(const Profile& profile, const Passwords& known, QObject* receiver,
          const std::function<void(const Passwords&)>& done)
{
    readFrom(0, profile, known, receiver, done);
}

void write(const Profile& profile, const Passwords& typed, QObject* receiver,
           const std::function<void(bool kept)>& done)
{
    const auto entry = std::find_if(passwordEntries.begin(), passwordEntries.end(), [&](const PasswordEntry& each) {
        return each.isKeptFor(profile) && typed.*each.value;
    });
    if (entry == passwordEntries.end()) {
        done(true);
        return;
    }
    Passwords rest = typed;
    auto* job = startFor<QKeychain::WritePasswordJob>(profile.id + entry->suffix);
    job->setBinaryData(*std::exchange(rest.*entry->value, {}));
    QObject::connect(job, &QKeychain::Job::finished, receiver,
                     [=] { job->error() == QKeychain::NoError ? write(profile, rest, receiver, done) : done(false); });
}

void forget(const Profile& old, const Profile& changed)
{
    for (const PasswordEntry& entry : passwordEntries) {
        if (entry.isKeptFor(old) && !entry.isKeptFor(changed))
            startFor<QKeychain::DeletePasswordJob>(old.id + entry.suffix);
    }
}

} // namespace lab::keychain
