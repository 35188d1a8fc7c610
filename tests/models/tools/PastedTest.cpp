#include "models/tools/paste/Pasted.h"
#include "models/actions/Script.h"
#include "models/base/SplitWords.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QElapsedTimer>
#include <QFile>
#include <QRandomGenerator>

namespace lab::test {

class PastedTest : public QObject {
    Q_OBJECT

    static std::vector<PastedLine> read(const QByteArray& text) { return readPasted(text.split('\n')); }

    /// The steps, with `R` for each reply and `-` for each other line, and slashes between.
    static QByteArray outline(const QByteArray& text)
    {
        QByteArrayList parts;
        for (const PastedLine& line : read(text)) {
            const bool isReply = line.kind == PastedLine::Kind::Reply;
            parts << (line.kind == PastedLine::Kind::Step ? line.text : QByteArray(isReply ? "R" : "-"));
        }
        return parts.join(" / ");
    }

    static void row(const QByteArray& pasted, const QByteArray& expected)
    {
        QTest::newRow(pasted.toPercentEncoding(" !\"#$'()*+,/:;<=>[]{|}")) << pasted << expected;
    }

    static void unchanged(const QByteArrayList& lines)
    {
        for (const QByteArray& line : lines)
            row(line, line);
    }

    static void addPrompts()
    {
        for (const QByteArray prompt :
             {">", "redis>", "redis 127.0.0.1:6379>", "127.0.0.1:6379[2]>", "127.0.0.1:6379(TX)>", "localhost:0>",
              "本地:0>", "my server:0>", "sync server:0>", "[::1]:6379>", "redis /tmp/redis.sock>", "11:0>", "cluster>",
              "redis&gt;", "> 10.0.0.1:7000>"}) {
            row(prompt + "get a", "get a");
            row(prompt + " GET a", "GET a");
        }
        row("127.0.0.1:6379> ", "-");
        row("127.0.0.1:6379> frobnicate a", "frobnicate a");
        row("> Frobnicate a\n> Ping\n> SET a this is the end.", "Frobnicate a / Ping / SET a this is the end.");
        row("> Note that the key is gone.\n> 注意：键已删除\nmysql> select 1", "- / - / -");
        row("redis> help set\n\n  SET key value [NX]\n  since: 1.0.0\nredis> get a\nredis> exit",
            "- / R / R / get a / -");
        row("$ redis-cli SET a 1\nOK", "SET a 1 / R");
        row("$ redis-cli -p 6380\n$ redis-cli --scan --pattern a\n# redis-cli FLUSHALL", "- / - / -");
        row("[root@box bin]# ./redis-cli -h far -p 1 -a 'p w' --raw get a | wc -c", "get a");
        row("docker exec -it cache redis-cli ping\nC:\\redis>redis-cli.exe get a", "ping / get a");
        row("$ SET a 1\n$ echo hi\n$ make test", "SET a 1 / - / -");
        row("redis-cli is the usual client", "-");
        unchanged({"SET a:1>b 2", "SET tool redis-cli", "XREADGROUP GROUP g c STREAMS s:1 >", "SET a \"b:0> GET c\""});
    }

    static void addReplies()
    {
        for (const QByteArray reply : {"OK",
                                       "(integer) 1",
                                       "1) \"a\"",
                                       " 1)  \"a\"",
                                       "   2) 1) (nil)",
                                       "\"5\"",
                                       "5",
                                       "-1.5",
                                       "(nil)",
                                       "(empty array)",
                                       "(empty list or set)",
                                       "(error) ERR no",
                                       "1# \"a\" => \"b\"",
                                       "(1.23s)",
                                       "PONG",
                                       "QUEUED",
                                       "\"SET\"",
                                       "set",
                                       "string",
                                       "“hi”",
                                       "1) SET a 1",
                                       "hello",
                                       "1526919030474-55"})
            row("GET a\n" + reply + "\nGET b", "GET a / R / GET b");
        row("> GET a\nSET b 1\n> GET b\nsave", "GET a / R / GET b / R");
        row("> KEYS *\nflushall\nsave\n\nDBSIZE", "KEYS * / R / R / DBSIZE");
        row("> GET a\n# it prints\nping", "GET a / - / R");
        row("SET a 1\nOK\n> GET a\n\"1\"\nDEL a\n> MULTI\nOK\nEXEC",
            "SET a 1 / R / GET a / R / DEL a / MULTI / R / EXEC");
        row("> SET a 1\nGET a", "SET a 1 / GET a");
        row("INFO\n# Server\nredis_version:7.0.1\n\n# Keyspace\ndb0:keys=1\nPING", "INFO / R / R / R / R / PING");
        row("127.0.0.1:6379> incr a\n2\n127.0.0.1:6379> incr a\n3", "incr a / R / incr a / R");
    }

