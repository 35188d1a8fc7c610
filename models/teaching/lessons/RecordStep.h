#pragma once

#include "models/actions/Action.h"
#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// Adds a step to the end of a lesson's file. `lines` become its solution, and what they change, when they run after
/// all other steps, becomes its goal. If they change nothing that is the same each time, they become a `run` block.
struct RecordStep {
    QByteArray file;
    QByteArray heading;
    QByteArrayList lines;
    /// If this is set, the action starts a new lesson for this pane.
    std::optional<QByteArray> newPane;
    bool replace = false; ///< Whether a new lesson may overwrite a file. Only the window sets it.

    void describe(Signature& signature)
    {
        signature
            .declare(
                "lesson.record",
                Tr::tr("Adds a step to a lesson, with these lines as its solution and what they change as its goal."),
                {.bulk = true, .usesScratchServer = true, .files = true})
            .required("file", file)
            .required("title", heading)
            .oneOrMore("line", lines)
            .optional("pane", newPane);
    }
    QString title() const { return Tr::tr("Record a step"); }
    void run(Scope& scope) const;
};

} // namespace lab
