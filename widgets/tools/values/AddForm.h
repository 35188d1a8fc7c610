#pragma once

#include "models/tools/values/ElementsModel.h"
#include "widgets/controls/Prompt.h"

namespace lab::values {

/// Returns the form that adds an element to the model's key, and then reveals that element in the model.
Prompt::Form addForm(KeySubscription& subscription, ElementsModel& model, ListEnd end);

} // namespace lab::values
