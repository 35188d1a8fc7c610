#pragma once

#include "models/actions/Json.h"
#include "models/actions/ReplayInputs.h"
#include "models/actions/Scope.h"
#include "models/actions/Signature.h"

#include <any>

/// An action is something that a gesture or a script can do. It is a struct whose members are its arguments:
///
///     void describe(Signature&);                  // Gives its name, help, effects and parameters.
///     Result run(Context&, const Layout&) const;  // Takes any parameters that Scope::supply() knows.
///     QString title() const;                      // Optional: "Check in on 6 January", for the trace and for undo.
///     qint64 undoBytes(Scope&) const;             // Optional: the likely size of undo, if it writes in many steps.
///     void restore(Scope&, const Result&, Direction) const;  // Optional: undoes or redoes a change outside Redis.
///
/// The result is void, or a type that toJson() takes. C++ code fills the members, and a script has them parsed.
namespace lab {

/// An action with its arguments, ready to run on any thread.
struct Invocation {
    QByteArray name;
    QString title;
    Effects effects;
    std::function<std::any(Scope&)> run;
    std::function<qint64(Scope&)> undoBytes;
    std::function<void(Scope&, const std::any& result, Direction)> restore;
    QJsonValue (*resultToJson)(const std::any&) = nullptr;
    /// Returns the line of a script that does the same. It is null unless invoke() made the Invocation.
    std::function<QByteArray()> toLine;
};

template <class A>
using ResultOf = decltype(std::declval<Scope&>().run(std::declval<const A&>()));

/// The functions of one action struct, with its type erased. Plain function pointers keep the code that is compiled
/// for each action small. Those that the struct lacks are null.
struct ActionType {
    /// Returns a copy of the struct at `original`, or one with default members if that is null.
    std::shared_ptr<void> (*create)(const void* original) = nullptr;
    void (*describe)(void* action, Signature&) = nullptr;
    std::any (*run)(const void* action, Scope&) = nullptr;
    QJsonValue (*resultToJson)(const std::any&) = nullptr;
    QString (*title)(const void* action) = nullptr;
    qint64 (*undoBytes)(const void* action, Scope&) = nullptr;
    void (*restore)(const void* action, Scope&, const std::any& result, Direction) = nullptr;

    template <class A>
    static ActionType of();
    /// Makes an Invocation of a copy of `action`, which must be of this type.
    Invocation invoke(const void* action) const;
};

template <class A>
ActionType ActionType::of()
{
    using Result = ResultOf<A>;
    ActionType type;
    type.create = [](const void* original) {
        void* action = original != nullptr ? new A(*static_cast<const A*>(original)) : new A{};
        return std::shared_ptr<void>(
            action, +[](void* made) { delete static_cast<A*>(made); });
    };
    type.describe = [](void* action, Signature& signature) { static_cast<A*>(action)->describe(signature); };
    if constexpr (std::is_void_v<Result>) {
        type.run = [](const void* action, Scope& scope) {
            scope.run(*static_cast<const A*>(action));
            return std::any();
        };
    } else {
        type.run = [](const void* action, Scope& scope) { return std::any(scope.run(*static_cast<const A*>(action))); };
        type.resultToJson = [](const std::any& result) { return toJson(std::any_cast<const Result&>(result)); };
    }
    if constexpr (requires { &A::title; })
        type.title = [](const void* action) { return static_cast<const A*>(action)->title(); };
    if constexpr (requires { &A::undoBytes; })
        type.undoBytes = [](const void* action, Scope& scope) {
            return scope.call(*static_cast<const A*>(action), &A::undoBytes);
        };
    if constexpr (requires { &A::restore; })
        type.restore = [](const void* action, Scope& scope, const std::any& result, Direction direction) {
            static_cast<const A*>(action)->restore(scope, std::any_cast<const Result&>(result), direction);
        };
    return type;
}

template <class A>
Invocation invoke(const A& action)
{
    return ActionType::of<A>().invoke(&action);
}

/// An entry of the registry, in which scripts find an action by its name.
struct Action {
    explicit Action(const ActionType& itsType) : type(itsType), name(signature().name) {}

    /// Describes the action with its default arguments. The parameters' `assign` and `format` are empty.
    Signature signature() const;
    /// Fills the action's members from `name=value` words.
    Invocation parse(const QByteArrayList& arguments) const;

    ActionType type;
    QByteArray name;
};

template <class... As>
std::vector<Action> actionsOf()
{
    return {Action(ActionType::of<As>())...};
}

/// Whether to keep what is needed for undo, and what to do if that is too much.
enum class Recording { Off, AskIfTooLarge, GoAheadIfTooLarge };

/// What perform() returns for an action that has succeeded.
struct Performed {
    std::any result;
    bool undoable = true; ///< False if the action wrote something that could not be recorded for undo.
    /// The clock readings and random numbers that the action used. They are only recorded in a lesson.
    std::optional<ReplayInputs> inputs;

    /// Returns the fields that a script sees.
    QJsonObject toJson(const Invocation& invocation) const;
};

/// Runs an action. Whatever it wrote goes into the undo history, even if it then failed.
Performed perform(const Invocation& invocation, Scope& scope, Recording recording);

} // namespace lab
