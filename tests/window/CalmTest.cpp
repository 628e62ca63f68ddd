#include "tests/support/Suite.h"
#include "tests/window/Tour.h"
#include "ui/common/PlayerTile.h"
#include "ui/common/Theme.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace goodcard::test {

/// The budget of a screen of play, and how it follows the window's size.
class CalmTest : public QObject {
    Q_OBJECT

    template <class W> static QList<W *> showing(QWidget *root)
    {
        QList<W *> widgets = root->findChildren<W *>();
        widgets.removeIf([](const W *widget) { return !widget->isVisible(); });
        return widgets;
    }

    static bool isOfPlay(Rig &rig) { return rig.find("more"); }
    static bool isMain(const QWidget *widget) { return widget->property("primary").toBool(); }

    /// Those below the header, but for the players' tiles.
    static QWidgetList controls(Rig &rig)
    {
        const QWidget *header = rig.find("header");
        QWidgetList found = showing<QWidget>(rig.window().centralWidget());
        found.removeIf([header](const QWidget *widget) {
            const auto *list = qobject_cast<const QAbstractItemView *>(widget);
            const bool takesClicks = list && list->viewport()->cursor() == Qt::PointingHandCursor;
            const bool isControl = takesClicks || widget->inherits("QAbstractButton") || widget->inherits("QLineEdit");
            return !isControl || header->isAncestorOf(widget) || qobject_cast<const PlayerTile *>(widget);
        });
        return found;
    }

    /// Without the names, some of which are whole sentences.
    static qsizetype wordsIn(QString text, const QStringList &names)
    {
        for (const QString &name : names)
            text.replace(name, "name");
        return text.simplified().split(' ', Qt::SkipEmptyParts).size();
    }

    static QStringList breaches(Rig &rig)
    {
        QStringList found;
        const QWidgetList all = controls(rig);
        const auto main = std::ranges::count_if(all, isMain);
        const bool tilesAnswer = std::ranges::any_of(showing<PlayerTile>(&rig.window()), &PlayerTile::isChoice);
        // Where a tile, a PIN or one of several claims is the answer, a main button would draw the eye from it.
        const bool needsNoMain = tilesAnswer || rig.find("pin") || rig.find("claim1");
        if (main > 1 || (main == 0 && !needsNoMain))
            found.append(QStringLiteral("%1 main buttons").arg(main));
        if (all.size() - main > 5)
            found.append(QStringLiteral("%1 other controls").arg(all.size() - main));

        QStringList headings;
        qsizetype words = 0;
        for (const QLabel *label : showing<QLabel>(rig.window().centralWidget())) {
            if (QStringList{"heading", "headline", "question"}.contains(label->objectName()))
                headings.append(label->text());
            else if (label->font().pointSizeF() < 1.2 * rig.window().font().pointSizeF()
                     && !QStringList{"narration", "message", "record", "deadlineText"}.contains(label->objectName()))
                words += wordsIn(label->text(), namesOf(rig.state().view));
        }
        if (headings.size() != 1 || headings.first().isEmpty())
            found.append(QStringLiteral("%1 headings").arg(headings.size()));
        else if (rig.text("narration").contains(headings.first()))
            found.append("the narrator repeats the heading");
        if (words > 30)
            found.append(QStringLiteral("%1 words of instruction").arg(words));
        return found;
    }

private slots:
    void everyScreenOfPlayKeepsTheBudget()
    {
        Rig rig;
        QStringList found;
        int screens = 0;
        tour(rig, [&](const QString &screen) {
            if (!isOfPlay(rig))
                return;
            ++screens;
            for (const QString &breach : breaches(rig))
                found.append(screen + ": " + breach);
        });
        QVERIFY2(found.isEmpty(), qPrintable(found.join("; ")));
        QVERIFY(screens >= 45);
    }

    void aChordHasNoBadge()
    {
        const Rig rig;
        const Button plain("plain", "Go");
        QCOMPARE(Button("chord", "Go", Qt::CTRL | Qt::Key_G).sizeHint(), plain.sizeHint());
        QVERIFY(Button("single", "Go", Qt::Key_G).sizeHint().width() > plain.sizeHint().width());
    }

    void aSmallWindowKeepsItsMainButton()
    {
        Rig rig;
        rig.window().resize(960, 510); // What a title bar leaves of 960×540.
        QStringList lost;
        tour(rig, [&](const QString &screen) {
            for (const QWidget *control : controls(rig)) {
                if (isMain(control) && control->visibleRegion().boundingRect() != control->rect())
                    lost.append(screen);
            }
        });
        QCOMPARE(lost.join(' '), QString());
        QCOMPARE(rig.window().size(), QSize(960, 510));
    }

    void wordsAndSpacesGrowWithTheWindow()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        const auto measures = [&] {
            return QList<qreal>{rig.find("heading")->font().pointSizeF(), qreal(rig.find("scores")->width()),
                                qreal(rig.find("startRound")->height()), qreal(em())};
        };
        const QList<qreal> before = measures();
        rig.window().resize(1920, 1050);
        const QList<qreal> large = measures();
        rig.shoot("full-hd");
        rig.window().resize(1280, 690);
        const QList<qreal> again = measures();
        for (qsizetype index = 0; index < before.size(); ++index) {
            QVERIFY2(large[index] > 1.35 * before[index] && large[index] < 1.6 * before[index],
                     qPrintable(QString::number(index)));
            QVERIFY(qAbs(again[index] - before[index]) <= 2);
        }
    }
};
GOODCARD_SUITE(CalmTest)

} // namespace goodcard::test

#include "CalmTest.moc"
