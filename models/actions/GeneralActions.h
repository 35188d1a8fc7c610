#pragma once

#include "models/actions/Action.h"

/// The actions that belong to no pattern.
namespace lab {

struct Stepped {
    QByteArray action;
};

QJsonValue toJson(const Stepped& result);
QJsonValue toJson(const Settings& settings);

struct Undo {
    void describe(Signature& signature);
    Stepped run(Scope& scope) const { return {scope.workspace.history().step(scope.context.redis, Direction::Undo)}; }
};

struct Redo {
    void describe(Signature& signature);
    Stepped run(Scope& scope) const { return {scope.workspace.history().step(scope.context.redis, Direction::Redo)}; }
};

struct SetSetting {
    QByteArray name;
    QByteArray value;

    void describe(Signature& signature);
    QString title() const;
    Settings run(Scope& scope) const;
};

struct LoadDemo {
    std::optional<QByteArray> pattern; ///< all if there is none

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Load demo data"); }
    Count run(Scope& scope) const;
};

/// For the sandbox menu. These two are not in the catalogue, as a script may be running on somebody's real data.
struct ClearPattern {
    QByteArray pattern;

    void describe(Signature& signature);
    QString title() const;
    void run(Scope& scope) const;
};

struct ResetDemo {
    void describe(Signature& signature);
    QString title() const { return Tr::tr("Reset demo data"); }
    void run(Scope& scope) const;
};

} // namespace lab
