#pragma once

#include "models/teaching/recipes/CodeRecipe.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Notice.h"
#include "widgets/controls/ScriptEditor.h"

namespace lab::recipes {

class CodeHighlighter;

/// One side of the Code view: the naive or the safe program, with the buttons that copy, save, run and race it.
class RecipeCard : public Card {
    Q_OBJECT

public:
    /// Run is disabled if there is a `whyNoRun`.
    RecipeCard(const QByteArray& pattern, Recipe recipe, const std::optional<QString>& whyNoRun);

    void setLanguage(CodeLanguage language);

signals:
    void runRequested(const lab::programs::Launch& launch);
    void raceRequested(const lab::racing::ProgramRace& race);

protected:
    bool event(QEvent* event) override;

private:
    /// Creates a button whose failure is shown in the card.
    QPushButton* button(const char* name, const ButtonAction& action, const QString& iconName = {});
    void attempt(const std::function<void()>& act);
    void askToSave();
    /// Shrinks the code's font a little if that saves its lines from wrapping.
    void fitFont();

    CodeRecipe m_recipe;
    ScriptEditor* m_code;
    CodeHighlighter* m_highlighter;
    Notice* m_notice = new Notice(Notice::Closing::ByUser);
};

} // namespace lab::recipes
