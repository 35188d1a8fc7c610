#pragma once

#include "models/actions/Script.h"
#include "models/teaching/goals/ExpectedValues.h"

namespace lab {

/// The result of one step of a script, or the failure with which it ended.
struct StepOutcome {
    QByteArray name; ///< The command's name in capitals, or the action's name.
    std::variant<StepResult, Failure> value;

    const Failure* failure() const { return std::get_if<Failure>(&value); }
    /// Returns the result or the error as short text.
    QString summary() const;
};

/// What a lesson's line must give, as written after ` => `: a reply, an action's fields, or an error.
class Expectation {
public:
    /// Parses `text`, and refuses it if no result of an action (`ofAction`) or a command could match it.
    Expectation(const QByteArray& text, bool ofAction);

    const QByteArray& text() const { return m_text; }
    bool wantsFailure() const { return m_text.startsWith("(error)"); }
    bool isMetBy(const StepOutcome& outcome) const;
    /// Returns the outcome as short text, with only those fields of an action's result that are expected.
    QString relevantPart(const StepOutcome& outcome) const;
    /// Returns the outcome without those lists of an action's result that the expectation does not mention.
    StepOutcome withoutOtherLists(const StepOutcome& outcome) const;

private:
    bool matches(const Reply& reply, const QByteArray& command) const;

    QByteArray m_text;
    ExpectedValues m_expected;
    QMap<QByteArray, QByteArrayList> m_fields;
};

/// Returns the text to write after ` => ` for an expectation that this reply meets.
QByteArray expectationOf(const Reply& reply);

} // namespace lab
