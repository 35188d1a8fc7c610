#pragma once

#include "widgets/pane/ToolPage.h"
#include "widgets/shell/CommandLine.h"

namespace lab {

class ConsolePage : public ToolPage {
    Q_OBJECT
public:
    ConsolePage(Server& server, CommandLine& /*commandLine*/) : ToolPage(server, "console") {}
    bool hasData() const override { return true; }
    bool isSettled() const override { return true; }
};

} // namespace lab
