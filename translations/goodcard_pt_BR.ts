<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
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
        <translation>sem pressão.</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>comecem a apontar.</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>um palpite serve.</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>vão concluindo.</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>boas-vindas. uma carta é a melhor. as outras são bem boas.</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>tem gente nova aqui. a aula leva dois minutos.</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>conversem e votem de novo.</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>democracia dá trabalho. votem de novo.</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>alguém vai ter que mudar de ideia.</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>não resolveu nada. de novo.</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>também dá para combinar em voz alta, ou desistir, o que conta como erro.</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>que ousadia.</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>veremos.</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>anotado.</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>se vocês dizem.</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>interessante.</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>sem comentários.</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>mostrem as cartas.</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>tempo. votem quando quiserem.</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>foi o cronômetro. ele não manda em nada.</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>acabou o tempo. opiniões, por favor.</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>deixa pra lá.</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>isso não aconteceu.</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>circulando.</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>os outros foram bem bons.</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>rodada %1.</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>rodada %1. cartas novas.</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>esta é a rodada %1.</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>rodada %1. não confiem em ninguém.</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>o verde ganha +3, a menos que a mesa vote por não votar, a −1 por cabeça.</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>anotem uma carta, devolvam, embaralhem com a melhor carta e distribuam.</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>%1, seu voto.</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>é com você, %1.</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>e %1?</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>precisa de %n voto no mesmo lugar. ninguém vota em si.</numerusform>
            <numerusform>precisa de %n votos no mesmo lugar. ninguém vota em si.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>%1, sua vez de olhar.</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>%1. faça cara de paisagem.</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>agora, %1.</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>%1, dê uma olhada.</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>%1. o resto, olhe para lá.</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>cartas para %1.</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>sua carta anotada voltou para o baralho. você está com a outra.</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>digam o que têm.</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>onde está a melhor carta? discutam.</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>alguém aqui pode estar mentindo. valendo.</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>está aberta a sessão.</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>se alguém citar a carta que você anotou, confirme.</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>ninguém mentiu. que bonito.</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>um triunfo da confiança.</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>estava ali, quietinha.</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>achada no centro, ela dá +1 a todos.</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>eram todos inocentes.</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>cabe um pedido de desculpas.</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>se fosse cobra, tinha picado.</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>se ninguém a acha no centro, todos perdem 1.</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>foi uma mentira decente.</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>justiça, ou algo assim.</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>a cara entregou.</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>olho vivo.</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>quem a mesa pega com ela leva −1, e os outros +2.</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>guardem bem esse rosto.</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>e vocês acreditaram.</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>que cara de pau.</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>amizades já acabaram por menos.</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>quem escapa com ela leva +2, e os outros −2.</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>venceu a birra.</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>nunca saberemos.</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>mesquinho, mas permitido.</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>todos levam −1, e o verde não ganha nada.</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>empate no topo. dividam ou desempatem.</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>e essa foi a última rodada.</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>não há liderança isolada. segue o jogo.</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>%1 lidera com %2.</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>já foram todos. encerrem a votação.</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>todos os votos chegaram.</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>todo mundo tem opinião. encerrem a votação.</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>desempate. vence quem se isolar na liderança.</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>corrigido.</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>corrigir a rodada %1</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>a classificação e o final são recalculados. dá para desfazer.</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>&amp;corrigir</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>a mesa &amp;disse</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>onde estava a &amp;melhor carta</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>quem tinha o &amp;verde</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>ninguém</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>&amp;anular esta rodada</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>terminar no meio da rodada?</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>esta rodada não vai contar, e vence quem lidera agora.</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>&amp;terminar</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>regras da casa</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>valem a partir da próxima rodada. as já jogadas ficam como estão.</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>&amp;alterar</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>&amp;melhor cor: o verde ganha +3</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>votou por não votar</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>votou no centro</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>votou em %1</translation>
    </message>
    <message>
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>maioria</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>falta %n</numerusform>
            <numerusform>faltam %n</numerusform>
        </translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>não olhou</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>olhou %n vez</numerusform>
            <numerusform>olhou %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>%1, que %2 anotou</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>mentiu: “%1”</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>votos dados: %1 de %2. necessários: %3.</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>%1, a mesa achou</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>%1, estava no centro</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>%1, flagrante</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>%1, se safou</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>%1, a mesa não achou</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>%1, sem votação</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>jogador “%1”</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>o centro</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>votar por não votar</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>desistir</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>a mesa diz que está com %1.</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>a mesa diz que está no centro.</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>a mesa votou por não votar.</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>a mesa desiste.</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>certo. a melhor carta estava no centro.</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>errado. a melhor carta estava no centro.</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>certo. %1 tinha a melhor carta.</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>errado. %1 tinha a melhor carta.</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>diz ter: %1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>“%1.”</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>a verdade</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>mentira: sua carta anotada</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>mentira: o que outro disse</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>mentira: inventada</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revanche</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>precisa de %n celular.</numerusform>
            <numerusform>precisa de %n celulares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>a favor: %1. falta mais %n.</numerusform>
            <numerusform>a favor: %1. faltam mais %n.</numerusform>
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
        <translation>falta votar: %1.</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>o verde vale +3.</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>chega de cores.</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>empatados dividem a vitória.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>as regras ficam como estão.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1, melhor cor</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1, nunca abaixo de zero</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>pipa</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peixe</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>bule</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>guarda-chuva</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cacto</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>foguete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>coroa</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>âncora</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>escada</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>cogumelo</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bicicleta</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>meia</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lua</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>violão</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>vela</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>óculos</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>melhor carta</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>o jogo é isso. Esc volta ao início, onde você monta um de verdade.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>mais da metade da mesa concorda. vire as cartas e veja quem mentiu.</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>nenhum lugar teve três votos. vote de novo: os robôs vão se unir.</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>cada um tirou uma carta e anotou. elas foram embaralhadas com a melhor carta e distribuídas, e uma foi para o centro. olhe as suas duas.</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>os robôs disseram o que têm. você não tem nada a esconder, então diga a verdade.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>você tem a melhor carta, então precisa mentir. sua carta anotada, “%1”, já tem dono. qualquer mentira vai deixar rastro.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>você tem a melhor carta, então precisa mentir. ninguém diz ter sua carta anotada, “%1”, logo ela está no centro. diga que é sua: ninguém pode desmentir.</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>todos também disseram o que anotaram. agora vote como inocente: culpe o centro ou um robô.</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>você mentiu sem ter o que esconder, e isso pega mal. vote mesmo assim.</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>dois jogadores dizem ter “%1”: você e %2. você sabe quem tem de verdade. vote em quem mentiu.</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>dois jogadores dizem ter “%1”: %2 e %3. um deles mente. quem mente gosta de citar a carta que anotou.</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>%1 diz ter “%2”, e ninguém anotou essa. só há cartas anotadas em jogo. vote.</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>cada um diz ter uma carta diferente, e todas foram anotadas por alguém. se ninguém mente, a melhor carta está no centro. vote.</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>os robôs sacaram você.</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>você se safou.</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>ninguém precisou mentir.</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>“%1” era mentira.</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>você leva %1.</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>daqui em diante, as cartas saem na sorte.</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>o jogo é só isso.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>mais da metade da mesa concorda. agora veja quem mentiu.</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>você e quatro robôs. uma carta está em branco: a melhor carta. quem a recebe esconde, e os outros tentam achar.</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>aperte Enter.</translation>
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
        <translation>vermelho</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarelo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>roxo</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>“backup” precisa de -o e do arquivo a gravar.</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>Abre a janela, na partida indicada, se houver.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>Grava um arquivo de partida para uma lista de nomes.</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>Reproduz um arquivo de partida e mostra a classificação.</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>Adiciona partidas ao histórico e mostra seus ids.</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>Lista as partidas do histórico.</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>Escreve uma partida na saída padrão.</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>Mostra o hall da fama.</translation>
    </message>
    <message>
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>Mostra o campeão, os prêmios e os momentos de uma festa; por padrão, da mais recente.</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>Gera a imagem, a retrospectiva ou os certificados dela.</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>Desenha o que o projetor mostra.</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>Gera uma folha de pontos.</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>Gera um kit para imprimir e jogar.</translation>
    </message>
    <message>
        <source>Writes a backup of the archive.</source>
        <translation>Grava um backup do histórico.</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>Adiciona um backup ao histórico.</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>Reconstrói um histórico danificado.</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>Guarda o histórico e as configurações nessa pasta.</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>Escolhe o idioma: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Não existe o comando “%1”.</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>Este comando não tem a opção “%1”.</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>“restore” precisa saber qual é o backup.</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>“%1” precisa saber qual é a partida.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>“%1” é um argumento a mais.</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>--data precisa de uma pasta.</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>Não existe a tradução “%1”.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Não existe o arquivo “%1”.</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format aceita json ou csv, não “%1”.</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator aceita vírgula ou ponto e vírgula, não “%1”.</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator precisa de --format csv.</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>Esta partida tem segredos que os jogadores ainda não podem ver. Acrescente --with-secrets para exportar mesmo assim.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Não foi possível gravar a saída: %1.</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>%1 Veja goodcard --help.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>em andamento</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>Como %n jogador: %1.</numerusform>
            <numerusform>Como %n jogadores: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>%1 %2 Dê o título “Name” à coluna dos nomes, ou ponha cada nome entre aspas em sua própria linha.</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>“new” precisa do jogo: best-card ou good-boy.</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>“new” precisa de --players e de um arquivo de nomes.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>A lista tem %n nome.</numerusform>
            <numerusform>A lista tem %n nomes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>O Good Card pode trazê-lo de volta do último backup diário. Se preferir começar do zero, mova a pasta %1 para outro lugar.</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>O histórico sumiu</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>O Good Card não consegue iniciar</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>“picture” precisa de -o e do arquivo a gravar.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>--size aceita largura e altura de %1 a %2, como 1920x1080, e não “%3”.</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>--at aceita um horário como 2026-10-24T18:30:00Z, e não “%1”.</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>A imagem substituiria o arquivo de partida %1.</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>“print” precisa de -o e do PDF a gravar.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper é a4 ou letter, não “%1”.</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>--kit é best-card ou good-boy, não “%1”.</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>“print” precisa de um arquivo de partida ou de --kit.</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only é para o kit de best card!.</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 é o próprio arquivo da partida. Escolha outro nome para o PDF.</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 aceita um dia ou um horário, como 2026-10-24T18:30:00Z, e não “%2”.</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>“recap” grava um arquivo terminado em .pdf ou .png.</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>--paper e --certificates precisam de -o e de um PDF a gravar.</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>Não há partida terminada para a retrospectiva.</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>Os X ficam ocultos até a partida acabar.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>A partida ainda está rolando.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>As jogadas de uma partida têm no máximo 48 MiB. Termine esta.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vazio.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>Esta partida continuou em outra janela. Confira e faça a jogada de novo.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>%n partida restaurada.</numerusform>
            <numerusform>%n partidas restauradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>O histórico já tinha %n partida do backup.</numerusform>
            <numerusform>O histórico já tinha %n partidas do backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>O backup diverge em %n partida; o histórico mantém a própria versão.</numerusform>
            <numerusform>O backup diverge em %n partidas; o histórico mantém a própria versão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>Podem faltar as últimas jogadas de %n partida.</numerusform>
            <numerusform>Podem faltar as últimas jogadas de %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Não é um arquivo comum</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 está danificado ou não é um histórico do Good Card. Ficou como estava.</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>“goodcard recover” salva o que ainda pode ser lido.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>%1 foi excluído ou movido enquanto estava aberto.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>Outro programa está ocupando %1. Nada foi alterado; tente de novo.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>O disco que contém %1 está cheio. Nada foi alterado.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>O disco que contém %1 está cheio ou com falha. Nada foi alterado.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>Não foi possível gravar %1: ele ou sua pasta é somente leitura ou não existe.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Não foi possível usar %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>Não foi possível criar a pasta %1: o local é somente leitura ou há um arquivo no caminho.</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>%1 sumiu. “goodcard recover” o traz de volta do último backup diário. Se preferir começar do zero, mova a pasta %2 para outro lugar.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>Não foi possível gravar %1: não é um arquivo comum. Escolha outro.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 é o próprio histórico. Escolha outro arquivo.</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>O histórico está íntegro. Nada foi alterado.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>%n partida salva do histórico danificado.</numerusform>
            <numerusform>%n partidas salvas do histórico danificado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>%n partida completada com outras cópias.</numerusform>
            <numerusform>%n partidas completadas com outras cópias.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>Não havia backup diário para completar.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>Não foi possível salvar %n partida.</numerusform>
            <numerusform>Não foi possível salvar %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>O arquivo danificado foi guardado como %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 foi gravado por um Good Card mais novo. Atualize para abri-lo.</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>A partida salva %1 está danificada: %2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>O histórico não tem partida com o id “%1”.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>O arquivo diverge da partida salva %1 na configuração.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>O arquivo diverge da partida salva %1 na jogada %2.</translation>
    </message>
    <message>
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>Uma partida foi diferente em outra cópia. Essa versão fica guardada como %1.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>“%1” aceita um número de lugar, &quot;centre&quot;, &quot;no-vote&quot; ou &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>“%1” aceita um número, sem aspas.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>“%1” deve ser uma lista.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>“%1” deve ser um objeto.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>“%1” aceita um número inteiro de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>“%1” aceita um número de lugar, a partir de 1.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>“%1” aceita true ou false.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>“%1” aceita texto entre aspas.</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>“%1” aceita um horário com Z ou fuso, como 2026-10-24T18:00:00Z.</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>“%1” aceita uma destas palavras: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>“%1” não é uma configuração deste jogo.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>“%1” não é uma jogada deste jogo.</translation>
    </message>
    <message>
        <source>Is “%1” one player?</source>
        <translation>“%1” é uma pessoa só?</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>Qual coluna tem os nomes?</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>É texto demais para uma lista de nomes.</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>“%1…” é longo demais: um nome tem no máximo 64 caracteres.</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>Um arquivo de partida tem no máximo 16 MiB, ou 64 MiB se estiver como o Good Card gravou.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>O JSON tem um erro perto da linha %1: %2.</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>Este não é um arquivo de partida do Good Card: seu “format” não é &quot;goodcard-match&quot;.</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>O arquivo é da versão %1, mais nova do que este Good Card consegue ler.</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>Uma partida tem no máximo 100.000 jogadas.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>Uma jogada deve ser um objeto com um “type”.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>O arquivo vai conter segredos</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;Salvar mesmo assim</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 já existe.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Substituir</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>Só mais %1.</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>Orelhas em pé!</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>Cuidado com o que vão buscar!</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>Ninguém faz favor pra ninguém!</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>Boas-vindas, cachorrada! A partida começou.</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>Tem gente nova aqui. A aula leva dois minutos.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>Acabou o tempo, pessoal! Patas no chão.</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>Opa! Essa não valeu.</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>Sem problema. Já saiu do cartão.</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>Quem é o bom garoto? É você!</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>Bom garoto!</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>Que obediente!</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>Que filhote prestativo!</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>Quanta educação!</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>Adestramento nota dez!</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>Quem cai leva um X e vira o novo Adestrador.</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>Já pra caminha, meu bem.</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>É bondade demais para este mundo!</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>Hora de um cochilo no tapete.</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>Que faro!</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>Farejou de longe!</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>Que cachorro esperto!</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>Acabou o passeio. Hora da chamada!</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>Aqui, %1! Sua vez.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>%1, ao notebook, por favor!</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>Vamos, %1, agora é você!</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>Cadê %1? Vem!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>Fim da chamada. Continuem desconfiando!</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>Olá, cachorrinhos! Quem começa?</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>Fim da chamada. Podem ir brincar!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>Conte os seus X. Quando estiver fora, recuse o cartão discretamente.</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>A história pode esperar. Guardem seus segredos!</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>Alarme falso! O jogo continua.</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>Cartão corrigido.</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>Toma um biscoito!</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>Mandou bem!</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>O último X tira você do jogo, e o Adestrador fica com o cartão.</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>Quem acha o cartão fica com ele, e ninguém leva X.</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>Todo mundo sentadinho, que lá vem a história.</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>E foi por aí que o cartão andou.</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>O que aconteceu depois, %1?</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>E aí, %1?</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>É com você, %1.</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>Continua, %1!</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>Hora da chamada!</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>Junto! É a chamada.</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>Quem não tem celular vai ao notebook a sós, para que nenhuma visita entregue nada.</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>Busca</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Senta</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Vem</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Fica</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Dá a pata</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Fala</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Larga</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>Placar aberto</translation>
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
        <translation>%1 caiu e está fora.</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>%1 caiu.</translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>%1 pegou %2, que está fora.</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>%1 pegou %2.</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>%1 pegou %2, sem efeito.</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>%2 achou o cartão com %1.</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>%2 achou o cartão com %1, sem efeito.</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>O anfitrião deu o cartão para %1.</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>O anfitrião ajustou os X de %1 em %2.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 came back.</source>
        <translation>%1 voltou.</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>%1 saiu e passou o cartão para %2.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>O jogo acabou. Cheguem mais!</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>Tragam o cartão, e ninguém conta o seu número. Vamos seguir o rastro desde o começo.</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>Quem ficou com o cartão depois de %1?</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>Pessoal: alguém caiu, ou achou o cartão?</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>%1 estava com o cartão. O que aconteceu?</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>Uma nota diz: %1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>Quem você pegou, %1?</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>Quem achou o cartão com %1?</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>Ninguém leva X.</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>Quem ficou com o cartão depois?</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>A história continua com essa pessoa.</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>Já ouvimos uma igual. Aconteceu mais uma vez?</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>Essa ainda não ouvimos. Aconteceu?</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>O seu número está certo?</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>E você fez alguma captura que ainda não ouvimos?</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>Quem pegou %1?</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>O X conta mesmo que ninguém se lembre.</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>%1 começou com o cartão.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>%n jogador empata com menos X!</numerusform>
            <numerusform>%n jogadores empatam com menos X!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>%1 empatam com menos X!</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>Dividem a vitória, ou desempatamos por capturas?</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>Mais tempo com o cartão: %1, por %2.</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Melhor Adestrador: %1, com %n captura.</numerusform>
            <numerusform>Melhor Adestrador: %1, com %n capturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>Mudar o prazo</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>São precisos dois jogadores para antecipar o fim para %1.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mudar</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminar o jogo agora?</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>O tempo não acabou, então são precisos dois jogadores para terminar o jogo.</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>Os totais do cartão impresso</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>Estes totais encerram a partida, no lugar do que o app tinha.</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>&amp;Mostrar o resultado</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>Editar os comandos</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>Um comando por linha. Só estes valem, e todos podem vê-los.</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>O relógio corre noite adentro. Um notebook suspenso não toca.</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>&amp;Termina</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Mais uma hora</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>Mais um dia</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>&amp;Sem limite de tempo</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1: %2 e %3 redefiniram o PIN de %4.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Não aconteceu</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>Corrigir esta linha</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Corrigir</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>&amp;Quem estava com o cartão</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>O que &amp;houve</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>pegou</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>perdeu num desafio para</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>A &amp;outra pessoa</translation>
    </message>
    <message>
        <source>What were the words?</source>
        <translation>Qual foi a frase?</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>Pedidos por segurança nunca contam.</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>O tempo acabou em %1.</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>Termina em %1.</translation>
    </message>
    <message>
        <source>End the game when you like.</source>
        <translation>Terminem o jogo quando quiserem.</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy! termina em %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>O tempo de Good Boy! acabou em %1.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 É a partida com %2.</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>O pedido chegou ao anfitrião, %1. Dê um aceno.</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>Dois outros jogadores precisam confirmar no notebook que é você.</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>Você entra na próxima partida, %1.</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>Você entra na próxima rodada, %1.</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>O anfitrião não liberou sua entrada. Converse e peça de novo.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>Esta partida acabou, mas você pode pedir para entrar na próxima.</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>Você entrou, %1. Seu lugar já vem.</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>Oi de novo, %1.</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>O anfitrião tirou este celular da lista.</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>Estou dentro</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>Pedir para voltar</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>Dois jogadores redefiniram o seu lugar no notebook.</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>Você saiu desta partida, ou o anfitrião tirou você. Seu lugar e seus pontos ficam guardados.</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>O anfitrião passou o seu lugar para outro celular.</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>O anfitrião passou o seu lugar para o notebook.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>Trazer algo: “Pega o sal pra mim?”</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>Sentar: “Senta aí, descansa um pouco.”</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>Ir até quem pediu: “Vem ver isto aqui!”</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>Ficar no lugar: “Espera aí um segundo.”</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>Apertar a mão: “Fechado? Aperta aqui.”</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>Repetir uma palavra: “Diga xis!”</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>Largar o que segura: “Deixa essa sacola aqui.”</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Os de vocês</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>O Adestrador esconde um comando da lista na conversa.</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>Acrescentamos %1 por nossa conta.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>Disfarce um comando</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>Quem está com ele é o Adestrador. Imprimam o cartão, ou combinem qualquer objeto pequeno e chamem de cartão. Só vale na mão ou no bolso.</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>Com quem ele está é segredo.</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>O primeiro Adestrador é sorteado em segredo: um celular ou o notebook avisa se for você.</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>Com %n X, você está fora. Essa captura não passa o cartão: o Adestrador fica com ele.</numerusform>
            <numerusform>Com %n X, você está fora. Essa captura não passa o cartão: o Adestrador fica com ele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>Nossa decisão: daí em diante, você não leva mais X nem fica com o cartão.</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>Quem está fora é segredo: entre na brincadeira e recuse o cartão discretamente.</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>Conte os seus X</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>Quando você estiver fora</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>Marque o cartão</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>O Adestrador marca cada X no cartão impresso. Ninguém precisa mexer no app até o fim.</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>Nada para digitar</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>Ninguém precisa mexer no app até o fim. Se quiser, anote uma boa captura no celular, ou no notebook durante uma chamada. As notas só refrescam a memória.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>Conte ao notebook</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>Depois de uma captura, ou de um desafio que achou o cartão, escolha essa pessoa no placar. Todos veem os X.</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>A partida termina em %1.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>A partida termina na hora que vocês combinarem.</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>Termina antes se só restar um jogador.</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>Nossa decisão: empate é vitória dividida.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>Se você obedecer, o Adestrador mostra o cartão e diz “BOM GAROTO!” Você leva um X e o cartão. Agora é a sua vez de enganar alguém.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>Farejou um truque?</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>Em vez de obedecer, desafie: quem pediu mostra as mãos e os bolsos. Se o cartão estiver lá, você fica com ele e ninguém leva X. Nossa decisão: um desafio errado não custa nada.</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>Contar a história</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>Nosso jeito de pontuar: no fim, sigam juntos o rastro do cartão desde o primeiro Adestrador. Depois cada um confere o seu número, e é isso que decide. Se alguém negar, a maioria resolve.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>Vence quem tiver menos X</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>anote uma carta</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>há vinte cartas bem boas, cada uma com um desenho. o app sorteia uma para cada um, em segredo. essa é a sua carta anotada.</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>há vinte cartas bem boas, cada uma com um desenho. cada um tira uma em segredo e memoriza. essa é a sua carta anotada.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>embaralhe com a melhor carta</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>as cartas anotadas voltam e são embaralhadas com a melhor carta, que está em branco. cada um recebe uma, e a última vai para o centro.</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>nunca mostre sua carta</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>discutam onde está a melhor carta. quem está com ela tenta despistar. um conselho, não uma regra: diga o que tem, para que quem a anotou possa confirmar.</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>outro conselho: pegue a mentira</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>quem mente cita uma carta que está com outra pessoa, ou que ninguém anotou. se tudo bater, pense no centro.</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>Mabel</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>“eu tenho a pipa.”</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Otis</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>“verdade, eu anotei a pipa. tenho a meia.”</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>Priscila</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>“eu tenho a lua.”</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>silêncio. ninguém anotou lua.</translation>
    </message>
    <message>
        <source>so</source>
        <translation>logo</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>Priscila inventou. ela tem a melhor carta.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>votar</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>onde está a melhor carta: com alguém ou no centro? mais da metade da mesa precisa concordar. nossas decisões: ninguém vota em si, e uma mesa dividida vota de novo ou desiste, o que conta como erro.</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>quatro desfechos</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>o veredito da mesa vale para todos, seja qual for o voto de cada um.</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>no centro, acharam</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>todos +1</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>no centro, não acharam</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>todos −1</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>com alguém, acharam</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>essa pessoa −1, os outros +2</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>com alguém, não acharam</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>essa pessoa +2, os outros −2</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>melhor cor, a regra avançada</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>cada um tira uma cor, à vista. o verde ganha +3. a mesa só impede isso votando por não votar, e aí todos levam −1. nossas decisões: isso encerra a rodada, e com qualquer outro veredito o verde recebe.</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>joguem rodadas até alguém ter %n ponto.</numerusform>
            <numerusform>joguem rodadas até alguém ter %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>nossa decisão: quem empata divide a vitória.</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>o app também deixa parar antes, e aí vence quem lidera.</translation>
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
        <translation>quem a tem %1, os outros %2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>com a melhor cor, o verde ganha %1. votar por não votar impede isso: %2.</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>regra da casa: os pontos nunca ficam abaixo de zero.</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>a melhor carta está</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>a mesa acerta</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>a mesa erra</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>no centro</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>com alguém</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>uma carta bem boa</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>a melhor cor, %1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>uma cor bem boa</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>uma carta é a melhor carta. as outras são bem boas.</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>5 a 9 jogadores
