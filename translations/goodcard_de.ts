<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n sekunde.</numerusform>
            <numerusform>%n sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>no pressure.</source>
        <translation>nur kein druck.</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>zeigt schon mal auf jemanden.</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>ein bauchgefühl reicht.</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>kommt zum ende.</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>willkommen. eine karte ist die beste. die anderen sind ganz gut.</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>einige sind neu. die einführung dauert zwei minuten.</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>reden, dann neu abstimmen.</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>demokratie ist mühsam. noch mal.</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>jemand wird umdenken müssen.</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>das hat nichts geklärt. noch mal.</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>ihr könnt euch auch mündlich einigen oder aufgeben. aufgeben zählt als falsch.</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>mutig.</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>wir werden sehen.</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>zur kenntnis genommen.</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>wenn ihr meint.</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>interessant.</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>kein kommentar.</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>karten auf den tisch.</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>zeit ist um. stimmt ab, wann ihr wollt.</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>das war der timer. er hat nichts zu sagen.</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>die zeit ist um. meinungen, bitte.</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>vergesst es.</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>das ist nie passiert.</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>weitermachen.</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>die anderen waren ganz gut.</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>runde %1.</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>runde %1. frische karten.</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>dies ist runde %1.</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>runde %1. traut niemandem.</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>grün bekommt +3, außer der tisch sagt die abstimmung ab. das gibt −1 für alle.</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>karte merken, zurücklegen, beste karte einmischen, austeilen.</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>%1, deine stimme.</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>weiter zu %1.</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>und %1?</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>es braucht %n stimme für denselben ort. niemand stimmt für sich selbst.</numerusform>
            <numerusform>es braucht %n stimmen für denselben ort. niemand stimmt für sich selbst.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>%1, du darfst schauen.</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>%1. keine miene verziehen.</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>und jetzt %1.</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>%1, wirf einen blick darauf.</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>%1. der rest schaut weg.</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>karten für %1.</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>deine gemerkte karte wurde wieder eingemischt. du hast die andere.</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>sagt, was ihr habt.</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>wo ist die beste karte? erörtert.</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>jemand von euch lügt vielleicht. los.</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>die debatte ist eröffnet.</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>nennt jemand deine gemerkte karte, bürge dafür.</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>niemand hat gelogen. wie nett.</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>ein triumph des vertrauens.</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>sie lag da einfach so.</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>in der mitte gefunden, gibt sie allen +1.</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>alle waren unschuldig.</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>entschuldigungen wären angebracht.</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>sie lag direkt vor eurer nase.</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>in der mitte übersehen, kostet sie alle einen punkt.</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>es war eine solide lüge.</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>so etwas wie gerechtigkeit.</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>das gesicht hat es verraten.</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>gut erkannt.</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>wer damit erwischt wird, bekommt −1, die anderen +2.</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>merkt euch dieses gesicht.</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>und ihr habt das geglaubt.</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>schamlos.</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>freundschaften sind schon an weniger zerbrochen.</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>wer damit durchkommt, bekommt +2, die anderen −2.</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>die missgunst siegt.</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>wir werden es nie erfahren.</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>kleinlich, aber erlaubt.</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>alle bekommen −1, und grün geht leer aus.</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>gleichstand an der spitze. teilen oder stechen.</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>und das war die letzte runde.</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>niemand führt allein. weiterspielen.</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>%1 führt mit %2.</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>das waren alle. bitte auszählen.</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>alle stimmen sind da.</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>alle haben eine meinung. bitte auszählen.</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>ein stechen. wer zuerst allein führt, gewinnt.</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>korrigiert.</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>runde %1 korrigieren</translation>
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
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>&amp;diese runde annullieren</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>mitten in der runde beenden?</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>diese runde zählt nicht, und wer jetzt führt, gewinnt.</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>&amp;beenden</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>hausregeln</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>sie gelten ab der nächsten runde. gespielte runden bleiben, wie sie gewertet wurden.</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>än&amp;dern</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>&amp;beste farbe: grün bekommt +3</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>abstimmung abgesagt</translation>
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
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>eine mehrheit</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>%n fehlt noch</numerusform>
            <numerusform>%n fehlen noch</numerusform>
        </translation>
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
        <source>%1, noted by %2</source>
        <translation>%1, gemerkt von %2</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>gelogen: „%1“</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>abgegeben: %1 von %2. nötige stimmen: %3.</translation>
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
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>person „%1“</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>die mitte</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>abstimmung absagen</translation>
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
        <translation>der tisch hat die abstimmung abgesagt.</translation>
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
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>behauptet: %1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>„%1.“</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>die wahrheit</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>lüge: deine gemerkte karte</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>lüge: schon genannt</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>lüge: frei erfunden</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revanche</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>es braucht %n handy.</numerusform>
            <numerusform>es braucht %n handys.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>bereit: %1. es fehlt noch %n.</numerusform>
            <numerusform>bereit: %1. es fehlen noch %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>%1 reads like &quot;close the vote&quot;, and %2 like &quot;ready: Ana. it takes 3 more.&quot;</extracomment>
        <translation>%1? %2</translation>
    </message>
    <message>
        <source>yet to vote: %1.</source>
        <extracomment>%1 lists players.</extracomment>
        <translation>noch nicht abgestimmt: %1.</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>grün bringt +3.</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>keine farben mehr.</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>bei gleichstand wird der sieg geteilt.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>die regeln bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1, beste farbe</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1, nie unter null</translation>
    </message>
