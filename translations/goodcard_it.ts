<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n secondo.</numerusform>
            <numerusform>%n secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>no pressure.</source>
        <translation>senza ansia.</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>puntate il dito.</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>basta un sospetto.</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>stringete.</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>benvenuti. una carta è la migliore. le altre sono niente male.</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>ci sono facce nuove. la lezione dura due minuti.</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>parlatene e rivotate.</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>la democrazia è faticosa. rivotate.</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>qualcuno dovrà cambiare idea.</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>non è servito a niente. da capo.</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>potete anche accordarvi a voce, o arrendervi, che vale come un errore.</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>audace.</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>vedremo.</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>prendo atto.</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>se lo dite voi.</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>interessante.</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>no comment.</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>mostrate le carte.</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>tempo. votate quando volete.</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>era il timer. non ha alcuna autorità.</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>tempo scaduto. opinioni, prego.</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>come non detto.</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>non è mai successo.</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>fate finta di niente.</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>gli altri erano niente male.</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>round %1.</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>round %1. carte nuove.</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>siamo al round %1.</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>round %1. non fidatevi di nessuno.</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>il verde prende +3, a meno che il tavolo voti di non votare, con −1 a testa.</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>annotate una carta, rimettetela giù, mescolate con la carta migliore e distribuite.</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>%1, il tuo voto.</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>la parola a %1.</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>e %1?</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>serve %n voto per lo stesso posto. nessuno vota per sé.</numerusform>
            <numerusform>servono %n voti per lo stesso posto. nessuno vota per sé.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>%1, tocca a te guardare.</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>%1. faccia da poker.</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>avanti, %1.</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>%1, dai un’occhiata.</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>%1. gli altri guardino altrove.</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>carte per %1.</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>la carta che hai annotato è tornata nel mazzo. in mano hai l’altra.</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>dite cosa avete in mano.</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>dov’è la carta migliore? discutetene.</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>forse uno di voi mente. via.</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>si apre il dibattito.</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>se qualcuno nomina la carta che avete annotato, confermate.</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>nessuno ha mentito. che bello.</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>un trionfo della fiducia.</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>se ne stava lì.</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>trovata al centro, dà +1 a tutti.</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>erano tutti innocenti.</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>servirebbero delle scuse.</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>l’avevate sotto il naso.</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>mancata al centro, costa 1 a tutti.</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>era una bugia dignitosa.</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>giustizia, più o meno.</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>si leggeva in faccia.</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>bell’occhio.</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>chi si fa beccare prende −1, gli altri +2.</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>ricordatevi quella faccia.</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>e ci avete pure creduto.</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>senza vergogna.</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>ci sono amicizie finite per meno.</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>chi la fa franca prende +2, gli altri −2.</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>vince la ripicca.</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>non lo sapremo mai.</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>meschino, ma legale.</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>−1 a tutti, e niente per il verde.</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>parità in testa. dividete la vittoria, o fate lo spareggio.</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>e questo era l’ultimo round.</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>ancora parità in testa. si continua.</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>%1 è in testa con %2.</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>non manca nessuno. chiudete la votazione.</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>i voti ci sono tutti.</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>tutti hanno un’opinione. chiudete la votazione.</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>spareggio. vince chi per primo stacca gli altri.</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>corretto.</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>correggi il round %1</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>classifica e finale vengono ricalcolati. si può annullare.</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>&amp;correggi</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>il tavolo ha &amp;detto</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>dov’era la carta &amp;migliore</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>chi aveva il &amp;verde</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>a&amp;nnulla questo round</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>terminare a metà round?</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>questo round non conterà, e vince chi è in testa adesso.</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>&amp;termina</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>regole della casa</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>valgono dal prossimo round. i round già giocati restano come sono.</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>ca&amp;mbia</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>&amp;colore migliore: +3 al verde</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>ha votato di non votare</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>ha votato il centro</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>ha votato %1</translation>
    </message>
    <message>
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>maggioranza</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>ne manca %n</numerusform>
            <numerusform>ne mancano %n</numerusform>
        </translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>non ha guardato</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>ha guardato %n volta</numerusform>
            <numerusform>ha guardato %n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>%1, carta annotata da %2</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>bugia: «%1»</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>voti espressi: %1 su %2. necessari: %3.</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>%1, il tavolo l’ha trovata</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>%1, era al centro</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>%1, bluff scoperto</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>%1, bluff riuscito</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>%1, il tavolo l’ha mancata</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>%1, niente voto</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>giocatore «%1»</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>il centro</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>vota di non votare</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>arrendersi</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>per il tavolo ce l’ha %1.</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>per il tavolo è al centro.</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>il tavolo ha votato di non votare.</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>il tavolo si arrende.</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>giusto. la carta migliore era al centro.</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>sbagliato. la carta migliore era al centro.</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>giusto. %1 aveva la carta migliore.</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>sbagliato. %1 aveva la carta migliore.</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>dichiara: %1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>«%1.»</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>la verità</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>bugia: la tua carta annotata</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>bugia: già dichiarata da altri</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>bugia: inventata</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>rivincita</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>serve %n telefono.</numerusform>
            <numerusform>servono %n telefoni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>ok da: %1. ne manca %n.</numerusform>
            <numerusform>ok da: %1. ne mancano %n.</numerusform>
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
        <translation>manca il voto di: %1.</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>il verde vale +3.</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>basta colori.</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>a parità, si vince insieme.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>le regole restano come sono.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1, colore migliore</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1, mai sotto zero</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>aquilone</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pesce</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>teiera</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>ombrello</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>razzo</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>lumaca</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>ancora</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chiave</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>scala</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>fungo</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bicicletta</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>calzino</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>chitarra</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>candela</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>occhiali</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>carta migliore</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>il gioco è tutto qui. Esc torna alla home, dove puoi preparare una partita vera.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>più di metà del tavolo è d’accordo. gira le carte e scopri chi ha mentito.</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>nessun posto ha avuto tre voti. rivota: i bot faranno quadrato.</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>ognuno ha pescato e annotato una carta. sono state mescolate con la carta migliore e distribuite, e una è finita al centro. guarda le tue due.</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>i bot hanno detto cos’hanno in mano. non hai niente da nascondere, quindi di’ la verità.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>hai la carta migliore, quindi devi mentire. la tua carta annotata, «%1», è già presa. ogni bugia lascerà una traccia.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>hai la carta migliore, quindi devi mentire. nessuno dichiara la tua carta annotata, «%1», quindi è al centro. dichiarala tu: nessuno può smentirti.</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>tutti hanno detto anche cosa hanno annotato. ora vota da innocente: accusa il centro, o un bot.</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>hai mentito senza niente da nascondere, e ora sembri colpevole. vota lo stesso.</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>in due dichiarate «%1»: tu e %2. tu sai chi ha davvero quella carta. vota chi mente.</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>in due dichiarano «%1»: %2 e %3. uno dei due mente. chi mente dichiara volentieri la carta che ha annotato.</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>%1 dichiara «%2», che nessuno ha annotato. sono in gioco solo le carte annotate. vota.</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>le dichiarazioni sono tutte diverse, e ogni carta è stata annotata da qualcuno. se nessuno mente, la carta migliore è al centro. vota.</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>i bot non ci sono cascati.</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>l’hai fatta franca.</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>nessuno ha dovuto mentire.</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>«%1» era una bugia.</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>prendi %1.</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>da qui in poi, le carte le decide il caso.</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>il gioco è tutto qui.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>più di metà del tavolo è d’accordo. ora scopri chi ha mentito.</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>tu e quattro bot. una carta è bianca: la carta migliore. chi la riceve la nasconde, gli altri la cercano.</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>premi Invio.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rosso</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blu</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>giallo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>viola</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>«backup» richiede -o e il file da scrivere.</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>Apre la finestra, sulla partita indicata se c’è.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>Scrive un file di partita da un elenco di nomi.</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>Ripercorre un file di partita e mostra la classifica.</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>Aggiunge partite all’archivio e ne mostra gli id.</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>Elenca le partite dell’archivio.</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>Scrive una partita sullo standard output.</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>Mostra l’albo d’oro.</translation>
    </message>
    <message>
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>Mostra campione, premi e momenti di una festa; se non indicata, dell’ultima.</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>Ne scrive l’immagine, la pagina di riepilogo o i diplomi.</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>Disegna ciò che mostra il proiettore.</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>Scrive un foglio punti.</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>Scrive un kit da stampare.</translation>
    </message>
    <message>
        <source>Writes a backup of the archive.</source>
        <translation>Scrive un backup dell’archivio.</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>Aggiunge un backup all’archivio.</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>Ricostruisce un archivio danneggiato.</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>Tiene archivio e impostazioni in quella cartella.</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>Sceglie la lingua: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Il comando «%1» non esiste.</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>Questo comando non ha l’opzione «%1».</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>«restore» deve sapere quale backup.</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>«%1» deve sapere quale partita.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«%1» è un argomento di troppo.</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>--data richiede una cartella.</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>La traduzione «%1» non esiste.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Il file «%1» non esiste.</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format accetta json o csv, non «%1».</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator accetta una virgola o un punto e virgola, non «%1».</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator richiede --format csv.</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>Questa partita contiene segreti che i giocatori non devono ancora vedere. Aggiungi --with-secrets per esportarla comunque.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Impossibile scrivere l’output: %1.</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>%1 Vedi goodcard --help.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>conclusa</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>in corso</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>Come %n giocatore: %1.</numerusform>
            <numerusform>Come %n giocatori: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>%1 %2 Intitola «Name» la colonna dei nomi, o metti ogni nome tra virgolette su una riga a sé.</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>«new» richiede il gioco: best-card o good-boy.</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>«new» richiede --players e un file di nomi.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>L’elenco ha %n nome.</numerusform>
            <numerusform>L’elenco ha %n nomi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>Good Card può recuperarlo dall’ultimo backup giornaliero. Per ricominciare da zero, sposta invece altrove la cartella %1.</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>L’archivio non c’è più</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>Good Card non può avviarsi</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>«picture» richiede -o e il file da scrivere.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>--size accetta larghezza e altezza da %1 a %2, come 1920x1080, non «%3».</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>--at accetta un orario come 2026-10-24T18:30:00Z, non «%1».</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>L’immagine sostituirebbe il file di partita %1.</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>«print» richiede -o e il PDF da scrivere.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper è a4 o letter, non «%1».</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>--kit è best-card o good-boy, non «%1».</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>«print» richiede un file di partita oppure --kit.</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only vale per il kit di best card!</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 è il file di partita stesso. Scegli un altro nome per il PDF.</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 accetta un giorno o un orario, come 2026-10-24T18:30:00Z, non «%2».</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>«recap» scrive un file che termina in .pdf o .png.</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>--paper e --certificates richiedono -o e un PDF da scrivere.</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>Non ci sono partite concluse da riepilogare.</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>Le X restano nascoste fino a fine partita.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>La partita è ancora in corso.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>Le mosse di una partita occupano al massimo 48 MiB. Concludi questa.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 è vuoto.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>Questa partita è andata avanti in un’altra finestra. Controllala, poi ripeti la mossa.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>Ripristinata %n partita.</numerusform>
            <numerusform>Ripristinate %n partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>L’archivio aveva già %n partita del backup.</numerusform>
            <numerusform>L’archivio aveva già %n partite del backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>Il backup differisce su %n partita; l’archivio tiene la propria versione.</numerusform>
            <numerusform>Il backup differisce su %n partite; l’archivio tiene la propria versione.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>Potrebbero mancare le ultime mosse di %n partita.</numerusform>
            <numerusform>Potrebbero mancare le ultime mosse di %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Non è un file normale</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 è danneggiato, o non è un archivio di Good Card. È rimasto com’era.</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>«goodcard recover» salva ciò che si può ancora leggere.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>%1 è stato eliminato o spostato mentre era aperto.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>Un altro programma tiene occupato %1. Non è cambiato nulla; riprova.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>Il disco che contiene %1 è pieno. Non è cambiato nulla.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>Il disco che contiene %1 è pieno o guasto. Non è cambiato nulla.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>Impossibile scrivere %1: il file o la sua cartella è in sola lettura, o non esiste.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Impossibile usare %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>Impossibile scrivere %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>Impossibile creare la cartella %1: il percorso è in sola lettura, o è occupato da un file.</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>%1 non c’è più. «goodcard recover» lo recupera dall’ultimo backup giornaliero. Per ricominciare da zero, sposta invece altrove la cartella %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>Impossibile scrivere %1: non è un file normale. Scegline un altro.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 è l’archivio stesso. Scegli un altro file.</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>L’archivio è integro. Non è cambiato nulla.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>Salvata %n partita dall’archivio danneggiato.</numerusform>
            <numerusform>Salvate %n partite dall’archivio danneggiato.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>Ripresa %n partita da altre copie.</numerusform>
            <numerusform>Riprese %n partite da altre copie.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>Non c’era un backup giornaliero da cui attingere.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>Non è stato possibile salvare %n partita.</numerusform>
            <numerusform>Non è stato possibile salvare %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Il file danneggiato è conservato come %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 è stato scritto da un Good Card più recente. Aggiorna per aprirlo.</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>La partita archiviata %1 è danneggiata: %2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>Nell’archivio non c’è una partita con id «%1».</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>Il file differisce dalla partita archiviata %1 nelle impostazioni iniziali.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>Il file differisce dalla partita archiviata %1 alla mossa %2.</translation>
    </message>
    <message>
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>Una partita è andata diversamente in un’altra copia. Quella versione è conservata come %1.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>«%1» accetta un numero di posto, &quot;centre&quot;, &quot;no-vote&quot; o &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>«%1» accetta un numero, senza virgolette.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» deve essere un elenco.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>«%1» deve essere un oggetto.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>«%1» accetta un numero intero da %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>«%1» accetta un numero di posto, a partire da 1.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>«%1» accetta true o false.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>«%1» accetta un testo tra virgolette.</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>«%1» accetta un orario con Z o un offset, come 2026-10-24T18:00:00Z.</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>«%1» accetta una di queste parole: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>«%1» non è un’impostazione di questo gioco.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Manca «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>«%1» non è una mossa di questo gioco.</translation>
    </message>
    <message>
        <source>Is “%1” one player?</source>
        <translation>«%1» è un solo giocatore?</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>In quale colonna sono i nomi?</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>È troppo testo per un elenco di nomi.</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>«%1…» è troppo lungo: un nome ha al massimo 64 caratteri.</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>Un file di partita è al massimo di 16 MiB, o di 64 MiB se è come l’ha scritto Good Card.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>Il JSON non è valido verso la riga %1: %2.</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>Non è un file di partita di Good Card: il suo «format» non è &quot;goodcard-match&quot;.</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>Il file è in versione %1, troppo recente per questo Good Card.</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>Una partita ha al massimo 100.000 mosse.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>Una mossa deve essere un oggetto con un «type».</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>Il file conterrà dei segreti</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;Salva comunque</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvato come %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Sostituire il file?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 esiste già.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sostituisci</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>Ancora %1 e si chiude.</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>Orecchie dritte!</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>Occhio a cosa riportate!</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>Niente favori a nessuno!</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>Benvenuti, bravi cagnolini! La partita è iniziata.</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>Ci sono musetti nuovi. La lezione dura due minuti.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>Tempo scaduto! Giù le zampe.</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>Ops! Questa la ritiriamo.</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>Niente di grave. Via dalla carta.</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>Chi è un bravo cagnolino? Ma sei tu!</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>Bravo Fido!</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>Che obbedienza!</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>Che cucciolo servizievole!</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>Ma che belle maniere!</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>Addestramento perfetto!</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>Chi si fa beccare prende una X e diventa il nuovo Padrone.</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>A cuccia, tesoro.</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>Troppa bontà per questo mondo!</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>È ora di un pisolino davanti al camino.</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>Che fiuto!</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>Fiutata al volo!</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>Che cane sveglio!</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>La passeggiata è finita. Si fa l’appello!</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>Qui, %1! Tocca a te.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>%1, al portatile, per favore!</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>Dai, %1, ora tocca a te!</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>Dov’è %1? Vieni!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>L’appello è finito. Non fidatevi!</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>Ciao, cagnolini! Chi inizia?</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>L’appello è finito. Via, a giocare!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>Conta le tue X. Quando sei fuori, rifiuta la carta con discrezione.</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>La storia può aspettare. Acqua in bocca!</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>Falso allarme! Si continua a giocare.</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>La carta è stata corretta.</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>Ecco un biscottino!</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>Bel colpo!</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>Con l’ultima X sei fuori, e la carta resta al Padrone.</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>Chi trova la carta la prende, e niente X per nessuno.</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>Seduti, che arriva la storia.</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>Ed ecco il giro che ha fatto la carta.</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>Poi cos’è successo, %1?</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>E poi, %1?</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>Tocca a te, %1.</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>Racconta, %1!</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>È l’ora dell’appello!</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>Al piede! C’è l’appello.</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>Chi non ha un telefono va al portatile, uno alla volta, così nessuna visita tradisce niente.</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Seduto</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Vieni</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Zampa</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Parla</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Lascia</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>In segreto</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>Tabellone aperto</translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>%n X</numerusform>
            <numerusform>%n X</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was caught, and is out.</source>
        <translation>%1 ha preso una X ed è fuori.</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>%1 ha preso una X.</translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>%1 ha beccato %2, che è fuori.</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>%1 ha beccato %2.</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>%1 ha beccato %2, senza effetto.</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>%2 ha trovato la carta addosso a %1.</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>%2 ha trovato la carta addosso a %1, senza effetto.</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>L’host ha dato la carta a %1.</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>L’host ha modificato le X di %1: %2.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1 entra in partita.</translation>
    </message>
    <message>
        <source>%1 came back.</source>
        <translation>%1 rientra in partita.</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>%1 lascia la partita e passa la carta a %2.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 lascia la partita.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>Il gioco è finito. Tutti qui!</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>Portate la carta, e non dite quante X avete. La seguiamo dall’inizio.</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>Chi ha avuto la carta dopo %1?</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>Domanda per tutti: vi hanno beccato, o l’avete trovata?</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>%1 aveva la carta. Cos’è successo?</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>Una nota dice: %1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>Chi hai beccato, %1?</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>Chi ha trovato la carta addosso a %1?</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>Nessuno prende una X.</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>Chi ha avuto la carta dopo?</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>La storia riparte da lì.</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>Ne abbiamo già sentita una così. È successo un’altra volta?</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>Questa non l’abbiamo ancora sentita. È successo?</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>Il tuo numero è giusto?</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>E hai fatto catture che non abbiamo sentito?</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>Chi ha beccato %1?</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>La X conta anche se nessuno se lo ricorda.</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>All’inizio la carta l’aveva %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>%n giocatore ha meno X di tutti!</numerusform>
            <numerusform>%n giocatori sono pari, con meno X di tutti!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>%1 sono pari, con meno X di tutti!</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>Dividono la vittoria, o decide chi ha più catture?</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>Ha tenuto la carta più a lungo: %1, per %2.</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Miglior Padrone: %1, con %n cattura.</numerusform>
            <numerusform>Miglior Padrone: %1, con %n catture.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>Sposta la scadenza</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>Servono due giocatori per anticipare la fine a %1.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Sposta</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminare il gioco ora?</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>Il tempo non è scaduto, quindi servono due giocatori per terminare il gioco.</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>I totali sulla carta stampata</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>Questi totali chiudono la partita e sostituiscono i dati dell’app.</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>&amp;Mostra il risultato</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>Modifica i comandi</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>Un comando per riga. Valgono solo questi, e tutti possono vederli.</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>Il tempo scorre anche di notte. Un portatile in stop non può suonare.</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>Fin&amp;e</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Un’ora dopo</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>Un giorno dopo</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>Senza &amp;limite di tempo</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1: %2 e %3 hanno reimpostato il PIN di %4.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Non è successo</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>Correggi questa riga</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Correggi</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>C&amp;hi aveva la carta</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>Cos’è &amp;successo</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>ha beccato</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>l’ha persa in una sfida con</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>&amp;L’altro giocatore</translation>
    </message>
    <message>
        <source>What were the words?</source>
        <translation>Qual era la frase?</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>Le richieste per la sicurezza non contano mai.</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>Il tempo è scaduto %1.</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>Finisce %1.</translation>
    </message>
    <message>
        <source>End the game when you like.</source>
        <translation>Terminate il gioco quando volete.</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy! finisce tra %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>Il tempo di Good Boy! è scaduto %1.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 È la partita con %2.</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>L’host ha la tua richiesta, %1. Fai un cenno.</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>Altri due giocatori devono garantire per te al portatile.</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>Giochi dalla prossima partita, %1.</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>Giochi dal prossimo round, %1.</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>L’host non ha accettato la richiesta. Parlatene, poi riprova.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>Questa partita è finita, ma puoi chiedere di entrare nella prossima.</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>Ci sei, %1. Il tuo posto è in arrivo.</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>Ciao di nuovo, %1.</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>L’host ha tolto questo telefono dall’elenco.</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>Ci sto</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>Chiedi di rientrare</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>Due giocatori hanno reimpostato il tuo posto al portatile.</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>Hai lasciato la partita, o l’host ha tolto il tuo nome. Posto e punteggio restano tuoi.</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>L’host ha spostato il tuo posto su un altro telefono.</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>L’host ha spostato il tuo posto sul portatile.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>Portare qualcosa: «Mi prendi il sale?»</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>Sedersi: «Siediti, hai l’aria stanca.»</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>Andare da chi chiama: «Vieni a vedere!»</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>Restare sul posto: «Aspetta lì un attimo.»</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>Stringere la mano: «Affare fatto? Qua la mano.»</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>Ripetere una parola: «Di’ cheese!»</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>Posare ciò che si ha in mano: «Lascia qui quella borsa.»</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>I vostri</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>Il Padrone nasconde un comando dell’elenco in una frase qualunque.</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>Aggiunte nostre: %1.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>Infila un comando</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>Chi ce l’ha è il Padrone. Stampate la carta, o scegliete un oggettino qualsiasi e chiamatelo la carta. Vale solo in mano o in tasca.</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>Tenete segreto chi ce l’ha.</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>Il primo Padrone è estratto in segreto: un telefono o il portatile ti dice se sei tu.</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>Con %n X sei fuori. Quella cattura non sposta la carta: resta al Padrone.</numerusform>
            <numerusform>Con %n X sei fuori. Quella cattura non sposta la carta: resta al Padrone.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>Decisione nostra: da quel momento non ricevi altre X e non prendi mai la carta.</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>Tenete segreto chi è fuori: stai al gioco, e rifiuta la carta con discrezione.</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>Conta le tue X</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>Quando sei fuori</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>Segna sulla carta</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>Il Padrone segna ogni X sulla carta stampata. Nessuno deve toccare l’app fino alla fine.</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>Niente da digitare</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>Nessuno deve toccare l’app fino alla fine. Se vuoi, annota una bella cattura sul telefono, o sul portatile durante un appello. Le note servono solo a rinfrescare la memoria.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>Ditelo al portatile</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>Dopo una cattura, o una sfida che ha trovato la carta, scegli quel giocatore sul tabellone. Tutti vedono le X.</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>La partita finisce %1.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>La partita finisce all’ora che concordate.</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>Finisce prima se resta in gioco un solo giocatore.</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>Decisione nostra: a parità si vince insieme.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>Se obbedisci, il Padrone mostra la carta e dice «BRAVO FIDO!» Prendi una X, e la carta. Ora tocca a te farla a qualcuno.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>Fiuti un trucco?</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>Invece di obbedire, lancia una sfida: chi ha chiesto mostra mani e tasche. Se la carta c’è, la prendi tu, e niente X per nessuno. Decisione nostra: una sfida a vuoto non costa niente.</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>Racconta la storia</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>Il nostro modo di contare: alla fine seguite insieme la carta, dal primo Padrone in poi. Poi ognuno verifica il suo numero, ed è questo che decide. Se qualcuno nega, decide la maggioranza.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>Vince chi ha meno X</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>annota una carta</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>ci sono venti carte niente male, ognuna con un disegno. l’app ne pesca una a testa, in segreto. è la tua carta annotata.</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>ci sono venti carte niente male, ognuna con un disegno. ognuno ne pesca una in segreto e la ricorda. è la tua carta annotata.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>aggiungi la carta migliore</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>le carte annotate tornano giù e si mescolano con la carta migliore, che è bianca. ognuno ne riceve una, e l’ultima va al centro.</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>mai mostrare la tua carta</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>discutete su dov’è la carta migliore. chi ce l’ha cerca di depistare. un consiglio nostro, non una regola: di’ cos’hai in mano, così chi l’ha annotata può confermare.</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>altro consiglio: scova la bugia</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>chi mente nomina una carta che ha un altro, o che nessuno ha annotato. se tutte le dichiarazioni reggono, pensa al centro.</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>Mabel</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>«ho l’aquilone.»</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Otis</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>«vero, l’ho annotato io. ho il calzino.»</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>Priya</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>«ho la luna.»</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tutti</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>silenzio. nessuno ha annotato una luna.</translation>
    </message>
    <message>
        <source>so</source>
        <translation>quindi</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>Priya se l’è inventata. ha la carta migliore.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>vota</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>dov’è la carta migliore: da un giocatore o al centro? più di metà del tavolo deve essere d’accordo. decisioni nostre: nessuno vota per sé, e senza maggioranza si rivota o ci si arrende, che vale come un errore.</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>quattro esiti</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>il verdetto del tavolo vale per tutti, comunque abbiano votato.</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>al centro, trovata</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>tutti +1</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>al centro, mancata</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>tutti −1</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>da un giocatore, trovata</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>chi ce l’ha −1, gli altri +2</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>da un giocatore, mancata</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>chi ce l’ha +2, gli altri −2</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>colore migliore, la regola avanzata</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>ognuno pesca un colore, scoperto. il verde prende +3. il tavolo può impedirlo solo votando di non votare, e allora −1 a tutti. decisioni nostre: così il round finisce, e con ogni altro verdetto il verde incassa.</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>si gioca finché qualcuno ha %n punto.</numerusform>
            <numerusform>si gioca finché qualcuno ha %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>decisione nostra: a parità si vince insieme.</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>l’app vi lascia anche smettere prima, e allora vince chi è in testa.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>everyone %1</source>
        <translation>tutti %1</translation>
    </message>
    <message>
        <source>holder %1, the others %2</source>
        <translation>chi ce l’ha %1, gli altri %2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>con il colore migliore, il verde prende %1. votare di non votare lo impedisce: %2.</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>regola della casa: i punti non scendono mai sotto zero.</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>la carta migliore è</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>il tavolo indovina</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>il tavolo sbaglia</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>al centro</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>da un giocatore</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>una carta niente male</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>il colore migliore, %1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>un colore niente male</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>una carta è la carta migliore. le altre sono niente male.</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>da 5 a 9 giocatori
