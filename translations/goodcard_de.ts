<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>drachen</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>fisch</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>teekanne</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>schirm</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>kaktus</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>rakete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>schnecke</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>krone</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>anker</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>key</source>
        <translation>schlüssel</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>gespenst</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>leiter</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>pilz</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>fahrrad</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>socke</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>mond</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitarre</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>kerze</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>brille</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>beste karte</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1 ist per Handy dabei.</translation>
    </message>
    <message>
        <source>The laptop could not save that.</source>
        <translation>Der Laptop konnte das nicht speichern.</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Zu viele falsche Codes. Versuch es in %n Sekunde wieder.</numerusform>
            <numerusform>Zu viele falsche Codes. Versuch es in %n Sekunden wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>Das ist nicht der Raumcode.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>Öffnet das Fenster, mit der Partie, falls angegeben.</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>Spielt eine Partiedatei nach und gibt den Stand aus.</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>Nimmt Partien ins Archiv auf und gibt ihre IDs aus.</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>Listet die Partien im Archiv auf.</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>Schreibt eine Partie in die Standardausgabe.</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>Gibt die Ruhmeshalle aus.</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>Zeichnet, was der Beamer zeigt.</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>Erstellt einen Punktezettel.</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>Erstellt ein Spielset zum Ausdrucken.</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>Legt Archiv und Einstellungen in diesem Ordner ab.</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>Wählt die Sprache: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Gibt die Version aus.</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>Dieser Befehl hat keine Option „%1“.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>„%1“ braucht die Angabe einer Partie.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>--data braucht einen Ordner.</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>Es gibt keine Übersetzung „%1“.</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>Diese Partie enthält Geheimnisse, die die Mitspielenden noch nicht sehen dürfen. Mit --with-secrets exportierst du sie trotzdem.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>%1 Siehe goodcard --help.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>The archive was busy. Start Good Card again.</source>
        <translation>Das Archiv war belegt. Starte Good Card noch einmal.</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>Good Card kann nicht starten</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>Die Kreuze bleiben bis zum Ende der Partie geheim.</translation>
    </message>
    <message>
        <source>%1 has the card.</source>
        <translation>%1 hat die Karte.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>Die Partie läuft noch.</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>Die gespeicherte Partie %1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>Im Archiv gibt es keine Partie mit der ID „%1“.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>Die Datei weicht in den Einstellungen von der gespeicherten Partie %1 ab.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>Die Datei weicht bei Zug %2 von der gespeicherten Partie %1 ab.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen: Der Ort ist schreibgeschützt, oder eine Datei ist im Weg.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>Diese Partie ging in einem anderen Fenster weiter. Prüfe sie und mach den Zug dann noch einmal.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>Ein anderes Programm belegt %1. Nichts wurde geändert; versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>Der Datenträger mit %1 ist voll. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>Der Datenträger mit %1 ist voll oder defekt. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>%1 lässt sich nicht schreiben: Die Datei oder ihr Ordner ist schreibgeschützt oder fehlt.</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 ist beschädigt oder kein Archiv von Good Card. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 stammt von einem neueren Good Card. Zum Öffnen brauchst du ein Update.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>„%1“ erwartet eine Platznummer, &quot;centre&quot;, &quot;no-vote&quot; oder &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>„%1“ muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>„%1“ erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>„%1“ erwartet eine Platznummer, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>„%1“ erwartet true oder false.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>„%1“ erwartet Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>„%1“ erwartet eine Zeit mit Z oder Zeitversatz, etwa 2026-10-24T18:00:00Z.</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>„%1“ erwartet eines dieser Wörter: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>„%1“ ist keine Einstellung dieses Spiels.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>„%1“ ist kein Zug dieses Spiels.</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>Das ist zu viel Text für eine Namensliste.</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>„%1…“ ist zu lang: Ein Name hat höchstens 64 Zeichen.</translation>
    </message>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>Ein Name braucht 1 bis 64 Zeichen.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>Diesen Platz gibt es in der Partie nicht.</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>Diese Person hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>Eine Partie erlaubt höchstens 500 Korrekturen.</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>Good Boy! ist für 2 bis 50 Personen.</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>Dazu braucht es zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>Ein Fang oder eine Kontrolle braucht eine Zeit, in „at“.</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>Diese Zeit liegt vor dem Beginn der Partie.</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>Diese Zeit liegt nach Ablauf der Frist.</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>Die Frist endet vor dem Beginn der Partie.</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>Die Frist lässt sich nicht in die Vergangenheit legen.</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>Die Liste fasst höchstens 50 Kommandos mit je 1 bis 200 Zeichen.</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>Eine Partie hat eine Geheimkarte oder eine Papierkarte, nicht beides.</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>In einer geheimen Partie gibt es kein Rückgängig. Alle korrigieren ihre eigenen Einträge.</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its finale.</source>
        <translation>In eine geheime Partie greift vor dem Finale niemand ein.</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>Private Seiten gibt es nur in einer geheimen Partie.</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>Diese Person hat keinen solchen Eintrag gemacht.</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>Diese Partie läuft auf Papier und nimmt daher nur die Summen der Karte an.</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>Die Summen brauchen eine Zahl pro Person.</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>Die Kreuze reichen von null bis zu der Zahl, bei der man raus ist.</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>Wer raus ist, kann die Karte nicht haben.</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>Um eine PIN zurückzusetzen, braucht es zwei andere Mitspielende.</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>best card! beginnt mit 5 bis 9 personen.</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>Es blieben zu wenige übrig. Beende lieber die Partie.</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>An diesem Tisch ist kein Platz mehr frei.</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>Eine Runde läuft. Werte oder annulliere sie zuerst.</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>Es läuft keine Runde.</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>Diese Runde wurde nicht gespielt.</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>Grün zählt nur mit der Regel „beste Farbe“.</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>Diese Farben lassen sich aus den neun Farbkarten nicht ziehen.</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>Jede gemerkte Karte und die beste Karte müssen genau einmal ausgeteilt werden.</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>Diese Runde läuft mit echten Karten, hier gibt es also nichts zu sehen.</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>Niemand stimmt für sich selbst.</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>Fürs Nichtabstimmen kann der Tisch nur stimmen, wenn jemand Grün hat.</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>Aufgeben wird mündlich beschlossen, nicht per Stimmzettel.</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>Diese Stimme galt einer früheren Abstimmung.</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>Der Tisch hat sein Urteil schon gefällt.</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>Es gibt noch kein Urteil, also wird keine Karte gezeigt.</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>Gib an, wo die beste Karte war: bei jemandem oder in der Mitte.</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>Die beste Karte wurde woandershin ausgeteilt.</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>Diese Karten wurden schon gezeigt. Korrigiere oder annulliere stattdessen die Runde.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>Hol’s</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Sitz</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Komm</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleib</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Pfötchen</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Gib Laut</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB.</source>
        <translation>Eine Partiedatei hat höchstens 16 MiB.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>Der Text ist weder UTF-8 noch UTF-16 mit Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>Das JSON ist um Zeile %1 fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>Das ist keine Partiedatei von Good Card: Ihr „format“ ist nicht &quot;goodcard-match&quot;.</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>Die Datei hat Version %1 und ist damit zu neu für dieses Good Card.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>Eine ID hat höchstens 64 Buchstaben, Ziffern, Punkte, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>Eine Partie hat höchstens 100.000 Züge.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>Ein Zug muss ein Objekt mit „type“ sein.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>%1, der tisch hat sie gefunden</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>%1, sie lag in der mitte</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>%1, damit erwischt</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>%1, damit durchgekommen</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>%1, der tisch lag daneben</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>%1, keine abstimmung</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>die mitte</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <translation>nicht abstimmen</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>aufgeben</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>der tisch sagt: %1 hat sie.</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>der tisch sagt: sie liegt in der mitte.</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>der tisch hat abgestimmt, nicht abzustimmen.</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>der tisch gibt auf.</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>richtig. die beste karte lag in der mitte.</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>falsch. die beste karte lag in der mitte.</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>richtig. %1 hatte die beste karte.</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>falsch. %1 hatte die beste karte.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1, beste farbe</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1, nie unter null</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>Secret card</source>
        <translation>Geheimkarte</translation>
    </message>
    <message>
        <source>Paper card</source>
        <translation>Papierkarte</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>Offene Tafel</translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>%n Kreuz</numerusform>
            <numerusform>%n Kreuze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>%1 hat %2 erwischt. Damit ist %2 raus.</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>%1 hat %2 erwischt.</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>%1 hat %2 erwischt, ohne Folgen.</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>%2 hat die Karte bei %1 gefunden.</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>%2 hat die Karte bei %1 gefunden, ohne Folgen.</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>Die Spielleitung hat die Karte an %1 gegeben.</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>Die Spielleitung hat die Kreuze von %1 um %2 geändert.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1 ist eingestiegen.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>Am längsten hatte %1 die Karte: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Bestes Herrchen: %1, mit %n Fang.</numerusform>
            <numerusform>Bestes Herrchen: %1, mit %n Fängen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>Jemand von euch hat die Karte</translation>
    </message>
    <message>
        <source>That player is the Dog Handler. A small agreed object, such as a coin, is the proof. It counts only in their pocket or hand.</source>
        <translation>Diese Person ist das Herrchen. Als Beweis dient ein kleiner vereinbarter Gegenstand, etwa eine Münze. Er zählt nur in der Tasche oder in der Hand.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>Schmuggle ein Kommando ein</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk. “Could you get the salt?” is Fetch.</source>
        <translation>Das Herrchen versteckt ein Kommando von der Liste im Gespräch. „Holst du mal das Salz?“ ist Hol’s.</translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>BRAVER HUND!</translation>
    </message>
    <message>
        <source>If you obey, you get an X and become the Handler. A third X puts you out, and then the card stays where it was.</source>
        <translation>Wer gehorcht, bekommt ein Kreuz und wird Herrchen. Mit dem dritten Kreuz bist du raus, und die Karte bleibt, wo sie war.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>Witterst du was?</translation>
    </message>
    <message>
        <source>Ask to see their hands and pockets. If the card is there, you take it and nobody gets an X.</source>
        <translation>Kontrolle: Lass dir Hände und Taschen zeigen. Ist die Karte da, nimmst du sie, und niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>Die wenigsten Kreuze gewinnen</translation>
    </message>
    <message>
        <source>The match ends when time is up or one player is left. Requests made for safety never count.</source>
        <translation>Die Partie endet, wenn die Zeit um oder nur noch eine Person übrig ist. Was der Sicherheit dient, zählt nie.</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>karte merken</translation>
    </message>
    <message>
        <source>everyone secretly draws a pretty good card and remembers its drawing. that is your noted card.</source>
        <translation>alle ziehen geheim eine ganz gute karte und merken sich das bild. das ist deine gemerkte karte.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>beste karte einmischen</translation>
    </message>
    <message>
        <source>it is blank. everyone is dealt one card, and the last goes to the centre. you may look at yours all round.</source>
        <translation>sie ist leer. alle bekommen eine karte, die letzte kommt in die mitte. deine darfst du die ganze runde ansehen.</translation>
    </message>
    <message>
        <source>describe and vouch</source>
        <translation>beschreiben und bürgen</translation>
    </message>
    <message>
        <source>say what you hold: “a teapot.” whoever noted the teapot can vouch that it is in play. the best card’s holder has to lie, and may be claiming your card.</source>
        <translation>sag, was du hast: „eine teekanne.“ wer sich die teekanne gemerkt hat, kann bürgen, dass sie im spiel ist. wer die beste karte hat, muss lügen und nennt vielleicht deine.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>abstimmen</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree.</source>
        <translation>wo ist die beste karte: bei jemandem oder in der mitte? mehr als die hälfte des tisches muss sich einig sein.</translation>
    </message>
    <message>
        <source>score</source>
        <translation>werten</translation>
    </message>
    <message>
        <source>in the centre: everyone +1 if found, −1 if not. with a player: caught, they get −1 and the others +2. missed, they get +2 and the others −2. first to 10 wins.</source>
        <translation>in der mitte: gefunden +1 für alle, sonst −1. bei jemandem: erwischt −1, die anderen +2. nicht erwischt +2, die anderen −2. wer zuerst 10 hat, gewinnt.</translation>
    </message>
    <message>
        <source>A wrong challenge costs nothing.</source>
        <translation>Eine erfolglose Kontrolle kostet nichts.</translation>
    </message>
    <message>
        <source>A player who is out gets no more X’s and never takes the card.</source>
        <translation>Wer raus ist, bekommt keine Kreuze mehr und nimmt nie die Karte.</translation>
    </message>
    <message>
        <source>A tie for fewest X’s is a shared win.</source>
        <translation>Bei Gleichstand mit den wenigsten Kreuzen wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>What happened before the deadline counts, even if it is entered later.</source>
        <translation>Was vor Ablauf der Frist passiert ist, zählt, auch wenn es später eingetragen wird.</translation>
    </message>
    <message>
        <source>everyone votes, and nobody for themselves.</source>
        <translation>alle stimmen ab, niemand für sich selbst.</translation>
    </message>
    <message>
        <source>after a split vote, vote again, agree aloud, or give up, which scores as wrong.</source>
        <translation>ohne mehrheit: neu abstimmen, mündlich einigen oder aufgeben, was als falsch zählt.</translation>
    </message>
    <message>
        <source>with the best colour rule, green gets +3 whatever the verdict, unless the table votes not to vote.</source>
        <translation>mit der regel „beste farbe“ bekommt grün bei jedem urteil +3, außer der tisch stimmt ab, nicht abzustimmen.</translation>
    </message>
    <message>
        <source>the table may finish at any time. the leader wins, and equals share.</source>
        <translation>der tisch darf jederzeit aufhören. wer führt, gewinnt. bei gleichstand wird geteilt.</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Niemand gewinnt.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 teilen sich den Sieg!</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between days, hours and minutes.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd, d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A date or a weekday, then a time of day.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>Platz zurücksetzen</translation>
    </message>
    <message>
        <source>Two other players vouch for %1 with their own PINs. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>Zwei andere bürgen mit ihren eigenen PINs für %1. Der Platz verliert PIN und Handy, und alle erfahren davon.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>&amp;Erste Person</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>Erste &amp;PIN</translation>
    </message>
    <message>
        <source>&amp;Second player</source>
        <translation>Z&amp;weite Person</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>Zweite P&amp;IN</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Person umbenennen</translation>
    </message>
    <message>
        <source>They keep their scores and their place in the hall of fame.</source>
        <translation>Die Punkte und der Platz in der Ruhmeshalle bleiben.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Person</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>Neuer &amp;Name</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>Sie fängt bei null an.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Adjust a score</source>
        <translation>Punkte anpassen</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>Ändere einen Punktestand oder übertrage ihn vom Papier. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Adjust</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>Neuer &amp;Stand</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Re&amp;name a player…</source>
        <translation>Person &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>Person &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Adjust a &amp;score…</source>
        <translation>&amp;Punkte anpassen…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>Diese Partie &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Diese Partie löschen?</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>Die Partie %1 mit %2 ist dann für immer weg, auch aus der Ruhmeshalle.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>Jedes Handy richtet sich nach seinem Browser.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>&amp;Karten per Klick zeigen statt per Halten</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Es gibt keine Datei „%1“.</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format erwartet json oder csv, nicht „%1“.</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>„picture“ braucht -o und die Zieldatei.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>--size erwartet Breite und Höhe von %1 bis %2, etwa 1920x1080, nicht „%3“.</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>--at erwartet eine Zeit wie 2026-10-24T18:30:00Z, nicht „%1“.</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>Das Bild würde die Partiedatei %1 ersetzen.</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>„print“ braucht -o und das Ziel-PDF.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper ist a4 oder letter, nicht „%1“.</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>--kit ist best-card oder good-boy, nicht „%1“.</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>„print“ braucht entweder eine Partiedatei oder --kit.</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 ist die Partiedatei selbst. Wähle einen anderen Namen für das PDF.</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>notiert: %1. bis zum ende der abstimmung kannst du das ändern.</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>du hast nicht abgestimmt.</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>abgestimmt: %1 von %2. %3 müssen sich einig sein.</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>keine mehrheit. noch mal abstimmen.</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>streiten, dann abstimmen.</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>letzte runde</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>runde %1</translation>
    </message>
    <message>
        <source>you have green, the best colour.</source>
        <translation>du hast grün, die beste farbe.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>deine farbe ist %1.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>du bist dabei.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>die spielleitung startet die nächste runde.</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>wer zuerst %1 hat, gewinnt.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>Herrchen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>Read out for a row of the card that this player may not see.</extracomment>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>You are the last one in. Ask for the result.</source>
        <translation>Nur du bist noch drin. Frag nach dem Ergebnis.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>Du bist raus. Spiel zur Tarnung weiter mit.</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>Du hast die Karte.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>Du hast die Karte nicht.</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>%1 haben den Platz von %2 zurückgesetzt.</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>Die Kreuze stehen auf der Papierkarte.</translation>
    </message>
    <message>
        <source>Eyes on the big screen!</source>
        <translation>Alle Augen auf die Leinwand!</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Suche den Laptop…</translation>
    </message>
    <message>
        <source>The laptop is asleep or out of range. This page keeps trying.</source>
        <translation>Der Laptop schläft oder ist außer Reichweite. Diese Seite versucht es weiter.</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>Gib den Raumcode ein, den der Laptop zeigt.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>Du bist dabei. Gleich startet die Spielleitung eine Partie.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>On another phone</source>
        <extracomment>Under a name that another phone has taken.</extracomment>
        <translation>Auf einem anderen Handy</translation>
    </message>
    <message>
        <source>Is your name taken? The host can free it on the laptop’s Phones page.</source>
        <translation>Dein Name ist vergeben? Die Spielleitung kann ihn am Laptop unter „Handys“ freigeben.</translation>
    </message>
    <message>
        <source>Not on the list? Type your name</source>
        <translation>Nicht auf der Liste? Gib deinen Namen ein</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>Die PIN von %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>halten, um deine karten zu sehen</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>ohne halten zeigen</translation>
    </message>
    <message>
        <source>hide my cards</source>
        <translation>meine karten verdecken</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>gemerkt</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>du hast</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>wo ist die beste karte?</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>noch nicht notiert. wird gesendet…</translation>
    </message>
    <message>
        <source>I caught…</source>
        <translation>Ich habe … erwischt</translation>
    </message>
    <message>
        <source>… took the card from me</source>
        <translation>… hat mir die Karte abgenommen</translation>
    </message>
    <message>
        <source>Who obeyed?</source>
        <translation>Wer hat gehorcht?</translation>
    </message>
    <message>
        <source>Who found the card on you?</source>
        <translation>Wer hat die Karte bei dir gefunden?</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>Du hast %1 erwischt.</translation>
    </message>
    <message>
        <source>%1 took the card from you.</source>
        <translation>%1 hat dir die Karte abgenommen.</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>Wann?</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Gerade eben</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Written down.</source>
        <translation>Eingetragen.</translation>
    </message>
    <message>
        <source>Kept on this phone with its time. Open this page near the laptop to deliver it.</source>
        <translation>Mit Uhrzeit auf diesem Handy gespeichert. Öffne diese Seite in der Nähe des Laptops, um es abzuliefern.</translation>
    </message>
    <message>
        <source>Not written down: %1</source>
        <extracomment>%1 is an entry, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>Nicht eingetragen: %1</translation>
    </message>
    <message>
        <source>Show my card</source>
        <translation>Meine Karte zeigen</translation>
    </message>
    <message>
        <source>Hide my card</source>
        <translation>Meine Karte verdecken</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>Your entries</source>
        <translation>Deine Einträge</translation>
    </message>
    <message>
        <source>Correct</source>
        <extracomment>A button beside one of the player&apos;s entries.</extracomment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Withdraw this entry</source>
        <translation>Eintrag zurückziehen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Kommandos</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Wähle eine PIN</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>Mit einer vierstelligen PIN kannst du auch den Laptop nutzen und für andere bürgen, die ihre vergessen haben.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>This page needs JavaScript. Turn it on, or play at the laptop.</source>
        <translation>Diese Seite braucht JavaScript. Schalte es ein oder spiel am Laptop.</translation>
    </message>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones erwartet eine Adresse und einen Port, etwa 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>Du bist dabei, %1. Die Spielleitung bereitet alles vor.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 ist das Archiv selbst. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Wähle zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>„%1“ erwartet eine Zahl, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Only a finished match can be replayed.</source>
        <translation>Nur eine beendete Partie lässt sich abspielen.</translation>
    </message>
    <message>
        <source>correct a round</source>
        <translation>runde korrigieren</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>stand und ende werden neu berechnet. das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>&amp;korrigieren</translation>
    </message>
    <message>
        <source>&amp;round</source>
        <translation>&amp;runde</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>der tisch &amp;sagte</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>ort der &amp;besten karte</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>wer hatte &amp;grün</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>&amp;diese runde annullieren</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>they cannot win, and the majority follows those who stay.</source>
        <translation>wer geht, kann nicht gewinnen. die mehrheit richtet sich nach denen, die bleiben.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card! ist für fünf oder mehr gemacht. es geht auch zu dritt weiter, nur weniger gut.</translation>
    </message>
    <message>
        <source>remove a player</source>
        <translation>person entfernen</translation>
    </message>
    <message>
        <source>&amp;remove</source>
        <translation>&amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;player</source>
        <translation>&amp;person</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>fürs nichtabstimmen</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>stimmte für die mitte</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>stimmte für %1</translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>nicht geschaut</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>%n-mal geschaut</numerusform>
            <numerusform>%n-mal geschaut</numerusform>
        </translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>hat abgestimmt</translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>%1, gemerkt von %2</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>abgegeben: %1 von %2. nötige stimmen: %3.</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>&amp;Wer die Karte hatte</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>Was &amp;passiert ist</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>erwischte</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>verlor sie per Kontrolle an</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>&amp;Die andere Person</translation>
    </message>
    <message>
        <source>Whe&amp;n</source>
        <translation>Wa&amp;nn</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Correct an entry</source>
        <translation>Eintrag korrigieren</translation>
    </message>
    <message>
        <source>The X’s, the Handler and the ending are worked out again.</source>
        <translation>Kreuze, Herrchen und Ende werden neu ermittelt.</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>Withdraw an entry</source>
        <translation>Eintrag zurückziehen</translation>
    </message>
    <message>
        <source>It no longer counts. The story lists it as withdrawn.</source>
        <translation>Er zählt dann nicht mehr. Die Chronik führt ihn als zurückgezogen.</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Zurückziehen</translation>
    </message>
    <message>
        <source>Add a forgotten entry</source>
        <translation>Vergessenes nachtragen</translation>
    </message>
    <message>
        <source>It takes its place by the time that you give.</source>
        <translation>Der Eintrag wird nach der angegebenen Zeit eingeordnet.</translation>
    </message>
    <message>
        <source>Mend a gap</source>
        <translation>Lücke schließen</translation>
    </message>
    <message>
        <source>Before %1 the card got from %2 to %3, and nobody wrote down how.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>Vor %1 kam die Karte von %2 zu %3, und niemand hat eingetragen, wie.</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>Diese Zeit liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It takes the PIN of %1, or a reset by two other players.</source>
        <translation>Dazu braucht es die PIN von %1, oder zwei andere setzen den Platz zurück.</translation>
    </message>
    <message>
        <source>Show everyone the result?</source>
        <translation>Allen das Ergebnis zeigen?</translation>
    </message>
    <message>
        <source>This ends the match for good and opens the card to the whole table. Has everyone made their entries?</source>
        <translation>Das beendet die Partie endgültig und legt die Karte für alle offen. Haben alle ihre Einträge gemacht?</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>&amp;Ergebnis zeigen</translation>
    </message>
    <message>
        <source>These totals replace every entry, end the match for good and are shown to the whole table.</source>
        <translation>Diese Summen ersetzen alle Einträge, beenden die Partie endgültig und werden allen gezeigt.</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>Diese Summen beenden die Partie und ersetzen den Stand der App.</translation>
    </message>
    <message>
        <source>The totals on the paper card</source>
        <translation>Die Summen auf der Papierkarte</translation>
    </message>
    <message>
        <source>X’s</source>
        <translation>Kreuze</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Fänge</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>Wer geht, kann nicht gewinnen und spricht vorher unter vier Augen mit einer Person. Sie bekommt die Karte, falls es eine zu übergeben gibt. Ob das so war, erfährt sonst niemand.</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>Wer geht, kann nicht gewinnen. Die Karte wird gegebenenfalls ohne Kreuz weitergegeben.</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <translation>Person entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>Spricht &amp;mit</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>Die &amp;Karte ginge an</translation>
    </message>
    <message>
        <source>The leaver’s P&amp;IN</source>
        <translation>P&amp;IN der Person, die geht</translation>
    </message>
    <message>
        <source>They have gone: reset their seat first…</source>
        <translation>Schon weg: erst den Platz zurücksetzen…</translation>
    </message>
    <message>
        <source>Hand the card over</source>
        <translation>Karte übergeben</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>Niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>&amp;Hand over</source>
        <translation>Über&amp;geben</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>A&amp;n</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>Kommandos bearbeiten</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>Ein Kommando pro Zeile. Nur diese zählen, und alle können sie sehen.</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>Frist verschieben</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>Die Uhr läuft auch nachts. Ein schlafender Laptop kann nicht klingeln.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>&amp;Ende</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Eine Stunde später</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>Einen Tag später</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>&amp;Kein Zeitlimit</translation>
    </message>
    <message>
        <source>This page is on a phone</source>
        <translation>Diese Seite ist auf einem Handy</translation>
    </message>
    <message>
        <source>%1 has no PIN, so only their phone opens their page. If the phone is lost or flat, two other players can reset the seat.</source>
        <translation>%1 hat keine PIN, daher öffnet nur das eigene Handy die Seite. Ist es weg oder leer, können zwei andere den Platz zurücksetzen.</translation>
    </message>
    <message>
        <source>&amp;Reset the seat…</source>
        <translation>Platz &amp;zurücksetzen…</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1: %2 und %3 haben die PIN von %4 zurückgesetzt.</translation>
    </message>
    <message>
        <source>everyone %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>holder %1, the others %2</source>
        <translation>wer sie hat %1, die anderen %2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>mit der besten farbe bekommt grün %1. abstimmen, nicht abzustimmen, verhindert das: %2.</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>hausregel: punkte fallen nie unter null.</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>die beste karte ist</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>der tisch liegt richtig</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>der tisch liegt falsch</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>in der mitte</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>bei jemandem</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>eine ganz gute karte</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>die beste farbe, %1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>eine ganz gute farbe</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>eine karte ist die beste karte. die anderen sind ganz gut.</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>5 bis 9 personen
