#pragma once

#include "models/programs/launch/Launch.h"

#include <QDialog>

namespace lab::recipes {

/// Shows programs' texts side by side, to be read only. It deletes itself when it is closed.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    SourceDialog(const QList<programs::SourceFile>& files, QWidget* parent);
};

} // namespace lab::recipes
