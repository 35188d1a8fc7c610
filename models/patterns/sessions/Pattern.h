#pragma once

#include "models/patterns/Pattern.h"

namespace lab::sessions {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();

/// Eight hexadecimal digits: short enough to read, which a real token must not be.
QByteArray randomToken(QRandomGenerator& random);

} // namespace lab::sessions
