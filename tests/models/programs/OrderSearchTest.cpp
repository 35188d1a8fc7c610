#include "models/teaching/programraces/OrderSearch.h"
#include "tests/support/Suite.h"

#include <set>

namespace lab::test {

/// Compares the reduced search with the full one on seeded random programs, which are simulated so that there can be
/// thousands. ProgramRacesTest does the same with a few real ones.
class OrderSearchTest : public QObject {
    Q_OBJECT

    using Turn = racing::Turn;
    using Reduction = racing::OrderSearch::Reduction;

    struct Instruction {
        enum class Kind { Read, Write, Copy, ReadAll, SkipIfSet, Count };

        Kind kind = Kind::Read;
        int key = 0;
    };
    using Program = std::vector<Instruction>;

    /// The state of one simulated order.
    struct Machine {
        const std::vector<Program>& programs;
        std::optional<Turn::Kind> hazard;
        std::array<int, 4> keys{};
        std::array<size_t, 3> next{};
        std::array<QByteArray, 3> seen{};
        std::vector<racing::TurnOption> taken{};

        racing::TurnOption stepOf(size_t client) const
        {
            const Instruction instruction = programs[client][next.at(client)];
            const QByteArray key = QByteArray::number(instruction.key);
            racing::TurnOption option{{Turn::Kind::Step, static_cast<int>(client)}};
            option.footprint.readsAnyKey = instruction.kind == Instruction::Kind::ReadAll;
            (instruction.kind == Instruction::Kind::Write ? option.footprint.writes : option.footprint.reads) << key;
            if (instruction.kind == Instruction::Kind::Copy)
                option.footprint.writes << QByteArray::number(instruction.key + 1);
            return option;
        }

        std::vector<racing::TurnOption> options() const
        {
            std::vector<racing::TurnOption> all;
            for (size_t client = 0; client < programs.size(); ++client) {
                if (next.at(client) >= programs[client].size())
                    continue;
                all.push_back(stepOf(client));
                if (hazard == Turn::Kind::Crash)
                    all.push_back({{Turn::Kind::Crash, static_cast<int>(client)}});
            }
            if (hazard == Turn::Kind::Expiry)
                all.push_back({{Turn::Kind::Expiry}, programs::Footprint::ofEverything()});
            return all;
        }

        void take(Turn turn)
        {
            const auto client = static_cast<size_t>(turn.client);
            for (const racing::TurnOption& option : options()) {
                if (option.turn == turn)
                    taken.push_back(option);
            }
            if (turn.kind == Turn::Kind::Expiry)
                keys[0] = 0;
            else if (turn.kind == Turn::Kind::Crash)
                next.at(client) = programs[client].size();
            else
                step(client);
            if (turn.kind != Turn::Kind::Step)
                hazard.reset();
        }

        void step(size_t client)
        {
            const auto [kind, key] = programs[client][next.at(client)++];
            int& value = keys.at(static_cast<size_t>(key));
            if (kind == Instruction::Kind::Write)
                value = static_cast<int>(qHash(seen.at(client), client) % 1000) + 1;
            else if (kind == Instruction::Kind::Copy)
                keys.at(static_cast<size_t>(key) + 1) = value;
            else if (kind == Instruction::Kind::SkipIfSet && value != 0)
                ++next.at(client);
            seen.at(client) += (kind == Instruction::Kind::ReadAll ? data() : QByteArray::number(value)) + ';';
        }

        QByteArray data() const
        {
            QByteArray text;
            for (const int value : keys)
                text += QByteArray::number(value) + ',';
            return text;
        }

        /// Names the order's class: its turns, and for each pair that conflicts, which came first.
        std::set<QByteArray> orderClass() const
        {
            std::set<QByteArray> facts;
            QByteArrayList names;
            QHash<QByteArray, int> counts;
            for (const racing::TurnOption& option : taken) {
                const QByteArray who = QByteArray::number(option.turn.client * 3 + static_cast<int>(option.turn.kind));
                names << who + '.' + QByteArray::number(++counts[who]);
                facts.insert(names.last());
                for (qsizetype earlier = 0; earlier + 1 < names.size(); ++earlier) {
                    if (taken[static_cast<size_t>(earlier)].footprint.conflictsWith(option.footprint))
                        facts.insert(names[earlier] + '<' + names.last());
                }
            }
            return facts;
        }
    };

