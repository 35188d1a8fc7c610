#pragma once

#include "models/doctor/Coverage.h"
#include "models/doctor/Problem.h"

#include <QSet>

namespace lab::doctor {

/// The templates of one pattern that were not checked.
struct Skipped {
    QByteArray pattern;
    QByteArrayList templates;
    qint64 keys = 0; ///< whose names fit those
    bool isFoundOtherwise = false;

    QString reason() const;
};

struct Diagnosis {
    static constexpr size_t mostProblems = 10'000;

    std::vector<Problem> problems; ///< by pattern, key and message
    qint64 keys = 0;               ///< that fit a template, and so were examined
    bool complete = true;          ///< or else it stopped at mostProblems
    std::vector<Skipped> skipped;
    qint64 longNames = 0; ///< keys that were passed over for the length of their names
};

/// One member of a patient's collection.
struct Member {
    const Patient* of;
    QByteArray name;
};
using Members = std::vector<Member>;

/// Which problems count; all if it is empty.
using Interest = std::function<bool(const Problem&)>;

/// What a pattern's checks work with. A problem that they report counts only if its symptoms last, as a client may be
/// in the middle of a change. On the user's own server, one whose first repair loses something needs a choice.
class Exam {
public:
    Exam(Scope& scope, Interest interest) : m_scope(scope), m_interest(std::move(interest)) {}

    Context& context() const { return m_scope.context; }
    KeyTemplate keys(const QByteArray& name) const { return m_scope.settings.keyTemplate(name); }
    /// A check has no other way to a setting than these three. What it reports afterwards rests on what it has read,
    /// and the user is shown that with the repairs.
    const QByteArray& value(const QByteArray& name);
    qint64 count(const QByteArray& name) { return value(name).toLongLong(); }
    /// Counts as a reading of all the pattern's settings, except those that the keys themselves bear out.
    const Settings& settings(const QByteArrayList& borneOut = {});
    /// Gives error replies for keys of the wrong type, which are reported when their own turn comes. Fails on others.
    Replies ask(const Commands& commands) const;
    /// Hands over the members or fields of the patients, a bounded number at a time.
    void forMembers(const Patients& patients, KeyType type, const std::function<void(const Members&)>& take) const;

    /// Begins a check.
    void turnTo(const QByteArray& pattern);
    void report(Problem problem);
    bool isFull() const { return m_confirmed.size() >= Diagnosis::mostProblems; }
    std::vector<Problem> finish();

private:
    void confirm();

    Scope& m_scope;
    Interest m_interest;
    QByteArray m_pattern;
    std::vector<Setting> m_basis; ///< what the present check has read
    std::vector<Problem> m_suspected;
    std::vector<Problem> m_confirmed;
    QSet<QByteArray> m_seen; ///< SCAN may give a key twice
};

/// Scans the database once, and hands each key to the checks of the template that it belongs to.
Diagnosis examine(Scope& scope, const Coverage& coverage, const Interest& interest = {});
Diagnosis examine(Scope& scope, const Request& request);

} // namespace lab::doctor
