#pragma once

#include "models/server/Server.h"
#include "widgets/pane/Page.h"
#include "widgets/pane/Toast.h"

class QHBoxLayout;
class QVBoxLayout;

namespace lab {

/// What the tools that work on the open server share: a title with controls beside it, and passing messages over it.
class ToolPage : public Page {
    Q_OBJECT

public:
    void announce(const QString& text, Tone tone, const Remedy& remedy = {}) override;

protected:
    /// `name` is one of tools().
    ToolPage(Server& server, const QByteArray& name);

    Server& server() const { return m_server; }
    void addControl(QWidget* control);
    /// The page's layout, which so far holds the title's row.
    QVBoxLayout& column() const { return *m_column; }

    void resizeEvent(QResizeEvent* event) override;

private:
    void placeToast();

    Server& m_server;
    QHBoxLayout* m_controls;
    QVBoxLayout* m_column;
    Toast* m_toast;
};

} // namespace lab
