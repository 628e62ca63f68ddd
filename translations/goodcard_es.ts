<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n segundo.</numerusform>
            <numerusform>%n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>no pressure.</source>
        <translation>sin presión.</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>hora de señalar.</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>una corazonada sirve.</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>hay que ir cerrando.</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>hola. una carta es la mejor. las demás son bastante buenas.</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>hay gente nueva. la lección dura dos minutos.</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>a hablar, y a votar otra vez.</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>la democracia es difícil. a votar otra vez.</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>alguien tendrá que cambiar de opinión.</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>eso no aclaró nada. otra vez.</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>también vale acordarlo en voz alta, o rendirse, que cuenta como fallo.</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>qué audacia.</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>ya veremos.</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>tomo nota.</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>si la mesa lo dice.</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>interesante.</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>sin comentarios.</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>cartas sobre la mesa.</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>tiempo. se vota cuando se quiera.</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>eso fue el temporizador. no tiene autoridad.</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>se acabó el tiempo. opiniones, por favor.</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>no he dicho nada.</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>eso no ha pasado.</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>circulen.</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>los demás estuvieron bastante bien.</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>ronda %1.</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>ronda %1. cartas nuevas.</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>esta es la ronda %1.</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>ronda %1. no te fíes de nadie.</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>el verde recibe +3, salvo que la mesa vote no votar, a −1 por cabeza.</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>anota una carta, devuélvela, baraja con la mejor carta y reparte.</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>%1, tu voto.</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>turno de %1.</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>¿y %1?</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>hace falta %n voto al mismo sitio. nadie se vota a sí mismo.</numerusform>
            <numerusform>hacen falta %n votos al mismo sitio. nadie se vota a sí mismo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>%1, te toca mirar.</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>%1. cara de póquer.</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>ahora, %1.</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>%1, echa un vistazo.</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>%1. los demás, a mirar a otro lado.</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>cartas para %1.</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>tu carta anotada volvió al mazo. tienes la otra.</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>di qué tienes.</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>¿dónde está la mejor carta? a debatir.</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>puede que alguien mienta. adelante.</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>se abre la sesión.</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>si alguien nombra la carta que anotaste, da fe.</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>nadie mintió. qué bonito.</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>un triunfo de la confianza.</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>ahí estaba, tan tranquila.</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>si se encuentra en el centro, da +1 a todos.</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>todos eran inocentes.</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>procede pedir disculpas.</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>un poco más y muerde.</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>si se pasa por alto en el centro, todos pierden 1.</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>era una mentira digna.</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>justicia, más o menos.</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>se le veía en la cara.</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>buen ojo.</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>quien cae con ella recibe −1, y los demás +2.</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>esa cara no se olvida.</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>y la mesa se lo creyó.</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>qué descaro.</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>por menos se han roto amistades.</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>quien se libra con ella recibe +2, y los demás −2.</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>gana el rencor.</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>nunca lo sabremos.</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>mezquino, pero legal.</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>todos reciben −1, y el verde, nada.</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>empate en cabeza. se comparte o se desempata.</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>y esa fue la última ronda.</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>nadie lidera en solitario. seguimos.</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>%1 lidera con %2.</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>ya están todos. cierra la votación.</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>ya están todos los votos.</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>todos tienen opinión. cierra la votación.</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>desempate. gana quien lidere primero en solitario.</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>corregido.</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>corregir la ronda %1</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>la clasificación y el final se vuelven a calcular. se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>&amp;corregir</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>la mesa &amp;dijo</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>quién tenía la &amp;mejor carta</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>quién tenía el &amp;verde</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>&amp;anular esta ronda</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>¿terminar a mitad de ronda?</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>esta ronda no contará, y gana quien va ahora en cabeza.</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>&amp;terminar</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>reglas de la casa</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>valen desde la próxima ronda. las ya jugadas se quedan como están.</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>ca&amp;mbiar</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>mejor &amp;color: +3 para el verde</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>votó no votar</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>votó por el centro</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>votó por %1</translation>
    </message>
    <message>
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>mayoría</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>falta %n</numerusform>
            <numerusform>faltan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>no ha mirado</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>miró %n vez</numerusform>
            <numerusform>miró %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>%1, la anotó %2</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>mintió: «%1»</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>votos emitidos: %1 de %2. necesarios: %3.</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>%1, la mesa la encontró</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>%1, estaba en el centro</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>%1, se la descubrieron</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>%1, se salió con la suya</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>%1, la mesa falló</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>%1, sin votación</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>jugador «%1»</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>el centro</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>votar no votar</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>rendirse</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>la mesa dice que la tiene %1.</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>la mesa dice que está en el centro.</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>la mesa votó no votar.</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>la mesa se rinde.</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>correcto. la mejor carta estaba en el centro.</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>incorrecto. la mejor carta estaba en el centro.</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>correcto. %1 tenía la mejor carta.</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>incorrecto. %1 tenía la mejor carta.</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>dice tener: %1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>«%1».</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>la verdad</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>mentira: tu carta anotada</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>mentira: lo que dijo otro</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>mentira: inventada</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revancha</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>hace falta %n teléfono.</numerusform>
            <numerusform>hacen falta %n teléfonos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>a favor: %1. falta %n más.</numerusform>
            <numerusform>a favor: %1. faltan %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>%1 reads like &quot;close the vote&quot;, and %2 like &quot;ready: Ana. it takes 3 more.&quot;</extracomment>
        <translation>¿%1? %2</translation>
    </message>
    <message>
        <source>yet to vote: %1.</source>
        <extracomment>%1 lists players.</extracomment>
        <translation>sin votar: %1.</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>el verde vale +3.</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>se acabaron los colores.</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>si hay empate, se comparte la victoria.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>las reglas se quedan como están.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1, mejor color</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1, nunca bajo cero</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>cometa</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>tetera</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraguas</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>ancla</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>escalera</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>hongo</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bicicleta</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>calcetín</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitarra</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>vela</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>gafas</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>la mejor carta</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>ese es todo el juego. Esc vuelve al inicio, donde puedes preparar uno de verdad.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>más de media mesa está de acuerdo. destapa las cartas y mira quién mintió.</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>ningún sitio tuvo tres votos. vota otra vez: los bots cerrarán filas.</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>cada cual sacó una carta y la anotó. se barajaron con la mejor carta, se repartieron, y una fue al centro. mira las dos tuyas.</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>los bots han dicho qué tienen. no tienes nada que ocultar, así que di la verdad.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>tienes la mejor carta, así que debes mentir. tu carta anotada, «%1», ya tiene dueño. cualquier mentira dejará rastro.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>tienes la mejor carta, así que debes mentir. nadie dice tener tu carta anotada, «%1», así que está en el centro. di que la tienes: nadie puede desmentirte.</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>todos han dicho también qué anotaron. ahora vota con cara de inocente: culpa al centro o a un bot.</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>mentiste sin nada que ocultar, y eso te hace parecer culpable. vota igualmente.</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>dos jugadores dicen tener «%1»: tú y %2. tú sabes quién la tiene de verdad. vota a quien miente.</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>dos jugadores dicen tener «%1»: %2 y %3. uno miente. quien miente suele nombrar la carta que anotó.</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>%1 dice tener «%2», y nadie anotó esa. solo hay cartas anotadas en juego. vota.</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>cada cual dice una carta distinta, y todas las anotó alguien. si nadie miente, la mejor carta está en el centro. vota.</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>los bots te descubrieron.</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>te saliste con la tuya.</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>nadie tuvo que mentir.</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>«%1» era mentira.</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>recibes %1.</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>a partir de aquí, reparte el azar.</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>ese es todo el juego.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>más de media mesa está de acuerdo. ahora mira quién mintió.</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>tú y cuatro bots. una carta está en blanco: la mejor carta. quien la recibe la oculta, y los demás la buscan.</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>pulsa Intro.</translation>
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
        <translation>rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>«backup» necesita -o y el archivo que escribir.</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>Abre la ventana, con esa partida si se indica una.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>Escribe un archivo de partida para una lista de nombres.</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>Reproduce un archivo de partida y muestra la clasificación.</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>Añade partidas al historial y muestra sus id.</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>Enumera las partidas del historial.</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>Escribe una partida en la salida estándar.</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>Muestra el salón de la fama.</translation>
    </message>
    <message>
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>Muestra el campeón, los premios y los momentos de una fiesta; por defecto, de la última.</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>Escribe su imagen, su página de resumen o sus diplomas.</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>Dibuja lo que muestra el proyector.</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>Crea una hoja de puntuación.</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>Crea un kit para imprimir y jugar.</translation>
    </message>
    <message>
        <source>Writes a backup of the archive.</source>
        <translation>Escribe una copia del historial.</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>Añade una copia al historial.</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>Reconstruye un historial dañado.</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>Guarda el historial y los ajustes en esa carpeta.</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>Elige el idioma: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>Este comando no tiene la opción «%1».</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>«restore» necesita que se le indique la copia.</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>«%1» necesita que le indiques una partida.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>--data necesita una carpeta.</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>No existe la traducción «%1».</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format admite json o csv, no «%1».</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator admite una coma o un punto y coma, no «%1».</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator necesita --format csv.</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>Esta partida guarda secretos que sus jugadores aún no deben ver. Añade --with-secrets para exportarla de todos modos.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>%1 Consulta goodcard --help.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>en curso</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>Como %n jugador: %1.</numerusform>
            <numerusform>Como %n jugadores: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>%1 %2 Titula «Name» la columna de nombres, o pon cada nombre entre comillas en su propia línea.</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>«new» necesita el juego: best-card o good-boy.</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>«new» necesita --players y un archivo de nombres.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>La lista tiene %n nombre.</numerusform>
            <numerusform>La lista tiene %n nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>Good Card puede recuperarlo de su última copia diaria. Si prefieres empezar de cero, mueve la carpeta %1 a otro sitio.</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>Falta el historial</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>Good Card no puede iniciarse</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>«picture» necesita -o y el archivo de salida.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>--size admite un ancho y un alto de %1 a %2, como 1920x1080, y no «%3».</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>--at admite una fecha y hora como 2026-10-24T18:30:00Z, y no «%1».</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>La imagen reemplazaría el archivo de partida %1.</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>«print» necesita -o y el PDF de salida.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper es a4 o letter, no «%1».</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>--kit es best-card o good-boy, no «%1».</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>«print» necesita un archivo de partida o bien --kit.</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only es para el kit de best card!</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 es el propio archivo de partida. Elige otro nombre para el PDF.</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 admite un día o una hora, como 2026-10-24T18:30:00Z, y no «%2».</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>«recap» escribe un archivo que termina en .pdf o .png.</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>--paper y --certificates necesitan -o y un PDF que escribir.</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>No hay ninguna partida terminada que resumir.</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>Las X siguen ocultas hasta que termine la partida.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>La partida sigue en curso.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>Las jugadas de una partida ocupan 48 MiB como máximo. Termina esta.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>Esta partida avanzó en otra ventana. Revísala y repite la jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>Se restauró %n partida.</numerusform>
            <numerusform>Se restauraron %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>El historial ya tenía %n partida de la copia.</numerusform>
            <numerusform>El historial ya tenía %n partidas de la copia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>La copia difiere en %n partida; el historial conserva su versión.</numerusform>
            <numerusform>La copia difiere en %n partidas; el historial conserva su versión.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>Pueden faltar las últimas jugadas de %n partida.</numerusform>
            <numerusform>Pueden faltar las últimas jugadas de %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>No es un archivo normal</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 está dañado o no es un historial de Good Card. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>«goodcard recover» rescata lo que aún se puede leer.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>%1 se eliminó o se movió mientras estaba abierto.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>Otro programa mantiene ocupado %1. No se cambió nada; vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>El disco que contiene %1 está lleno. No se cambió nada.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>El disco que contiene %1 está lleno o falla. No se cambió nada.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>No se puede escribir en %1: el archivo o su carpeta son de solo lectura o no existen.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>No se puede usar %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>No se puede escribir en %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>No se puede crear la carpeta %1: su ubicación es de solo lectura o un archivo lo impide.</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>Falta %1. «goodcard recover» lo recupera de su última copia diaria. Si prefieres empezar de cero, mueve la carpeta %2 a otro sitio.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>No se puede escribir %1: no es un archivo normal. Elige otro.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 es el propio historial. Elige otro archivo.</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>El historial está en buen estado. No se cambió nada.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>Se rescató %n partida del historial dañado.</numerusform>
            <numerusform>Se rescataron %n partidas del historial dañado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>Se completó %n partida con otras copias.</numerusform>
            <numerusform>Se completaron %n partidas con otras copias.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>No había copia diaria con la que completar.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>No se pudo rescatar %n partida.</numerusform>
            <numerusform>No se pudieron rescatar %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 se creó con una versión más reciente de Good Card. Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>La partida guardada %1 está dañada: %2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>El historial no tiene ninguna partida con el id «%1».</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>El archivo no coincide con la partida guardada %1 en su configuración.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>El archivo no coincide con la partida guardada %1 en la jugada %2.</translation>
    </message>
    <message>
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>Una partida fue distinta en otra copia. Esa versión se conserva como %1.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>«%1» admite un número de asiento, &quot;centre&quot;, &quot;no-vote&quot; o &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>«%1» admite un número, sin comillas.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» debe ser una lista.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>«%1» debe ser un objeto.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>«%1» admite un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>«%1» admite un número de asiento, contando desde 1.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>«%1» admite true o false.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>«%1» admite texto entre comillas.</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>«%1» admite una fecha y hora con Z o con desfase horario, como 2026-10-24T18:00:00Z.</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>«%1» admite una de estas palabras: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>«%1» no es un ajuste de este juego.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>«%1» no es una jugada de este juego.</translation>
    </message>
    <message>
        <source>Is “%1” one player?</source>
        <translation>¿«%1» es un solo jugador?</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>¿Qué columna tiene los nombres?</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>Es demasiado texto para una lista de nombres.</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>«%1…» es demasiado largo: un nombre tiene 64 caracteres como máximo.</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>Un archivo de partida ocupa 16 MiB como máximo, o 64 MiB tal como lo escribió Good Card.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>El JSON tiene un error cerca de la línea %1: %2.</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>Este no es un archivo de partida de Good Card: su «format» no es &quot;goodcard-match&quot;.</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>El archivo es de la versión %1, demasiado reciente para este Good Card.</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>Una partida tiene 100 000 jugadas como máximo.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>Una jugada debe ser un objeto con un «type».</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>El archivo contendrá secretos</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;Guardar de todos modos</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>Solo %1 para el final.</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>¡Esas orejas, bien arriba!</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>¡Ojo con lo que traes!</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>¡Que nadie le haga favores a nadie!</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>¡Hola, perritos buenos! Empieza la partida.</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>Hay gente nueva. La lección dura dos minutos.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>¡Se acabó el tiempo! Patas quietas.</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>¡Uy! Esa no cuenta.</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>No pasa nada. Ya no está en la tarjeta.</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>¿Quién es un buen chico? ¡Tú!</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>¡Buen chico!</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>¡Qué obediente!</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>¡Qué cachorrito tan servicial!</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>¡Qué buenos modales!</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>¡Eso es adiestramiento!</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>Quien cae se lleva una X y pasa a ser el Guía.</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>A tu camita, corazón.</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>¡Demasiada bondad para este mundo!</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>Toca siesta junto al fuego.</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>¡Qué olfato!</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>¡Se lo olió!</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>¡Qué perro tan listo!</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>Se acabó el paseo. ¡A pasar lista!</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>¡Aquí, %1! Te toca.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>¡%1, al portátil, por favor!</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>¡Vamos, %1, ahora tú!</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>¿Dónde está %1? ¡Ven!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>Lista pasada. ¡A seguir sospechando!</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>¡Hola, perritos! ¿Quién empieza?</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>Lista pasada. ¡A jugar!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>Cuenta tus propias X. Cuando estés fuera, rechaza la tarjeta con disimulo.</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>La historia puede esperar. ¡A guardar los secretos!</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>¡Falsa alarma! El juego sigue.</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>Tarjeta corregida.</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>¡Toma una galleta!</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>La última X te deja fuera, y el Guía se queda la tarjeta.</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>Quien encuentra la tarjeta se la queda, y nadie se lleva una X.</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>Todos sentaditos, que empieza la historia.</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>Y ese fue el viaje de la tarjeta.</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>¿Qué pasó después, %1?</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>¿Y luego, %1?</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>Te toca, %1.</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>¡Sigue, %1!</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>¡Hora de pasar lista!</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>¡Aquí, junto! Pasamos lista.</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>Quien no tenga teléfono va al portátil a solas, para que ninguna visita delate nada.</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>Trae</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Siéntate</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Ven</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Dame la pata</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Suelta</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>Marcador abierto</translation>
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
        <translation>%1 cayó y queda fuera.</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>%1 cayó.</translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>%1 atrapó a %2, que queda fuera.</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>%1 atrapó a %2.</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>%1 atrapó a %2, sin efecto.</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>%2 le encontró la tarjeta a %1.</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>%2 le encontró la tarjeta a %1, sin efecto.</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>El anfitrión le dio la tarjeta a %1.</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>El anfitrión ajustó las X de %1 en %2.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1 se unió.</translation>
    </message>
    <message>
        <source>%1 came back.</source>
        <translation>%1 volvió.</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>%1 se fue y le pasó la tarjeta a %2.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 se fue.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>Se acabó el juego. ¡Todos aquí!</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>Trae la tarjeta y no digas tu número. Le seguimos el rastro desde el principio.</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>¿Quién tuvo la tarjeta después de %1?</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>Para todos: ¿te atraparon, o la encontraste?</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>%1 tenía la tarjeta. ¿Qué pasó?</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>Una nota dice: %1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>¿A quién atrapaste, %1?</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>¿Quién le encontró la tarjeta a %1?</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>Nadie se lleva una X.</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>¿Quién tuvo la tarjeta después?</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>La historia sigue con esa persona.</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>Ya oímos algo igual. ¿Pasó otra vez?</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>Eso aún no lo hemos oído. ¿Pasó?</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>¿Está bien tu número?</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>¿Y te queda alguna captura por contar?</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>¿Quién atrapó a %1?</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>La X cuenta aunque nadie se acuerde.</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>%1 empezó con la tarjeta.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>¡%n jugador empata con menos X!</numerusform>
            <numerusform>¡%n jugadores empatan con menos X!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>¡%1 empatan con menos X!</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>¿Comparten la victoria, o se decide por capturas?</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>Más tiempo con la tarjeta: %1, durante %2.</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Mejor Guía: %1, con %n captura.</numerusform>
            <numerusform>Mejor Guía: %1, con %n capturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>Mover el plazo</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>Hacen falta dos jugadores para adelantar el final al %1.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>¿Terminar ya el juego?</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>Aún queda tiempo, así que hacen falta dos jugadores para terminar el juego.</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>Los totales de la tarjeta impresa</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>Estos totales terminan la partida y reemplazan lo que tuviera la app.</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>&amp;Mostrar el resultado</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>Cambiar las órdenes</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>Una orden por línea. Solo cuentan estas, y todos pueden verlas.</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>El reloj sigue corriendo de noche. Un portátil en reposo no puede sonar.</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>&amp;Termina</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Una hora más</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>Un día más</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>&amp;Sin límite de tiempo</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1: %2 y %3 restablecieron el PIN de %4.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>No pasó</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>Corregir esta línea</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Corregir</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>&amp;Quién tenía la tarjeta</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>Qué &amp;pasó</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>atrapó a</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>la perdió en un desafío ante</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>El &amp;otro jugador</translation>
    </message>
    <message>
        <source>What were the words?</source>
        <translation>¿Cuál fue la frase?</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>Lo que se pide por seguridad nunca cuenta.</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>El tiempo se acabó el %1.</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>Termina el %1.</translation>
    </message>
    <message>
        <source>End the game when you like.</source>
        <translation>Termina el juego cuando quieras.</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy! termina en %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>El tiempo de Good Boy! se acabó el %1.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 Es la partida con %2.</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>Ya se lo pedimos al anfitrión, %1. Hazle una seña.</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>Otros dos jugadores tienen que responder por ti en el portátil.</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>Entras en la próxima partida, %1.</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>Entras en la próxima ronda, %1.</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>El anfitrión no te dejó entrar. Coméntaselo y vuelve a pedirlo.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>Esta partida terminó, pero puedes pedir unirte a la siguiente.</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>Ya estás dentro, %1. Enseguida tendrás asiento.</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>Hola de nuevo, %1.</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>El anfitrión quitó este teléfono de la lista.</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>Me apunto</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>Pedir volver</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>Dos jugadores restablecieron tu asiento en el portátil.</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>Dejaste esta partida, o el anfitrión te quitó. Conservas tu asiento y tus puntos.</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>El anfitrión pasó tu asiento a otro teléfono.</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>El anfitrión pasó tu asiento al portátil.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>Traer algo: «¿Me traes la sal?»</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>Sentarse: «Toma asiento, tienes cara de sueño».</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>Acercarse a quien lo pide: «¡Ven a ver esto!»</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>No moverse: «Espera ahí un segundo».</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>Dar la mano: «¿Trato hecho? Dame la mano».</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>Repetir una palabra: «¡Di whisky!»</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>Soltar lo que llevas: «Deja aquí esa bolsa».</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Las tuyas</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>El Guía esconde una orden de la lista en una charla normal.</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>Por nuestra cuenta añadimos %1.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>Cuela una orden</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>Quien la tiene es el Guía canino. Imprime la tarjeta, o elige con el grupo cualquier objeto pequeño y llámalo la tarjeta. Solo vale en la mano o en el bolsillo.</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>Quién la tiene es un secreto.</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>El primer Guía se sortea en secreto: un teléfono o el portátil te dice si eres tú.</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>Con %n X quedas fuera. Esa captura no mueve la tarjeta: el Guía se la queda.</numerusform>
            <numerusform>Con %n X quedas fuera. Esa captura no mueve la tarjeta: el Guía se la queda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>Nuestro criterio: desde entonces no recibes más X ni te llevas la tarjeta.</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>Quién está fuera es un secreto: sigue la corriente y rechaza la tarjeta con disimulo.</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>Cuenta tus propias X</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>Cuando quedas fuera</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>Marca la tarjeta</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>El Guía apunta cada X en la tarjeta impresa. Nadie tiene que tocar la app hasta el final.</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>Nada que escribir</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>Nadie tiene que tocar la app hasta el final. Si quieres, anota una buena captura en tu teléfono, o en el portátil al pasar lista. Las notas solo refrescan la memoria.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>Díselo al portátil</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>Tras una captura, o un desafío que dio con la tarjeta, elige a esa persona en el marcador. Todos ven las X.</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>La partida termina el %1.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>La partida termina a la hora que se acuerde.</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>Termina antes si solo queda un jugador.</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>Nuestro criterio: si hay empate, la victoria se comparte.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>Si obedeces, el Guía muestra la tarjeta y dice «¡BUEN CHICO!». Te llevas una X y la tarjeta. Ahora te toca a ti engañar a alguien.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>¿Hueles una trampa?</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>En vez de obedecer, desafía: quien lo pidió muestra las manos y los bolsillos. Si la tarjeta está ahí, te la quedas y nadie se lleva una X. Nuestro criterio: un desafío fallido no cuesta nada.</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>Contar la historia</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>Nuestra forma de puntuar: al final, el grupo sigue el rastro de la tarjeta desde el primer Guía. Luego cada cual comprueba su número, y eso decide. Si alguien niega algo, resuelve la mayoría.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>Gana quien tenga menos X</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>anota una carta</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>hay veinte cartas bastante buenas, cada una con un dibujo. la app saca una para cada cual, en secreto. esa es tu carta anotada.</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>hay veinte cartas bastante buenas, cada una con un dibujo. cada cual saca una en secreto y la recuerda. esa es tu carta anotada.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>mezcla la mejor carta</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>las cartas anotadas se devuelven y se barajan con la mejor carta, que está en blanco. cada cual recibe una, y la última va al centro.</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>nunca muestres tu carta</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>se discute dónde está la mejor carta. quien la tiene intenta despistar. un consejo, no una regla: di qué tienes, para que quien la anotó pueda dar fe.</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>otro consejo: caza la mentira</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>quien miente nombra una carta que tiene otra persona, o una que nadie anotó. si todo cuadra, piensa en el centro.</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>Mabel</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>«tengo la cometa».</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Otis</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>«cierto, yo anoté la cometa. tengo el calcetín».</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>Paula</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>«tengo la luna».</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>silencio. nadie anotó una luna.</translation>
    </message>
    <message>
        <source>so</source>
        <translation>así que</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>Paula se lo inventó. tiene la mejor carta.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>vota</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>¿dónde está la mejor carta: la tiene alguien, o está en el centro? más de media mesa debe estar de acuerdo. nuestros criterios: nadie se vota a sí mismo, y una mesa dividida vota otra vez o se rinde, que cuenta como fallo.</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>cuatro desenlaces</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>el veredicto de la mesa puntúa para todos, votaran lo que votaran.</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>en el centro, acierto</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>todos +1</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>en el centro, fallo</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>todos −1</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>con alguien, acierto</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>esa persona −1, los demás +2</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>con alguien, fallo</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>esa persona +2, los demás −2</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>mejor color, la regla avanzada</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>cada cual saca un color, boca arriba. el verde recibe +3. la mesa solo puede impedirlo votando no votar, y entonces todos reciben −1. nuestros criterios: eso termina la ronda, y con cualquier otro veredicto el verde cobra.</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>se juegan rondas hasta que alguien tenga %n punto.</numerusform>
            <numerusform>se juegan rondas hasta que alguien tenga %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>nuestro criterio: quienes empatan comparten la victoria.</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>la app también deja parar antes, y entonces gana quien va en cabeza.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>everyone %1</source>
        <translation>todos %1</translation>
    </message>
    <message>
        <source>holder %1, the others %2</source>
        <translation>quien la tiene %1, el resto %2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>con el mejor color, el verde recibe %1. votar no votar lo impide: %2.</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>regla de la casa: los puntos nunca bajan de cero.</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>la mejor carta está</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>la mesa acierta</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>la mesa falla</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>en el centro</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>con alguien</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>una carta bastante buena</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>el mejor color, %1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>un color bastante bueno</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>una carta es la mejor carta. las demás son bastante buenas.</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>de 5 a 9 jugadores
