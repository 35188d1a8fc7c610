#pragma once

#include "models/teaching/goals/Expectation.h"
#include "models/tools/paste/Pasted.h"
#include "widgets/controls/Card.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace lab {

class CommandLine;
class RichTextView;
class RichTextWriter;

/// Shows the commands that were found in pasted text, asks for their placeholders, and runs them through the command
/// line, at once or one by one. It stops at one that fails, and can go on after it.
class PastePanel : public Card {
    Q_OBJECT

public:
    PastePanel(const QString& text, CommandLine& commandLine);

signals:
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFields();
    QCheckBox* addRemarkChoice(const QByteArray& remark, QLineEdit& field);
    QHash<QByteArray, QByteArray> values() const;
    /// Returns a pasted line, without its last word if the user has ticked that this is a remark and not a placeholder.
    PastedLine lineAt(size_t index) const;
    /// Returns the index of the first runnable line from `index` on, or the number of lines if there is none.
    size_t stepFrom(size_t index) const;
    void runNext();
    void takeResult(const StepOutcome& given);
    void write(RichTextWriter& writer) const;
    void present();

    CommandLine& m_commandLine;
    std::vector<PastedLine> m_lines;
    std::map<size_t, StepOutcome> m_results; ///< The results so far, by the index of their line.
    size_t m_next = 0;
    bool m_isWaiting = false;
    bool m_runsAll = false;

    QMap<QByteArray, QLineEdit*> m_fields;
    QMap<QByteArray, QCheckBox*> m_remarkChoices;
    RichTextView* m_preview;
    Label* m_errorLabel = new Label({}, TextRole::Small, Tone::Danger);
    QPushButton* m_runAll;
    QPushButton* m_runNext;
    QPushButton* m_skip;
};

} // namespace lab
