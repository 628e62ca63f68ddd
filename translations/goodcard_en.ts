<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n second.</numerusform>
            <numerusform>%n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>it takes %n vote for one place. nobody votes for themselves.</numerusform>
            <numerusform>it takes %n votes for one place. nobody votes for themselves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>needs %n more</numerusform>
            <numerusform>needs %n more</numerusform>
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
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>it takes %n phone.</numerusform>
            <numerusform>it takes %n phones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>ready: %1. it takes %n more.</numerusform>
            <numerusform>ready: %1. it takes %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>As %n player: %1.</numerusform>
            <numerusform>As %n players: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>The list has %n name.</numerusform>
            <numerusform>The list has %n names.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileText</name>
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
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>The last moves of %n match may be missing.</numerusform>
            <numerusform>The last moves of %n matches may be missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>Saved %n match from the damaged archive.</numerusform>
            <numerusform>Saved %n matches from the damaged archive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>Filled in %n match from other copies.</numerusform>
            <numerusform>Filled in %n matches from other copies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>%n match could not be saved.</numerusform>
            <numerusform>%n matches could not be saved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>%n X</numerusform>
            <numerusform>%n X’s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>%n player are level on fewest X’s!</numerusform>
            <numerusform>%n players are level on fewest X’s!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Best Handler: %1, with %n catch.</numerusform>
            <numerusform>Best Handler: %1, with %n catches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>You are out with %n X. That catch does not move the card: the Handler keeps it.</numerusform>
            <numerusform>You are out with %n X’s. That catch does not move the card: the Handler keeps it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>play rounds until someone has %n point.</numerusform>
            <numerusform>play rounds until someone has %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaperText</name>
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
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>The sheet would have more than %n page. Export the scores as CSV instead.</numerusform>
            <numerusform>The sheet would have more than %n pages. Export the scores as CSV instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>There is only one page.</numerusform>
            <numerusform>There are only %n pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Each won %1 of %n match</numerusform>
            <numerusform>Each won %1 of %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n shared</numerusform>
            <numerusform>%n shared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + %n shared</numerusform>
            <numerusform>%1 + %n shared</numerusform>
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
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>%n shared win</numerusform>
            <numerusform>%n shared wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n win, and %1 shared</numerusform>
            <numerusform>%n wins, and %1 shared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>Got away with the best card once</numerusform>
            <numerusform>Got away with the best card %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>Obeyed %n command</numerusform>
            <numerusform>Obeyed %n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>Caught each other once</numerusform>
            <numerusform>Caught each other %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>Won from %n point behind</numerusform>
            <numerusform>Won from %n points behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1 held the best card, fooled %n player, and let %2 take the blame.</numerusform>
            <numerusform>%1 held the best card, fooled %n players, and let %2 take the blame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1 held the best card, and fooled %n player.</numerusform>
            <numerusform>%1 held the best card, and fooled %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>Your arch-rival: %1</numerusform>
            <numerusform>Your arch-rivals: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>The backup will hold the secrets of %n match in progress. Whoever has the file can read them.</numerusform>
            <numerusform>The backup will hold the secrets of %n matches in progress. Whoever has the file can read them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>It stopped with %n match of the backup to go.</numerusform>
            <numerusform>It stopped with %n matches of the backup to go.</numerusform>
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
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>%1 of %n bluff worked</numerusform>
            <numerusform>%1 of %n bluffs worked</numerusform>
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
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>best card: %n time</numerusform>
            <numerusform>best card: %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong PINs. Try again in %n second.</numerusform>
            <numerusform>Too many wrong PINs. Try again in %n seconds.</numerusform>
        </translation>
    </message>
</context>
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
    <name>ShowText</name>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>Level on X’s, and ahead with %n catch.</numerusform>
            <numerusform>Level on X’s, and ahead with %n catches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n player wins!</numerusform>
            <numerusform>%n players share the win!</numerusform>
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
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>A party’s name has at most %n character.</numerusform>
            <numerusform>A party’s name has at most %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n catch</numerusform>
            <numerusform>%n catches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>%n X, as noted so far</numerusform>
            <numerusform>%n X’s, as noted so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>after %n round. the others were pretty good.</numerusform>
            <numerusform>after %n rounds. the others were pretty good.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowText</name>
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
    <name>goodcard::bestcard::StepPanel</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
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
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>%n more guest waiting</numerusform>
            <numerusform>%n more guests waiting</numerusform>
        </translation>
    </message>
</context>
</TS>
