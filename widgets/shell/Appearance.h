#pragma once

#include "models/base/Language.h"
#include "widgets/theme/Theme.h"

#include <QActionGroup>
#include <QMenu>

namespace lab {

/// The user's choice of colours, text size and language.
struct Appearance {
    std::optional<Scheme> scheme; ///< Empty to follow the system.
    int textPercent = 100;
    std::optional<Language> language; ///< Empty to follow the system. apply() ignores it, as all text must be rebuilt.

    void apply() const { Theme::apply(scheme.value_or(Theme::systemScheme()), textPercent / 100.0); }
};

/// Changes the theme and the text size, and asks for another language or a presentation. Its shortcuts work in all of
/// `window`.
class AppearanceMenu : public QMenu {
    Q_OBJECT

public:
    AppearanceMenu(Appearance appearance, QWidget* window);

    const Appearance& appearance() const { return m_appearance; }
    /// Raises the text size for a presentation, without saving it. An empty value restores the usual size.
    void setPresenting(std::optional<int> textPercent);

signals:
    void schemeChosen(std::optional<lab::Scheme> scheme);
    void textPercentChosen(int percent);
    void languageChosen(std::optional<lab::Language> language);
    void presentingToggled();

private:
    void addScheme(const QString& text, std::optional<Scheme> scheme);
    void stepTextSize(int steps);
    void addLanguages();

    Appearance m_appearance;
    QActionGroup m_schemes{this};
    std::optional<int> m_percentBeforePresenting;
};

} // namespace lab
