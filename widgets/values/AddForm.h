#pragma once

#include "models/values/ElementsModel.h"
#include "widgets/common/Prompt.h"

namespace lab::values {

/// The form that adds an element to the model's key. The table then turns to it.
Prompt::Form addForm(Feed& feed, ElementsModel& model, ListEnd end);

} // namespace lab::values
