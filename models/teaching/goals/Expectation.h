#pragma once

#include "models/actions/Script.h"
#include "models/teaching/goals/ExpectedValues.h"

namespace lab {

/// How a step of a script ended.
struct StepOutcome {
    QByteArray name; ///< of the command in capitals, or of the action
    std::variant<StepResult, Failure> value;

    const Failure* failure() const { return std::get_if<Failure>(&value); }
    /// On one short line.
    QString summary() const;
};

using Given = StepOutcome; // former name

/// What stands after ` => `: a reply, an action's fields, or an error.
class Expectation {
public:
    /// Refuses text that no result of such a step could match.
    Expectation(const QByteArray& text, bool ofAction);

    const QByteArray& text() const { return m_text; }
    bool wantsFailure() const { return m_text.startsWith("(error)"); }
    bool isMetBy(const StepOutcome& outcome) const;
    /// Like StepOutcome::summary(), but of an action only the fields that are asked about.
    QString relevantPart(const StepOutcome& outcome) const;
    /// Of an action, with no more of its lists than is asked about.
    StepOutcome withoutOtherLists(const StepOutcome& outcome) const;

private:
    bool matches(const Reply& reply, const QByteArray& command) const;

    QByteArray m_text;
    ExpectedValues m_expected;
    QMap<QByteArray, QByteArrayList> m_fields;
};

/// The text after ` => ` that this reply meets.
QByteArray expectationOf(const Reply& reply);

} // namespace lab
