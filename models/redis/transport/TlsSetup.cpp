#include "models/redis/transport/TlsSetup.h"

#include "models/base/Failure.h"
#include "models/base/Tr.h"
#include "models/redis/transport/Socket.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QSslKey>
#include <QSslSocket>

namespace lab {

namespace {

[[noreturn]] void failTlsFile(const QString& path, const QString& problem)
{
    throw Failure(Failure::Kind::NoConnection, Tr::tr("TLS cannot use %1: %2.").arg(path, problem));
}

QByteArray readPem(const QString& path)
{
    constexpr qint64 mostBytes = 4'000'000;
    QFile file(path);
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        failTlsFile(path, Tr::tr("it is not a plain file"));
    if (!file.open(QIODevice::ReadOnly))
        failTlsFile(path, file.errorString());
    return file.read(mostBytes);
}

QList<QSslCertificate> certificatesIn(const QString& path)
{
    const QByteArray bytes = readPem(path);
    QList<QSslCertificate> certificates =
        QSslCertificate::fromData(bytes, bytes.contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
    if (certificates.isEmpty())
        failTlsFile(path, Tr::tr("it holds no certificate"));
    return certificates;
}

QSslKey privateKeyIn(const QString& path, QSsl::KeyAlgorithm algorithm)
{
    const QByteArray bytes = readPem(path);
    if (bytes.contains("ENCRYPTED"))
        failTlsFile(path, Tr::tr("the key has a passphrase; make a copy without one with \"openssl pkey\""));
    QSslKey key(bytes, algorithm);
    if (key.isNull())
        failTlsFile(path, Tr::tr("it holds no private key, RSA or EC, for the client certificate"));
    return key;
}

} // namespace

QSslConfiguration configurationOf(const Tls& tls)
{
    if (!QSslSocket::supportsSsl())
        throw Failure(Failure::Kind::NoConnection,
                      Tr::tr("This Qt cannot speak TLS. Install OpenSSL and Qt's plugin for it."));
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (!tls.authority.isEmpty())
        configuration.setCaCertificates(certificatesIn(tls.authority));
    if (tls.certificate.isEmpty() && !tls.key.isEmpty())
        failTlsFile(tls.key, Tr::tr("its client certificate is not named"));
    if (!tls.certificate.isEmpty()) {
        configuration.setLocalCertificateChain(certificatesIn(tls.certificate));
        configuration.setPrivateKey(privateKeyIn(tls.key.isEmpty() ? tls.certificate : tls.key,
                                                 configuration.localCertificate().publicKey().algorithm()));
    }
    return configuration;
}

void failCertificate(const Endpoint& endpoint, const QList<QSslError>& errors)
{
    const QSslCertificate certificate = errors.first().certificate();
    switch (errors.first().error()) {
    case QSslError::HostNameMismatch: {
        const QStringList names = certificate.subjectAlternativeNames().values();
        failToConnect(
            endpoint,
            Tr::tr("its certificate is for another host name (%1)")
                .arg((names.isEmpty() ? certificate.subjectInfo(QSslCertificate::CommonName) : names).join(", ")),
            Tr::tr("Connect by a name that the certificate bears, or say which name to expect (--sni)."));
    }
    case QSslError::CertificateExpired:
    case QSslError::CertificateNotYetValid:
        failToConnect(endpoint,
                      Tr::tr("its certificate is valid only from %1 to %2")
                          .arg(certificate.effectiveDate().date().toString(Qt::ISODate),
                               certificate.expiryDate().date().toString(Qt::ISODate)),
                      Tr::tr("Have it renewed, or check this computer's clock."));
    default:
        failToConnect(endpoint,
                      Tr::tr("its certificate is not trusted (%1)").arg(errors.first().errorString().toLower()),
                      Tr::tr("Name the CA certificate that signed it (--cacert)."));
    }
}

} // namespace lab
