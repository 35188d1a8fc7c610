#pragma once

#include "models/server/OpenServer.h"

class QWidget;

namespace lab::values {

using TakePiece = std::function<void(const QByteArray&)>;
/// Hands over a whole value, piece by piece. It runs on another thread, so it must capture by value.
using ReadAll = std::function<void(Client&, const TakePiece&)>;

/// Asks for a file and writes the value to it. A failure leaves an older file whole.
void askToSaveValue(QWidget* parent, OpenServer& server, const ReadAll& readAll);

} // namespace lab::values
