#pragma once

#include <QByteArrayList>
#include <QHash>

#include <vector>

namespace lab {

/// A word of a step that holds placeholders.
struct UnfilledWord {
    qsizetype start = 0; ///< The word's position in the step's text.
    qsizetype size = 0;
    QByteArrayList pieces; ///< Alternating data and placeholders, with data first and last.
};

/// One line of pasted text that is not empty.
struct PastedLine {
    enum class Kind {
        Step,
        Reply,
        Other, ///< Prose, program text, comments, line numbers, fences, and the further lines of a long step.
    };

    qint64 number = 0; ///< The line's number in the pasted text, from 1.
    Kind kind = Kind::Step;
    /// A step as a line of a script, with its placeholders as they were written; any other line as it was pasted.
    QByteArray text;
    QByteArrayList placeholders; ///< The placeholders as written (`<id>`), each once, in order.
    std::vector<UnfilledWord> unfilledWords;
    /// The step's ending, if it could be a placeholder or only a remark, as `(the next job)` in `LPUSH q a (the next
    /// job)`. It counts as a placeholder unless withoutDoubtfulRemark() drops it.
    QByteArray doubtfulRemark;
    /// What was taken off the step and could have been meant as a part of it. Whoever runs the step shows this.
    QByteArrayList leftOut;

    /// Returns the step with each placeholder's value in its place as data, so that it stays within its one argument.
    /// Refuses, naming it, a placeholder that is not in `values`. An empty value is a value.
    QByteArray filled(const QHash<QByteArray, QByteArray>& values = {}) const;
    /// Returns a copy in which `doubtfulRemark` is left out as a remark.
    PastedLine withoutDoubtfulRemark() const;
    /// Returns the note "left out: …", or an empty string if nothing was.
    QString leftOutNote() const;
};

/// Reads text that was copied from a tutorial, with its prompts, replies and typography. The lines have no endings, and
/// may hold any bytes. It never fails: a step that cannot be split stays a step, so that running it names the cause.
std::vector<PastedLine> readPasted(const QByteArrayList& lines);

} // namespace lab
