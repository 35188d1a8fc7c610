#include "models/patternkit/recognition/Words.h"

#include "models/layout/ValueHeuristics.h"

#include <QHash>
#include <QSet>

#include <array>

namespace lab::discovery {

using namespace heuristics;

namespace {

/// In the order of the topics. A plural counts too. An entry with a star is also found within a longer word.
constexpr std::array vocabularyLines{
    "session* sess ses ssn sessid sid login logon signin auth token tok tkn tk jwt sso ticket online satoken bearer",
    "leaderboard* board* lb ldb ldr lead leader rank* ranking rnk score* scr hs top topn ladder standing league elo "
    "rating point pt xp best champion winner halloffame fame hot trending popular chart podium contest tournament "
    "paihang phb",
    "sign signed signin sgn checkin* checkedin chk chkin ckin ci punch* clockin attend* att attn presence qiandao "
    "daka rollcall stamp habit calendar",
    "streak* login logon signin sign checkin* attend* active activity presence",
    "dau uv uniq* unique visit* vis vst active* act actv activity audience seen viewer reach traffic online present",
    "org dep dept department* division tree child* kid sub subtree descendant node unit hierarchy category cat folder "
    "branch",
    "tag tg tagged tagging* hashtag* label lbl topic keyword kw category cat genre",
    "timeline* tl feed* home inbox wall stream newsfeed post tweet status activity news moment outbox profile",
    "code otp totp sms smscode verif* vcode vc vfy pin passcode captcha* 2fa mfa tfa confirm* yzm",
    "cache* cached cch memo memoize hot snapshot",
    "count* counter cnt ctr stat statistic* metric total tally hit view pv click download like vote seq sequence* "
    "serial next nextid last lastid maxid incr autoincrement idgen gen generator num processed",
    "limit* ratelimit* rate rl rlim lim lmt throttl* thr quota burst flood attempt bucket window req request rpm qps "
    "fail failure",
    "lock locked lck lk mutex mtx mux redlock* dlock dlm lease latch guard semaphore",
    "follower* fan flwr subscriber* watcher followedby",
    "following* followee* follow flwg friend idol subscription* subscribed watching",
    "profile own utimeline usertimeline outbox authored sent mine written",
    "post status tweet toot message msg entry blog moment note",
    "per people person member staff employee* emp user worker",
    "golf lap laptime fastest* speedrun* race lowest asc time duration stroke",
    "stat statistic* metric counter",
    "queue* q job task bull bullmq bq sidekiq resque rq celery* kombu asynq huey dramatiq arq mq worker retry dead dlq "
    "schedule* delayed pending processing backlog unacked cron",
    "log audit event history recent viewed index idx search autocomplete prefix geo location price cart chat error "
    "expiration* expiry sort",
    "token csrf xsrf reset nonce secret refresh access invite verif* confirm* activation state idempotency* apikey",
    "user u uid usr client ip player post item doc article product order shop account member customer device tenant",
    "id data info meta all list set name day daily week weekly month monthly year yearly failed expire bit hll z key "
    "config setting global default",
};
static_assert(vocabularyLines.size() == static_cast<size_t>(Topic::Structure) + 1);

struct Vocabulary {
    QSet<QByteArray> whole;
    QByteArrayList stems;

    bool has(const QByteArray& word) const
    {
        return whole.contains(word) || (word.size() > 2 && word.endsWith('s') && whole.contains(word.chopped(1)))
               || std::any_of(stems.begin(), stems.end(), [&](const QByteArray& stem) {
                      // "account" is no count, and "dashboard" no board.
                      constexpr qsizetype unmistakable = 6;
                      return word.size() > stem.size()
                             && (stem.size() >= unmistakable ? word.contains(stem)
                                                             : word.startsWith(stem) && !word.startsWith("countr"));
                  });
    }
};

const Vocabulary& vocabularyOf(Topic topic)
{
    static const auto all = [] {
        std::array<Vocabulary, vocabularyLines.size()> parsed;
        for (size_t index = 0; index < parsed.size(); ++index) {
            for (QByteArray entry : QByteArray(vocabularyLines[index]).split(' ')) {
                if (entry.endsWith('*'))
                    parsed[index].stems << entry.replace('*', "");
                parsed[index].whole << entry;
            }
        }
        return parsed;
    }();
    return all[static_cast<size_t>(topic)];
}

bool hasTopicUpTo(Topic last, const QByteArrayList& words)
{
    for (int topic = 0; topic <= static_cast<int>(last); ++topic) {
        if (wordFor(static_cast<Topic>(topic), words))
            return true;
    }
    return false;
}

} // namespace

QByteArrayList wordsIn(const QByteArray& text)
{
    QByteArrayList words;
    QByteArray previous;
    qsizetype start = 0;
    for (qsizetype index = 0; index <= text.size(); ++index) {
        const bool separates = index == text.size() || isSeparator(text[index]);
        if (!separates && !(index > 0 && text[index - 1] >= 'a' && text[index] >= 'A' && text[index] <= 'Z'))
            continue;
        if (const QByteArray word = text.mid(start, index - start).toLower(); !word.isEmpty()) {
            words << word;
            if (!previous.isEmpty())
                words << previous + word;
            previous = word;
        }
        start = separates ? index + 1 : index;
    }
    return words;
}

std::optional<QByteArray> wordFor(Topic topic, const QByteArrayList& words)
{
    const auto found = std::find_if(words.begin(), words.end(),
                                    [topic](const QByteArray& word) { return vocabularyOf(topic).has(word); });
    return found != words.end() ? std::optional(*found) : std::nullopt;
}

bool namesAPattern(const QByteArrayList& words)
{
    return hasTopicUpTo(Topic::Locks, words);
}

bool isVocabulary(const QByteArray& text)
{
    return hasTopicUpTo(Topic::Structure, wordsIn(text));
}

} // namespace lab::discovery