    static void addLineNumbers()
    {
        for (const QByteArray form : {"# ", "#. ", "0#: ", "#|", " # | ", "#\t", "#", "#、"}) {
            const auto number = [&](const char* digit) { return QByteArray(form).replace("#", digit); };
            row(number("1") + "SET a 1\n" + number("2") + "OK\n" + number("3") + '\n' + number("4") + "KEYS *\n"
                    + number("5") + "1) \"a\"",
                "SET a 1 / R / - / KEYS * / R");
        }
        row(" 9127.0.0.1:6379> keys *\n101) \"a\"\n11127.0.0.1:6379> get a\n12\"1\"", "keys * / R / get a / R");
        row("7 GET a", "GET a");
        row("1. GET a\n\"x\"\n2. GET b", "GET a / R / GET b");
        row("1\n2\n3\nSET a 1\nOK\nINCR a", "- / - / - / SET a 1 / R / INCR a");
        row("INCR a\n1\n1\n2", "INCR a / R / - / -");
        row("1\nGET a", "- / GET a");
        row("1. Set the value.\n2. Get it back", "- / -");
    }

    static void addComments()
    {
        for (const QByteArray end : {" # why", " #why", " ＃设置", " // why", "\t//why", " -- why", ";", " ;", "；",
                                     "; # why", " # it's (a <b>", " => OK"})
            row("SET a 1" + end, "SET a 1");
        row("SET color #fff # white", "SET color #fff");
        row("SET a \"b\"; // c", "SET a \"b\"");
        row("GET # which?", "GET");
        row("BITFIELD k GET u8 #1 SET i4 #2 7 #why", "BITFIELD k GET u8 #1 SET i4 #2 7");
        row("# SET a 1\n// SET a 1\n-- SET a 1", "- / - / -");
        unchanged({"SET a \"b # c\"", "SET tag#1 http://x", "HSET k a 1 color #fff", "SADD tags #redis #cache",
                   "ZADD z NX 1 a 2 #b", "SORT l GET # GET o:*", "SET sign #", "SET sign ;", "SET a b;c",
                   "SET a //cdn/x"});
    }

    static void addRemarks()
    {
        for (const QByteArray step :
             {"get name", "keys *", "hget u 姓名", "get count", "lrange l 0 -1", "set name 张三", "set k v ex 10",
              "expire name 10", "lpop l", "zadd z 1 小雨", "set k （空）"}) {
            for (const QByteArray remark :
                 {" 查看所有的key", "\u3000获取 name 的值。", " —— 说明", " （10秒后过期）", " (返回 1 (成功))"})
                row(step + remark, step);
        }
        row("expire name 10 10秒后过期\nttl name key的寿命", "expire name 10 / ttl name");
        row("sadd s 北京 上海 （两个城市）。\nhset u 姓名 李四 (设置) # why", "sadd s 北京 上海 / hset u 姓名 李四");
        row("SET 姓名 张三 （设置）\nbf.add f a （添加）", "SET 姓名 张三 / bf.add f a");
        row("redis> multi 开启事务\nredis> get 姓名 获取\n> get a 获取", "multi / get 姓名 / get a");
        row("GET key 获取指定的值\nGET 获取 键的值\nSAVE 命令\nFLUSHALL （慎用）\n> EXEC 执行事务",
            "- / - / - / - / -");
        unchanged({"set name 张三", "sadd s 北京 上海", "hset u 姓名 李四", "set k （空）", "hset u a 1 b （空）",
                   "sadd s （甲） （乙）", "sadd s a （甲） b", "sadd s a (draft)", "sadd s a \"（甲）\"",
                   "get a \"名字\"", "set book 红楼梦（上）", "scan 0 match 用户*", "set k v ifeq 旧值",
                   "set k v ex (一天 * 2)", "lpop l <数量>", "lpop l 2个", "config set requirepass （密码）",
                   "bf.add f （空）", "zadd z 1 甲 2 乙"});
    }

