#include "models/tools/doctor/Coverage.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/tools/discovery/Discover.h"

namespace lab::doctor {

namespace {

/// Returns whether the user has set one of a pattern's settings. Naming other servers says nothing about these keys.
bool isLaidOutByUser(const Settings& settings, const QByteArray& pattern)
{
    return std::any_of(settings.all().begin(), settings.all().end(), [&](const Setting& setting) {
        return setting.belongsTo(pattern) && setting.source == Setting::Source::User
               && !std::holds_alternative<Setting::Servers>(setting.rule);
    });
}

} // namespace

Coverage::Coverage(Scope& scope, const CheckRequest& request)
    : m_only(request.only ? std::optional(patternNamed(*request.only).name) : std::nullopt),
      m_needsEvidence(!scope.workspace.isSandbox() && (!request.only || request.narrowsToFound))
{
    const QSet<QByteArray> found = m_needsEvidence ? includeFound(scope) : QSet<QByteArray>();
    for (const Pattern& pattern : patterns()) {
        // Where discovery knows which templates are in use, setting a window must not bring in the textbook's others.
        const bool isVouchedFor = pattern.name == m_only || isLaidOutByUser(scope.settings, pattern.name);
        if (!m_needsEvidence || request.named.contains(pattern.name) || (isVouchedFor && !found.contains(pattern.name)))
            includeAll(scope.settings, pattern.name);
    }
    for (const Setting& setting : scope.settings.all()) {
        if (setting.source != Setting::Source::Textbook)
            include(setting);
    }
}

void Coverage::include(const Setting& setting)
{
    if (!setting.isTemplate() || setting.value.isEmpty())
        return;
    m_templates << setting.name;
    m_patterns << setting.name.left(setting.name.indexOf('.'));
}

void Coverage::includeAll(const Settings& settings, const QByteArray& pattern)
{
    for (const Setting& setting : settings.all()) {
        if (setting.belongsTo(pattern))
            include(setting);
    }
}

QSet<QByteArray> Coverage::includeFound(Scope& scope)
{
    // This discovery is not the overview's, so nobody is told of its course.
    Context unwatched{.redis = scope.context.redis, .now = scope.context.now};
    Scope quiet{unwatched, scope.workspace, scope.settings};
    QSet<QByteArray> found;
    for (const discovery::Finding& finding : discovery::discover(quiet).found) {
        if (!finding.isSure())
            continue;
        if (!finding.isDrawnBy(scope.settings)) {
            m_foundOtherwise << finding.pattern;
            continue;
        }
        found << finding.pattern;
        for (auto value = finding.settings.begin(); value != finding.settings.end(); ++value) {
            if (!value->isEmpty())
                include(scope.settings.named(value.key()));
        }
    }
    return found;
}

bool Coverage::includes(const QByteArray& pattern, const QByteArray& setting) const
{
    return m_only.value_or(pattern) == pattern
           && (setting.isEmpty() ? m_patterns.contains(pattern) : m_templates.contains(setting));
}

} // namespace lab::doctor
