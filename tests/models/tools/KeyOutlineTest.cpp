#include "models/base/Bytes.h"
#include "models/base/Glob.h"
#include "models/redis/client/Collections.h"
#include "models/tools/keyspace/KeyFilter.h"
#include "models/tools/keyspace/KeySelection.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QRandomGenerator>

namespace lab::test {

class KeyOutlineTest : public QObject {
    Q_OBJECT

    using Names = std::set<QByteArray, keyspace::KeyOrder>;

    template <class Sequence>
    static keyspace::UnsortedKeys pileOf(const Sequence& names)
    {
        keyspace::UnsortedKeys pile;
        for (const QByteArray& name : names)
            pile.add(keyspace::viewOf(name));
        return pile;
    }

    static keyspace::KeyIndex indexOf(const QByteArrayList& names)
    {
        return keyspace::KeyIndex().changed(pileOf(names), {});
    }

    static QByteArray randomText(QRandomGenerator& random, const QByteArray& letters, int longest)
    {
        QByteArray text;
        for (int count = random.bounded(longest + 1); count > 0; --count)
            text += letters[random.bounded(static_cast<int>(letters.size()))];
        return text;
    }

    static QString lineOf(const keyspace::KeyItem& item, int depth, qint64 keys)
    {
        return QString(depth, u' ') + toShortText(item.name)
               + (item.isFolder ? QStringLiteral(" (%1)").arg(keys) : QString());
    }

    static QStringList linesOf(const keyspace::KeyOutline& outline)
    {
        QStringList lines;
        for (const keyspace::KeyRow& row : outline.rows(0, outline.rowCount()))
            lines << lineOf(row.item, row.depth, row.keys);
        return lines;
    }

    /// The tree, worked out key by key.
    static QStringList plainLines(const Names& names, const Names& open)
    {
        QHash<QByteArray, qint64> counts;
        for (const QByteArray& name : names) {
            for (qsizetype colon = name.indexOf(':'); colon >= 0; colon = name.indexOf(':', colon + 1))
                ++counts[name.first(colon + 1)];
        }
        QStringList lines;
        for (const QByteArray& name : names) {
            int depth = 0;
            bool inSight = true;
            for (qsizetype colon = name.indexOf(':'); colon >= 0 && inSight;
                 colon = name.indexOf(':', colon + 1), ++depth) {
                if (const qint64 count = counts.take(name.first(colon + 1)); count > 0)
                    lines << lineOf({name.first(colon + 1), true}, depth, count);
                inSight = open.contains(name.first(colon + 1));
            }
            if (inSight)
                lines << lineOf({name}, depth, 1);
        }
        return lines;
    }

private slots:
    void numbersSortByValueAndFoldersStayTogether()
    {
        keyspace::KeyOutline outline;
        outline.setKeys(indexOf({"u:10", "u:9", "u1", "u", "u:", "u:9:x", "u:9", "", "U", "u:09", "u\xff", "u-"}));
        outline.setOpen("u:", true);
        QCOMPARE(linesOf(outline).join(u'|'), R"(""|U|u|u: (5)| u:| u:9| u:9: (1)| u:09| u:10|u-|u1|u\xff)");
        outline.setFlat(true);
        QCOMPARE(linesOf(outline).join(u'|'), R"(""|U|u|u:|u:9|u:9:x|u:09|u:10|u-|u1|u\xff)");
    }

    void theTreeAgreesWithAPlainOneThroughRandomChanges()
    {
        QRandomGenerator random(5);
        Names names;
        keyspace::KeyOutline outline;
        for (int round = 0; round < 12; ++round) {
            QByteArrayList added;
            QByteArrayList removed;
            for (int count = round % 3 == 0 ? 3000 : 3; count > 0; --count)
                added << (count % 9 == 0 ? randomText(random, "0000011111119:", 24)
                                         : randomText(random, QByteArray("a019::-;/\xff\0", 11), 8));
            for (const QByteArray& name : names) {
                if (random.bounded(round % 4 == 3 ? 2 : 2000) == 0 || (round == 10 && name.startsWith(':')))
                    removed << name;
            }
            names.insert(added.begin(), added.end());
            for (const QByteArray& name : std::as_const(removed))
                names.erase(name);
            outline.setKeys(outline.keys().changed(pileOf(added), pileOf(removed)));
            for (const QByteArray& name : added.first(3))
                outline.openFoldersAround(name);
            outline.setOpen(randomText(random, "a0:", 2) + ':', round % 2 == 0);

            QCOMPARE(outline.keys().size(), std::ssize(names));
            QCOMPARE(linesOf(outline), plainLines(names, outline.openFolders()));
            const std::vector<keyspace::KeyRow> rows = outline.rows(0, outline.rowCount());
            for (qint64 number = 0; number < outline.rowCount(); ++number) {
                const keyspace::KeyItem& item = rows[static_cast<size_t>(number)].item;
                QCOMPARE(outline.rowOf(item), number);
                QVERIFY(number % 16 != 0 || outline.row(number)->item == item);
            }
        }
    }

    void nestingEndsAtTheDeepestFolder()
    {
        const QByteArray deep = QByteArray("d:").repeated(40);
        keyspace::KeyOutline outline;
        outline.setKeys(indexOf({deep + "1", deep + "2"}));
        outline.openFoldersAround(deep + "1");
        QCOMPARE(outline.rowCount(), keyspace::deepestFolder + 2);
        QCOMPARE(outline.rowOf({deep + "2"}), keyspace::deepestFolder + 1);
        QCOMPARE(outline.row(keyspace::deepestFolder)->label, QString("d:").repeated(24) + "1");
    }

    void aSelectionIsStretchesLessWhatWasTakenOut()
    {
        const keyspace::KeyIndex keys = indexOf({"a", "b:1", "b:2", "c", "d", "e", "f:1", "g"});
        keyspace::KeySelection selection;
        selection.mark({"e"}, {"b:", true});
        selection.mark({"d"}, {"d"}, false);
        selection.mark({"g"}, {"g"});
        QVERIFY(selection.contains({"c"}) && !selection.contains({"d"}) && !selection.only());
        QCOMPARE(selection.pickFrom(keys).mid(0, 99).join(' '), "b:1 b:2 c e g");
        QCOMPARE(selection.pickFrom(keys).mid(2, 2).join(' '), "c e");
    }

    void globsMatchAsTheServerMatchesThem()
    {
        TestServer server;
        QRandomGenerator random(7);
        for (int count = 0; count < 300; ++count)
            server.other().call("SET", QByteArray('a' + randomText(random, "abc*[]-^\\", 3)).mid(count % 2), 1);
        server.other().call("DEL", ""); // Redis lets only a lone star match it
        const QByteArrayList all = scanKeys(server.other(), "*").keys;
        for (int count = 0; count < 600; ++count) {
            const QByteArray glob = randomText(random, "aabc**?[[]]-^\\", 6);
            QByteArrayList matching = all;
            matching.removeIf([&](const QByteArray& key) { return !matchesGlob(glob, key); });
            QVERIFY2(matching == scanKeys(server.other(), glob).keys, glob.constData());
        }
    }
};

LAB_SUITE(KeyOutlineTest)

} // namespace lab::test

#include "KeyOutlineTest.moc"
