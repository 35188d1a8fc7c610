#include "widgets/tools/code/SourceDialog.h"

#include "models/base/Bytes.h"
#include "models/programs/launch/Languages.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/controls/ScriptEditor.h"
#include "widgets/tools/code/CodeHighlighter.h"

namespace lab::recipes {

SourceDialog::SourceDialog(const QList<programs::SourceFile>& files, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The program"));
    QHBoxLayout* cards = rowOf({}, cardGap);
    for (const programs::SourceFile& file : files) {
        auto* code = new ScriptEditor("programSource", toText(file.name), 20);
        code->setReadOnly(true);
        code->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        ignoreDraftsIn(*code);
        const programs::ProgramLanguage* language = programs::languageOfFile(file.name);
        for (const CodeLanguage each : codeLanguages) {
            if (language != nullptr && language->name == displayName(each))
                (new CodeHighlighter(code->document()))->setLanguage(each);
        }
        code->setPlainText(QString::fromUtf8(file.text));
        auto* card = new Card;
        card->add(new Label(toText(file.name), TextRole::Heading));
        card->add(code, 1);
        cards->addWidget(card, 1);
    }
    QPushButton* close = textButton("closeSource", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(columnOf({{cards, 1}, rowOf({spareRoom, close})}, cardGap));
    layout()->setContentsMargins(14, 14, 14, 14);
    const Theme theme(parent);
    const QSize wanted(theme.px(760) * static_cast<int>(files.size()), theme.px(620));
    resize(wanted.boundedTo(parent->window()->size() - QSize(40, 60)));
}

} // namespace lab::recipes
