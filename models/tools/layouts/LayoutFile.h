#pragma once

#include "models/layout/Settings.h"

#include <QJsonObject>

namespace lab {

/// Settings that a team can share, as JSON. The presets are such files too.
struct LayoutFile {
    static constexpr int format = 1;

    QByteArray name;
    QString title;
    SettingValues values;
    QByteArrayList aliases; ///< Other names by which a preset is found.
    /// What stands for `<scope>` in a preset's templates, unless the keys say otherwise.
    QByteArray scope;
    QByteArrayList guessed; ///< The names of those values that come from discovery.

    /// Collects the settings that the user has set or that differ from the defaults, but none that names servers.
    static LayoutFile of(const Settings& settings);
    /// Parses a file, and refuses one that is not a layout or has another format.
    static LayoutFile parse(const QByteArray& bytes);
    QByteArray toJson() const;
    QJsonObject valuesJson() const;

    QByteArrayList patterns() const;
    /// Returns the values with `<scope>` filled in.
    SettingValues valuesIn(const QByteArray& chosenScope) const;
};

/// Returns the built-in presets, sorted by name.
const std::vector<LayoutFile>& presets();
/// Returns a preset by its name or alias. It refuses an unknown name and suggests the nearest one.
const LayoutFile& presetNamed(const QByteArray& name);

/// Returns `settings` with these patterns reset and then `values` applied. It refuses a value that is not valid.
Settings withLayout(Settings settings, const QByteArrayList& patterns, const SettingValues& values);

} // namespace lab
