#pragma once

#include "models/programs/launch/Launch.h"
#include "widgets/controls/Notice.h"

namespace lab::racing {

/// Where a race of programs comes from that the lab shows in place of the user's own. Each part may be empty.
struct RaceOrigin {
    QString story; ///< The sentence under the title.
    /// Reads the file of the confined programs anew before each run. It is called on another thread, and may refuse.
    std::function<programs::SourceFile()> readSource;
    ButtonAction wayBack;
};

} // namespace lab::racing
