#pragma once

#include "models/redis/transport/Endpoint.h"

#include <QSslConfiguration>
#include <QSslError>

namespace lab {

/// Builds a configuration from the files that `tls` names. The server's certificate and host name are always checked.
QSslConfiguration configurationOf(const Tls& tls);

/// Throws a Failure that says what is wrong with a server's certificate.
[[noreturn]] void failCertificate(const Endpoint& endpoint, const QList<QSslError>& errors);

} // namespace lab
