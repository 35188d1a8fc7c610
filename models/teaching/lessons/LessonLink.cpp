#include "models/teaching/lessons/LessonLink.h"

#include "models/base/Bytes.h"

namespace lab {

LessonLink LessonLink::parse(const QByteArray& target)
{
    const qsizetype mark = target.indexOf('#');
    if (mark < 0)
        return {{target}};
    const LessonSource source{target.left(mark)};
    const QByteArray step = target.mid(mark + 1);
    const size_t number = step.toUInt();
    if (number == 0 || number > source.load().steps.size())
        refuse(Tr::tr("%1 has no step %2").arg(toShortText(source.name), toShortText(step)));
    return {source, number - 1};
}

} // namespace lab