unos 30 minutos</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>cómo hacer el kit</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>imprime a tamaño real, a doble cara, girando por el borde largo. usa cartulina que no se transparente.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>imprime a tamaño real, por una cara. usa cartulina que no se transparente, y deja los colores en un montón aparte.</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>corta de cruz a cruz. cada carta mide 63,5 × 88,9 mm y cabe en una funda de póquer.</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>deberías tener 20 cartas bastante buenas, 9 colores y una carta en blanco. esa no la tires. es la mejor carta.</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>las papeletas de la última página son para votar en secreto. señalar también sirve.</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>las cartas bastante buenas</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>jugador:</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>de:</translation>
    </message>
    <message>
        <source>round</source>
        <translation>ronda</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>la mesa dijo</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>dónde estaba</translation>
    </message>
    <message>
        <source>void</source>
        <translation>anulada</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>cada casilla lleva los puntos de la ronda y luego el total.</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>una marca: la mesa acertó.</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*: corregida después.</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>puntuación final, tras %n ronda</numerusform>
            <numerusform>puntuación final, tras %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>hoja de puntuación</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>por ahora, tras %n ronda</numerusform>
            <numerusform>por ahora, tras %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1 es un juego de otras personas. Good Card es un complemento no oficial.</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>Las órdenes</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>Termina: %1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>Regla de la casa: quedas fuera con %n X.</numerusform>
            <numerusform>Regla de la casa: quedas fuera con %n X.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>Imprime a una cara. Corta por las rayas y dobla por los puntos con los nombres hacia dentro, para que por fuera quede en blanco.</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>La tarjeta de repuesto</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>Hay un juego en marcha. Piensa antes de obedecer.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>Fuera de la partida</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>Tiene la tarjeta</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Retirada: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1 leyó la tarjeta %n vez.</numerusform>
            <numerusform>%1 leyó la tarjeta %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>Empezó: %1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>Terminó: %1</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntuación</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>Las órdenes: %1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>Para que conste</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>Good Boy! y best card! son juegos de otras personas. Good Card es un complemento no oficial.</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Firmado en nombre de la mesa</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>Junto con %1</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>%1, diplomas</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>La hoja tendría más de %n página. Mejor exporta los puntos como CSV.</numerusform>
            <numerusform>La hoja tendría más de %n páginas. Mejor exporta los puntos como CSV.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>Están en el cartel.</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>Quien obedece se lleva una X y esta tarjeta. Una X en la casilla gruesa te deja fuera.</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>No se imprimió nada. Indica las páginas así: 1-3,5</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>Solo hay %n página.</numerusform>
            <numerusform>Solo hay %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>La impresora %1 no aceptó las páginas. Revísala o guarda un PDF.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>No hay ninguna impresora configurada en este equipo. Guarda un PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>Enviado a la impresora %1.</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>Ninguna partida terminó en ese periodo.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>Una partida de ese periodo pertenece a %1. Acorta esa fiesta o borra su nombre.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>La mesa acusó a %1 por %2 a %3, y acertó.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>La mesa acusó a %1 por %2 a %3, y falló.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>La mesa eligió el centro por %1 a %2, y acertó.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>La mesa eligió el centro por %1 a %2, y falló.</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>La mesa votó no votar, por %1 a %2.</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>Empate en victorias</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Cada cual ganó %1 de %n partida</numerusform>
            <numerusform>Cada cual ganó %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>Nuestra fiesta</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A date format of Qt: the first of two days in one year.</extracomment>
        <translation>d &apos;de&apos; MMMM</translation>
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
        <translation>De %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n compartida</numerusform>
            <numerusform>%n compartidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + %n compartida</numerusform>
            <numerusform>%1 + %n compartidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>Ganó %1 de %n partida</numerusform>
            <numerusform>Ganó %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>%n victoria compartida</numerusform>
            <numerusform>%n victorias compartidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n victoria, y %1 en empate</numerusform>
            <numerusform>%n victorias, y %1 en empate</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Campeones</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Primer puesto</translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>Se libró con la mejor carta %n vez</numerusform>
            <numerusform>Se libró con la mejor carta %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>Quien mejor vota</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>Mejor Guía</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>El chico más buenísimo</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>Obedeció %n orden</numerusform>
            <numerusform>Obedeció %n órdenes</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>Eternos rivales</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>Se atraparon %n vez</numerusform>
            <numerusform>Se atraparon %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Mayor remontada</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>Ganó tras remontar %n punto</numerusform>
            <numerusform>Ganó tras remontar %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>La votación más reñida</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1 tenía la mejor carta, engañó a %n jugador y dejó que %2 cargara con la culpa.</numerusform>
            <numerusform>%1 tenía la mejor carta, engañó a %n jugadores y dejó que %2 cargara con la culpa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1 tenía la mejor carta y engañó a %n jugador.</numerusform>
            <numerusform>%1 tenía la mejor carta y engañó a %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>El engaño más audaz</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>Frases que funcionaron</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>%1 lo dijo, y %2 obedeció.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Y el título es para…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>Tu rival de siempre: %1</numerusform>
            <numerusform>Tus rivales de siempre: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>Nombre y fechas</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>Las partidas que terminaron en este periodo pertenecen a la fiesta.</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>Guardar la fiesta</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>Casa del lago %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Hasta</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones admite una dirección y un puerto, como 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>volver a jugar</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>descansar</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>dejar la partida</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>quien se va no puede ganar. para conservar tu puesto, mejor descansa.</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>dejar entrar a %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>cancela la ronda: todos reciben −1, y %1 se queda sin su +3.</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>registrado: %1. puedes cambiarlo hasta que se cierre la votación.</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>no has votado.</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>han votado: %1 de %2. deben coincidir %3.</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>los votos son públicos: todos ven el tuyo al instante.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>tu color es el %1.</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>tu color es el %1. nadie tiene el verde, así que los colores no puntúan.</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>tienes el verde, el mejor color: +3, salvo que la mesa vote no votar.</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>%1 tiene el verde, el mejor color: +3, salvo que la mesa vote no votar.</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>te vas después de esta ronda.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>estás descansando y conservas tus puntos.</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>vuelves en la próxima ronda.</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>descansas desde la próxima ronda.</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>esa fue la última ronda.</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>esa fue la última ronda. el anfitrión dirá quién ganó.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>el anfitrión inicia la siguiente ronda.</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>todos muestran su carta.</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>el anfitrión muestra las cartas.</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>el anfitrión hizo públicos los votos. todos ven qué votas.</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>los demás están jugando.</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>no hay mayoría. vota otra vez.</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>discute y luego vota.</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>última ronda</translation>
    </message>
    <message>
        <source>round %1 has begun.</source>
        <translation>empezó la ronda %1.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>el anfitrión la anuló.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>estás dentro.</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>la próxima ronda es la última. gana quien va en cabeza.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>deja esta página abierta. te sigue a la próxima partida.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>Guía canino</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>Tienes la tarjeta.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>No tienes la tarjeta.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>Estás fuera. Sigue el juego para disimular.</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>%1 restablecieron el asiento de %2.</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>Las X están en la tarjeta de papel.</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>Deja esta página abierta. Te sigue a la próxima partida.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>Estás dentro, %1. El anfitrión lo está preparando todo.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Pedir unirme</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Buscando el portátil…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>El portátil no responde. Esta página sigue intentándolo, así que no la recargues.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>El anfitrión desactivó los teléfonos.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>Para eso hace falta el portátil. Inténtalo cuando vuelva.</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>Estás dentro. Esperando a que el anfitrión empiece una partida.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>Más…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>Leer un mensaje privado</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>Eso no se anotó</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>No anotarlo</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>Anotarlo de todos modos</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Código de la sala</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>Escribe el código de la sala que muestra el portátil.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>Toca tu nombre si está abajo, o escríbelo.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>No soy yo</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>%1, en otro teléfono</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>Este asiento está en otro teléfono o navegador. Si es tuyo, el anfitrión puede pasarlo aquí.</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>Pedirlo al anfitrión</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>¿Aún no juegas? Escribe tu nombre</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>El PIN de %1</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>mantén pulsado para ver tus cartas</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>ver sin mantener pulsado</translation>
    </message>
    <message>
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>la votación se cierra en %1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>aún sin registrar. enviando…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>Lleva la tarjeta al portátil y cuenta lo que pasó.</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>¿Empiezo yo con la tarjeta?</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>Todos miran, y nadie deja que lo vea el de al lado.</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>¿Sigues ahí, %1?</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>Mantener el PIN de mi última partida</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Elige un PIN</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>Con un PIN de cuatro dígitos también puedes usar el portátil y responder por quien haya perdido el suyo.</translation>
    </message>
    <message>
        <source>You have a PIN now.</source>
        <translation>Ya tienes PIN.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Mis notas</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>Las notas son opcionales. Te ayudan a contar la historia al final.</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>Anotándolo para %1…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>Anotado para %1.</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>Guardado en este teléfono para %1. Abre esta página cerca del portátil para enviarlo.</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>Aún sin enviar</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>In an empty field that need not be filled in.</extracomment>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is a note, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>Retirando: %1</translation>
    </message>
    <message>
        <source>Your latest note has to reach the laptop first.</source>
        <translation>Tu última nota tiene que llegar antes al portátil.</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>Esta página necesita un navegador actualizado y con JavaScript activado. Prueba con otro, o juega en el portátil.</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>Practicar best card! contra &amp;bots</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>Un fin de semana de e&amp;jemplo de Good Boy!</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>«A ver esas manos y esos bolsillos».</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>Viernes, en la cena</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>Tienes la tarjeta</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>Así que eres el Guía canino. Haz que Otis obedezca una orden de perro, como Trae o Siéntate, sin que se dé cuenta. ¿Qué dices?</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>Otis, ¿me traes la sal?</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis trae la sal, y eso es Trae. Le muestras la tarjeta. Se lleva una X y la tarjeta: ahora le toca engañar a alguien.</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>Toma asiento, Otis, tienes cara de sueño.</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis se sienta, y eso es Siéntate. Le muestras la tarjeta. Se lleva una X y la tarjeta: ahora le toca engañar a alguien.</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>Qué buena noche hace, Otis.</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>Pues sí, dice Otis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>No había nada que obedecer. Pide algo que haría un perro.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>Espera ahí, que quiero una foto.</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>Sábado, junto al lago</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>Theo levanta su cámara. A estas alturas, cualquiera podría tener la tarjeta. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>¡Di whisky, Theo!</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>No moverte y sonreír</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>Eso era Quieto, y Theo te muestra la tarjeta. Te llevas una X y la tarjeta. Cuenta tus propias X: gana quien tiene menos, y la tercera te deja fuera.</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>No hay nada. Pero luego…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>Había escondido la tarjeta, y un desafío fallido no cuesta nada. Más tarde la lleva encima y te llama para ver una garza. Eso es Ven: ¡BUEN CHICO! Te llevas una X y la tarjeta. Cuenta tus propias X: gana quien tiene menos.</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>¡Corre, hay una garza!</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>Sábado, en la cocina</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>Te toca otra vez</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>Priya está cocinando y no sospecha nada. ¿Qué dices?</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>¡Suelta esa sartén, que está ardiendo!</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>Esa no cuenta</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>La suelta, y la cena se salva. Pero lo que se pide por seguridad nunca cuenta, así que siempre se puede hacer caso.</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>Deja esa cuchara, ya remuevo yo.</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>Eso era Suelta. Priya se lleva una X y la tarjeta. Nadie corre al portátil: todo puede esperar al final.</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>¿Me traes mis llaves?</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>Domingo, a minutos del final</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>Mabel lo pide con mucha dulzura y una mano en el bolsillo. ¿Qué haces?</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>Hay sitio en el sofá.</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>¡Ven, mira esto!</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>¡Ahí está!</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>Tu desafío da con la tarjeta. Te la quedas, y nadie se lleva una X. Sigue en tu bolsillo cuando se acaba el tiempo.</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>Llevarle las llaves</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>Eso era Trae: tu segunda X. Si hubieras pedido ver sus bolsillos, tendrías la tarjeta sin esa X. Aún la tienes cuando se acaba el tiempo.</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>La copia contendrá los secretos de %n partida en curso. Quien tenga el archivo podrá leerlos.</numerusform>
            <numerusform>La copia contendrá los secretos de %n partidas en curso. Quien tenga el archivo podrá leerlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>Mientras tanto, una partida ha pasado a tener secretos. No se guardó nada; vuelve a crear la copia.</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>Crear una copia del historial</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>Copias de seguridad de Good Card</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Restaurando la copia</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>Si cancelas, las partidas ya restauradas se quedan.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>Al detenerse quedaba %n partida de la copia.</numerusform>
            <numerusform>Al detenerse quedaban %n partidas de la copia.</numerusform>
        </translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>Código QR para BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>El enlace está en el portapapeles.</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>Esta partida tiene demasiados jugadores para un código QR. Copia el enlace y ábrelo en el teléfono.</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>Escanea el código con la cámara de un teléfono que tenga la app BG Stats y la partida pasará a su registro.</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>El enlace contiene los nombres, los puntos y la fecha. Al abrirlo se envían a BG Stats; Good Card no envía nada por su cuenta.</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>Enviar a BG Stats</translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Más victorias</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>Mejor % de victorias</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>Más partidas</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Racha más larga</translation>
    </message>
    <message>
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>Mejor en votos decisivos</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>Más capturas</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>Más obediente</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>ganó %1 de %n partida</numerusform>
            <numerusform>ganó %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>mejor racha %1, actual %2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>Mejor racha %1, actual %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>logró %1 de %n engaño</numerusform>
            <numerusform>logró %1 de %n engaños</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>Cayó %n vez</numerusform>
            <numerusform>Cayó %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>Sobre todo ante %1 (%2)</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>Archivos de partida</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>Esta partida guarda secretos que sus jugadores aún no deben ver. Quien abra el archivo podrá leerlos.</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>El historial ya tiene %n partida de esos archivos.</numerusform>
            <numerusform>El historial ya tiene las %n partidas de esos archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>Unir dos fichas</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>Sus partidas contarán para una sola persona. Puedes volver a separarlas.</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>&amp;Esta ficha</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>es en &amp;realidad</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>Separar una ficha unida</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>Recupera las partidas que tenía antes de unirse con %1.</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Separar</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>Salón de la &amp;fama</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>A&amp;brir una partida…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Abrir un archivo de partida</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>Guardar el archi&amp;vo de partida…</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>Guardar el archivo de partida</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>Exportar los puntos</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>E&amp;xportar los puntos como CSV…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>E&amp;xportar los puntos como CSV con punto y coma…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>Exportar los puntos como CSV con pu&amp;nto y coma…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>Exportar los puntos como CSV co&amp;n comas…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>&amp;Crear una copia del historial…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>Repasar la part&amp;ida</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>Enviar a &amp;BG Stats</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>anotada</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>recibida</translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>voto: %1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>ronda %1 de %2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>la ronda %1 no cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>mejor carta: %n vez</numerusform>
            <numerusform>mejor carta: %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>%1, con ajuste del anfitrión</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>puntos: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>recibida: %1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>Un nombre debe tener de 1 a 64 caracteres.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>Ese asiento no existe en esta partida.</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>Esa persona ya está en la partida.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>Un id tiene como máximo 64 letras, dígitos, puntos, guiones y guiones bajos.</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>Esa persona ya dejó la partida.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>Una partida admite 500 correcciones como máximo.</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>Good Boy! es para entre 2 y 50 jugadores.</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>Para eso hacen falta dos jugadores distintos.</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>Una captura o un desafío necesita su hora, en «at».</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>Esa hora es anterior al inicio de la partida.</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>Esa hora está fuera de plazo.</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>El plazo termina antes del inicio de la partida.</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>El plazo no se puede mover al pasado.</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>La lista admite hasta 50 órdenes de 1 a 200 caracteres cada una.</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>Una partida tiene tarjeta secreta o tarjeta de papel, no ambas.</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>En una partida secreta no se puede deshacer. Cada jugador corrige sus anotaciones.</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its result.</source>
        <translation>Nadie interviene en una partida secreta antes de su resultado.</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>Solo una partida secreta tiene páginas privadas.</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>Esa persona no ha hecho esa anotación.</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>Esta partida se lleva en papel, así que solo admite los totales de la tarjeta.</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>Los totales necesitan un número por jugador.</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>Las X van de cero al número que deja fuera a un jugador.</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>Quien está fuera no puede tener la tarjeta.</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>Para restablecer un PIN hacen falta otros dos jugadores.</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>best card! empieza con entre 5 y 9 jugadores.</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>Quedarían muy pocos jugadores. Mejor termina la partida.</translation>
    </message>
    <message>
        <source>That player is sitting out.</source>
        <translation>Esa persona está descansando.</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>Esa persona no está descansando.</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>En cada ronda deben jugar al menos tres.</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>No quedan asientos en esta mesa.</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>Hay una ronda en curso. Puntúala o anúlala primero.</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>No hay ninguna ronda en curso.</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>Esa ronda no se ha jugado.</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>El verde solo cuenta con la regla del mejor color.</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>Esos colores no pueden salir de las nueve cartas de color.</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>Un reparto debe incluir cada carta anotada y la mejor carta exactamente una vez.</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>Esta ronda usa cartas reales, así que no hay nada que mirar.</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>Nadie vota por sí mismo.</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>La mesa solo puede votar no votar cuando alguien tiene el verde.</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>Rendirse se decide en voz alta, no por votación.</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>Ese voto era de una votación anterior.</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>La mesa ya tiene su veredicto.</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>Aún no hay veredicto, así que no se muestra ninguna carta.</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>Indica dónde estaba la mejor carta: con un jugador o en el centro.</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>La mejor carta se repartió a otro lugar.</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>Esas cartas ya se mostraron. Mejor corrige o anula la ronda.</translation>
    </message>
    <message>
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>Las reglas «followCard», «onHonour» y «openStart» requieren «secret».</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>Una orden y su frase tienen 200 caracteres como máximo cada una.</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>Con marcador abierto no hay relato.</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>No hay ningún relato en curso.</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>Eso no se puede hacer durante el relato.</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>Ese paso no se ha contado.</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>Un desafío necesita, en «author», a quien tenía la tarjeta.</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>Esa hora aún no ha llegado.</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>La partida debe terminar en el futuro.</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>La tarjeta secreta necesita tres jugadores o más. Con dos, ambos saben quién la tiene.</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>Un PIN tiene cuatro dígitos.</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>%1 no ha elegido un PIN.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>Ese no es el PIN de %1.</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>Este asiento ya tiene un PIN.</translation>
    </message>
    <message>
        <source>Choose two players who have a PIN.</source>
        <translation>Elige a dos jugadores que tengan PIN.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>Alguien acaba de ocupar este asiento.</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>Las páginas solo se abren en el portátil al pasar lista.</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>Otro teléfono tiene ese asiento.</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>Este teléfono ya tiene asiento.</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>Este teléfono no tiene asiento en esa partida.</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>El anfitrión ya no está preparando una partida.</translation>
    </message>
    <message>
        <source>Phones cannot call for that round now.</source>
        <translation>Los teléfonos no pueden pedir esa ronda ahora.</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>El anfitrión está preparando o mostrando otra cosa.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>Eso es del otro juego.</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>Se restableció el asiento de este teléfono. Solo el anfitrión puede devolvérselo.</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>Hay demasiados invitados esperando al anfitrión. Vuelve a pedirlo en un momento.</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>después votaste en el portátil, así que vale ese voto.</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>Un nombre necesita algo que se vea.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>Según el marcador, %1 tiene la tarjeta. Puede que esto ya esté anotado.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>Según el marcador, %1 está fuera. Puede que esto ya esté anotado.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Demasiados PIN incorrectos. Vuelve a intentarlo en %n segundo.</numerusform>
            <numerusform>Demasiados PIN incorrectos. Vuelve a intentarlo en %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>El portátil no pudo guardarlo.</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>Esta versión de Good Card no puede hacer eso.</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Demasiados códigos incorrectos. Vuelve a intentarlo en %n segundo.</numerusform>
            <numerusform>Demasiados códigos incorrectos. Vuelve a intentarlo en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>Ese no es el código de la sala.</translation>
    </message>