etwa 30 minuten</translation>
    </message>
    <message>
        <source>advanced rule: best colour</source>
        <translation>profiregel: beste farbe</translation>
    </message>
    <message>
        <source>each round, everyone also draws a colour, face up. green is the best colour. the table can deny its points only by voting not to vote, and then no card is shown.</source>
        <translation>jede runde ziehen alle auch offen eine farbe. grün ist die beste farbe. ihre punkte verhindert der tisch nur, indem er abstimmt, nicht abzustimmen. dann wird keine karte gezeigt.</translation>
    </message>
    <message>
        <source>our rulings, where the game does not say</source>
        <translation>unsere auslegung, wo das spiel schweigt</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>das set basteln</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>in originalgröße drucken, beidseitig, über die lange kante gewendet. nimm blickdichten karton.</translation>
    </message>
    <message>
        <source>with a one-sided printer, leave out the backs. plain ones are just as alike.</source>
        <translation>bei einseitigem druck die rückseiten weglassen. leere sehen genauso gleich aus.</translation>
    </message>
    <message>
        <source>lay a ruler from crop mark to crop mark, and cut. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>lineal von schnittmarke zu schnittmarke legen und schneiden. jede karte misst 63,5 × 88,9 mm und passt in eine pokerhülle.</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>du solltest 20 ganz gute karten, 9 farben und eine leere karte haben. wirf die nicht weg. sie ist die beste karte.</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>die stimmzettel auf der letzten seite sind für geheime abstimmungen. zeigen geht auch.</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>die ganz guten karten</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>person:</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>von:</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>spielset für best card!</translation>
    </message>
    <message>
        <source>round</source>
        <translation>runde</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>der tisch sagte</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>wo sie war</translation>
    </message>
    <message>
        <source>void</source>
        <translation>annulliert</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>von der spielleitung angepasst</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>in jedem kästchen stehen die punkte der runde, dann die summe.</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>ein haken: der tisch lag richtig.</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*: nachträglich korrigiert.</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>endstand nach %n runde</numerusform>
            <numerusform>endstand nach %n runden</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>punktezettel</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>stand nach %n runde</numerusform>
            <numerusform>stand nach %n runden</numerusform>
        </translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>punktezettel für best card!</translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1 ist ein Spiel von anderen. Good Card ist ein inoffizieller Begleiter.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>Die Kommandos</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>Ende: %1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>Hausregel: Mit %n Kreuz ist man raus.</numerusform>
            <numerusform>Hausregel: Mit %n Kreuzen ist man raus.</numerusform>
        </translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>Hausregel: Bei Gleichstand entscheiden die meisten Fänge.</translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain. When the app keeps the X’s, one dog tag is the proof instead.</source>
        <translation>Einseitig drucken. An den Strichen schneiden und an den Punkten falten, die Namen nach innen, damit außen nichts steht. Zählt die App die Kreuze, dient stattdessen eine Hundemarke als Beweis.</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>Die Ersatzkarte</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>Hier läuft ein Spiel. Erst denken, dann gehorchen.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>Was der Sicherheit dient, zählt nie. Solchen Bitten folgst du immer.</translation>
    </message>
    <message>
        <source>Our rulings, where the game does not say</source>
        <translation>Unsere Auslegung, wo das Spiel schweigt</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Spielset für Good Boy!</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>Ausgeschieden</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>Hat die Karte</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>Der Weg der Karte</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>After a gap: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>Nach einer Lücke: %1</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Zurückgezogen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1 hat die Karte %n-mal gelesen.</numerusform>
            <numerusform>%1 hat die Karte %n-mal gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>Beginn: %1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>Ende: %1</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Punktezettel für Good Boy!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>Fürs Protokoll</translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>Sie stehen auf dem Plakat.</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>Wer gehorcht, bekommt ein Kreuz und diese Karte. Ein Kreuz im dicken Kästchen heißt raus.</translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>Der Drucker %1 hat die Seiten nicht angenommen. Prüfe ihn oder speichere ein PDF.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet. Speichere stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>An den Drucker %1 gesendet.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>Als Bild speichern</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>Als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>Als B&amp;ild speichern…</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>mehrheit</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>die stimmen.</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>keine mehrheit.</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>neu abstimmen, mündlich einigen oder aufgeben.</translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>diese runde zählt nicht.</translation>
    </message>
    <message>
        <source>Stop the show</source>
        <translation>Show beenden</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>Noch Fänge einzutragen?</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>Jemand von euch hat die Karte. Traut niemandem.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1, bitte zum Laptop.</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>ich habe eine teekanne.</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>stimmt. die habe ich mir gemerkt.</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>hat sie</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>kennt sie</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>Heute gewonnen</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>Sucht euch einen Platz. Gleich geht’s los.</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>wer spielt mit?</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>eine karte ist die beste. die anderen sind ganz gut.</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>Per Handy mitspielen</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>per handy mitspielen</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n Person gewinnt!</numerusform>
            <numerusform>%n teilen sich den Sieg!</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>Und gewonnen hat…</translation>
    </message>
    <message>
        <source>right.</source>
        <translation>richtig.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>falsch.</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>ganz gut.</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>zeit.</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>sind die mehrheit</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>haben geschaut</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>haben abgestimmt</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>%1 hat die beste farbe.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1, sieh dir deine karten an.</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>alle anderen: wegschauen.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, du bist dran.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>beschreiben. bürgen. ein bisschen lügen.</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>sagt: %1</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>WEG</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>RAUS</translation>
    </message>
    <message>
        <source>Only the paper card knows.</source>
        <translation>Das weiß nur die Papierkarte.</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>Kein Weg. Niemand wurde erwischt.</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>die letzte</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>ziel: %1</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>Sicherungen von Good Card</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>%n Partie wiederhergestellt.</numerusform>
            <numerusform>%n Partien wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>%n Partie der Sicherung war schon im Archiv.</numerusform>
            <numerusform>%n Partien der Sicherung waren schon im Archiv.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>Die Sicherung weicht bei %n Partie ab; das Archiv behält seine Fassung.</numerusform>
            <numerusform>Die Sicherung weicht bei %n Partien ab; das Archiv behält seine Fassung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged match(es).</source>
        <translation>
            <numerusform>%n beschädigte Partie ausgelassen.</numerusform>
            <numerusform>%n beschädigte Partien ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>Die Sicherung wird die Geheimnisse von %n laufenden Partie enthalten. Wer die Datei hat, kann sie lesen.</numerusform>
            <numerusform>Die Sicherung wird die Geheimnisse von %n laufenden Partien enthalten. Wer die Datei hat, kann sie lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>In einer Partie sind inzwischen Geheimnisse dazugekommen. Nichts wurde gespeichert; sichere noch einmal.</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>Archiv sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>QR-Code für BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>Der Link ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>Diese Partie hat zu viele Mitspielende für einen QR-Code. Kopiere den Link und öffne ihn auf dem Handy.</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>Scanne den Code mit der Kamera eines Handys, auf dem die App BG Stats ist, und die Partie wird dort eingetragen.</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>Der Link enthält Namen, Punkte und Datum. Wer ihn öffnet, sendet sie an BG Stats; Good Card selbst sendet nichts.</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>An BG Stats senden</translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>%n beendete Partie</numerusform>
            <numerusform>%n beendete Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Meiste Siege</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>Beste Siegquote</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>Meiste Partien</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Bestes Pokerface</translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>Bester Riecher</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>Meiste Fänge</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>Am folgsamsten</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>%1 von %n partie gewonnen</numerusform>
            <numerusform>%1 von %n partien gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>%1 von %n gewonnen</numerusform>
            <numerusform>%1 von %n gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>beste serie %1, aktuell %2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>Beste Serie %1, aktuell %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>%1 von %n bluff geglückt</numerusform>
            <numerusform>%1 von %n bluffs geglückt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>%1 von %n stimme richtig</numerusform>
            <numerusform>%1 von %n stimmen richtig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>%n Fang gemacht</numerusform>
            <numerusform>%n Fänge gemacht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>%n-mal erwischt worden</numerusform>
            <numerusform>%n-mal erwischt worden</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>Am häufigsten von %1 (%2)</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>Die Datei wird Geheimnisse enthalten</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>Trotzdem &amp;speichern</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>Partiedateien</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>Diese Partie enthält Geheimnisse, die die Mitspielenden noch nicht sehen dürfen. Wer die Datei öffnet, kann sie lesen.</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>%n Partie aus diesen Dateien ist jetzt im Archiv.</numerusform>
            <numerusform>Die %n Partien aus diesen Dateien sind jetzt im Archiv.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Partiedatei öffnen</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>Partiedatei speichern</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>Punkte exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>Zwei Einträge vereinen</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>Ihre Partien zählen dann für eine Person. Du kannst sie wieder trennen.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>&amp;Dieser Eintrag</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>ist &amp;eigentlich</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>Vereinten Eintrag trennen</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>Er bekommt die Partien zurück, die er hatte, bevor er mit %1 vereint wurde.</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>%1 took that name.</source>
        <translation>%1 hat diesen Namen angenommen.</translation>
    </message>
    <message>
        <source>round %1. the cards are dealt.</source>
        <translation>runde %1. die karten sind verteilt.</translation>
    </message>
    <message>
        <source>round %1, with real cards.</source>
        <translation>runde %1, mit echten karten.</translation>
    </message>
    <message>
        <source>%1 votes.</source>
        <translation>%1 stimmt ab.</translation>
    </message>
    <message>
        <source>%1 votes not to vote.</source>
        <translation>%1 stimmt dafür, nicht abzustimmen.</translation>
    </message>
    <message>
        <source>%1 votes for the centre.</source>
        <translation>%1 stimmt für die mitte.</translation>
    </message>
    <message>
        <source>%1 votes for %2.</source>
        <translation>%1 stimmt für %2.</translation>
    </message>
    <message>
        <source>no majority. the table votes again.</source>
        <translation>keine mehrheit. der tisch stimmt neu ab.</translation>
    </message>
    <message>
        <source>the last round is called.</source>
        <translation>die letzte runde wird angesagt.</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>runde %1 zählt nicht.</translation>
    </message>
    <message>
        <source>the round is called off.</source>
        <translation>die runde wird abgebrochen.</translation>
    </message>
    <message>
        <source>round %1 is corrected: %2</source>
        <extracomment>%2 is a sentence that tells how the round ended.</extracomment>
        <translation>runde %1 wird korrigiert: %2</translation>
    </message>
    <message>
        <source>the timer is set.</source>
        <translation>der timer wird gestellt.</translation>
    </message>
    <message>
        <source>the timer is stopped.</source>
        <translation>der timer wird gestoppt.</translation>
    </message>
    <message>
        <source>ballots are open from now on.</source>
        <translation>ab jetzt wird offen abgestimmt.</translation>
    </message>
    <message>
        <source>ballots are hidden from now on.</source>
        <translation>ab jetzt wird geheim abgestimmt.</translation>
    </message>
    <message>
        <source>the table stops here.</source>
        <translation>der tisch hört hier auf.</translation>
    </message>
    <message>
        <source>a move is taken back.</source>
        <translation>ein zug wird zurückgenommen.</translation>
    </message>
    <message>
        <source>a move is made again.</source>
        <translation>ein zug wird wiederholt.</translation>
    </message>
    <message>
        <source>the host changes the score of %1 by %2.</source>
        <translation>die spielleitung ändert die punkte von %1 um %2.</translation>
    </message>
    <message>
        <source>%1 looks at their cards.</source>
        <translation>%1 sieht sich die eigenen karten an.</translation>
    </message>
    <message>
        <source>The record was mended: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>Die Chronik wurde berichtigt: %1</translation>
    </message>
    <message>
        <source>An entry by %1 was withdrawn.</source>
        <translation>Ein Eintrag von %1 wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>The totals were typed in from the card.</source>
        <translation>Die Summen wurden von der Karte abgetippt.</translation>
    </message>
    <message>
        <source>The deadline was moved to %1.</source>
        <translation>Die Frist wurde auf %1 verschoben.</translation>
    </message>
    <message>
        <source>The deadline was dropped.</source>
        <translation>Die Frist wurde aufgehoben.</translation>
    </message>
    <message>
        <source>The commands were changed.</source>
        <translation>Die Kommandos wurden geändert.</translation>
    </message>
    <message>
        <source>The PIN of %1 was reset.</source>
        <translation>Die PIN von %1 wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>The table asked for the result.</source>
        <translation>Der Tisch hat nach dem Ergebnis gefragt.</translation>
    </message>
    <message>
        <source>A move was taken back.</source>
        <translation>Ein Zug wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>A move was made again.</source>
        <translation>Ein Zug wurde wiederholt.</translation>
    </message>
    <message>
        <source>%1 read the card.</source>
        <translation>%1 hat die Karte gelesen.</translation>
    </message>
    <message>
        <source>%1 opened their page.</source>
        <translation>%1 hat die eigene Seite geöffnet.</translation>
    </message>
    <message>
        <source>The match begins.</source>
        <translation>Die Partie beginnt.</translation>
    </message>
    <message>
        <source>the match begins.</source>
        <translation>die partie beginnt.</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>&amp;Ruhmeshalle</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>Partiedatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>Partiedatei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>Punkte als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>&amp;Archiv sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Rep&amp;lay move by move</source>
        <translation>&amp;Zug für Zug abspielen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>An &amp;BG Stats senden</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ist gegangen</translation>
    </message>
    <message>
        <source>Is out</source>
        <translation>Ist raus</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds so far ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>beste karte: %n-mal</numerusform>
            <numerusform>beste karte: %n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>stimme: %1</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>punkte: %1</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>gemerkt: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>bekommen: %1</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>gemerkt</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>bekommen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>Die Tasten dieser Seite stehen zuerst. Tab bewegt den Fokus, die Leertaste löst aus, was ihn hat.</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;So geht’s</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>Über &amp;Good Card</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>Ein inoffizieller Begleiter für Good Boy! und best card!, zwei Print-and-Play-Spiele von anderen. Freie Software unter der MIT-Lizenz, gemacht mit Qt. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>Na, wer war denn brav?</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>augen auf die leinwand.</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>Das Ende der Partie muss in der Zukunft liegen.</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>Für die Geheimkarte braucht es mindestens drei. Zu zweit wissen beide, wer sie hat.</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>Eine PIN hat vier Ziffern.</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>%1 hat keine PIN gewählt.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>Das ist nicht die PIN von %1.</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>Dieser Platz hat schon eine PIN.</translation>
    </message>
    <message>
        <source>Those were two different PINs. Start again.</source>
        <translation>Das waren zwei verschiedene PINs. Noch mal von vorn.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>Jemand hat diesen Platz gerade belegt.</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>Diesen Platz hat ein anderes Handy.</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>Dieses Handy hat schon einen Platz.</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>Dieses Handy hat keinen Platz in der Partie.</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>Die Spielleitung bereitet keine Partie mehr vor.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>Das gehört zum anderen Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Zu viele falsche PINs. Versuch es in %n Sekunde wieder.</numerusform>
            <numerusform>Zu viele falsche PINs. Versuch es in %n Sekunden wieder.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>die &amp;app teilt aus</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>keine karten nötig. reicht den laptop herum oder nehmt handys.</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>&amp;geheime stimmen, laptop geht herum</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>&amp;beste farbe, die profiregel: grün bekommt +3</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>die app zieht die &amp;farben</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>punkte fallen nie unter &amp;null</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>&amp;echte karten</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>ihr teilt aus, die app zählt mit. drei tasten pro runde.</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>p&amp;unkte zum sieg</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>Punktezettel und Spielsets &amp;drucken…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>Hand&amp;ys</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>Platz %1: %2. %3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>Trennen…</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Beide Spiele</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Rangfolge</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>Noch keine Pokale</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>Beende eine Partie, dann gibt es hier einen Pokal für den Sieg. Oder wähle ein anderes Spiel oder einen anderen Zeitraum.</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>Bring deine Leute dazu, aufs Wort zu gehorchen. Ab 2, das ganze Wochenende.</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>eine karte ist die beste. findet sie. für 5 bis 9, eine halbe stunde.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>neue partie</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>&amp;Offene Tafel</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. With three or more, a variant.</source>
        <translation>Alle sehen die Kreuze und das Herrchen. Ab drei Personen eine Variante.</translation>
    </message>
    <message>
        <source>Secret &amp;card</source>
        <translation>&amp;Geheimkarte</translation>
    </message>
    <message>
        <source>The game as written: each player has a private page behind a PIN.</source>
        <translation>Das Spiel wie im Original: Alle haben eine private Seite mit PIN.</translation>
    </message>
    <message>
        <source>&amp;Paper card</source>
        <translation>P&amp;apierkarte</translation>
    </message>
    <message>
        <source>For a hike: the app keeps the clock, and you type in the totals at the end.</source>
        <translation>Zum Wandern: Die App führt die Uhr, am Ende tippt ihr die Summen ein.</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>Bei Gleichstand zählen die &amp;Fänge</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>&amp;Erstes Herrchen</translation>
    </message>
    <message>
        <source>Agree on a small object, such as a coin, as the proof in the Handler’s pocket.</source>
        <translation>Einigt euch auf einen kleinen Gegenstand, etwa eine Münze, als Beweis in Herrchens Tasche.</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>&amp;Kreuze, bis man raus ist</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Ein Abend</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>Ein Wochenende</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Eine Woche</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>Eigene Dauer</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>Bis zu einem Datum</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source> h</source>
        <extracomment>Follows a number of hours.</extracomment>
        <translation> Std.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source> min</source>
        <extracomment>Follows a number of minutes.</extracomment>
        <translation> Min.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>End date and time</source>
        <translation>Enddatum und Uhrzeit</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>Da&amp;uer</translation>
    </message>
    <message>
        <source>Draw one in secret</source>
        <translation>Geheim auslosen</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>It ends on %1. A sleeping laptop cannot ring, so set an alarm too.</source>
        <translation>Schluss ist am %1. Ein schlafender Laptop kann nicht klingeln, stellt also auch einen Wecker.</translation>
    </message>
    <message>
        <source>It ends when one player is left, or when you say so.</source>
        <translation>Schluss ist, wenn nur noch eine Person übrig ist oder wenn ihr es sagt.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>&amp;Home</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>Gerade läuft nichts. Wähle oben ein Spiel.</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>&amp;Laufend</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>Hier werden die Siege verewigt.</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>&amp;Beendet</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>So geht %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Our rulings, where the original game is silent</source>
        <translation>Unsere Auslegung, wo das Original schweigt</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Show</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>Eine Partie hat höchstens 100.000 Züge.</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>%1, until %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>%1, beendet am %2</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, seit %2</translation>
    </message>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>Das Finale wartet auf %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Seit Beginn</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Die letzten 30 Tage</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Eigener Zeitraum</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Wann</translation>
    </message>
