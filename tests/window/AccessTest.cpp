#include "tests/support/Suite.h"
#include "tests/window/Tour.h"
#include "ui/common/Art.h"
#include "ui/common/Languages.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QTreeWidget>

#include <cmath>

namespace goodcard::test {

class AccessTest : public QObject {
    Q_OBJECT

    /// By WCAG 2.
    static double contrast(const QColor &a, const QColor &b)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        const auto light = [&](const QColor &c) {
            return (0.2126 * linear(c.redF())) + (0.7152 * linear(c.greenF())) + (0.0722 * linear(c.blueF())) + 0.05;
        };
        return std::max(light(a), light(b)) / std::min(light(a), light(b));
    }

    static QScrollArea *scroller(Rig &rig)
    {
        return rig.window().centralWidget()->findChild<QScrollArea *>({}, Qt::FindDirectChildrenOnly);
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

    static void speakRowsLanguage(Rig &rig)
    {
        QFETCH(QString, language);
        rig.settings().set(setting::language, language);
        rig.restart();
    }

private slots:
    void textHasEnoughContrast()
    {
        for (const Theme &t : {Theme::light(), Theme::dark()}) {
            QList<std::pair<QColor, QColor>> pairs{
                {t.onCollar, t.collar}, {t.onGreen, t.green}, {t.onTag, t.tag}, {t.onCard, t.card}};
            for (const QColor &ink : {t.ink, t.muted, t.redInk, t.greenInk})
                pairs.append({{ink, t.background}, {ink, t.surface}});
            for (const bestcard::Colour colour : bestcard::colourDeck)
                pairs.append({t.onCard, art::hue(colour)});
            for (const auto &[ink, fill] : std::as_const(pairs))
                QVERIFY2(contrast(ink, fill) >= 4.5, qPrintable(ink.name() + " on " + fill.name()));
        }
    }

    void everyControlHasAName()
    {
        Rig rig;
        tour(rig, [&](const QString &screen) {
            const QList<QWidget *> widgets = rig.window().findChildren<QWidget *>();
            for (QWidget *widget : widgets) {
                if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
                    continue;
                const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!face->text(QAccessible::Name).isEmpty(),
                         qPrintable(screen + ' ' + widget->metaObject()->className() + ' ' + widget->objectName()));
            }
        });
    }

    void everyScreenFitsASmallLaptop_data() { addLanguages(); }

    void everyScreenFitsASmallLaptop()
    {
        Rig rig;
        speakRowsLanguage(rig);
        QStringList tooLarge;
        tour(rig, [&](const QString &screen) {
            if (scroller(rig)->horizontalScrollBar()->maximum() > 0 || scroller(rig)->verticalScrollBar()->maximum() > 0
                || rig.window().width() > 1280)
                tooLarge.append(screen);
        });
        QCOMPARE(tooLarge.join(' '), QString());
    }

    void doubleSizeTextScrolls()
    {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 22));
        Rig rig;
        tour(rig, [&](const QString &screen) {
            QVERIFY2(rig.window().width() <= 1280 && rig.window().height() <= 720, qPrintable(screen));
            const QWidget *page = scroller(rig)->widget();
            QVERIFY2(page->width() >= page->minimumSizeHint().width(), qPrintable(screen));
        });
        QCOMPARE(rig.find("title")->font().pointSizeF(), 27.5);
    }

    void theSheetListsThePagesKeysAndTheMenus()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::Key_Return);
        rig.press(Qt::CTRL | Qt::Key_Slash);
        rig.shoot("shortcuts");
        const auto *sheet = rig.find<QTreeWidget>("shortcuts");
        QCOMPARE(sheet->findItems("G", Qt::MatchExactly).size(), 1);
        QCOMPARE(sheet->findItems("F2", Qt::MatchExactly).at(0)->text(1), "Players");
    }

    void noKeyHasTwoMeanings_data() { addLanguages(); }

    void noKeyHasTwoMeanings()
    {
        Rig rig;
        speakRowsLanguage(rig);
        tour(rig, [&](const QString &screen) {
            QList<QKeySequence> keys;
            for (const QAction *action : rig.window().findChildren<QAction *>())
                keys.append(action->isEnabled() ? action->shortcuts() : QList<QKeySequence>());
            for (const QAction *menu : rig.window().menuBar()->actions())
                keys.append(QKeySequence::mnemonic(menu->text()));
            for (const QAbstractButton *button : rig.window().findChildren<QAbstractButton *>())
                keys.append(button->isVisible() && button->isEnabled() ? button->shortcut() : QKeySequence());
            for (const QShortcut *shortcut : rig.window().findChildren<QShortcut *>()) {
                const auto *owner = qobject_cast<QWidget *>(shortcut->parent());
                keys.append(owner->isVisible() && owner->isEnabled() ? shortcut->key() : QKeySequence());
            }
            for (const QLabel *label : rig.window().findChildren<QLabel *>())
                keys.append(label->isVisible() && label->buddy() ? QKeySequence::mnemonic(label->text())
                                                                 : QKeySequence());
            for (const QKeySequence &key : std::as_const(keys))
                QVERIFY2(key.isEmpty() || keys.count(key) == 1, qPrintable(screen + ' ' + key.toString()));
        });
    }
};
GOODCARD_SUITE(AccessTest)

} // namespace goodcard::test

#include "AccessTest.moc"
#include "core/common/Settings.h"
