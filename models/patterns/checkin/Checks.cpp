#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/checks/CheckContext.h"
#include "models/patternkit/data/Bitmap.h"
#include "models/patterns/checkin/Operations.h"
#include "models/patterns/checkin/Pattern.h"

namespace lab::checkin {

using namespace doctor;

namespace {

constexpr qint64 bytesLookedAt = 64;

void reportStrays(CheckContext& check, const QByteArray& key, const QList<qint64>& offsets)
{
    Problem problem{"stray-bit", key};
    Batch clearing;
    for (const qint64 offset : offsets) {
        problem.symptoms.expect(Command("GETBIT", key, offset), Reply::integer(1));
        clearing.add("SETBIT", key, offset, 0);
    }
    problem.message = (offsets.size() == 1 ? Tr::tr("Bit %2 of %1 is set, and is no day.")
                                           : Tr::tr("Bit %2 of %1 and others are set, and are no days."))
                          .arg(toShortText(key), QString::number(offsets.first()));
    problem.repairs = {{Tr::tr("Clear what is no day"), clearing}};
    check.report(std::move(problem));
}

/// Reports set bits that are no day. It reads the start of each key, and finds the first set bit beyond with BITPOS.
void checkBits(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const Layout layout(check.settings());
    Commands reads;
    for (const CheckedKey& checkedKey : checkedKeys)
        reads.insert(reads.end(), {Command("GETRANGE", checkedKey.key, 0, bytesLookedAt - 1),
                                   Command("BITPOS", checkedKey.key, 1, bytesLookedAt)});
    const Replies replies = check.ask(reads);
    for (size_t index = 0; index < checkedKeys.size(); ++index) {
        if (replies[2 * index].isError())
            continue;
        const QByteArray bytes = replies[2 * index].toBytes();
        const int end = layout.endOf(checkedKeys[index].parts.date);
        QList<qint64> strays;
        for (qint64 offset = 0; offset < 8 * bytes.size(); ++offset) {
            if (bitAt(bytes, offset) && (offset < layout.firstBit || offset >= end))
                strays << offset;
        }
        if (const qint64 far = replies[2 * index + 1].toInteger(); far >= 8 * bytesLookedAt)
            strays << far;
        if (!strays.isEmpty())
            reportStrays(check, checkedKeys[index].key, strays);
    }
}

/// Returns a write that sets the bit after the last day of a short month.
Batch plantStray(Scope& scope)
{
    const Layout layout(scope.settings);
    QDate day = scope.context.today();
    while (day.daysInMonth() == 31)
        day = day.addMonths(-1);
    return Batch().add("SETBIT", layout.monthKey("1225", day), layout.endOf(day), 1);
}

} // namespace

Checks checks()
{
    return {.checks = {{"checkin.key", checkBits}},
            .problemKinds = {
                {.kind = "stray-bit",
                 .title = Tr::tr("Bit that is no day"),
                 .harm = Tr::tr(
                     "BITCOUNT over the whole key counts a day too many, and the day that was meant may be missing."),
                 .cause = Tr::tr(
                     "One part of the application takes the day itself for the offset, and another the day less one."),
                 .plant = plantStray}}};
}

} // namespace lab::checkin
