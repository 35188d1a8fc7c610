#pragma once

#include "models/tools/paste/Pasted.h"

namespace lab::paste {

/// A pasted step as a line of a script.
struct TidyStep {
    QByteArray text;
    QByteArrayList words;    ///< The words as they are written in `text`.
    QList<qsizetype> starts; ///< The position of each word in `text`.
    QByteArrayList remark;   ///< Words that were left out, but may show that the whole line is prose.
    std::vector<UnfilledWord> unfilledWords;
    QByteArray doubtfulRemark; ///< See PastedLine::doubtfulRemark.
    QByteArrayList leftOut;    ///< What was taken off the step and could have been meant as a part of it.
    char awaited = 0;          ///< The quote or bracket with which a further line may close the step's script or JSON.
};

/// Turns what follows a prompt into a line of a script. There may be line breaks within quotes and JSON.
TidyStep tidyStep(QByteArrayView pasted, bool inShell);

/// Makes a placeholder of each word that stands where the command needs a number, and only names it.
void askForNamedNumbers(TidyStep& step);

} // namespace lab::paste
