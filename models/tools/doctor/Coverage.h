#pragma once

#include "models/actions/Action.h"

#include <QSet>

namespace lab::doctor {

/// What the caller says about the patterns to check.
struct CheckRequest {
    std::optional<QByteArray> only;
    QByteArrayList named; ///< to be checked beside those that are known
    /// Whether `only` stands for just those of its templates that discovery finds in use, if it finds any.
    bool narrowsToFound = false;
};

/// Decides which key templates the doctor checks. On a sandbox it checks all. On the user's own server a name that fits
/// proves nothing, so it checks what discovery finds there, what the user has laid out, and what the request names.
class Coverage {
public:
    /// On the user's own server this runs a discovery, unless the request is for the whole of one pattern.
    Coverage(Scope& scope, const CheckRequest& request);

    /// `setting` is empty for the relative of a template.
    bool includes(const QByteArray& pattern, const QByteArray& setting) const;
    /// Whether the pattern was asked for, so that the user must be told what is left out of it.
    bool reportsSkipped(const QByteArray& pattern) const { return m_selects && m_only.value_or(pattern) == pattern; }
    /// Whether discovery finds it with settings that the layout does not have.
    bool isFoundOtherwise(const QByteArray& pattern) const { return m_foundOtherwise.contains(pattern); }

private:
    void include(const Setting& setting);
    void includeAll(const Settings& settings, const QByteArray& pattern);
    /// Gives the patterns that discovery finds as they are laid out.
    QSet<QByteArray> includeFound(Scope& scope);

    std::optional<QByteArray> m_only;
    bool m_selects;               ///< or else it takes every template that was asked for
    QSet<QByteArray> m_templates; ///< the names of their settings
    QSet<QByteArray> m_patterns;  ///< that have one of those
    QSet<QByteArray> m_foundOtherwise;
};

} // namespace lab::doctor