    static void addGluedRemarks()
    {
        for (const QByteArray step : {"set name2 李四", "get a", "set a \"b c\"", "sadd tags c#", "set a tag#1",
                                      "hset u 姓名 李四", "multi", "get <id>"}) {
            row(step + "#设置名字", step);
            row(step + "＃注释", step);
        }
        row("get a//注释\nset b 1#设置 b 的值\nget c#返回 1", "get a / set b 1 / get c");
        row("zrange z 0 -1 [withscores]#带分数", "zrange z 0 -1 withscores");
        row("set 话题#新闻 1#注释\nset a b#甲 # 注释", "set 话题#新闻 1 / set a b#甲");
        row("set u {\"a\":\"b#中\"}", "set u \"{\\\"a\\\":\\\"b#中\\\"}\"");
        unchanged({"sadd tags c#", "sadd tags c# 编程", "set a tag#1", "set a \"李四#名字\"", "set a 'b#中 c'",
                   "set 话题#新闻 1", "hset u a#甲 乙", "del a#甲 b", "sadd s a#甲 b#乙", "set a b#甲 EX 10",
                   "set t #话题#内容", "set t 看#话题#", "set u http://x/a#简介", "set u http://例子.cn"});
    }

    static void addBrackets()
    {
        row("zrange z 0 -1 [withscores]", "zrange z 0 -1 withscores");
        row("ZRANGEBYSCORE z (1 5 [WITHSCORES] [LIMIT offset count]", "ZRANGEBYSCORE z (1 5 WITHSCORES");
        row("ZRANGEBYLEX z [a [c [LIMIT 0 2]", "ZRANGEBYLEX z [a [c LIMIT 0 2");
        row("SET k v [EX seconds] [PX milliseconds][NX|XX]", "SET k v");
        row("ZADD z [NX | XX] [CH] 1 a [score member ...]", "ZADD z CH 1 a");
        row("SADD s a [member …]", "SADD s a");
        row("SADD s member1 [member2]", "SADD s member1");
        row("SCAN 0 [MATCH pattern] [COUNT 10]", "SCAN 0 COUNT 10");
        row("SORT l [GET pattern [GET pattern ...]] [alpha]", "SORT l alpha");
        row("BITCOUNT k [start end]\nLPOP l [count]", "BITCOUNT k / LPOP l");
        unchanged({"KEYS h[ae]llo", "KEYS [ab]", "SCAN 0 MATCH [key]", "SET a [1,2]", "SET a [abc]", "SET a [nx]",
                   "RPUSH l a [b] [nx]", "HSET h f [id]", "ZCOUNT z (1 (5", "SET {user}:1 {}"});
    }

    static void addTypography()
    {
        for (const QByteArray quoted : {"“b c”", "”b c“", "„b c“", "＂b c＂", "‘b c’", "“b c\"", "\"b c”", "“b c’"})
            row("MSET a " + quoted + " d “e”", "MSET a \"b c\" d \"e\"");
        row("SET a ‘it’s’", "SET a \"it’s\"");
        row("SET a “say \"hi\" now”", "SET a \"say \\\"hi\\\" now\"");
        row("SET a O'Brien", "SET a \"O'Brien\"");
        row("tags.link post=1 tag=“a b”", "tags.link post=1 tag=\"a b\"");
        row("\ufeffSET\u00a0a\u3000\u200b1\u200b\u00a0", "SET a 1");
        row("redis>\u00a0LRANGE l 0 –1\n> ZCOUNT z −inf (−2", "LRANGE l 0 -1 / ZCOUNT z -inf (-2");
        unchanged({"SET a \"“b” c\u00a0d\"", "SET a it’s", "SET a 1–2", "SET a 他说“好”", "SET a 👩\u200d💻",
                   "SET k\xff \xe5", "SET a \"open", "SET a \"b\"c", "SET  a\t'it\\'s'", "SET a \"\\x00\\\\\" GET",
                   "SET a \"\""});
    }