</context>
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
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>das ist das ganze spiel. Esc führt zur startseite, dort beginnst du ein echtes.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>mehr als die hälfte ist sich einig. deck die karten auf und sieh, wer gelogen hat.</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>kein ort hat drei stimmen. stimm neu ab: die bots rücken zusammen.</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>alle haben eine karte gezogen und sich gemerkt. die wurden mit der besten karte gemischt und verteilt, eine kam in die mitte. sieh dir deine beiden an.</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>die bots haben gesagt, was sie haben. du hast nichts zu verbergen, also sag die wahrheit.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>du hast die beste karte, also musst du lügen. deine gemerkte karte, „%1“, ist vergeben. jede lüge hinterlässt spuren.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>du hast die beste karte, also musst du lügen. niemand nennt deine gemerkte karte, „%1“, sie liegt also in der mitte. nenn sie: niemand kann widersprechen.</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>alle haben auch ihre gemerkte karte genannt. jetzt stimm ab wie die unschuld selbst: schieb es auf die mitte oder einen bot.</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>du hast ohne not gelogen, das macht dich verdächtig. stimm trotzdem ab.</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>zwei sagen „%1“: du und %2. du weißt, wer die karte wirklich hat. stimm für den, der lügt.</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>zwei sagen „%1“: %2 und %3. eins davon ist gelogen. wer lügt, nennt gern die eigene gemerkte karte.</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>%1 sagt „%2“, aber das hat sich niemand gemerkt. nur gemerkte karten sind im spiel. stimm ab.</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>alle nennen etwas anderes, und jede karte hat sich jemand gemerkt. wenn niemand lügt, liegt die beste karte in der mitte. stimm ab.</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>die bots haben dich durchschaut.</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>du bist damit durchgekommen.</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>niemand musste lügen.</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>„%1“ war gelogen.</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>du bekommst %1.</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>ab jetzt teilt der zufall aus.</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>das ist das ganze spiel.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>mehr als die hälfte ist sich einig. jetzt sieh, wer gelogen hat.</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>du und vier bots. eine karte ist leer: die beste karte. wer sie bekommt, verheimlicht sie, die anderen suchen sie.</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>drück Enter.</translation>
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
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>„backup“ braucht -o und die Zieldatei.</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>Öffnet das Fenster, mit der Partie, falls angegeben.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>Erstellt eine Partiedatei aus einer Namensliste.</translation>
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
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>Gibt Champion, Preise und Momente einer Party aus; ohne Angabe die der letzten.</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>Erstellt ihr Bild, ihre Bilanz oder ihre Urkunden.</translation>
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
        <source>Writes a backup of the archive.</source>
        <translation>Erstellt eine Sicherung des Archivs.</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>Nimmt eine Sicherung ins Archiv auf.</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>Baut ein beschädigtes Archiv neu auf.</translation>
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
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>Dieser Befehl hat keine Option „%1“.</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>„restore“ braucht die Angabe einer Sicherung.</translation>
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
        <source>There is no file “%1”.</source>
        <translation>Es gibt keine Datei „%1“.</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format erwartet json oder csv, nicht „%1“.</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator erwartet ein Komma oder ein Semikolon, nicht „%1“.</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator braucht --format csv.</translation>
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
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>Als %n Person: %1.</numerusform>
            <numerusform>Als %n Personen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>%1 %2 Nenne die Spalte mit den Namen „Name“, oder schreib jeden Namen in Anführungszeichen in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>„new“ braucht das Spiel: best-card oder good-boy.</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>„new“ braucht --players und eine Datei mit Namen.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>Die Liste hat %n Namen.</numerusform>
            <numerusform>Die Liste hat %n Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>Good Card kann es aus der letzten täglichen Sicherung zurückholen. Um stattdessen neu anzufangen, verschiebe den Ordner %1.</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>Das Archiv fehlt</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>Good Card kann nicht starten</translation>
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
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only gilt für das Spielset für best card!</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 ist die Partiedatei selbst. Wähle einen anderen Namen für das PDF.</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 erwartet einen Tag oder eine Zeit wie 2026-10-24T18:30:00Z, nicht „%2“.</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>„recap“ schreibt eine Datei, die auf .pdf oder .png endet.</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>--paper und --certificates brauchen -o und das Ziel-PDF.</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>Es gibt keine beendete Partie für eine Bilanz.</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>Die Kreuze bleiben bis zum Ende der Partie geheim.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>Die Partie läuft noch.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>Die Züge einer Partie haben höchstens 48 MiB. Beende diese Partie.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>Diese Partie ging in einem anderen Fenster weiter. Prüfe sie und mach den Zug dann noch einmal.</translation>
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
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>Bei %n Partie fehlen vielleicht die letzten Züge.</numerusform>
            <numerusform>Bei %n Partien fehlen vielleicht die letzten Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 ist beschädigt oder kein Archiv von Good Card. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>„goodcard recover“ rettet, was noch lesbar ist.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>%1 wurde im geöffneten Zustand gelöscht oder verschoben.</translation>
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
        <source>%1 cannot be used: %2</source>
        <translation>%1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen: Der Ort ist schreibgeschützt, oder eine Datei ist im Weg.</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>%1 fehlt. „goodcard recover“ holt es aus der letzten täglichen Sicherung zurück. Um stattdessen neu anzufangen, verschiebe den Ordner %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>%1 lässt sich nicht schreiben: Es ist keine gewöhnliche Datei. Wähle eine andere.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 ist das Archiv selbst. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>Das Archiv ist in Ordnung. Nichts wurde geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>%n Partie aus dem beschädigten Archiv gerettet.</numerusform>
            <numerusform>%n Partien aus dem beschädigten Archiv gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>%n Partie aus anderen Kopien ergänzt.</numerusform>
            <numerusform>%n Partien aus anderen Kopien ergänzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>Es gab keine tägliche Sicherung zum Ergänzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>%n Partie ließ sich nicht retten.</numerusform>
            <numerusform>%n Partien ließen sich nicht retten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 stammt von einem neueren Good Card. Zum Öffnen brauchst du ein Update.</translation>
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
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>Eine Partie verlief in einer anderen Kopie anders. Diese Fassung bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>„%1“ erwartet eine Platznummer, &quot;centre&quot;, &quot;no-vote&quot; oder &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>„%1“ erwartet eine Zahl, ohne Anführungszeichen.</translation>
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
        <source>Is “%1” one player?</source>
        <translation>Ist „%1“ eine einzige Person?</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>In welcher Spalte stehen die Namen?</translation>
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
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>Eine Partiedatei hat höchstens 16 MiB, oder 64 MiB, wenn Good Card sie geschrieben hat.</translation>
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
        <source>A match has at most 100,000 moves.</source>
        <translation>Eine Partie hat höchstens 100.000 Züge.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>Ein Zug muss ein Objekt mit „type“ sein.</translation>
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
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>Nur noch %1.</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>Spitzt die Ohren!</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>Passt auf, was ihr apportiert!</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>Dass mir keiner irgendwem einen Gefallen tut!</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>Willkommen, ihr braven Hunde! Die Partie läuft.</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>Einige von euch sind neu. Die Einführung dauert zwei Minuten.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>Die Zeit ist um! Pfoten still.</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>Hoppla! Das nehmen wir zurück.</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>Nichts passiert. Es ist von der Karte gestrichen.</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>Ja, wer ist ein braver Hund? Du!</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>Braver Hund!</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>So folgsam!</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>Was für ein hilfsbereites Hündchen!</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>So gute Manieren!</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>Bestens erzogen!</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>Wer erwischt wird, bekommt ein Kreuz und ist das neue Herrchen.</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>Ab ins Körbchen, Schatz.</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>Zu brav für diese Welt!</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>Zeit für ein Nickerchen am Kamin.</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>Was für eine Spürnase!</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>Sofort erschnüffelt!</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>Kluger Hund!</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>Genug Gassi gegangen. Zeit für den Appell!</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>Hierher, %1! Du bist dran.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>%1, bitte zum Laptop!</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>Na komm, %1, jetzt du!</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>Wo ist denn %1? Komm!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>Der Appell ist vorbei. Bleibt misstrauisch!</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>Hallo, brave Hunde! Wer beginnt?</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>Der Appell ist vorbei. Ab mit euch, geht spielen!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>Zähl deine Kreuze selbst. Sobald du raus bist, lehn die Karte unauffällig ab.</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>Die Geschichte kann warten. Nichts verraten!</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>Falscher Alarm! Das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>Die Karte ist korrigiert.</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>Hier, ein Leckerli!</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>Fein gemacht!</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>Mit dem letzten Kreuz bist du raus, und das Herrchen behält die Karte.</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>Wer die Karte findet, nimmt sie, und niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>Macht schön Platz, jetzt kommt die Geschichte.</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>Und das war der Weg der Karte.</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>Wie ging es weiter, %1?</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>Und dann, %1?</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>Du bist dran, %1.</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>Erzähl, %1!</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>Zeit für den Appell!</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>Bei Fuß! Es ist Appell.</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>Alle ohne Handy gehen einzeln zum Laptop. So verrät kein Besuch etwas.</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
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
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>Geheim</translation>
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
        <source>%1 was caught, and is out.</source>
        <translation>%1 wurde erwischt und ist raus.</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>%1 wurde erwischt.</translation>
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
        <source>%1 came back.</source>
        <translation>%1 ist zurückgekommen.</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>%1 ist gegangen und hat die Karte an %2 gegeben.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>Das Spiel ist aus. Alle herkommen!</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>Bringt die Karte mit und behaltet eure Zahl für euch. Wir folgen der Karte von Anfang an.</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>Wer bekam die Karte nach %1?</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>An alle: Wer wurde erwischt oder hat sie gefunden?</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>%1 hatte die Karte. Was ist passiert?</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>In einer Notiz steht: %1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>Wen hast du erwischt, %1?</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>Wer hat die Karte bei %1 gefunden?</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>Niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>Wer hatte die Karte danach?</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>Dort geht die Geschichte weiter.</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>So etwas haben wir schon gehört. Ist es noch einmal passiert?</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>Das haben wir noch nicht gehört. Ist es passiert?</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>Stimmt deine Zahl?</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>Und hast du einen Fang gemacht, von dem wir noch nichts wissen?</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>Wer hat %1 erwischt?</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>Das Kreuz zählt, auch wenn es niemand mehr weiß.</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>%1 hatte die Karte zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>%n Person hat die wenigsten Kreuze!</numerusform>
            <numerusform>%n liegen mit den wenigsten Kreuzen gleichauf!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>%1 liegen mit den wenigsten Kreuzen gleichauf!</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>Teilen sie den Sieg, oder entscheiden die meisten Fänge?</translation>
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
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>Frist verschieben</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>Es braucht zwei Personen, um das Ende auf %1 vorzuziehen.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Spiel jetzt beenden?</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>Die Zeit ist noch nicht um, darum braucht es zwei Personen, um das Spiel zu beenden.</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>Die Summen auf der gedruckten Karte</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>Diese Summen beenden die Partie und ersetzen den Stand der App.</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>&amp;Ergebnis zeigen</translation>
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
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>Die Uhr läuft auch nachts. Ein schlafender Laptop kann nicht klingeln.</translation>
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
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1: %2 und %3 haben die PIN von %4 zurückgesetzt.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Es ist nicht passiert</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>Diese Zeile korrigieren</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Korrigieren</translation>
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
        <source>What were the words?</source>
        <translation>Wie war der Wortlaut?</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>Was der Sicherheit dient, zählt nie.</translation>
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
        <source>End the game when you like.</source>
        <translation>Beendet das Spiel, wann ihr wollt.</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy! läuft noch %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>Die Zeit für Good Boy! ist am %1 abgelaufen.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 Es geht um die Partie mit %2.</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>Die Spielleitung ist gefragt, %1. Wink ihr mal.</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>Zwei andere müssen am Laptop für dich bürgen.</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>Ab der nächsten Partie bist du dabei, %1.</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>Ab der nächsten Runde bist du dabei, %1.</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>Die Spielleitung hat dich nicht reingelassen. Sprich mit ihr und frag noch mal.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>Diese Partie ist vorbei, aber du kannst für die nächste anfragen.</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>Du bist dabei, %1. Dein Platz kommt gleich.</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>Hallo noch mal, %1.</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>Die Spielleitung hat dieses Handy von der Liste genommen.</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>Ich bin dabei</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>Rückkehr anfragen</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>Zwei andere haben deinen Platz am Laptop zurückgesetzt.</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>Du hast die Partie verlassen, oder die Spielleitung hat dich herausgenommen. Dein Platz und dein Stand bleiben erhalten.</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>Die Spielleitung hat deinen Platz auf ein anderes Handy verlegt.</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>Die Spielleitung hat deinen Platz an den Laptop verlegt.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>Etwas bringen: „Holst du mal das Salz?“</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>Sich hinsetzen: „Setz dich, du siehst müde aus.“</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>Herkommen: „Komm mal, schau dir das an!“</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>Am Platz bleiben: „Warte da mal kurz.“</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>Die Hand geben: „Abgemacht? Hand drauf.“</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>Ein Wort nachsprechen: „Sag mal Cheese!“</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>Etwas aus der Hand legen: „Lass die Tasche hier.“</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eure eigenen</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>Das Herrchen versteckt ein Kommando von der Liste im Gespräch.</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>%1 haben wir selbst ergänzt.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>Schmuggle ein Kommando ein</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>Wer sie hat, ist das Herrchen. Druckt die Karte aus, oder einigt euch auf irgendein kleines Ding und nennt es die Karte. Sie zählt nur in der Hand oder in der Tasche.</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>Haltet geheim, wer sie hat.</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>Das erste Herrchen wird geheim ausgelost: Ein Handy oder der Laptop sagt dir, ob du es bist.</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>Mit %n Kreuz bist du raus. Bei diesem Fang wandert die Karte nicht: Das Herrchen behält sie.</numerusform>
            <numerusform>Mit %n Kreuzen bist du raus. Bei diesem Fang wandert die Karte nicht: Das Herrchen behält sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>Unsere Auslegung: Danach bekommst du keine Kreuze mehr und nimmst nie die Karte.</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>Haltet geheim, wer raus ist: Spiel weiter mit und lehn die Karte unauffällig ab.</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>Zähl deine Kreuze selbst</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>Wenn du raus bist</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>Kreuze auf die Karte</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>Das Herrchen macht jedes Kreuz auf der gedruckten Karte. Bis zum Ende muss niemand an die App.</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>Nichts einzutippen</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>Bis zum Ende muss niemand an die App. Wenn du magst, notiere einen guten Fang am Handy oder beim Appell am Laptop. Notizen sind nur eine Gedächtnisstütze.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>Sag es dem Laptop</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>Nach einem Fang oder einer Kontrolle, bei der die Karte auftaucht, wählt ihr die Person auf der Tafel. Alle sehen die Kreuze.</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>Die Partie endet am %1.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>Die Partie endet zu einer Zeit, die ihr vereinbart.</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>Sie endet früher, wenn nur noch eine Person drin ist.</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>Unsere Auslegung: Bei Gleichstand wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>Gehorchst du, zeigt das Herrchen die Karte und sagt „BRAVER HUND!“ Du bekommst ein Kreuz und die Karte. Jetzt musst du jemanden reinlegen.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>Witterst du was?</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>Statt zu gehorchen, kontrolliere: Wer gefragt hat, zeigt Hände und Taschen. Ist die Karte da, nimmst du sie, und niemand bekommt ein Kreuz. Unsere Auslegung: Eine erfolglose Kontrolle kostet nichts.</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>Geschichte erzählen</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>So werten wir: Am Ende folgt ihr gemeinsam der Karte, vom ersten Herrchen an. Dann gleichen alle ihre Zahl ab, und das entscheidet. Bestreitet jemand etwas, gilt die Mehrheit.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>Die wenigsten Kreuze gewinnen</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>karte merken</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>es gibt zwanzig ganz gute karten, jede mit einem bild. die app zieht für alle heimlich je eine. das ist deine gemerkte karte.</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>es gibt zwanzig ganz gute karten, jede mit einem bild. alle ziehen heimlich eine und merken sie sich. das ist deine gemerkte karte.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>beste karte einmischen</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>die gemerkten karten kommen zurück und werden mit der besten karte gemischt. die ist leer. alle bekommen eine, die letzte kommt in die mitte.</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>zeig nie deine karte</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>streitet, wo die beste karte ist. wer sie hat, führt in die irre. unser rat, keine regel: sag, was du hast. wer sich die karte gemerkt hat, kann dann für dich bürgen.</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>noch ein rat: lügen entlarven</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>wer lügt, nennt eine karte, die jemand anderes hat oder die sich niemand gemerkt hat. stimmt alles, denkt an die mitte.</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>Mabel</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>„ich habe den drachen.“</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Otis</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>„stimmt, den habe ich mir gemerkt. ich habe die socke.“</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>Priya</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>„ich habe den mond.“</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>stille. niemand hat sich einen mond gemerkt.</translation>
    </message>
    <message>
        <source>so</source>
        <translation>also</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>Priya hat ihn erfunden. sie hat die beste karte.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>abstimmen</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>wo ist die beste karte: bei jemandem oder in der mitte? mehr als die hälfte muss sich einig sein. unsere auslegung: niemand stimmt für sich selbst, und ohne mehrheit stimmt ihr neu ab oder gebt auf, was als falsch zählt.</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>vier ausgänge</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>das urteil des tisches zählt für alle, egal wie sie gestimmt haben.</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>in der mitte, gefunden</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>alle +1</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>in der mitte, übersehen</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>alle −1</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>bei jemandem, erwischt</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>diese person −1, die anderen +2</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>bei jemandem, übersehen</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>diese person +2, die anderen −2</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>beste farbe, die profiregel</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>alle ziehen offen eine farbe. grün bekommt +3. das verhindert der tisch nur, indem er die abstimmung absagt, und dann bekommen alle −1. unsere auslegung: damit endet die runde, und bei jedem anderen urteil kassiert grün.</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>spielt, bis jemand %n punkt hat.</numerusform>
            <numerusform>spielt, bis jemand %n punkte hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>unsere auslegung: bei gleichstand wird der sieg geteilt.</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>mit der app könnt ihr auch früher aufhören. dann gewinnt, wer führt.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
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
        <translation>mit der besten farbe bekommt grün %1. die abstimmung abzusagen verhindert das: %2.</translation>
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
        <source>making the kit</source>
        <translation>das set basteln</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>in originalgröße drucken, beidseitig, über die lange kante gewendet. nimm blickdichten karton.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>in originalgröße einseitig drucken. nimm blickdichten karton und leg die farben auf einen eigenen stapel.</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>von kreuz zu kreuz schneiden. jede karte misst 63,5 × 88,9 mm und passt in eine pokerhülle.</translation>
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
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1 ist ein Spiel von anderen. Good Card ist ein inoffizieller Begleiter.</translation>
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
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>Einseitig drucken. An den Strichen schneiden und an den Punkten falten, die Namen nach innen, damit die Außenseite leer ist.</translation>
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
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was passiert ist</translation>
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
        <source>Score sheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>Die Kommandos: %1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>Fürs Protokoll</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>Good Boy! und best card! sind Spiele anderer Leute. Good Card ist ein inoffizieller Begleiter.</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Im Namen des Tisches</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>Zusammen mit %1</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>%1, Urkunden</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>Der Zettel hätte mehr als %n Seite. Exportiere die Punkte lieber als CSV.</numerusform>
            <numerusform>Der Zettel hätte mehr als %n Seiten. Exportiere die Punkte lieber als CSV.</numerusform>
        </translation>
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
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>Nichts wurde gedruckt. Gib die Seiten so an: 1-3,5</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>Es gibt nur %n Seite.</numerusform>
            <numerusform>Es gibt nur %n Seiten.</numerusform>
        </translation>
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
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>In diesem Zeitraum endete keine Partie.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>Eine Partie in diesem Zeitraum gehört zu %1. Verkürze diese Party oder lösche ihren Namen.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>Der Tisch beschuldigte %1 mit %2 zu %3 Stimmen und lag richtig.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>Der Tisch beschuldigte %1 mit %2 zu %3 Stimmen und lag falsch.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>Der Tisch wählte die Mitte mit %1 zu %2 Stimmen und lag richtig.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>Der Tisch wählte die Mitte mit %1 zu %2 Stimmen und lag falsch.</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>Der Tisch sagte die Abstimmung mit %1 zu %2 Stimmen ab.</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>Nach Siegen gleichauf</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Je %1 von %n Partie gewonnen</numerusform>
            <numerusform>Je %1 von %n Partien gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>Unsere Party</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A date format of Qt: the first of two days in one year.</extracomment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format</comment>
        <extracomment>A date format of Qt: the first of two days in one month.</extracomment>
        <translation>d.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>days</comment>
        <extracomment>The first and the last day of a party.</extracomment>
        <translation>%1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n geteilt</numerusform>
            <numerusform>%n geteilt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + %n geteilt</numerusform>
            <numerusform>%1 + %n geteilt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>%1 von %n gewonnen</numerusform>
            <numerusform>%1 von %n gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>%n geteilter Sieg</numerusform>
            <numerusform>%n geteilte Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n Sieg und %1 geteilt</numerusform>
            <numerusform>%n Siege und %1 geteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Champions</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>%n-mal mit der besten Karte durchgekommen</numerusform>
            <numerusform>%n-mal mit der besten Karte durchgekommen</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>Bester Riecher</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>Bestes Herrchen</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>Allerbravster Hund</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>%n Kommando befolgt</numerusform>
            <numerusform>%n Kommandos befolgt</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>Erzrivalen</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>Einander %n-mal erwischt</numerusform>
            <numerusform>Einander %n-mal erwischt</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Größte Aufholjagd</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>Nach %n Punkt Rückstand gewonnen</numerusform>
            <numerusform>Nach %n Punkten Rückstand gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>Die knappste Abstimmung</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1 hatte die beste Karte, täuschte %n Person und ließ %2 dafür büßen.</numerusform>
            <numerusform>%1 hatte die beste Karte, täuschte %n Personen und ließ %2 dafür büßen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1 hatte die beste Karte und täuschte %n Person.</numerusform>
            <numerusform>%1 hatte die beste Karte und täuschte %n Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>Der dreisteste Bluff</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>Worte, die wirkten</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>%1 sagte es, und %2 gehorchte.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Und Champion ist…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Danke fürs Mitspielen!</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>Deine Erzrivalität: %1</numerusform>
            <numerusform>Deine Erzrivalitäten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>Name und Zeitraum</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>Die Partien, die in diesem Zeitraum endeten, gehören zur Party.</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>Party speichern</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>Haus am See %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Bis</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones erwartet eine Adresse und einen Port, etwa 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>wieder einsteigen</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>aussetzen</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>partie verlassen</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>wer gegangen ist, kann nicht gewinnen. setz lieber aus, dann bleibt dein platz.</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>%1 reinlassen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>bricht die runde ab: alle bekommen −1, und %1 bekommt keine +3.</translation>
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
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>offene abstimmung: alle sehen deine stimme sofort.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>deine farbe ist %1.</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>deine farbe ist %1. niemand hat grün, also bringen farben nichts.</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>du hast grün, die beste farbe: +3, außer der tisch sagt die abstimmung ab.</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>%1 hat grün, die beste farbe: +3, außer der tisch sagt die abstimmung ab.</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>du gehst nach dieser runde.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>du setzt aus und behältst deine punkte.</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>ab der nächsten runde bist du wieder dabei.</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>ab der nächsten runde setzt du aus.</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>das war die letzte runde.</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>das war die letzte runde. die spielleitung sagt, wer gewonnen hat.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>die spielleitung startet die nächste runde.</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>alle zeigen ihre karte.</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>die spielleitung deckt die karten auf.</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>die spielleitung lässt offen abstimmen. alle sehen deine stimme.</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>die anderen spielen.</translation>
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
        <source>round %1 has begun.</source>
        <translation>runde %1 hat begonnen.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>die spielleitung hat sie annulliert.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>du bist dabei.</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>die nächste runde ist die letzte. wer führt, gewinnt.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>lass diese seite offen. sie folgt dir in die nächste partie.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ist gegangen</translation>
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
        <source>You have the card.</source>
        <translation>Du hast die Karte.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>Du hast die Karte nicht.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>Du bist raus. Spiel zur Tarnung weiter mit.</translation>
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
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>Lass diese Seite offen. Sie folgt dir in die nächste Partie.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>Du bist dabei, %1. Die Spielleitung bereitet alles vor.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Mitspielen anfragen</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Suche den Laptop…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>Der Laptop antwortet nicht. Diese Seite versucht es weiter, also lade sie nicht neu.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>Die Spielleitung hat die Handys getrennt.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>Dazu braucht es den Laptop. Versuch es, wenn er wieder da ist.</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>Du bist dabei. Gleich startet die Spielleitung eine Partie.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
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
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>Private Nachricht lesen</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>Das wurde nicht eingetragen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>Trotzdem eintragen</translation>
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
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>Tippe unten auf deinen Namen oder gib ihn ein.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Das bin ich nicht</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>%1, auf einem anderen Handy</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>Diesen Platz hat ein anderes Handy oder ein anderer Browser. Ist es deiner, kann die Spielleitung ihn hierher holen.</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>Spielleitung fragen</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>Noch nicht dabei? Gib deinen Namen ein</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>Die PIN von %1</translation>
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
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>ausgezählt wird in %1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>noch nicht notiert. wird gesendet…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>Bringt die Karte zum Laptop und erzählt, was passiert ist.</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>Fange ich mit der Karte an?</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>Alle schauen nach, und niemand lässt andere mitlesen.</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>Bist du noch da, %1?</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>PIN der letzten Partie behalten</translation>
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
        <source>You have a PIN now.</source>
        <translation>Du hast jetzt eine PIN.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Meine Notizen</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>Notizen sind freiwillig. Sie helfen dir am Ende beim Erzählen.</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>Wird für %1 eingetragen…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>Für %1 eingetragen.</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>Für %1 auf diesem Handy gespeichert. Öffne die Seite in der Nähe des Laptops, um es zu senden.</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>Noch nicht gesendet</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>In an empty field that need not be filled in.</extracomment>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is a note, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>Wird zurückgenommen: %1</translation>
    </message>
    <message>
        <source>Your latest note has to reach the laptop first.</source>
        <translation>Deine letzte Notiz muss erst beim Laptop ankommen.</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>Diese Seite braucht einen aktuellen Browser mit JavaScript. Nimm einen anderen oder spiel am Laptop.</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>best card! &amp;gegen Bots üben</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>Ein Probe&amp;wochenende Good Boy!</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>„Zeig mal Hände und Taschen.“</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>Freitag, beim Abendessen</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>Du hast die Karte</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>Damit bist du das Herrchen. Bring Otis dazu, ein Hundekommando wie „Hol’s“ oder „Sitz“ zu befolgen, ohne dass er es merkt. Was sagst du?</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>Otis, holst du mal das Salz?</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis holt das Salz, und das ist „Hol’s“. Du zeigst ihm die Karte. Er bekommt ein Kreuz und die Karte: Jetzt muss er jemanden reinlegen.</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>Setz dich, Otis, du siehst müde aus.</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis setzt sich, und das ist „Sitz“. Du zeigst ihm die Karte. Er bekommt ein Kreuz und die Karte: Jetzt muss er jemanden reinlegen.</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>Schöner Abend, Otis.</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>Stimmt, sagt Otis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>Da gab es nichts zu befolgen. Bitte um etwas, das ein Hund tun würde.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>Bleib so, ich will ein Foto machen.</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>Samstag, am See</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>Theo hält seine Kamera hoch. Inzwischen könnte die Karte überall sein. Was tust du?</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>Sag mal Cheese, Theo!</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>Stillhalten und lächeln</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>Das war „Bleib“, und Theo zeigt dir die Karte. Du bekommst ein Kreuz und die Karte. Zähl deine Kreuze selbst: Wer die wenigsten hat, gewinnt, und mit dem dritten bist du raus.</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>Nichts da. Aber dann…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>Er hatte die Karte versteckt, und eine erfolglose Kontrolle kostet nichts. Später hat er sie bei sich und ruft dich zu sich, um dir einen Reiher zu zeigen. Das ist „Komm“: BRAVER HUND! Du bekommst ein Kreuz und die Karte. Zähl deine Kreuze selbst: Wer die wenigsten hat, gewinnt.</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>Schnell, da ist ein Reiher!</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>Samstag, in der Küche</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>Du bist wieder dran</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>Priya kocht und ahnt nichts. Was sagst du?</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>Stell die Pfanne ab, sie brennt!</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>Das zählt nicht</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>Sie lässt los, und das Essen ist gerettet. Aber was der Sicherheit dient, zählt nie. Solche Bitten können also alle immer befolgen.</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>Leg den Löffel weg, ich rühre.</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>Das war „Aus“. Priya bekommt ein Kreuz und die Karte. Niemand rennt zum Laptop: Das hat alles Zeit bis zum Ende.</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>Bringst du mir meine Schlüssel?</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>Sonntag, kurz vor Schluss</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>Mabel fragt zuckersüß, eine Hand in der Tasche. Was tust du?</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>Auf dem Sofa ist noch Platz.</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>Hier drüben, schau dir das an!</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>Da ist sie!</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>Bei deiner Kontrolle taucht die Karte auf. Du nimmst sie, und niemand bekommt ein Kreuz. Als die Zeit um ist, steckt sie noch in deiner Tasche.</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>Ihr die Schlüssel bringen</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>Das war „Hol’s“: dein zweites Kreuz. Hättest du dir ihre Taschen zeigen lassen, hättest du die Karte ohne Kreuz bekommen. Als die Zeit um ist, hast du sie noch.</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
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
        <source>Good Card backups</source>
        <translation>Sicherungen von Good Card</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Sicherung wird wiederhergestellt</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>Wenn du abbrichst, bleiben die schon wiederhergestellten Partien.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>Beim Abbruch stand noch %n Partie der Sicherung aus.</numerusform>
            <numerusform>Beim Abbruch standen noch %n Partien der Sicherung aus.</numerusform>
        </translation>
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
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>Treffsicher, wenn es zählt</translation>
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
        <source>Merge two entries</source>
        <translation>Zwei Einträge vereinen</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>Ihre Partien zählen dann für eine Person. Du kannst sie wieder trennen.</translation>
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
        <source>&amp;Hall of fame</source>
        <translation>&amp;Ruhmeshalle</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>Partiedatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Partiedatei öffnen</translation>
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
        <source>&amp;Export the scores as CSV…</source>
        <translation>Punkte als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>Punkte als &amp;CSV mit Semikolons exportieren…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>Punkte als CSV mit Se&amp;mikolons exportieren…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>Punkte als CSV mit Ko&amp;mmas exportieren…</translation>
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
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>Rü&amp;ckblick auf die Partie</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>An &amp;BG Stats senden</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rückblick</translation>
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
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>stimme: %1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>runde %1 von %2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>runde %1 zählt nicht.</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>beste karte: %n-mal</numerusform>
            <numerusform>beste karte: %n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>%1, von der Spielleitung angepasst</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>punkte: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>bekommen: %1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>Ein Name braucht 1 bis 64 Zeichen.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>Diesen Platz gibt es in der Partie nicht.</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>Diese Person spielt schon mit.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>Eine ID hat höchstens 64 Buchstaben, Ziffern, Punkte, Binde- und Unterstriche.</translation>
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
        <source>Nobody overrules a secret match before its result.</source>
        <translation>In eine geheime Partie greift vor dem Ergebnis niemand ein.</translation>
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
        <source>That player is sitting out.</source>
        <translation>Diese Person setzt aus.</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>Diese Person setzt nicht aus.</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>In jeder Runde müssen mindestens drei mitspielen.</translation>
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
        <translation>Die Abstimmung absagen kann der Tisch nur, wenn jemand Grün hat.</translation>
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
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>Die Regeln „followCard“, „onHonour“ und „openStart“ brauchen „secret“.</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>Kommando und Wortlaut haben je höchstens 200 Zeichen.</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>Bei offener Tafel gibt es keine Erzählrunde.</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>Gerade läuft keine Erzählrunde.</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>Das geht während der Erzählrunde nicht.</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>Dieser Schritt wurde nicht erzählt.</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>Eine Kontrolle braucht in „author“ die Person, die die Karte hatte.</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>Diese Zeit liegt in der Zukunft.</translation>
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
        <source>Choose two players who have a PIN.</source>
        <translation>Wähle zwei Personen, die eine PIN haben.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>Jemand hat diesen Platz gerade belegt.</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>Am Laptop öffnet sich eine Seite nur beim Appell.</translation>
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
        <source>Phones cannot call for that round now.</source>
        <translation>Handys können diese Runde gerade nicht anfordern.</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>Die Spielleitung bereitet etwas vor oder zeigt etwas anderes.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>Das gehört zum anderen Spiel.</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>Der Platz dieses Handys wurde zurückgesetzt. Nur die Spielleitung kann es wieder zulassen.</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>Zu viele Gäste warten auf die Spielleitung. Frag gleich noch mal.</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>du hast danach am laptop abgestimmt, also gilt diese stimme.</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>Ein Name braucht ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>Laut Tafel hat %1 die Karte. Vielleicht ist das schon eingetragen.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>Laut Tafel ist %1 raus. Vielleicht ist das schon eingetragen.</translation>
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
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>Der Laptop konnte das nicht speichern.</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>Das kann diese Version von Good Card nicht.</translation>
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
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>Gleichstand ist häufig. Teilt den Sieg, oder lasst die Fänge entscheiden.</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>Das ist das ganze Spiel. Esc führt zur Startseite, dort beginnst du ein echtes Wochenende.</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>Dazu hat niemand etwas zu sagen. Mit „Rückgängig“ geht es zurück.</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>„%1“ Die anderen schütteln den Kopf. „Rückgängig“ nimmt deine Antworten einzeln zurück.</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>Die Zeit ist um, und niemand kennt den Stand. Also erzählt ihr alle, was passiert ist. Du bist %1 und übernimmst das Klicken.</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>Alle nicken: So war es.</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>Das warst du. Klick auf %1.</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>%1 sagt: „Jemand hat sie bei mir gefunden.“ Klick auf „Jemand fand sie“.</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>Die Karte steckt in deiner Tasche. Zeig sie und klick auf „Ich habe sie noch“.</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>Du hast %1 erwischt. Klick auf %1.</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>%1 sagt: „Ich habe dich erwischt!“ Klick auf %2.</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>%1 sagt: „Ich habe %2 erwischt.“ Klick auf %2.</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>Jetzt stimmen alle Zahlen. Das Gedächtnis trügt, darum entscheidet dieser Abgleich.</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>Du hast mehr Kreuze gezählt. Klick auf %1.</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>%1 sagt: „Moment, ich habe mehr Kreuze gezählt!“ Ein Fang wurde vergessen. Klick auf %1.</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>%1 sagt: „Ach, das war ich!“ Klick auf %1.</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>Show beenden</translation>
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
        <source>Save as image</source>
        <translation>Als Bild speichern</translation>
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
        <source>vote again, agree aloud, or give up.</source>
        <translation>neu abstimmen, mündlich einigen oder aufgeben.</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>stechen</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>die letzte</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>Deine eigene Karte und das Bild sind auf deinem Handy.</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>Noch Fänge einzutragen?</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1, bitte zum Laptop.</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>Wer fängt mit der Karte an?</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>Jemand von euch hat die Karte. Traut niemandem.</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>In einer Notiz steht:</translation>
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
        <source>Wins so far</source>
        <translation>Siege bisher</translation>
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
        <source>Join on your phone</source>
        <translation>Per Handy mitspielen</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>per handy mitspielen</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>Nach Kreuzen gleichauf, mit %n Fang vorn.</numerusform>
            <numerusform>Nach Kreuzen gleichauf, mit %n Fängen vorn.</numerusform>
        </translation>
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
        <source>everyone else, look away.</source>
        <translation>alle anderen: wegschauen.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, du bist dran.</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>letzte chance zum umdenken.</translation>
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
        <source>Nowhere. Nobody was caught.</source>
        <translation>Kein Weg. Niemand wurde erwischt.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 has the card.</source>
        <translation>%1 hat die Karte.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>Der Text ist weder UTF-8 noch UTF-16 mit Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>; </translation>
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
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>BRAVER HUND!</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd, d. MMM yyyy</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>runde %1</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>wer zuerst %1 hat, gewinnt.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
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
        <source>You caught %1.</source>
        <translation>Du hast %1 erwischt.</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Kommandos</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Wähle zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>hat abgestimmt</translation>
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
        <source>best card! kit</source>
        <translation>spielset für best card!</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>von der spielleitung angepasst</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>punktezettel für best card!</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>Hausregel: Bei Gleichstand entscheiden die meisten Fänge.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>Was der Sicherheit dient, zählt nie. Solchen Bitten folgst du immer.</translation>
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
        <source>Where the card went</source>
        <translation>Der Weg der Karte</translation>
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
        <source>no majority.</source>
        <translation>keine mehrheit.</translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>diese runde zählt nicht.</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>eine karte ist die beste. die anderen sind ganz gut.</translation>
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
        <source>%1 has the best colour.</source>
        <translation>%1 hat die beste farbe.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1, sieh dir deine karten an.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>beschreiben. bürgen. ein bisschen lügen.</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>ziel: %1</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Bestes Pokerface</translation>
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
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Vereinen</translation>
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
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>augen auf die leinwand.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Reparieren</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>Das Archiv funktioniert</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>Eine Party kann nicht enden, bevor sie beginnt.</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>Der Name einer Party hat höchstens %n Zeichen.</numerusform>
            <numerusform>Der Name einer Party hat höchstens %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>die stimmen bleiben bis zum ende der abstimmung geheim.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>stechen. wer allein führt, gewinnt.</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>Das Bild zur Party</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>Wer hat sie bei dir gefunden?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>Was hast du gesagt?</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>Ich habe jemanden erwischt</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>Jemand hat sie bei mir gefunden</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>p&amp;unkte zum sieg</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>punkte fallen nie unter &amp;null</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>ste&amp;chen bei gleichstand an der spitze</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>ziel: %1.</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>bei null ist schluss.</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>punkte können unter null fallen.</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>bei gleichstand gibt es ein stechen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n Fang</numerusform>
            <numerusform>%n Fänge</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>Das Archiv ist beschädigt</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>hier kommen die karten.</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>runde %1 austeilen</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>letzte runde ansagen</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>auszählen</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>ins stechen</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>Spiel &amp;beenden</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>Holst du mir mein Handtuch?</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>seht euch alle eure karten an.</translation>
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
        <source>look at your two cards.</source>
        <translation>sieh dir deine zwei karten an.</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>was hast du angeblich?</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>nach %n runde. die anderen waren ganz gut.</numerusform>
            <numerusform>nach %n runden. die anderen waren ganz gut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>%n Kreuz, soweit notiert</numerusform>
            <numerusform>%n Kreuze, soweit notiert</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>Du fängst mit der Karte an.</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>Jemand anderes fängt mit der Karte an.</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>%1 fängt mit der Karte an.</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>Danach gehen alle einzeln am Versteck vorbei, und nur das Herrchen nimmt die Karte.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>Meine Notizen bisher</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>Noch nichts notiert.</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>Wen hast du erwischt?</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>%1 hat die Karte bei dir gefunden.</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>Karte lesen</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>Die Karte, soweit notiert</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>Die Karte bleibt zu</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>Die Karte öffnet sich, wenn die Notizen zu dir führen. Wer sie dir gegeben hat, hat das vielleicht noch nicht notiert.</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>GEFUNDEN!</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>Beendet das Spiel und lasst hören, was passiert ist.</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>alle haben abgestimmt.</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>letzte runde. wer führt, gewinnt.</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>gemerkt: %1. du hast: %2.</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>gebt den laptop an %1.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>überspringen</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>platz %1</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1, wo ist sie?</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1, komm!</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>Die meisten Fänge entscheiden</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>Na, wer war denn brav?</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d. MMM yyyy</translation>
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
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Dieser Laptop ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>Die Show</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>Der Platz behält seinen Stand. Sitzt dort die falsche Person, gib ein, wer es wirklich ist, auch bei gleichem Namen.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>Neuer &amp;Name</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>Der Stand von %1</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>Ändere einen Punktestand oder übertrage ihn vom Papier. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>Neuer &amp;Stand</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>wer weg ist, kann nicht gewinnen. die punkte bleiben, für den fall einer rückkehr.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card! ist für fünf oder mehr gemacht. es geht auch zu dritt weiter, nur weniger gut.</translation>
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
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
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
        <source>&amp;Play again from the next round</source>
        <translation>Ab der nächsten Runde wieder &amp;mitspielen</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>Ab der nächsten Runde &amp;aussetzen</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>Die &amp;Karte geben, ohne Kreuz</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>&amp;Stand festlegen…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>Aus der Partie &amp;entfernen…</translation>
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
        <comment>in a duration</comment>
        <extracomment>Stands between days, hours and minutes.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A date or a weekday, then a time of day.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let in the port, which is the number after the colon.</source>
        <translation>Eine Firewall auf diesem Laptop muss den Port durchlassen, also die Zahl nach dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>Installiere diese Pakete und starte Good Card neu: %1.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>Eine Firewall auf diesem Laptop muss Good Card Verbindungen annehmen lassen.</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>Füge in den Systemeinstellungen eine Stimme hinzu und starte Good Card neu.</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>Auf diesem System kann Good Card den Laptop nicht wach halten. Schalte Ruhezustand und Bildschirmschoner für die Party aus.</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>Windows muss Good Card durch die Firewall lassen. Suche im Startmenü nach „Eine App durch die Windows-Firewall zulassen“ und hake für Good Card „Privat“ und „Öffentlich“ an.</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>Füge in den Windows-Einstellungen unter „Zeit und Sprache“, „Spracherkennung“ eine Stimme hinzu. Starte dann Good Card neu.</translation>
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
        <source>Sec&amp;ond player</source>
        <translation>Z&amp;weite Person</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>Zweite P&amp;IN</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>Platz zurücksetzen</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>Zwei andere bürgen für %1. Der Platz verliert seine PIN und sein Handy, und der Tisch erfährt davon.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>Sehen die anderen diesen Bildschirm?</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>Wer kein Handy hat, sieht hier die eigenen Geheimnisse. Auf einem gespiegelten Fernseher oder Beamer sehen sie auch alle anderen.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;Nein, nur eine Person</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>Ja: Alle nehmen ein Handy</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>Gäste scannen einen Code. Ohne Installation.</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>Ja: Wir nehmen echte Karten</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>Ja: Wir stimmen offen ab</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>Die Punkte bleiben, und diese Runde beginnt neu.</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>Ja: Wir spielen ohne Notizen</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>Ja: Wir losen das erste Herrchen offen aus</translation>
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
        <source>They start from zero, in the next round.</source>
        <translation>Sie fängt in der nächsten Runde bei null an.</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>Sie fängt bei null an.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>%1 kommt zurück, mit demselben Platz und Stand.</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Personen</translation>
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
        <source>&amp;Add a player…</source>
        <translation>Person &amp;hinzufügen…</translation>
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
        <source>The &amp;narrator speaks</source>
        <translation>Der &amp;Erzähler spricht</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>%1 aus der Partie vom %2</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>%1 von dieser Party, aber nicht die Person vom %2</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>Beide: %1 und %2 sind dieselbe Person</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Wer ist %1?</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>Diese Partie zählt dann für diese Person.</translation>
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
        <source>&amp;real cards</source>
        <translation>&amp;echte karten</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>ihr teilt aus, die app zählt mit. drei tasten pro runde.</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>Abschlussfeier</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>Punktezettel und Spielsets &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>Hand&amp;ys</translation>
    </message>
    <message>
        <source>The part&amp;y</source>
        <translation>D&amp;ie Party</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>Karte drucken…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>Show auf dem Fer&amp;nseher</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>Schließ den Laptop an den Strom an, sonst schläft er womöglich ein und trennt die Handys.</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>Uhrzeit des Endes</translation>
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
        <source>Most catches &amp;breaks a tie</source>
        <translation>Bei Gleichstand zählen die &amp;Fänge</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>&amp;Erstes Herrchen</translation>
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
        <source>Draw one</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>Auf Ehre&amp;nwort, ohne PINs</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>Die Partie endet am %1. Am Netzteil bleibt der Laptop wach, um zu klingeln, aber nicht zugeklappt.</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>&amp;Geheim</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>Alle zählen ihre Kreuze selbst, und am Ende erzählt ihr gemeinsam die Geschichte.</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>Alle sehen die Kreuze und das Herrchen. Für zwei oder für Kinder.</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>Erstes Herrchen geheim aus&amp;losen</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>Druckt die Karte aus, oder macht irgendein kleines Ding zur Karte.</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>Geheimes Auslosen braucht einen Appell zu Beginn oder Handys.</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>Das Gedächtnis reicht für ein, zwei Tage. Dauert es länger, macht Notizen oder Kreuze auf der gedruckten Karte.</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>Schluss ist, wenn ihr es sagt.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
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
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>Neu hier? Probier es allein, in zwei Minuten.</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>Du brauchst noch keine Karten und keine Freunde, und nichts wird gespeichert.</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>So geht %1</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>gespielt am %1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>neu hier</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Am Handy</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>Drück die Leertaste, wenn das jemand anderes ist.</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>Eine Person, zweimal?</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1 und %2 ähneln sich</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>Ihre Partien zählen dann für eine Person. Steht nur in einer Partie die falsche Person, öffne diese Partie und benenne sie dort um.</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Wer</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>%1 ist eigentlich %2</translation>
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
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>&amp;Dieselben Leute, anderes Spiel</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Bea&amp;mer</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>Eine Partie hat höchstens 100.000 Züge. Beende diese Partie.</translation>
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
    <message>
        <source>%1, put away, begun %2</source>
        <translation>%1, weggeräumt, begonnen am %2</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>Neue Namen</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>Name und Enter, oder eine Liste einfügen</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>Das sind mehr als 50 Namen.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>Die Spalte „%1“</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>Weggelassen oder gekürzt. Ein Klick holt es zurück:</translation>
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
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>P&amp;artys</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>Champion und Preise</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>Die Party</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>Name und Zeitraum…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>Party benennen oder Zeitraum ändern</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>Hochkant, fürs Handy</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>Zum Einfügen in den Gruppenchat</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>Die Bilanz und eine Urkunde pro Preis</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>Abschlussfeier starten</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>Auf der Leinwand und auf jedem Handy</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>Noch keine Party</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>Beende eine Partie, dann stehen hier Champion und Preise.</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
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
    <name>goodcard::PutAwayButton</name>
    <message>
        <source>The match is kept under Finished, with no winner. Open it there to play on.</source>
        <translation>Die Partie bleibt ohne Sieg unter „Beendet“. Öffne sie dort, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>Partie vom %1 wegräumen</translation>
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
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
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
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>Handy freigeben</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>Archiv &amp;prüfen und reparieren…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>Archiv prüfen und reparieren</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>Die tägliche Sicherung wurde nicht erstellt. %1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>Das Archiv wurde gelöscht oder verschoben und lässt sich nicht zurücklegen. Sichere es vor dem Beenden. %1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>Good Card rettet jede noch lesbare Partie und ergänzt aus den täglichen Sicherungen. Die beschädigte Datei bleibt neben der neuen erhalten.</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>Das Archiv wurde gelöscht, ersetzt oder beschädigt. Alle Partien sind wieder in %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>Ein Probewochenende Good Boy!</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>Und wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>Deine Kreuze: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>Jemand anderes</translation>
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
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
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
    <message>
        <source>on their phone</source>
        <translation>am Handy</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>Kreuze verdeckt</translation>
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
    <message>
        <source>PIN chosen %1</source>
        <translation>PIN gewählt am %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>Das Rennen um die Siege</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>player before</source>
        <translation>vorige person</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>time. no rush.</source>
        <translation>zeit ist um. keine eile.</translation>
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
        <source>final scores</source>
        <translation>endstand</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>runde %1. ziel: %2.</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>pause für: %1.</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>ab der nächsten runde draußen: %1.</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>ab der nächsten runde dabei: %1.</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>ab der nächsten runde: %1</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>Hau&amp;sregeln ändern…</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>klick auf eine runde, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>&amp;Timer stoppen</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>Die anderen sehen diesen Bildschirm…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>hier klicken oder leertaste drücken, um deine karten zu sehen</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>hier oder leertaste gedrückt halten, um deine karten zu sehen</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>merk dir beide. deine gemerkte karte ist irgendwo am tisch, und du kannst für sie bürgen.</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>alles klar</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>weiter</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>that is me</source>
        <translation>das bin ich</translation>
    </message>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>%1 stimmt am handy ab.</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>ist es nicht zur hand, geht es auch hier.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>alle dürfen, und alle bekommen es mit.</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>wer will schauen?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>alle merken sich eine karte. beste karte einmischen und austeilen.</translation>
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
        <source>start round %1</source>
        <translation>runde %1 starten</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>niemand hat grün</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>dieses spiel kann ewig dauern.</translation>
    </message>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>die app mischt. alle sehen ihre karten für sich.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>die app mischt und teilt aus.</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>austeilen und farben ziehen.</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>wer hat grün in runde %1?</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>setzt aus</translation>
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
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n stimme</numerusform>
            <numerusform>%n stimmen</numerusform>
        </translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and green gets no +3.</source>
        <translation>bricht die runde ab: alle bekommen −1, und grün bekommt keine +3.</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>bis jemand allein führt.</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>zurück zum tisch</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>stimme ändern</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>nachsehen</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>die abstimmung läuft.</translation>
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
    <message>
        <source>settle it aloud</source>
        <translation>mündlich klären</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>zurück zu den stimmen</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>was sagt der tisch?</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>das ersetzt die stimmen.</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>drei sekunden nach der letzten stimme wird von selbst ausgezählt.</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>reden, dann neu abstimmen. aufgeben zählt als falsch.</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>schauen lassen</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>hat grün</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>unser urteil</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>meine stimme</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>hat sie wirklich</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>meine karten</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>karten aufdecken</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>urteil ändern</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>urteil behalten</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>was sagt der tisch stattdessen?</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>karten auf den tisch. wer hat sie wirklich?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>jede taste springt weiter.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>am besten</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Dieser Laptop hat keine Sprachausgabe. %1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Dieser Laptop hat keine Stimme für diese Sprache. %1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>Die einzige Stimme dieses Laptops kann diese Sprache nicht lesen, daher schweigt der Erzähler.</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>Solange ein Screenreader läuft, schweigt der Erzähler.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>Andere Namen</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>Namensgruppe %1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>Appell beenden</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>Alle gehen einzeln zum Laptop, damit ein Besuch nichts verrät.</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>Versteckt die Karte so, dass alle sie finden können. Dann erfahrt ihr einzeln, wer anfängt.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>Su&amp;mmen eintippen…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>&amp;Frist verschieben…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>&amp;Kommandos bearbeiten…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>Merk dir deine PIN: %1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>Bist du noch da, %1? Klick irgendwohin, sonst wird die Seite verdeckt.</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>Die private Seite von %1</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>Die geheime Auslosung</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Notiz behalten</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>Was hast du gesagt? In der Erzählrunde wirst du zitiert.</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>Am Ende erfährt der Tisch, wer sie gelesen hat.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>%1 hat die Karte</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>Jemand fand die Karte</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>Noch wurde niemand erwischt.</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>Tragt ein, was vor Ablauf der Frist passiert ist, und beendet dann das Spiel.</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>Wenn jemand gehorcht, klick auf den Namen.</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>Wer gehorcht jetzt? Klick auf den Namen. Zum Korrigieren klick auf eine Zeile.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PinPad</name>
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
        <source>I forgot my PIN…</source>
        <translation>PIN vergessen…</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Neue PIN wählen</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>Wähle eine vierstellige PIN. Sie öffnet deine private Seite, auch in späteren Partien.</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>Gib die PIN aus deiner letzten Partie ein.</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>Gib die PIN ein, die am %1 gewählt wurde.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>Die Partie endete am %1.</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>Die Karte wurde von %1 gelesen.</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>Wer wen erwischt hat</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>Geschichte ändern</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>Niemand wurde erwischt.</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Sieg teilen</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>Zum Appell rufen und Fänge notieren</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>Geht spielen und zählt eure Kreuze selbst. Bis zum Ende braucht niemand den Laptop.</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>Holt alle zusammen und beendet das Spiel. Es entscheidet die Geschichte, die ihr erzählt.</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>%1 fängt mit der Karte an</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>Was bisher geschah</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>Ein Kreuz zu wenig? Klick auf den Namen. Eins zu viel? Klick auf seine Zeile.</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>Erzählrunde starten</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>Nur Summen eintippen…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>Ich habe sie noch</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>Hier endet die Geschichte</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>Jemand fand sie</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>Erinnere mich</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>Jemand anderes hatte sie</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>Zitat ergänzen…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>Ja, eintragen</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>Nein, Notiz verwerfen</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>Alle Zahlen stimmen. Wer gewinnt?</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>Weiß niemand mehr</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>Und dann?</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Zurück zum Ergebnis</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>Klick auf den Namen der Person, die erwischt wurde.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>In dieser Nacht wird die Uhr vorgestellt, und diese Zeit entfällt. Es wird also %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1 ist per Handy dabei.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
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
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>Solange Handys zugelassen sind, schläft dieser Laptop nicht von selbst ein. Beim Zuklappen aber schon.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>Gäste- und Hotelnetze schotten Geräte oft voneinander ab. Starte auf einem Handy einen Hotspot und verbinde den Laptop und die anderen Handys damit. Internet nutzt er nicht, aber ein iPhone bietet ihn nur an, solange seine mobilen Daten an sind.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>Ein Handy möchte den Platz von %1 bei %2 Ist es die richtige Person?</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>%1 möchte bei der nächsten Partie mitspielen.</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>Noch jemand namens %1 möchte mitspielen bei %2</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>%1 möchte mitspielen bei %2</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Reinlassen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>%n weiterer Gast wartet</numerusform>
            <numerusform>%n weitere Gäste warten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>%1 steigt nach dieser Runde ein.</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>%1 wurde ein Platz zugesagt, und „Rückgängig“ hat ihn wieder genommen.</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>%1 möchte wieder mitspielen bei %2</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>%1 ist ab der nächsten Partie dabei.</translation>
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
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>Warten auf den Laptop…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>Adresse anzeigen</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>Die Show auf dem Fernseher</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>QR-Code für die Show</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>Schließ einen Beamer oder Fernseher an und drück F5.</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>In seinem Browser</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>Per Kabel</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>Ein Smart-TV, ein Tablet oder ein anderer Laptop im selben WLAN öffnet eine Adresse und wird zum Beamer. Der Ton bleibt auf diesem Laptop.</translation>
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
        <source>Blank, for a pencil</source>
        <translation>Leer, für den Bleistift</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>Karten, Farben, Stimmzettel und Regeln</translation>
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
    <message>
        <source>Fronts only</source>
        <translation>Nur Vorderseiten</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>Die Bilanz</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>Die ganze Party auf einer Seite</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>Für den Champion und für jeden Preis</translation>
    </message>
    <message>
        <source>For a printer that prints on one side</source>
        <translation>Für Drucker, die nur einseitig drucken</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>Karte und Plakat für diese Partie</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>Karte und Plakat</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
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
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>Auf diesem Desktop darf kein Programm sein Fenster verschieben. Zieh es auf den anderen Bildschirm, dann übernimmt die Show diesen.</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>Es gibt keinen zweiten Bildschirm, daher füllt die Show während einer Partie diesen. Für einen Fernseher ohne Kabel drück Umschalt+F5.</translation>
    </message>
</context>
</TS>
