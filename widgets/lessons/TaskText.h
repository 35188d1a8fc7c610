#pragma once

#include "models/teaching/lessons/ProgramCheck.h"
#include "widgets/richtext/RichTextWriter.h"

/// The boxes in which a lesson's step shows a program, a race, and what it asks of the learner's program.
namespace lab {

/// The schemes of the links below a program. Their path is its index among shownPrograms().
constexpr const char* copyScheme = "copy";
constexpr const char* saveScheme = "save";

/// Returns the programs in a step's text, and then those of its solution.
std::vector<programs::SourceFile> shownPrograms(const LessonStep& step);

void writeListing(RichTextWriter& writer, const QString& caption, const programs::SourceFile& program, size_t index);
void writeRace(RichTextWriter& writer, const racing::SavedRace& race);
void writeProgramTask(RichTextWriter& writer, const LessonRun& run, const ProgramCheck& check);

} // namespace lab
