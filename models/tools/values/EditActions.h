#pragma once

#include "models/actions/Action.h"
#include "models/tools/values/Edits.h"

namespace lab::values {

QJsonValue toJson(const Edited& result);
QJsonValue toJson(const Added& result);

struct EditValue {
    Place place;
    QByteArray value;

    void describe(Signature& signature);
    QString title() const;
    Edited run(Scope& scope) const { return edit(scope.context.redis, place, value); }
};

struct AddElement {
    Addition addition;

    void describe(Signature& signature);
    QString title() const;
    Added run(Scope& scope) const { return add(scope.context.redis, addition); }
};

struct RemoveElement {
    Place place;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const { return {"changed", remove(scope.context.redis, place)}; }
};

struct RenameElement {
    QByteArray key;
    QByteArray field;
    QByteArray to;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const { return {"changed", renameElement(scope.context.redis, key, field, to)}; }
};

struct SetBit {
    QByteArray key;
    qint64 offset = 0;
    bool on = true;

    void describe(Signature& signature);
    QString title() const;
    Flag run(Scope& scope) const { return {"changed", setBit(scope.context.redis, key, offset, on)}; }
};

} // namespace lab::values
