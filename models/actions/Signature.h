#pragma once

#include "models/base/Tr.h"
#include "models/base/ValueSyntax.h"

namespace lab {

/// What running an action may do.
struct Effects {
    bool writes = false;
    bool recorded = false;          ///< Its writes are recorded for undo.
    bool bulk = false;              ///< It may take long, so it runs beside other edits and can be cancelled.
    bool usesScratchServer = false; ///< It runs on a throwaway server of its own.
    bool files = false;             ///< It reads or writes files, so no lesson may call it.
    /// It shows how a recipe holds or breaks, as a race of clients, a burst or a crash does. The window runs it only on
    /// a sandbox; a script runs it anywhere.
    bool demonstration = false;
    bool asksFirst = false; ///< It needs consent on the user's own server, although it can be undone.
};

/// One `name=value` argument of an action.
struct Parameter {
    QByteArray name;
    const char* hint = ""; ///< The syntax of a value, for help: ValueSyntax::hint.
    bool required = false;
    bool repeats = false;
    QByteArray defaultValue;
    /// Parses text into a member of the action's struct. It is valid while that struct lives.
    std::function<void(const QByteArray&)> assign;
    /// Returns the member as text: no value, one value, or those of a list.
    std::function<QByteArrayList()> format;
};

/// What an action's struct says about itself in `describe()`: its name, help, effects and parameters.
struct Signature {
    QByteArray name;
    QString help;
    Effects effects;
    std::vector<Parameter> parameters;

    /// Sets the name and the help `line` of an action with no Effects. writes() does so for one that can be undone.
    Signature& reads(const char* actionName, const QString& line) { return declare(actionName, line, {}); }
    Signature& writes(const char* actionName, const QString& line) { return declare(actionName, line, {true, true}); }
    Signature& declare(const char* actionName, const QString& line, Effects itsEffects);
    /// Marks the action as a demonstration. Call it after writes() or declare(), which set all effects.
    Signature& demonstrates(bool does = true)
    {
        effects.demonstration = does;
        return *this;
    }

    template <class T>
    Signature& required(const char* parameter, T& member)
    {
        bind<T>(parameter, member).required = true;
        return *this;
    }

    /// Declares an optional parameter whose default is the member's present value.
    template <class T>
    Signature& optional(const char* parameter, T& member)
    {
        bind<T>(parameter, member).defaultValue = ValueSyntax<T>::format(member);
        return *this;
    }

    template <class T>
    Signature& optional(const char* parameter, std::optional<T>& member)
    {
        bind<T>(parameter, member);
        return *this;
    }

    /// Declares a list with at least one value. A script repeats the parameter's name for each value.
    Signature& oneOrMore(const char* parameter, QByteArrayList& member);
    Signature& anyNumber(const char* parameter, QByteArrayList& member);

    /// Fills the members from `name=value` words.
    void assign(const QByteArrayList& arguments) const;
    /// Returns the script line that gives the members their present values, without optional ones that equal
    /// `defaults`.
    QByteArray toLine(const Signature& defaults) const;
    /// Returns a line such as `checkin.set user=TEXT date=YYYY-MM-DD [on=yes]`.
    QString usage() const;

private:
    template <class T, class Member>
    Parameter& bind(const char* parameter, Member& member)
    {
        const auto parse = [&member](const QByteArray& text) { member = ValueSyntax<T>::parse(text); };
        const auto format = [&member] {
            const std::optional<T> value = member;
            return value ? QByteArrayList{ValueSyntax<T>::format(*value)} : QByteArrayList();
        };
        parameters.push_back({.name = parameter, .hint = ValueSyntax<T>::hint, .assign = parse, .format = format});
        return parameters.back();
    }
};

} // namespace lab