</context>
<context>
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>Los empates son comunes. Comparte la victoria o desempata por capturas.</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>Ese es todo el juego. Esc vuelve al inicio, donde puedes preparar un fin de semana de verdad.</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>Nadie tiene nada que decir a eso. Con Deshacer vuelves atrás.</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>«%1» Tus amigos niegan con la cabeza. Deshacer retira tus respuestas, una por una.</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>Se acabó el tiempo y nadie sabe el resultado, así que toca contar entre todos lo que pasó. Tú eres %1, y te encargas de los clics.</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>Todos asienten: eso pasó.</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>Fuiste tú. Haz clic en %1.</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>%1 dice: «Alguien me la encontró». Haz clic en «Alguien la encontró».</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>La tarjeta está en tu bolsillo. Muéstrala y haz clic en «Aún la tengo».</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>Atrapaste a %1. Haz clic en %1.</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>%1 dice: «¡Te atrapé!». Haz clic en %2.</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>%1 dice: «Atrapé a %2». Haz clic en %2.</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>Ahora todos los números cuadran. La memoria falla, así que lo que decide es este recuento.</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>Tú contaste más X. Haz clic en %1.</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>%1 dice: «¡Un momento, yo conté más X!». Se olvidó una captura. Haz clic en %1.</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>%1 dice: «¡Ah, fui yo!». Haz clic en %1.</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>Detener la proyección</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>&amp;Copiar como imagen</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>&amp;Guardar como imagen…</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>Guardar como imagen</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>mayoría</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>los votos.</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>a votar otra vez, acordarlo en voz alta o rendirse.</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>desempate</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>la última</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>Tu tarjeta y la imagen están en tu teléfono.</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>¿Queda alguna captura por anotar?</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1, al portátil, por favor.</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>¿Quién empieza con la tarjeta?</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>Alguien tiene la tarjeta. No te fíes de nadie.</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>Una nota dice:</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>tengo una tetera.</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>cierto. yo anoté la tetera.</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>la tiene</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>la anotó</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>Los ganadores de hoy</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>Busca asiento. Ya casi empezamos.</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Victorias hasta ahora</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>¿quién juega?</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>Únete con tu teléfono</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>únete con tu teléfono</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>Empata en X y va delante con %n captura.</numerusform>
            <numerusform>Empata en X y va delante con %n capturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>right.</source>
        <translation>correcto.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>incorrecto.</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>bastante bien.</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>tiempo.</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>son mayoría</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>han mirado</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>han votado</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>los demás, a mirar a otro lado.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, te toca.</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>última oportunidad de cambiar de opinión.</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>dice: %1</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>SE FUE</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>FUERA</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>Por ningún lado. No cayó nadie.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 has the card.</source>
        <translation>%1 tiene la tarjeta.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>El texto no es UTF-8 ni UTF-16 con marca de orden de bytes.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>Alguien tiene la tarjeta</translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>¡BUEN CHICO!</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ronda %1</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>gana quien llegue a %1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>anotaste</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>tienes</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>¿dónde está la mejor carta?</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>Atrapaste a %1.</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>La tarjeta</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Elige dos jugadores distintos.</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>ya votó</translation>
    </message>
    <message>
        <source>X’s</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>kit de best card!</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>ajuste del anfitrión</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>hoja de puntuación de best card!</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>Regla de la casa: el empate lo gana quien tenga más capturas.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>Lo que se pide por seguridad nunca cuenta. Eso hazlo siempre.</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Kit de Good Boy!</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>Dejó la partida</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>Por dónde pasó la tarjeta</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Hoja de puntuación de Good Boy!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>no hay mayoría.</translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>esa ronda no cuenta.</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>una carta es la mejor. las demás son bastante buenas.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>¡%n jugador se lleva la victoria!</numerusform>
            <numerusform>¡%n jugadores comparten la victoria!</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>Y la victoria es para…</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>%1 tiene el mejor color.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1, mira tus cartas.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>describe. da fe. miente un poco.</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>a %1 puntos</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Quien mejor miente</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>acertó %1 de %n voto</numerusform>
            <numerusform>acertó %1 de %n votos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>Hizo %n captura</numerusform>
            <numerusform>Hizo %n capturas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Unir</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>anotada: %1</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>ojos en la pantalla grande.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>El historial funciona</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>Una fiesta no puede terminar antes de empezar.</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>El nombre de una fiesta tiene %n carácter como máximo.</numerusform>
            <numerusform>El nombre de una fiesta tiene %n caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>los votos siguen ocultos hasta que se cierre la votación.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>desempate. gana quien lidere en solitario.</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>La imagen de la fiesta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>¿Quién te la encontró?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirarlo</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>¿Qué dijiste?</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>Atrapé a alguien</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>Alguien me la encontró</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>puntos para &amp;ganar</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>los puntos nunca &amp;bajan de cero</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>un empate en cabeza se &amp;desempata</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>a %1 puntos.</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>los puntos no bajan de cero.</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>los puntos pueden bajar de cero.</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>si hay empate, se desempata.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n captura</numerusform>
            <numerusform>%n capturas</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>El historial está dañado</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>ahí van las cartas.</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>repartir ronda %1</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>que sea la última ronda</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>cerrar la votación</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>desempatar</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>&amp;Terminar el juego</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>¿Me alcanzas la toalla?</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>todos a mirar sus cartas.</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>un minuto más</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>contar dos minutos</translation>
    </message>
    <message>
        <source>look at your two cards.</source>
        <translation>mira tus dos cartas.</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>¿qué dices que tienes?</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>tras %n ronda. los demás estuvieron bastante bien.</numerusform>
            <numerusform>tras %n rondas. los demás estuvieron bastante bien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>%n X, según las notas</numerusform>
            <numerusform>%n X, según las notas</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>Empiezas tú con la tarjeta.</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>Otra persona empieza con la tarjeta.</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>%1 empieza con la tarjeta.</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>Después, cada cual pasa a solas por el escondite, y solo el Guía se lleva la tarjeta.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>Mis notas hasta ahora</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>Aún no hay notas.</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>¿A quién atrapaste?</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>%1 te encontró la tarjeta.</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>Leer la tarjeta</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>La tarjeta, según las notas</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>La tarjeta sigue cerrada</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>La tarjeta se abre cuando las notas llevan hasta ti. Puede que quien te la pasó aún no lo haya anotado.</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>¡AQUÍ ESTÁ!</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>Termina el juego, y a ver qué pasó.</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>ya votaron todos.</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>última ronda. gana quien va en cabeza.</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>anotaste: %1. tienes: %2.</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>pasa el portátil a %1.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>saltar su turno</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>puesto %1</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1, ¿dónde está?</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>¡%1, ven!</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>Desempatar por capturas</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>¿Quién ha sido un buen chico?</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Este portátil no está en ninguna red.</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>La proyección</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar a %1</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>El asiento conserva sus puntos. Si figura la persona equivocada, escribe quién es en realidad, aunque se llame igual.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>&amp;Nombre nuevo</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>La puntuación de %1</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>Cambia una puntuación o pásala desde el papel. Se puede deshacer.</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>Nueva &amp;puntuación</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>no puede ganar mientras no esté. sus puntos se guardan, por si vuelve.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card! está hecho para cinco o más. sigue hasta con tres, pero peor.</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>Quien se va no puede ganar. Antes de irse, habla en privado con otra persona y, si tenía la tarjeta, se la da. Nadie más sabe si la tenía.</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>Quien se va no puede ganar. Si tiene la tarjeta, la pasa sin ninguna X.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>&amp;Habla con</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>La &amp;tarjeta pasaría a</translation>
    </message>
    <message>
        <source>&amp;Play again from the next round</source>
        <translation>&amp;Volver a jugar desde la próxima ronda</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>&amp;Descansar desde la próxima ronda</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>&amp;Traer de vuelta</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>Darle la &amp;tarjeta, sin X</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>Fijar la &amp;puntuación…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>&amp;Quitar de la partida…</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Nadie gana.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>¡%1 comparten la victoria!</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hora</numerusform>
            <numerusform>%n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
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
        <translation>Si este portátil tiene firewall, debe permitir el puerto, que es el número tras los dos puntos.</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>Instala estos paquetes y vuelve a abrir Good Card: %1.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>El cortafuegos de este portátil debe dejar que Good Card acepte conexiones.</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>Añade una voz en los ajustes del sistema y vuelve a abrir Good Card.</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>En este sistema, Good Card no puede mantener despierto el portátil. Desactiva el reposo y el salvapantallas durante la fiesta.</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>Windows debe dejar pasar a Good Card por su firewall. Busca «Permitir una aplicación a través de Firewall de Windows» en el menú Inicio y marca Privada y Pública para Good Card.</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>En la configuración de Windows, añade una voz en Hora e idioma, Voz. Luego vuelve a abrir Good Card.</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>Primer &amp;jugador</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>Primer &amp;PIN</translation>
    </message>
    <message>
        <source>Sec&amp;ond player</source>
        <translation>&amp;Segundo jugador</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>Segundo P&amp;IN</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>Restablecer un asiento</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>Otros dos jugadores responden por %1. El asiento pierde su PIN y su teléfono, y se avisa a la mesa.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>¿Los demás pueden ver esta pantalla?</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>Quien no tenga teléfono verá aquí sus secretos. Si la pantalla está duplicada en una TV o un proyector, los demás también.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;No, solo la ve un jugador</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>Sí: todos usamos teléfono</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>Los invitados escanean un código. No hay que instalar nada.</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>Sí: usamos cartas reales</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>Sí: votamos en público</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>Los puntos se conservan, y esta ronda vuelve a empezar.</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>Sí: jugamos sin notas</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>Sí: sorteamos el primer Guía en público</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>Primero van las teclas de esta página. Tab mueve el foco y Espacio pulsa lo que esté enfocado.</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Cóm&amp;o jugar</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>&amp;Acerca de Good Card</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>Un complemento no oficial para Good Boy! y best card!, dos juegos para imprimir y jugar creados por otras personas. Es software libre con licencia MIT, hecho con Qt. Sus traducciones las hizo un modelo de IA.</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>Empieza de cero, en la próxima ronda.</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>Empieza desde cero.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>%1 vuelve con el mismo asiento y los mismos puntos.</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Añadir un jugador…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Revanc&amp;ha</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>&amp;Eliminar esta partida…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>La partida de %1 con %2 desaparecerá para siempre, también del salón de la fama.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>Cada teléfono sigue a su propio navegador.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>Ver las cartas con un toque, sin mantener &amp;pulsado</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>El &amp;narrador habla</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>%1, que jugó el %2</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>%1 de esta fiesta, pero no quien jugó el %2</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>Las dos cosas: %1 y %2 son la misma persona</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>¿Quién es %1?</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>Esta partida contará para esa persona.</translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>repart&amp;e la app</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>no hacen falta cartas. pasa el portátil o usa teléfonos.</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>votos &amp;ocultos, pasando el portátil</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>mejor &amp;color, la regla avanzada: +3 para el verde</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>la app &amp;sortea los colores</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>cartas rea&amp;les</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>tú repartes y la app lleva los puntos con tres teclas por ronda.</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>Ceremonia de clausura</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>Imprimir hojas y &amp;kits…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>&amp;Teléfonos</translation>
    </message>
    <message>
        <source>The part&amp;y</source>
        <translation>La fi&amp;esta</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>Imprimir la tarjeta…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>Proyección en una T&amp;V</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>Enchufa el portátil, o podría entrar en reposo y desconectar los teléfonos.</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>Hora del final</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>Puesto %1: %2. %3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>Separar…</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Ambos juegos</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>Aún no hay trofeos</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>Termina una partida, o elige otro juego o periodo, y quien gane tendrá aquí su copa.</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>Engaña a tus amigos para que obedezcan. Para 2 o más, todo el fin de semana.</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>una carta es la mejor. encuéntrala. de 5 a 9, en media hora.</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>nueva partida</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>&amp;Marcador abierto</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>Desempatar por &amp;capturas</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>Primer &amp;Guía</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>&amp;X para quedar fuera</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Una noche</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>Un fin de semana</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Una semana</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>Otra duración</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>Hasta una fecha</translation>
    </message>
    <message>
        <source> h</source>
        <extracomment>Follows a number of hours.</extracomment>
        <translation> h</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source> min</source>
        <extracomment>Follows a number of minutes.</extracomment>
        <translation> min</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>End date and time</source>
        <translation>Fecha y hora del final</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>&amp;Duración</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>Por ho&amp;nor, sin PIN</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>Termina el %1. Enchufado, el portátil sigue despierto para sonar, pero no con la tapa cerrada.</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>&amp;Secreto</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>Cada cual cuenta sus X, y al final se cuenta la historia entre todos.</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>Todos ven las X y quién es el Guía. Para dos jugadores, o para niños.</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>Sort&amp;ear el primer Guía en secreto</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>Imprime la tarjeta, o elige con el grupo cualquier objeto pequeño que haga de tarjeta.</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>Para un sorteo secreto hay que pasar lista al empezar, o usar teléfonos.</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>La memoria aguanta un día o dos. Para más tiempo, toma notas o marca la tarjeta impresa.</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>Termina cuando tú digas.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>No hay nada en juego. Elige un juego arriba.</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>En &amp;curso</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>Aquí se recordará a quienes ganen.</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>Termina&amp;das</translation>
    </message>
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>¿Primera vez? Pruébalo a solas, en dos minutos.</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>Aún no necesitas cartas ni amigos, y no se guarda nada.</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>Cómo jugar a %1</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>jugó el %1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>primera vez</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>En un teléfono</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>Pulsa Espacio si es otra persona.</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>¿Una persona, dos veces?</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1 y %2 se parecen</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>Sus partidas contarán para una sola persona. Si solo una partida tiene a la persona equivocada, ábrela y cámbiale el nombre ahí.</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Quién</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>%1 es en realidad %2</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>Mi&amp;smos jugadores, otro juego</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Pro&amp;yector</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>Una partida tiene 100 000 jugadas como máximo. Termina esta.</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>%1, until %2</source>
        <translation>%1, hasta el %2</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>%1, terminó el %2</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, desde el %2</translation>
    </message>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>La final espera a %1</translation>
    </message>
    <message>
        <source>%1, put away, begun %2</source>
        <translation>%1, apartada, empezada el %2</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>Nombres para añadir</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>Escribe un nombre y pulsa Intro, o pega una lista</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>Son más de 50 nombres.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>La columna «%1»</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>Se omitió o se acortó. Haz clic para recuperarlo:</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>&amp;Fiestas</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>Título y premios</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>La fiesta</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>Nombre y fechas…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>Ponle nombre a la fiesta, o mueve su inicio y su fin</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Guardar la imagen…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>Vertical, para el teléfono</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>Para pegarla en el chat del grupo</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>El resumen y un diploma por premio</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>Empezar la clausura</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>En la pantalla grande y en cada teléfono</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>Aún no hay fiesta</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>Termina una partida, y aquí estarán el título y los premios.</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Los últimos 30 días</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>El año pasado</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre dos fechas</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Cuándo</translation>
    </message>
