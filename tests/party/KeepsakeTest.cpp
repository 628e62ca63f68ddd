#include "tests/party/Trips.h"
#include "tests/print/Pdf.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"
#include "ui/common/PartyWords.h"
#include "ui/print/PartyPages.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/RecapPicture.h"
#include "ui/projector/scenes/Scenes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard::test {

class KeepsakeTest : public QObject {
    Q_OBJECT

    /// Empty if all its text is on the screen, and none lies on another.
    static QString flawIn(const show::Scene &scene)
    {
        QList<std::pair<QRectF, QString>> texts;
        for (const show::Piece &piece : scene.pieces) {
            for (const show::Layer &layer : piece.layers) {
                const auto *label = std::get_if<show::Label>(&layer.graphic);
                if (!label)
                    continue;
                const QRectF box = layer.box.translated(piece.box.topLeft());
                if (!box.isValid() || !scene.area.adjusted(-1, -1, 1, 1).contains(box))
                    return label->text + " is off the screen";
                for (const auto &[other, text] : std::as_const(texts)) {
                    if (other.intersects(box.adjusted(1, 1, -1, -1)))
                        return label->text + " overlaps " + text;
                }
                texts.emplace_back(box, label->text);
            }
        }
        return {};
    }

    static void shoot(const show::Scene &scene, const QSize &size, const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("GOODCARD_SHOTS"); !folder.isEmpty())
            show::settled(scene, size).save(folder + '/' + QTest::currentDataTag() + '-' + name + ".png");
    }