uns 30 minutos</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>como montar o kit</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>imprima em tamanho real, frente e verso, virando na borda longa. use papel grosso que não deixe ver o outro lado.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>imprima em tamanho real, de um lado só. use papel grosso que não deixe ver o outro lado, e deixe as cores numa pilha à parte.</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>corte de cruz a cruz. cada carta mede 63,5 × 88,9 mm e cabe em um sleeve de pôquer.</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>você deve ter 20 cartas bem boas, 9 cores e uma carta em branco. não jogue essa fora. é a melhor carta.</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>as cédulas da última página são para votos ocultos. apontar também funciona.</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>as cartas bem boas</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>jogador:</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>de:</translation>
    </message>
    <message>
        <source>round</source>
        <translation>rodada</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>a mesa disse</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>onde estava</translation>
    </message>
    <message>
        <source>void</source>
        <translation>anulada</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>não valeu</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>cada quadro traz os pontos da rodada, depois o total.</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>um tique: a mesa acertou.</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*: corrigida depois.</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>placar final, após %n rodada</numerusform>
            <numerusform>placar final, após %n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>folha de pontos</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>até agora, após %n rodada</numerusform>
            <numerusform>até agora, após %n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1 é um jogo de outros autores. O Good Card é um assistente não oficial.</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>Os comandos</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>Termina: %1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>Regra da casa: com %n X, você está fora.</numerusform>
            <numerusform>Regra da casa: com %n X, você está fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>Imprima de um lado só. Corte no tracejado e dobre no pontilhado com os nomes para dentro, para que o lado de fora fique em branco.</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>O cartão reserva</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>Tem jogo rolando. Pense antes de obedecer.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Venceu</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>Fora da partida</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>Está com o cartão</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>O que aconteceu</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Retirado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1 leu o cartão %n vez.</numerusform>
            <numerusform>%1 leu o cartão %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>Início: %1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>Fim: %1</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Folha de pontos</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>Os comandos: %1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>Para constar</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>Good Boy! e best card! são jogos de outros autores. O Good Card é um assistente não oficial.</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Assinado em nome da mesa</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>Junto com %1</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>%1, certificados</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>A folha teria mais de %n página. Exporte os pontos como CSV.</numerusform>
            <numerusform>A folha teria mais de %n páginas. Exporte os pontos como CSV.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>Estão no cartaz.</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>Quem obedece leva um X e este cartão. X no quadro em destaque: está fora.</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>Nada foi impresso. Indique as páginas assim: 1-3,5</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>Só há %n página.</numerusform>
            <numerusform>Só há %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>A impressora %1 não aceitou as páginas. Verifique-a ou salve um PDF.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>Não há impressora configurada neste computador. Salve um PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>Enviado para a impressora %1.</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>Nenhuma partida terminou nesse período.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>Uma partida desse período pertence a %1. Encurte essa festa ou apague o nome dela.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>A mesa acusou %1 por %2 a %3, e acertou.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>A mesa acusou %1 por %2 a %3, e errou.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>A mesa escolheu o centro por %1 a %2, e acertou.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>A mesa escolheu o centro por %1 a %2, e errou.</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>A mesa votou por não votar, por %1 a %2.</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>Empate em vitórias</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Cada um venceu %1 de %n partida</numerusform>
            <numerusform>Cada um venceu %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>Nossa festa</translation>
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
        <translation>%1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n dividida</numerusform>
            <numerusform>%n divididas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + %n dividida</numerusform>
            <numerusform>%1 + %n divididas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>Venceu %1 de %n partida</numerusform>
            <numerusform>Venceu %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>%n vitória dividida</numerusform>
            <numerusform>%n vitórias divididas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n vitória, e %1 em empate</numerusform>
            <numerusform>%n vitórias, e %1 em empate</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Campeões</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>1º lugar geral</translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>Escapou com a melhor carta %n vez</numerusform>
            <numerusform>Escapou com a melhor carta %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>Voto mais certeiro</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>Melhor Adestrador</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>O mais bonzinho</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>Obedeceu a %n comando</numerusform>
            <numerusform>Obedeceu a %n comandos</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>Arquirrivais</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>%n captura entre si</numerusform>
            <numerusform>%n capturas entre si</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Maior virada</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>Venceu após estar %n ponto atrás</numerusform>
            <numerusform>Venceu após estar %n pontos atrás</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>A votação mais apertada</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1 tinha a melhor carta, enganou %n jogador e deixou %2 levar a culpa.</numerusform>
            <numerusform>%1 tinha a melhor carta, enganou %n jogadores e deixou %2 levar a culpa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1 tinha a melhor carta e enganou %n jogador.</numerusform>
            <numerusform>%1 tinha a melhor carta e enganou %n jogadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>O blefe mais ousado</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>Frases que colaram</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>%1 falou, e %2 obedeceu.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>E o título vai para…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Valeu por jogar!</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%1º lugar de %2</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>Arquirrival: %1</numerusform>
            <numerusform>Arquirrivais: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>Nome e datas</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>As partidas que terminaram nesse período pertencem à festa.</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>Guardar a festa</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>Casa de praia %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Até</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones aceita um endereço e uma porta, como 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>voltar a jogar</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>ficar de fora</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>sair da partida</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>quem sai não pode vencer. para manter seu lugar, prefira ficar de fora.</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>deixar %1 entrar</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>cancela a rodada: todos levam −1, e %1 fica sem o +3.</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>registrado: %1. dá para mudar até a votação fechar.</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>você não votou.</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>votaram: %1 de %2. a maioria é %3.</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>o voto é aberto: todos veem o seu na hora.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>sua cor é %1.</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>sua cor é %1. ninguém tem o verde, então as cores não pontuam.</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>você tem o verde, a melhor cor: +3, a menos que a mesa vote por não votar.</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>%1 tem o verde, a melhor cor: +3, a menos que a mesa vote por não votar.</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>você sai depois desta rodada.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>você está de fora e mantém seus pontos.</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>você volta na próxima rodada.</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>você fica de fora a partir da próxima rodada.</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>essa foi a última rodada.</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>essa foi a última rodada. o anfitrião conta quem venceu.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>o anfitrião começa a próxima rodada.</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>todos mostram a carta.</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>o anfitrião mostra as cartas.</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>o anfitrião abriu os votos. todos podem ver como você vota.</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>os outros estão jogando.</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>sem maioria. votem de novo.</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>discutam, depois votem.</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>última rodada</translation>
    </message>
    <message>
        <source>round %1 has begun.</source>
        <translation>a rodada %1 começou.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>o anfitrião a anulou.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>você entrou.</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>a próxima rodada é a última. vence quem lidera.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>deixe esta página aberta. ela segue com você para a próxima partida.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fora</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>Adestrador</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>Você está com o cartão.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>Você não está com o cartão.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>Você está fora. Continue jogando para disfarçar.</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>%1 redefiniram o lugar de %2.</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>Os X estão no cartão de papel.</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>Deixe esta página aberta. Ela segue com você para a próxima partida.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>Você entrou, %1. O anfitrião está preparando tudo.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Pedir para entrar</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Procurando o notebook…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>O notebook não responde. Esta página continua tentando, então não a recarregue.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>O anfitrião desligou os celulares.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>Isso precisa do notebook. Tente de novo quando ele voltar.</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>Você entrou. Esperando o anfitrião começar uma partida.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>Ler uma mensagem privada</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>Isso não foi registrado</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tem certeza?</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>Registrar mesmo assim</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Código da sala</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>Digite o código da sala que aparece no notebook.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>Toque no seu nome, se estiver abaixo, ou digite.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Não sou eu</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>%1, em outro celular</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>Este lugar está em outro celular ou navegador. Se for seu, o anfitrião pode passá-lo para cá.</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>Pedir ao anfitrião</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>Ainda não está jogando? Digite seu nome</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>PIN de %1</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>segure para ver suas cartas</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>mostrar sem segurar</translation>
    </message>
    <message>
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>a votação fecha em %1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>ainda não registrado. enviando…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>Leve o cartão até o notebook e conte o que aconteceu.</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>Eu começo com o cartão?</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>Todo mundo olha, e ninguém deixa o vizinho ver.</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>Ainda está aí, %1?</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>Manter o PIN da minha última partida</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Escolha um PIN</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>Com um PIN de quatro dígitos, você também pode usar o notebook e responder por quem perdeu o seu.</translation>
    </message>
    <message>
        <source>You have a PIN now.</source>
        <translation>Agora você tem um PIN.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Minhas notas</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>As notas são opcionais. Elas ajudam a contar a história no fim.</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>Registrando para %1…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>Registrado para %1.</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>Guardado neste celular para %1. Abra esta página perto do notebook para enviar.</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>Ainda não enviado</translation>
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
        <translation>Sua última nota precisa chegar ao notebook primeiro.</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>Esta página precisa de um navegador atualizado, com JavaScript ativado. Tente outro, ou jogue no notebook.</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>Trei&amp;nar best card! contra robôs</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>Um fim de semana de e&amp;xemplo de Good Boy!</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>“Mostra as mãos e os bolsos.”</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>Sexta, no jantar</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>O cartão está com você</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>Então você é o Adestrador. Faça Otis obedecer a um comando de cachorro, como Busca ou Senta, sem perceber. O que você diz?</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>Otis, pega o sal pra mim?</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis pega o sal, e isso é Busca. Você mostra o cartão. Ele leva um X e o cartão: agora é ele que tem de enganar alguém.</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>Senta aí, Otis, descansa um pouco.</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis se senta, e isso é Senta. Você mostra o cartão. Ele leva um X e o cartão: agora é ele que tem de enganar alguém.</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>Que noite linda, Otis.</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>É mesmo, diz Otis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>Não havia nada para obedecer. Peça algo que um cachorro faria.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>Espera aí, quero tirar uma foto.</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>Sábado, à beira do lago</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>Theo está com a câmera na mão. A esta altura, qualquer um pode estar com o cartão. O que você faz?</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>Diga xis, Theo!</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>Não se mexer e sorrir</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>Isso foi Fica, e Theo mostra o cartão. Você leva um X e o cartão. Conte os seus X: vence quem tem menos, e o terceiro tira você do jogo.</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>Nada ali. Mas depois…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>Ele tinha escondido o cartão, e um desafio errado não custa nada. Mais tarde, já com o cartão, ele chama você para ver uma garça. Isso é Vem: BOM GAROTO! Você leva um X e o cartão. Conte os seus X: vence quem tem menos.</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>Corre, tem uma garça aqui!</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>Sábado, na cozinha</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>Sua vez de novo</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>Priya está cozinhando e não desconfia de nada. O que você diz?</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>Larga essa panela, está pegando fogo!</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>Essa não conta</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>Ela larga, e o jantar está salvo. Mas pedidos por segurança nunca contam, então todo mundo sempre pode atender.</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>Deixa essa colher, eu mexo.</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>Isso foi Larga. Priya leva um X e o cartão. Ninguém corre para o notebook: tudo pode esperar até o fim.</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>Traz minhas chaves pra mim?</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>Domingo, a minutos do fim</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>Mabel pede com toda a doçura, com uma mão no bolso. O que você faz?</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>Tem lugar no sofá.</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>Vem cá, olha isto!</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>Olha ele aí!</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>Seu desafio acha o cartão. Você fica com ele, e ninguém leva X. Ele ainda está no seu bolso quando o tempo acaba.</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>Levar as chaves para ela</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>Isso foi Busca: seu segundo X. Se tivesse pedido para ver os bolsos dela, você ficaria com o cartão sem levar X. Ele ainda está com você quando o tempo acaba.</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>O backup vai conter os segredos de %n partida em andamento. Quem tiver o arquivo poderá lê-los.</numerusform>
            <numerusform>O backup vai conter os segredos de %n partidas em andamento. Quem tiver o arquivo poderá lê-los.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>Uma partida ganhou segredos nesse meio-tempo. Nada foi salvo; refaça o backup.</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>Fazer backup do histórico</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>Backups do Good Card</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Restaurando o backup</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>Se você cancelar, as partidas já restauradas ficam.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>Ao parar, faltava %n partida do backup.</numerusform>
            <numerusform>Ao parar, faltavam %n partidas do backup.</numerusform>
        </translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>QR code para o BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar o link</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>O link foi copiado.</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>Esta partida tem jogadores demais para um QR code. Copie o link e abra no celular.</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>Leia o código com a câmera de um celular que tenha o app BG Stats, e a partida entra no registro dele.</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>O link contém os nomes, os pontos e a data. Abri-lo envia isso ao BG Stats; o Good Card em si não envia nada.</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>Enviar ao BG Stats</translation>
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
        <translation>Mais vitórias</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>Melhor aproveitamento</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>Mais partidas</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>Melhor nos votos decisivos</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>Mais capturas</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>Mais obediente</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>venceu %1 de %n partida</numerusform>
            <numerusform>venceu %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>melhor sequência %1, atual %2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>Melhor sequência %1, atual %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>emplacou %1 de %n blefe</numerusform>
            <numerusform>emplacou %1 de %n blefes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>Caiu %n vez</numerusform>
            <numerusform>Caiu %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>Quem mais pegou: %1 (%2)</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>Arquivos de partida</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>Esta partida tem segredos que os jogadores ainda não podem ver. Quem abrir o arquivo poderá lê-los.</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>O histórico agora tem %n partida desses arquivos.</numerusform>
            <numerusform>O histórico agora tem as %n partidas desses arquivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>Juntar duas fichas</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>As partidas delas vão contar para uma só pessoa. Dá para separar depois.</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>&amp;Esta ficha</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>é na &amp;verdade</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>Separar uma ficha</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>Ela recupera as partidas de antes de ser juntada com %1.</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Separar</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>&amp;Hall da fama</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>&amp;Abrir arquivo de partida…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Abrir arquivo de partida</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir um arquivo</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>&amp;Salvar arquivo da partida…</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>Salvar arquivo da partida</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>Exportar os pontos</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Planilhas</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>E&amp;xportar os pontos como CSV…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>E&amp;xportar os pontos como CSV com ponto e vírgula…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>Exportar os pontos como CSV com po&amp;nto e vírgula…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>Exportar os po&amp;ntos como CSV com vírgulas…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>&amp;Fazer backup do histórico…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar um backup…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>Re&amp;ver a partida</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>Enviar ao &amp;BG Stats</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>anotada</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>recebida</translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>voto: %1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>rodada %1 de %2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>a rodada %1 não vale.</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>melhor carta: %n vez</numerusform>
            <numerusform>melhor carta: %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>%1, com ajuste do anfitrião</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>pontos: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>recebida: %1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>Um nome precisa ter de 1 a 64 caracteres.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>Esse lugar não existe nesta partida.</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>Essa pessoa já está na partida.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>Um id tem no máximo 64 letras, dígitos, pontos, hifens e sublinhados.</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>Essa pessoa saiu da partida.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>A partida acabou.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>Uma partida aceita no máximo 500 correções.</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>Good Boy! é para 2 a 50 jogadores.</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>Isso exige dois jogadores diferentes.</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>Uma captura ou um desafio precisa do horário, em “at”.</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>Esse horário é anterior ao início da partida.</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>Esse horário é posterior ao prazo.</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>O prazo é anterior ao início da partida.</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>O prazo não pode ir para o passado.</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>A lista aceita até 50 comandos, de 1 a 200 caracteres cada.</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>Uma partida tem cartão secreto ou cartão de papel, não os dois.</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>Em partida secreta não dá para desfazer. Cada um corrige os próprios registros.</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its result.</source>
        <translation>Ninguém interfere em uma partida secreta antes do resultado.</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>Só uma partida secreta tem páginas privadas.</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>Essa pessoa não fez esse registro.</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>Esta partida é marcada no papel, então só aceita os totais do cartão.</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>Os totais precisam de um número para cada jogador.</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>Os X vão de zero até o número que elimina um jogador.</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>Quem está fora não pode ficar com o cartão.</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>Redefinir um PIN exige dois outros jogadores.</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>best card! começa com 5 a 9 jogadores.</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>Sobrariam poucos jogadores. É melhor terminar a partida.</translation>
    </message>
    <message>
        <source>That player is sitting out.</source>
        <translation>Essa pessoa está de fora.</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>Essa pessoa não está de fora.</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>Cada rodada precisa de pelo menos três jogadores.</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>Não há mais lugar nesta mesa.</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>Há uma rodada em andamento. Pontue ou anule antes.</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>Não há rodada em andamento.</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>Essa rodada não foi jogada.</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>O verde só vale com a regra da melhor cor.</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>Essas cores não podem sair das nove cartas de cor.</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>A distribuição precisa de cada carta anotada e da melhor carta exatamente uma vez.</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>Esta rodada usa cartas reais, então não há o que olhar.</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>Ninguém vota em si.</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>A mesa só pode votar por não votar quando alguém tem o verde.</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>Desistir se decide em voz alta, não no voto.</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>Esse voto era de uma votação anterior.</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>A mesa já tem seu veredito.</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>Ainda não há veredito, então nenhuma carta é mostrada.</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>Diga onde estava a melhor carta: com alguém ou no centro.</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>A melhor carta foi parar em outro lugar.</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>Essas cartas já foram mostradas. Corrija ou anule a rodada.</translation>
    </message>
    <message>
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>As regras “followCard”, “onHonour” e “openStart” exigem “secret”.</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>Um comando e sua frase têm no máximo 200 caracteres cada.</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>Com placar aberto não há relato.</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>Não há relato em andamento.</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>Não dá para fazer isso durante o relato.</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>Esse passo não foi contado.</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>Um desafio precisa de quem estava com o cartão, em “author”.</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>Esse horário ainda não chegou.</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>A partida precisa terminar no futuro.</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>O cartão secreto exige três ou mais jogadores. Com dois, ambos sabem com quem está.</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>Um PIN tem quatro dígitos.</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>%1 não escolheu um PIN.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>Esse não é o PIN de %1.</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>Este lugar já tem um PIN.</translation>
    </message>
    <message>
        <source>Choose two players who have a PIN.</source>
        <translation>Escolha dois jogadores que tenham PIN.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>Alguém acabou de pegar este lugar.</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>Uma página só abre no notebook durante a chamada.</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>Outro celular está com esse lugar.</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>Este celular já tem um lugar.</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>Este celular não tem lugar nessa partida.</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>O anfitrião não está mais preparando uma partida.</translation>
    </message>
    <message>
        <source>Phones cannot call for that round now.</source>
        <translation>Os celulares não podem pedir essa rodada agora.</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>O anfitrião está preparando ou mostrando outra coisa.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>Isso é do outro jogo.</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>O lugar deste celular foi redefinido. Só o anfitrião pode devolvê-lo.</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>Há convidados demais esperando o anfitrião. Peça de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>você votou no notebook depois disso, então vale aquele voto.</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>Um nome precisa ter algo visível.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>Pelo placar, %1 está com o cartão. Talvez isso já esteja registrado.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>Pelo placar, %1 está fora. Talvez isso já esteja registrado.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Muitos PINs errados. Tente de novo em %n segundo.</numerusform>
            <numerusform>Muitos PINs errados. Tente de novo em %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>O notebook não conseguiu salvar isso.</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>Esta versão do Good Card não consegue fazer isso.</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Muitos códigos errados. Tente de novo em %n segundo.</numerusform>
            <numerusform>Muitos códigos errados. Tente de novo em %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>Esse não é o código da sala.</translation>
    </message>
