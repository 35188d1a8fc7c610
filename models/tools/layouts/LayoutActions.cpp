#include "models/tools/layouts/LayoutActions.h"

#include "models/base/Files.h"
#include "models/base/Suggestion.h"
#include "models/layout/KeyCache.h"
#include "models/patternkit/descriptor/PatternRegistry.h"

namespace lab {

namespace {

Settings adopt(Scope& scope, const QByteArrayList& patterns, const SettingValues& values,
               const QByteArrayList& guessed = {})
{
    Settings settings = withLayout(scope.workspace.settings(), patterns, values);
    for (const QByteArray& name : guessed) {
        if (values.contains(name))
            settings.set(name, values[name], Setting::Source::Discovery);
    }
    scope.workspace.setSettings(settings);
    return scope.workspace.settings();
}

} // namespace

QJsonValue toJson(Presets /*all*/)
{
    QJsonArray all;
    for (const LayoutFile& preset : presets())
        all << QJsonObject{{"name", toJson(preset.name)}, {"title", preset.title}, {"settings", preset.valuesJson()}};
    return QJsonObject{{"presets", all}};
}

QByteArray findScope(Client& client, const LayoutFile& preset)
{
    const QByteArray mark = "<scope>";
    for (const QByteArray& value : preset.values) {
        const qsizetype start = value.indexOf(mark);
        if (start < 0)
            continue;
        const QByteArray behind = value.mid(start + mark.size()).split('<').first();
        const QByteArrayList keys =
            scanKeys(client, escapeGlob(value.left(start)) + "?*" + escapeGlob(behind) + '*', 1).keys;
        if (!keys.isEmpty())
            return keys.first().mid(start, keys.first().indexOf(behind, start + 1) - start);
    }
    return preset.scope;
}

Settings UsePreset::run(Scope& where) const
{
    const LayoutFile& file = presetNamed(preset);
    if (scope && file.scope.isEmpty())
        refuse(Tr::tr("scope: the preset %1 has none").arg(toText(file.name)));
    return adopt(where, file.patterns(), file.valuesIn(scope ? *scope : findScope(where.context.redis, file)));
}

Settings ResetLayout::run(Scope& scope) const
{
    return adopt(scope, pattern ? QByteArrayList{*pattern} : namesOf(patterns()), {});
}

Count ExportLayout::run(const Settings& settings) const
{
    const LayoutFile layout = LayoutFile::of(settings);
    writeFile(QFile::decodeName(file), layout.toJson());
    return {"exported", layout.values.size()};
}

Settings ImportLayout::run(Scope& scope) const
{
    constexpr qint64 mostBytes = 1'000'000;
    const QString path = QFile::decodeName(file);
    const QByteArray bytes = readLines(path, mostBytes).join('\n');
    return withNameInErrors(path.toUtf8(), [&] {
        const LayoutFile layout = LayoutFile::parse(bytes);
        return adopt(scope, namesOf(patterns()), layout.valuesIn(layout.scope), layout.guessed);
    });
}

} // namespace lab
