#pragma once

#include "tests/support/Daemon.h"

namespace lab::test {

/// A private CA, `ca.crt`, and what it has signed.
class Certificates {
public:
    Certificates() { make("ca", {"-addext", "basicConstraints=critical,CA:TRUE"}); }

    QString path(const QString& name) const { return m_folder.path(name); }

    /// Makes `name.crt` and `name.key` for such names as `DNS:localhost`.
    void sign(const QString& name, const QString& hostNames) const
    {
        make(name, {"-CA", "ca.crt", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE", "-addext",
                    "subjectAltName=" + hostNames});
    }

    /// The lines of a server's configuration that make its port speak TLS.
    QString configuration(const QString& name, bool wantsClientCertificate) const
    {
        return "port 0\ntls-port %1\ntls-cert-file " + path(name + ".crt") + "\ntls-key-file " + path(name + ".key")
               + "\ntls-ca-cert-file " + path("ca.crt") + "\ntls-auth-clients "
               + (wantsClientCertificate ? "yes\n" : "no\n");
    }

private:
    void make(const QString& name, const QStringList& more) const
    {
        runTool("openssl",
                QStringList{"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                            "-days", "2", "-subj", "/CN=" + name, "-keyout", name + ".key", "-out", name + ".crt"}
                    + more,
                path("."));
    }

    Folder m_folder;
};

} // namespace lab::test