</context>
<context>
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>Empates são comuns. Divida a vitória ou desempate por capturas.</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>O jogo é só isso. Esc volta ao início, onde você prepara um fim de semana de verdade.</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>Ninguém tem nada a dizer sobre isso. Desfazer volta atrás.</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>“%1” Seus amigos fazem que não com a cabeça. Desfazer retira suas respostas, uma por vez.</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>O tempo acabou, e ninguém sabe o placar. Então todos contam o que aconteceu. Você é %1, e os cliques são com você.</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>Todos concordam: isso aconteceu.</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>Foi você. Clique em %1.</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>%1 diz: “Alguém achou comigo.” Clique em “Alguém achou”.</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>O cartão está no seu bolso. Mostre-o e clique em “Ainda está comigo”.</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>Você pegou %1. Clique em %1.</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>%1 diz: “Peguei você!” Clique em %2.</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>%1 diz: “Peguei %2.” Clique em %2.</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>Agora todos os números batem. A memória falha, então é esta conferência que decide.</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>Você contou mais X do que isso. Clique em %1.</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>%1 diz: “Peraí, eu contei mais X!” Uma captura foi esquecida. Clique em %1.</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>%1 diz: “Ah, fui eu!” Clique em %1.</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>Desligar o telão</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>&amp;Copiar como imagem</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>A imagem foi copiada.</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>Salvar como i&amp;magem…</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>Salvar como imagem</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>maioria</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>os votos.</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>votem de novo, combinem em voz alta ou desistam.</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>desempate</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>a última</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>Seu cartão e a imagem estão no seu celular.</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>Falta registrar alguma captura?</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1, ao notebook, por favor.</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>Quem começa com o cartão?</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>Alguém aqui está com o cartão. Não confiem em ninguém.</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>Uma nota diz:</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>eu tenho um bule.</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>verdade. eu anotei o bule.</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>tem</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>anotou</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>Os vencedores da noite</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>Ache um lugar. Já vamos começar.</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Vitórias até agora</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>quem vai jogar?</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>Entre pelo celular</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>entre pelo celular</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>Empata em X e fica à frente com %n captura.</numerusform>
            <numerusform>Empata em X e fica à frente com %n capturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>right.</source>
        <translation>certo.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>errado.</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>bem bom.</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>tempo.</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>fazem maioria</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>já olharam</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>já votaram</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>os outros, olhem para lá.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, sua vez.</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>última chance de mudar de ideia.</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>diz: %1</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>SAIU</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>FORA</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>Por lugar nenhum. Ninguém caiu.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Não foi possível ler o arquivo: %1.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>O texto não é UTF-8, nem UTF-16 com marca de ordem de bytes.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>O histórico funciona</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>Uma festa não pode acabar antes de começar.</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>O nome de uma festa tem no máximo %n caractere.</numerusform>
            <numerusform>O nome de uma festa tem no máximo %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the card.</source>
        <translation>%1 está com o cartão.</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Hall da fama</translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>os votos ficam ocultos até a votação fechar.</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>olho no telão.</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>rodada %1</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>essa rodada não vale.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>desempate. vence quem se isolar na frente.</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>vence quem chegar a %1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Salvar a imagem</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>A imagem da festa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>você anotou</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>você tem</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>onde está a melhor carta?</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>O cartão</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>Quem achou com você?</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>Você pegou %1.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Voltar atrás</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>O que você disse?</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>Peguei alguém</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>Alguém achou comigo</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Escolha dois jogadores diferentes.</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>pontos para &amp;ganhar</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>pontos nunca abaixo de &amp;zero</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>&amp;empate no topo tem desempate</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>já votou</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>anotada: %1</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>até %1.</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>os pontos param no zero.</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>os pontos podem ficar negativos.</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>empate tem desempate.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>mais %n</numerusform>
            <numerusform>mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>BOM GAROTO!</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>até %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sem limite de tempo</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>Alguém está com o cartão</translation>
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
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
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
        <source>Best bluffer</source>
        <translation>Melhor no blefe</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>acertou %1 de %n voto</numerusform>
            <numerusform>acertou %1 de %n votos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>Fez %n captura</numerusform>
            <numerusform>Fez %n capturas</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd, d MMM yyyy</translation>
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
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>kit de best card!</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>ajuste do anfitrião</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>folha de pontos de best card!</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>Regra da casa: no empate, vence quem tem mais capturas.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>Pedidos por segurança nunca contam. Atenda sempre.</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Kit de Good Boy!</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>Saiu da partida</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>Por onde o cartão andou</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Folha de pontos de Good Boy!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Placar final</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imagens PNG</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>sem maioria.</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>uma carta é a melhor. as outras são bem boas.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n jogador leva a vitória!</numerusform>
            <numerusform>%n jogadores dividem a vitória!</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>E quem vence é…</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>%1 tem a melhor cor.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1, olhe suas cartas.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>descrevam. confirmem. mintam um pouco.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Juntar</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>venceu</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>O histórico está danificado</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>lá vêm as cartas.</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>distribuir a rodada %1</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>que seja a última</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>encerrar a votação</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>desempatar</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>&amp;Terminar o jogo</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>Pega minha toalha pra mim?</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>todo mundo, olhem suas cartas.</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>mais um minuto</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>marcar dois minutos</translation>
    </message>
    <message>
        <source>look at your two cards.</source>
        <translation>olhe suas duas cartas.</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>o que você diz que tem?</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>após %n rodada. os outros foram bem bons.</numerusform>
            <numerusform>após %n rodadas. os outros foram bem bons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>%n X, segundo as notas</numerusform>
            <numerusform>%n X, segundo as notas</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>Você começa com o cartão.</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>Outra pessoa começa com o cartão.</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>%1 começa com o cartão.</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>Depois, cada um passa a sós pelo esconderijo, e só o Adestrador pega o cartão.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendi</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>Minhas notas até agora</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>Nada anotado ainda.</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>Quem você pegou?</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>%1 achou o cartão com você.</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>Ler o cartão</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>O cartão, segundo as notas</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>O cartão continua fechado</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>O cartão abre quando as notas levam até você. Talvez quem o passou para você ainda não tenha anotado.</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>ACHEI!</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>Terminem o jogo, e vamos ouvir o que aconteceu.</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>todos votaram.</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>última rodada. quem liderar vence.</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>você anotou: %1. você tem: %2.</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>passe o notebook para %1.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>pular esta pessoa</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>%1º lugar</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1, onde ela está?</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1, vem!</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>Desempatar por capturas</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>Quem foi um bom garoto?</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Passo anterior</translation>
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
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Este notebook não está em nenhuma rede.</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>O telão</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último dia</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo passo</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>Renomear %1</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>O lugar mantém os pontos. Se está com a pessoa errada, digite quem é de verdade, mesmo que o nome seja igual.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renomear</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>Novo &amp;nome</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>A pontuação de %1</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>Altere uma pontuação ou traga uma do papel. Dá para desfazer.</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>Nova &amp;pontuação</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>não pode vencer enquanto estiver fora. os pontos ficam guardados, caso volte.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card! foi feito para cinco ou mais. continua até com três, mas não tão bem.</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>Quem sai não pode vencer. Antes de ir, conversa a sós com alguém, que recebe o cartão se for o caso. Ninguém mais fica sabendo se recebeu.</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>Quem sai não pode vencer. Se estiver com o cartão, ele passa adiante sem X.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>&amp;Fala com</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>O &amp;cartão iria para</translation>
    </message>
    <message>
        <source>&amp;Play again from the next round</source>
        <translation>&amp;Voltar a jogar na próxima rodada</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>Ficar de &amp;fora a partir da próxima rodada</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>&amp;Trazer de volta</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>Dar o &amp;cartão, sem X</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nomear…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>Definir a &amp;pontuação…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>&amp;Remover da partida…</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Ninguém vence.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 dividem a vitória!</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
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
        <translation>O firewall deste notebook precisa liberar a porta, que é o número depois dos dois-pontos.</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>Instale estes pacotes e abra o Good Card de novo: %1.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>O firewall deste notebook precisa deixar o Good Card aceitar conexões.</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>Adicione uma voz nas configurações do sistema e abra o Good Card de novo.</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>Neste sistema, o Good Card não consegue manter o notebook ativo. Desative a suspensão e a proteção de tela durante a festa.</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>O Windows precisa liberar o Good Card no firewall. Procure “Permitir um aplicativo pelo Firewall do Windows” no menu Iniciar e marque Privada e Pública para o Good Card.</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>Nas configurações do Windows, adicione uma voz em Hora e idioma, Fala. Depois abra o Good Card de novo.</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>Prim&amp;eiro jogador</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>Primeiro &amp;PIN</translation>
    </message>
    <message>
        <source>Sec&amp;ond player</source>
        <translation>&amp;Segundo jogador</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>Segundo P&amp;IN</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>Redefinir um lugar</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>Dois outros jogadores respondem por %1. O lugar perde o PIN e o celular, e a mesa é avisada.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Redefinir</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>O pessoal consegue ver esta tela?</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>Quem não tem celular vai ver seus segredos aqui. Com a tela espelhada em uma TV ou projetor, todo mundo também vai.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;Não, só um jogador vê</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>Sim: todos usam celular</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>Os convidados escaneiam um código. Não precisa instalar nada.</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>Sim: usamos cartas reais</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>Sim: o voto é aberto</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>Os pontos ficam, e esta rodada recomeça.</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>Sim: jogamos sem notas</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>Sim: sorteamos o primeiro Adestrador às claras</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>O que faz</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>As teclas desta página vêm primeiro. Tab move o foco, e Espaço aciona o item em foco.</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Como &amp;jogar</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>&amp;Sobre o Good Card</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>Um assistente não oficial para Good Boy! e best card!, dois jogos de imprimir e jogar criados por outras pessoas. É software livre sob a licença MIT, feito com Qt. Suas traduções foram feitas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>Começa do zero, na próxima rodada.</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>Começa do zero.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Adicionar jogador</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>%1 volta com o mesmo lugar e os mesmos pontos.</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Jogadores</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Adicionar jogador…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Revanc&amp;he</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>&amp;Excluir esta partida…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Excluir esta partida?</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>A partida de %1 com %2 vai sumir para sempre, inclusive do hall da fama.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>Cada celular segue o próprio navegador.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Igual ao sistema</translation>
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
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reduzir &amp;movimento</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>&amp;Apertar para ver as cartas, em vez de segurar</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>O &amp;narrador fala</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>%1, que jogou em %2</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>%1 desta festa, mas não quem jogou em %2</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>As duas coisas: %1 e %2 são a mesma pessoa</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Uma pessoa nova</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Quem é %1?</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>Esta partida vai contar para essa pessoa.</translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>o app &amp;dá as cartas</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>não precisa de cartas. passe o notebook ou use celulares.</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>votos &amp;ocultos, passando o notebook</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>&amp;melhor cor, a regra avançada: o verde ganha +3</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>o app &amp;sorteia as cores</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>cartas &amp;reais</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>você dá as cartas, e o app marca os pontos com três teclas por rodada.</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>Cerimônia de encerramento</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Passo %1 de %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>The part&amp;y</source>
        <translation>A f&amp;esta</translation>
    </message>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>Imprimir folhas de pontos e &amp;kits…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>&amp;Celulares</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>Imprimir o cartão…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>O telão em uma T&amp;V</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>Ligue o notebook na tomada, ou ele pode entrar em suspensão e desconectar os celulares.</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>Hora do fim</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>%1º lugar: %2. %3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>Juntar…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>Separar…</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Os dois jogos</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>Nenhum troféu ainda</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>Termine uma partida, ou escolha outro jogo ou período, e quem venceu ganha uma taça aqui.</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>Faça seus amigos obedecerem sem perceber. Para 2 ou mais, o fim de semana todo.</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>uma carta é a melhor. ache-a. para 5 a 9, em meia hora.</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>nova partida</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>Placar a&amp;berto</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>&amp;Na confiança, sem PINs</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>&amp;Mais capturas desempata</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>1º Adest&amp;rador</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>&amp;X para ficar fora</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Uma noite</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>Um fim de semana</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Uma semana</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>Outra duração</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>Até uma data</translation>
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
        <translation>Data e hora do fim</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>&amp;Duração</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>Termina em %1. Na tomada, o notebook fica ativo para tocar, mas não com a tampa fechada.</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>&amp;Secreto</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>Cada um conta os seus X, e no fim vocês contam a história juntos.</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>Todos veem os X e o Adestrador. Para dois jogadores, ou para crianças.</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>S&amp;ortear o 1º Adestrador em segredo</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>Imprimam o cartão, ou combinem qualquer objeto pequeno para ser o cartão.</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>O sorteio secreto exige uma chamada no começo, ou celulares.</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>A memória dá conta de um ou dois dias. Para mais tempo, façam notas ou marquem o cartão impresso.</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>Termina quando vocês quiserem.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>Primeira vez? Teste por conta própria, em dois minutos.</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>Por enquanto, não precisa de cartas nem de amigos, e nada fica salvo.</translation>
    </message>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>Nada em jogo. Escolha um dos jogos acima.</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>Em an&amp;damento</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>Os vencedores serão lembrados aqui.</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>Ter&amp;minadas</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>Como jogar %1</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>jogou em %1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>primeira vez</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>No celular</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>Aperte Espaço se for outra pessoa.</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>Uma pessoa, duas vezes?</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1 e %2 se parecem</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>As partidas vão contar para uma só pessoa. Se só uma partida está com a pessoa errada, abra essa partida e troque o nome lá.</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Quem</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>%1 é na verdade %2</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>Mesmos jogadores, &amp;outro jogo</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>C&amp;onfigurações…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Proje&amp;tor</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>Uma partida tem no máximo 100.000 jogadas. Termine esta.</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>O grande final espera por %1</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, até %2</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>%1, terminou em %2</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, desde %2</translation>
    </message>
    <message>
        <source>%1, put away, begun %2</source>
        <translation>%1, deixada de lado, iniciada em %2</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>Nomes a adicionar</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>Digite um nome e aperte Enter, ou cole uma lista</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>São mais de 50 nomes.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>A coluna “%1”</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>Ficou de fora ou foi encurtado. Clique para recuperar:</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>&amp;Festas</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>Título e prêmios</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>A festa</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>Nome e datas…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>Dê nome à festa ou mude o início e o fim</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Salvar a imagem…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>Na vertical, para o celular</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar a imagem</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>Para colar no grupo da turma</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>A imagem foi copiada.</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>A retrospectiva e um certificado por prêmio</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>Iniciar o encerramento</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>No telão e em todos os celulares</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>Nenhuma festa ainda</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>Termine uma partida, e o título e os prêmios aparecem aqui.</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>Primeiro dia</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde sempre</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Últimos 30 dias</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este ano</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Ano passado</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre duas datas</translation>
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
        <translation>A partida fica em Terminadas, sem vencedor. Abra-a lá para continuar jogando.</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>Deixar de lado a partida de %1</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>A mesa</translation>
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
        <translation>Começo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Players, in seat order</source>
        <translation>Jogadores, na ordem da mesa</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>Liberar o celular</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Adicionar %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>&amp;Verificar e recuperar o histórico…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>Verificar e recuperar o histórico</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>O backup diário não foi feito. %1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>O histórico foi excluído ou movido e não pode ser reposto. Faça um backup antes de sair. %1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>O Good Card salva todas as partidas que ainda podem ser lidas e completa com os backups diários. O arquivo danificado fica guardado ao lado do novo.</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>O histórico foi excluído, substituído ou danificado. Todas as partidas estão de volta em %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>Um fim de semana de exemplo de Good Boy!</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>E quem venceu?</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>Seus X: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>Outra pessoa</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>start</source>
        <translation>começar</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>quem vai jogar?</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Como?</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>como?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>%n jogador. Precisa de 2 a 50.</numerusform>
            <numerusform>%n jogadores. Precisa de 2 a 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>%n jogador. precisa de 5 a 9.</numerusform>
            <numerusform>%n jogadores. precisa de 5 a 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>&amp;Ligar o telão</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>Em uma &amp;janela</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>Tela &amp;preta</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>Pular a a&amp;nimação</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>T&amp;rocar as telas</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>&amp;Identificar as telas</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;Mudo</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Som desligado.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Som ligado.</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>&amp;Aumentar o volume</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>&amp;Diminuir o volume</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>O volume está em %1 de 10.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projetor</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>fora</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>saiu</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>no celular</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>X ocultos</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>está com o cartão</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>esta rodada não vale.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jogador</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>PIN chosen %1</source>
        <translation>PIN escolhido: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Há um jogo em andamento</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>A corrida por vitórias</translation>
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
        <translation>tempo. sem pressa.</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>de fora: %1.</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>de fora a partir da próxima rodada: %1.</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>em jogo a partir da próxima rodada: %1.</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>a partir da próxima rodada: %1</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>An&amp;ular esta rodada</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>essa rodada nunca existiu. dá para entrar ou sair antes da próxima.</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>Mudar as re&amp;gras da casa…</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>Votos ocu&amp;ltos</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>Anunciar a últ&amp;ima rodada</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>&amp;Terminar agora</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>placar final</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>rodada %1. até %2.</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>clique em uma rodada para corrigi-la.</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>&amp;Parar o cronômetro</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>O pessoal consegue ver esta tela…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>clique aqui, ou aperte Espaço, para ver suas cartas</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>clique e segure aqui, ou segure Espaço, para ver suas cartas</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>lembre das duas. sua carta anotada está em algum lugar da mesa, e você pode confirmá-la.</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>entendi</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>%1 vota pelo celular.</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>se ele estiver longe, dá para votar aqui.</translation>
    </message>
    <message>
        <source>that is me</source>
        <translation>sou eu</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>qualquer um pode, e todos ficam sabendo.</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>quem quer olhar?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>o app embaralha. cada um vê suas cartas em segredo.</translation>
    </message>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>cada um anota uma carta. embaralhe com a melhor carta e distribua.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>o app embaralha e distribui.</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>uma destas será a melhor carta.</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>e quem venceu?</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>começar a rodada %1</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>ninguém tem o verde</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>este jogo pode durar para sempre.</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>distribua as cartas e sorteie as cores.</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>quem tem o verde na rodada %1?</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>de fora</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>pontos por rodada</translation>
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
        <translation>cancela a rodada: todos levam −1, e o verde fica sem o +3.</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>até alguém se isolar na frente.</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>voltar à mesa</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>mudar um voto</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>olhar de novo</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>a votação está aberta.</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>discutam. depois marquem o veredito da mesa ou colham os votos. precisa de %n voto.</numerusform>
            <numerusform>discutam. depois marquem o veredito da mesa ou colham os votos. precisa de %n votos.</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>votar de novo</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>colher votos</translation>
    </message>
    <message>
        <source>settle it aloud</source>
        <translation>decidir em voz alta</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>voltar aos votos</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>o que a mesa diz?</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>isto substitui os votos.</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>a votação fecha sozinha, três segundos depois do último voto.</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>conversem e votem de novo. desistir conta como erro.</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>deixar olhar</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>tem o verde</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>veredito</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>meu voto</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>tem mesmo</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>minhas cartas</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>virar as cartas</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>mudar o veredito</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>manter o veredito</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>o que a mesa diz, então?</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>mostrem as cartas. com quem ela está mesmo?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>qualquer tecla avança.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>melhor de todos</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Este notebook não tem sintetizador de voz. %1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Este notebook não tem voz para este idioma. %1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>A única voz deste notebook não sabe ler este idioma, então o narrador fica em silêncio.</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>Enquanto um leitor de tela estiver ativo, o narrador fica em silêncio.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>Outros nomes</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>Grupo %1 de nomes</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>Não está</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>Encerrar a chamada</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Sou %1</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>Cada um vai ao notebook a sós, para que nenhuma visita entregue nada.</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>Escondam o cartão num lugar que todos saibam. Depois cada um descobre a sós quem começa.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>Di&amp;gitar os totais…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>Mudar o pra&amp;zo…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>Ed&amp;itar os comandos…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>Lembre o seu PIN: %1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>Ainda está aí, %1? Clique em qualquer lugar, ou esta página se cobre.</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>Página privada de %1</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>O sorteio secreto</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Guardar a nota</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>O que você disse? Sua frase vai aparecer no relato.</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>No fim, a mesa fica sabendo quem o leu.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>Até agora</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>%1 está com o cartão</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>Alguém achou o cartão</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>Ninguém caiu ainda.</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>Registre o que aconteceu antes do prazo e depois termine o jogo.</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>Quando alguém obedecer a um comando, clique no nome da pessoa.</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>Quem obedece agora? Clique no nome. Para corrigir uma linha, clique nela.</translation>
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
        <translation>Olá, %1</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Escolher outro PIN</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>Esqueci meu PIN…</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>Escolha um PIN de quatro dígitos. Ele abre sua página privada, também nas próximas partidas.</translation>
    </message>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>Digite seu PIN enquanto os outros olham para lá.</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>Digite o PIN da sua última partida.</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>Digite o PIN escolhido em %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>A partida terminou em %1.</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>O cartão foi lido por %1.</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>Quem pegou quem</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>Corrigir a história</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>Ninguém caiu.</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Dividir a vitória</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>Fazer a chamada para anotar capturas</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>Vão brincar, e cada um conta os seus X. Ninguém precisa do notebook até o fim.</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>Reúna todo mundo e termine o jogo. A história que vocês contarem decide.</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>%1 começa com o cartão</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>A história até agora</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>Falta um X? Clique no nome. Sobra um? Clique na linha dele.</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>Começar o relato</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>Só digitar os totais…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>Ainda está comigo</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>A história acaba aqui</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>Alguém achou</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>Me lembre</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>Estava com outra pessoa</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>Incluir uma frase…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>Sim, incluir</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>Não, descartar a nota</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>Tudo confere. Quem venceu?</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>Ninguém lembra</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>E depois?</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Voltar ao resultado</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>Clique no nome de quem caiu.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>Nessa noite os relógios são adiantados e pulam esse horário, então será %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1 entrou pelo celular.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>Agora os celulares acessam este notebook em %1.</translation>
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
        <translation>Cabo</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Outra rede</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>VPN ou contêiner</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Só este notebook</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Ativar celulares</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Desativar celulares</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Celulares</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>QR code para entrar</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>Se um celular não conectar</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>Ponha o celular no mesmo Wi-Fi deste notebook e desligue os dados móveis e qualquer VPN.</translation>
    </message>
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>Com os celulares ativados, este notebook não entra em suspensão sozinho. Fechar a tampa ainda o suspende.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>O tráfego não é criptografado, então use uma rede de confiança.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>Código da sala: %1</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>Os convidados podem ver suas cartas, votar e registrar capturas no navegador do celular. Não precisa instalar nada, nem de internet.</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>Só este notebook abre este endereço. Conecte-se a uma rede ou escolha uma abaixo.</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>Leia o código ou digite este endereço em um navegador.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>Os convidados já podem entrar e pôr seus nomes enquanto você prepara a partida.</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>Para mudar um lugar de aparelho, libere-o aqui. Depois a pessoa toca no próprio nome no outro celular, ou joga no notebook.</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>Liberar este celular</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>No notebook</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>O lugar de %1 está livre para outro celular ou para o notebook.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>Redes de hotel e de convidados costumam isolar os aparelhos. Ligue o roteador de um celular e conecte a ele o notebook e os outros celulares. Não usa internet, mas o iPhone só oferece isso com os próprios dados móveis ligados.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>Um celular pede o lugar de %1 em %2 É da pessoa mesmo?</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>%1 pede para entrar na próxima partida.</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>Outra pessoa chamada %1 pede para entrar em %2</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>%1 pede para entrar em %2</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Deixar entrar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>Mais %n pessoa esperando</numerusform>
            <numerusform>Mais %n pessoas esperando</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>%1 entra depois desta rodada.</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>%1 tinha um lugar prometido, e Desfazer o tirou.</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>%1 pede para voltar a %2</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>%1 entra na próxima partida.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>Os celulares não conseguem usar %1, porta %2: %3</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>Esperando o notebook…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>Obter o endereço</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>O telão em uma TV</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>Código QR do telão</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>Conecte um projetor ou uma TV e aperte F5.</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>No navegador dela</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>Por cabo</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>Uma smart TV, um tablet ou outro notebook no mesmo Wi-Fi abre um endereço e vira o projetor. O som fica neste notebook.</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>Fronts only</source>
        <translation>Só as frentes</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>A retrospectiva</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>A festa toda em uma página</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>Para o 1º lugar e para cada prêmio</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>O placar final</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>O placar até agora</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>Os X ficam ocultos até o fim</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>Uma folha de pontos nova</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>Com os nomes destes jogadores</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>Em branco, para usar a lápis</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>Cartas, cores, cédulas e regras</translation>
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
        <source>For a printer that prints on one side</source>
        <translation>Para impressora que imprime de um lado só</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Arquivos PDF</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>Páginas %1 a %2 de %3</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>O cartão e o cartaz desta partida</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>O cartão e o cartaz</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>Não há outra tela. Se o projetor espelha esta, estenda a área de trabalho.</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>Feche esta página antes: a troca a mandaria para a outra tela.</translation>
    </message>
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>Este ambiente não deixa um programa mover a própria janela. Arraste-a para a outra tela, e o telão fica com esta.</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>O telão ficou sem tela. Ele continua quando uma for conectada.</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>O telão voltou.</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>O telão está ligado</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>Não há segunda tela, então o telão vai ocupar esta durante a partida. Para uma TV sem cabo, aperte Shift+F5.</translation>
    </message>
</context>
</TS>