private slots:
    /// A language leaves its locale and direction behind.
    void cleanup() { const Language english("en"); }

    void everythingFits_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("language");
        QStringList crowd = players(9);
        while (crowd.size() < 50)
            crowd.append(QStringLiteral("Guest %1").arg(crowd.size() + 1));
        QTest::newRow("two") << players(2) << "en";
        QTest::newRow("nine") << players(9) << "en";
        QTest::newRow("thirty") << crowd.first(30) << "en";
        QTest::newRow("fifty") << crowd << "en";
        QTest::newRow("awkward") << awkwardNames() << "en";
        QTest::newRow("arabic") << QStringList{"ليلى", "عبد الرحمن", "نور", "يوسف", "مريم", "Ana"} << "ar";
    }
    void everythingFits()
    {
        QFETCH(QStringList, names);
        QFETCH(QString, language);
        const Language chosen(language);
        Recap recap = recapAfter(trip(names));
        recap.party.name = language == u"ar" ? "بيت البحيرة 2026"
            : names == awkwardNames()        ? "The <b>eleventh</b> annual reunion of the rowing club & friends"
                                             : "Lake house 2026";
        const show::Scene picture = show::recapScene(recap);
        shoot(picture, {1080, 1920}, "picture");
        QCOMPARE(flawIn(picture), "");
        for (const words::Honour &honour : words::honoursOf(recap))
            QVERIFY(picture.transcript().contains(honour.title) && picture.transcript().contains(honour.reason));

        Ceremony ceremony{std::make_shared<Recap>(recap)};
        const Invitation invitation{"http://192.168.1.20:8640/WOOF", "192.168.1.20:8640", "WOOF"};
        for (; ceremony.position <= ceremony.steps().size(); ++ceremony.position) {
            const bool lobby = ceremony.position == ceremony.steps().size();
            const show::Situation situation{.room = {.page = lobby ? Page() : Page(ceremony), .invitation = invitation},
                                            .party = recap};
            QCOMPARE(flawIn(show::compose(situation, {1024, 768}, Theme::light())), "");
            const show::Scene wide =
                show::compose(situation, {1280, 720}, names == awkwardNames() ? Theme::dark() : Theme::light());
            QCOMPARE(flawIn(wide), "");
            shoot(wide, {1280, 720}, QString::number(ceremony.position + 10));
        }

        const Pdf sheet(printing::recapSheet(recap, printing::Paper::Letter),
                        QTest::currentDataTag() + QString("-recap"));
        QCOMPARE(sheet.pageCount(), 1);
        QVERIFY(sheet.narrowestMargin() >= 7);
        if (names.last().startsWith("Guest"))
            QVERIFY(sheet.text().contains(recap.players.at(29).fame.label));
    }

    void eachHolderOfAnAwardGetsACertificate()
    {
        Recap recap = recapAfter({catches("one", players(3), {{0, 1}, {1, 0}, {0, 1}})});
        recap.party.name = "Lake house";
        const Pdf pdf(printing::certificates(recap, printing::Paper::A4), "certificates");
        const QStringList expected{"Champion Cleo", "Best Handler Ana", "Goodest boy Ben", "Arch-rivals Ana",
                                   "Arch-rivals Ben"};
        QCOMPARE(pdf.pageCount(), 5);
        for (int page = 1; page <= 5; ++page) {
            const QString text = pdf.text(page);
            QVERIFY2(text.contains(expected[page - 1]) && text.contains("Lake house 23 October 2026"),
                     qPrintable(text));
        }
        QVERIFY(pdf.narrowestMargin() >= 7);
    }

    void theCommandTellsTheLatestPartyOrASpan()
    {
        ScratchArchive shelf({catches("old", players(2), {{1, 0}}, "2026-10-02T10:00:00Z"),
                              catches("new", players(3), {{0, 1}, {0, 2}})});
        const auto run = [&](const QStringList &arguments) {
            return runTool(programPath(),
                           QStringList{"recap", "--lang", "en", "--data", shelf.folder.path()} + arguments);
        };
        const auto json = [&](const QStringList &arguments) {
            return QJsonDocument::fromJson(run(arguments + QStringList("--json")).out);
        };
        const QJsonDocument latest = json({});
        QCOMPARE(latest["matches"], 1);
        QCOMPARE(latest["champions"], QJsonArray{"Ana"});
        QCOMPARE(latest["awards"][1]["id"], "goodest-boy");
        QCOMPARE(latest["awards"][1]["players"], (QJsonArray{"Ben", "Cleo"}));
        QCOMPARE(json({"--from", "2026-10-01T00:00:00Z"})["champions"], (QJsonArray{"Ana", "Ben"}));
        QCOMPARE(json({"--to", "2026-10-02"})["champions"], QJsonArray{"Ben"});
        QCOMPARE(json({"--from", "2026-10-23T10:03:00Z", "--to", "2026-10-23T10:03:00Z"})["matches"], 1);
        QCOMPARE(json({"--from", "2027-01-01"})["matches"], 0);
        QVERIFY(run({"--title", "Lake house"}).out.startsWith("Lake house\n23 October 2026\n"));

        QCOMPARE(run({"-o", shelf.path("out.png")}).status, 0);
        QCOMPARE(QImage(shelf.path("out.png")).size(), QSize(1080, 1920));
        QCOMPARE(run({"-o", shelf.path("out.pdf"), "--title", "Lake house"}).status, 0);
        QVERIFY(Pdf::at(shelf.path("out.pdf")).text().startsWith("Lake house"));
        QCOMPARE(run({"-o", shelf.path("out.pdf"), "--certificates"}).status, 0);
        QCOMPARE(Pdf::at(shelf.path("out.pdf")).pageCount(), 4);

        QCOMPARE(run({"-o", shelf.path("none.png"), "--from", "2027-01-01"}).status, 1);
        QCOMPARE(run({"-o", shelf.path("none.gif")}).status, 2);
        QVERIFY(!QFile::exists(shelf.path("none.png")) && !QFile::exists(shelf.path("none.gif")));
        QVERIFY(run({"--from", "teatime"}).err.contains("teatime"));
        QCOMPARE(run({"--from", "2026-10-03", "--to", "2026-10-02"}).status, 2);
    }
};
GOODCARD_SUITE(KeepsakeTest)

} // namespace goodcard::test

#include "KeepsakeTest.moc"
