#include "widgets/controls/RescuedText.h"

#include "models/base/Bytes.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lab {

RescuedText::RescuedText() : Notice(Closing::ByUser)
{
    setObjectName("rescued");
}

void RescuedText::add(const QString& typed)
{
    if (!hasDraft())
        m_texts.clear();
    m_texts << typed;
    say(tr("Not saved, as its field has gone: %1").arg(toShortText(m_texts.join(" · ").toUtf8())), Tone::Warning,
        {tr("Copy"), [this] { QGuiApplication::clipboard()->setText(m_texts.join(u'\n')); }});
}

void rescueText(const QWidget& origin, const QString& typed)
{
    if (auto* rescued = origin.window()->findChild<RescuedText*>(); rescued != nullptr && !typed.isEmpty())
        rescued->add(typed);
}

} // namespace lab
