#pragma once

#include "models/actions/Action.h"

/// What the window finds out and says before it writes to a server of the user's in a way that undo cannot take back.
namespace lab {

/// An action has not written anything, and waits for the user.
struct Question {
    QString title;
    QString consequence;
    Commands writes; ///< the first that it would send; none if they are not known
    /// To be called once. The action's Job then goes on, or fails as Cancelled.
    std::function<void(bool goAhead)> answer;
};

/// The first step that an action would have written.
struct Intent {
    Commands writes;
};

/// Runs an action up to its first write, which is not sent, and gives the Intent. If it ends without wanting to write,
/// that was the real run, and gives its Performed.
std::any rehearse(const Invocation& invocation, Scope& scope);

/// Makes a write fail before it is sent, in work that has said that it only reads. Unlike read-only mode, it lets a
/// command pass that it does not know.
Gate::Hold refusalOfWrites();

/// The servers that the settings of the action's pattern name, such as lock nodes; empty for none.
QString serversNamedFor(const Invocation& invocation, const Settings& settings);

/// What the action does to `place`, for a Question.
QString consequenceOf(const Invocation& invocation, const Intent& intent, const QString& place,
                      const Settings& settings);

} // namespace lab
