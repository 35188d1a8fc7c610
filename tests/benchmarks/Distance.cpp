#include "tests/benchmarks/Distance.h"

#include "tests/benchmarks/Measuring.h"
#include "tests/support/Proxy.h"
#include "widgets/views/PagedTable.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace lab::benchmark {

void distance()
{
    constexpr std::chrono::milliseconds roundTrip{50};
    BenchServer server;
    server.loadDemo({"sessions", "leaderboard", "checkin", "streak", "timeline"});
    const test::Proxy proxy(server.sandbox.endpoint(), roundTrip);
    Client client(proxy.endpoint());
    QList<double> pings;
    for (QElapsedTimer timer; pings.size() < 6; pings << msSince(timer)) {
        timer.start();
        client.call("PING");
    }

    const std::vector<QByteArrayList> openings{{"sessions"},
                                               {"leaderboard", "board", "arcade"},
                                               {"checkin", "user", "1225", "month", "2021-01"},
                                               {"streak", "user", "amara"},
                                               {"timeline", "user", "amara"}};
    for (const QByteArrayList& opening : openings) {
        const QString label = "Over 50 ms: " + QString::fromUtf8(opening.first());
        MainWindow window(optionsFor("races", {"--url", proxy.url().toUtf8()}), nullptr);
        window.show();
        paintWhen(window, [&] { return window.server().state() == OpenServer::State::Online && window.isSettled(); });
        forgetTurns();
        QElapsedTimer timer;
        timer.start();
        asATurn([&] { window.serverView().open(opening.first()); });
        for (qsizetype index = 1; index < opening.size(); index += 2)
            window.page().select(opening[index], opening[index + 1]);
        paintWhen(window, [&] { return window.page().hasData(); });
        reportRatio(label + " opens, against PING", msSince(timer), median(pings), "ms", 4);
        if (opening.first() != "sessions")
            continue;

        auto* table = window.page().findChild<PagedTable*>();
        auto* field = window.page().findChild<QLineEdit*>("find");
        for (int step = 0; step < 200; ++step) {
            QKeyEvent letter(QEvent::KeyPress, step % 2 == 0 ? Qt::Key_A : Qt::Key_Backspace, {},
                             step % 2 == 0 ? "a" : "");
            asATurn([&] { QApplication::sendEvent(field, &letter); });
            asATurn([&] { table->findChild<QScrollBar*>("wholeScrollBar")->setValue(step * 37 % 1000); });
            paintFor(window, 10);
        }
        reportTurns(label + ", typing and scrolling");
    }
}

} // namespace lab::benchmark