    static void addProse()
    {
        for (const QByteArray prose : {"```redis",
                                       "Set the value as follows:",
                                       "Get the value",
                                       "Keys are strings",
                                       "Time complexity: O(1)",
                                       "Shutdown",
                                       "SET is the simplest command",
                                       "MULTI and EXEC go together",
                                       "SADD adds members to a set",
                                       "SET 命令用于设置键的值。",
                                       "DEL 命令",
                                       "FLUSHALL 用于清空",
                                       "GET：取值",
                                       "SET 设置 key 的值",
                                       "首先连接服务器",
                                       "Here's how it's done",
                                       "redis.conf",
                                       "jedis.set(\"a\", \"b\");",
                                       "git clone x",
                                       "let a = 1",
                                       "NOTE the key is gone",
                                       "---",
                                       "Hello World",
                                       "GET key - reads the value",
                                       "DEL key 删除指定的键。",
                                       "FLUSHALL 清空数据"})
            row(prose, "-");
        row("`GET a`", "GET a");
        unchanged({"SETT a 1", "hgetal h", "EXCE", "GET a b", "Set name Ann", "SET 姓名 张三", "GET 会员:1", "SET to 1",
                   "SET 问候 你好，世界。", "SET note Done.", "SET key 你好。", "SADD words the of is",
                   "JSON.SET d $ 1", "bf.add f a", "multi", "checkin.set user=1 date=2021-01-06", "chekin.set user=1",
                   "history.undo"});
    }

    static void addProgramText()
    {
        for (const QByteArray code : {"function load($id)",
                                      "function load ($id) {",
                                      "echo $n . PHP_EOL;",
                                      "echo \"done\";",
                                      "script = <<-eos",
                                      "URL url = new URL(s);",
                                      "keys = r.keys('*')",
                                      "ttl := 60",
                                      "Set keys = jedis.keys(\"*\");",
                                      "type Cache struct {",
                                      "module Cache",
                                      "object Main {",
                                      "get size() {",
                                      "del cache[key]",
                                      "set -e",
                                      "set PATH=C:\\redis",
                                      "echo never > /sys/thp",
                                      "echo hello world",
                                      "time make",
                                      "shutdown -h now",
                                      "SELECT * FROM users WHERE id = 1;",
                                      "SET autocommit = 0;",
                                      "UPDATE t SET a = 1",
                                      "FROM redis:7",
                                      "COPY . /app",
                                      "GET /users/1 HTTP/1.1",
                                      "await client.connect()",
                                      "Client client(url);",
                                      "push @keys, $key;",
                                      "eval \"$(ssh-agent)\"",
                                      "read -r name",
                                      "command line options",
                                      "async def main():"})
            row(code, "-");
        row("for key in stale:\n    del key\n\n    del other\n\ndel a", "- / - / - / del a");
        row("r = redis.Redis()\ndel r\nSET a 1\ndel a", "- / - / SET a 1 / del a");
        row("```python\ndel r\n```\n```java\ndel a\n```", "- / - / - / - / del a / -");
        row("redis> echo $n", "echo $n");
        unchanged({"function list",
                   "FUNCTION LOAD \"x\"",
                   "object encoding k",
                   "script load \"return 1\"",
                   "echo hi",
                   "echo \"a > b\"",
                   "del a b",
                   "type a",
                   "time",
                   "exec",
                   "select 1",
                   "SET sign =",
                   "SET a b=c",
                   "RPUSH tokens a = b",
                   "JSON.GET d $.a",
                   "set price $5",
                   "GET /users/1",
                   "COPY a b",
                   "sort l by w:*->f",
                   "set a \"x = f(1);\"",
                   "eval \"x = 1\" 0",
                   "watch a",
                   "SET f(x) 1"});
    }

    static void addEnglishRemarks()
    {
        row("LPUSH q a (q now has one item)", "LPUSH q a");
        row("GET a (the old value)\nEXPIRE a 60 (1 minute).\nHSET h a 1 (first field)",
            "GET a / EXPIRE a 60 / HSET h a 1");
    }

