#include "widgets/shell/ConsentDialog.h"

#include "models/redis/protocol/Secrets.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"
#include "widgets/theme/Theme.h"

#include <QPlainTextEdit>

namespace lab {
namespace {

QWidget* listOfWrites(const Commands& writes, const Theme& theme)
{
    constexpr int mostRowsInSight = 10;
    QStringList lines;
    for (const Command& write : writes)
        lines << withoutSecrets(write).toShortLine();
    auto* caption = new Label(
        counted(lines.size(), Tr::tr("It starts with this command:"), Tr::tr("It starts with these %1 commands:")),
        TextRole::Body, Tone::Muted);
    auto* list = withName("writes", new QPlainTextEdit(lines.join(u'\n')));
    list->setAccessibleName(caption->text());
    list->setReadOnly(true);
    list->setFont(theme.font(TextRole::Mono));
    const int rows = std::clamp(static_cast<int>(lines.size()) + 1, 3, mostRowsInSight);
    list->setMinimumWidth(theme.px(540));
    list->setFixedHeight(rows * list->fontMetrics().lineSpacing() + theme.px(16));
    return widgetWith(columnOf({caption, list}, 4));
}

} // namespace

void askForConsent(QWidget* parent, const Question& question)
{
    auto* dialog =
        new Confirmation(parent, {Tr::tr("%1?").arg(question.title), question.consequence, Tr::tr("Go ahead")},
                         question.writes.empty() ? nullptr : listOfWrites(question.writes, Theme(parent)));
    QObject::connect(dialog, &QDialog::finished, parent,
                     [answer = question.answer](int result) { answer(result == QDialog::Accepted); });
    dialog->open();
}

} // namespace lab
