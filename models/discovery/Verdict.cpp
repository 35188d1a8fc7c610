#include "models/discovery/Verdict.h"

#include "models/discovery/Atoms.h"

#include <set>

namespace lab::discovery {

namespace {

constexpr double confidenceOfATie = 0.4;

bool overlap(const Group* a, const Group* b)
{
    return a == b || a->family == b || b->family == a;
}

bool overlap(const Groups& some, const Groups& others)
{
    return std::find_first_of(some.begin(), some.end(), others.begin(), others.end(),
                              [](const Group* a, const Group* b) { return overlap(a, b); })
           != some.end();
}

/// A family that fits as a whole goes before its members, unless one of them fits far better.
auto rankOf(const Claim& claim)
{
    const bool isOfAMember = claim.groups.front()->family != nullptr;
    return std::tuple(claim.isSure(), claim.confidence() - (isOfAMember ? 0.28 : 0), claim.size);
}

std::vector<Verdict> award(const std::vector<Claim>& claims)
{
    std::vector<Verdict> verdicts;
    Groups taken;
    for (auto best = claims.begin(); best != claims.end(); ++best) {
        if (overlap(best->groups, taken) || (!best->isSure() && best->likeness != Likeness::Ambiguous))
            continue;
        std::vector<const Claim*> tied{&*best};
        QByteArrayList patterns{best->pattern};
        for (auto other = best + 1; other != claims.end() && std::get<1>(rankOf(*other)) == std::get<1>(rankOf(*best));
             ++other) {
            if (!patterns.contains(other->pattern) && overlap(other->groups, best->groups)
                && !overlap(other->groups, taken)) {
                tied.push_back(&*other);
                patterns << other->pattern;
            }
        }
        if (tied.size() == 1 && !best->isSure())
            continue;
        for (const Claim* claim : tied) {
            Verdict verdict{*claim,
                            tied.size() > 1 ? std::min(claim->confidence(), confidenceOfATie) : claim->confidence(),
                            patterns};
            verdict.rivals.removeOne(claim->pattern);
            std::erase_if(verdict.claim.companions, [&](const Group* group) { return overlap({group}, taken); });
            taken.insert(taken.end(), claim->groups.begin(), claim->groups.end());
            taken.insert(taken.end(), verdict.claim.companions.begin(), verdict.claim.companions.end());
            verdicts.push_back(std::move(verdict));
        }
    }
    return verdicts;
}

bool agree(const SettingValues& some, const SettingValues& others)
{
    return std::all_of(some.keyBegin(), some.keyEnd(),
                       [&](const QByteArray& name) { return others.value(name, some[name]) == some[name]; });
}

/// With `text` in place of a setting's template, also within the templates of its companions.
SettingValues widened(const Claim& claim, const QByteArray& setting, const QByteArray& text)
{
    SettingValues settings = claim.settings;
    for (QByteArray& value : settings)
        value.replace(claim.settings[setting], text);
    return settings;
}

/// A template in which the two claims differ.
std::optional<QByteArray> disputedTemplate(const Claim& first, const Claim& second)
{
    for (auto own = first.settings.begin(); own != first.settings.end(); ++own) {
        const QByteArray other = second.settings.value(own.key());
        if (!own->isEmpty() && !other.isEmpty() && other != *own && (own.key() == "key" || own->contains('<')))
            return own.key() == "data" ? QByteArray("key") : own.key();
    }
    return std::nullopt;
}

/// The settings that draw the keys of both, if there are such.
std::optional<SettingValues> settingsForBoth(const Claim& first, const Claim& second)
{
    SettingValues ours = first.settings;
    SettingValues theirs = second.settings;
    if (const std::optional<QByteArray> setting = disputedTemplate(first, second)) {
        const KeyTemplate keys(first.settings[*setting]);
        if (!keys.isBare() && first.groups.front()->type == second.groups.front()->type
            && keys.match(second.groups.front()->keys.front().key)) {
            theirs = widened(second, *setting, keys.text());
        } else if (first.widening && second.widening) {
            QByteArray shared = keys.prefix();
            while (
                !shared.isEmpty()
                && (!KeyTemplate(second.settings[*setting]).prefix().startsWith(shared) || !isSeparator(shared.back())))
                shared.chop(1);
            if (shared.isEmpty() && !(first.widening->toAnyName && second.widening->toAnyName))
                return std::nullopt;
            shared += '<' + first.widening->placeholder + '>';
            ours = widened(first, *setting, shared);
            theirs = widened(second, *setting, shared);
        }
    }
    if (!agree(ours, theirs))
        return std::nullopt;
    ours.insert(theirs);
    return ours;
}

/// As `feed:<user>:reblogs` is of `feed:<user>`.
bool isOffshoot(const Claim& claim, const Claim& of)
{
    const std::optional<QByteArray> setting = disputedTemplate(of, claim);
    return setting && of.settings[*setting].endsWith('>') && !KeyTemplate(of.settings[*setting]).isBare()
           && claim.settings[*setting].startsWith(of.settings[*setting])
           && !wordsIn(claim.settings[*setting].mid(of.settings[*setting].size())).isEmpty();
}

/// The whole number that a claim sets or guesses; 0 if there is none.
qint64 numberOf(const Claim& claim, const QByteArray& setting)
{
    return claim.settings.value(setting, claim.guesses.value(setting)).toLongLong();
}

/// Whether one value of each guessed number, such as a lifetime, could serve the keys of both. The time that one or two
/// keys have left says little about what they were given.
bool numbersAgree(const Claim& first, const Claim& second)
{
    constexpr qint64 mostRatio = 4;
    constexpr double fewestKeys = 3;
    const QByteArrayList guessed = first.guesses.keys() + second.guesses.keys();
    return std::all_of(guessed.begin(), guessed.end(), [&](const QByteArray& setting) {
        const bool firstIsLess = numberOf(first, setting) < numberOf(second, setting);
        const Claim& lesser = firstIsLess ? first : second;
        const qint64 least = numberOf(lesser, setting);
        return least == 0 || (lesser.size < fewestKeys && !lesser.settings.contains(setting))
               || numberOf(firstIsLess ? second : first, setting) <= mostRatio * least;
    });
}

/// Of two lifetimes it keeps the longer, by which the doctor would remove less.
SettingValues guessesForBoth(const Claim& first, const Claim& second)
{
    SettingValues guesses = second.guesses;
    for (auto own = first.guesses.begin(); own != first.guesses.end(); ++own) {
        if (own->toLongLong() == 0 || own->toLongLong() > guesses.value(own.key()).toLongLong())
            guesses.insert(own.key(), *own);
    }
    return guesses;
}

bool join(Verdict& first, const Verdict& second)
{
    if (first.claim.pattern != second.claim.pattern || first.rivals != second.rivals)
        return false;
    if (isOffshoot(second.claim, first.claim)) {
        first.claim.companions = first.claim.companions + second.claim.groups;
        return true;
    }
    const std::optional<SettingValues> settings = settingsForBoth(first.claim, second.claim);
    if (!settings || !numbersAgree(first.claim, second.claim))
        return false;
    Claim& claim = first.claim;
    if (settings->size() > claim.settings.size())
        claim.because(second.claim.evidence.first());
    claim.settings = *settings;
    claim.guesses = guessesForBoth(claim, second.claim);
    claim.size += second.claim.size;
    claim.groups.insert(claim.groups.end(), second.claim.groups.begin(), second.claim.groups.end());
    claim.companions.insert(claim.companions.end(), second.claim.companions.begin(), second.claim.companions.end());
    return true;
}

} // namespace

std::vector<Verdict> decide(std::vector<Claim> claims)
{
    std::stable_sort(claims.begin(), claims.end(),
                     [](const Claim& a, const Claim& b) { return rankOf(a) > rankOf(b); });
    std::vector<Verdict> awarded = award(claims);
    std::stable_sort(awarded.begin(), awarded.end(), [](const Verdict& a, const Verdict& b) {
        return std::tie(a.confidence, a.claim.size) > std::tie(b.confidence, b.claim.size);
    });
    std::vector<Verdict> verdicts;
    for (Verdict& verdict : awarded) {
        if (std::none_of(verdicts.begin(), verdicts.end(), [&](Verdict& earlier) { return join(earlier, verdict); }))
            verdicts.push_back(std::move(verdict));
    }
    return verdicts;
}

} // namespace lab::discovery
