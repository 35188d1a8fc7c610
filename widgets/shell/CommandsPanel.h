#pragma once

#include "widgets/common/Card.h"
#include "widgets/shell/CommandLine.h"

namespace lab {

/// The trace, with the command line as its last row.
class CommandsPanel : public Card {
    Q_OBJECT

public:
    explicit CommandsPanel(Server& server, QWidget* parent = nullptr);

    CommandLine& commandLine() const { return *m_commandLine; }

private:
    CommandLine* m_commandLine;
};

} // namespace lab
