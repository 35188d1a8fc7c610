#pragma once

#include "models/server/ProfileBadge.h"

#include <QButtonGroup>
#include <QIcon>
#include <QWidget>

namespace lab {

/// Returns the colour for a profile's Hue, which is the same in both themes.
QColor colorOf(Hue hue);
QIcon dotIcon(const QColor& color);

/// A row with one button for each Hue, of which one is chosen.
class HuePicker : public QWidget {
    Q_OBJECT

public:
    explicit HuePicker(QWidget* parent = nullptr);

    Hue hue() const { return static_cast<Hue>(m_group.checkedId()); }
    void setHue(Hue hue) { m_group.button(static_cast<int>(hue))->setChecked(true); }

signals:
    void picked();

private:
    QButtonGroup m_group;
};

} // namespace lab
