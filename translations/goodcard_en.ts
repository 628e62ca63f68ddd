<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong codes. Try again in %n second.</numerusform>
            <numerusform>Too many wrong codes. Try again in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>%n X</numerusform>
            <numerusform>%n X’s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Best Handler: %1, with %n catch.</numerusform>
            <numerusform>Best Handler: %1, with %n catches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>looked %n time</numerusform>
            <numerusform>looked %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>final score, after %n round</numerusform>
            <numerusform>final score, after %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>so far, after %n round</numerusform>
            <numerusform>so far, after %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>House rule: a player is out at %n X.</numerusform>
            <numerusform>House rule: a player is out at %n X’s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1 read the card %n time.</numerusform>
            <numerusform>%1 read the card %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n player wins!</numerusform>
            <numerusform>%n players share the win!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>Restored %n match.</numerusform>
            <numerusform>Restored %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>The archive already had %n match of the backup.</numerusform>
            <numerusform>The archive already had %n matches of the backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>The backup disagrees about %n match; the archive keeps its own version.</numerusform>
            <numerusform>The backup disagrees about %n matches; the archive keeps its own version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged match(es).</source>
        <translation>
            <numerusform>Left out %n damaged match.</numerusform>
            <numerusform>Left out %n damaged matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>The backup will hold the secrets of %n match in progress. Whoever has the file can read them.</numerusform>
            <numerusform>The backup will hold the secrets of %n matches in progress. Whoever has the file can read them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>%n finished match</numerusform>
            <numerusform>%n finished matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>won %1 of %n match</numerusform>
            <numerusform>won %1 of %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>Won %1 of %n match</numerusform>
            <numerusform>Won %1 of %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>%1 of %n bluff worked</numerusform>
            <numerusform>%1 of %n bluffs worked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>%1 of %n ballot right</numerusform>
            <numerusform>%1 of %n ballots right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>Made %n catch</numerusform>
            <numerusform>Made %n catches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>Caught %n time</numerusform>
            <numerusform>Caught %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>The archive now has the %n match in those files.</numerusform>
            <numerusform>The archive now has the %n matches in those files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds so far ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>best card: %n time</numerusform>
            <numerusform>best card: %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong PINs. Try again in %n second.</numerusform>
            <numerusform>Too many wrong PINs. Try again in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>%n player. It takes 2 to 50.</numerusform>
            <numerusform>%n players. It takes 2 to 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>%n player. it takes 5 to 9.</numerusform>
            <numerusform>%n players. it takes 5 to 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n catch</numerusform>
            <numerusform>%n catches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>argue. then pick the table’s verdict, or take ballots. it takes %n vote.</numerusform>
            <numerusform>argue. then pick the table’s verdict, or take ballots. it takes %n votes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>after %n round. the others were pretty good.</numerusform>
            <numerusform>after %n rounds. the others were pretty good.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PrivatePage</name>
    <message numerus="yes">
        <source>You have %n X(’s)</source>
        <translation>
            <numerusform>You have %n X</numerusform>
            <numerusform>You have %n X’s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %1, with %n X(’s).</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Place %1, with %n X.</numerusform>
            <numerusform>Place %1, with %n X’s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The story has %n gap(s), and mending may change the result.</source>
        <translation>
            <numerusform>The story has %n gap, and mending may change the result.</numerusform>
            <numerusform>The story has %n gaps, and mending may change the result.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n player wins!</numerusform>
            <numerusform>%n players share the win!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::StoryScreen</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
</TS>
