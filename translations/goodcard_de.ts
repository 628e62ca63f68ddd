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
        <source>no majority.</source>
        <translation>keine mehrheit.</translation>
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
        <source>last round. the leader wins.</source>
        <translation>letzte runde. wer führt, gewinnt.</translation>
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
        <source>%1 has the best colour.</source>
        <translation>%1 hat die beste farbe.</translation>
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
        <source>%1, where is it?</source>
        <translation>%1, wo ist sie?</translation>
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
        <source>%1, look at your cards.</source>
        <translation>%1, sieh dir deine karten an.</translation>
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
        <source>describe. vouch. lie a little.</source>
        <translation>beschreiben. bürgen. ein bisschen lügen.</translation>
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
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it. press Enter.</source>
        <translation>du und vier bots. eine karte ist leer: die beste karte. wer sie bekommt, verheimlicht sie, die anderen suchen sie. drück Enter.</translation>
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
        <source>%1 starts as the Dog Handler.</source>
        <translation>%1 fängt als Herrchen an.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>Die Zeit ist um! Pfoten still.</translation>
    </message>
    <message>
        <source>What happened before now still counts, so enter it before you ask for the result.</source>
        <translation>Was bis jetzt passiert ist, zählt noch. Tragt es ein, bevor ihr nach dem Ergebnis fragt.</translation>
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
        <source>Somebody has earned a biscuit!</source>
        <translation>Da hat sich jemand ein Leckerli verdient!</translation>
    </message>
    <message>
        <source>Oh, that was nicely done!</source>
        <translation>Das hast du aber fein gemacht!</translation>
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
        <source>The last X puts you out, and the Handler keeps the coin.</source>
        <translation>Mit dem letzten Kreuz bist du raus, und das Herrchen behält die Münze.</translation>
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
        <source>Whoever finds the coin takes it, and nobody gets an X.</source>
        <translation>Wer die Münze findet, nimmt sie, und niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>Check-in time! Gather round.</source>
        <translation>Zeit für den Appell! Alle herkommen.</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>Genug Gassi gegangen. Zeit für den Appell!</translation>
    </message>
    <message>
        <source>Everybody in! It is a check-in.</source>
        <translation>Alle reinkommen! Es ist Appell.</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, with news or without, so that no visit gives anything away.</source>
        <translation>Alle gehen einzeln zum Laptop, mit oder ohne Neuigkeiten. So verrät kein Besuch etwas.</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1, komm!</translation>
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
        <source>Gather round! Let us see who has been a good boy.</source>
        <translation>Alle herkommen! Mal sehen, wer brav war.</translation>
    </message>
    <message>
        <source>There is a tie at the top. Share it, or settle it by most catches.</source>
        <translation>Gleichstand an der Spitze. Teilt den Sieg, oder lasst die Fänge entscheiden.</translation>
    </message>
    <message>
        <source>Gone home early: %1.</source>
        <translation>Früher heimgegangen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>In place %1, with %n X(’s): %2.</source>
        <extracomment>%1 is a rank, and %2 the names of those who have it.</extracomment>
        <translation>
            <numerusform>Auf Platz %1, mit %n Kreuz: %2.</numerusform>
            <numerusform>Auf Platz %1, mit %n Kreuzen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>We love you anyway!</source>
        <translation>Wir haben dich trotzdem lieb!</translation>
    </message>
    <message>
        <source>So eager to please!</source>
        <translation>Immer so eifrig!</translation>
    </message>
    <message>
        <source>A pat on the head for that!</source>
        <translation>Dafür gibt’s Streicheleinheiten!</translation>
    </message>
    <message>
        <source>Nicely played!</source>
        <translation>Schön gespielt!</translation>
    </message>
    <message>
        <source>That is everyone. Off you go and play!</source>
        <translation>Das waren alle. Ab mit euch, geht spielen!</translation>
    </message>
    <message>
        <source>All checked in. Good dogs!</source>
        <translation>Alle waren da. Brave Hunde!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>Der Appell ist vorbei. Bleibt misstrauisch!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the coin.</source>
        <translation>Zähl deine Kreuze selbst. Sobald du raus bist, lehn die Münze unauffällig ab.</translation>
    </message>
    <message>
        <source>Before the finale, there is a little disagreement to settle.</source>
        <translation>Vor dem Finale ist noch eine Kleinigkeit zu klären.</translation>
    </message>
    <message>
        <source>Settle down, and I will show you how it all happened.</source>
        <translation>Macht schön Platz, dann zeige ich euch, wie alles kam.</translation>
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
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>Die Spielleitung hat dich nicht reingelassen. Sprich mit ihr und frag noch mal.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>Diese Partie ist vorbei, aber du kannst für die nächste anfragen.</translation>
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
        <translation>mit der regel „beste farbe“ bekommt grün bei jedem urteil +3, außer der tisch sagt die abstimmung ab.</translation>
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
        <source>advanced rule: best colour</source>
        <translation>profiregel: beste farbe</translation>
    </message>
    <message>
        <source>each round, everyone also draws a colour, face up. green is the best colour. the table can deny its points only by voting not to vote, and then no card is shown.</source>
        <translation>jede runde ziehen alle auch offen eine farbe. grün ist die beste farbe. ihre punkte verhindert der tisch nur, indem er die abstimmung absagt. dann wird keine karte gezeigt.</translation>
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
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot; By the earlier entries, Ana did not have the card.</extracomment>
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
        <translation>%1 will die abstimmung absagen.</translation>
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
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>„backup“ braucht -o und die Zieldatei.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>Erstellt eine Partiedatei aus einer Namensliste.</translation>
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
        <source>“restore” needs to be told which backup.</source>
        <translation>„restore“ braucht die Angabe einer Sicherung.</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator erwartet ein Komma oder ein Semikolon, nicht „%1“.</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator braucht --format csv.</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>Als %n Person: %1.</numerusform>
            <numerusform>Als %n Personen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list can be read in more than one way. %1 Put each name on a line of its own, and quote one that has a comma or an “and” in it.</source>
        <translation>Die Liste lässt sich auf mehrere Arten lesen. %1 Schreib jeden Namen in eine eigene Zeile, und setz Namen mit Komma oder „and“ in Anführungszeichen.</translation>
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
        <source>&amp;Recover</source>
        <translation>&amp;Reparieren</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>Das Archiv funktioniert</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only gilt für das Spielset für best card!</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 erwartet einen Tag oder eine Zeit wie 2026-10-24T18:30:00Z, nicht „%2“.</translation>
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
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>bricht die runde ab: alle bekommen −1, und %1 bekommt keine +3.</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>offene abstimmung: alle sehen deine stimme sofort.</translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>die stimmen bleiben bis zum ende der abstimmung geheim.</translation>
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
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>deine farbe ist %1. niemand hat grün, also bringen farben nichts.</translation>
    </message>
    <message>
        <source>the host scores the round.</source>
        <translation>die spielleitung wertet die runde.</translation>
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
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>das war die letzte runde. die spielleitung sagt, wer gewonnen hat.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>die spielleitung hat sie annulliert.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score. tell the host when you are back.</source>
        <translation>du setzt aus und behältst deine punkte. sag der spielleitung, wenn du zurück bist.</translation>
    </message>
    <message>
        <source>make your claim on the laptop.</source>
        <translation>sag am laptop, was du hast.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>stechen. wer allein führt, gewinnt.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>lass diese seite offen. sie folgt dir in die nächste partie.</translation>
    </message>
    <message>
        <source>%1 says that this did not happen.</source>
        <translation>%1 sagt, das sei nicht passiert.</translation>
    </message>
    <message>
        <source>%1 caught you.</source>
        <translation>%1 hat dich erwischt.</translation>
    </message>
    <message>
        <source>You found the coin on %1.</source>
        <translation>Du hast die Münze bei %1 gefunden.</translation>
    </message>
    <message>
        <source>You are the first Handler. Who has the coin?</source>
        <translation>Du bist das erste Herrchen. Wer hat die Münze?</translation>
    </message>
    <message>
        <source>You are not the first Handler. Who has the coin?</source>
        <translation>Du bist nicht das erste Herrchen. Wer hat die Münze?</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>Lass diese Seite offen. Sie folgt dir in die nächste Partie.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>Dazu braucht es den Laptop. Versuch es, wenn er wieder da ist.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>Mehr…</translation>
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
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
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
        <source>Ask to join</source>
        <translation>Mitspielen anfragen</translation>
    </message>
    <message>
        <source>Make your last entries, then come to the laptop.</source>
        <translation>Mach deine letzten Einträge und komm dann zum Laptop.</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>PIN der letzten Partie behalten</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>Wer hat sie bei dir gefunden?</translation>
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
        <source>Add the command and the words</source>
        <translation>Kommando und Wortlaut ergänzen</translation>
    </message>
    <message>
        <source>Say when it was</source>
        <translation>Zeit angeben</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is an entry, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>Wird zurückgenommen: %1</translation>
    </message>
    <message>
        <source>Which command was it?</source>
        <translation>Welches Kommando war es?</translation>
    </message>
    <message>
        <source>No idea</source>
        <translation>Keine Ahnung</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>Was hast du gesagt?</translation>
    </message>
    <message>
        <source>Do I start with the coin?</source>
        <translation>Fange ich mit der Münze an?</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>Alle schauen nach, und niemand lässt andere mitlesen.</translation>
    </message>
    <message>
        <source>I have the coin</source>
        <translation>Ich habe die Münze</translation>
    </message>
    <message>
        <source>Someone else has it</source>
        <translation>Jemand anderes hat sie</translation>
    </message>
    <message>
        <source>Not quite. Read it once more.</source>
        <translation>Nicht ganz. Lies noch mal.</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>Zum Appell</translation>
    </message>
    <message>
        <source>Check in now and then, also with nothing to tell: that hides who has the coin.</source>
        <translation>Melde dich ab und zu, auch ohne Neuigkeiten: So bleibt geheim, wer die Münze hat.</translation>
    </message>
    <message>
        <source>Has the coin been with you since your last visit?</source>
        <translation>Hattest du die Münze seit deinem letzten Besuch?</translation>
    </message>
    <message>
        <source>What happened to it?</source>
        <translation>Was ist mit ihr passiert?</translation>
    </message>
    <message>
        <source>If you had it more than once, start with the first time.</source>
        <translation>Hattest du sie mehrmals, fang mit dem ersten Mal an.</translation>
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
        <source>I still have it</source>
        <translation>Ich habe sie noch</translation>
    </message>
    <message>
        <source>Did it come back, or stay with you?</source>
        <translation>Kam sie zurück, oder blieb sie bei dir?</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>Thank you. That is all until your next visit.</source>
        <translation>Danke. Das war’s bis zu deinem nächsten Besuch.</translation>
    </message>
    <message>
        <source>An entry is still to come. The card opens to you once it has been made.</source>
        <translation>Ein Eintrag steht noch aus. Sobald er da ist, kannst du die Karte lesen.</translation>
    </message>
    <message>
        <source>What others wrote about you</source>
        <translation>Was andere über dich eingetragen haben</translation>
    </message>
    <message>
        <source>That did not happen</source>
        <translation>Das ist nicht passiert</translation>
    </message>
    <message>
        <source>You say that this did not happen.</source>
        <translation>Du sagst, das sei nicht passiert.</translation>
    </message>
    <message>
        <source>If you deny it, its author is told, and the table settles it before the result.</source>
        <translation>Bestreitest du es, erfährt das, wer es eingetragen hat, und der Tisch klärt es vor dem Ergebnis.</translation>
    </message>
    <message>
        <source>Denying: %1</source>
        <extracomment>%1 is an entry, such as &quot;Ana caught you.&quot;</extracomment>
        <translation>Wird bestritten: %1</translation>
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
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>Die Züge einer Partie haben höchstens 48 MiB. Beende diese Partie.</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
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
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>%1 lässt sich nicht schreiben: Es ist keine gewöhnliche Datei. Wähle eine andere.</translation>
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
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>Es gab keine tägliche Sicherung zum Ergänzen.</translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from the backup %1.</source>
        <translation>
            <numerusform>%n Partie aus der Sicherung %1 ergänzt.</numerusform>
            <numerusform>%n Partien aus der Sicherung %1 ergänzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>Bei %n Partie fehlen vielleicht die letzten Züge.</numerusform>
            <numerusform>Bei %n Partien fehlen vielleicht die letzten Züge.</numerusform>
        </translation>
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
        <source>Following the card and playing on honour need a secret card.</source>
        <translation>Der Karte folgen und auf Ehrenwort spielen geht nur mit Geheimkarte.</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>Kommando und Wortlaut haben je höchstens 200 Zeichen.</translation>
    </message>
    <message>
        <source>Not quite. Read it again, then say who has the coin.</source>
        <translation>Nicht ganz. Lies noch mal und sag dann, wer die Münze hat.</translation>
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
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>Eine Partiedatei hat höchstens 16 MiB, oder 64 MiB, wenn Good Card sie geschrieben hat.</translation>
    </message>
    <message>
        <source>No match ended between those times.</source>
        <translation>In diesem Zeitraum endete keine Partie.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>Eine Partie in diesem Zeitraum gehört zu %1. Verkürze diese Party oder lösche ihren Namen.</translation>
    </message>
    <message>
        <source>who sits out?</source>
        <translation>wer setzt aus?</translation>
    </message>
    <message>
        <source>from the next round, those ticked get no cards and no points. they keep their score, and can still win.</source>
        <translation>wer angehakt ist, bekommt ab der nächsten runde weder karten noch punkte, behält aber den stand und kann noch gewinnen.</translation>
    </message>
    <message>
        <source>&amp;done</source>
        <translation>&amp;fertig</translation>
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
        <source>&amp;points to win</source>
        <translation>p&amp;unkte zum sieg</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>&amp;beste farbe: grün bekommt +3</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>punkte fallen nie unter &amp;null</translation>
    </message>
    <message>
        <source>a tie at the top is played o&amp;ff</source>
        <translation>ste&amp;chen bei gleichstand an der spitze</translation>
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
        <source>lied: “%1”</source>
        <translation>gelogen: „%1“</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>person „%1“</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>abstimmung absagen</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>behauptet: %1</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>ziel: %1.</translation>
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
    <message>
        <source>equals share the win.</source>
        <translation>bei gleichstand wird der sieg geteilt.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>die regeln bleiben, wie sie sind.</translation>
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
    <message>
        <source>“Could you get the salt?”</source>
        <extracomment>An everyday request that hides the command Fetch. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>„Holst du mal das Salz?“</translation>
    </message>
    <message>
        <source>“Have a seat, you look tired.”</source>
        <translation>„Setz dich doch, du siehst müde aus.“</translation>
    </message>
    <message>
        <source>“Over here, look at this!”</source>
        <translation>„Komm mal her, schau dir das an!“</translation>
    </message>
    <message>
        <source>“Wait there a second.”</source>
        <translation>„Warte mal kurz da.“</translation>
    </message>
    <message>
        <source>“Deal? Give me your hand on it.”</source>
        <translation>„Abgemacht? Hand drauf.“</translation>
    </message>
    <message>
        <source>“How do you pronounce this?”</source>
        <translation>„Wie spricht man das aus?“</translation>
    </message>
    <message>
        <source>“Just put that bag down anywhere.”</source>
        <translation>„Stell die Tasche einfach irgendwo ab.“</translation>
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
        <source>Your own</source>
        <translation>Eure eigenen</translation>
    </message>
    <message>
        <source>The card is on paper</source>
        <translation>Die Karte ist aus Papier</translation>
    </message>
    <message>
        <source>The Handler carries the printed card, and writes each X on it. At the end, type the totals into the laptop.</source>
        <translation>Das Herrchen hat die gedruckte Karte bei sich und trägt jedes Kreuz ein. Am Ende tippt ihr die Summen in den Laptop.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>Sag es dem Laptop</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the coin, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>Nach einem Fang oder einer erfolgreichen Kontrolle wählst du die Person auf der Tafel. Alle sehen die Kreuze.</translation>
    </message>
    <message>
        <source>Check-ins</source>
        <translation>Appelle</translation>
    </message>
    <message>
        <source>Never run to the laptop after a catch: that gives you away. Now and then everyone visits it alone, in turn. If you had the coin, you tell it what became of it.</source>
        <translation>Lauf nach einem Fang nie zum Laptop: Das verrät dich. Ab und zu gehen alle einzeln hin, der Reihe nach. Hattest du die Münze, sagst du ihm, was aus ihr wurde.</translation>
    </message>
    <message>
        <source>Your own page</source>
        <translation>Deine eigene Seite</translation>
    </message>
    <message>
        <source>There are no PINs, so open no page but your own. Or join by phone, with the code under Phones, and write your catches down from your pocket.</source>
        <translation>Es gibt keine PINs, also öffne nur deine eigene Seite. Oder spiel per Handy mit, über den Code unter „Handys“, und trag deine Fänge unterwegs ein.</translation>
    </message>
    <message>
        <source>PINs and phones</source>
        <translation>PINs und Handys</translation>
    </message>
    <message>
        <source>At your first visit you choose a PIN, which locks your page. Or join by phone, with the code under Phones, and write your catches down from your pocket.</source>
        <translation>Beim ersten Besuch wählst du eine PIN, die deine Seite schützt. Oder spiel per Handy mit, über den Code unter „Handys“, und trag deine Fänge unterwegs ein.</translation>
    </message>
    <message>
        <source>One of you has the coin</source>
        <translation>Jemand von euch hat die Münze</translation>
    </message>
    <message>
        <source>Agree on a small thing, such as a coin. It stands for the card, and whoever has it is the Dog Handler. It counts only while it is in their hand or pocket.</source>
        <translation>Einigt euch auf etwas Kleines, etwa eine Münze. Sie steht für die Karte, und wer sie hat, ist das Herrchen. Sie zählt nur in der Hand oder in der Tasche.</translation>
    </message>
    <message>
        <source>The Handler hides one of these commands in ordinary talk. Requests made for safety never count.</source>
        <translation>Das Herrchen versteckt eines dieser Kommandos im Gespräch. Was der Sicherheit dient, zählt nie.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the coin and says “GOOD BOY!” You get an X, and the coin. Now it is your turn to trick someone.</source>
        <translation>Gehorchst du, zeigt das Herrchen die Münze und sagt „BRAVER HUND!“ Du bekommst ein Kreuz und die Münze. Jetzt darfst du jemanden reinlegen.</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker has to show their hands and pockets.</source>
        <translation>Statt zu gehorchen, kontrolliere: Wer gefragt hat, muss Hände und Taschen zeigen.</translation>
    </message>
    <message>
        <source>They ask</source>
        <translation>Jemand fragt</translation>
    </message>
    <message>
        <source>You say</source>
        <translation>Du sagst</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>„Zeig mal Hände und Taschen.“</translation>
    </message>
    <message>
        <source>The coin is there</source>
        <translation>Die Münze ist da</translation>
    </message>
    <message>
        <source>You take it, and nobody gets an X.</source>
        <translation>Du nimmst sie, und niemand bekommt ein Kreuz.</translation>
    </message>
    <message>
        <source>It is not</source>
        <translation>Keine Münze</translation>
    </message>
    <message>
        <source>Nothing happens. Pass the salt.</source>
        <translation>Nichts passiert. Hol das Salz.</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>Wenn du raus bist</translation>
    </message>
    <message numerus="yes">
        <source>Count your own X’s: you are out with %n. From that catch on, quietly decline the coin. The Handler keeps it, and tells nobody.</source>
        <translation>
            <numerusform>Zähl deine Kreuze selbst: Mit %n bist du raus. Ab diesem Fang lehnst du die Münze unauffällig ab. Das Herrchen behält sie und schweigt.</numerusform>
            <numerusform>Zähl deine Kreuze selbst: Mit %n bist du raus. Ab diesem Fang lehnst du die Münze unauffällig ab. Das Herrchen behält sie und schweigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends on %1, or once only one player is still in.</source>
        <translation>Die Partie endet am %1, oder sobald nur noch eine Person drin ist.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on, or once only one player is still in.</source>
        <translation>Die Partie endet zur vereinbarten Zeit, oder sobald nur noch eine Person drin ist.</translation>
    </message>
    <message>
        <source>Most catches settles a tie.</source>
        <translation>Bei Gleichstand entscheiden die meisten Fänge.</translation>
    </message>
    <message>
        <source>A tie is shared, unless you settle it by most catches.</source>
        <translation>Bei Gleichstand teilt ihr den Sieg oder lasst die Fänge entscheiden.</translation>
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
        <source>show nothing, and say what you hold. only noted cards are in play, so someone can vouch for every true claim. whoever holds the best card has to lie.</source>
        <translation>zeig nichts und sag, was du hast. nur gemerkte karten sind im spiel, also kann für jede wahre aussage jemand bürgen. wer die beste karte hat, muss lügen.</translation>
    </message>
    <message>
        <source>catch a lie</source>
        <translation>lügen entlarven</translation>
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
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. if not, vote again or give up.</source>
        <translation>wo ist die beste karte: bei jemandem oder in der mitte? mehr als die hälfte muss sich einig sein. sonst neu abstimmen oder aufgeben.</translation>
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
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>spielt, bis jemand %n punkt hat.</numerusform>
            <numerusform>spielt, bis jemand %n punkte hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>Disputed: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;, which Ben denies.</extracomment>
        <translation>Bestritten: %1</translation>
    </message>
    <message>
        <source>%1 says that this did not happen: %2</source>
        <extracomment>%2 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>%1 sagt, das sei nicht passiert: %2</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>die gemerkten karten kommen zurück und werden mit der besten karte gemischt. die ist leer. alle bekommen eine, die letzte kommt in die mitte.</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>beste farbe, die profiregel</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3, whatever the verdict. the table can stop that only by voting not to vote: the round is called off, and everyone gets −1.</source>
        <translation>alle ziehen offen eine farbe. grün bekommt +3, egal wie das urteil ausfällt. dagegen hilft nur, die abstimmung abzusagen: die runde wird abgebrochen, und alle bekommen −1.</translation>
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
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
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
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Je %1 von %n Partie gewonnen</numerusform>
            <numerusform>Je %1 von %n Partien gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>%n-mal mit der besten Karte durchgekommen</numerusform>
            <numerusform>%n-mal mit der besten Karte durchgekommen</numerusform>
        </translation>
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
    <message>
        <source>The time only gives it its place among that player’s own entries.</source>
        <translation>Die Zeit ordnet den Eintrag nur unter denen dieser Person ein.</translation>
    </message>
    <message>
        <source>How did the card get from %1 to %2?</source>
        <translation>Wie kam die Karte von %1 zu %2?</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>%1 &amp;caught %2</source>
        <translation>%1 hat %2 &amp;erwischt</translation>
    </message>
    <message>
        <source>%2 &amp;found it on %1</source>
        <translation>%2 hat sie bei %1 &amp;gefunden</translation>
    </message>
    <message>
        <source>&amp;Nobody knows: leave the gap</source>
        <translation>&amp;Niemand weiß es: Lücke lassen</translation>
    </message>
    <message>
        <source>Choose one of the three.</source>
        <translation>Wähle eine der drei Antworten.</translation>
    </message>
    <message>
        <source>The card got from %1 to %2, and nobody wrote down how.</source>
        <translation>Die Karte kam von %1 zu %2, und niemand hat eingetragen, wie.</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the match.</source>
        <translation>Die Zeit ist noch nicht um, also braucht es zwei, um die Partie zu beenden.</translation>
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
        <source>Could you grab my jacket?</source>
        <translation>Holst du mir meine Jacke?</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>Auf dem Sofa ist noch Platz.</translation>
    </message>
    <message>
        <source>Quick, there is a heron outside!</source>
        <translation>Schnell, draußen steht ein Reiher!</translation>
    </message>
    <message>
        <source>Good game. Put it there.</source>
        <translation>Gutes Spiel. Schlag ein.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>Bleib so, ich will ein Foto machen.</translation>
    </message>
    <message>
        <source>What was that song called?</source>
        <translation>Wie hieß noch mal das Lied?</translation>
    </message>
    <message>
        <source>Leave the dishes, I will do them.</source>
        <translation>Lass das Geschirr, ich mach das.</translation>
    </message>
    <message>
        <source>Try this chair.</source>
        <translation>Probier mal den Stuhl.</translation>
    </message>
    <message>
        <source>Are my keys over there?</source>
        <translation>Liegen meine Schlüssel da drüben?</translation>
    </message>
    <message>
        <source>Only you see this page. You had the coin, you caught Otis with it, and it did not come back to you. Tell the laptop so.</source>
        <translation>Nur du siehst diese Seite. Du hattest die Münze, hast Otis damit erwischt, und sie kam nicht zu dir zurück. Sag das dem Laptop.</translation>
    </message>
    <message>
        <source>The weekend is over, and this is the last check-in. Yesterday Theo tricked you, so you got an X and the coin. Then you had Otis fetch the salt: GOOD BOY!</source>
        <translation>Das Wochenende ist vorbei, dies ist der letzte Appell. Gestern hat Theo dich reingelegt, also bekamst du ein Kreuz und die Münze. Dann hast du Otis das Salz holen lassen: BRAVER HUND!</translation>
    </message>
    <message>
        <source>Nobody knew the score until now. The story shows where the coin went.</source>
        <translation>Bis jetzt kannte niemand den Stand. Die Chronik zeigt den Weg der Münze.</translation>
    </message>
    <message>
        <source>The story has a gap, because your catch of Otis is not in it. In a real match, you would mend it here. Esc goes home.</source>
        <translation>Die Chronik hat eine Lücke, denn es fehlt, dass du Otis erwischt hast. In einer echten Partie würdest du sie hier schließen. Esc führt zur Startseite.</translation>
    </message>
    <message>
        <source>Each player told only their own part, and the app followed the coin from one to the next. Esc goes home, where you set up a real weekend.</source>
        <translation>Alle haben nur ihren Teil erzählt, und die App ist der Münze von Hand zu Hand gefolgt. Esc führt zur Startseite, dort beginnst du ein echtes Wochenende.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>in originalgröße einseitig drucken. nimm blickdichten karton und leg die farben auf einen eigenen stapel.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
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
        <source>Sec&amp;ond player</source>
        <translation>Z&amp;weite Person</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>stechen</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>Deine eigene Karte und das Bild sind auf deinem Handy.</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Siege bisher</translation>
    </message>
    <message>
        <source>Did it happen?</source>
        <extracomment>A heading over an entry that a player denies.</extracomment>
        <translation>Ist das passiert?</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Sicherung wird wiederhergestellt</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>Wenn du abbrichst, bleiben die schon wiederhergestellten Partien.</translation>
    </message>
    <message>
        <source>%1 sits out.</source>
        <translation>%1 setzt aus.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ist zurück.</translation>
    </message>
    <message>
        <source>An entry by %1 was disputed.</source>
        <translation>Ein Eintrag von %1 wurde bestritten.</translation>
    </message>
    <message>
        <source>A disputed entry by %1 stands.</source>
        <translation>Ein bestrittener Eintrag von %1 bleibt.</translation>
    </message>
    <message>
        <source>A tie is shared.</source>
        <translation>Bei Gleichstand wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>Punkte als &amp;CSV mit Semikolons exportieren…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>Punkte als CSV mit Ko&amp;mmas exportieren…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>That list can be read in more than one way.</source>
        <translation>Diese Liste lässt sich auf mehrere Arten lesen.</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>Sie fängt in der nächsten Runde bei null an.</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>Der &amp;Erzähler spricht</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Bis</translation>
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
        <source>The archive is damaged</source>
        <translation>Das Archiv ist beschädigt</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>%1 fehlt. „goodcard recover“ holt es aus der letzten täglichen Sicherung zurück. Um stattdessen neu anzufangen, verschiebe den Ordner %2.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>Beim Abbruch stand noch %n Partie der Sicherung aus.</numerusform>
            <numerusform>Beim Abbruch standen noch %n Partien der Sicherung aus.</numerusform>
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
    <message>
        <source>a tie at the top is played o&amp;ff</source>
        <translation>ste&amp;chen bei gleichstand an der spitze</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Closing ceremony</source>
        <translation>Abschlussfeier</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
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
    <message>
        <source>The part&amp;y</source>
        <translation>D&amp;ie Party</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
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
    <name>goodcard::FormDialog</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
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
        <source>It ends when one player is left, or when you say so.</source>
        <translation>Schluss ist, wenn nur noch eine Person übrig ist oder wenn ihr es sagt.</translation>
    </message>
    <message>
        <source>The game as written: nobody knows who has the card.</source>
        <translation>Das Spiel wie im Original: Niemand weiß, wer die Karte hat.</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>Auf Ehre&amp;nwort, ohne PINs</translation>
    </message>
    <message>
        <source>Hide a coin where all can find it. After the check-in, everyone goes past it alone, and only the Handler takes it.</source>
        <translation>Versteckt eine Münze an einem Ort, den alle kennen. Nach dem Appell gehen alle einzeln vorbei, und nur das Herrchen nimmt sie.</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>Die Partie endet am %1. Am Netzteil bleibt der Laptop wach, um zu klingeln, aber nicht zugeklappt.</translation>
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
    <message>
        <source>Next step</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Our rulings, where the original game is silent</source>
        <translation>Unsere Auslegung, wo das Original schweigt</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>goodcard::Lobby</name>
    <message>
        <source>On a phone</source>
        <translation>Am Handy</translation>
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
    <message>
        <source>Same players, other &amp;game</source>
        <translation>&amp;Dieselben Leute, anderes Spiel</translation>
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
        <source>The party’s picture</source>
        <translation>Das Bild zur Party</translation>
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
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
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
        <source>Print…</source>
        <translation>Drucken…</translation>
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
        <source>Good Card saves every match that can still be read, and fills in from its latest daily backup. The damaged file is kept beside the new one.</source>
        <translation>Good Card rettet jede noch lesbare Partie und ergänzt den Rest aus der letzten täglichen Sicherung. Die beschädigte Datei bleibt neben der neuen liegen.</translation>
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
        <source>The archive was deleted, moved or replaced while it was open. All matches are back in %1.</source>
        <translation>Das Archiv wurde im geöffneten Zustand gelöscht, verschoben oder ersetzt. Alle Partien sind wieder in %1.</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>Das Archiv ist beschädigt</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Reparieren</translation>
    </message>
    <message numerus="yes">
        <source>The window still had every move of %n open match(es).</source>
        <translation>
            <numerusform>Das Fenster hatte noch alle Züge von %n offenen Partie.</numerusform>
            <numerusform>Das Fenster hatte noch alle Züge von %n offenen Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>Das Archiv funktioniert</translation>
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
        <source>Sit &amp;out, or come back…</source>
        <translation>Ausse&amp;tzen oder zurückkommen…</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>Hau&amp;sregeln ändern…</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>stechen. wer allein führt, gewinnt.</translation>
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
    <name>goodcard::bestcard::ClaimStep</name>
    <message>
        <source>what do you say that you hold?</source>
        <translation>was hast du angeblich?</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>gemerkt: %1. du hast: %2.</translation>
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
    <message>
        <source>look at your two cards.</source>
        <translation>sieh dir deine zwei karten an.</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>weiter</translation>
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
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>die app mischt. alle sehen ihre karten für sich.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>die app mischt und teilt aus.</translation>
    </message>
    <message>
        <source>sit out…</source>
        <translation>aussetzen…</translation>
    </message>
    <message>
        <source>who is back?</source>
        <translation>wer ist zurück?</translation>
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
        <source>play off the tie</source>
        <translation>ins stechen</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>bis jemand allein führt.</translation>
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
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>karten aufdecken</translation>
    </message>
    <message>
        <source>everyone shows their card. pick where the best card was.</source>
        <translation>alle zeigen ihre karte. wählt aus, wo die beste karte war.</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>urteil ändern</translation>
    </message>
    <message>
        <source>until the cards are turned over, picking another place changes that.</source>
        <translation>bis zum aufdecken könnt ihr noch einen anderen ort wählen.</translation>
    </message>
    <message>
        <source>pick what the table says instead.</source>
        <translation>wählt, was der tisch stattdessen sagt.</translation>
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
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>The card</source>
        <translation>Die Karte</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::DetailsForm</name>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Deine Worte</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>Holst du mir mein Handtuch?</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Keine Angabe</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::DisputeScreen</name>
    <message>
        <source>It happened</source>
        <translation>Es ist passiert</translation>
    </message>
    <message>
        <source>The entry stays.</source>
        <translation>Der Eintrag bleibt.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Es ist nicht passiert</translation>
    </message>
    <message>
        <source>The entry is withdrawn.</source>
        <translation>Der Eintrag wird zurückgezogen.</translation>
    </message>
    <message>
        <source>It was different…</source>
        <translation>Es war anders…</translation>
    </message>
    <message>
        <source>Correct who, or what.</source>
        <translation>Korrigiert, wer oder was.</translation>
    </message>
    <message>
        <source>Settle it aloud. The finale waits until the table agrees.</source>
        <translation>Klärt es mündlich. Das Finale wartet, bis der Tisch sich einig ist.</translation>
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
    <name>goodcard::goodboy::KindSwitch</name>
    <message>
        <source>Catch: they obeyed</source>
        <translation>Fang: hat gehorcht</translation>
    </message>
    <message>
        <source>Challenge: they found the card</source>
        <translation>Kontrolle: Karte gefunden</translation>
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
        <source>%1, come!</source>
        <translation>%1, komm!</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nicht da</translation>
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
</context>
<context>
    <name>goodcard::goodboy::PrivatePage</name>
    <message>
        <source>Your entries</source>
        <translation>Deine Einträge</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>Die private Seite von %1</translation>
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
        <source>Cover my page</source>
        <translation>Seite verdecken</translation>
    </message>
    <message>
        <source>You have made no entry yet.</source>
        <translation>Du hast noch nichts eingetragen.</translation>
    </message>
    <message>
        <source>Withdrawn. The result will list it.</source>
        <translation>Zurückgezogen. Das steht später beim Ergebnis.</translation>
    </message>
    <message>
        <source>I have the coin</source>
        <translation>Ich habe die Münze</translation>
    </message>
    <message>
        <source>Someone else has it</source>
        <translation>Jemand anderes hat sie</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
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
        <source>I still have it</source>
        <translation>Ich habe sie noch</translation>
    </message>
    <message>
        <source>Take that entry back</source>
        <translation>Eintrag zurücknehmen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>Über dich</translation>
    </message>
    <message>
        <source>That did not happen</source>
        <translation>Das ist nicht passiert</translation>
    </message>
    <message>
        <source>Are you still there, %1? Press Space, or this page covers itself.</source>
        <translation>Bist du noch da, %1? Drück die Leertaste, sonst wird die Seite verdeckt.</translation>
    </message>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>Merk dir deine PIN: %1</translation>
    </message>
    <message>
        <source>You are the first Handler. Who has the coin?</source>
        <translation>Du bist das erste Herrchen. Wer hat die Münze?</translation>
    </message>
    <message>
        <source>You are not the first Handler. Who has the coin?</source>
        <translation>Du bist nicht das erste Herrchen. Wer hat die Münze?</translation>
    </message>
    <message>
        <source>Has the coin been with you since your last visit?</source>
        <translation>Hattest du die Münze seit deinem letzten Besuch?</translation>
    </message>
    <message>
        <source>What happened to it?</source>
        <translation>Was ist mit ihr passiert?</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>Wen hast du erwischt?</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>Wer hat sie bei dir gefunden?</translation>
    </message>
    <message>
        <source>Did it come back, or stay with you?</source>
        <translation>Kam sie zurück, oder blieb sie bei dir?</translation>
    </message>
    <message>
        <source>You are the Handler. The card is open below.</source>
        <translation>Du bist das Herrchen. Die Karte liegt unten offen.</translation>
    </message>
    <message>
        <source>An entry is still to come.</source>
        <translation>Ein Eintrag steht noch aus.</translation>
    </message>
    <message>
        <source>After the check-in, everyone goes past the coin’s hiding place alone. Only the Handler looks inside, and takes it.</source>
        <translation>Nach dem Appell gehen alle einzeln am Versteck der Münze vorbei. Nur das Herrchen schaut hinein und nimmt sie.</translation>
    </message>
    <message>
        <source>If you had it more than once, start with the first time.</source>
        <translation>Hattest du sie mehrmals, fang mit dem ersten Mal an.</translation>
    </message>
    <message>
        <source>Press their number, or click their name. It is written down at once, and you can take it back.</source>
        <translation>Drück die Nummer oder klick auf den Namen. Es wird sofort eingetragen, und du kannst es zurücknehmen.</translation>
    </message>
    <message>
        <source>Written down: you caught %1. You can add the command and your words below.</source>
        <translation>Eingetragen: Du hast %1 erwischt. Unten kannst du Kommando und Wortlaut ergänzen.</translation>
    </message>
    <message>
        <source>Written down: %1 found the coin on you.</source>
        <translation>Eingetragen: %1 hat die Münze bei dir gefunden.</translation>
    </message>
    <message>
        <source>Someone has yet to write down how the coin came to you. Once they have, you can read the card.</source>
        <translation>Jemand muss noch eintragen, wie die Münze zu dir kam. Danach kannst du die Karte lesen.</translation>
    </message>
    <message>
        <source>Someone disputes an entry of yours. Correct it or withdraw it, or let the table settle it at the end.</source>
        <translation>Jemand bestreitet einen deiner Einträge. Ändere ihn, zieh ihn zurück oder lass es den Tisch am Ende klären.</translation>
    </message>
    <message>
        <source>You are out. Keep it to yourself, and quietly decline the coin.</source>
        <translation>Du bist raus. Behalt es für dich und lehn die Münze unauffällig ab.</translation>
    </message>
    <message>
        <source>You are still in. If an entry about you is wrong, say so below.</source>
        <translation>Du bist noch drin. Stimmt ein Eintrag über dich nicht, sag es unten.</translation>
    </message>
    <message>
        <source>No entry names you.</source>
        <translation>Kein Eintrag nennt dich.</translation>
    </message>
    <message>
        <source>%1 will see that you dispute it. The table settles it before the finale.</source>
        <translation>%1 sieht, dass du es bestreitest. Der Tisch klärt es vor dem Finale.</translation>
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
    <message>
        <source>Most catches settles the tie</source>
        <translation>Die meisten Fänge entscheiden</translation>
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
    <message>
        <source>Mend the gaps…</source>
        <translation>Lücken schließen…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>In dieser Nacht wird die Uhr vorgestellt, und diese Zeit entfällt. Es wird also %1.</translation>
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
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>Auf diesem Desktop darf kein Programm sein Fenster verschieben. Zieh es auf den anderen Bildschirm, dann übernimmt die Show diesen.</translation>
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
