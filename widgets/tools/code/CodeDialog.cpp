#include "widgets/tools/code/CodeDialog.h"

#include "widgets/controls/Controls.h"
#include "widgets/tools/code/RecipeCard.h"

namespace lab::recipes {

CodeDialog::CodeDialog(const Pattern& pattern, CodeLanguage language, const std::optional<QString>& whyNoRun,
                       QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 as code").arg(pattern.title));
    QStringList names;
    for (const CodeLanguage each : codeLanguages)
        names << displayName(each);
    auto* languages = new SegmentedControl("codeLanguage", tr("Programming language"), names);
    auto* library = withName("library", new Label({}, TextRole::Small, Tone::Muted));
    auto* promise =
        withName("promise", new Label(tr("The promise: %1").arg(promiseOf(pattern.name)), TextRole::Body, Tone::Muted));
    promise->setWordWrap(true);
    QPushButton* close = textButton("closeCode", tr("Close"));
    const std::array cards{new RecipeCard(pattern.name, Recipe::Naive, whyNoRun),
                           new RecipeCard(pattern.name, Recipe::Safe, whyNoRun)};
    QHBoxLayout* top = rowOf({new Label(windowTitle(), TextRole::Title), spareRoom, library, languages, close});
    setLayout(columnOf({columnOf({top, promise}, 2), {rowOf({{cards[0], 1}, {cards[1], 1}}, cardGap), 1}}, cardGap));
    layout()->setContentsMargins(14, 12, 14, 14);
    const Theme theme(parent);
    resize(parent->window()->size().shrunkBy({20, 30, 20, 30}).boundedTo({theme.px(1340), theme.px(940)}));

    const auto present = [cards, library](CodeLanguage shown) {
        library->setText(libraryOf(shown));
        for (RecipeCard* card : cards)
            card->setLanguage(shown);
    };
    languages->setChoice(static_cast<int>(language));
    present(language);
    connect(this, &CodeDialog::languageChosen, this, present);
    connect(languages, &SegmentedControl::chosen, this,
            [this](int choice) { emit languageChosen(static_cast<CodeLanguage>(choice)); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    for (const RecipeCard* card : cards) {
        connect(card, &RecipeCard::runRequested, this, &QDialog::accept);
        connect(card, &RecipeCard::runRequested, this, &CodeDialog::runRequested);
        connect(card, &RecipeCard::raceRequested, this, &QDialog::accept);
        connect(card, &RecipeCard::raceRequested, this, &CodeDialog::raceRequested);
    }
}

} // namespace lab::recipes
