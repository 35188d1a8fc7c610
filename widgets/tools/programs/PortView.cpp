#include "widgets/tools/programs/PortView.h"

#include "models/programs/window/ConnectingLines.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Notice.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/programs/CodeBox.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace lab::programs {

PortView::PortView(OpenServer& server)
    : m_port(PortSwitch::of(server)), m_switch(withName("portSwitch", new QCheckBox(tr("Open a port for programs")))),
      m_address(withName("portAddress", new Notice(Notice::Closing::ByItself))),
      m_clients(withName("portClients", new Label))
{
    auto* purpose = new Label(tr("Start your program in a terminal or an editor, and watch its commands here. Only "
                                 "your own programs on this computer can connect."),
                              TextRole::Small, Tone::Muted);
    purpose->setWordWrap(true);
    QVBoxLayout* column = columnOf({purpose, m_switch, m_address, m_clients});
    for (const ConnectingLines& lines : connectingLines(ProgramPort::usualPort)) {
        QPushButton* copy = iconButton("copyLines", "value-copy", tr("Copy for %1").arg(lines.language));
        auto* box = new CodeBox(Tone::Normal, copy);
        m_boxes.push_back(box);
        column->addWidget(box);
        connect(copy, &QPushButton::clicked, this, [box, copy] {
            QGuiApplication::clipboard()->setText(box->code());
            copy->setIcon(icon("check"));
            copy->setText(tr("Copied"));
            QTimer::singleShot(std::chrono::seconds(2), copy, [copy] {
                copy->setIcon(icon("value-copy"));
                copy->setText({});
            });
        });
    }
    column->addStretch();
    setLayout(column);
    setFocusProxy(m_switch);

    connect(m_switch, &QCheckBox::clicked, &m_port, &PortSwitch::setOpen);
    connect(&m_port, &PortSwitch::switched, this, &PortView::present);
    connect(&m_port, &PortSwitch::clientsChanged, this, &PortView::presentClients);
    present();
}

void PortView::present()
{
    const std::optional<quint16> port = m_port.port();
    m_switch->setChecked(port.has_value());
    m_address->say(port ? tr("Open at 127.0.0.1:%1").arg(*port) : QString(), Tone::Normal);
    const std::vector<ConnectingLines> all = connectingLines(port.value_or(0));
    for (size_t index = 0; index < all.size(); ++index) {
        m_boxes[index]->present(all[index].language, all[index].code, all[index].installation);
        m_boxes[index]->setVisible(port.has_value());
    }
    presentClients();
}

void PortView::presentClients()
{
    const qint64 count = m_port.clients();
    m_clients->setText(count == 0 ? tr("No client is connected.")
                                  : counted(count, tr("%1 client is connected."), tr("%1 clients are connected.")));
    m_clients->setTone(count == 0 ? Tone::Muted : Tone::Accent);
    m_clients->setVisible(m_port.port().has_value());
}

} // namespace lab::programs
