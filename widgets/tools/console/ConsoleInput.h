#pragma once

#include "models/tools/console/Advice.h"
#include "models/tools/console/InputHistory.h"
#include "widgets/tools/console/InputEditor.h"

namespace lab::console {

class ChoiceList;

/// The console's field: completion, the history and its search, and advice on what is being typed.
/// Enter runs what stands in the field, unless a choice was picked with the arrow keys.
class ConsoleInput : public InputEditor {
    Q_OBJECT

public:
    /// Its choices float over `host`.
    ConsoleInput(CommandTable& table, InputHistory& history, QWidget* host);

    /// The prompt while the history is not being searched.
    void setUsualPrompt(const QString& prompt);
    /// Whether Escape has choices or a search to close.
    bool isChoosing() const;
    /// Tells the advice again.
    void advise();

signals:
    void submitted(const QString& text);
    void advised(const lab::console::Advice& advice);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    bool takeKeyForChoices(const QKeyEvent& key);
    /// Going through the history must not get caught in the lines of one entry.
    bool isAsRecalled() const { return m_recall.isInThePast() && textCursor().atEnd() && text() == m_recalled; }
    bool takeTab();
    void submit();
    QString remarkOn(const Caret& here) const;
    void offerCompletions(bool isAskedFor);
    void offerHistory();
    void acceptChoice();
    void closeChoices();
    QPoint cornerAbove(qsizetype position) const;

    CommandTable& m_table;
    InputHistory& m_history;
    HistoryCursor m_recall;
    QString m_recalled;
    ChoiceList* m_choices;
    bool m_hasPicked = false;
    std::optional<QString> m_beforeSearch; ///< the text, while the history is being searched
    QString m_usualPrompt;
};

} // namespace lab::console
