#pragma once

#include "models/server/OpenServer.h"

#include <QAbstractButton>

namespace lab {

/// Shows one large figure. A click reruns the commands that it was read with, so that they show in the commands panel.
class FigureTile : public QAbstractButton {
    Q_OBJECT

public:
    FigureTile(OpenServer& server, const QString& label, QWidget* parent = nullptr);

    /// Shows a value. `source` holds the commands that it was read with.
    void present(const QString& value, const Commands& source);
    void present(const QString& value, const Command& source) { present(value, Commands{source}); }
    /// Shows a dash, for when there is no figure to give.
    void blank() { present("–", Commands()); }
    /// Puts the label and the figure on one line, for a window of little height.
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
