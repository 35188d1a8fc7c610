#include "models/connections/Keychain.h"

#include <qt6keychain/keychain.h>

namespace lab::keychain {

namespace {

/// It starts on the next turn of the event loop, and deletes itself.
template <class KeychainJob>
KeychainJob* startFor(const QString& profileId)
{
    auto* job = new KeychainJob("keyspace-lab");
    job->setInsecureFallback(false);
    job->setKey("keyspace-lab/" + profileId);
    job->start();
    return job;
}

} // namespace

void read(const QString& profileId, QObject* receiver,
          const std::function<void(const std::optional<QByteArray>&)>& done)
{
    auto* job = startFor<QKeychain::ReadPasswordJob>(profileId);
    QObject::connect(job, &QKeychain::Job::finished, receiver, [job, done] {
        done(job->error() == QKeychain::NoError ? std::optional(job->binaryData()) : std::nullopt);
    });
}

void write(const QString& profileId, const QByteArray& password, QObject* receiver,
           const std::function<void(bool kept)>& done)
{
    auto* job = startFor<QKeychain::WritePasswordJob>(profileId);
    job->setBinaryData(password);
    QObject::connect(job, &QKeychain::Job::finished, receiver,
                     [job, done] { done(job->error() == QKeychain::NoError); });
}

void forget(const QString& profileId)
{
    startFor<QKeychain::DeletePasswordJob>(profileId);
}

} // namespace lab::keychain
