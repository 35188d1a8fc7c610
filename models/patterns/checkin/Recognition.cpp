#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/data/Bitmap.h"
#include "models/patternkit/recognition/DiscoveryContext.h"
#include "models/patterns/checkin/Pattern.h"

namespace lab::checkin {

using namespace discovery;

const Vocabulary ownWords(
    "sign signed signin sgn checkin* checkedin chk chkin ckin ci punch* clockin attend* att attn presence qiandao "
    "daka rollcall stamp habit calendar");

namespace {

using Dating = KeyTemplate::Dating;

/// Returns whether days count from bit 1: bit 0 is never set, and either the bit after the last day is, or chance is
/// ruled out.
bool countsFromOne(const KeyGroup& group, const KeyTemplate& keys)
{
    constexpr double byChance = 0.01;
    double withNoFirstDay = 1;
    bool hasBitOne = false;
    if (group.shareOfValues([](const QByteArray& bytes) { return bitAt(bytes, 0); }) > 0)
        return false;
    for (const KeySample& sample : group.samples) {
        const QDate date = keys.match(sample.key).value_or(KeyParts()).date;
        const int days = keys.dating() == Dating::Year ? date.daysInYear() : date.daysInMonth();
        if (date.isValid() && bitAt(sample.bytes, days))
            return true;
        int set = 0;
        for (int offset = 0; offset < days; ++offset)
            set += bitAt(sample.bytes, offset) ? 1 : 0;
        withNoFirstDay *= 1 - static_cast<double>(set) / std::max(1, days);
        hasBitOne |= bitAt(sample.bytes, 1);
    }
    return hasBitOne && withNoFirstDay < byChance;
}

/// Returns whether there are daily bitmaps of the same name, in which case the monthly ones only sum those up.
bool hasDailySiblings(const KeyGroups& strings, const KeyGroup& group)
{
    return std::any_of(strings.begin(), strings.end(), [&](const KeyGroup* other) {
        return other != &group && other->shape.prefix() == group.shape.prefix()
               && other->shape.dated(Dating::Day, "name").isUsed()
               && other->shape.columns().size() >= group.shape.columns().size() && other->words == group.words;
    });
}

} // namespace

void recognise(DiscoveryContext& context)
{
    const KeyGroups strings = context.groups(KeyType::String);
    for (const KeyGroup* group : strings) {
        const KeyTemplate monthly = group->shape.dated(Dating::Month, "user");
        const KeyTemplate keys = monthly.isUsed() ? monthly : group->shape.dated(Dating::Year, "user");
        const qint64 longest = monthly.isUsed() ? 4 : 46;
        if (!keys.isUsed() || group->shareOfValues(isBitmap) < 0.6 || hasDailySiblings(strings, *group)
            || group->share([&](const KeySample& sample) { return sample.length <= longest; }) < most)
            continue;
        // `2021:01:7` may be a day, and a lone name may be no user's.
        const bool isPlain = sortedUnique(group->names(keys)).size() > 1 && !group->shape.dated(Dating::Day).isUsed();
        const bool fromOne = countsFromOne(*group, keys);
        Candidate candidate(
            *group, isPlain ? (monthly.isUsed() ? Likeness::Certain : Likeness::Likely) : Likeness::Possible, ownWords,
            monthly.isUsed() ? Tr::tr("Bitmaps of four bytes at most, one for each name and month.")
                             : Tr::tr("Bitmaps of 46 bytes at most, one for each name and year."));
        candidate.set("key", keys).guess("firstBit", fromOne ? "1" : "0");
        if (fromOne)
            candidate.because(Tr::tr("Bit 0 is never set, so the first day seems to be bit 1."));
        context.propose(candidate);
    }
}

} // namespace lab::checkin
