#pragma once

#include <functional>

class QWidget;

namespace lab {

/// Whether a value within `root` has been edited and not saved.
bool hasDrafts(const QWidget& root);

/// Calls `goAhead` at once if there is no such value, or else once the user has given it up.
void askAboutDrafts(QWidget& root, const std::function<void()>& goAhead, const std::function<void()>& stay = {});

} // namespace lab
