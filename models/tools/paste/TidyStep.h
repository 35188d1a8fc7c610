#pragma once

#include "models/tools/paste/Pasted.h"

namespace lab::paste {

/// A pasted step as a line of a script.
struct TidyStep {
    QByteArray text;
    QByteArrayList words;    ///< as they are in `text`
    QList<qsizetype> starts; ///< of the words in `text`
    QByteArrayList remark;   ///< words that were left out, but may show that the whole line is prose
    std::vector<UnfilledWord> unfilledWords;
    QByteArray doubtfulRemark; ///< these two as in PastedLine
    QByteArrayList leftOut;
    char awaited = 0; ///< the quote or bracket with which a further line may close its script or JSON
};

/// Takes what follows the prompt. There may be line breaks within quotes and JSON.
TidyStep tidyStep(QByteArrayView pasted, bool inShell);

/// Makes a placeholder of each word that stands where the command needs a number, and only names it.
void askForNamedNumbers(TidyStep& step);

} // namespace lab::paste
