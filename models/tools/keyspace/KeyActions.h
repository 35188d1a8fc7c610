#pragma once

#include "models/actions/Action.h"
#include "models/tools/keyspace/KeySelection.h"
#include "models/tools/keyspace/Operations.h"

namespace lab::keyspace {

struct Listed {
    FoundKeys found;
};

QJsonValue toJson(const Listed& listed);

struct ListKeys {
    QByteArray match = "*";
    QByteArray prefix;
    std::optional<QByteArray> type;

    void describe(Signature& signature);
    QString title() const;
    Listed run(Scope& scope) const;
};

struct RenameKey {
    QByteArray key;
    QByteArray to;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const { return {"changed", renameKey(scope.context.redis, key, to)}; }
};

struct DuplicateKey {
    QByteArray key;
    QByteArray to;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const;
};

struct ExpireKey {
    QByteArray key;
    qint64 seconds = 0;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const;
};

struct PersistKey {
    QByteArray key;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const { return {"changed", persistKey(scope.context.redis, key)}; }
};

struct CreateKey {
    QByteArray key;
    QByteArray type;
    QByteArray value;
    std::optional<QByteArray> field;
    std::optional<Score> score;
    std::optional<qint64> seconds;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const;
};

struct DeleteKeys {
    QByteArrayList keys;
    std::optional<QByteArray> prefix;

    void describe(Signature& signature);
    QString title() const;
    Count run(Scope& scope) const;
};

/// For the browser, whose selection may be too long for a line of a script.
struct DeletePicked {
    PickedKeys keys;

    void describe(Signature& signature);
    QString title() const;
    Count run(Scope& scope) const;
};

/// keys.delete where a script could say it. Its result is a Count.
Invocation deletionOf(const PickedKeys& keys);

} // namespace lab::keyspace
