#pragma once

#include "models/teaching/programraces/ProgramRace.h"
#include "models/teaching/races/OwnRace.h"

#include <variant>

/// The text in which a race is saved, and in which a lesson carries one. Reading it starts no program.
///
///     format: 1
///     setup: SET stock 1
///     program a: python3 buy.py
///     program b: python3 buy.py
///     goal: GET stock => 0
namespace lab::racing {

constexpr qint64 raceFormat = 1;

/// A user's race, of typed lines or of programs.
using SavedRace = std::variant<OwnRace, ProgramRace>;

/// A line of the form `name: value`.
struct RaceField {
    qint64 line = 0;
    QByteArray name; ///< The name in small letters.
    QByteArray value;
};

/// Returns the fields of lines that are neither empty nor a `#` remark, and refuses one whose name is not among
/// `names`. `firstLine` is the number of the first line in its file.
std::vector<RaceField> readRaceFields(const QByteArrayList& lines, qint64 firstLine, const QByteArrayList& names);

/// Parses a race, and refuses a mistake with its line. A relative `folder` in it counts from `baseFolder`.
SavedRace parseRace(const QByteArrayList& lines, qint64 firstLine, const QString& baseFolder);

SavedRace loadRace(const QString& path);
/// Refuses a race that has a mistake. Its programs' folder is written relative to the file's, so that both can move.
void saveRace(const SavedRace& race, const QString& path);

} // namespace lab::racing