    struct Found {
        std::vector<racing::Order> orders;
        std::set<QByteArray> outcomes;
        std::set<std::set<QByteArray>> classes;
    };

    static Found search(const std::vector<Program>& programs, std::optional<Turn::Kind> hazard, Reduction reduction)
    {
        Found found;
        for (racing::OrderSearch search(reduction); search.hasPlannedOrders();) {
            search.beginOrder();
            Machine machine{programs, hazard};
            racing::Order order;
            while (const std::optional<Turn> turn = search.choose(machine.options())) {
                machine.take(*turn);
                order.push_back(*turn);
            }
            if (search.isRedundant())
                continue;
            found.orders.push_back(order);
            found.outcomes.insert(machine.data() + machine.seen[0] + '|' + machine.seen[1] + '|' + machine.seen[2]);
            found.classes.insert(machine.orderClass());
        }
        return found;
    }

    static std::vector<Program> randomPrograms(quint32 seed, int clients, int mostSteps)
    {
        QRandomGenerator random(seed);
        std::vector<Program> programs(static_cast<size_t>(clients));
        for (Program& program : programs) {
            for (int count = random.bounded(1, mostSteps + 1); count > 0; --count) {
                const int kind = random.bounded(static_cast<int>(Instruction::Kind::Count) + 2);
                program.push_back({kind < static_cast<int>(Instruction::Kind::Count)
                                       ? static_cast<Instruction::Kind>(kind)
                                       : Instruction::Kind::Write,
                                   random.bounded(3)});
            }
        }
        return programs;
    }

private slots:
    void runsExactlyOneOrderOfEachClass_data()
    {
        QTest::addColumn<int>("clients");
        QTest::addColumn<int>("mostSteps");
        QTest::addColumn<int>("hazard");
        QTest::addColumn<int>("seeds");
        const auto crash = static_cast<int>(Turn::Kind::Crash);
        const auto expiry = static_cast<int>(Turn::Kind::Expiry);
        QTest::newRow("two") << 2 << 5 << 0 << 300;
        QTest::newRow("three") << 3 << 3 << 0 << 150;
        QTest::newRow("two and a crash") << 2 << 4 << crash << 200;
        QTest::newRow("three and a crash") << 3 << 2 << crash << 200;
        QTest::newRow("two and an expiry") << 2 << 4 << expiry << 100;
        QTest::newRow("three and an expiry") << 3 << 2 << expiry << 50;
    }

    void runsExactlyOneOrderOfEachClass()
    {
        QFETCH(int, clients);
        QFETCH(int, mostSteps);
        QFETCH(int, hazard);
        QFETCH(int, seeds);
        const auto kind = hazard == 0 ? std::nullopt : std::optional(static_cast<Turn::Kind>(hazard));
        for (int seed = 1; seed <= seeds * std::max(1, qEnvironmentVariableIntValue("LAB_SEED_FACTOR")); ++seed) {
            const std::vector<Program> programs = randomPrograms(static_cast<quint32>(seed), clients, mostSteps);
            const Found all = search(programs, kind, Reduction::None);
            const Found reduced = search(programs, kind, Reduction::EquivalentOrders);
            QVERIFY2(reduced.outcomes == all.outcomes, QByteArray::number(seed));
            QVERIFY2(reduced.classes == all.classes, QByteArray::number(seed));
            QCOMPARE(reduced.orders.size(), all.classes.size());
        }
    }

    void runsEveryOrderOnceAndThoseWithFewSwitchesFirst()
    {
        const Program writes(4, {Instruction::Kind::Write});
        const Found all = search({writes, writes}, {}, Reduction::None);
        QCOMPARE(all.orders.size(), 70U);
        QCOMPARE(all.classes.size(), 70U);
        QList<qsizetype> switches;
        for (racing::Order order : all.orders)
            switches.push_back(std::unique(order.begin(), order.end()) - order.begin() - 1);
        QVERIFY(std::is_sorted(switches.begin(), switches.end()));
    }
};

LAB_SUITE(OrderSearchTest)

} // namespace lab::test

#include "OrderSearchTest.moc"