circa 30 minuti</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>preparare il kit</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>stampa a grandezza reale, fronte-retro sul lato lungo. usa un cartoncino che non lasci vedere attraverso.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>stampa a grandezza reale, su un solo lato. usa un cartoncino che non lasci vedere attraverso, e tieni i colori in un mazzetto a parte.</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>taglia da crocetta a crocetta. ogni carta misura 63,5 × 88,9 mm ed entra in una bustina da poker.</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>dovresti avere 20 carte niente male, 9 colori e una carta bianca. non buttarla. è la carta migliore.</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>le schede dell’ultima pagina servono per il voto segreto. funziona anche puntare il dito.</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>le carte niente male</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>giocatore:</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>da:</translation>
    </message>
    <message>
        <source>round</source>
        <translation>round</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>verdetto</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>dov’era</translation>
    </message>
    <message>
        <source>void</source>
        <translation>nullo</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non contato</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>ogni casella ha i punti del round, poi il totale.</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>spunta: il tavolo ha indovinato.</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*: corretto in seguito.</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>punteggio finale, dopo %n round</numerusform>
            <numerusform>punteggio finale, dopo %n round</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>foglio punti</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>finora, dopo %n round</numerusform>
            <numerusform>finora, dopo %n round</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1 è un gioco di altri autori. Good Card è un’app di supporto non ufficiale.</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>I comandi</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>Fine: %1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>Regola della casa: si è fuori con %n X.</numerusform>
            <numerusform>Regola della casa: si è fuori con %n X.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>Stampa su un solo lato. Taglia lungo i trattini e piega lungo i puntini con i nomi all’interno, così l’esterno resta bianco.</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>La carta di scorta</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>C’è un gioco in corso. Pensaci, prima di obbedire.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vince</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>Fuori dalla partita</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>Ha la carta</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Cos’è successo</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Nota ritirata: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1 ha letto la carta %n volta.</numerusform>
            <numerusform>%1 ha letto la carta %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>Inizio: %1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>Fine: %1</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Foglio punti</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>I comandi: %1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>Per la cronaca</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>Good Boy! e best card! sono giochi di altri autori. Good Card è un’app di supporto non ufficiale.</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Firma, a nome del tavolo</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>Insieme a %1</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>%1, diplomi</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>Il foglio avrebbe più di %n pagina. Esporta piuttosto i punteggi in CSV.</numerusform>
            <numerusform>Il foglio avrebbe più di %n pagine. Esporta piuttosto i punteggi in CSV.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>Sono sul poster.</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>Chi obbedisce prende una X e questa carta. Una X nella casella spessa: fuori.</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>Non è stato stampato nulla. Indica le pagine così: 1-3,5</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>C’è solo %n pagina.</numerusform>
            <numerusform>Ci sono solo %n pagine.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>La stampante %1 non ha accettato le pagine. Controllala, o salva un PDF.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>Su questo computer non c’è nessuna stampante. Salva un PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>Inviato alla stampante %1.</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>Nessuna partita è finita in quell’intervallo.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>Una partita di quell’intervallo appartiene a %1. Accorcia quella festa, o cancellane il nome.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>Il tavolo ha accusato %1 per %2 voti a %3, e aveva ragione.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>Il tavolo ha accusato %1 per %2 voti a %3, e aveva torto.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>Il tavolo ha scelto il centro per %1 voti a %2, e aveva ragione.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>Il tavolo ha scelto il centro per %1 voti a %2, e aveva torto.</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>Il tavolo ha votato di non votare, per %1 voti a %2.</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>Pari per vittorie</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Vittorie a testa: %1 su %n partita</numerusform>
            <numerusform>Vittorie a testa: %1 su %n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>La nostra festa</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A date format of Qt: the first of two days in one year.</extracomment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format</comment>
        <extracomment>A date format of Qt: the first of two days in one month.</extracomment>
        <translation>d</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>days</comment>
        <extracomment>The first and the last day of a party.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n condivisa</numerusform>
            <numerusform>%n condivise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + %n condivisa</numerusform>
            <numerusform>%1 + %n condivise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>Vittorie: %1 su %n partita</numerusform>
            <numerusform>Vittorie: %1 su %n partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>%n vittoria condivisa</numerusform>
            <numerusform>%n vittorie condivise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n vittoria, più %1 a pari merito</numerusform>
            <numerusform>%n vittorie, più %1 a pari merito</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Campioni</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campione</translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>%n bluff riuscito con la carta migliore</numerusform>
            <numerusform>%n bluff riusciti con la carta migliore</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>Occhio di falco</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>Miglior Padrone</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>Cucciolo bravissimissimo</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>%n comando eseguito</numerusform>
            <numerusform>%n comandi eseguiti</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>Eterni rivali</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>%n cattura tra loro</numerusform>
            <numerusform>%n catture tra loro</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>La grande rimonta</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>Vittoria rimontando %n punto</numerusform>
            <numerusform>Vittoria rimontando %n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>Il voto più combattuto</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1 aveva la carta migliore, ha ingannato %n giocatore e ha lasciato la colpa a %2.</numerusform>
            <numerusform>%1 aveva la carta migliore, ha ingannato %n giocatori e ha lasciato la colpa a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1 aveva la carta migliore e ha ingannato %n giocatore.</numerusform>
            <numerusform>%1 aveva la carta migliore e ha ingannato %n giocatori.</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>Il bluff più sfacciato</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>Parole andate a segno</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>%1 l’ha detto, e %2 ha obbedito.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>E il titolo va a…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Grazie per aver giocato!</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Posizione %1 su %2</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>Rivale di sempre: %1</numerusform>
            <numerusform>Rivali di sempre: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>Nome e date</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>Le partite finite in questo intervallo fanno parte della festa.</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>Salva la festa</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>Casa al lago %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Da</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Fino a</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones accetta un indirizzo e una porta, come 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>rientra</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>vai in pausa</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>lascia la partita</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>chi lascia non può vincere. per tenere il posto, vai piuttosto in pausa.</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>fai entrare %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>fa saltare il round: −1 a tutti, e niente +3 per %1.</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>registrato: %1. puoi cambiare finché la votazione è aperta.</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>non hai votato.</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>voti: %1 su %2. ne servono %3 uguali.</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>il voto è palese: tutti vedono subito il tuo.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>il tuo colore è il %1.</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>il tuo colore è il %1. nessuno ha il verde, quindi i colori non danno punti.</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>hai il verde, il colore migliore: +3, a meno che il tavolo voti di non votare.</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>%1 ha il verde, il colore migliore: +3, a meno che il tavolo voti di non votare.</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>lasci dopo questo round.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>sei in pausa e tieni i tuoi punti.</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>rientri dal prossimo round.</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>sei in pausa dal prossimo round.</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>era l’ultimo round.</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>era l’ultimo round. l’host dice chi ha vinto.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>l’host avvia il prossimo round.</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>tutti mostrano la carta.</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>l’host mostra le carte.</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>l’host ha reso palese il voto. tutti vedono come voti.</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>gli altri stanno giocando.</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>nessuna maggioranza. si rivota.</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>discutete, poi votate.</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>ultimo round</translation>
    </message>
    <message>
        <source>round %1 has begun.</source>
        <translation>il round %1 è iniziato.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>l’host l’ha annullato.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>sei in gioco.</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>il prossimo round è l’ultimo. vince chi è in testa.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>tieni aperta questa pagina. ti segue nella prossima partita.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ha lasciato</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuori</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>Padrone</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>Hai la carta.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>Non hai la carta.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>Sei fuori. Continua a giocare come copertura.</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>%1 hanno reimpostato il posto di %2.</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>Le X sono sulla carta stampata.</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>Tieni aperta questa pagina. Ti segue nella prossima partita.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>Ci sei, %1. L’host sta preparando la partita.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Chiedi di entrare</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Cerco il portatile…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>Il portatile non risponde. Questa pagina continua a provare, quindi non ricaricarla.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>L’host ha disattivato i telefoni.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>Serve il portatile. Riprova quando torna raggiungibile.</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>Ci sei. Aspettiamo che l’host avvii una partita.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>Altro…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>Leggi un messaggio privato</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>Non è stato annotato</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Confermi?</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Lascia stare</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>Annota comunque</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Codice stanza</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>Digita il codice stanza che vedi sul portatile.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Chi sei?</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>Tocca il tuo nome se è qui sotto, oppure scrivilo.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Non sono io</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>%1, su un altro telefono</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>Questo posto è su un altro telefono o browser. Se è tuo, l’host può spostarlo qui.</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>Chiedi all’host</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>Non giochi ancora? Scrivi il tuo nome</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>Il PIN di %1</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>tieni premuto per vedere le carte</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>mostra senza tenere premuto</translation>
    </message>
    <message>
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>la votazione si chiude tra %1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>non ancora registrato. invio…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo rimasto</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>Portate la carta al portatile e raccontate com’è andata.</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>Comincio io con la carta?</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>Tutti guardano, e nessuno fa sbirciare il vicino.</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>Ci sei ancora, %1?</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>Tieni il PIN della mia ultima partita</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Scegli un PIN</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>Con un PIN di quattro cifre puoi usare anche il portatile, e garantire per chi ha perso il suo.</translation>
    </message>
    <message>
        <source>You have a PIN now.</source>
        <translation>Ora hai un PIN.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Le mie note</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>Le note sono facoltative. Ti aiutano a raccontare la storia alla fine.</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>Annoto per %1…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>Annotato per %1.</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>Salvato su questo telefono per %1. Apri questa pagina vicino al portatile per consegnarlo.</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>Non ancora consegnato</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>In an empty field that need not be filled in.</extracomment>
        <translation>Facoltativo</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is a note, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>Ritiro in corso: %1</translation>
    </message>
    <message>
        <source>Your latest note has to reach the laptop first.</source>
        <translation>Prima la tua ultima nota deve arrivare al portatile.</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>Questa pagina richiede un browser aggiornato con JavaScript attivo. Provane un altro, o gioca dal portatile.</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>A&amp;llenati a best card! con i bot</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>Un &amp;weekend di prova a Good Boy!</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>Matricola</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>«Fammi vedere mani e tasche.»</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>Venerdì, a cena</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>Hai tu la carta</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>Quindi sei il Padrone. Fai obbedire Otis a un comando da cani, come Porta o Seduto, senza che se ne accorga. Cosa dici?</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>Otis, mi prendi il sale?</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis prende il sale, e questo è Porta. Gli mostri la carta. Lui prende una X, e la carta: ora deve farla a qualcuno.</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>Siediti, Otis, hai l’aria stanca.</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis si siede, e questo è Seduto. Gli mostri la carta. Lui prende una X, e la carta: ora deve farla a qualcuno.</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>Bella serata, Otis.</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>Già, dice Otis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>Non c’era niente a cui obbedire. Chiedi qualcosa che farebbe un cane.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>Aspetta lì, ti faccio una foto.</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>Sabato, al lago</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>Theo alza la macchina fotografica. Ormai la carta potrebbe averla chiunque. Cosa fai?</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>Di’ cheese, Theo!</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>Resta lì e sorridi</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>Era Resta, e Theo ti mostra la carta. Prendi una X, e la carta. Conta le tue X: vince chi ne ha meno, e alla terza sei fuori.</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>Niente. Ma poi…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>Aveva nascosto la carta, e una sfida a vuoto non costa niente. Più tardi ce l’ha addosso, e ti chiama a vedere un airone. Questo è Vieni: BRAVO FIDO! Prendi una X, e la carta. Conta le tue X: vince chi ne ha meno.</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>Presto, c’è un airone!</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>Sabato, in cucina</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>Tocca di nuovo a te</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>Priya cucina e non sospetta niente. Cosa dici?</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>Posa quella padella, va a fuoco!</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>Questa non conta</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>Lei la molla, e la cena è salva. Ma le richieste per la sicurezza non contano mai, così tutti possono sempre eseguirle.</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>Lascia il cucchiaio, mescolo io.</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>Era Lascia. Priya prende una X, e la carta. Nessuno corre al portatile: può aspettare tutto fino alla fine.</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>Mi porti le chiavi?</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>Domenica, a pochi minuti dalla fine</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>Mabel te lo chiede tutta dolce, con una mano in tasca. Cosa fai?</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>C’è posto sul divano.</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>Di qua, guarda che roba!</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>Eccola!</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>La tua sfida trova la carta. La prendi, e niente X per nessuno. Allo scadere del tempo ce l’hai ancora in tasca.</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>Portale le chiavi</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>Era Porta: la tua seconda X. Se avessi chiesto di vederle le tasche, avresti avuto la carta senza X. Allo scadere del tempo ce l’hai ancora.</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>Il backup conterrà i segreti di %n partita in corso. Chiunque abbia il file può leggerli.</numerusform>
            <numerusform>Il backup conterrà i segreti di %n partite in corso. Chiunque abbia il file può leggerli.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>Nel frattempo una partita ha nuovi segreti. Non è stato salvato nulla; rifai il backup.</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>Backup dell’archivio</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>Backup di Good Card</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Ripristino del backup</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>Se annulli, le partite già ripristinate restano.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>All’interruzione mancava %n partita del backup.</numerusform>
            <numerusform>All’interruzione mancavano %n partite del backup.</numerusform>
        </translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>Codice QR per BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copia il link</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>Il link è negli appunti.</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>Questa partita ha troppi giocatori per un codice QR. Copia il link e aprilo sul telefono.</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>Inquadra il codice con un telefono che ha l’app BG Stats, e la partita finisce nel suo registro.</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>Il link contiene nomi, punteggi e data. Aprirlo li invia a BG Stats; Good Card di suo non invia nulla.</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>Invia a BG Stats</translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>%n partita conclusa</numerusform>
            <numerusform>%n partite concluse</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Più vittorie</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>Miglior % di vittorie</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>Più partite</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Serie più lunga</translation>
    </message>
    <message>
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>Migliore nei voti decisivi</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>Più catture</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>Più obbediente</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>vittorie: %1 su %n partita</numerusform>
            <numerusform>vittorie: %1 su %n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>serie migliore %1, ora %2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>Serie migliore %1, ora %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>bluff riusciti: %1 su %n</numerusform>
            <numerusform>bluff riusciti: %1 su %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>%n cattura subita</numerusform>
            <numerusform>%n catture subite</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>Soprattutto da %1 (%2)</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>File di partita</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>Questa partita contiene segreti che i giocatori non devono ancora vedere. Chi apre il file può leggerli.</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>Ora l’archivio ha %n partita da quei file.</numerusform>
            <numerusform>Ora l’archivio ha le %n partite di quei file.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>Unisci due voci</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>Le loro partite conteranno per una sola persona. Potrai separarle di nuovo.</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>&amp;Questa voce</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>è in &amp;realtà</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>Separa una voce unita</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>Riprende le partite che aveva prima dell’unione con %1.</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Separa</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>Albo d’&amp;oro</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>Ap&amp;ri un file di partita…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Apri un file di partita</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Apri un file</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>Sa&amp;lva il file di partita…</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>Salva il file di partita</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>Esporta i punteggi</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Fogli di calcolo</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>&amp;Esporta i punteggi in CSV…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>&amp;Esporta i punteggi in CSV con punti e virgola…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>Esporta i punteggi in CSV con punti e &amp;virgola…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>Esporta i punteggi in CSV con &amp;virgole…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>Fai un &amp;backup dell’archivio…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Ripristina un bac&amp;kup…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Ripristina un backup</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>Rivedi &amp;la partita</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>Invia a B&amp;G Stats</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>annotata</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>ricevuta</translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>voto: %1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>round %1 di %2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>il round %1 non conta.</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>carta migliore: %n volta</numerusform>
            <numerusform>carta migliore: %n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>%1, modifica dell’host</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>punti: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>ricevuta: %1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>Un nome deve avere da 1 a 64 caratteri.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>Quel posto non esiste in questa partita.</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>Quel giocatore è già nella partita.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>Un id ha al massimo 64 tra lettere, cifre, punti, trattini e trattini bassi.</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>Quel giocatore ha lasciato la partita.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partita è finita.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Non c’è niente da annullare.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Non c’è niente da ripetere.</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>Una partita ammette al massimo 500 correzioni.</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>A Good Boy! si gioca da 2 a 50.</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>Servono due giocatori diversi.</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>Una cattura o una sfida richiede l’orario, in «at».</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>Quell’orario precede l’inizio della partita.</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>Quell’orario è dopo la scadenza.</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>La scadenza precede l’inizio della partita.</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>La scadenza non si può spostare nel passato.</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>L’elenco ammette al massimo 50 comandi, ciascuno da 1 a 200 caratteri.</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>Una partita usa la carta segreta o quella stampata, non entrambe.</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>In una partita segreta non si annulla. Ognuno corregge le proprie note.</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its result.</source>
        <translation>Nessuno mette mano a una partita segreta prima del risultato.</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>Solo una partita segreta ha pagine private.</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>Quel giocatore non ha scritto una nota simile.</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>Questa partita si segna su carta, quindi accetta solo i totali.</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>Nei totali serve un numero per ogni giocatore.</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>Le X vanno da zero al numero che mette fuori un giocatore.</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>Chi è fuori non può avere la carta.</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>Per reimpostare un PIN servono altri due giocatori.</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>best card! inizia con 5–9 giocatori.</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>Resterebbero troppo pochi giocatori. Concludi piuttosto la partita.</translation>
    </message>
    <message>
        <source>That player is sitting out.</source>
        <translation>Quel giocatore è in pausa.</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>Quel giocatore non è in pausa.</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>A ogni round bisogna giocare almeno in tre.</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>Non c’è più posto a questo tavolo.</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>C’è un round in corso. Prima assegna i punti o annullalo.</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>Non c’è nessun round in corso.</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>Quel round non è stato giocato.</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>Il verde conta solo con la regola del colore migliore.</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>Quei colori non possono uscire dalle nove carte colore.</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>Vanno distribuite tutte le carte annotate e la carta migliore, una volta ciascuna.</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>Questo round usa carte vere, quindi non c’è niente da guardare.</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>Nessuno vota per sé.</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>Il tavolo può votare di non votare solo se qualcuno ha il verde.</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>La resa si decide a voce, non con un voto.</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>Quel voto era per una votazione precedente.</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>Il tavolo ha già il suo verdetto.</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>Non c’è ancora un verdetto, quindi non si mostra nessuna carta.</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>Indica dov’era la carta migliore: da un giocatore o al centro.</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>La carta migliore è finita altrove.</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>Quelle carte sono già state mostrate. Correggi o annulla il round.</translation>
    </message>
    <message>
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>Le regole «followCard», «onHonour» e «openStart» richiedono «secret».</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>Un comando e la sua frase hanno al massimo 200 caratteri ciascuno.</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>Con il tabellone aperto non c’è il racconto.</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>Non c’è un racconto in corso.</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>Non si può fare durante il racconto.</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>Quel passaggio non è stato raccontato.</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>Una sfida richiede, in «author», il giocatore che aveva la carta.</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>Quell’orario deve ancora arrivare.</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>La partita deve finire nel futuro.</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>Per la carta segreta servono almeno tre giocatori. In due si sa sempre chi ce l’ha.</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>Un PIN ha quattro cifre.</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>%1 non ha scelto un PIN.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>Non è il PIN di %1.</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>Questo posto ha già un PIN.</translation>
    </message>
    <message>
        <source>Choose two players who have a PIN.</source>
        <translation>Scegli due giocatori che hanno un PIN.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>Qualcuno ha appena preso questo posto.</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>Sul portatile una pagina si apre solo durante un appello.</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>Quel posto è su un altro telefono.</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>Questo telefono ha già un posto.</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>Questo telefono non ha un posto in quella partita.</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>L’host non sta più preparando una partita.</translation>
    </message>
    <message>
        <source>Phones cannot call for that round now.</source>
        <translation>Ora i telefoni non possono chiedere quel round.</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>L’host sta preparando o mostrando qualcos’altro.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>Questo vale per l’altro gioco.</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>Il posto di questo telefono è stato reimpostato. Solo l’host può riassegnarlo.</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>Troppi ospiti aspettano l’host. Riprova tra un attimo.</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>dopo hai votato dal portatile, quindi vale quel voto.</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>Un nome deve avere qualcosa di visibile.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>Secondo il tabellone, %1 ha la carta. Forse è già stato annotato.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>Secondo il tabellone, %1 è fuori. Forse è già stato annotato.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Troppi PIN errati. Riprova tra %n secondo.</numerusform>
            <numerusform>Troppi PIN errati. Riprova tra %n secondi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>Il portatile non è riuscito a salvare.</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>Questa versione di Good Card non può farlo.</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Troppi codici errati. Riprova tra %n secondo.</numerusform>
            <numerusform>Troppi codici errati. Riprova tra %n secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>Non è il codice della stanza.</translation>
    </message>
