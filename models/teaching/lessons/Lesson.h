#pragma once

#include "models/base/Language.h"
#include "models/teaching/goals/LessonLine.h"

namespace lab {

/// `name=value` for a pane to turn to.
struct PaneSelection {
    qint64 line = 0;
    QByteArray name;
    QByteArray value;
};

/// Text, and then the `run` block that follows it, if one does.
struct StepSection {
    QString markdown;
    LessonLines run;
};

struct LessonStep {
    qint64 line = 0; ///< of its heading
    QString title;
    std::vector<StepSection> sections{1};
    LessonLines setup;
    LessonLines goal;
    LessonLines solution;
    QStringList hints;
    QStringList translatedTitles; ///< of a built-in step, when answers are graded
    std::vector<PaneSelection> shown;

    /// The steps of its `run` blocks, without the remarks.
    LessonLines runLines() const;
};

struct Lesson {
    static constexpr int format = 1;
    static constexpr qint64 mostBytes = 1'000'000;
    /// For all of it, when it is verified or an answer is graded.
    static constexpr std::chrono::seconds longestRun{60};

    QString title;
    QByteArray pane;
    std::vector<LessonStep> steps;
    /// The file's lines, less its `solution` blocks.
    QByteArrayList homework;

    qint64 goalCount() const
    {
        return std::count_if(steps.begin(), steps.end(), [](const LessonStep& step) { return !step.goal.empty(); });
    }
};

/// A built-in lesson, or a teacher's file.
struct LessonSource {
    QByteArray name;
    QString file;

    /// The tour, and then one for each pattern.
    static std::vector<LessonSource> builtIn();
    /// A built-in one if there is one of this name, and otherwise a file.
    static LessonSource named(const QString& nameOrFile);

    bool isFile() const { return !file.isEmpty(); }
    /// A mistake is refused with its line. Only a built-in one has languages.
    Lesson load(Language language = currentLanguage()) const;
    bool operator==(const LessonSource&) const = default;
};

/// The random numbers of the `ordinal`th line that a step runs, its setup included. They are the same for everybody,
/// so that a learner's answer fits the data when it is graded.
inline ReplayInputs lessonInputs(size_t step, size_t ordinal)
{
    return {static_cast<quint32>((step + 1) * 100'003 + ordinal)};
}

} // namespace lab
