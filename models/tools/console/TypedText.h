#pragma once

#include <QStringList>

/// These functions scan text while it is being typed. The quoting is that of splitWords(), but nothing is refused, and
/// positions are kept.
namespace lab::console {

struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - start; }
    QString of(const QString& text) const { return text.mid(start, size()); }
    bool operator==(const Span&) const = default;
};

struct TypedWord {
    Span span;
    bool isQuoted = false;
    bool isOpen = false; ///< Whether its quote has yet to be closed.
};

/// A command, an action or a comment. It ends at the first line break outside of quotes.
struct TypedStep {
    Span span;
    QList<TypedWord> words; ///< Empty for a comment or an empty line.
};

/// Returns at least one step. Together the steps cover the text, less the line breaks between them.
QList<TypedStep> scanSteps(const QString& text);

/// Returns the text of each step that has words.
QStringList splitSteps(const QString& text);

/// What stands around a position in the text.
struct Caret {
    QStringList before; ///< The step's earlier words, as typed.
    TypedWord word;     ///< The word that the position touches, or else an empty one there.
    QString prefix;     ///< The part of `word` before the position.
    bool isInQuotes = false;
    bool isInComment = false;
};

Caret caretAt(const QString& text, qsizetype position);

/// Returns whether the word that follows the words `before` is Lua.
bool isScript(const QStringList& before);

} // namespace lab::console
