<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teapot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cactus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>banana</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guitar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glasses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatLocks</name>
    <message>
        <source>A PIN has four digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive was busy. Start Good Card again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its finale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player is the Dog Handler. A small agreed object, such as a coin, is the proof. It counts only in their pocket or hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk. “Could you get the salt?” is Fetch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you obey, you get an X and become the Handler. A third X puts you out, and then the card stays where it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask to see their hands and pockets. If the card is there, you take it and nobody gets an X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends when time is up or one player is left. Requests made for safety never count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>everyone secretly draws a pretty good card and remembers its drawing. that is your noted card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is blank. everyone is dealt one card, and the last goes to the centre. you may look at yours all round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>describe and vouch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say what you hold: “a teapot.” whoever noted the teapot can vouch that it is in play. the best card’s holder has to lie, and may be claiming your card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the centre: everyone +1 if found, −1 if not. with a player: caught, they get −1 and the others +2. missed, they get +2 and the others −2. first to 10 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong challenge costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player who is out gets no more X’s and never takes the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie for fewest X’s is a shared win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened before the deadline counts, even if it is entered later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>everyone votes, and nobody for themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after a split vote, vote again, agree aloud, or give up, which scores as wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the best colour rule, green gets +3 whatever the verdict, unless the table votes not to vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table may finish at any time. the leader wins, and equals share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between days, hours and minutes.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A date or a weekday, then a time of day.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two other players vouch for %1 with their own PINs. The seat loses its PIN and its phone, and the table is told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They keep their scores and their place in the hall of fame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust a score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Adjust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name a player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust a &amp;score…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>&amp;Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>goodcard::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>goodcard::PrivacyGuard</name>
    <message>
        <source>Can the room see this screen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets are about to appear here. If this screen is mirrored to a projector or a TV, extend the desktop or unplug it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Yes, show nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
