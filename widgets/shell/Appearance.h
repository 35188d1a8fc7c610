#pragma once

#include "widgets/theme/Theme.h"

#include <QActionGroup>
#include <QMenu>

namespace lab {

struct Appearance {
    std::optional<Scheme> scheme; ///< nothing to follow the system
    int textPercent = 100;

    void apply() const { Theme::apply(scheme.value_or(Theme::systemScheme()), textPercent / 100.0); }
};

/// Changes the theme and the text size. Its shortcuts work in all of `window`.
class AppearanceMenu : public QMenu {
    Q_OBJECT

public:
    AppearanceMenu(Appearance appearance, QWidget* window);

signals:
    void schemeChosen(std::optional<lab::Scheme> scheme);
    void textPercentChosen(int percent);

private:
    void addScheme(const QString& text, std::optional<Scheme> scheme);
    void stepTextSize(int steps);

    Appearance m_appearance;
    QActionGroup m_schemes{this};
};

} // namespace lab