</context>
<context>
    <name>goodcard::PutAwayButton</name>
    <message>
        <source>The match is kept under Finished, with no winner. Open it there to play on.</source>
        <translation>La partida se guarda en Terminadas, sin ganador. Ábrela ahí para seguir jugando.</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>Apartar la partida del %1</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayPage</name>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>Repetición: %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Principio</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Players, in seat order</source>
        <translation>Jugadores, por orden de asiento</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>Liberar el teléfono</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>Re&amp;visar y recuperar el historial…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>Revisar y recuperar el historial</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>No se hizo la copia diaria. %1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>El historial se eliminó o se movió, y no se puede reponer. Crea una copia antes de salir. %1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>Good Card rescata todas las partidas que aún se pueden leer, y completa con sus copias diarias. El archivo dañado se conserva junto al nuevo.</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>El historial se eliminó, se reemplazó o se dañó. Todas las partidas vuelven a estar en %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>Un fin de semana de ejemplo de Good Boy!</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Probar otra vez</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>¿Y quién ganó?</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>Tus X: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>Otra persona</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>start</source>
        <translation>empezar</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>¿quién juega?</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>¿Cómo?</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>¿cómo?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>%n jugador. Deben ser de 2 a 50.</numerusform>
            <numerusform>%n jugadores. Deben ser de 2 a 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>%n jugador. deben ser de 5 a 9.</numerusform>
            <numerusform>%n jugadores. deben ser de 5 a 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>P&amp;royectar</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>En una &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>Pantalla en &amp;negro</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>&amp;Saltar la animación</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>Intercam&amp;biar pantallas</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>&amp;Identificar pantallas</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>Si&amp;lenciar</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>Subir el v&amp;olumen</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>Ba&amp;jar el volumen</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>El volumen está en %1 de 10.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>se fue</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>en su teléfono</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>X ocultas</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>tiene la tarjeta</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se fue.</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>esta ronda no cuenta.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>PIN chosen %1</source>
        <translation>PIN elegido: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Hay un juego en marcha</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>La carrera por las victorias</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>player before</source>
        <translation>anterior</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>time. no rush.</source>
        <translation>tiempo. sin prisa.</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>An&amp;ular esta ronda</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>esa ronda nunca existió. se puede entrar y salir antes de la siguiente.</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>Votos &amp;ocultos</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>Anunciar la ú&amp;ltima ronda</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>&amp;Terminar ya</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>puntuación final</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>ronda %1. a %2 puntos.</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>en descanso: %1.</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>en descanso desde la próxima ronda: %1.</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>en juego desde la próxima ronda: %1.</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>desde la próxima ronda: %1</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>Ca&amp;mbiar las reglas de la casa…</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>haz clic en una ronda para corregirla.</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>&amp;Parar el temporizador</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>Los demás pueden ver esta pantalla…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>haz clic aquí, o pulsa Espacio, para ver tus cartas</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>mantén pulsado aquí, o Espacio, para ver tus cartas</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>recuerda las dos. tu carta anotada está en algún lugar de la mesa, y puedes dar fe de ella.</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>seguir</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>that is me</source>
        <translation>soy yo</translation>
    </message>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>%1 vota en su teléfono.</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>si no lo tiene a mano, puede votar aquí.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>cualquiera puede, y todos ven que lo hizo.</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>¿quién quiere mirar?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>cada cual anota una carta. añade la mejor carta, baraja y reparte.</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>una de estas será la mejor carta.</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>¿y quién ganó?</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>empezar ronda %1</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>nadie tiene el verde</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>este juego puede no acabar nunca.</translation>
    </message>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>la app baraja. cada cual ve sus cartas en privado.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>la app baraja y reparte.</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>reparte y sortea los colores.</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>¿quién tiene el verde en la ronda %1?</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>descansa</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>puntos por ronda</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::StepPanel</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n voto</numerusform>
            <numerusform>%n votos</numerusform>
        </translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and green gets no +3.</source>
        <translation>cancela la ronda: todos reciben −1, y el verde se queda sin su +3.</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>hasta que alguien lidere en solitario.</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>volver a la mesa</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>cambiar un voto</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>volver a mirar</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>la votación está abierta.</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>a discutir. luego elige el veredicto de la mesa o recoge los votos. hace falta %n voto.</numerusform>
            <numerusform>a discutir. luego elige el veredicto de la mesa o recoge los votos. hacen falta %n votos.</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>votar otra vez</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>recoger votos</translation>
    </message>
    <message>
        <source>settle it aloud</source>
        <translation>acordarlo en voz alta</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>volver a los votos</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>¿qué dice la mesa?</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>esto sustituye a los votos.</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>la votación se cierra sola, tres segundos después del último voto.</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>a hablar, y a votar otra vez. rendirse cuenta como fallo.</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>dejar mirar</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>tiene el verde</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>veredicto</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>mi voto</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>sí la tiene</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>mis cartas</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>destapar las cartas</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>cambiar el veredicto</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>mantener el veredicto</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>¿qué dice la mesa, entonces?</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>cartas sobre la mesa. ¿quién la tiene de verdad?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>cualquier tecla se lo salta.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>lo mejor</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Este portátil no tiene motor de voz. %1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Este portátil no tiene voz para este idioma. %1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>La única voz de este portátil no sabe leer este idioma, así que el narrador no habla.</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>Mientras haya un lector de pantalla activo, el narrador no habla.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>Otros nombres</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>Grupo %1 de nombres</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>Dejar de pasar lista</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Soy %1</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>Cada cual visita el portátil a solas, para que una visita no delate nada.</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>Esconde la tarjeta donde todos sepan. Luego cada cual descubre a solas quién empieza.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>Escribir los t&amp;otales…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>Mover el pla&amp;zo…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>Ca&amp;mbiar las órdenes…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>Recuerda tu PIN: %1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>¿Sigues ahí, %1? Haz clic en cualquier sitio, o esta página se tapará sola.</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>La página privada de %1</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>El sorteo secreto</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Guardar la nota</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>¿Qué dijiste? Tu frase saldrá en el relato.</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>Al final, la mesa sabrá quién la leyó.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>%1 tiene la tarjeta</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>Alguien encontró la tarjeta</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>Aún no ha caído nadie.</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>Anota lo que pasó dentro del plazo y luego termina el juego.</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>Cuando alguien obedezca una orden, haz clic en su nombre.</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>¿Quién obedece ahora? Haz clic en su nombre. Para corregir una línea, haz clic en ella.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PinPad</name>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>Escribe tu PIN mientras los demás miran a otro lado.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>Olvidé mi PIN…</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Elegir otro PIN</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>Elige un PIN de cuatro dígitos. Abre tu página privada, también en próximas partidas.</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>Escribe el PIN de tu última partida.</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>Escribe el PIN que se eligió el %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>La partida terminó el %1.</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>La tarjeta fue leída por %1.</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>Quién atrapó a quién</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>Corregir la historia</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>No cayó nadie.</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Compartir la victoria</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>Pasar lista para anotar capturas</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>A jugar, y que cada cual cuente sus X. Nadie necesita el portátil hasta el final.</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>Reúne a todos y termina el juego. Lo decide la historia que se cuente.</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>%1 empieza con la tarjeta</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>La historia hasta ahora</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>¿Falta una X? Haz clic en el nombre. ¿Sobra una? Haz clic en su línea.</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>Empezar el relato</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>Solo escribir los totales…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>Aún la tengo</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>La historia acaba aquí</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>Alguien la encontró</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>Recuérdamelo</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>La tenía otra persona</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>Añadir una frase…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>Sí, añadirla</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>No, descartar la nota</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>Todo cuadra. ¿Quién ganó?</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>Nadie se acuerda</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>¿Y luego?</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>Haz clic en el nombre de quien cayó.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>Esa noche se adelantan los relojes y se saltan esta hora, así que será: %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1 se unió por teléfono.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>Ahora los teléfonos encuentran este portátil en %1.</translation>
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
        <translation>Cable</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Otra red</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>VPN o contenedor</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Solo este portátil</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Activar teléfonos</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Desactivar teléfonos</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Teléfonos</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>Código QR para unirse</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>Si un teléfono no se conecta</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>Conecta el teléfono a la misma red Wi-Fi que este portátil y desactiva sus datos móviles y cualquier VPN.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>El tráfico no va cifrado, así que usa una red de confianza.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>Código de la sala: %1</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>Los invitados pueden ver sus cartas, votar y anotar capturas en el navegador de su teléfono. No hay que instalar nada ni hace falta internet.</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>Solo este portátil puede abrir esta dirección. Conéctate a una red o elige una abajo.</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>Escanea el código o escribe esta dirección en un navegador.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>Los invitados ya pueden unirse y escribir sus nombres mientras preparas una partida.</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>Para mover un asiento, libéralo aquí. Luego su jugador toca su nombre en el otro teléfono o juega en el portátil.</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>En el portátil</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>El asiento de %1 queda libre para otro teléfono o para el portátil.</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>Liberar este teléfono</translation>
    </message>
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>Con los teléfonos activados, este portátil no entra en reposo solo. Si cierras la tapa, sí.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>Las redes de invitados y de hotel suelen aislar los dispositivos. Crea un punto de acceso en un teléfono y conecta a él el portátil y los demás teléfonos. No usa internet, pero un iPhone solo lo ofrece con sus datos móviles activados.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>Un teléfono pide el asiento de %1 en %2 ¿Es suyo?</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>%1 pide unirse a la próxima partida.</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>Otra persona llamada %1 pide unirse a %2</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>%1 pide unirse a %2</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Dejar entrar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>%n persona más en espera</numerusform>
            <numerusform>%n personas más en espera</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>%1 se une tras esta ronda.</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>A %1 se le prometió un asiento, y al deshacer lo perdió.</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>%1 pide volver a %2</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>%1 se une a la próxima partida.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>Los teléfonos no pueden usar %1, puerto %2: %3</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>Esperando al portátil…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>Obtener la dirección</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>Proyección en una TV</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>Código QR de la proyección</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>Conecta un proyector o una TV y pulsa F5.</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>En su navegador</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>Por cable</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>Una smart TV, una tableta u otro portátil en la misma red Wi-Fi abre una dirección y hace de proyector. El sonido se queda en este portátil.</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>The final score</source>
        <translation>La puntuación final</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>La puntuación hasta ahora</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>Las X siguen ocultas hasta que termine</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>Una hoja de puntuación nueva</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>Con los nombres de estos jugadores</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>En blanco, para usar con lápiz</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>Cartas, colores, papeletas y reglas</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>Páginas %1 a %2 de %3</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>Solo anversos</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>El resumen</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>Toda la fiesta en una página</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>Para el primer puesto y para cada premio</translation>
    </message>
    <message>
        <source>For a printer that prints on one side</source>
        <translation>Para impresoras de una sola cara</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>La tarjeta y el cartel de esta partida</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>La tarjeta y el cartel</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>No hay otra pantalla. Si el proyector duplica esta, extiende el escritorio.</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>Cierra antes esta página: el intercambio la pondría en la otra pantalla.</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>La proyección se quedó sin pantalla. Seguirá cuando conectes una.</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>La proyección está en marcha</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>La proyección ha vuelto.</translation>
    </message>
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>Este escritorio no deja que un programa mueva su ventana. Arrástrala a la otra pantalla, y la proyección ocupará esta.</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>No hay segunda pantalla, así que la proyección ocupará esta durante la partida. Para una TV sin cable, pulsa Mayús+F5.</translation>
    </message>
</context>
</TS>
