#include "models/tools/connections/Keychain.h"

#include <qt6keychain/keychain.h>

namespace lab::keychain {

namespace {

/// It starts on the next turn of the event loop, and deletes itself.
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
struct Place {
    const char* suffix; ///< after the profile's id, in the name of its entry
    Profile::Password Profile::*keeping;
    std::optional<QByteArray> Passwords::*value;

    bool isKeptFor(const Profile& profile) const { return profile.*keeping == Profile::Password::InKeychain; }
};

constexpr std::array places{Place{"", &Profile::password, &Passwords::server},
                            Place{"/sentinel", &Profile::sentinelPassword, &Passwords::sentinel}};

void readFrom(size_t index, const Profile& profile, const Passwords& known, QObject* receiver,
              const std::function<void(const Passwords&)>& done)
{
    while (index < places.size() && (!places.at(index).isKeptFor(profile) || known.*places.at(index).value))
        ++index;
    if (index == places.size()) {
        done(known);
        return;
    }
    auto* job = startFor<QKeychain::ReadPasswordJob>(profile.id + places.at(index).suffix);
    QObject::connect(job, &QKeychain::Job::finished, receiver, [=] {
        Passwords more = known;
        if (job->error() == QKeychain::NoError)
            more.*places.at(index).value = job->binaryData();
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
    const auto place = std::find_if(places.begin(), places.end(),
                                    [&](const Place& each) { return each.isKeptFor(profile) && typed.*each.value; });
    if (place == places.end()) {
        done(true);
        return;
    }
    Passwords rest = typed;
    auto* job = startFor<QKeychain::WritePasswordJob>(profile.id + place->suffix);
    job->setBinaryData(*std::exchange(rest.*place->value, {}));
    QObject::connect(job, &QKeychain::Job::finished, receiver,
                     [=] { job->error() == QKeychain::NoError ? write(profile, rest, receiver, done) : done(false); });
}

void forget(const Profile& old, const Profile& changed)
{
    for (const Place& place : places) {
        if (place.isKeptFor(old) && !place.isKeptFor(changed))
            startFor<QKeychain::DeletePasswordJob>(old.id + place.suffix);
    }
}

} // namespace lab::keychain