</context>
<context>
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>La parità capita spesso. Dividete la vittoria, o decidete in base alle catture.</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>Il gioco è tutto qui. Esc torna alla home, dove puoi preparare un weekend vero.</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>Nessuno ha niente da dire. Con «Annulla» torni indietro.</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>«%1» I tuoi amici scuotono la testa. «Annulla» ritira le tue risposte, una alla volta.</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>Il tempo è scaduto e nessuno sa il punteggio. Così raccontate tutti com’è andata. Tu sei %1, e tocca a te cliccare.</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>Tutti annuiscono: è andata così.</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>Proprio tu. Clicca su %1.</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>%1 dice: «Me l’hanno trovata addosso.» Clicca su «Me l’hanno trovata».</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>La carta è nella tua tasca. Mostrala e clicca su «Ce l’ho ancora».</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>Hai beccato %1. Clicca su %1.</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>%1 dice: «Ho beccato te!» Clicca su %2.</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>%1 dice: «Ho beccato %2.» Clicca su %2.</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>Ora i conti tornano. La memoria inganna, quindi è questa verifica a decidere.</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>Tu hai contato più X di così. Clicca su %1.</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>%1 dice: «Aspettate, io ho contato più X!» Manca una cattura. Clicca su %1.</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>%1 dice: «Ah, è opera mia!» Clicca su %1.</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>Ferma la proiezione</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>&amp;Copia come immagine</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>L’immagine è negli appunti.</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>Salva co&amp;me immagine…</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>Salva come immagine</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>maggioranza</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>i voti.</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>rivotate, accordatevi a voce o arrendetevi.</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>spareggio</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>l’ultimo</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>La tua scheda e l’immagine sono sul tuo telefono.</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>Altre catture da annotare?</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1, al portatile, per favore.</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>Chi comincia con la carta?</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>Uno di voi ha la carta. Non fidatevi di nessuno.</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>Una nota dice:</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>ho una teiera.</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>vero. la teiera l’ho annotata io.</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>ce l’ha</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>l’ha annotata</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>I vincitori di stasera</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>Prendete posto. Si comincia tra poco.</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Vittorie finora</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>chi gioca?</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>Entra dal telefono</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>entra dal telefono</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>Pari per X, ma avanti con %n cattura.</numerusform>
            <numerusform>Pari per X, ma avanti con %n catture.</numerusform>
        </translation>
    </message>
    <message>
        <source>right.</source>
        <translation>giusto.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>sbagliato.</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>niente male.</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>tempo.</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>per la maggioranza</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>hanno guardato</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>hanno votato</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>gli altri guardino altrove.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, tocca a te.</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>ultima occasione per cambiare idea.</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>dice %1</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>VIA</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>FUORI</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>Non si è mossa. Nessuno si è fatto beccare.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossibile leggere il file: %1.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>Il testo non è in UTF-8, né in UTF-16 con BOM.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recupera</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>L’archivio funziona</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>Una festa non può finire prima di cominciare.</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>Il nome di una festa ha al massimo %n carattere.</numerusform>
            <numerusform>Il nome di una festa ha al massimo %n caratteri.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the card.</source>
        <translation>%1 ha la carta.</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Albo d’oro</translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>i voti restano segreti fino alla chiusura.</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>occhi sul grande schermo.</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>round %1</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>quel round non conta.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>spareggio. vince chi stacca gli altri.</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>vince chi arriva a %1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Salva l’immagine</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>L’immagine della festa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>hai annotato</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>hai in mano</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>dov’è la carta migliore?</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>La carta</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>Chi te l’ha trovata addosso?</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>Hai beccato %1.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Ritira</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>Cosa hai detto?</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>Ho beccato qualcuno</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>Me l’hanno trovata addosso</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Scegli due giocatori diversi.</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>punti per vi&amp;ncere</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>i punti non scendono mai sotto ze&amp;ro</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>spare&amp;ggio in caso di parità in testa</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>ha votato</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>annotata: %1</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>si vince a %1.</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>i punti si fermano a zero.</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>i punti possono scendere sotto zero.</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>a parità, spareggio.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>%n altro</numerusform>
            <numerusform>altri %n</numerusform>
        </translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>BRAVO FIDO!</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>si vince a %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Senza limite di tempo</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>Uno di voi ha la carta</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n partita</numerusform>
            <numerusform>%n partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n cattura</numerusform>
            <numerusform>%n catture</numerusform>
        </translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Asso del bluff</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>voti giusti: %1 su %n</numerusform>
            <numerusform>voti giusti: %1 su %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>%n cattura fatta</numerusform>
            <numerusform>%n catture fatte</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message>
        <source>X’s</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Catture</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>kit di best card!</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>modificato dall’host</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>foglio punti di best card!</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>Regola della casa: a parità, vince chi ha più catture.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>Le richieste per la sicurezza non contano mai. A quelle obbedisci sempre.</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Kit di Good Boy!</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>Ha lasciato la partita</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>Il viaggio della carta</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Foglio punti di Good Boy!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Punteggio finale</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Immagini PNG</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>nessuna maggioranza.</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>una carta è la migliore. le altre sono niente male.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>Vince %n giocatore!</numerusform>
            <numerusform>Vincono %n giocatori a pari merito!</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>E vince…</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>%1 ha il colore migliore.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1, guarda le tue carte.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>descrivete. confermate. mentite un po’.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Unisci</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vince</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>L’archivio è danneggiato</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>arrivano le carte.</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>distribuisci il round %1</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>che sia l’ultimo round</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>chiudi la votazione</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>fai lo spareggio</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>&amp;Termina il gioco</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>Mi prendi l’asciugamano?</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>guardate tutti le vostre carte.</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>un altro minuto</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>timer di due minuti</translation>
    </message>
    <message>
        <source>look at your two cards.</source>
        <translation>guarda le tue due carte.</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>cosa dici di avere in mano?</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>dopo %n round. gli altri erano niente male.</numerusform>
            <numerusform>dopo %n round. gli altri erano niente male.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>%n X, secondo le note</numerusform>
            <numerusform>%n X, secondo le note</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>Cominci tu con la carta.</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>Comincia qualcun altro con la carta.</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>%1 comincia con la carta.</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>Poi passate uno alla volta dal nascondiglio, e solo il Padrone prende la carta.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Ho capito</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>Le mie note finora</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>Ancora nessuna nota.</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>Chi hai beccato?</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>%1 ti ha trovato la carta addosso.</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>Leggi la carta</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>La carta, secondo le note</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>La carta resta chiusa</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>La carta si apre quando le note portano a te. Forse chi te l’ha passata non l’ha ancora annotato.</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>TROVATA!</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>Terminate il gioco, e sentiamo com’è andata.</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>hanno votato tutti.</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>ultimo round. vince chi è in testa.</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>hai annotato: %1. hai in mano: %2.</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>passa il portatile a %1.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>salta questo giocatore</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>posizione %1</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1, dov’è?</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1, vieni!</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>Decide chi ha più catture</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>Chi ha fatto il bravo?</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Passo precedente</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Questo portatile non è connesso a una rete.</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>La proiezione</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Ultimo giorno</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Passo successivo</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>Rinomina %1</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>Il posto tiene il suo punteggio. Se la persona è sbagliata, scrivi chi è davvero, anche se il nome è lo stesso.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Rinomina</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>Nuovo &amp;nome</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>Il punteggio di %1</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>Correggi un punteggio, o riportane uno segnato su carta. Si può annullare.</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>&amp;Nuovo punteggio</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>finché è via non può vincere. il punteggio resta, nel caso torni.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card! è fatto per cinque o più. va avanti anche in tre, ma meno bene.</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>Chi se ne va non può vincere. Prima parla in privato con un giocatore e, se ha la carta, gliela passa. Nessun altro sa se l’aveva.</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>Chi se ne va non può vincere. Se ha la carta, la passa senza X.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Togliere %1?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Togli</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>Pa&amp;rla con</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>La &amp;carta andrebbe a</translation>
    </message>
    <message>
        <source>&amp;Play again from the next round</source>
        <translation>&amp;Rientra dal prossimo round</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>In &amp;pausa dal prossimo round</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>&amp;Fai rientrare</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>Assegna la &amp;carta, senza X</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Ri&amp;nomina…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>&amp;Imposta il punteggio…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>&amp;Togli dalla partita…</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Non vince nessuno.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>Vincono %1!</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n giorno</numerusform>
            <numerusform>%n giorni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n ora</numerusform>
            <numerusform>%n ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minuti</numerusform>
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
        <translation>Il firewall di questo portatile deve lasciare aperta la porta, cioè il numero dopo i due punti.</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>Installa questi pacchetti, poi riavvia Good Card: %1.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>Il firewall di questo portatile deve permettere a Good Card di accettare connessioni.</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>Aggiungi una voce nelle impostazioni di sistema, poi riavvia Good Card.</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>Su questo sistema Good Card non può tenere sveglio il portatile. Disattiva sospensione e salvaschermo per la festa.</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>Windows deve far passare Good Card dal firewall. Cerca nel menu Start «Consenti app attraverso Windows Firewall» e spunta sia Privata che Pubblica per Good Card.</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>Nelle impostazioni di Windows, aggiungi una voce in Data/ora e lingua, Riconoscimento vocale. Poi riavvia Good Card.</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>Primo &amp;giocatore</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>Pri&amp;mo PIN</translation>
    </message>
    <message>
        <source>Sec&amp;ond player</source>
        <translation>&amp;Secondo giocatore</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>Secondo PI&amp;N</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>Reimposta un posto</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>Altri due giocatori garantiscono per %1. Il posto perde il PIN e il telefono, e il tavolo viene avvisato.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reimposta</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>Gli altri vedono questo schermo?</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>Chi non ha un telefono vedrà qui i suoi segreti. Su una TV o un proiettore che duplica lo schermo, li vedranno anche tutti gli altri.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;No, lo vede un solo giocatore</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>Sì: usiamo tutti il telefono</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>Gli ospiti inquadrano un codice. Niente da installare.</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>Sì: usiamo carte vere</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>Sì: votiamo in modo palese</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>I punteggi restano, e questo round ricomincia.</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>Sì: facciamo a meno delle note</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>Sì: estraiamo il primo Padrone davanti a tutti</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Chiudi</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tasto</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Cosa fa</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>Prima i tasti di questa pagina. Tab sposta la selezione, Spazio preme l’elemento selezionato.</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Come si &amp;gioca</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>&amp;Informazioni su Good Card</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>Un’app di supporto non ufficiale per Good Boy! e best card!, due giochi da stampare di altri autori. È software libero con licenza MIT, realizzato con Qt. Le traduzioni sono fatte da un modello di IA.</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>Parte da zero, dal prossimo round.</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>Parte da zero.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Aggiungi un giocatore</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;ggiungi</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>%1 rientra con lo stesso posto e punteggio.</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>G&amp;iocatori</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>A&amp;ggiungi un giocatore…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Ri&amp;vincita</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>&amp;Elimina questa partita…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Eliminare questa partita?</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>La partita di %1 con %2 sparirà per sempre, anche dall’albo d’oro.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Elimina</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>Ogni telefono segue il proprio browser.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Riduci le animazioni</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>Premi per &amp;vedere le carte, senza tenere premuto</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>Voce &amp;narrante</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>%1 che ha giocato %2</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>%1 di questa festa, ma non la persona di %2</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>Tutti e due: %1 e %2 sono la stessa persona</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Una persona nuova</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Chi è %1?</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>Questa partita conterà per quella persona.</translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>&amp;distribuisce l’app</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>niente carte. passatevi il portatile, o usate i telefoni.</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>voti &amp;segreti, passandosi il portatile</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>&amp;colore migliore, la regola avanzata: +3 al verde</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>&amp;l’app pesca i colori</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>carte &amp;vere</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>distribuite voi, e l’app segna i punti con tre tasti a round.</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>Cerimonia di chiusura</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Passo %1 di %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>The part&amp;y</source>
        <translation>La fe&amp;sta</translation>
    </message>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>Stampa fogli p&amp;unti e kit…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>&amp;Telefoni</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>Stampa la carta…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>La proie&amp;zione su una TV</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>Collega il portatile alla corrente, o potrebbe andare in stop e scollegare i telefoni.</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>Ora di fine</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>Posizione %1: %2. %3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>Unisci…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>Separa…</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Entrambi i giochi</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>O&amp;rdina per</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>Ancora nessun trofeo</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>Concludi una partita, o scegli un altro gioco o periodo, e chi ha vinto avrà qui la sua coppa.</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>Fai obbedire gli amici con l’inganno. Da 2 in su, per tutto il weekend.</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>una carta è la migliore. trovala. da 5 a 9, in mezz’ora.</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>nuova partita</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>Ta&amp;bellone aperto</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>Su&amp;lla fiducia, senza PIN</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>A parità, &amp;vince chi ha più catture</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>P&amp;rimo Padrone</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>&amp;X per finire fuori</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Una serata</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>Un weekend</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Una settimana</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>A scelta</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>Fino a una data</translation>
    </message>
    <message>
        <source> h</source>
        <extracomment>Follows a number of hours.</extracomment>
        <translation> h</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Ore</translation>
    </message>
    <message>
        <source> min</source>
        <extracomment>Follows a number of minutes.</extracomment>
        <translation> min</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuti</translation>
    </message>
    <message>
        <source>End date and time</source>
        <translation>Data e ora di fine</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>&amp;Durata</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Estrai a sorte</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>Finisce %1. Se è in carica, il portatile resta sveglio per suonare, ma non a coperchio chiuso.</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>In &amp;segreto</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>Ognuno conta le sue X, e alla fine raccontate la storia insieme.</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>Tutti vedono le X e il Padrone. Per due giocatori, o per i bambini.</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>Estrai il primo Padrone in se&amp;greto</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>Stampate la carta, o scegliete un oggettino qualsiasi che faccia da carta.</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>Per l’estrazione segreta serve un appello all’inizio, oppure i telefoni.</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>La memoria regge un giorno o due. Per partite più lunghe, scrivete note o segnate sulla carta stampata.</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>Finisce quando lo dite voi.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>Prima volta? Prova in solitaria, in due minuti.</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>Per ora non servono né carte né amici, e non si salva nulla.</translation>
    </message>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>Nessuna partita in corso. Scegli un gioco qui sopra.</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>In &amp;corso</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>Qui saranno ricordati i vincitori.</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>Co&amp;ncluse</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>Come si gioca a %1</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>ha giocato il %1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>prima volta</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Da telefono</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>Premi Spazio se è un’altra persona.</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>La stessa persona, due volte?</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1 e %2 si somigliano</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>Le loro partite conteranno per una sola persona. Se la persona è sbagliata in una sola partita, apri quella partita e rinominala lì.</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Chi</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>%1 è in realtà %2</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Indietro</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>Stessi giocatori, altro gi&amp;oco</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>I&amp;mpostazioni…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Es&amp;ci</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Pro&amp;iettore</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>Una partita ha al massimo 100.000 mosse. Concludi questa.</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>Il finale aspetta %1</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, fino a %2</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>%1, finita %2</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, da %2</translation>
    </message>
    <message>
        <source>%1, put away, begun %2</source>
        <translation>%1, messa da parte, iniziata %2</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>Nomi da aggiungere</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>Scrivi un nome e premi Invio, o incolla un elenco</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>Sono più di 50 nomi.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>La colonna «%1»</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>Omesso o accorciato. Clicca per riaverlo:</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>Regole della casa</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>F&amp;este</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>Campione e premi</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>La festa</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>Nome e date…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>Dai un nome alla festa, o spostane inizio e fine</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Salva l’immagine…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>Verticale, per il telefono</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copia l’immagine</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>Da incollare nella chat del gruppo</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>L’immagine è negli appunti.</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>Il riepilogo e un diploma per ogni premio</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>Avvia la cerimonia di chiusura</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>Sul grande schermo e su ogni telefono</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>Ancora nessuna festa</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>Concludi una partita, e qui troverai campione e premi.</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>Primo giorno</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Da sempre</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Ultimi 30 giorni</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Quest’anno</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>L’anno scorso</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Tra due date</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Quando</translation>
    </message>
