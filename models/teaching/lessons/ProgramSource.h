#pragma once

#include "models/programs/launch/Launch.h"

/// The text of a program, as a lesson shows it or a learner hands it in. Nothing here starts one.
namespace lab {

constexpr qint64 mostProgramBytes = 200'000;

/// Returns the file name that a fence's label gives a program, as `buy.py` and `python buy.py` do. A language alone
/// gives `program.py` and its like. It returns nothing if the label names no program that the lab can start.
std::optional<QByteArray> programNameIn(const QByteArray& label);

/// Returns a program with plain line ends. It refuses one that is too large, or whose name is of no use.
programs::SourceFile programOf(const QByteArray& name, const QByteArrayList& lines);
/// Reads a program's file as readLines() does, and as it would come out of a file of answers.
programs::SourceFile readProgram(const QString& path);

} // namespace lab
