#pragma once

#include "models/doctor/Problem.h"

#include <QSet>

namespace lab::doctor {

struct Diagnosis {
    static constexpr size_t mostProblems = 10'000;

    std::vector<Problem> problems; ///< by pattern, key and message
    qint64 keys = 0;               ///< that fit a template, and so were examined
    bool complete = true;          ///< or else it stopped at mostProblems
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
/// in the middle of a change.
class Exam {
public:
    Exam(Scope& scope, Interest interest) : m_scope(scope), m_interest(std::move(interest)) {}

    Context& context() const { return m_scope.context; }
    const Settings& settings() const { return m_scope.settings; }
    /// Gives error replies for keys of the wrong type, which are reported when their own turn comes. Fails on others.
    Replies ask(const Commands& commands) const;
    /// Hands over the members or fields of the patients, a bounded number at a time.
    void forMembers(const Patients& patients, KeyType type, const std::function<void(const Members&)>& take) const;

    void turnTo(const QByteArray& pattern) { m_pattern = pattern; }
    void report(Problem problem);
    bool isFull() const { return m_confirmed.size() >= Diagnosis::mostProblems; }
    std::vector<Problem> finish();

private:
    void confirm();

    Scope& m_scope;
    Interest m_interest;
    QByteArray m_pattern;
    std::vector<Problem> m_suspected;
    std::vector<Problem> m_confirmed;
    QSet<QByteArray> m_seen; ///< SCAN may give a key twice
};

/// Scans the database once, and hands each key to the checks of the template that it belongs to.
Diagnosis examine(Scope& scope, const std::optional<QByteArray>& pattern, const Interest& interest = {});

} // namespace lab::doctor