    static void addLongValues()
    {
        row("SET u {\"a\":\"b c\", \"d\": [1]} EX 5", "SET u \"{\\\"a\\\":\\\"b c\\\", \\\"d\\\": [1]}\" EX 5");
        row("SET u {“a”:1}", "SET u \"{\\\"a\\\":1}\"");
        row("SET u \"{\"a\":\"b\"}\"", "SET u \"{\\\"a\\\":\\\"b\\\"}\"");
        row("SET u [1, 2]", "SET u \"[1, 2]\"");
        row("SET u {\n  \"a\": 1\n}\nGET u", "SET u \"{\\n  \\\"a\\\": 1\\n}\" / - / - / GET u");
        row("> EVAL \"\n  -- one\n  return 'a'\n\" 0\n\"a\"",
            "EVAL \"\\n  -- one\\n  return 'a'\\n\" 0 / - / - / - / R");
        row("eval 'local a = \"b\"\nreturn a' 0", "eval \"local a = \\\"b\\\"\\nreturn a\" 0 / -");
        row("BITFIELD k \\\n  SET u8 0 1 \\\n  GET u8 0\nGET k", "BITFIELD k SET u8 0 1 GET u8 0 / - / - / GET k");
        row("EVAL \"return 1\nSET a \"b\"", "EVAL \"return 1 / SET a \"b\"");
        row("set a \"b\nset c \"d\"", "set a \"b / set c \"d\"");
        row("SET dir C:\\\nGET dir", "SET dir C:\\ / GET dir");
    }

private slots:
    void linesAreToldApart_data()
    {
        QTest::addColumn<QByteArray>("pasted");
        QTest::addColumn<QByteArray>("expected");
        addPrompts();
        addReplies();
        addLineNumbers();
        addComments();
        addRemarks();
        addGluedRemarks();
        addBrackets();
        addTypography();
        addProse();
        addProgramText();
        addEnglishRemarks();
        addLongValues();
    }

    void linesAreToldApart()
    {
        QFETCH(QByteArray, pasted);
        QFETCH(QByteArray, expected);
        QCOMPARE(outline(pasted), expected);
    }

    void placeholdersAreFound_data()
    {
        QTest::addColumn<QByteArray>("pasted");
        QTest::addColumn<QByteArray>("expected");
        row("HSET user:<id>:x <用户ID> <id> <first name> ${v}", "<id> / <用户ID> / <first name> / ${v}");
        row("SETBIT k (currentDay - launchDay) 1 # (a - b)", "(currentDay - launchDay)");
        row("LPUSH l toString({tid: 1, uid: f(\")\")});", "toString({tid: 1, uid: f(\")\")})");
        row("ZCOUNT z:today() (now() - 60 +inf", "today() / now() - 60");
        row("ZADD z Date.now()/1000 a", "Date.now()/1000");
        row("SET u {\"id\": <id>, \"b\": \"<b>\"}", "<id>");
        row("checkin.set user=<user> date=today()", "<user> / today()");
        row("bitpos k 0 (上一步的结果)", "(上一步的结果)");
        row("bitpos k 0 （上一步的返回值） # why", "（上一步的返回值）");
        row("lpop l 数量", "数量");
        row("sadd s a (上一步的结果)", "(上一步的结果)");
        row("LPUSH q a (the next job)", "(the next job)");
        row("SET k (your name here)", "(your name here)");
        row("zadd limit:ip nowSeconds nowSeconds", "nowSeconds");
        row("ZADD z NX score1 a 2 b $score c", "score1 / $score");
        row("zremrangebyscore z 0 now-60", "now-60");
        row("SETBIT k (偏移量) <bit>", "(偏移量) / <bit>");
        row("SET k v NX PX timeout", "timeout");
        row("ZRANGEBYSCORE z -inf inf LIMIT offset count", "offset / count");
        row("$ redis-cli set user$id 1", "$id");
        row("HSET user:$id name $name price $5", "$id / $name");
        for (const QByteArray plain :
             {"LPUSH q a (q now has one item)", "> incrby a abc\n(error) ERR not an integer", "INCRBY a \"abc\"",
              "ZRANGE z (a [c BYLEX", "SET ex px", "SCAN 0 MATCH count TYPE set", "ZADD z inf now",
              "SET {tag}:a \"<b> now() ${x}\"", "SET a <b>x</b>", "SET a “<id>”", "ZCOUNT z (1 (5",
              "MSET a (555) b copy(1).txt c 1<2", "layout.set name=checkin.key value=s:{<user>}:<yyyy-MM>"})
            row(plain, "");
    }

