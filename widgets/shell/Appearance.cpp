#include "widgets/shell/Appearance.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace lab {

AppearanceMenu::AppearanceMenu(Appearance appearance, QWidget* window) : QMenu(window), m_appearance(appearance)
{
    addScheme(tr("Follow the system"), std::nullopt);
    addScheme(tr("Light"), Scheme::Light);
    addScheme(tr("Dark"), Scheme::Dark);
    addSeparator();
    QAction* larger = addAction(tr("Larger text"), this, [this] { stepTextSize(1); });
    QAction* smaller = addAction(tr("Smaller text"), this, [this] { stepTextSize(-1); });
    QAction* normal = addAction(tr("Normal text"), this, [this] { stepTextSize(0); });
    larger->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    smaller->setShortcuts(QKeySequence::ZoomOut);
    normal->setShortcut(Qt::CTRL | Qt::Key_0);
    addSeparator();
    addLanguages();
    QAction* presenting = addAction(tr("Presentation mode"), this, &AppearanceMenu::presentingToggled);
    presenting->setShortcut(Qt::Key_F5);
    window->addActions({larger, smaller, normal, presenting});
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this] { m_appearance.apply(); });
#endif
}

void AppearanceMenu::addScheme(const QString& text, std::optional<Scheme> scheme)
{
    QAction* action = m_schemes.addAction(addAction(text, this, [this, scheme] {
        m_appearance.scheme = scheme;
        m_appearance.apply();
        emit schemeChosen(scheme);
    }));
    action->setCheckable(true);
    action->setChecked(scheme == m_appearance.scheme);
}

void AppearanceMenu::addLanguages()
{
    // Each language is named in itself, and the menu in both, so that it can be found from either.
    QMenu* menu = addMenu(QStringLiteral("Language / 语言"));
    const std::initializer_list<std::pair<QString, std::optional<Language>>> choices{
        {tr("Follow the system"), std::nullopt}, {"English", Language::English}, {"简体中文", Language::Chinese}};
    for (const auto& choice : choices) {
        QAction* action =
            menu->addAction(choice.first, this, [this, language = choice.second] { emit languageChosen(language); });
        action->setCheckable(true);
        // The window builds another menu for a new language, and may also stay as it is.
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, language = choice.second] { action->setChecked(language == m_appearance.language); });
    }
}

void AppearanceMenu::setPresenting(std::optional<int> textPercent)
{
    if (!textPercent && !m_percentBeforePresenting)
        return;
    const int usual = m_percentBeforePresenting.value_or(m_appearance.textPercent);
    m_percentBeforePresenting = textPercent ? std::optional(usual) : std::nullopt;
    m_appearance.textPercent = std::max(usual, textPercent.value_or(0));
    m_appearance.apply();
}

void AppearanceMenu::stepTextSize(int steps)
{
    const QList<int> sizes{80, 90, 100, 115, 130, 150, 175, 200};
    const auto present = std::lower_bound(sizes.begin(), sizes.end(), m_appearance.textPercent) - sizes.begin();
    m_appearance.textPercent = steps == 0 ? 100 : sizes[std::clamp<qsizetype>(present + steps, 0, sizes.size() - 1)];
    m_appearance.apply();
    if (!m_percentBeforePresenting)
        emit textPercentChosen(m_appearance.textPercent);
}

} // namespace lab
