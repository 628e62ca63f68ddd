#include "core/table/Lobby.h"
#include "tests/core/Logs.h"

namespace goodcard::test {

class SettingsTest : public QObject {
    Q_OBJECT

    static void compareWithTheFixture(Settings &settings)
    {
        QCOMPARE(settings.get(setting::language), "de");
        QCOMPARE(settings.get(setting::theme), "dark");
        QVERIFY(settings.get(setting::reducedMotion) && settings.get(setting::togglePeek));
        QCOMPARE(settings.get(setting::openMatch), "good-boy-secret-v1");
        QCOMPARE(settings.get(setting::lastFolder), "/media/stick");
        QCOMPARE(settings.get(setting::privateDisplays), "eDP-1 1920x1080+0+0@eDP-1");
        QCOMPARE(settings.get(setting::paper), "letter");
        QVERIFY(!settings.get(setting::narrator));
        QCOMPARE(settings.get(setting::volume), 40);
        QVERIFY(settings.get(setting::muted) && settings.get(setting::showInWindow));
        QCOMPARE(settings.get(setting::showScreen), "HDMI-1");
        QCOMPARE(settings.get(setting::swappedTo), "eDP-1");
        QVERIFY(settings.get(setting::phonesOn));
        QCOMPARE(settings.get(setting::port), 8700);
        QCOMPARE(settings.get(setting::roomCode), "KWXYZ");
        QCOMPARE(settings.get(setting::chosenAddress), "192.0.2.20");
        QCOMPARE(settings.get(setting::fixedAddress), "127.0.0.1");

        const FakeClock clock;
        Archive archive = must(Archive::inMemory());
        const Lobby lobby(settings, clock, archive);
        QCOMPARE(lobby.game(), GameKind::BestCard);
        QCOMPARE(lobby.names(), QStringList({"Ana", "Zoë"}));
        QCOMPARE(lobby.playerIds(), QStringList({"ana-1", ""}));
        QCOMPARE(lobby.rowOfPhone("c1e0"), 1);
        QCOMPARE(lobby.lines().last().key, 4);
        QVERIFY(!lobby.lines().first().addedByGuest && lobby.lines().last().addedByGuest);
        QCOMPARE(lobby.choices(), (QVariantMap{{"target", 7}}));
    }

private slots:
    void readsTheFileOfVersion1BeforeAndAfterAWrite()
    {
        const QTemporaryDir folder;
        const QByteArray frozen = bytesOf(testsPath("fixtures/settings-v1.ini"));
        const QString path = saved(folder.filePath("settings.ini"), frozen);
        Settings settings(path);
        compareWithTheFixture(settings);

        settings.setSetUp(settings.setUp());
        settings.save();
        QVERIFY(bytesOf(path) != frozen);
        // QSettings would answer for the same path from memory.
        Settings rewritten(saved(folder.filePath("copy.ini"), bytesOf(path)));
        compareWithTheFixture(rewritten);
    }
};
GOODCARD_SUITE(SettingsTest)

} // namespace goodcard::test

#include "SettingsTest.moc"
