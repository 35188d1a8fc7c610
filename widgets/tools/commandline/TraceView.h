#pragma once

#include "models/server/TraceModel.h"
#include "widgets/views/Table.h"

namespace lab {

/// Lists the commands of the trace. It scrolls to new lines unless the user has scrolled away.
class TraceView : public Table {
    Q_OBJECT

public:
    explicit TraceView(TraceModel& model, QWidget* parent = nullptr);

    /// Copies the selected lines, or else all, to the clipboard as input for redis-cli.
    void copyForRedisCli() const;
    void followNewest();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    TraceModel& m_model;
    quint64 m_newestGroup = 0; ///< The group of trace lines that is not drawn muted.
    bool m_following = true;
};

} // namespace lab
