#pragma once

#include "models/server/OpenServer.h"

class QWidget;

namespace lab {

/// Shows an OpenServer's question, and the commands that need the user's consent. Returns without waiting for an
/// answer.
void askForConsent(QWidget* parent, const Question& question);

} // namespace lab
