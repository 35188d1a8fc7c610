#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lab {

/// None of these waits for the answer. `chosen` is called only if there is one, and while `parent` lives.

using PathChosen = std::function<void(const QString& path)>;

void askFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);
/// A name with no suffix gets that of `suggestion`.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen);
void askFolder(QWidget* parent, const QString& title, const PathChosen& chosen);

} // namespace lab
