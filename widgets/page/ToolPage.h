#pragma once

#include "models/server/OpenServer.h"
#include "widgets/page/Page.h"
#include "widgets/page/Toast.h"

#include <QBoxLayout>

namespace lab {

/// The base of the tools that work on the open server: a title with controls beside it, and a Toast over it.
class ToolPage : public Page {
    Q_OBJECT

public:
    void announce(const QString& text, Tone tone, const ButtonAction& remedy = {}) override;

protected:
    /// `name` must be the name of one of tools().
    ToolPage(OpenServer& server, const QByteArray& name);

    OpenServer& server() const { return m_server; }
    void addControl(QWidget* control) { m_controls->addWidget(control); }
    /// Returns the page's layout, which at first holds only the title's row.
    QVBoxLayout& column() const { return *m_column; }

    void resizeEvent(QResizeEvent* /*event*/) override { m_toast->place(*m_controls); }

private:
    OpenServer& m_server;
    QHBoxLayout* m_controls;
    QVBoxLayout* m_column;
    Toast* m_toast;
};

} // namespace lab
