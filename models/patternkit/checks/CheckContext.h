#pragma once

#include "models/patternkit/checks/Problem.h"

#include <QSet>

namespace lab::doctor {

/// The doctor stops once it has found this many problems.
constexpr size_t mostProblems = 10'000;

/// One member of a patient's collection.
struct CollectionMember {
    const CheckedKey* of;
    QByteArray name;
};
using CollectionMembers = std::vector<CollectionMember>;

/// Which problems count; all if it is empty.
using ProblemFilter = std::function<bool(const Problem&)>;

/// What a pattern's checks work with. A problem that they report counts only if its symptoms last, as a client may be
/// in the middle of a change. On the user's own server, one whose first repair loses something needs a choice.
class CheckContext {
public:
    CheckContext(Scope& scope, ProblemFilter filter) : m_scope(scope), m_filter(std::move(filter)) {}

    Context& context() const { return m_scope.context; }
    KeyTemplate keys(const QByteArray& name) const { return m_scope.settings.keyTemplate(name); }
    /// A check has no other way to a setting than these three. What it reports afterwards rests on what it has read,
    /// and the user is shown that with the repairs.
    const QByteArray& value(const QByteArray& name);
    qint64 count(const QByteArray& name) { return value(name).toLongLong(); }
    /// Counts as a reading of all the pattern's settings, except those that the keys themselves bear out.
    const Settings& settings(const QByteArrayList& exempt = {});
    /// Gives error replies for keys of the wrong type, which are reported when their own turn comes. Fails on others.
    Replies ask(const Commands& commands) const;
    /// Hands over the members or fields of the patients, a bounded number at a time.
    void forMembers(const CheckedKeys& checkedKeys, KeyType type,
                    const std::function<void(const CollectionMembers&)>& take) const;

    /// Begins a check.
    void beginPattern(const QByteArray& pattern);
    void report(Problem problem);
    bool isFull() const { return m_confirmed.size() >= mostProblems; }
    std::vector<Problem> finish();

private:
    void confirm();

    Scope& m_scope;
    ProblemFilter m_filter;
    QByteArray m_pattern;
    std::vector<Setting> m_basis; ///< what the present check has read
    std::vector<Problem> m_suspected;
    std::vector<Problem> m_confirmed;
    QSet<QByteArray> m_seen; ///< SCAN may give a key twice
};

} // namespace lab::doctor
