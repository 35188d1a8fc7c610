#pragma once

#include "models/tools/values/ElementsModel.h"
#include "widgets/controls/Prompt.h"

namespace lab::values {

/// The form that adds an element to the model's key. The table then turns to it.
Prompt::Form addForm(KeySubscription& subscription, ElementsModel& model, ListEnd end);

} // namespace lab::values
