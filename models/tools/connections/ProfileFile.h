#pragma once

#include "models/tools/connections/Profile.h"

namespace lab {

/// The user's profiles, as JSON. Each call reads the file anew, as another window may have changed it. A file that is
/// damaged, or of a newer format, is refused and never overwritten.
class ProfileFile {
public:
    static constexpr int format = 1;

    /// With no path there are no profiles, and none can be saved.
    explicit ProfileFile(QString path) : m_path(std::move(path)) {}

    std::vector<Profile> read() const;
    /// Adds the profile, or replaces the one with its id. Refuses a name that another profile has.
    void save(const Profile& profile) const;
    void remove(const QString& id) const;

private:
    void write(const std::vector<Profile>& profiles) const;

    QString m_path;
};

} // namespace lab
