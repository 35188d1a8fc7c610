#pragma once

#include "models/redis/protocol/Reply.h"
#include "models/tools/console/TypedText.h"

namespace lab::console {

/// An argument, as `COMMAND DOCS` describes it.
struct Argument {
    QString name;  ///< The name of its value; empty if it has none, or has parts.
    QString token; ///< The option word that comes first, if there is one.
    std::vector<Argument> parts;
    bool isChoice = false; ///< Whether one of the parts is given, and not all in turn.
    bool isOptional = false;
    bool repeats = false;
    bool repeatsToken = false;
};

using Arguments = std::vector<Argument>;

/// Parses the `arguments` of a command's documentation.
Arguments parseArguments(const Reply& list);

/// A command's arguments as a line to read, and as an automaton that tells what may come next.
/// Options that stand side by side may come in any order, each once.
class Syntax {
public:
    /// An option word or a value.
    struct Slot {
        QString text;
        bool isToken = false;
        Span span; ///< Where the text is in usage().
    };

    Syntax() = default;
    Syntax(QString command, const Arguments& arguments);

    /// Returns the usage line, such as `SET key value [NX|XX] [GET]`.
    const QString& usage() const { return m_usage; }
    /// Returns what may follow these arguments, which is nothing if they are complete or do not fit.
    QList<Slot> after(const QStringList& words) const;

private:
    using States = QList<qsizetype>;

    /// The states in which a part of the usage may start and end.
    struct Piece {
        States first;
        States last;
        bool mayBeEmpty = true;
    };

    struct State {
        Slot slot;
        States next;
        States rivals; ///< The states that are ruled out once this one has been passed.
    };

    Piece addSlot(const QString& text, bool isToken);
    Piece addSequence(const Arguments& arguments, bool isInLoop);
    Piece addArgument(const Argument& argument, bool isInLoop);
    Piece addBody(const Argument& argument, bool isInLoop);
    void link(const States& from, const States& to);
    Piece chain(const Piece& left, const Piece& right);
    States fitting(const States& candidates, const QString& word) const;

    QString m_usage;
    QList<State> m_states;
    States m_first;
};

} // namespace lab::console
