#include "tests/window/Tour.h"

#include <QTest>

namespace goodcard::test {

namespace {

class Tour {
public:
    Tour(Rig &rig, std::function<void(const QString &)> inspect)
        : m_rig(rig)
        , m_inspect(std::move(inspect))
    {
    }

    void aroundTheGames()
    {
        visit("first-home");
        visit("practice", Qt::Key_Return);
        visit("practice-look", Qt::Key_Return);
        visit("practice-claim", Qt::Key_S);
        visit("practice-ballot", Qt::Key_1);
        visit("sample-weekend", Qt::CTRL | Qt::Key_1);
        visit("sample-visit", Qt::Key_Return);
        m_rig.room().close();
        visit("good-boy-set-up", Qt::Key_1);
        visit("house-rules", Qt::CTRL | Qt::Key_E);
        visit("good-boy-lesson", Qt::Key_F1);
        visit("best-card-lesson", Qt::Key_O);
        m_rig.room().close();
        visit("best-card-set-up", Qt::Key_2);
    }

    void dealtCards()
    {
        m_rig.start(bestcard::Setup{awkwardNames(), {.bestColour = true, .openBallots = true, .appDeals = true}});
        visit("first-round");
        visit("look", Qt::Key_Return);
        visit("looked", Qt::Key_Space);
        visit("talk", Qt::Key_Escape);
        visit("who-looks", Qt::Key_L);
        m_rig.press(Qt::Key_Escape);
        visit("timer", Qt::Key_T);
        visit("ballot", Qt::Key_Return);
        visit("second-ballot", Qt::Key_C);
        visit("voting", Qt::Key_Escape);
        visit("split", Qt::Key_V);
        visit("overrule", Qt::Key_A);
        visit("verdict", Qt::Key_C);
        visit("reveal", Qt::Key_Return);
        visit("winners", Qt::CTRL | Qt::Key_F);
    }

    void realCards()
    {
        m_rig.start(bestcard::Setup{awkwardNames().first(7), {.bestColour = true, .openBallots = false}});
        visit("green");
        visit("real-talk", Qt::Key_2);
        visit("cover", Qt::Key_Return);
        visit("hidden-ballot", Qt::Key_Return);
        m_rig.press(Qt::Key_Escape);
        visit("holder", Qt::Key_3);
        visit("other-verdict", Qt::Key_V);
        m_rig.press(Qt::Key_Escape);
        visit("next-green", Qt::Key_4);
    }

    void openScoreboard()
    {
        startGoodBoy({});
        visit("open");
        m_rig.type("231");
        visit("open-caught");
        visit("who-found", Qt::Key_C);
        m_rig.press(Qt::Key_Escape);
        m_rig.clock.advance(std::chrono::days(3));
        visit("open-time-up");
        startGoodBoy({.paper = true});
        visit("paper");
        startGoodBoy({.secret = true, .openStart = true});
        visit("secret");
    }

    void checkIn()
    {
        startGoodBoy({.secret = true, .followCard = true});
        for (const Seat by : {3, 5, 7})
            QVERIFY(m_rig.table().attempt(goodboy::Catch{by, 1, {"Fetch", "Could you grab my towel?"}}));
        visit("check-in");
        visit("pin", Qt::Key_Return);
        m_rig.type("1234");
        visit("draw");
        m_rig.type("gec");
        m_rig.press(Qt::Key_Return);
        m_rig.type("1234");
        visit("notes");
        visit("read-card", Qt::Key_R);
        m_rig.press(Qt::Key_Backspace);
        visit("whom", Qt::Key_C);
        visit("words", Qt::Key_2);
        m_rig.press(Qt::Key_Escape);
        m_rig.type("e");
    }

    void telling()
    {
        visit("gather", Qt::CTRL | Qt::Key_F);
        m_rig.press(Qt::Key_Return);
        visit("telling", Qt::Key_2);
        const TableState inTelling = m_rig.state();
        m_rig.press(Qt::CTRL | Qt::Key_H);
        visit("telling-resumed", Qt::Key_Escape);
        QCOMPARE(m_rig.state(), inTelling);
        visit("note", Qt::Key_H);
        m_rig.type("yy");
        visit("check", Qt::Key_N);
        visit("who-caught", Qt::Key_3);
        m_rig.type("n");
        visit("tie", Qt::Key_Return);
        visit("result", Qt::Key_Return);
        m_rig.trigger("replay");
        visit("story", Qt::Key_Return);
        m_rig.press(Qt::Key_Escape);
        visit("home", Qt::Key_Escape);
        visit("hall-of-fame", Qt::CTRL | Qt::Key_H);
    }

private:
    void startGoodBoy(const goodboy::Rules &rules)
    {
        const QDateTime now = m_rig.clock.now();
        m_rig.start(goodboy::Setup{awkwardNames(), rules, 0, goodboy::usualCommands(), now, now.addDays(2)});
    }

    void visit(const QString &screen, QKeyCombination key = Qt::Key_Shift)
    {
        m_rig.press(key);
        m_rig.shoot("tour-" + screen);
        m_inspect(screen);
    }

    Rig &m_rig;
    std::function<void(const QString &)> m_inspect;
};

} // namespace

void tour(Rig &rig, const std::function<void(const QString &screen)> &inspect)
{
    Tour tour(rig, inspect);
    tour.aroundTheGames();
    tour.dealtCards();
    tour.realCards();
    tour.openScoreboard();
    tour.checkIn();
    tour.telling();
}

} // namespace goodcard::test
