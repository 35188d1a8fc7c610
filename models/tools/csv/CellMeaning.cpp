#include "models/tools/csv/CellMeaning.h"

#include "models/base/Csv.h"

#include <QHash>
#include <QRegularExpression>

namespace lab::files {
namespace {

constexpr qsizetype longestHeading = 200;

const QHash<QString, HeaderMeaning>& vocabulary()
{
    static const QHash<QString, HeaderMeaning> words = [] {
        QHash<QString, HeaderMeaning> table;
        const auto add = [&](HeaderMeaning heading, const QString& list) {
            for (const QString& word : list.split(u' '))
                table.insert(word, heading);
        };
        add(HeaderMeaning::Member, "member members field fields key keys element elements 成员 成員 字段 键 键名 元素");
        add(HeaderMeaning::Name,
            "name names player players user users username userid nickname nick id uid item items team "
            "student participant contestant athlete tag tags entry setting property attribute option "
            "product sku word label spieler benutzer mitglied feld schlüssel nom joueur membre nombre "
            "jugador nome 姓名 名称 名字 玩家 用户 用户名 昵称 选手 队伍 学生 学号 会员 标签 属性 商品 项目");
        add(HeaderMeaning::Value, "score scores value values 分数 分數 分值 值");
        add(HeaderMeaning::Amount,
            "points point pts highscore total count votes rating amount price quantity qty weight "
            "result xp elo punkte punktzahl wert valeur puntos valor pontos punti 得分 积分 成绩 总分 "
            "数值 数量 票数 价格 金额 内容");
        add(HeaderMeaning::Rank,
            "# № rank ranking no nr index idx pos position place row rang platz 排名 名次 序号 行号");
        add(HeaderMeaning::Other,
            "email date time country city level note notes comment comments description status type "
            "category phone 日期 时间 备注 等级 城市 班级 邮箱");
        return table;
    }();
    return words;
}

bool hasMatch(const QByteArray& cell, const QRegularExpression& form)
{
    return QString::fromUtf8(cell.left(longestHeading)).contains(form);
}

QRegularExpression numberForm(const QString& mark, const QString& groupMarks)
{
    // Digits come in groups of three or, as in India, in groups of two before the last.
    return QRegularExpression(
        QStringLiteral(R"(\A([-+]?)(?=%1?\d)(\d*+|[1-9]\d{0,2}([%2])(?:(?:\d{3}\3)*|(?:\d\d\3)+)\d{3}))"
                       R"((?:%1(\d*+))?(e[-+]?\d++)?\z)")
            .arg(mark, groupMarks));
}

} // namespace

HeaderMeaning headingOf(const QByteArray& cell)
{
    static const QRegularExpression unit(R"(\s*[(\[].*[)\]]\s*\z|[\s.:*]+\z)");
    static const QRegularExpression gap(R"([\s_-]+|(?<=[a-z])(?=[A-Z]))");
    static const QRegularExpression qualifier(R"(\A(high|best|final|full|display|top|game|hash|list|set)\z)");
    if (cell.size() > longestHeading)
        return HeaderMeaning::Unknown;
    const QString text = QString::fromUtf8(cell).normalized(QString::NormalizationForm_KC).remove(unit);
    const QStringList words = text.split(gap, Qt::SkipEmptyParts);
    if (const HeaderMeaning whole = vocabulary().value(words.join(QString()).toLower());
        whole != HeaderMeaning::Unknown)
        return whole;

    // "Player name" and "total_points" mean what their last word does; so does 玩家名称, which has no gap.
    const bool splitsInHalf = words.size() == 1 && text.size() == 4 && text[0].script() == QChar::Script_Han;
    if (words.size() != 2 && !splitsInHalf)
        return HeaderMeaning::Unknown;
    const QString first = (splitsInHalf ? text.left(2) : words.first()).toLower();
    const QString last = (splitsInHalf ? text.mid(2) : words.last()).toLower();
    return vocabulary().contains(first) || first.contains(qualifier) ? vocabulary().value(last)
                                                                     : HeaderMeaning::Unknown;
}

bool soundsLikeTitle(const QByteArray& cell)
{
    static const QRegularExpression form(
        R"(\A# |\b(leaderboard|scoreboard|standings|rankings|high ?scores|report|exported|generated|rangliste)\b)"
        R"(|排行榜|排名表|成绩单|成绩表|名单|导出)",
        QRegularExpression::CaseInsensitiveOption);
    return hasMatch(cell, form);
}

bool soundsLikeTotal(const QByteArray& cell)
{
    static const QRegularExpression form(R"(\A((grand )?totals?|sum|summe|gesamt|合计|总计):?\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    return hasMatch(cell, form);
}

std::optional<QByteArray> plainNumber(const QByteArray& cell, DecimalMark mark)
{
    if (!cell.isEmpty() && std::all_of(cell.begin(), cell.end(), [](char byte) { return byte >= '0' && byte <= '9'; }))
        return cell;
    constexpr qsizetype longestNumber = 1200; // This fits a double that is written out in full.
    if (cell.size() > longestNumber)
        return std::nullopt;
    // Normalising turns full-width digits and no-break spaces into plain ones.
    QString text = QString::fromUtf8(fromCsvCell(cell)).normalized(QString::NormalizationForm_KC).trimmed().toLower();
    text.replace(u'−', u'-').replace(u'’', u'\'').replace(u'∞', "inf");
    static const QRegularExpression infinite(R"(\A[-+]?inf(inity)?\z)");
    if (text.contains(infinite))
        return text.toLatin1();

    static const QRegularExpression withPoint = numberForm(R"(\.)", ", '");
    static const QRegularExpression withComma = numberForm(",", ". '");
    const QRegularExpressionMatch match = (mark == DecimalMark::Point ? withPoint : withComma).match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString whole = match.captured(2).remove(match.captured(3));
    const QString fraction = match.captured(4).isEmpty() ? QString() : u'.' + match.captured(4);
    return QString(match.captured(1) + whole + fraction + match.captured(5)).toLatin1();
}

bool isNumber(const QByteArray& cell)
{
    return plainNumber(cell, DecimalMark::Point) || plainNumber(cell, DecimalMark::Comma);
}

bool isNumeric(CsvRowSpan rows, qsizetype column)
{
    return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](const CsvRow& row) {
        return isNumber(row.cells.value(column));
    });
}

} // namespace lab::files