    void placeholdersAreFound()
    {
        QFETCH(QByteArray, pasted);
        QFETCH(QByteArray, expected);
        const PastedLine line = read(pasted).at(0);
        QCOMPARE(line.kind, PastedLine::Kind::Step);
        QCOMPARE(line.placeholders.join(" / "), expected);
    }

    void valuesStayWithinTheirArguments()
    {
        const PastedLine line = read("> MSET user:<id>:name (a - b) <id>=\"x y\" \"<id>\" # why").at(0);
        QCOMPARE(line.text, "MSET user:<id>:name (a - b) <id>=\"x y\" \"<id>\"");
        for (const QByteArray value : {"7", "", "a b", "\"", "it's", "\\", "\xff\n", "(a - b)", "#"}) {
            QCOMPARE(splitWords(line.filled({{"<id>", value}, {"(a - b)", value}})),
                     (QByteArrayList{"MSET", "user:" + value + ":name", value, value + "=x y", "<id>"}));
        }
        VERIFY_CONTAINS(failureOf([&] { line.filled({{"<id>", "1"}}); }), "placeholder (a - b) has no value");
    }

    void whatCouldBeAnArgumentIsNeverDroppedInSilence_data()
    {
        QTest::addColumn<QByteArray>("pasted");
        QTest::addColumn<QByteArray>("expected");
        row("set greeting 你好 世界", "世界");
        row("LPUSH q a (q now has one item)", "(q now has one item)");
        row("SADD tags redis #cache", "#cache");
        row("RPUSH l a -> b", "-> b");
        row("set tag 新闻#体育", "#体育");
        row("SET k v [EX seconds] [NX|XX]", "[EX seconds] [NX|XX]");
        row("redis-cli -a secret -n 2 set a 1 && redis-cli get a", "-n 2 && redis-cli get a");
        for (const QByteArray whole : {"SADD s a # why", "SADD s a; // why", "GET a #why", "GET a => 1", "GET a;"})
            row(whole, "");
    }

    void whatCouldBeAnArgumentIsNeverDroppedInSilence()
    {
        QFETCH(QByteArray, pasted);
        QFETCH(QByteArray, expected);
        const PastedLine line = read(pasted).at(0);
        QCOMPARE(line.kind, PastedLine::Kind::Step);
        QCOMPARE(line.leftOut.join(' '), expected);
    }

    void aDoubtfulRemarkIsAValueOrLeftOut()
    {
        const PastedLine line = read("bitpos <key> 0 (上一步的结果)").at(0);
        VERIFY_CONTAINS(failureOf([&] { line.filled({{"<key>", "k"}}); }), "could stand for a value or be a remark");
        QCOMPARE(line.filled({{"<key>", "k"}, {"(上一步的结果)", "3"}}), "bitpos k 0 3");
        QCOMPARE(line.withoutDoubtfulRemark().filled({{"<key>", "k"}}), "bitpos k 0");
        QCOMPARE(read("zadd now now now").at(0).filled({{"now", "5"}}), "zadd now 5 5");
    }

