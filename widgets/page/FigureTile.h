#pragma once

#include "models/server/OpenServer.h"

#include <QAbstractButton>

namespace lab {

/// A large figure. A click runs the command that gave it again, in plain sight.
class FigureTile : public QAbstractButton {
    Q_OBJECT

public:
    FigureTile(OpenServer& server, const QString& label, QWidget* parent = nullptr);

    void present(const QString& value, const Commands& source);
    void present(const QString& value, const Command& source) { present(value, Commands{source}); }
    /// For when there is no figure to give.
    void blank() { present("–", Commands()); }
    /// On one line, for a low window.
    void setCompact(bool compact);
    const QString& value() const { return m_value; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void explain();

    OpenServer& m_server;
    QString m_value = "–";
    Commands m_source;
    bool m_compact = false;
};

} // namespace lab
