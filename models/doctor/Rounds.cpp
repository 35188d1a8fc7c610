#include "models/doctor/Exam.h"
#include "models/patterns/Patterns.h"
#include "models/redis/BatchScript.h"
#include "models/redis/Collections.h"

namespace lab::doctor {

namespace {

/// One template of one pattern, with the keys that wait for its checks.
struct Ward {
    const Pattern* pattern;
    QByteArray setting; ///< empty for a template's relative
    KeyTemplate keys;
    QByteArray prefix = keys.prefix();
    Patients waiting;

    bool admits(KeyType type) const { return keys.sieve().type == KeyType::None || keys.sieve().type == type; }
};

class Rounds {
public:
    Rounds(Scope& scope, const std::optional<QByteArray>& only, const Interest& interest)
        : m_exam(scope, interest), m_only(only ? &patternNamed(*only) : nullptr)
    {
        for (const Pattern& pattern : patterns()) {
            for (const KeyTemplate& keys : scope.settings.templatesOf(pattern.name))
                m_wards.push_back({&pattern, keys.sieve().setting, keys});
        }
        std::stable_sort(m_wards.begin(), m_wards.end(),
                         [](const Ward& a, const Ward& b) { return a.keys.literalSize() > b.keys.literalSize(); });
    }

    Diagnosis run()
    {
        constexpr qint64 keysInAPage = 1000;
        Client& client = m_exam.context().redis;
        const qint64 total = client.tryPipeline({Command("DBSIZE")}).front().toInteger();
        QByteArray cursor = "0";
        qint64 passed = 0;
        do {
            m_exam.context().progress(std::min(passed, total), total);
            const Reply page = client.call(scanCommand(glob(), cursor));
            cursor = page[0].toBytes();
            admit(page[1].toList());
            treat();
            passed += keysInAPage;
        } while (cursor != "0" && !m_exam.isFull());
        for (const auto& whole : m_wholes) {
            m_exam.turnTo(whole.first->name);
            whole.first->care.examineWhole(m_exam, sortedUnique(whole.second));
        }
        Diagnosis diagnosis{m_exam.finish(), m_examined};
        diagnosis.complete = diagnosis.problems.size() < Diagnosis::mostProblems;
        return diagnosis;
    }

private:
    bool isWanted(const Ward& ward) const { return m_only == nullptr || ward.pattern == m_only; }

    QByteArray glob() const
    {
        std::optional<QByteArray> shared;
        for (const Ward& ward : m_wards) {
            if (!isWanted(ward))
                continue;
            shared = shared.value_or(ward.prefix);
            while (!ward.prefix.startsWith(*shared))
                shared->chop(1);
        }
        return escapeGlob(shared.value_or("")) + '*';
    }

    void admit(const QByteArrayList& keys)
    {
        Commands looks;
        for (const QByteArray& key : keys) {
            if (std::any_of(m_wards.begin(), m_wards.end(), [&](const Ward& ward) {
                    return isWanted(ward) && key.startsWith(ward.prefix) && ward.keys.match(key);
                }))
                looks.insert(looks.end(), {Command("TYPE", key), Command("PTTL", key)});
        }
        const Replies replies = m_exam.ask(looks);
        for (size_t index = 0; index < looks.size(); index += 2) {
            if (const KeyType type = keyTypeNamed(replies[index].toBytes()); type != KeyType::None)
                assign(looks[index].key(), type, replies[index + 1].toInteger() != -1);
        }
    }

    /// To the closest template that takes its type. If none does, the type is wrong for the closest one.
    void assign(const QByteArray& key, KeyType type, bool expires)
    {
        const Ward* closest = nullptr;
        for (Ward& ward : m_wards) {
            const std::optional<KeyParts> parts = key.startsWith(ward.prefix) ? ward.keys.match(key) : std::nullopt;
            // Under a bare placeholder, nothing says that a key with a fault is one of the pattern's at all.
            if (!parts || (ward.keys.isBare() && closest != nullptr))
                continue;
            if (!ward.admits(type)) {
                closest = closest == nullptr && !ward.keys.isDoubtful(*parts) ? &ward : closest;
                continue;
            }
            if (isWanted(ward) && !ward.keys.isBare()) {
                ward.waiting.push_back({key, *parts, expires});
                ++m_examined;
            }
            return;
        }
        if (closest != nullptr && isWanted(*closest)) {
            ++m_examined;
            m_exam.turnTo(closest->pattern->name);
            m_exam.report(wrongTypeProblem(key, type, wrongType(key, type, closest->keys.sieve().type).message()));
        }
    }

    void treat()
    {
        for (Ward& ward : m_wards) {
            const Patients patients = std::exchange(ward.waiting, {});
            const Care& care = ward.pattern->care;
            m_exam.turnTo(ward.pattern->name);
            for (const Check& check : care.checks) {
                if (check.setting == ward.setting && !patients.empty())
                    check.examine(m_exam, patients);
            }
            for (size_t index = 0; care.examineWhole != nullptr && index < patients.size(); ++index)
                m_wholes[ward.pattern] << patients[index].key;
        }
    }

    Exam m_exam;
    const Pattern* m_only;
    std::vector<Ward> m_wards; ///< those that spell most of a key first
    std::map<const Pattern*, QByteArrayList> m_wholes;
    qint64 m_examined = 0;
};

} // namespace

Diagnosis examine(Scope& scope, const std::optional<QByteArray>& pattern, const Interest& interest)
{
    return Rounds(scope, pattern, interest).run();
}

} // namespace lab::doctor