    void linesKeepTheirNumbersAndText()
    {
        const std::vector<PastedLine> lines = read("\n  Like so:\n\u00a0\n  > GET a\n  (nil)");
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0].text, "  Like so:");
        QCOMPARE(lines[1].number, 4);
        QCOMPARE(lines[2].text, "  (nil)");
    }

    void cleanScriptsAreUnchanged()
    {
        QFile file(SOURCE_PATH "/tests/samples/every-action.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArrayList script = file.readAll().split('\n');
        for (const PastedLine& line : readPasted(script)) {
            QCOMPARE(line.filled(), script[line.number - 1]);
            QVERIFY2(line.text.startsWith('#') != (line.kind == PastedLine::Kind::Step), line.text);
        }
    }

    void anyBytesAreRead()
    {
        const QByteArrayList pieces{"SET ", "EVAL ", "> ",   "\n",   "\n",     " ",          " ", "\"",
                                    "'",    "“",     "’",    "\\",   "[",      "]",          "{", "}",
                                    "(",    ")",     "<a>",  "f(",   "#",      ";",          "1", "2",
                                    "nx",   "=",     "\xff", "\xe2", "\u200b", "redis-cli ", "`", QByteArray(1, '\0')};
        QRandomGenerator random(1);
        for (int round = 0; round < 30000; ++round) {
            QByteArray text = round % 2 == 0 ? "SET " : "";
            for (int count = random.bounded(16); count > 0; --count)
                text += pieces[random.bounded(static_cast<int>(pieces.size()))];
            for (const PastedLine& line : read(text))
                QVERIFY2(!line.text.isEmpty() && !line.text.contains('\n'), text.toPercentEncoding());
        }
    }

    void timeIsLinear_data()
    {
        QTest::addColumn<QByteArray>("pasted");
        for (const QByteArray piece :
             {"ab ", "( ",    "[ ",   "{",       "<a",      "f(",  "a:", "a.",    "“a\" ",   "a'",
              "; ",  "[nx] ", "<a> ", "\\\"a” ", "a=“b\" ", "#a ", "（", "（中 ", "（中） ", "a#中"})
            QTest::newRow("a line of " + piece) << "RPUSH l " + piece.repeated(1'000'000 / piece.size());
        for (const QByteArray line :
             {"127.0.0.1:6379> SET a 1", "1) \"a\"", "some words here", "eval 'a", "set a {", "a \\", "1"})
            QTest::newRow("lines of " + line) << (line + '\n').repeated(100'000);
        QTest::newRow("open JSON") << "SET a {\n" + QByteArray("{ }\n").repeated(100'000);
    }

    void timeIsLinear()
    {
        QFETCH(QByteArray, pasted);
        QElapsedTimer timer;
        timer.start();
        QVERIFY(!read(pasted).empty());
        // Leaves room for the sanitizers. Quadratic time would be minutes.
        QVERIFY(timer.elapsed() < 20'000);
    }

    void aTutorialRuns()
    {
        const QByteArray tutorial = "## 排行榜\n"
                                    "ZADD 命令用于添加成员：\n"
                                    "```shell\n"
                                    "1\n2\n3\n"
                                    "$ redis-cli -h example.invalid -p 6380\n"
                                    "本地:0>zadd board 3 “Ann Lee” 5 小雨   # 两名玩家\n"
                                    "\"2\"\n"
                                    "本地:0>type board\n"
                                    "zset\n"
                                    "本地:0>zrevrange board 0 –1 [withscores]\n"
                                    " 1)  \"小雨\"\n"
                                    " 2)  \"5\"\n"
                                    "本地:0>\n"
                                    "```\n"
                                    "Set the bit for the day, and keep the profile:\n"
                                    "1 SETBIT seen:<id> (currentDay - launchDay) 1;\n"
                                    "2 (integer) 0\n"
                                    "3 SET user:<id> {\"name\": \"Ann\"} [EX seconds]\n"
                                    "EVAL \"local key = KEYS[1]\n"
                                    "      return redis.call('BITPOS', key, 1)\" 1 seen:<id>\n";
        TestServer server;
        QStringList results;
        for (const PastedLine& line : read(tutorial)) {
            if (line.kind == PastedLine::Kind::Step)
                results << server.ask(line.filled({{"<id>", "a b"}, {"(currentDay - launchDay)", "9"}}));
        }
        QCOMPARE(results, (QStringList{"2", "zset", "小雨 5 Ann Lee 3", "0", "OK", "9"}));
        QCOMPARE(server.ask("GET 'user:a b'"), "{\"name\": \"Ann\"}");
    }
};

LAB_SUITE(PastedTest)

} // namespace lab::test

#include "PastedTest.moc"
