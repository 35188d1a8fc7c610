#pragma once

#include <QtGlobal>

#include <functional>

namespace lab {

/// Long work calls this now and then, from its own thread, to say how far it has come.
using Progress = std::function<void(qint64 done, qint64 total)>;

} // namespace lab
