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
    QByteArrayList aliases; ///< of a preset
    /// Of a preset whose templates have `<scope>` in them: what stands there unless the keys say otherwise.
    QByteArray scope;
    QByteArrayList guessed; ///< the names of those values that come from discovery

    /// With what the user has set or differs from the defaults, and never with other servers.
    static LayoutFile of(const Settings& settings);
    /// Refuses what is no such file, or a newer one.
    static LayoutFile parse(const QByteArray& bytes);
    QByteArray toJson() const;
    QJsonObject valuesJson() const;

    QByteArrayList patterns() const;
    /// With `<scope>` filled in.
    SettingValues valuesIn(const QByteArray& chosenScope) const;
};

/// By name.
const std::vector<LayoutFile>& presets();
/// Refuses an unknown name and suggests the nearest one.
const LayoutFile& presetNamed(const QByteArray& name);

/// `settings` with the defaults for these patterns, and then with `values`. Refuses a value that is not valid.
Settings withLayout(Settings settings, const QByteArrayList& patterns, const SettingValues& values);

} // namespace lab
