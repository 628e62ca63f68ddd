#include "tests/projector/Catalogue.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/Words.h"
#include "ui/projector/Director.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/Scenes.h"

#include <QPainter>
#include <QProcess>

namespace goodcard::test {

namespace {

struct Writing {
    show::Label label;
    QRectF box;
};

QList<Writing> writingsIn(const show::Scene &scene)
{
    QList<Writing> writings;
    for (const show::Piece &piece : scene.pieces) {
        for (const show::Layer &layer : piece.layers) {
            if (const auto *label = std::get_if<show::Label>(&layer.graphic); label && !piece.motion.exit)
                writings.append({*label, layer.box.translated(piece.box.topLeft())});
        }
    }
    return writings;
}

/// Empty if the scene keeps to the screen, and no name is small or runs into other text.
QString flawIn(const show::Scene &scene, const QStringList &names, bool crowd)
{
    const QList<Writing> writings = writingsIn(scene);
    for (const Writing &writing : writings) {
        const QString &text = writing.label.text;
        // What a TV that crops 5% of each edge leaves.
        const QRectF seen(QPointF(scene.size.width(), scene.size.height()) * 0.0499, scene.size * 0.9002);
        if (!seen.contains(writing.box) || !writing.box.isValid())
            return text + " is off the screen";
        if (!std::ranges::any_of(names, [&](const QString &name) { return isolated(name) == text; }))
            continue;
        if (writing.label.smallest < scene.size.height() / (crowd ? 54 : 24))
            return text + " is too small";
        for (const Writing &other : writings) {
            if (&other != &writing && other.box.intersects(writing.box.adjusted(1, 1, -1, -1)))
                return text + " overlaps " + other.label.text;
        }
    }
    return {};
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT
    QList<Sample> m_samples;

    show::Scene sceneOf(const QString &name, QSize size = {1024, 768}) const
    {
        return show::compose(std::ranges::find(m_samples, name, &Sample::name)->situation, size, Theme::light());
    }

private slots:
    void initTestCase() { m_samples = catalogue(awkwardNames()); }

    void aDealIsDrawnAhead()
    {
        constexpr QSize screen(1024, 768);
        Rig rig;
        rig.start(bestcard::Setup{players(7), {.appDeals = true}});
        const show::Situation before = show::situationIn(rig.room(), rig.library().archive());
        rig.press(Qt::Key_Return);
        const auto piecesDrawn = [&](show::Renderer &renderer, const show::Situation &situation) {
            int count = 0;
            while (renderer.rehearse(show::compose(situation, screen, Theme::light())))
                ++count;
            return count;
        };
        QImage image(screen, QImage::Format_RGB32);
        QPainter painter(&image);
        show::Renderer renderer;
        renderer.paint(painter, screen, show::compose(before, screen, Theme::light()));
        QCOMPARE_GT(piecesDrawn(renderer, show::onceDealt(before).value()), 10);
        QCOMPARE(piecesDrawn(renderer, show::situationIn(rig.room(), rig.library().archive())), 0);
    }

    void keepsNamesLargeAndApart()
    {
        for (Sample sample : std::as_const(m_samples)) {
            sample.situation.message.clear();
            for (const QSize size : {QSize(1024, 768), QSize(1920, 1080), QSize(3840, 2160), QSize(3440, 1440)}) {
                const show::Scene scene = show::compose(sample.situation, size, Theme::light());
                const QString flaw = flawIn(scene, labelsFor(awkwardNames()), sample.name.startsWith("crowd"));
                QVERIFY2(flaw.isEmpty(), qPrintable(sample.name + ": " + flaw));
            }
        }
    }

    void showsEveryPlayerWithTheirScore()
    {
        for (const char *name : {"best-card-voting", "best-card-reveal", "best-card-below-zero", "best-card-winners"}) {
            QStringList large;
            for (const Writing &writing : writingsIn(sceneOf(name))) {
                if (writing.label.size >= 1080 / 24)
                    large.append(writing.label.text);
            }
            const PublicView view = std::ranges::find(m_samples, name, &Sample::name)->situation.table->view;
            for (const Standing &standing : standingsOf(view)) {
                QVERIFY2(large.contains(isolated(standing.name)), name);
                QVERIFY2(large.contains(words::number(standing.score)), name);
            }
        }
    }

    void showsAllOfFiftyPlayers()
    {
        for (const char *name :
             {"crowd-start", "crowd-secret", "crowd-secret-phones", "crowd-draw", "crowd-what-happened-keys",
              "crowd-check", "crowd-tie", "crowd-long-story-end", "crowd-winners"})
            QCOMPARE(sceneOf(name).transcript().count("Guest "), 41);
    }

    void showsNoCardBeforeTheTellingOrAnUntiedWinner()
    {
        QCOMPARE(sceneOf("good-boy-winner-to-come").transcript(), "And the winner is…");
        const QString gather = sceneOf("good-boy-gather").transcript();
        QVERIFY(gather.startsWith("The game is over."));
        QVERIFY(!gather.contains("Sam") && !gather.contains('0'));
    }

    void shortensALongNameToItsBox()
    {
        QImage image(600, 200, QImage::Format_RGB32);
        image.fill(Qt::white);
        const QImage blank = image;
        QPainter painter(&image);
        show::paintGraphic(painter, {150, 60, 300, 80}, show::Scene().nameLabel(awkwardNames().first()));
        QVERIFY(image != blank);
        painter.fillRect(146, 60, 308, 80, Qt::white);
        QCOMPARE(image, blank);
    }

    void explainsEveryPointOnceItHasSettled()
    {
        const QString transcript = sceneOf("best-card-wrong").transcript();
        QVERIFY(transcript.contains("wrong. the best card was in the centre."));
        QCOMPARE(transcript.count("−1, it was in the centre"), 5);
        QVERIFY(sceneOf("best-card-shared-win").transcript().contains("share the win!"));
        QVERIFY(sceneOf("best-card-lesson-3").transcript().contains("I noted the teapot"));
    }

    void drawsAsSharplyAtAnyPixelRatio()
    {
        const show::Scene scene = sceneOf("good-boy-start");
        QImage doubled(1024, 768, QImage::Format_RGB32);
        doubled.setDevicePixelRatio(2);
        QPainter painter(&doubled);
        show::Renderer().paint(painter, doubled.size(), scene);
        painter.end();
        doubled.setDevicePixelRatio(1);
        QCOMPARE(doubled, show::settled(scene, {1024, 768}));
    }

    void drawsACodeThatACameraReads()
    {
        const QTemporaryDir folder;
        for (const char *name : {"lobby-phones", "best-card-looks-phones"}) {
            QVERIFY(show::settled(sceneOf(name), {1024, 768}).save(folder.filePath("scene.png")));
            QProcess camera;
            camera.start("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("scene.png")});
            QVERIFY(camera.waitForFinished());
            QCOMPARE(camera.readAllStandardOutput().trimmed(), "http://192.168.1.20:8640/?room=WOOF");
        }
    }
};
GOODCARD_SUITE(SceneTest)

} // namespace goodcard::test

#include "SceneTest.moc"
