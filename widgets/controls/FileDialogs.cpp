#include "widgets/controls/FileDialogs.h"

#include <QFileDialog>

namespace lab {

namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The call is queued until this dialog has gone, as the answer may open another one.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void askFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filter);
    dialog->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const PathChosen& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace lab
