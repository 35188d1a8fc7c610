#include "widgets/tools/code/RecipeCard.h"

#include "models/base/Files.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/code/CodeHighlighter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

namespace lab::recipes {

RecipeCard::RecipeCard(const QByteArray& pattern, Recipe recipe, const std::optional<QString>& whyNoRun)
    : m_recipe{pattern, recipe},
      m_code(new ScriptEditor(recipe == Recipe::Safe ? "safeCode" : "naiveCode",
                              recipe == Recipe::Safe ? tr("The safe program") : tr("The naive program"), 20)),
      m_highlighter(new CodeHighlighter(m_code->document()))
{
    const bool isSafe = recipe == Recipe::Safe;
    m_code->setReadOnly(true);
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    ignoreDraftsIn(*m_code);
    m_notice->setObjectName(isSafe ? "safeNotice" : "naiveNotice");
    QPushButton* copy = button("Copy", {tr("Copy"), [this] {
                                            QGuiApplication::clipboard()->setText(QString::fromUtf8(m_recipe.source()));
                                            m_notice->say(tr("The program is on the clipboard."), Tone::Normal);
                                        }});
    QPushButton* save = button("Save", {tr("Save…"), [this] { askToSave(); }});
    QPushButton* run = button("Run", {tr("Run"), [this] { emit runRequested(m_recipe.example()); }}, "play");
    QPushButton* race = button("Race", {tr("Race"), [this] { emit raceRequested(m_recipe.race()); }});
    run->setEnabled(!whyNoRun);
    run->setToolTip(plainToolTip(whyNoRun.value_or(tr("Run it on the sandbox, and watch the picture change"))));
    race->setToolTip(tr("Try every order of its commands in the race lab"));
    add(rowOf({new Label(isSafe ? tr("Safe") : tr("Naive"), TextRole::Heading),
               {new Label(isSafe ? tr("keeps the promise") : tr("breaks the promise"), TextRole::Small,
                          isSafe ? Tone::Muted : Tone::Danger),
                1},
               copy,
               save,
               run,
               race},
              6));
    add(m_code, 1);
    add(m_notice);
}

QPushButton* RecipeCard::button(const char* name, const ButtonAction& action, const QString& iconName)
{
    QPushButton* made =
        textButton((ValueSyntax<Recipe>::format(m_recipe.recipe) + name).constData(), action.label, iconName);
    connect(made, &QPushButton::clicked, this, [this, act = action.act] { attempt(act); });
    return made;
}

void RecipeCard::attempt(const std::function<void()>& act)
{
    try {
        act();
    } catch (const Failure& failure) {
        m_notice->say(failure.message(), Tone::Danger);
    }
}

void RecipeCard::askToSave()
{
    askFileToSave(this, tr("Save the program"), m_recipe.fileName(), [this](const QString& path) {
        attempt([&] {
            writeFile(path, m_recipe.source());
            m_notice->say(tr("The program is saved as %1.").arg(path), Tone::Normal);
        });
    });
}

void RecipeCard::setLanguage(CodeLanguage language)
{
    m_recipe.language = language;
    m_notice->say({});
    m_highlighter->setLanguage(language);
    attempt([this] { m_code->setPlainText(QString::fromUtf8(m_recipe.source().trimmed())); });
}

void RecipeCard::fitFont()
{
    constexpr qsizetype longestLine = 72;
    const Theme theme(this);
    const double room = m_code->width() - m_code->verticalScrollBar()->sizeHint().width() - 14;
    m_code->setFont(shrunkToFit(QString(longestLine, u'0'), theme.font(TextRole::Mono), room, theme.px(11)));
}

bool RecipeCard::event(QEvent* event)
{
    const bool handled = Card::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        fitFont();
    else if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
    return handled;
}

} // namespace lab::recipes