</context>
<context>
    <name>goodcard::PutAwayButton</name>
    <message>
        <source>The match is kept under Finished, with no winner. Open it there to play on.</source>
        <translation>La partita resta tra le Concluse, senza vincitore. Aprila da lì per continuare.</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>Metti da parte la partita del %1</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>Il tavolo</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayPage</name>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>Replay: %1</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Players, in seat order</source>
        <translation>Giocatori, in ordine di posto</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>Libera il telefono</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>Co&amp;ntrolla e recupera l’archivio…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>Controlla e recupera l’archivio</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>Il backup giornaliero non è stato fatto. %1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>L’archivio è stato eliminato o spostato, e non si può rimettere a posto. Fai un backup prima di uscire. %1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>Good Card salva ogni partita ancora leggibile, e riprende il resto dai backup giornalieri. Il file danneggiato resta accanto a quello nuovo.</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>L’archivio è stato eliminato, sostituito o danneggiato. Tutte le partite sono di nuovo in %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>Un weekend di prova a Good Boy!</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>%1 (%2 di %3)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>Allora, chi ha vinto?</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>Le tue X: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>Un’altra persona</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inizia</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>chi gioca?</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Come?</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>come?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>%n giocatore. Ne servono da 2 a 50.</numerusform>
            <numerusform>%n giocatori. Ne servono da 2 a 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>%n giocatore. ne servono da 5 a 9.</numerusform>
            <numerusform>%n giocatori. ne servono da 5 a 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>A&amp;vvia la proiezione</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>In una &amp;finestra</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>Sche&amp;rmo nero</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>Sa&amp;lta l’animazione</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>Scambia gli sc&amp;hermi</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>I&amp;dentifica gli schermi</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>M&amp;uto</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>L’audio è spento.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>L’audio è acceso.</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>&amp;Alza il volume</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>A&amp;bbassa il volume</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>Il volume è %1 su 10.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proiettore</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>fuori</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>ha lasciato</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>dal telefono</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>X nascoste</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>ha la carta</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ha lasciato la partita.</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>questo round non conta.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>giocatore</translation>
    </message>
    <message>
        <source>total</source>
        <translation>totale</translation>
    </message>
    <message>
        <source>PIN chosen %1</source>
        <translation>PIN scelto %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>C’è una partita in corso</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>La corsa alle vittorie</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>player before</source>
        <translation>giocatore precedente</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>time. no rush.</source>
        <translation>tempo. con calma.</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>in pausa: %1.</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>in pausa dal prossimo round: %1.</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>in gioco dal prossimo round: %1.</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>dal prossimo round: %1</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>Annulla &amp;questo round</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>quel round non è mai esistito. prima del prossimo si può entrare e uscire.</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>Cam&amp;bia le regole della casa…</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>Voti &amp;segreti</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>Chiama l’&amp;ultimo round</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>&amp;Termina ora</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>punteggi finali</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>round %1. si vince a %2.</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>clicca su un round per correggerlo.</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>&amp;Ferma il timer</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>Gli altri vedono questo schermo…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>clicca qui, o premi Spazio, per vedere le carte</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>tieni premuto qui, o Spazio, per vedere le carte</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>ricordale entrambe. la tua carta annotata è da qualche parte al tavolo, e puoi confermarla.</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>avanti</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>ho capito</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>%1 vota dal telefono.</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>se non ce l’ha sottomano, può votare qui.</translation>
    </message>
    <message>
        <source>that is me</source>
        <translation>sono io</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>chiunque può, e tutti vedono che l’ha fatto.</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>chi vuole guardare?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>l’app mescola. ognuno guarda le sue carte in privato.</translation>
    </message>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>ognuno annota una carta. mescolate con la carta migliore e distribuite.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>l’app mescola e distribuisce.</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>una di queste sarà la carta migliore.</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>quindi chi ha vinto?</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>inizia il round %1</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>nessuno ha il verde</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>questo gioco può durare in eterno.</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>distribuite, e pescate i colori.</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>chi ha il verde nel round %1?</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>in pausa</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>punti per round</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::StepPanel</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n voto</numerusform>
            <numerusform>%n voti</numerusform>
        </translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and green gets no +3.</source>
        <translation>fa saltare il round: −1 a tutti, e niente +3 per il verde.</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>finché uno stacca gli altri.</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>torna al tavolo</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>cambia un voto</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>riguarda</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>la votazione è aperta.</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>discutete. poi scegliete il verdetto, o raccogliete i voti. serve %n voto.</numerusform>
            <numerusform>discutete. poi scegliete il verdetto, o raccogliete i voti. servono %n voti.</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>rivota</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>raccogli i voti</translation>
    </message>
    <message>
        <source>settle it aloud</source>
        <translation>decidete a voce</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>torna ai voti</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>cosa dice il tavolo?</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>questo sostituisce i voti.</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>la votazione si chiude da sola, tre secondi dopo l’ultimo voto.</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>parlatene e rivotate. arrendersi vale come un errore.</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>fai guardare</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>ha il verde</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>il verdetto</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>il mio voto</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>ce l’ha davvero</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>le mie carte</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>gira le carte</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>cambia il verdetto</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>tieni il verdetto</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>cosa dice invece il tavolo?</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>mostrate le carte. chi ce l’ha davvero?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>un tasto qualsiasi per saltare.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>il meglio</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Questo portatile non ha la sintesi vocale. %1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Questo portatile non ha una voce per questa lingua. %1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>L’unica voce di questo portatile non sa leggere questa lingua, quindi la voce narrante tace.</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>Finché è attivo un lettore di schermo, la voce narrante tace.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>Altri nomi</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>Gruppo di nomi %1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>Non c’è</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>Chiudi l’appello</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Sono %1</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>Si va al portatile uno alla volta, così una visita non tradisce niente.</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>Nascondete la carta dove tutti possano trovarla. Poi, uno alla volta, scoprite chi comincia.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>&amp;Digita i totali…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>Sposta la scaden&amp;za…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>Modifica i &amp;comandi…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>Ricorda il tuo PIN: %1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>Ci sei ancora, %1? Clicca in un punto qualsiasi, o la pagina si copre da sola.</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>La pagina privata di %1</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>L’estrazione segreta</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Tieni la nota</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>Cosa hai detto? Il racconto citerà la tua frase.</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>Alla fine il tavolo saprà chi l’ha letta.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>Finora</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>%1 ha la carta</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>Hanno trovato la carta</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>Ancora nessuna cattura.</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>Annota cos’è successo prima della scadenza, poi termina il gioco.</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>Quando qualcuno obbedisce a un comando, clicca sul suo nome.</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>Chi obbedirà adesso? Clicca sul suo nome. Per correggere una riga, cliccala.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PinPad</name>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Ciao, %1</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Scegli un nuovo PIN</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>Ho dimenticato il PIN…</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>Scegli un PIN di quattro cifre. Apre la tua pagina privata, anche nelle prossime partite.</translation>
    </message>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>Digita il PIN mentre gli altri guardano altrove.</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>Digita il PIN della tua ultima partita.</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>Digita il PIN scelto %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>La partita è finita %1.</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>La carta è stata letta da %1.</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>Chi ha beccato chi</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>Correggi la storia</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>Nessuna cattura.</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Dividi la vittoria</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>Fai l’appello, per annotare le catture</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>Andate a giocare, e ognuno conti le sue X. Il portatile non serve fino alla fine.</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>Raduna tutti e termina il gioco. A decidere è la storia che raccontate.</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>%1 comincia con la carta</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>La storia finora</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>Manca una X? Clicca sul nome. Ce n’è una di troppo? Clicca sulla sua riga.</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>Inizia il racconto</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>Digita solo i totali…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>Ce l’ho ancora</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>La storia finisce qui</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>Me l’hanno trovata</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>Ricordamelo</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>L’aveva qualcun altro</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>Aggiungi la frase…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua a giocare</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>Sì, aggiungila</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>No, scarta la nota</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>I conti tornano. Chi ha vinto?</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>Nessuno se lo ricorda</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>E poi?</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Torna al risultato</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>Clicca sul nome di chi si è fatto beccare.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>Quella notte scatta l’ora legale e questo orario salta, quindi sarà %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1 partecipa dal telefono.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>Ora i telefoni raggiungono questo portatile su %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhonesPage</name>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Cavo</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Altra rete</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>VPN o container</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Solo questo portatile</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Attiva i telefoni</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Disattiva i telefoni</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Telefoni</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>Codice QR per entrare</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>Se un telefono non si connette</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>Collega il telefono allo stesso Wi-Fi del portatile, e disattiva dati mobili e VPN.</translation>
    </message>
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>Con i telefoni attivi, il portatile non va in stop da solo. Se chiudi il coperchio, però, sì.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>Il traffico non è cifrato: usa una rete di cui ti fidi.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>Codice stanza: %1</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>Gli ospiti possono vedere le carte, votare e annotare le catture dal browser del telefono. Niente da installare, e non serve internet.</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>Solo questo portatile può aprire questo indirizzo. Connettiti a una rete, o scegline una qui sotto.</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>Inquadra il codice, o digita questo indirizzo in un browser.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>Gli ospiti possono già entrare e scrivere il loro nome mentre prepari una partita.</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>Per spostare un posto, liberalo qui. Il giocatore poi tocca il suo nome sull’altro telefono, o gioca dal portatile.</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>Libera questo telefono</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>Al portatile</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>Il posto di %1 è libero per un altro telefono o per il portatile.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>Le reti per ospiti e degli hotel spesso isolano i dispositivi. Attiva un hotspot su un telefono e collegaci il portatile e gli altri telefoni. Non usa internet, ma un iPhone lo offre solo se ha i dati mobili attivi.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>Un telefono chiede il posto di %1 in %2 È il suo?</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>%1 chiede di entrare nella prossima partita.</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>Un’altra persona di nome %1 chiede di giocare a %2</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>%1 chiede di giocare a %2</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Fai entrare</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>%n altro ospite in attesa</numerusform>
            <numerusform>Altri %n ospiti in attesa</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>%1 entra dopo questo round.</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>A %1 era stato promesso un posto, e «Annulla» l’ha tolto.</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>%1 chiede di tornare a giocare a %2</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>%1 entra nella prossima partita.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>I telefoni non possono usare %1, porta %2: %3</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>In attesa del portatile…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>Mostra l’indirizzo</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>La proiezione su una TV</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>Codice QR per la proiezione</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>Collega un proiettore o una TV e premi F5.</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>Dal suo browser</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>Via cavo</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>Una smart TV, un tablet o un altro portatile sullo stesso Wi-Fi apre un indirizzo e fa da proiettore. L’audio resta su questo portatile.</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>Fronts only</source>
        <translation>Solo il fronte</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>Il riepilogo</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>Tutta la festa in una pagina</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplomi</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>Per il campione e per ogni premio</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>Il punteggio finale</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>Il punteggio finora</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Questa partita</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>Le X restano nascoste fino alla fine</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>Un foglio punti nuovo</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>Con i nomi di questi giocatori</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>In bianco, da compilare a matita</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>Carte, colori, schede e regole</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>For a printer that prints on one side</source>
        <translation>Per stampanti senza fronte-retro</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva come PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salva come PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>File PDF</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>Pagine %1–%2 di %3</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>La carta e il poster di questa partita</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>La carta e il poster</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>Non c’è un altro schermo. Se il proiettore duplica questo, estendi il desktop.</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>Prima chiudi questa pagina: lo scambio la porterebbe sull’altro schermo.</translation>
    </message>
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>Questo desktop non lascia che i programmi spostino la propria finestra. Trascinala sull’altro schermo, e la proiezione prenderà questo.</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>La proiezione ha perso il suo schermo. Riprende appena ne colleghi uno.</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>La proiezione è tornata.</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>Proiezione in corso</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>Non c’è un secondo schermo, quindi durante la partita la proiezione occuperà questo. Per una TV senza cavo, premi Maiusc+F5.</translation>
    </message>
</context>
</TS>
