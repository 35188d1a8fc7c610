#include "models/tools/discovery/Grouping.h"

#include "models/patternkit/recognition/Atoms.h"

#include <QHash>

namespace lab::discovery {

namespace {

struct Parsed {
    const TypedKey* typed;
    Atoms atoms;
};

/// Keys whose atoms are alike, one by one.
struct Brood {
    std::vector<Parsed> keys;
    std::vector<Brood> members;

    const QByteArray& first() const { return keys.front().typed->key; }
    const Atoms& atoms() const { return keys.front().atoms; }
};

/// Atoms that may be one name.
struct Span {
    size_t first = 0;
    size_t last = 0;
};

Atoms joined(Atoms atoms, Span span)
{
    atoms[span.first] = {atoms[span.first].start, atoms[span.last].end, true};
    atoms.erase(atoms.begin() + qsizetype(span.first) + 1, atoms.begin() + qsizetype(span.last) + 1);
    return atoms;
}

QByteArrayList textsAround(const QByteArray& key, const Atoms& atoms)
{
    QByteArrayList texts;
    qsizetype start = 0;
    for (const Atom& atom : atoms) {
        if (atom.varies) {
            texts << key.mid(start, atom.start - start);
            start = atom.end;
        }
    }
    return texts << key.mid(start);
}

/// An atom with a control character in it varies, so the texts have none.
QByteArray skeleton(const TypedKey& typed, const Atoms& atoms)
{
    return (typed.kind.isHyperLogLog ? "hll" : typeName(typed.kind.type)) + '\1'
           + textsAround(typed.key, atoms).join('\1');
}

NameShape shapeOf(const Brood& brood, Instant now)
{
    const QByteArrayList texts = textsAround(brood.first(), brood.atoms());
    std::vector<Column> columns(texts.size() - 1);
    for (const Parsed& parsed : brood.keys) {
        auto column = columns.begin();
        for (const Atom& atom : parsed.atoms) {
            if (atom.varies)
                *column++ << atom.in(parsed.typed->key);
        }
    }
    return {texts, std::move(columns), now};
}

/// Each word, and each whole section of several atoms, provided that another word is left.
std::vector<Span> spansOf(const Brood& brood)
{
    const Atoms& atoms = brood.atoms();
    const QByteArray& key = brood.first();
    const auto wordsWithin = [&](size_t first, size_t end) {
        return std::count_if(atoms.begin() + qsizetype(first), atoms.begin() + qsizetype(end),
                             [](const Atom& atom) { return !atom.varies; });
    };
    std::vector<Span> spans;
    for (size_t first = 0; first < atoms.size(); ++first) {
        QByteArray inner;
        for (size_t last = first; last < atoms.size(); ++last) {
            if (last > first)
                inner += key.mid(atoms[last - 1].end, atoms[last].start - atoms[last - 1].end);
            const qsizetype words = wordsWithin(first, last + 1);
            if (!std::all_of(inner.begin(), inner.end(), isWeakSeparator) || words == wordsWithin(0, atoms.size()))
                break;
            const bool isWhole = (first == 0 || !inner.contains(key[atoms[first].start - 1]))
                                 && (atoms[last].end == key.size() || !inner.contains(key[atoms[last].end]));
            if (words > 0 && isWhole)
                spans.push_back({first, last});
        }
    }
    return spans;
}

/// A brood that would join a family, and what it would give up for that.
struct Kin {
    size_t brood = 0;
    Span span;
    bool hasNames = false;     ///< of its own
    bool isVocabulary = false; ///< the words of the span are
};

struct Family {
    std::vector<Kin> kin;
    std::optional<size_t> host; ///< the brood that has ids in that place

    /// `user:<name>:followers` is likelier than `user:amara:<name>`.
    double likelihood() const
    {
        double sum = host ? 1 : 0;
        for (const Kin& each : kin)
            sum += each.isVocabulary ? 0.4 : 1;
        return sum;
    }