</context>
<context>
    <name>goodcard::PrivacyGuard</name>
    <message>
        <source>Can the room see this screen?</source>
        <translation>Sehen die anderen diesen Bildschirm?</translation>
    </message>
    <message>
        <source>Secrets are about to appear here. If this screen is mirrored to a projector or a TV, extend the desktop or unplug it first.</source>
        <translation>Gleich erscheinen hier Geheimnisse. Wird dieser Bildschirm auf einen Beamer oder Fernseher gespiegelt, erweitere erst den Desktop oder zieh das Kabel.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;Nein, nur eine Person</translation>
    </message>
    <message>
        <source>&amp;Yes, show nothing</source>
        <translation>&amp;Ja, nichts zeigen</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayPage</name>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>Rückblick: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Undo could still reopen this round, so its secrets stay face down.</source>
        <translation>„Rückgängig“ könnte diese Runde wieder öffnen, daher bleiben ihre Geheimnisse verdeckt.</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Names to add</source>
        <translation>Neue Namen</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>Name und Enter, oder eine Liste einfügen</translation>
    </message>
    <message>
        <source>Players, in seat order</source>
        <translation>Mitspielende, in Sitzreihenfolge</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>Das sind mehr als 50 Namen.</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>start</source>
        <translation>start</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>wer spielt mit?</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Wie?</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>wie?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>%n Person. Nötig sind 2 bis 50.</numerusform>
            <numerusform>%n Personen. Nötig sind 2 bis 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>%n person. nötig sind 5 bis 9.</numerusform>
            <numerusform>%n personen. nötig sind 5 bis 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>&amp;Show zeigen</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A noun: what the projector shows. It is on a small button.</extracomment>
        <translation>Show</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>Im &amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>&amp;Abdunkeln</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>Animation übers&amp;pringen</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>Bildschirme &amp;tauschen</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>Bildschirme &amp;erkennen</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>St&amp;umm</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>&amp;Lauter</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>Leise&amp;r</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>Lautstärke %1 von 10.</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>raus</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>gegangen</translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n Fang</numerusform>
            <numerusform>%n Fänge</numerusform>
        </translation>
    </message>
    <message>
        <source>to check in</source>
        <translation>fehlt noch</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>am Handy</translation>
    </message>
    <message>
        <source>Still to be told</source>
        <translation>Wird noch verraten</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>Kreuze verdeckt</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>platz %1</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>hat die Karte</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>von der spielleitung angepasst</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>diese runde zählt nicht.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>name</translation>
    </message>
    <message>
        <source>total</source>
        <translation>summe</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>Das Rennen um die Siege</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>next player</source>
        <translation>nächste person</translation>
    </message>
    <message>
        <source>player before</source>
        <translation>vorige person</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1, wo ist sie?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>stop</source>
        <translation>stopp</translation>
    </message>
    <message>
        <source>time. no rush.</source>
        <translation>zeit ist um. keine eile.</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>noch eine minute</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>2-minuten-timer</translation>
    </message>
    <message>
        <source>&amp;Correct or void an earlier round…</source>
        <translation>Frühere Runde k&amp;orrigieren oder annullieren…</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>korrigieren</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>Runde &amp;annullieren</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>diese runde hat es nie gegeben. vor der nächsten dürfen leute kommen und gehen.</translation>
    </message>
    <message>
        <source>Remove a &amp;player…</source>
        <translation>Person &amp;entfernen…</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>&amp;Geheime Stimmen</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>Letzte Ru&amp;nde ansagen</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>&amp;Jetzt beenden</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>beenden</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>endstand</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>letzte runde. wer führt, gewinnt.</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>runde %1. ziel: %2.</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>ziel: %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>press Space or click here to see your cards</source>
        <translation>leertaste drücken oder hier klicken, um deine karten zu sehen</translation>
    </message>
    <message>
        <source>hold Space or the mouse button here</source>
        <translation>leertaste oder hier die maustaste halten</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>gemerkt: %1. du hast: %2.</translation>
    </message>
    <message>
        <source>you noted</source>
        <translation>gemerkt</translation>
    </message>
    <message>
        <source>you hold</source>
        <translation>du hast</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>gebt den laptop an %1.</translation>
    </message>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>merk dir beide. deine gemerkte karte ist irgendwo am tisch, und du kannst für sie bürgen.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>überspringen</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>alles klar</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>gebt den laptop an %1.</translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>die stimmen bleiben bis zum ende der abstimmung geheim.</translation>
    </message>
    <message>
        <source>that is me</source>
        <translation>das bin ich</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>who wants another look?</source>
        <translation>wer will noch mal schauen?</translation>
    </message>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>alle dürfen, und alle bekommen es mit.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>the app shuffles. you pass the laptop round.</source>
        <translation>die app mischt. ihr reicht den laptop herum.</translation>
    </message>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>alle merken sich eine karte. beste karte einmischen und austeilen.</translation>
    </message>
    <message>
        <source>deal, draw the colours, and pick who has green.</source>
        <translation>austeilen, farben ziehen und auswählen, wer grün hat.</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>eine davon wird die beste karte sein.</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>und wer hat gewonnen?</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>runde %1 austeilen</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>runde %1 starten</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>niemand hat grün</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>letzte runde ansagen</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>dieses spiel kann ewig dauern.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>punkte pro runde</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::StepPanel</name>
    <message>
        <source>to the table</source>
        <translation>zum tisch</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>close the vote</source>
        <translation>auszählen</translation>
    </message>
    <message>
        <source>change a ballot</source>
        <translation>stimme ändern</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>nachsehen</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>alle haben abgestimmt.</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>die abstimmung läuft.</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>keine mehrheit.</translation>
    </message>
    <message>
        <source>vote again, pick the verdict that the table agrees on, or give up, which scores as wrong.</source>
        <translation>stimmt neu ab, wählt das urteil, auf das ihr euch einigt, oder gebt auf, was als falsch zählt.</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>wo ist die beste karte?</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>streitet. dann wählt das urteil des tisches oder stimmt ab. nötig ist %n stimme.</numerusform>
            <numerusform>streitet. dann wählt das urteil des tisches oder stimmt ab. nötig sind %n stimmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>neu abstimmen</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>abstimmen</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n stimme</numerusform>
            <numerusform>%n stimmen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>once the cards are shown, this vote cannot be taken back.</source>
        <translation>sind die karten erst aufgedeckt, lässt sich diese abstimmung nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>turn the cards over</source>
        <translation>karten aufdecken</translation>
    </message>
    <message>
        <source>everyone shows their card. pick where the best card was.</source>
        <translation>alle zeigen ihre karte. wählt aus, wo die beste karte war.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>eyes on the big screen.</source>
        <translation>augen auf die leinwand.</translation>
    </message>
    <message>
        <source>any key skips ahead.</source>
        <translation>jede taste springt weiter.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>nach %n runde. die anderen waren ganz gut.</numerusform>
            <numerusform>nach %n runden. die anderen waren ganz gut.</numerusform>
        </translation>
    </message>
    <message>
        <source>the best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>platz %1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>The card</source>
        <translation>Die Karte</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::EventList</name>
    <message>
        <source>After a gap: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot; By the earlier entries, Ana did not have the card.</extracomment>
        <translation>Nach einer Lücke: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Ask &amp;for the result…</source>
        <translation>Ergebnis &amp;abfragen…</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>&amp;Jetzt beenden</translation>
    </message>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>Su&amp;mmen eintippen…</translation>
    </message>
    <message>
        <source>Finish on &amp;paper…</source>
        <translation>Auf Papier ab&amp;schließen…</translation>
    </message>
    <message>
        <source>&amp;Hand the card over…</source>
        <translation>Karte über&amp;geben…</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Übergeben…</translation>
    </message>
    <message>
        <source>&amp;Correct an entry…</source>
        <translation>Eintrag k&amp;orrigieren…</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>&amp;Withdraw an entry…</source>
        <translation>Eintrag zurü&amp;ckziehen…</translation>
    </message>
    <message>
        <source>Add a for&amp;gotten entry…</source>
        <translation>Vergessenes &amp;nachtragen…</translation>
    </message>
    <message>
        <source>Remo&amp;ve a player…</source>
        <translation>Person &amp;entfernen…</translation>
    </message>
    <message>
        <source>&amp;Edit the commands…</source>
        <translation>Kommandos bearbei&amp;ten…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>&amp;Frist verschieben…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>Catch: they obeyed</source>
        <translation>Fang: hat gehorcht</translation>
    </message>
    <message>
        <source>Challenge: they found the card</source>
        <translation>Kontrolle: Karte gefunden</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>%1 hat die Karte</translation>
    </message>
    <message>
        <source>Who found the card on %1? Nobody gets an X.</source>
        <translation>Wer hat die Karte bei %1 gefunden? Niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>Time’s up. Enter what happened before the deadline, then finish the match.</source>
        <translation>Die Zeit ist um. Tragt ein, was vorher passiert ist, und beendet dann die Partie.</translation>
    </message>
    <message>
        <source>GOOD BOY! %1 Who obeys next?</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>BRAVER HUND! %1 Wer gehorcht jetzt?</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name or press their key.</source>
        <translation>Wenn jemand gehorcht, klick auf den Namen oder drück die Taste dazu.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PaperBoard</name>
    <message>
        <source>Bring the card home</source>
        <translation>Bringt die Karte heim</translation>
    </message>
    <message>
        <source>Time’s up. Type in the totals from the paper card to see who won.</source>
        <translation>Die Zeit ist um. Tippt die Summen der Papierkarte ein und seht, wer gewonnen hat.</translation>
    </message>
    <message>
        <source>The card is in someone’s pocket</source>
        <translation>Die Karte steckt in irgendeiner Tasche</translation>
    </message>
    <message>
        <source>The Handler writes each X on the paper card. At the end, type in its totals here.</source>
        <translation>Das Herrchen macht jedes Kreuz auf der Papierkarte. Am Ende tippt ihr hier die Summen ein.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PinPad</name>
    <message>
        <source>Choose a PIN of four digits. It opens your private page.</source>
        <translation>Wähle eine PIN aus vier Ziffern. Sie öffnet deine private Seite.</translation>
    </message>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>Gib deine PIN ein, während die anderen wegschauen.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hallo, %1</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>PIN vergessen…</translation>
    </message>
    <message>
        <source>Type it once more.</source>
        <translation>Gib sie noch einmal ein.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PrivatePage</name>
    <message>
        <source>I caught…</source>
        <translation>Ich habe … erwischt</translation>
    </message>
    <message>
        <source>… took the card from me</source>
        <translation>… hat mir die Karte abgenommen</translation>
    </message>
    <message>
        <source>Your entries</source>
        <translation>Deine Einträge</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>Die private Seite von %1</translation>
    </message>
    <message>
        <source>When it happened</source>
        <translation>Wann es passiert ist</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message numerus="yes">
        <source>You have %n X(’s)</source>
        <translation>
            <numerusform>Du hast %n Kreuz</numerusform>
            <numerusform>Du hast %n Kreuze</numerusform>
        </translation>
    </message>
    <message>
        <source>As far as the app knows, you are the last one in. Ask for the result.</source>
        <translation>Soweit die App weiß, bist nur du noch drin. Frag nach dem Ergebnis.</translation>
    </message>
    <message>
        <source>You are out. Keep it to yourself, and quietly decline the card.</source>
        <translation>Du bist raus. Behalte es für dich und lehne die Karte unauffällig ab.</translation>
    </message>
    <message>
        <source>As far as the app knows, you have the card. You may read all of it.</source>
        <translation>Soweit die App weiß, hast du die Karte. Du darfst sie ganz lesen.</translation>
    </message>
    <message>
        <source>As far as the app knows, someone else has the card. Stay alert.</source>
        <translation>Soweit die App weiß, hat jemand anderes die Karte. Spitz die Ohren.</translation>
    </message>
    <message>
        <source>I caught %1.</source>
        <translation>Ich habe %1 erwischt.</translation>
    </message>
    <message>
        <source>%1 took the card from me.</source>
        <translation>%1 hat mir die Karte abgenommen.</translation>
    </message>
    <message>
        <source>Did you have the card? Choose a name.</source>
        <translation>Hattest du die Karte? Wähle einen Namen.</translation>
    </message>
    <message>
        <source>Cover my page</source>
        <translation>Seite verdecken</translation>
    </message>
    <message>
        <source>Save the correction</source>
        <translation>Korrektur speichern</translation>
    </message>
    <message>
        <source>Save the entry</source>
        <translation>Eintrag speichern</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>You have made no entry yet.</source>
        <translation>Du hast noch nichts eingetragen.</translation>
    </message>
    <message>
        <source>Withdrawn. The result will list it.</source>
        <translation>Zurückgezogen. Das steht später beim Ergebnis.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::Reminders</name>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy! läuft noch %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1. Late entries still count.</source>
        <translation>Die Zeit für Good Boy! ist am %1 abgelaufen. Nachträge zählen noch.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 Es geht um die Partie mit %2.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Skip to the winners</source>
        <translation>Zur Siegerehrung</translation>
    </message>
    <message>
        <source>Play the finale again</source>
        <translation>Finale wiederholen</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>Wer kommt jetzt?</translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>Und gewonnen hat…</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Zurück zum Ergebnis</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>Chronik zeigen</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>Na, wer war denn brav?</translation>
    </message>
    <message>
        <source>Gather round. We count down from the most X’s to the winners.</source>
        <translation>Alle mal herkommen. Wir zählen runter, von den meisten Kreuzen bis zum Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %1, with %n X(’s).</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Platz %1, mit %n Kreuz.</numerusform>
            <numerusform>Platz %1, mit %n Kreuzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left before the end.</source>
        <translation>Vor dem Ende gegangen.</translation>
    </message>
    <message numerus="yes">
        <source>The story has %n gap(s), and mending may change the result.</source>
        <translation>
            <numerusform>Die Chronik hat %n Lücke. Sie zu schließen kann das Ergebnis ändern.</numerusform>
            <numerusform>Die Chronik hat %n Lücken. Sie zu schließen kann das Ergebnis ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ended on %1.</source>
        <translation>Die Partie endete am %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n Person gewinnt!</numerusform>
            <numerusform>%n teilen sich den Sieg!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SeatPicker</name>
    <message>
        <source>Other names</source>
        <translation>Andere Namen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and the last name of a group of players.</extracomment>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Not here</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>Appell beenden</translation>
    </message>
    <message>
        <source>Call everyone to a check-in</source>
        <translation>Alle zum Appell rufen</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1, komm!</translation>
    </message>
    <message>
        <source>Check-in: everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>Appell: Alle gehen einzeln zum Laptop, damit ein Besuch nichts verrät.</translation>
    </message>
    <message>
        <source>Any last entries?</source>
        <translation>Noch letzte Einträge?</translation>
    </message>
    <message>
        <source>What happened before the deadline still counts. Hold a last check-in, then ask for the result.</source>
        <translation>Was vor Ablauf der Frist passiert ist, zählt noch. Macht einen letzten Appell und fragt dann nach dem Ergebnis.</translation>
    </message>
    <message>
        <source>Who has the card?</source>
        <translation>Wer hat die Karte?</translation>
    </message>
    <message>
        <source>Choose your name to open your private page. There is no hurry: entries can come late.</source>
        <translation>Wähle deinen Namen, um deine private Seite zu öffnen. Keine Eile: Eintragen geht auch später.</translation>
    </message>
    <message>
        <source>Choose PINs on your phones. It takes two to rescue the seat of a lost phone.</source>
        <translation>Wählt auf euren Handys eine PIN. Es braucht zwei, um den Platz eines verlorenen Handys zu retten.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SideBar</name>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>Was der Sicherheit dient, zählt nie.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Kommandos</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>Abgelaufen am %1.</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>Endet am %1.</translation>
    </message>
    <message>
        <source>Play until one player is left, or finish when you like.</source>
        <translation>Spielt, bis nur noch eine Person übrig ist, oder hört auf, wann ihr wollt.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::StoryScreen</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und noch %n.</numerusform>
            <numerusform>Und noch %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A time, then a name or a sentence.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>Wer wen erwischt hat</translation>
    </message>
    <message>
        <source>Mend the first gap…</source>
        <translation>Erste Lücke schließen…</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message>
        <source>Honours and gaps</source>
        <translation>Ehrungen und Lücken</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>Ehrungen</translation>
    </message>
    <message>
        <source>Gaps in the chain</source>
        <translation>Lücken in der Kette</translation>
    </message>
    <message>
        <source>None. Every move of the card is accounted for.</source>
        <translation>Keine. Jeder Wechsel der Karte ist belegt.</translation>
    </message>
    <message>
        <source>Withdrawn entries</source>
        <translation>Zurückgezogene Einträge</translation>
    </message>
    <message>
        <source>Who read the card</source>
        <translation>Wer die Karte gelesen hat</translation>
    </message>
    <message>
        <source>PIN resets</source>
        <translation>Zurückgesetzte PINs</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Dieser Laptop ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>Handys erreichen diesen Laptop jetzt unter %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhonesPage</name>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Anderes Netzwerk</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>VPN oder Container</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Nur dieser Laptop</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Handys zulassen</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Handys trennen</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>QR-Code zum Mitspielen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>Wenn sich ein Handy nicht verbindet</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>Bring das Handy ins selbe WLAN wie diesen Laptop und schalte dort mobile Daten und VPN aus.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It needs no internet.</source>
        <translation>Gäste- und Hotelnetze schotten Geräte oft voneinander ab. Starte auf einem Handy einen Hotspot und verbinde den Laptop und die anderen Handys damit. Internet braucht er nicht.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let in the port, which is the number after the colon.</source>
        <translation>Eine Firewall auf diesem Laptop muss den Port durchlassen, also die Zahl nach dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>Die Daten sind nicht verschlüsselt. Nutze also ein Netzwerk, dem du vertraust.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>Raumcode: %1</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>Gäste können im Browser ihres Handys ihre Karten ansehen, abstimmen und Fänge eintragen. Ohne Installation und ohne Internet.</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>Nur dieser Laptop kann diese Adresse öffnen. Verbinde ihn mit einem Netzwerk oder wähle unten eines aus.</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>Scanne den Code oder tippe diese Adresse in einen Browser.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>Gäste können schon beitreten und ihre Namen eingeben, während du eine Partie vorbereitest.</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>Um einen Platz zu verlegen, gib ihn hier frei. Die Person tippt dann am anderen Handy auf ihren Namen oder spielt am Laptop.</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>Am Laptop</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>Der Platz von %1 ist frei für ein anderes Handy oder den Laptop.</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>Dieses Handy freigeben</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>Handys können %1, Port %2, nicht nutzen: %3</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>Der Endstand</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>Der Zwischenstand</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>Die Kreuze bleiben bis zum Ende geheim</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>Ein neuer Punktezettel</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>Mit diesen Namen</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Spielset für Good Boy!</translation>
    </message>
    <message>
        <source>Card, tags and poster for this match</source>
        <translation>Karte, Marken und Plakat für diese Partie</translation>
    </message>
    <message>
        <source>Pocket card, dog tags and poster</source>
        <translation>Taschenkarte, Hundemarken und Plakat</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Punktezettel für Good Boy!</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>Leer, für den Bleistift</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>spielset für best card!</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>Karten, Farben, Stimmzettel und Regeln</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>punktezettel für best card!</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>Seiten %1 bis %2 von %3</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no second screen, so the show will fill this one during a match.</source>
        <translation>Es gibt keinen zweiten Bildschirm, daher füllt die Show während einer Partie diesen.</translation>
    </message>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>Es gibt keinen anderen Bildschirm. Wenn der Beamer diesen spiegelt, erweitere den Desktop.</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>Schließe erst diese Seite: Beim Tauschen käme sie auf den anderen Bildschirm.</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>Die Show hat ihren Bildschirm verloren. Sie geht weiter, sobald einer angeschlossen ist.</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>Die Show läuft</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>Die Show ist zurück.</translation>
    </message>
</context>
<context>
    <name>goodcard::show::ShowWindow</name>
    <message>
        <source>The show</source>
        <translation>Die Show</translation>
    </message>
</context>
</TS>
