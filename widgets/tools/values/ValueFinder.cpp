#include "widgets/tools/values/ValueFinder.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/tools/values/ValueText.h"

#include <QGuiApplication>
#include <QShortcut>

namespace lab::values {

ValueFinder::ValueFinder(ValueText& text)
{
    QLineEdit* field = searchField("valueFinder", tr("Find; Enter goes on, Shift+Enter goes back"));
    setLayout(rowOf({field}));
    hide();
    const auto search = [this, &text, field](bool backward) {
        emit searched(field->text().isEmpty() || text.findNext(field->text(), backward));
    };
    connect(&text, &ValueText::findRequested, this, [this, field] {
        show();
        field->setFocus(Qt::ShortcutFocusReason);
    });
    connect(field, &QLineEdit::textEdited, this, [&text, search] {
        QTextCursor start = text.textCursor();
        start.setPosition(start.selectionStart());
        text.setTextCursor(start);
        search(false);
    });
    connect(field, &QLineEdit::returnPressed, this,
            [search] { search(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    const auto dismiss = [this, &text] {
        text.setFocus();
        hide();
        emit closed();
    };
    new QShortcut(QKeySequence(Qt::Key_Escape), field, this, dismiss, Qt::WidgetShortcut);
}

} // namespace lab::values
