#pragma once

#include "models/programs/window/PortSwitch.h"

#include <QWidget>

class QCheckBox;

namespace lab {
class Label;
class Notice;
} // namespace lab

namespace lab::programs {

class CodeBox;

/// The switch of the port for programs, with its address and the lines that connect to it.
class PortView : public QWidget {
    Q_OBJECT

public:
    explicit PortView(OpenServer& server);

private:
    void present();
    void presentClients();

    PortSwitch& m_port;
    QCheckBox* m_switch;
    Notice* m_address;
    Label* m_clients;
    std::vector<CodeBox*> m_boxes;
};

} // namespace lab::programs
