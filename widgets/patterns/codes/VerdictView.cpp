#include "widgets/patterns/codes/VerdictView.h"

#include "widgets/theme/Paint.h"

namespace lab::codes {
namespace {

struct StatusLook {
    QString iconName;
    QString word;
    QString meaning;
    QColor color;
};

StatusLook statusLookOf(std::optional<Status> status, const Colors& colors)
{
    if (!status)
        return {"person", Tr::tr("Waiting"), Tr::tr("Type the code from the phone"), colors.muted};
    const std::array<StatusLook, 4> looks{
        {{"check", Tr::tr("Accepted"), Tr::tr("It is deleted, so it works once"), colors.good},
         {"close", Tr::tr("Wrong"), Tr::tr("That is not the code"), colors.danger},
         {"clock", Tr::tr("Expired"), Tr::tr("There is no code, or no longer"), colors.warning},
         {"lock", Tr::tr("Locked"), Tr::tr("Now even the right code fails"), colors.danger}}};
    return looks.at(static_cast<size_t>(*status));
}

} // namespace

VerdictView::VerdictView(QWidget* parent) : QWidget(parent)
{
    setObjectName("verdict");
    setStatus({});
}

void VerdictView::setStatus(std::optional<Status> status)
{
    m_status = status;
    setAccessibleName(statusLookOf(status, {}).word);
    update();
}

void VerdictView::setTries(qint64 wrong, std::optional<qint64> allowed)
{
    m_wrong = wrong;
    m_allowed = allowed;
    update();
}

void VerdictView::paintTries(QPainter& painter, const QRectF& rect) const
{
    constexpr qint64 mostDiscs = 8;
    const Theme theme(this);
    const Colors& colors = theme.colors();
    QRectF rest = rect;
    for (qint64 disc = 0; m_allowed <= mostDiscs && disc < m_allowed.value_or(0); ++disc) {
        const QRectF box(rest.topLeft(), QSizeF(rect.height(), rect.height()));
        drawBox(painter, box, box.width() / 2, disc < m_wrong ? colors.danger : QColor(),
                disc < m_wrong ? QColor() : colors.line, 2);
        if (disc < m_wrong)
            drawIcon(painter, box.adjusted(3, 3, -3, -3), "close", colors.card);
        rest.setLeft(box.right() + theme.px(6));
    }
    const QString text = m_allowed ? tr("%1 of %2 wrong tries").arg(grouped(m_wrong), grouped(*m_allowed))
                                   : tr("The naive recipe counts no tries");
    drawLine(painter, rest.adjusted(2, -1, 0, -1), text, theme.font(TextRole::Small),
             m_allowed ? colors.muted : colors.warning);
}

void VerdictView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const StatusLook look = statusLookOf(m_status, theme.colors());
    QPainter painter(this);
    const QRectF disc(0, theme.px(4), theme.px(48), theme.px(48));
    drawBox(painter, disc, disc.width() / 2, theme.soft(look.color));
    drawIcon(painter, around(disc.center(), theme.px(14)), look.iconName, look.color);
    const QRectF word(disc.right() + theme.px(12), theme.px(1), width() - disc.right() - theme.px(12), theme.px(32));
    drawLine(painter, word, look.word, theme.font(TextRole::Figure), look.color);
    drawLine(painter, word.translated(0, theme.px(25)), look.meaning, theme.font(TextRole::Small),
             theme.colors().muted);
    paintTries(painter, QRectF(0, theme.px(64), width(), theme.px(22)));
}

} // namespace lab::codes