    /// Leaves those that may join, and gives whether they make a family.
    bool settle(const std::vector<bool>& taken)
    {
        // `cache:shop:<id>` and `cache:user:<id>` are two things; `cart:amara:<id>` and a dozen like it are one.
        constexpr qsizetype manyWithNames = 12;
        std::erase_if(kin, [&](const Kin& each) { return taken[each.brood]; });
        const auto count = [this](auto test) { return std::count_if(kin.begin(), kin.end(), test); };
        if (count([](const Kin& each) { return each.hasNames && !each.isVocabulary; }) < manyWithNames)
            std::erase_if(kin, [](const Kin& each) { return each.hasNames; });
        const qsizetype strangeWords = count([](const Kin& each) { return !each.isVocabulary; });
        if (host && (taken[*host] || strangeWords == 0))
            host.reset();
        if (kin.empty() || host)
            return !kin.empty();
        return kin.front().span.first == 0 ? strangeWords >= 3 : kin.size() >= 2;
    }
};

std::vector<Family> possibleFamilies(const std::vector<Brood>& broods, const Lexicon& lexicon, Instant now)
{
    std::map<QByteArray, Family> families;
    QHash<QByteArray, bool> vocabulary;
    for (size_t index = 0; index < broods.size(); ++index) {
        const Brood& brood = broods[index];
        const TypedKey& typed = *brood.keys.front().typed;
        const NameShape shape = shapeOf(brood, now);
        if (shape.mayHaveNames())
            families[skeleton(typed, brood.atoms())].host = index;
        for (const Span span : spansOf(brood)) {
            if (span.last > span.first && shape.isDated()
                && std::any_of(&brood.atoms()[span.first], &brood.atoms()[span.last] + 1,
                               [](const Atom& atom) { return atom.varies; }))
                continue;
            const Atoms atoms = joined(brood.atoms(), span);
            const QByteArray word = atoms[span.first].in(typed.key);
            if (!vocabulary.contains(word))
                vocabulary.insert(word, !isId(word) && lexicon.knows(word));
            families[skeleton(typed, atoms)].kin.push_back({index, span, shape.hasNames(), vocabulary[word]});
        }
    }
    std::vector<Family> likeliest;
    for (auto& family : families) {
        if (family.second.kin.size() + (family.second.host ? 1 : 0) > 1)
            likeliest.push_back(std::move(family.second));
    }
    std::stable_sort(likeliest.begin(), likeliest.end(),
                     [](const Family& a, const Family& b) { return a.likelihood() > b.likelihood(); });
    return likeliest;
}

std::vector<Brood> intoFamilies(std::vector<Brood> broods, const Lexicon& lexicon, Instant now)
{
    constexpr size_t mostMembers = 24;
    std::vector<bool> taken(broods.size());
    std::vector<Brood> result;
    for (Family& family : possibleFamilies(broods, lexicon, now)) {
        if (!family.settle(taken))
            continue;
        Brood whole = family.host ? std::move(broods[*family.host]) : Brood();
        if (family.host)
            taken[*family.host] = true;
        for (const Kin& kin : family.kin) {
            Brood& member = broods[kin.brood];
            taken[kin.brood] = true;
            for (const Parsed& parsed : member.keys)
                whole.keys.push_back({parsed.typed, joined(parsed.atoms, kin.span)});
            if ((family.kin.size() <= mostMembers || kin.isVocabulary) && whole.members.size() < mostMembers)
                whole.members.push_back(std::move(member));
        }
        result.push_back(std::move(whole));
    }
    for (size_t index = 0; index < broods.size(); ++index) {
        if (!taken[index])
            result.push_back(std::move(broods[index]));
    }
    return result;
}

/// `sign:amara:202101` has a name in it, even if she is the only user.
void markSpareWord(Brood& brood, const Lexicon& lexicon)
{
    const Atoms& atoms = brood.atoms();
    std::optional<Span> spare;
    for (const Span span : spansOf(brood)) {
        const bool isWords =
            std::none_of(&atoms[span.first], &atoms[span.last] + 1, [](const Atom& atom) { return atom.varies; });
        if (span.first > 0 && isWords && (!spare || span.last > spare->last)
            && !lexicon.knows(joined(atoms, span)[span.first].in(brood.first())))
            spare = span;
    }
    for (size_t index = 0; spare && index < brood.keys.size(); ++index)
        brood.keys[index].atoms = joined(brood.keys[index].atoms, *spare);
}

KeyGroup groupOf(Brood& brood, const Lexicon& lexicon, Instant now)
{
    KeyGroup group{brood.keys.front().typed->kind, shapeOf(brood, now)};
    if (!group.shape.mayHaveNames()) {
        markSpareWord(brood, lexicon);
        group.shape = shapeOf(brood, now);
    }
    for (const Parsed& parsed : brood.keys)
        group.keys.push_back(*parsed.typed);
    group.hasMembers = !brood.members.empty();
    return group;
}

} // namespace

std::deque<KeyGroup> groupsOf(const std::vector<TypedKey>& keys, const Lexicon& lexicon, Instant now)
{
    std::vector<Brood> broods;
    QHash<QByteArray, size_t> bySkeleton;
    for (const TypedKey& typed : keys) {
        Atoms atoms = atomsOf(typed.key, lexicon);
        const QByteArray name = skeleton(typed, atoms);
        if (!bySkeleton.contains(name)) {
            bySkeleton.insert(name, broods.size());
            broods.emplace_back();
        }
        broods[bySkeleton[name]].keys.push_back({&typed, std::move(atoms)});
    }
    // Twice, for names with two words that vary.
    broods = intoFamilies(intoFamilies(std::move(broods), lexicon, now), lexicon, now);
    std::stable_sort(broods.begin(), broods.end(),
                     [](const Brood& a, const Brood& b) { return a.keys.size() > b.keys.size(); });

    std::deque<KeyGroup> groups;
    for (Brood& brood : broods)
        groups.push_back(groupOf(brood, lexicon, now));
    for (size_t index = 0; index < broods.size(); ++index) {
        for (Brood& member : broods[index].members) {
            groups.push_back(groupOf(member, lexicon, now));
            groups.back().family = &groups[index];
        }
    }
    return groups;
}

} // namespace lab::discovery
