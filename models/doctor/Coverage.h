#pragma once

#include "models/actions/Action.h"

#include <QSet>

namespace lab::doctor {

/// What the caller says about the patterns to check.
struct Request {
    std::optional<QByteArray> only;
    QByteArrayList named; ///< to be checked beside those that are known
};

/// Decides which key templates the doctor checks. On a sandbox it checks all. On the user's own server a name that fits
/// proves nothing, so it checks what discovery finds there, what the user has laid out, and what the request names.
class Coverage {
public:
    /// On the user's own server this runs a discovery, unless the request is for one pattern.
    Coverage(Scope& scope, const Request& request);

    /// `setting` is empty for the relative of a template.
    bool includes(const QByteArray& pattern, const QByteArray& setting) const;
    /// Whether what it leaves out was asked for, so that the user must be told.
    bool skips() const { return m_skips; }
    QString reasonToSkip(const QByteArray& pattern) const;

private:
    void include(const Setting& setting);
    void includeAll(const Settings& settings, const QByteArray& pattern);
    /// Gives the patterns that discovery finds as they are laid out.
    QSet<QByteArray> includeFound(Scope& scope);

    QSet<QByteArray> m_templates; ///< the names of their settings
    QSet<QByteArray> m_patterns;  ///< that have one of those
    QSet<QByteArray> m_foundOtherwise;
    bool m_skips = false;
};

} // namespace lab::doctor
