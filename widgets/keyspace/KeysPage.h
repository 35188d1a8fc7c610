#pragma once

#include "widgets/pane/ToolPage.h"

namespace lab {

class KeysPage : public ToolPage {
    Q_OBJECT
public:
    explicit KeysPage(Server& server) : ToolPage(server, "keys") {}
    bool hasData() const override { return true; }
    bool isSettled() const override { return true; }
};

} // namespace lab
