#pragma once

#include "models/patternkit/descriptor/Pattern.h"
#include "models/server/OpenServer.h"

#include <QPushButton>

namespace lab {

/// Names the open server and shows its state. Its menu resets the sandbox, manages its snapshots and opens its port.
class ConnectionButton : public QPushButton {
    Q_OBJECT

public:
    explicit ConnectionButton(OpenServer& server, QWidget* parent = nullptr);

    /// Sets the pattern that "Clear this pattern" clears. Null hides that entry.
    void setPattern(const Pattern* pattern);

    QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void addSandboxActions();
    void addPortSwitch();
    void copyRedisCliCommand();
    QString serverName() const;
    QString status() const;
    void present();

    OpenServer& m_server;
    const Pattern* m_pattern = nullptr;
    QAction* m_status = nullptr;
    QList<QAction*> m_writeActions;
    QAction* m_clear = nullptr;
};

} // namespace lab
