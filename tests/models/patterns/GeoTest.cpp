#include "models/patterns/geo/Actions.h"
#include "models/patterns/geo/Reading.h"
#include "models/redis/protocol/CommandFacts.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class GeoTest : public QObject {
    Q_OBJECT

    static QString valuesOf(const QJsonValue& rows, const char* field)
    {
        QStringList values;
        for (const auto& row : rows.toArray())
            values << row.toObject()[field].toString();
        values.sort();
        return values.join(u' ');
    }

private slots:
    void findsTheNearestFirstAcrossTheDateLine()
    {
        TestServer server;
        QCOMPARE(server.run("geo.add name=m member=west lon=179.97 lat=0"), "{'added':true}");
        server.run("geo.add name=m member=east lon=-179.995 lat=0\ngeo.add name=m member=far lon=170 lat=0");
        const QJsonArray found = server.result("geo.near name=m lon=179.995 lat=0 radius=5000")["members"].toArray();
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0]["member"].toString(), "east");
        QVERIFY(std::abs(found[0]["metres"].toDouble() - 1112) < 2
                && std::abs(found[1]["metres"].toDouble() - 2781) < 2);
        QCOMPARE(valuesOf(server.result("geo.near name=m lon=179.995 lat=0 radius=5000 count=1")["members"], "member"),
                 "east");
        QCOMPARE(server.run("geo.near name=none lon=0 lat=0 radius=5"), "{'members':[]}");
    }

    void theVeryEdgesCanBeFound()
    {
        TestServer server;
        server.run("geo.add name=m member=line lon=180 lat=0\ngeo.add name=m member=top lon=0 lat=85.05112878");
        QCOMPARE(server.run("geo.take name=m lon=179.999 lat=0 radius=500"), "{'member':'line'}");
        QCOMPARE(server.run("geo.take name=m lon=0 lat=85.05 radius=500"), "{'member':'top'}");
        QCOMPARE(server.run("geo.take name=m lon=0 lat=85.05 radius=500"), "{'member':null}");
    }

    void badInputChangesNothing()
    {
        TestServer server;
        server.ask("SET geo:text 1");
        VERIFY_CONTAINS(server.refusal("geo.add name=m member=a lon=0 lat=85.06"),
                        "latitude 85.06 is past Redis's limit of 85.05112878");
        VERIFY_CONTAINS(server.refusal("geo.add name=m member=a lon=-181 lat=0"), "longitude -181");
        VERIFY_CONTAINS(server.refusal("geo.add name=m member=a lon=nan lat=0"), "lon: nan");
        VERIFY_CONTAINS(server.refusal("geo.near name=m lon=0 lat=-90 radius=1"), "latitude -90");
        VERIFY_CONTAINS(server.refusal("geo.take name=m lon=0 lat=0 radius=-1"), "radius: -1");
        VERIFY_CONTAINS(server.refusal("geo.near name=m lon=0 lat=0 radius=1 count=0"), "count");
        VERIFY_CONTAINS(server.refusal("geo.add name=text member=a lon=0 lat=0"), "geo:text");
    }

    void everyWriteIsUndone()
    {
        TestServer server;
        server.ask("GEOADD geo:m 1 1 a 2 2 b");
        const QString before = server.dump();
        for (const char* line : {"geo.add name=m member=a lon=5 lat=5", "geo.add name=m member=c lon=5 lat=5",
                                 "geo.remove name=m member=b", "geo.take name=m lon=1 lat=1 radius=9",
                                 "geo.add name=new member=a lon=5 lat=5"}) {
            server.run(line);
            QVERIFY2(server.dump() != before, line);
            server.run("history.undo");
            QCOMPARE(server.dump(), before);
        }
    }

    void aWriteNamesEachOfItsMembers()
    {
        const WriteFacts facts =
            writeFacts(Command("GEOADD", "m", "XX", "CH", 3, 3, "a", 4, 4, "b")).value_or(WriteFacts());
        QCOMPARE(facts.elements.value_or(QByteArrayList()).join(' '), "a b");
    }

    void anyNameWillDo()
    {
        TestServer server;
        for (const QByteArray& name : awkwardNames()) {
            server.run("geo.add lon=1 lat=2 name=" + name + " member=" + name);
            QCOMPARE(server.result("geo.near lon=1 lat=2 radius=9 name=" + name)["members"].toArray().size(), 1);
            QCOMPARE(server.run("geo.remove name=" + name + " member=" + name), "{'removed':true}");
        }
    }

    void theCellsHoldWhatRedisFinds()
    {
        TestServer server;
        Context context{.redis = server.client()};
        QRandomGenerator random(1);
        for (const geo::Circle& circle :
             {geo::Circle{{2.35, 48.86}, 900}, {{179.99, -17}, 40'000}, {{0, 0}, 15}, {{-70, 78}, 90'000}}) {
            server.ask("DEL m");
            Commands adds;
            for (int number = 0; number < 200; ++number) {
                const geo::Circle ring{circle.centre, random.bounded(4 * circle.radius)};
                adds.push_back(
                    geo::addCommand("m", QByteArray::number(number), geo::onTheMap(ring.rimAt(random.bounded(360.0)))));
            }
            server.other().pipeline(adds);
            const geo::CircleSearch result = geo::readCircle(context, "m", circle);
            QVERIFY(result.found.size() > 20 && result.cells.size() <= 9);
            for (const geo::Neighbour& each : result.found) {
                const qint64 rank = server.other().call("ZRANK", "m", each.member).toInteger();
                QVERIFY(std::any_of(result.cells.begin(), result.cells.end(), [&](const geo::CountedCell& run) {
                    return rank >= run.before && rank < run.before + run.places;
                }));
                const double score = server.other().call("ZSCORE", "m", each.member).toBytes().toDouble();
                const geo::Position position = geo::positionOf(score).value_or(geo::Position());
                QVERIFY(std::abs(geo::metresBetween(circle.centre, position) - each.metres) < 0.01);
            }
        }
    }

    void aCrowdIsCountedAndNotRead()
    {
        TestServer server;
        server.other().call(
            "EVAL", "for n=0,9999 do redis.call('GEOADD',KEYS[1],n%100/100,math.floor(n/100)/100,n) end", 1, "m");
        Context context{.redis = server.client()};
        const geo::Outline outline = geo::readOutline(context, "m");
        QVERIFY(outline.total == 10'000 && outline.samples.size() == 32);
        const geo::Terrain whole = geo::readTerrain(context, "m", {{0.5, 0.5}, 2, 2});
        qint64 sum = 0;
        for (const geo::CountedCell& each : whole.cells)
            sum += each.places;
        QVERIFY(whole.isCrowded && whole.places.empty() && sum == 10'000);
        QVERIFY(geo::readTerrain(context, "m", {{0.5, 0.5}, 0.1, 0.1}).places.size() >= 81);
        const geo::CircleSearch wide = geo::readCircle(context, "m", {{0.5, 0.5}, 50'000});
        QVERIFY(wide.isCrowded() && wide.found.empty());
    }

    void manyRidersGetADriverEach()
    {
        TestServer server;
        for (int driver = 0; driver < 8; ++driver)
            server.other().call(geo::addCommand("m", QByteArray::number(driver), {driver * 0.001, 0}));
        std::array<QByteArray, 8> taken;
        server.inParallel(8, [&](Scope& scope, int index) {
            taken.at(static_cast<size_t>(index)) = geo::takeSafely(scope.context, "m", {{0, 0}, 5000}).value_or("");
        });
        QCOMPARE(sortedUnique({taken.begin(), taken.end()}).join(), "01234567");
    }

    void mapsAndLeaderboardsAreToldApart_data()
    {
        QTest::addColumn<QByteArray>("write");
        QTest::addColumn<QString>("pattern");
        const QByteArray paris = " 2.35 48.86 a 2.3 48.8 b 2.4 48.9 c 2.2 48.7 d 2.1 48.6 e";
        QTest::newRow("no word") << QByteArray("GEOADD fleet" + paris) << "geo";
        QTest::newRow("a word of each") << QByteArray("GEOADD pickup:points" + paris) << "geo";
        QTest::newRow("like times") << QByteArray("GEOADD locations -74 40.7 a -73.9 40.8 b") << "geo";
        QTest::newRow("points") << QByteArray("ZADD geo:ranking 50 a 40 b 30 c 20 d 10 e") << "leaderboard";
        QTest::newRow("points and time") << QByteArray("ZADD ranking 100000000070000 a 90000000070000 b")
                                         << "leaderboard";
    }

    void mapsAndLeaderboardsAreToldApart()
    {
        QFETCH(QByteArray, write);
        QFETCH(QString, pattern);
        TestServer server;
        server.ask(write);
        QCOMPARE(valuesOf(server.result("keys.discover")["found"], "pattern"), pattern);
    }

    void theDoctorRemovesWhatHasNoPosition()
    {
        TestServer server;
        server.run("GEOADD geo:m 1 1 sound\nZADD geo:m 4.5 rated inf lost\nZADD geo:quiz 3 ann");
        QCOMPARE(valuesOf(server.result("doctor.check pattern=geo")["problems"], "kind"), "no-position no-position");
        server.run("doctor.repair pattern=geo");
        QCOMPARE(server.ask("ZRANGE geo:m 0 -1"), "sound");
        QCOMPARE(server.ask("ZCARD geo:quiz"), "1");
    }
};

LAB_SUITE(GeoTest)

} // namespace lab::test

#include "GeoTest.moc"
