#pragma once

#include "models/redis/transport/Endpoint.h"

#include <QSslConfiguration>
#include <QSslError>

namespace lab {

/// Reads the files. The server's certificate and its host name are always checked.
QSslConfiguration configurationOf(const Tls& tls);

/// Says what is wrong with a server's certificate.
[[noreturn]] void failCertificate(const Endpoint& endpoint, const QList<QSslError>& errors);

} // namespace lab
