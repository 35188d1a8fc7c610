#pragma once

#include "models/base/Language.h"
#include "models/teaching/goals/LessonLine.h"

namespace lab {

/// A `name=value` word of a `show` block, which tells the pane what to select.
struct PaneSelection {
    qint64 line = 0;
    QByteArray name;
    QByteArray value;
};

/// A part of a step: some text, and the `run` block that follows it, if one does.
struct StepSection {
    QString markdown;
    LessonLines run;
};

/// A `##` section of a lesson. "Step" means this in the lesson classes, and not a line of a script.
struct LessonStep {
    qint64 line = 0; ///< The line number of the step's heading.
    QString title;
    std::vector<StepSection> sections{1};
    LessonLines setup;
    LessonLines goal;
    LessonLines solution;
    QStringList hints;
    QStringList translatedTitles; ///< A built-in step's title in each language. Only grading fills it.
    std::vector<PaneSelection> shown;

    /// Returns the lines of the step's `run` blocks, without the remarks.
    LessonLines runLines() const;
};

/// A lesson's Markdown file, parsed.
struct Lesson {
    static constexpr int format = 1;
    static constexpr qint64 mostBytes = 1'000'000;
    /// The time limit for running a whole lesson, when it is verified, replayed or graded.
    static constexpr std::chrono::seconds longestRun{60};

    QString title;
    QByteArray pane;
    std::vector<LessonStep> steps;
    /// The file's lines without its `solution` blocks.
    QByteArrayList homework;

    qint64 goalCount() const
    {
        return std::count_if(steps.begin(), steps.end(), [](const LessonStep& step) { return !step.goal.empty(); });
    }
};

/// Where a lesson comes from: the name of a built-in one, or a teacher's file.
struct LessonSource {
    QByteArray name;
    QString file;

    /// Returns the tour, and then one lesson for each pattern.
    static std::vector<LessonSource> builtIn();
    /// Returns a built-in lesson for its name or for a bare word that names no file, and otherwise a file.
    static LessonSource named(const QString& nameOrFile);

    bool isFile() const { return !file.isEmpty(); }
    /// Reads the lesson, and refuses a mistake with its line. `language` applies only to a built-in lesson.
    Lesson load(Language language = currentLanguage()) const;
    bool operator==(const LessonSource&) const = default;
};

/// Returns the random seed of the `ordinal`th line that a step runs, its setup included. It is the same for everybody,
/// so that a learner's answer fits the data when it is graded.
inline ReplayInputs lessonInputs(size_t step, size_t ordinal)
{
    return {static_cast<quint32>((step + 1) * 100'003 + ordinal)};
}

} // namespace lab
