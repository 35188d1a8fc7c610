#pragma once

#include "models/server/OpenServer.h"

class QWidget;

namespace lab {

/// Puts an OpenServer's question to the user, with the commands that wait. It does not wait for the answer.
void askForConsent(QWidget* parent, const Question& question);

} // namespace lab
