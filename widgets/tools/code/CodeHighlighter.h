#pragma once

#include "models/teaching/recipes/CodeRecipe.h"

#include <QSyntaxHighlighter>

namespace lab::recipes {

/// Colours a recipe's comments, quoted texts, keywords, calls and numbers. A comment that starts with "Wrong" is
/// marked.
class CodeHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Sets the language of the texts that the document is given from now on.
    void setLanguage(CodeLanguage language) { m_language = language; }

protected:
    void highlightBlock(const QString& line) override;

private:
    /// Colours a text of several lines from `start`, and returns where it ends in this line. `kind` says what closes
    /// it.
    qsizetype paintLongText(const QString& line, qsizetype start, qsizetype searchFrom, int kind);

    CodeLanguage m_language = CodeLanguage::Python;
};

} // namespace lab::recipes
