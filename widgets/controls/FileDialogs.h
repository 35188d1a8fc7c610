#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lab {

/// Receives the path from a file dialog, if one is chosen while the dialog's parent lives. The dialogs do not block.

using PathChosen = std::function<void(const QString& path)>;

void askFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);
/// Asks for a file to write. A name that is typed without a suffix gets that of `suggestion`.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen);
void askFolder(QWidget* parent, const QString& title, const PathChosen& chosen);

} // namespace lab
