#include "models/patternkit/recognition/Atoms.h"

#include "models/base/Bytes.h"
#include "models/layout/ValueHeuristics.h"

#include <QRegularExpression>

namespace lab::discovery {

using namespace heuristics;

namespace {

bool isSectioned(const QByteArray& key)
{
    return key.contains(':') || key.contains('|') || key.contains('/');
}

/// Returns the length of the UUID, IP address, JWT or e-mail address that starts at `start`, or 0 if none does.
qsizetype compoundAt(const QString& key, qsizetype start, bool sectioned)
{
    static const QString common =
        R"([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|\d{1,3}(?:\.\d{1,3}){3}(?!\d)|eyJ[\w-]+(?:\.[\w-]+){2}|)";
    static const QRegularExpression inSections(common + R"([\w.+-]+@[\w-]+(?:\.[\w-]+)+)");
    static const QRegularExpression elsewhere(common + R"([[:alnum:]+]+@[[:alnum:]]+\.[[:alpha:]]+)");
    return (sectioned ? inSections : elsewhere)
        .match(key, start, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .capturedLength();
}

/// `v2` and `bucket1` are words. `dau20210106` is a word and a date.
void addPlain(Atoms& atoms, const QByteArray& key, qsizetype start, qsizetype end)
{
    const QByteArray text = key.mid(start, end - start);
    const qsizetype letters = std::find_if(text.begin(), text.end(), isDigit) - text.begin();
    const QByteArray rest = text.mid(letters);
    const bool isText =
        isUtf8(text) && std::none_of(text.begin(), text.end(), [](char byte) { return byte >= 0 && byte < ' '; });
    if (isText && letters > 1 && isNumber(rest) && rest.startsWith("20") && (rest.size() == 6 || rest.size() == 8)
        && !isHexToken(text)) {
        atoms.push_back({start, start + letters});
        atoms.push_back({start + letters, end, true});
        return;
    }
    const bool isWord = rest.isEmpty() || (letters > 0 && rest.size() <= 2 && isNumber(rest)) || text == "2fa";
    atoms.push_back({start, end, !isText || !isWord || isJumble(text)});
}

/// Returns whether two neighbours are one id: the pieces of a base64 token, or `user-42` in `limit:user-42`.
bool belongTogether(const QByteArray& key, const Atom& left, const Atom& right, const Lexicon& lexicon)
{
    const QByteArray between = key.mid(left.end, right.start - left.end);
    if (between.isEmpty()
        || !std::all_of(between.begin(), between.end(), [](char byte) { return byte == '-' || byte == '_'; }))
        return false;
    const QByteArray first = left.in(key);
    const QByteArray second = right.in(key);
    const auto isBase64 = [](const QByteArray& text) {
        return isJumble(text) && !text.isLower() && text != text.toUpper();
    };
    const auto isPiece = [&](const QByteArray& text) {
        return !isNumber(text) && !lexicon.knows(text) && (text.size() < 3 || text != text.toLower());
    };
    if ((isBase64(first) && (isPiece(second) || second.size() < 4))
        || (left.start > 0 && isBase64(second) && isPiece(first)))
        return true;
    const bool fillsSection = left.start > 0 && !isWeakSeparator(key[left.start - 1])
                              && (right.end == key.size() || !isWeakSeparator(key[right.end]));
    if (!fillsSection || left.varies || !isNumber(second) || !isSectioned(key))
        return false;
    const QByteArrayList words = wordsIn(first);
    const QByteArrayList earlier = wordsIn(key.left(left.start));
    return thingWords.findIn(words)
           || (!lexicon.namesAPattern(words) && between == "-"
               && (lexicon.namesAPattern(earlier) || earlier.contains("id")));
}

} // namespace

Atoms atomsOf(const QByteArray& key, const Lexicon& lexicon)
{
    constexpr size_t mostAtoms = 24;
    const bool mayHaveCompounds = key.contains('-') || key.contains('.');
    const QString text = mayHaveCompounds ? QString::fromLatin1(key) : QString();
    Atoms atoms;
    for (qsizetype start = 0; start < key.size();) {
        if (isSeparator(key[start])) {
            ++start;
            continue;
        }
        const qsizetype compound = atoms.size() >= mostAtoms
                                       ? key.size() - start
                                       : (mayHaveCompounds ? compoundAt(text, start, isSectioned(key)) : 0);
        const qsizetype end =
            compound > 0 ? start + compound : std::find_if(key.begin() + start, key.end(), isSeparator) - key.begin();
        if (compound > 0)
            atoms.push_back({start, end, true});
        else
            addPlain(atoms, key, start, end);
        while (atoms.size() > 1 && belongTogether(key, atoms[atoms.size() - 2], atoms.back(), lexicon)) {
            atoms.pop_back();
            atoms.back() = {atoms.back().start, end, true};
        }
        start = end;
    }
    return atoms;
}

} // namespace lab::discovery
