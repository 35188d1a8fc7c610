#include "models/teaching/lessons/Lesson.h"

#include "models/base/Files.h"
#include "models/base/Suggestion.h"
#include "models/base/Tr.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/teaching/lessons/LessonParser.h"

#include <QFileInfo>

namespace lab {

LessonLines LessonStep::runLines() const
{
    LessonLines lines;
    for (const StepSection& section : sections)
        std::copy_if(section.run.begin(), section.run.end(), std::back_inserter(lines),
                     [](const LessonLine& each) { return !each.isRemark(); });
    return lines;
}

std::vector<LessonSource> LessonSource::builtIn()
{
    std::vector<LessonSource> sources{{"tour"}};
    for (const Pattern& pattern : patterns())
        sources.push_back({pattern.name});
    return sources;
}

LessonSource LessonSource::named(const QString& nameOrFile)
{
    const QByteArray name = nameOrFile.toUtf8();
    const bool looksLikeName = !name.contains('.') && !name.contains('/') && !QFileInfo::exists(nameOrFile);
    if (looksLikeName || namesOf(builtIn()).contains(name))
        return {name};
    return {{}, QFileInfo(nameOrFile).absoluteFilePath()};
}

Lesson LessonSource::load(Language language) const
{
    if (!isFile() && !namesOf(builtIn()).contains(name))
        refuseUnknown(Tr::tr("unknown lesson %1"), name, namesOf(builtIn()));
    const QString path = isFile() ? file : QString::fromUtf8(":/lessons/" + codeOf(language) + '/' + name + ".md");
    return parseLesson(readLines(path, Lesson::mostBytes));
}

} // namespace lab
