#include "models/tools/values/Pager.h"
#include "models/tools/values/Strings.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class PagerTest : public QObject {
    Q_OBJECT

    static constexpr qint64 size = 20'000;

    /// Element n is `En`, or has that value.
    static void fill(TestServer& server, KeyType type)
    {
        const QMap<KeyType, QByteArray> calls{{KeyType::Hash, "'HSET',KEYS[1],'E'..n,'E'..n"},
                                              {KeyType::Set, "'SADD',KEYS[1],'E'..n"},
                                              {KeyType::List, "'RPUSH',KEYS[1],'E'..n"},
                                              {KeyType::SortedSet, "'ZADD',KEYS[1],n,'E'..n"},
                                              {KeyType::Stream, "'XADD',KEYS[1],(n*n+1)..'-0','f','E'..n"}};
        server.other().call("EVAL", "for n=0,ARGV[1]-1 do redis.call(" + calls[type] + ") end", 1, "k", size);
    }

    static values::ElementPage pageAt(values::Pager& pager, Client& client, qint64 offset, qint64 count = 200)
    {
        values::ElementPage page = pager.read(client, offset, count);
        while (page.percentWalked)
            page = pager.read(client, offset, count);
        return page;
    }

private slots:
    void aReaderMeetsEveryElement_data()
    {
        QTest::addColumn<int>("kind");
        for (const KeyType type : {KeyType::Hash, KeyType::Set, KeyType::List, KeyType::SortedSet, KeyType::Stream})
            QTest::newRow(typeName(type)) << static_cast<int>(type);
    }

    void aReaderMeetsEveryElement()
    {
        QFETCH(int, kind);
        const auto type = static_cast<KeyType>(kind);
        TestServer server;
        fill(server, type);
        Client reader(server.userWith("+@read +@connection"), Client::Access::ReadOnly);
        const auto pager = values::Pager::over({"k", type});
        QCOMPARE(pageAt(*pager, reader, size - 50).items.size(), 50);
        QCOMPARE(pageAt(*pager, reader, size / 2).items.size(), 200);

        // The order of a scan changes a little while the server grows its table.
        const bool isRanked = type != KeyType::Hash && type != KeyType::Set;
        QMap<qint64, QByteArray> names;
        QSet<QByteArray> met;
        for (qint64 offset = 0; offset < size; offset += 150) {
            const values::ElementPage page = pageAt(*pager, reader, offset);
            QCOMPARE(page.total, size);
            qint64 position = page.offset;
            for (const values::Element& element : page.items) {
                QVERIFY(!isRanked || names.value(position, element.name) == element.name);
                met << element.name;
                QVERIFY(type != KeyType::Hash || element.value == element.name);
                names[position++] = element.name;
            }
        }
        QCOMPARE(met.size(), size);

        const values::ElementPage found = pageAt(*values::Pager::over({"k", type, "e1999"}), reader, 0);
        QCOMPARE(found.total, 11);
        QVERIFY(found.isCounted);
        const auto many = values::Pager::over({"k", type, "E"});
        QVERIFY(!pageAt(*many, reader, 0).isCounted);
        QCOMPARE(pageAt(*values::Pager::over({"k", type, "*"}), reader, 0).total, 0);
    }

    void aFarPageOfAScanIsReachedInALeap()
    {
        for (const KeyType type : {KeyType::Hash, KeyType::Set}) {
            TestServer server;
            fill(server, type);
            const auto namesAt = [&](values::Pager& pager, qint64 offset, qint64 count) {
                QByteArrayList names;
                for (const values::Element& element : pageAt(pager, server.client(), offset, count).items)
                    names << element.name;
                return names;
            };
            const QByteArrayList all = namesAt(*values::Pager::over({"k", type}), 0, size);
            server.client().gate().takeTrace();
            const auto pager = values::Pager::over({"k", type});
            QVERIFY(std::abs(all.indexOf(namesAt(*pager, 12'000, 200).first()) - 12'000) < 600);
            QCOMPARE(namesAt(*pager, size - 200, 200).size(), 200);
            QCOMPARE(pageAt(*pager, server.client(), size - 200).total, size);
            QVERIFY(all.indexOf(namesAt(*pager, size - 200, 200).last()) > size - 20);
            const Trace trace = server.client().gate().takeTrace();
            QVERIFY(std::count_if(trace.entries.begin(), trace.entries.end(),
                                  [](const TraceEntry& entry) { return entry.command.name().endsWith("SCAN"); })
                    < 25);

            // Going back from there, as a view does, passes over nothing.
            QSet<QByteArray> met;
            for (qint64 offset = size - 230; offset > -50; offset -= 50) {
                for (const QByteArray& name : namesAt(*pager, std::max<qint64>(0, offset), 230))
                    met << name;
            }
            QCOMPARE(met.size(), size);
        }
    }

    void aLongHashValueIsNotReadForItsCell()
    {
        TestServer server;
        server.other().call("HSET", "k", "f10", QByteArray(100'000, 'x'), "f9", "short", "", "");
        const values::ElementPage page = pageAt(*values::Pager::over({"k", KeyType::Hash}), server.client(), 0);
        QCOMPARE(page.items.size(), 3);
        QCOMPARE(page.items[1].value, "short");
        QCOMPARE(page.items[2].value, "");
        QCOMPARE(page.items[2].size, 100'000);
    }

    void aListsEntriesKeepTheirNamesAsTheyShift()
    {
        TestServer server;
        server.ask("RPUSH k a b a b a");
        const auto pager = values::Pager::over({"k", KeyType::List});
        const auto nameAt = [&](size_t index) { return pageAt(*pager, server.client(), 0).items[index].name; };
        const QByteArray name = nameAt(2);
        server.ask("LSET k 2 x");
        QCOMPARE(nameAt(2), name);
        server.ask("LPUSH k y z");
        QCOMPARE(nameAt(4), name);
        server.ask("RPUSH k w");
        QCOMPARE(nameAt(4), name);
        server.ask("LPUSH k v");
        server.ask("RPOP k");
        QCOMPARE(nameAt(5), name);
    }

    void aStreamIsEnteredAtAnId()
    {
        TestServer server;
        fill(server, KeyType::Stream);
        const auto pager = values::Pager::over({"k", KeyType::Stream});
        const qint64 position = pager->locate(server.client(), "100000000").value_or(0);
        const values::ElementPage page = pageAt(*pager, server.client(), position - 100);
        QCOMPARE(page.items[static_cast<size_t>(position - page.offset)].value, "{\"f\": \"E10000\"}");
    }

    void setBitsAreFoundInBothDirections()
    {
        TestServer server;
        const QList<qint64> bits{0, 6, 7, 8, 16'777'215, 16'777'216, 16'777'230, 90'000'001};
        for (const qint64 bit : bits)
            server.other().call("SETBIT", "k", bit, 1);
        QCOMPARE(values::countBits(server.client(), "k"), bits.size());
        for (qsizetype index = 0; index < bits.size(); ++index) {
            QCOMPARE(values::nextSetBit(server.client(), "k", bits[index] + 1).value_or(-1), bits.value(index + 1, -1));
            QCOMPARE(values::previousSetBit(server.client(), "k", bits[index] - 1).value_or(-1),
                     bits.value(index - 1, -1));
        }
    }
};

LAB_SUITE(PagerTest)

} // namespace lab::test

#include "PagerTest.moc"
