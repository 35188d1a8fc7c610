#include "models/tools/paste/LineNumbers.h"

#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"
#include "models/tools/paste/Prompt.h"

#include <span>

namespace lab::paste {
namespace {

constexpr qsizetype mostDigits = 7;

/// What follows `number` and its separator, if the line starts with it. More digits may follow: `3127.0.0.1:6379>`.
std::optional<QByteArrayView> afterNumber(QByteArrayView line, int number)
{
    const QByteArray digits = QByteArray::number(number);
    while (line.startsWith('0') && isDigit(letterAt(line, 1).code))
        line = line.sliced(1);
    if (!line.startsWith(digits))
        return std::nullopt;
    line = line.sliced(digits.size());
    if (line.startsWith(')'))
        return std::nullopt;
    const QByteArrayView rest = withoutIndent(line);
    const Letter separator = letterAt(rest);
    return isOneOf(separator.code, U".:|│、．：") ? withoutIndent(rest.sliced(separator.size)) : rest;
}

bool startsStep(QByteArrayView line)
{
    return isStepName(leadingName(line)) || splitPrompt(line).prompt != Prompted::Prompt::None;
}

/// Lines that count up, with any empty ones among them.
struct NumberedRun {
    int first = 0;
    int count = 0;
    std::vector<QByteArrayView> rests;
};

NumberedRun runFrom(std::span<const QByteArrayView> lines, int first)
{
    NumberedRun run{first};
    for (const QByteArrayView line : lines) {
        const std::optional<QByteArrayView> rest = line.isEmpty() ? line : afterNumber(line, first + run.count);
        if (!rest)
            break;
        run.rests.push_back(*rest);
        run.count += line.isEmpty() ? 0 : 1;
    }
    return run;
}

/// Where the first line's number ends is known only from how the next ones go on.
NumberedRun longestRun(std::span<const QByteArrayView> lines)
{
    const QByteArrayView line = lines.front();
    const qsizetype digits = afterAll(line, 0, isDigit);
    const bool isAddress =
        digits <= 3 && isOneOf(letterAt(line, digits).code, U".:") && isDigit(letterAt(line, digits + 1).code);
    NumberedRun longest;
    for (qsizetype size = isAddress ? 0 : std::min(digits, mostDigits); size > 0; --size) {
        NumberedRun run = runFrom(lines, line.first(size).toInt());
        if (run.count > longest.count)
            longest = std::move(run);
    }
    return longest;
}

bool numbersLines(const NumberedRun& run, QByteArrayView firstLine, int expected)
{
    if (std::all_of(run.rests.begin(), run.rests.end(), [](QByteArrayView rest) { return rest.isEmpty(); }))
        return run.count > 1 && run.first == 1;
    const bool glued = isLatin(letterAt(firstLine, afterAll(firstLine, 0, isDigit)).code);
    if (run.count == 1 && glued && run.first != 1 && run.first != expected)
        return false;
    return std::any_of(run.rests.begin(), run.rests.end(), startsStep);
}

} // namespace

std::vector<QByteArrayView> withoutLineNumbers(const QByteArrayList& lines)
{
    std::vector<QByteArrayView> bare;
    for (const QByteArray& line : lines)
        bare.push_back(withoutIndent(line));
    int expected = 1;
    for (std::span<QByteArrayView> left(bare); !left.empty();) {
        const NumberedRun run = longestRun(left);
        if (run.count > 0 && numbersLines(run, left.front(), expected)) {
            std::copy(run.rests.begin(), run.rests.end(), left.begin());
            expected = run.first + run.count;
        }
        left = left.subspan(std::max<size_t>(run.rests.size(), 1));
    }
    return bare;
}

} // namespace lab::paste
