#pragma once

#include <QStringList>

/// Text while it is being typed. The quoting is that of splitWords(), but nothing is refused, and positions are kept.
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
    bool isOpen = false; ///< its quote has yet to be closed
};

/// A command, an action or a comment. It ends at the first line break outside of quotes.
struct TypedStep {
    Span span;
    QList<TypedWord> words; ///< none for a comment or an empty line
};

/// At least one. Together they cover the text, less the line breaks between them.
QList<TypedStep> scanSteps(const QString& text);

/// The text of each step that has words.
QStringList splitSteps(const QString& text);

/// What stands around a position in the text.
struct Caret {
    QStringList before; ///< the step's earlier words, as typed
    TypedWord word;     ///< the one that the position touches; otherwise an empty one there
    QString prefix;     ///< that word up to the position
    bool isInQuotes = false;
    bool isInComment = false;
};

Caret caretAt(const QString& text, qsizetype position);

/// Whether the word that follows these is Lua.
bool isScript(const QStringList& before);

} // namespace lab::console
