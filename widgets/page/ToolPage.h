#pragma once

#include "models/server/OpenServer.h"
#include "widgets/page/Page.h"
#include "widgets/page/Toast.h"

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
    ToolPage(OpenServer& server, const QByteArray& name);

    OpenServer& server() const { return m_server; }
    void addControl(QWidget* control);
    /// The page's layout, which so far holds the title's row.
    QVBoxLayout& column() const { return *m_column; }

    void resizeEvent(QResizeEvent* event) override;

private:
    void placeToast();

    OpenServer& m_server;
    QHBoxLayout* m_controls;
    QVBoxLayout* m_column;
    Toast* m_toast;
};

} // namespace lab
