<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n seconde.</numerusform>
            <numerusform>%n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>no pressure.</source>
        <translation>sans pression.</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>montrez du doigt.</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>une intuition suffira.</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>on conclut.</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>bienvenue. une carte est la meilleure. les autres sont pas mal.</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>il y a des nouveaux. la leçon dure deux minutes.</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>discutez, et revotez.</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>c’est dur, la démocratie. revotez.</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>quelqu’un va devoir changer d’avis.</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>ça n’a rien réglé. on recommence.</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>vous pouvez aussi décider à voix haute, ou abandonner, ce qui compte comme une erreur.</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>audacieux.</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>on verra bien.</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>c’est noté.</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>si vous le dites.</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>intéressant.</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>sans commentaire.</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>montrez vos cartes.</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>c’est l’heure. votez quand vous voulez.</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>c’était le minuteur. il n’a aucune autorité.</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>temps écoulé. vos avis, je vous prie.</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>oubliez ça.</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>il ne s’est rien passé.</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>reprenez.</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>les autres étaient pas mal.</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>manche %1.</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>manche %1. cartes fraîches.</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>voici la manche %1.</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>manche %1. ne vous fiez à personne.</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>le vert a +3, sauf si la table vote de ne pas voter, à −1 chacun.</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>notez une carte, remettez-la, mélangez avec la meilleure carte, et distribuez.</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>%1, ton vote.</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>la parole est à %1.</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>et %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>il faut %n voix pour un même endroit. personne ne vote pour soi.</numerusform>
            <numerusform>il faut %n voix pour un même endroit. personne ne vote pour soi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>%1, à toi de regarder.</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>%1. reste impassible.</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>ensuite, %1.</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>%1, jette un œil.</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>%1. les autres, regardez ailleurs.</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>des cartes pour %1.</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>ta carte notée a été remélangée. tu as l’autre en main.</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>dites ce que vous avez.</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>où est la meilleure carte&#xa0;? discutez.</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>l’un de vous ment peut-être. allez-y.</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>le débat est ouvert.</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>si quelqu’un cite la carte que vous avez notée, confirmez.</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>personne n’a menti. comme c’est beau.</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>un triomphe de la confiance.</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>elle traînait là.</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>trouvée au centre, elle donne +1 à tous.</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>tout le monde était innocent.</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>des excuses s’imposent.</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>elle était sous votre nez.</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>ratée au centre, elle coûte 1 à tous.</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>c’était un mensonge honorable.</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>une forme de justice.</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>ça se lisait sur son visage.</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>bien vu.</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>qui se fait démasquer a −1, et les autres +2.</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>retenez ce visage.</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>et vous y avez cru.</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>aucune honte.</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>des amitiés ont fini pour moins que ça.</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>qui s’en tire a +2, et les autres −2.</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>la rancune l’emporte.</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>on ne saura jamais.</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>mesquin, mais légal.</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>−1 pour tous, et rien pour le vert.</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>égalité en tête. partagez, ou jouez un barrage.</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>et c’était la dernière manche.</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>toujours égalité en tête. on continue.</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>%1 mène avec %2.</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>le compte y est. on peut clore le vote.</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>tous les bulletins sont là.</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>tout le monde a un avis. on peut clore le vote.</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>barrage. qui se détache en tête gagne.</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>corrigé.</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>corriger la manche %1</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>le classement et la fin sont recalculés. «&#xa0;annuler&#xa0;» permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>&amp;corriger</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>la table a &amp;dit</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>qui avait &amp;la meilleure carte</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>qui avait le &amp;vert</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>a&amp;nnuler cette manche</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>terminer en pleine manche&#xa0;?</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>cette manche ne comptera pas, et qui mène maintenant gagne.</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>&amp;terminer</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>règles maison</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>elles valent dès la prochaine manche. les manches jouées gardent leurs points.</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>c&amp;hanger</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>meilleure &amp;couleur&#xa0;: +3 pour le vert</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>a voté de ne pas voter</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>a voté pour le centre</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>a voté pour %1</translation>
    </message>
    <message>
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>la majorité</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>il en manque %n</numerusform>
            <numerusform>il en manque %n</numerusform>
        </translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>n’a pas regardé</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>a regardé %n fois</numerusform>
            <numerusform>a regardé %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>%1, carte notée par %2</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>a menti&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>bulletins reçus&#xa0;: %1 sur %2. voix requises&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>%1, la table l’a trouvée</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>%1, elle était au centre</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>%1, la main dans le sac</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>%1, ni vu ni connu</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>%1, la table l’a ratée</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>%1, pas de vote</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>joueur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>le centre</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>voter de ne pas voter</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>abandonner</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>la table dit que %1 l’a.</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>la table dit qu’elle est au centre.</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>la table a voté de ne pas voter.</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>la table abandonne.</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>exact. la meilleure carte était au centre.</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>raté. la meilleure carte était au centre.</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>exact. %1 avait la meilleure carte.</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>raté. %1 avait la meilleure carte.</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>annonce&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>«&#xa0;%1.&#xa0;»</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>la vérité</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>mensonge&#xa0;: ta carte notée</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>mensonge&#xa0;: l’annonce d’un autre</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>mensonge&#xa0;: pure invention</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revanche</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>il faut %n téléphone.</numerusform>
            <numerusform>il faut %n téléphones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>d’accord&#xa0;: %1. il en manque %n.</numerusform>
            <numerusform>d’accord&#xa0;: %1. il en manque %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>%1 reads like &quot;close the vote&quot;, and %2 like &quot;ready: Ana. it takes 3 more.&quot;</extracomment>
        <translation>%1&#xa0;? %2</translation>
    </message>
    <message>
        <source>yet to vote: %1.</source>
        <extracomment>%1 lists players.</extracomment>
        <translation>on attend le vote de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>le vert vaut +3.</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>fini, les couleurs.</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>les ex æquo partagent la victoire.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>les règles ne changent pas.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1, meilleure couleur</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1, jamais sous zéro</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>cerf-volant</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>théière</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parapluie</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>fusée</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>escargot</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>ancre</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantôme</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>échelle</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>champignon</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>vélo</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>chaussette</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitare</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>bougie</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>lunettes</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>meilleure carte</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>c’est tout le jeu. Échap ramène à l’accueil, pour préparer une vraie partie.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>plus de la moitié de la table est d’accord. retourne les cartes, et vois qui a menti.</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>aucun endroit n’a eu trois voix. revote&#xa0;: les bots vont serrer les rangs.</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>chacun a pioché et noté une carte. elles ont été mélangées avec la meilleure carte puis distribuées, et une est allée au centre. regarde tes deux cartes.</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>les bots ont dit ce qu’ils ont. tu n’as rien à cacher, alors dis la vérité.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>tu as la meilleure carte, donc tu dois mentir. ta carte notée, «&#xa0;%1&#xa0;», est prise. tout mensonge laissera une trace.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>tu as la meilleure carte, donc tu dois mentir. personne n’annonce ta carte notée, «&#xa0;%1&#xa0;»&#xa0;: elle est donc au centre. annonce-la, personne ne peut te contredire.</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>chacun a aussi dit ce qu’il a noté. vote maintenant l’air de rien&#xa0;: accuse le centre, ou un bot.</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>tu as menti sans rien avoir à cacher, ce qui te donne l’air coupable. vote quand même.</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>deux joueurs annoncent «&#xa0;%1&#xa0;»&#xa0;: toi et %2. tu sais qui a vraiment cette carte. vote pour qui ment.</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>deux joueurs annoncent «&#xa0;%1&#xa0;»&#xa0;: %2 et %3. l’un des deux ment. un menteur aime annoncer la carte qu’il a notée.</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>%1 annonce «&#xa0;%2&#xa0;», que personne n’a noté. seules les cartes notées sont en jeu. vote.</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>les annonces sont toutes différentes, et chaque carte a été notée par quelqu’un. si personne ne ment, la meilleure carte est au centre. vote.</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>les bots ont vu clair dans ton jeu.</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>c’est passé.</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>personne n’a eu à mentir.</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>«&#xa0;%1&#xa0;» était un mensonge.</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>tu obtiens %1.</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>désormais, la donne est laissée au hasard.</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>c’est tout le jeu.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>plus de la moitié de la table est d’accord. voyons qui a menti.</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>toi et quatre bots. une carte est blanche&#xa0;: la meilleure carte. qui la reçoit la cache, et les autres la cherchent.</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>appuie sur Entrée.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>«&#xa0;backup&#xa0;» a besoin de -o et du fichier à écrire.</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>Ouvre la fenêtre, sur la partie indiquée s’il y en a une.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>Écrit un fichier de partie pour une liste de noms.</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>Rejoue un fichier de partie et affiche le classement.</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>Ajoute des parties à l’archive et affiche leurs identifiants.</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>Liste les parties de l’archive.</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>Écrit une partie sur la sortie standard.</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>Affiche le palmarès.</translation>
    </message>
    <message>
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>Affiche le champion, les prix et les temps forts d’une fête&#xa0;; par défaut, de la dernière.</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>Écrit son image, sa page de bilan ou ses diplômes.</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>Dessine ce que montre le projecteur.</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>Produit une feuille de score.</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>Produit un kit à imprimer.</translation>
    </message>
    <message>
        <source>Writes a backup of the archive.</source>
        <translation>Écrit une sauvegarde de l’archive.</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>Ajoute une sauvegarde à l’archive.</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>Reconstruit une archive endommagée.</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>Garde l’archive et les réglages dans ce dossier.</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>Choisit la langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>Cette commande n’a pas d’option «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>«&#xa0;restore&#xa0;» a besoin de savoir quelle sauvegarde.</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>Il faut indiquer une partie à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>--data attend un dossier.</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>Il n’y a pas de traduction «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format attend json ou csv, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator attend une virgule ou un point-virgule, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator a besoin de --format csv.</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>Cette partie contient des secrets que ses joueurs ne doivent pas encore voir. Ajoute --with-secrets pour l’exporter quand même.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>%1 Voir goodcard --help.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>en cours</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>Comme %n joueur&#xa0;: %1.</numerusform>
            <numerusform>Comme %n joueurs&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>%1 %2 Intitule la colonne des noms «&#xa0;Nom&#xa0;», ou mets chaque nom entre guillemets, seul sur sa ligne.</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>«&#xa0;new&#xa0;» a besoin du jeu&#xa0;: best-card ou good-boy.</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>«&#xa0;new&#xa0;» a besoin de --players et d’un fichier de noms.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>La liste contient %n nom.</numerusform>
            <numerusform>La liste contient %n noms.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>Good Card peut la rétablir à partir de sa dernière sauvegarde quotidienne. Pour repartir de zéro, déplacez plutôt le dossier %1.</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>L’archive a disparu</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>Good Card ne peut pas démarrer</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>«&#xa0;picture&#xa0;» attend -o et le fichier à écrire.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>--size attend une largeur et une hauteur de %1 à %2, comme 1920x1080, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>--at attend une heure comme 2026-10-24T18:30:00Z, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>L’image remplacerait le fichier de partie %1.</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>«&#xa0;print&#xa0;» attend -o et le PDF à écrire.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper vaut a4 ou letter, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>--kit vaut best-card ou good-boy, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>«&#xa0;print&#xa0;» attend soit un fichier de partie, soit --kit.</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only est réservé au kit best card!</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 est le fichier de partie lui-même. Choisis un autre nom pour le PDF.</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 attend un jour ou une heure, comme 2026-10-24T18:30:00Z, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>«&#xa0;recap&#xa0;» écrit un fichier qui finit par .pdf ou .png.</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>--paper et --certificates ont besoin de -o et d’un PDF à écrire.</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>Il n’y a aucune partie terminée pour faire un bilan.</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>Les croix restent cachées jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>La partie est toujours en cours.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>Les coups d’une partie font 48 Mio au plus. Termine celle-ci.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>Cette partie a continué dans une autre fenêtre. Vérifie-la, puis rejoue le coup.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>%n partie restaurée.</numerusform>
            <numerusform>%n parties restaurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>L’archive avait déjà %n partie de la sauvegarde.</numerusform>
            <numerusform>L’archive avait déjà %n parties de la sauvegarde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>La sauvegarde diffère sur %n partie&#xa0;; l’archive garde sa propre version.</numerusform>
            <numerusform>La sauvegarde diffère sur %n parties&#xa0;; l’archive garde sa propre version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>Il manque peut-être les derniers coups de %n partie.</numerusform>
            <numerusform>Il manque peut-être les derniers coups de %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 est endommagé, ou n’est pas une archive Good Card. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>«&#xa0;goodcard recover&#xa0;» sauve ce qui est encore lisible.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>%1 a été supprimé ou déplacé alors qu’il était ouvert.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>Un autre programme occupe %1. Rien n’a été modifié&#xa0;; réessaie.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>Le disque qui contient %1 est plein. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>Le disque qui contient %1 est plein ou défaillant. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>Impossible d’écrire %1&#xa0;: le fichier ou son dossier est en lecture seule, ou introuvable.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Impossible d’utiliser %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>Impossible de créer le dossier %1&#xa0;: l’emplacement est en lecture seule, ou un fichier l’occupe.</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>%1 a disparu. «&#xa0;goodcard recover&#xa0;» rétablit l’archive à partir de sa dernière sauvegarde quotidienne. Pour repartir de zéro, déplacez plutôt le dossier %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>Impossible d’écrire %1&#xa0;: ce n’est pas un fichier ordinaire. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 est l’archive elle-même. Choisis un autre fichier.</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>L’archive est saine. Rien n’a été modifié.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>%n partie sauvée de l’archive endommagée.</numerusform>
            <numerusform>%n parties sauvées de l’archive endommagée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>%n partie complétée à partir d’autres copies.</numerusform>
            <numerusform>%n parties complétées à partir d’autres copies.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>Il n’y avait pas de sauvegarde quotidienne pour compléter.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>%n partie n’a pas pu être sauvée.</numerusform>
            <numerusform>%n parties n’ont pas pu être sauvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 vient d’une version plus récente de Good Card. Fais la mise à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>La partie archivée %1 est endommagée&#xa0;: %2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>L’archive n’a aucune partie d’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>Le fichier contredit la partie archivée %1 sur sa mise en place.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>Le fichier contredit la partie archivée %1 au coup %2.</translation>
    </message>
    <message>
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>Une partie s’est déroulée autrement dans une autre copie. Cette version est conservée sous %1.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>«&#xa0;%1&#xa0;» attend un numéro de place, &quot;centre&quot;, &quot;no-vote&quot; ou &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>«&#xa0;%1&#xa0;» attend un nombre, sans guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un objet.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» attend un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>«&#xa0;%1&#xa0;» attend un numéro de place, à partir de 1.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>«&#xa0;%1&#xa0;» attend true ou false.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» attend un texte entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>«&#xa0;%1&#xa0;» attend une heure avec Z ou un décalage, comme 2026-10-24T18:00:00Z.</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>«&#xa0;%1&#xa0;» attend l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un réglage de ce jeu.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup de ce jeu.</translation>
    </message>
    <message>
        <source>Is “%1” one player?</source>
        <translation>«&#xa0;%1&#xa0;», c’est un seul joueur&#xa0;?</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>Quelle colonne contient les noms&#xa0;?</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>Ça fait trop de texte pour une liste de noms.</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>«&#xa0;%1…&#xa0;» est trop long&#xa0;: un nom a 64 caractères au plus.</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>Un fichier de partie fait 16 Mio au plus, ou 64 Mio tel que Good Card l’a écrit.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>Le JSON est incorrect vers la ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>Ce n’est pas un fichier de partie Good Card&#xa0;: son «&#xa0;format&#xa0;» n’est pas &quot;goodcard-match&quot;.</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>Le fichier est en version %1, trop récente pour ce Good Card.</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>Une partie compte 100&#xa0;000 coups au plus.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>Un coup doit être un objet avec un «&#xa0;type&#xa0;».</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>Le fichier contiendra des secrets</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;Enregistrer quand même</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>Plus que %1.</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>Dressez l’oreille&#xa0;!</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>Attention à ce que vous rapportez&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>On ne rend service à personne&#xa0;!</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>Bienvenue, les bons chiens&#xa0;! La partie commence.</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>Il y a de nouvelles truffes. La leçon dure deux minutes.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>Temps écoulé&#xa0;! Bas les pattes.</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>Oups&#xa0;! On retire ça.</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>Pas de mal. C’est rayé de la carte.</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>C’est qui, le bon chien&#xa0;? C’est toi&#xa0;!</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>Bon chien&#xa0;!</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>Quelle obéissance&#xa0;!</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>Quel toutou serviable&#xa0;!</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>Quelles bonnes manières&#xa0;!</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>Un dressage parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>Qui se fait piéger prend une croix et devient Maître-chien.</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>Au panier, mon cœur.</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>Trop de bonté pour ce monde&#xa0;!</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>C’est l’heure de la sieste au coin du feu.</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>Quel flair&#xa0;!</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>Flairé du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>Il est malin, ce chien&#xa0;!</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>La promenade est finie. On fait l’appel&#xa0;!</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>Ici, %1&#xa0;! À toi.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>%1, à l’ordi, s’il te plaît&#xa0;!</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>Allez, %1, c’est ton tour&#xa0;!</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>Où est %1&#xa0;? Au pied&#xa0;!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>L’appel est fini. Restez méfiants&#xa0;!</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>Bienvenue, les toutous&#xa0;! Qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>L’appel est fini. Allez jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>Compte tes croix. Une fois hors jeu, refuse discrètement la carte.</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>Le récit attendra. Gardez vos secrets&#xa0;!</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>Fausse alerte&#xa0;! Le jeu continue.</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>La carte est corrigée.</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>Tiens, un susucre&#xa0;!</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>Joli coup&#xa0;!</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>La dernière croix te met hors jeu, et le Maître-chien garde la carte.</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>Qui trouve la carte la prend, et personne n’a de croix.</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>Assis, tout le monde, place au récit.</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>Et voilà par où la carte est passée.</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>Que s’est-il passé ensuite, %1&#xa0;?</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>Et après, %1&#xa0;?</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>À toi, %1.</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>Raconte, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>C’est l’heure de l’appel&#xa0;!</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>Au pied&#xa0;! On fait l’appel.</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>Ceux qui n’ont pas de téléphone passent un par un à l’ordi, pour qu’aucune visite ne trahisse rien.</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>Rapporte</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Assis</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Au pied</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Pas bouger</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>La patte</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Aboie</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Lâche</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>En secret</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>Tableau ouvert</translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>%n croix</numerusform>
            <numerusform>%n croix</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was caught, and is out.</source>
        <translation>%1 s’est fait piéger, et est hors jeu.</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>%1 s’est fait piéger.</translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>%1 a piégé %2, qui est hors jeu.</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>%1 a piégé %2.</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>%1 a piégé %2, sans effet.</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>%2 a trouvé la carte sur %1.</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>%2 a trouvé la carte sur %1, sans effet.</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>L’hôte a donné la carte à %1.</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>L’hôte a ajusté les croix pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1 a rejoint la partie.</translation>
    </message>
    <message>
        <source>%1 came back.</source>
        <translation>%1 est de retour.</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>%1 a quitté la partie, et a passé la carte à %2.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>La partie est finie. Approchez&#xa0;!</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>Apportez la carte, et gardez votre nombre de croix pour vous. On la suit depuis le début.</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>Qui a eu la carte après %1&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>Question à tous&#xa0;: qui s’est fait piéger, ou qui l’a trouvée&#xa0;?</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>%1 avait la carte. Que s’est-il passé&#xa0;?</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>Une note dit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>Qui as-tu piégé, %1&#xa0;?</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>Qui a trouvé la carte sur %1&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>Personne ne prend de croix.</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>Qui a eu la carte ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>Le récit reprend avec cette personne.</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>On a déjà entendu la même chose. C’est arrivé une fois de plus&#xa0;?</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>On n’a pas encore entendu ça. C’est vraiment arrivé&#xa0;?</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>Ton compte est bon&#xa0;?</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>Et as-tu fait une prise dont on n’a pas parlé&#xa0;?</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>Qui a piégé %1&#xa0;?</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>La croix compte même si personne ne s’en souvient.</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>%1 a eu la carte en premier.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>%n joueur est à égalité avec le moins de croix&#xa0;!</numerusform>
            <numerusform>%n joueurs sont à égalité avec le moins de croix&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>%1 sont à égalité avec le moins de croix&#xa0;!</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>Victoire partagée, ou on départage au nombre de prises&#xa0;?</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>Carte gardée le plus longtemps&#xa0;: %1, pendant %2.</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>Meilleur Maître-chien&#xa0;: %1, avec %n prise.</numerusform>
            <numerusform>Meilleur Maître-chien&#xa0;: %1, avec %n prises.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>Changer l’échéance</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>Il faut deux joueurs pour avancer la fin au %1.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Changer</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>Le temps n’est pas écoulé&#xa0;: il faut donc deux joueurs pour terminer la partie.</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>Les totaux de la carte imprimée</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>Ces totaux terminent la partie et remplacent ce que l’appli avait.</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>&amp;Montrer le résultat</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>Modifier les ordres</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>Un ordre par ligne. Seuls ceux-là comptent, et tout le monde peut les voir.</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>L’horloge tourne aussi la nuit. Un ordi en veille ne peut pas sonner.</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>&amp;Fin</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>Une heure de plus</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>Un jour de plus</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>&amp;Sans limite de temps</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1&#xa0;: %2 et %3 ont réinitialisé le PIN pour %4.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Ce n’est pas arrivé</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>Corriger cette ligne</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Corriger</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>&amp;Qui avait la carte</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>Ce qui s’est &amp;passé</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>a piégé</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>l’a perdue dans une fouille par</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>&amp;L’autre joueur</translation>
    </message>
    <message>
        <source>What were the words?</source>
        <translation>Quelle était la phrase&#xa0;?</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>Les consignes de sécurité ne comptent jamais.</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>Temps écoulé le %1.</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>Fin le %1.</translation>
    </message>
    <message>
        <source>End the game when you like.</source>
        <translation>Terminez la partie quand vous voulez.</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy! se termine dans %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>Temps écoulé pour Good Boy! le %1.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 C’est la partie avec %2.</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>L’hôte a reçu ta demande, %1. Fais-lui signe.</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>Deux autres joueurs doivent répondre de toi sur l’ordi.</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>Tu joues dès la prochaine partie, %1.</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>Tu joues dès la prochaine manche, %1.</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>L’hôte n’a pas accepté ta demande. Va lui parler, puis redemande.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>Cette partie est finie, mais tu peux demander à rejoindre la suivante.</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>Tu y es, %1. Ta place arrive.</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>Te revoilà, %1.</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>L’hôte a retiré ce téléphone de la liste.</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>Je joue</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>Demander à revenir</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>Deux joueurs ont réinitialisé ta place sur l’ordi.</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>Tu as quitté cette partie, ou l’hôte a retiré ton nom. Ta place et ton score sont gardés.</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>L’hôte a transféré ta place sur un autre téléphone.</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>L’hôte a transféré ta place sur l’ordi.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>Apporter un objet&#xa0;: «&#xa0;Tu vas me chercher le sel&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>S’asseoir&#xa0;: «&#xa0;Assieds-toi, tu as une petite mine.&#xa0;»</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>Rejoindre qui appelle&#xa0;: «&#xa0;Viens voir ça&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>Rester sur place&#xa0;: «&#xa0;Attends là une seconde.&#xa0;»</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>Serrer la main&#xa0;: «&#xa0;Marché conclu&#xa0;? Tope là.&#xa0;»</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>Répéter un mot&#xa0;: «&#xa0;Dis ouistiti&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>Poser ce qu’on tient&#xa0;: «&#xa0;Laisse ce sac ici.&#xa0;»</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>Le Maître-chien cache un ordre de la liste dans la conversation.</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>Nous avons nous-mêmes ajouté %1.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>Glisse un ordre</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>Qui l’a est le Maître-chien. Imprimez la carte, ou convenez d’un petit objet qui sera «&#xa0;la carte&#xa0;». Elle ne compte que dans une main ou une poche.</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>Ne dites pas qui l’a.</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>Le premier Maître-chien est tiré au sort en secret&#xa0;: un téléphone ou l’ordi te dit si c’est toi.</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>Tu es hors jeu à %n croix. Cette prise ne déplace pas la carte&#xa0;: le Maître-chien la garde.</numerusform>
            <numerusform>Tu es hors jeu à %n croix. Cette prise ne déplace pas la carte&#xa0;: le Maître-chien la garde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>Notre arbitrage&#xa0;: ensuite, tu n’as plus de nouvelle croix, et tu ne prends jamais la carte.</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>Qui est hors jeu reste un secret&#xa0;: donne le change, et refuse discrètement la carte.</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>Compte tes croix</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>Quand tu es hors jeu</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>Marque la carte</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>Le Maître-chien inscrit chaque croix sur la carte imprimée. Personne n’a à toucher à l’appli avant la fin.</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>Rien à saisir</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>Personne n’a à toucher à l’appli avant la fin. Si tu veux, note une belle prise sur ton téléphone, ou sur l’ordi pendant un appel. Les notes ne sont qu’un aide-mémoire.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>Dites-le à l’ordi</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>Après une prise, ou une fouille réussie, choisis le joueur sur le tableau. Tout le monde voit les croix.</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>La partie se termine le %1.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>La partie se termine à l’heure dont vous convenez.</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>Elle finit plus tôt s’il ne reste qu’un joueur en lice.</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>Notre arbitrage&#xa0;: les ex æquo partagent la victoire.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>Si tu obéis, le Maître-chien montre la carte et dit «&#xa0;BON CHIEN&#xa0;!&#xa0;» Tu prends une croix, et la carte. À ton tour de piéger quelqu’un.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>Tu flaires un piège&#xa0;?</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>Au lieu d’obéir, réclame une fouille&#xa0;: l’autre montre ses mains et ses poches. Si la carte y est, tu la prends et personne n’a de croix. Notre arbitrage&#xa0;: une fouille ratée ne coûte rien.</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>Faire le récit</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>Notre façon de compter&#xa0;: à la fin, suivez ensemble la carte depuis le premier Maître-chien. Puis chacun vérifie son compte, et c’est ça qui décide. En cas de contestation, la majorité tranche.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>Le moins de croix gagne</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>note une carte</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>il y a vingt cartes pas mal, chacune avec un dessin. l’appli en tire une pour chacun, en secret. c’est ta carte notée.</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>il y a vingt cartes pas mal, chacune avec un dessin. chacun en pioche une en secret, et la retient. c’est ta carte notée.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>ajoutez la meilleure carte</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>les cartes notées sont rendues, puis mélangées avec la meilleure carte, qui est blanche. chacun en reçoit une, et la dernière va au centre.</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>ne montre jamais ta carte</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>débattez&#xa0;: où est la meilleure carte&#xa0;? qui l’a brouille les pistes. notre conseil, pas une règle&#xa0;: dis ce que tu as, pour que celui qui l’a noté puisse confirmer.</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>autre conseil&#xa0;: repère un mensonge</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>un menteur cite une carte qu’un autre a en main, ou que personne n’a notée. si toutes les annonces tiennent, pense au centre.</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>Mabel</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>«&#xa0;j’ai le cerf-volant.&#xa0;»</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Otis</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>«&#xa0;vrai, j’ai noté le cerf-volant. j’ai la chaussette.&#xa0;»</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>Priya</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>«&#xa0;j’ai la lune.&#xa0;»</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tout le monde</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>silence. personne n’a noté de lune.</translation>
    </message>
    <message>
        <source>so</source>
        <translation>donc</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>Priya a inventé. elle a la meilleure carte.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>votez</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>où est la meilleure carte&#xa0;: chez un joueur, ou au centre&#xa0;? plus de la moitié de la table doit être d’accord. nos arbitrages&#xa0;: personne ne vote pour soi, et une table divisée revote ou abandonne, ce qui compte comme une erreur.</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>quatre issues</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>le verdict de la table compte pour tous, quel que soit leur vote.</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>au centre, trouvée</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>+1 pour tous</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>au centre, ratée</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>−1 pour tous</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>chez un joueur, trouvée</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>ce joueur −1, les autres +2</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>chez un joueur, ratée</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>ce joueur +2, les autres −2</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>meilleure couleur, la règle avancée</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>chacun pioche une couleur, face visible. le vert a +3. la table ne peut l’empêcher qu’en votant de ne pas voter, et c’est alors −1 pour tous. nos arbitrages&#xa0;: cela clôt la manche, et tout autre verdict paie le vert.</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>jouez jusqu’à ce que quelqu’un ait %n point.</numerusform>
            <numerusform>jouez jusqu’à ce que quelqu’un ait %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>notre arbitrage&#xa0;: les ex æquo partagent la victoire.</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>l’appli permet aussi d’arrêter plus tôt, et alors qui mène gagne.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>everyone %1</source>
        <translation>%1 pour tous</translation>
    </message>
    <message>
        <source>holder %1, the others %2</source>
        <translation>lui %1, les autres %2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>avec la meilleure couleur, le vert a %1. voter de ne pas voter l’en prive&#xa0;: %2.</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>règle maison&#xa0;: les scores ne passent jamais sous zéro.</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>la meilleure carte est</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>la table a raison</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>la table a tort</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>au centre</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>chez un joueur</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>une carte pas mal</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>la meilleure couleur, %1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>une couleur pas mal</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>une carte est la meilleure carte. les autres sont pas mal.</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>5 à 9 joueurs
environ 30 minutes</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>fabriquer le kit</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>imprime en taille réelle, recto verso, retourné sur le bord long. prends un carton opaque.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>imprime en taille réelle, en recto seul. prends du carton opaque, et garde les couleurs dans une pile à part.</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>coupe de croix en croix. chaque carte fait 63,5 × 88,9 mm, et tient dans un protège-carte format poker.</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>tu dois avoir 20 cartes pas mal, 9 couleurs et une carte blanche. ne la jette pas. c’est la meilleure carte.</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>les bulletins de la dernière page servent aux votes secrets. montrer du doigt marche aussi.</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>les cartes pas mal</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>joueur&#xa0;:</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>de&#xa0;:</translation>
    </message>
    <message>
        <source>round</source>
        <translation>manche</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>la table a dit</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>où elle était</translation>
    </message>
    <message>
        <source>void</source>
        <translation>annulée</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non comptée</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>chaque case indique les points de la manche, puis le total.</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>une coche&#xa0;: la table avait raison.</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*&#xa0;: corrigée après coup.</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>score final, après %n manche</numerusform>
            <numerusform>score final, après %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>feuille de score</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>pour l’instant, après %n manche</numerusform>
            <numerusform>pour l’instant, après %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1 est un jeu créé par d’autres. Good Card en est un compagnon non officiel.</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>Les ordres</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>Fin&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>Règle maison&#xa0;: on est hors jeu à %n croix.</numerusform>
            <numerusform>Règle maison&#xa0;: on est hors jeu à %n croix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>Imprime en recto seul. Coupe le long des tirets, et plie sur les pointillés, noms à l’intérieur, pour que l’extérieur reste vierge.</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>La carte de rechange</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>Une partie est en cours. Réfléchis avant d’obéir.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>A la carte</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Note retirée&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1 a lu la carte %n fois.</numerusform>
            <numerusform>%1 a lu la carte %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>Début&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>Fin&#xa0;: %1</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>Les ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>Pour mémoire</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>Good Boy! et best card! sont des jeux d’autres auteurs. Good Card est un compagnon non officiel.</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Signé au nom de la table</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>%1, diplômes</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>La feuille ferait plus de %n page. Exporte plutôt les scores en CSV.</numerusform>
            <numerusform>La feuille ferait plus de %n pages. Exporte plutôt les scores en CSV.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>Ils sont sur l’affiche.</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>Qui obéit reçoit une croix et cette carte. Une croix dans la case en gras&#xa0;: hors jeu.</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>Rien n’a été imprimé. Indique les pages ainsi&#xa0;: 1-3,5</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>Il n’y a que %n page.</numerusform>
            <numerusform>Il n’y a que %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>L’imprimante %1 n’a pas accepté les pages. Vérifie-la, ou enregistre plutôt un PDF.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>Aucune imprimante n’est configurée sur cet ordinateur. Enregistre plutôt un PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>Envoyé à l’imprimante %1.</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>Aucune partie ne s’est terminée sur cette période.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>Une partie de cette période appartient à %1. Raccourcis cette fête, ou efface son nom.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>La table a accusé %1 par %2 voix contre %3, à raison.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>La table a accusé %1 par %2 voix contre %3, à tort.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>La table a choisi le centre par %1 voix contre %2, à raison.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>La table a choisi le centre par %1 voix contre %2, à tort.</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>La table a voté de ne pas voter, par %1 voix contre %2.</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>À égalité de victoires</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>Chacun a gagné %1 sur %n partie</numerusform>
            <numerusform>Chacun a gagné %1 sur %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>Notre fête</translation>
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
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n partagée</numerusform>
            <numerusform>%n partagées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + %n partagée</numerusform>
            <numerusform>%1 + %n partagées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>A gagné %1 sur %n partie</numerusform>
            <numerusform>A gagné %1 sur %n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>%n victoire partagée</numerusform>
            <numerusform>%n victoires partagées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n victoire, et %1 ex æquo</numerusform>
            <numerusform>%n victoires, et %1 ex æquo</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>%1&#xa0;: %2</translation>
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
            <numerusform>%n bluff réussi avec la meilleure carte</numerusform>
            <numerusform>%n bluffs réussis avec la meilleure carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>As du vote</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>Meilleur Maître-chien</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>Le plus bon des toutous</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>A obéi à %n ordre</numerusform>
            <numerusform>A obéi à %n ordres</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>Éternels rivaux</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>%n prise entre eux</numerusform>
            <numerusform>%n prises entre eux</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Plus belle remontada</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>A gagné malgré %n point de retard</numerusform>
            <numerusform>A gagné malgré %n points de retard</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>Le vote le plus serré</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1 avait la meilleure carte, a berné %n joueur et a laissé %2 porter le chapeau.</numerusform>
            <numerusform>%1 avait la meilleure carte, a berné %n joueurs et a laissé %2 porter le chapeau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1 avait la meilleure carte, et a berné %n joueur.</numerusform>
            <numerusform>%1 avait la meilleure carte, et a berné %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>Le bluff le plus culotté</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>Les mots qui ont fait mouche</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>%1 l’a dit, et %2 a obéi.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Et le titre revient à…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Merci d’avoir joué&#xa0;!</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Place %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>Ta bête noire&#xa0;: %1</numerusform>
            <numerusform>Tes bêtes noires&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>Nom et dates</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>Les parties terminées sur cette période appartiennent à la fête.</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>Garder la fête</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>Maison du lac %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Jusqu’au</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones attend une adresse et un port, comme 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>revenir en jeu</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>faire une pause</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>quitter la partie</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>qui part ne peut pas gagner. pour garder ta place, fais plutôt une pause.</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>accepter %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>annule la manche&#xa0;: −1 pour tous, et pas de +3 pour %1.</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>enregistré&#xa0;: %1. tu peux changer d’avis jusqu’à la clôture du vote.</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>tu n’as pas voté.</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>votes&#xa0;: %1 sur %2. il en faut %3 d’accord.</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>les votes sont publics&#xa0;: tout le monde voit le tien aussitôt.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>ta couleur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>ta couleur est le %1. personne n’a le vert, donc les couleurs ne rapportent rien.</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>tu as le vert, la meilleure couleur&#xa0;: +3, sauf si la table vote de ne pas voter.</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>%1 a le vert, la meilleure couleur&#xa0;: +3, sauf si la table vote de ne pas voter.</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>tu pars après cette manche.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>tu es en pause, et tu gardes ton score.</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>tu reviens à la prochaine manche.</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>tu es en pause dès la prochaine manche.</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>c’était la dernière manche.</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>c’était la dernière manche. l’hôte annonce qui a gagné.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>l’hôte lance la prochaine manche.</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>chacun montre sa carte.</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>l’hôte montre les cartes.</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>l’hôte a rendu les votes publics. tout le monde voit le tien.</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>les autres jouent.</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>pas de majorité. revotez.</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>débattez, puis votez.</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>dernière manche</translation>
    </message>
    <message>
        <source>round %1 has begun.</source>
        <translation>la manche %1 a commencé.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>l’hôte l’a annulée.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>tu es de la partie.</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>la prochaine manche est la dernière. qui mène gagne.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>garde cette page ouverte. elle te suit dans la prochaine partie.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>A quitté la partie</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>Maître-chien</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>Tu as la carte.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>Tu n’as pas la carte.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>Tu es hors jeu. Continue pour donner le change.</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>%1 ont réinitialisé la place de %2.</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>Les croix sont sur la carte papier.</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>Garde cette page ouverte. Elle te suit dans la prochaine partie.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>Tu y es, %1. L’hôte prépare la partie.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Demander à jouer</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>Recherche de l’ordi…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>L’ordi ne répond pas. Cette page réessaie toute seule, alors ne la recharge pas.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>L’hôte a désactivé les téléphones.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>Il faut l’ordi pour ça. Réessaie à son retour.</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>Tu y es. On attend que l’hôte lance une partie.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>Lire un message privé</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>Ça n’a pas été noté</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tu confirmes&#xa0;?</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Laisser tomber</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>Noter quand même</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Code du salon</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>Tape le code du salon affiché sur l’ordi.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>Touche ton nom s’il est ci-dessous, ou saisis-le.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Ce n’est pas moi</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>%1, sur un autre téléphone</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>Cette place est sur un autre téléphone ou navigateur. Si c’est la tienne, l’hôte peut la transférer ici.</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>Demander à l’hôte</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>Tu ne joues pas encore&#xa0;? Saisis ton nom</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>PIN pour %1</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>maintiens pour voir tes cartes</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>afficher sans maintenir</translation>
    </message>
    <message>
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>fin du vote dans %1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>pas encore enregistré. envoi…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>Apportez la carte près de l’ordi, et racontez ce qui s’est passé.</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>Je commence avec la carte&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>Tout le monde regarde, sans rien montrer à ses voisins.</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>Tu es toujours là, %1&#xa0;?</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>Garder le PIN de ma dernière partie</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Choisis un PIN</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>Avec un PIN à quatre chiffres, tu peux aussi utiliser l’ordi, et répondre d’un joueur qui a perdu le sien.</translation>
    </message>
    <message>
        <source>You have a PIN now.</source>
        <translation>Tu as maintenant un PIN.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Mes notes</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>Les notes sont facultatives. Elles t’aident à faire le récit à la fin.</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>On le note pour %1…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>Noté pour %1.</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>Gardé sur ce téléphone pour %1. Ouvre cette page près de l’ordi pour le transmettre.</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>Pas encore transmis</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>In an empty field that need not be filled in.</extracomment>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is a note, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>Retrait en cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your latest note has to reach the laptop first.</source>
        <translation>Ta dernière note doit d’abord parvenir à l’ordi.</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>Cette page demande un navigateur à jour, avec JavaScript activé. Essaies-en un autre, ou joue sur l’ordi.</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>S’e&amp;ntraîner à best card! contre des bots</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>Un &amp;week-end d’essai de Good Boy!</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>Novice</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>«&#xa0;Montre tes mains et tes poches.&#xa0;»</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>Vendredi, au dîner</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>Tu as la carte</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>Te voilà donc Maître-chien. Amène Otis à obéir à un ordre pour chien, comme Rapporte ou Assis, sans qu’il s’en aperçoive. Que dis-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>Otis, tu vas me chercher le sel&#xa0;?</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis va chercher le sel&#xa0;: c’est Rapporte. Tu lui montres la carte. Il prend une croix, et la carte&#xa0;: à lui de piéger quelqu’un.</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>Assieds-toi, Otis, tu as une petite mine.</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otis s’assoit&#xa0;: c’est Assis. Tu lui montres la carte. Il prend une croix, et la carte&#xa0;: à lui de piéger quelqu’un.</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>Belle soirée, Otis.</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>C’est vrai, dit Otis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>Il n’y avait aucun ordre à suivre. Demande quelque chose qu’un chien ferait.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>Reste là, je prends une photo.</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>Samedi, au bord du lac</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>Theo lève son appareil photo. À ce stade, n’importe qui peut avoir la carte. Que fais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>Dis ouistiti, Theo&#xa0;!</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>Ne plus bouger et sourire</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>C’était Pas bouger, et Theo te montre la carte. Tu prends une croix, et la carte. Compte tes croix&#xa0;: qui en a le moins gagne, et la troisième te met hors jeu.</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>Rien du tout. Mais ensuite…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>Il avait caché la carte, et une fouille ratée ne coûte rien. Plus tard, il l’a sur lui, et t’appelle pour voir un héron. C’est Au pied&#xa0;: BON CHIEN&#xa0;! Tu prends une croix, et la carte. Compte tes croix&#xa0;: qui en a le moins gagne.</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>Vite, il y a un héron&#xa0;!</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>Samedi, dans la cuisine</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>De nouveau à toi</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>Priya cuisine, et ne se doute de rien. Que dis-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>Pose cette poêle, elle prend feu&#xa0;!</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>Ça, ça ne compte pas</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>Elle la lâche, et le dîner est sauvé. Mais les consignes de sécurité ne comptent jamais&#xa0;: on peut donc toujours les suivre.</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>Laisse cette cuillère, je vais remuer.</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>C’était Lâche. Priya prend une croix, et la carte. Personne ne court à l’ordi&#xa0;: tout ça peut attendre la fin.</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>Tu peux m’apporter mes clés&#xa0;?</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>Dimanche, à quelques minutes de la fin</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>Mabel demande très gentiment, une main dans la poche. Que fais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>Il y a de la place sur le canapé.</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>Viens voir ça&#xa0;!</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>La voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>Ta fouille révèle la carte. Tu la prends, et personne n’a de croix. Elle est encore dans ta poche quand le temps est écoulé.</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>Lui apporter les clés</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>C’était Rapporte&#xa0;: ta deuxième croix. En demandant à voir ses poches, tu aurais eu la carte sans croix. Tu l’as encore quand le temps est écoulé.</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>La sauvegarde contiendra les secrets de %n partie en cours. Quiconque a le fichier peut les lire.</numerusform>
            <numerusform>La sauvegarde contiendra les secrets de %n parties en cours. Quiconque a le fichier peut les lire.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>Une partie a acquis des secrets entre-temps. Rien n’a été enregistré&#xa0;; refais la sauvegarde.</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>Sauvegarder l’archive</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>Sauvegardes Good Card</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Restauration de la sauvegarde</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>Si tu annules, les parties déjà restaurées restent.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>À l’arrêt, il restait %n partie dans la sauvegarde.</numerusform>
            <numerusform>À l’arrêt, il restait %n parties dans la sauvegarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>Code QR pour BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>Le lien est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>Cette partie a trop de joueurs pour un code QR. Copie le lien et ouvre-le sur le téléphone.</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>Scanne le code avec un téléphone qui a l’appli BG Stats, et la partie entre dans son journal.</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>Le lien contient les noms, les scores et la date. L’ouvrir les envoie à BG Stats&#xa0;; Good Card n’envoie rien de lui-même.</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>Envoyer à BG Stats</translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>%n partie terminée</numerusform>
            <numerusform>%n parties terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Le plus de victoires</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>Meilleur taux de victoires</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>Le plus de parties</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Plus longue série</translation>
    </message>
    <message>
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>As des votes décisifs</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>Le plus de prises</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>Prix d’obéissance</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>a gagné %1 sur %n partie</numerusform>
            <numerusform>a gagné %1 sur %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>meilleure série %1, en cours %2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>Meilleure série %1, en cours %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>bluffs réussis&#xa0;: %1 sur %n</numerusform>
            <numerusform>bluffs réussis&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>S’est fait piéger %n fois</numerusform>
            <numerusform>S’est fait piéger %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>Surtout par %1 (%2)</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>Fichiers de partie</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>Cette partie contient des secrets que ses joueurs ne doivent pas encore voir. Quiconque ouvre le fichier peut les lire.</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>L’archive contient maintenant %n partie de ces fichiers.</numerusform>
            <numerusform>L’archive contient maintenant les %n parties de ces fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>Fusionner deux fiches</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>Leurs parties compteront pour une seule personne. Tu pourras les séparer à nouveau.</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>&amp;Cette fiche</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>est en &amp;réalité</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>Séparer une fiche fusionnée</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>Elle retrouve ses parties d’avant la fusion avec %1.</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Séparer</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>Pal&amp;marès</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>O&amp;uvrir un fichier de partie…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Ouvrir un fichier de partie</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>&amp;Enregistrer le fichier de partie…</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>Enregistrer le fichier de partie</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>Exporter les scores</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Feuilles de calcul</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>E&amp;xporter les scores en CSV…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>E&amp;xporter les scores en CSV avec des points-virgules…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>Exporter les scores en CSV avec des &amp;points-virgules…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>Exporter les scores en CSV avec &amp;des virgules…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>&amp;Sauvegarder l’archive…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>Re&amp;voir la partie</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>Envoyer à &amp;BG Stats</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>notée</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>reçue</translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>bulletin&#xa0;: %1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>manche %1 sur %2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>la manche %1 ne compte pas.</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>meilleure carte&#xa0;: %n fois</numerusform>
            <numerusform>meilleure carte&#xa0;: %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>%1, ajusté par l’hôte</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>score&#xa0;: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>carte reçue&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>Un nom doit avoir de 1 à 64 caractères.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>Cette place n’existe pas dans cette partie.</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>Ce joueur est déjà dans la partie.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>Un identifiant a au plus 64 lettres, chiffres, points, tirets et tirets bas.</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>Ce joueur a quitté la partie.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>Une partie accepte 500 corrections au plus.</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>Good Boy! se joue de 2 à 50 joueurs.</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>Il faut deux joueurs différents.</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>Une prise ou une fouille doit avoir son heure, dans «&#xa0;at&#xa0;».</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>Cette heure précède le début de la partie.</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>Cette heure dépasse l’échéance.</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>L’échéance précède le début de la partie.</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>L’échéance ne peut pas être placée dans le passé.</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>La liste accepte 50 ordres au plus, de 1 à 200 caractères chacun.</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>Une partie a une carte secrète ou une carte papier, pas les deux.</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>On n’annule rien dans une partie secrète. Chacun corrige ses propres notes.</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its result.</source>
        <translation>Personne n’arbitre une partie secrète avant son résultat.</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>Seule une partie secrète a des pages privées.</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>Ce joueur n’a pas écrit cette note.</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>Cette partie se joue sur papier&#xa0;: elle n’accepte que les totaux de la carte.</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>Les totaux demandent un nombre par joueur.</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>Les croix vont de zéro au nombre qui met hors jeu.</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>Un joueur hors jeu ne peut pas avoir la carte.</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>Il faut deux autres joueurs pour réinitialiser un PIN.</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>best card! commence avec 5 à 9 joueurs.</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>Il resterait trop peu de joueurs. Termine plutôt la partie.</translation>
    </message>
    <message>
        <source>That player is sitting out.</source>
        <translation>Ce joueur est en pause.</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>Ce joueur n’est pas en pause.</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>Il faut au moins trois joueurs à chaque manche.</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>Il n’y a plus de place à cette table.</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>Une manche est en cours. Compte ses points ou annule-la d’abord.</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>Aucune manche n’est en cours.</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>Cette manche n’a pas été jouée.</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>Le vert ne compte qu’avec la règle de la meilleure couleur.</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>Ces couleurs ne peuvent pas sortir des neuf cartes de couleur.</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>Une donne doit contenir chaque carte notée et la meilleure carte une seule fois.</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>Cette manche se joue avec de vraies cartes&#xa0;: il n’y a rien à regarder.</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>Personne ne vote pour soi.</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>La table ne peut voter de ne pas voter que si quelqu’un a le vert.</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>L’abandon se décide à voix haute, pas sur un bulletin.</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>Ce bulletin était pour un vote précédent.</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>La table a déjà son verdict.</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>Il n’y a pas encore de verdict, donc aucune carte n’est montrée.</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>Indique où était la meilleure carte&#xa0;: chez un joueur ou au centre.</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>La meilleure carte a été distribuée ailleurs.</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>Ces cartes ont été montrées. Corrige ou annule plutôt la manche.</translation>
    </message>
    <message>
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>Les règles «&#xa0;followCard&#xa0;», «&#xa0;onHonour&#xa0;» et «&#xa0;openStart&#xa0;» ont besoin de «&#xa0;secret&#xa0;».</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>Un ordre et sa phrase font chacun 200 caractères au plus.</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>Il n’y a pas de récit avec un tableau ouvert.</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>Aucun récit n’est en cours.</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>Impossible de faire ça pendant le récit.</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>Cette étape n’a pas été racontée.</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>Une fouille doit indiquer qui avait la carte, dans «&#xa0;author&#xa0;».</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>Cette heure est encore à venir.</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>La partie doit finir dans le futur.</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>Une carte secrète demande au moins trois joueurs. À deux, chacun sait qui l’a.</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>Un PIN a quatre chiffres.</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>%1 n’a pas choisi de PIN.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>Ce n’est pas le bon PIN pour %1.</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>Cette place a déjà un PIN.</translation>
    </message>
    <message>
        <source>Choose two players who have a PIN.</source>
        <translation>Choisis deux joueurs qui ont un PIN.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>Quelqu’un vient de prendre cette place.</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>Une page ne s’ouvre sur l’ordi que pendant un appel.</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>Un autre téléphone a cette place.</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>Ce téléphone a déjà une place.</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>Ce téléphone n’a pas de place dans cette partie.</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>L’hôte ne prépare plus de partie.</translation>
    </message>
    <message>
        <source>Phones cannot call for that round now.</source>
        <translation>Les téléphones ne peuvent pas demander cette manche maintenant.</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>L’hôte prépare ou montre autre chose.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>Ça, c’est pour l’autre jeu.</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>La place de ce téléphone a été réinitialisée. Seul l’hôte peut la lui rendre.</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>Trop d’invités attendent l’hôte. Redemande dans un instant.</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>tu as voté sur l’ordi depuis, c’est donc ce bulletin-là qui compte.</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>Un nom doit contenir quelque chose de visible.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>D’après le tableau, %1 a la carte. C’est peut-être déjà noté.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>D’après le tableau, %1 est hors jeu. C’est peut-être déjà noté.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>Trop de PIN erronés. Réessaie dans %n seconde.</numerusform>
            <numerusform>Trop de PIN erronés. Réessaie dans %n secondes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>L’ordi n’a pas pu l’enregistrer.</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>Cette version de Good Card ne sait pas faire ça.</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Trop de codes erronés. Réessaie dans %n seconde.</numerusform>
            <numerusform>Trop de codes erronés. Réessaie dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>Ce n’est pas le code du salon.</translation>
    </message>
</context>
<context>
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>Les égalités sont fréquentes. Partagez la victoire, ou départagez-vous au nombre de prises.</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>C’est tout le jeu. Échap ramène à l’accueil, pour préparer un vrai week-end.</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>Personne n’a rien à répondre à ça. «&#xa0;Annuler&#xa0;» revient en arrière.</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>«&#xa0;%1&#xa0;» Tes amis font non de la tête. «&#xa0;Annuler&#xa0;» retire tes réponses, une par une.</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>Le temps est écoulé, et personne ne connaît le score. Alors vous racontez tous ce qui s’est passé. Tu es %1, et c’est toi qui cliques.</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>Tout le monde acquiesce&#xa0;: c’est bien arrivé.</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>C’était toi. Clique sur %1.</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>%1 dit&#xa0;: «&#xa0;On l’a trouvée sur moi.&#xa0;» Clique sur «&#xa0;On l’a trouvée&#xa0;».</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>La carte est dans ta poche. Montre-la, et clique sur «&#xa0;Je l’ai toujours&#xa0;».</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>Tu as piégé %1. Clique sur %1.</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>%1 dit&#xa0;: «&#xa0;Ma victime, c’est toi&#xa0;!&#xa0;» Clique sur %2.</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>%1 dit&#xa0;: «&#xa0;J’ai piégé %2.&#xa0;» Clique sur %2.</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>Tous les comptes sont bons, maintenant. La mémoire joue des tours, alors c’est cette vérification qui décide.</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>Tu as compté plus de croix que ça. Clique sur %1.</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>%1 dit&#xa0;: «&#xa0;Attendez, j’ai compté plus de croix que ça&#xa0;!&#xa0;» Une prise a été oubliée. Clique sur %1.</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>%1 dit&#xa0;: «&#xa0;Ah, c’était moi&#xa0;!&#xa0;» Clique sur %1.</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>Arrêter la projection</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>&amp;Copier comme image</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>L’image est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>&amp;Enregistrer comme image…</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>Enregistrer comme image</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>majorité</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>les bulletins.</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>revotez, décidez à voix haute, ou abandonnez.</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>barrage</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>la dernière</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>Ta fiche et l’image sont sur ton téléphone.</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>Encore des prises à noter&#xa0;?</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1, à l’ordi, s’il te plaît.</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>Qui commence avec la carte&#xa0;?</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>L’un de vous a la carte. Méfiez-vous de tous.</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>Une note dit&#xa0;:</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>j’ai une théière.</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>vrai. j’ai noté la théière.</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>l’a en main</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>l’a notée</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>Les gagnants du soir</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>Prenez place. On commence dans un instant.</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Victoires jusqu’ici</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>Joue sur ton téléphone</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>joue sur ton téléphone</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>À égalité de croix, et en tête avec %n prise.</numerusform>
            <numerusform>À égalité de croix, et en tête avec %n prises.</numerusform>
        </translation>
    </message>
    <message>
        <source>right.</source>
        <translation>exact.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>raté.</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>pas mal.</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>c’est l’heure.</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>font la majorité</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>ont regardé</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>ont voté</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>les autres, regardez ailleurs.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, à toi.</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>dernière chance de changer d’avis.</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>dit&#xa0;: %1</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>FORFAIT</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>HORS JEU</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>Elle n’a pas bougé. Personne n’a été piégé.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 has the card.</source>
        <translation>%1 a la carte.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>Le texte n’est ni en UTF-8, ni en UTF-16 avec indicateur d’ordre des octets.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>L’un de vous a la carte</translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>BON CHIEN&#xa0;!</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>manche %1</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>le premier à %1 gagne.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>tu as noté</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>tu as en main</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>où est la meilleure carte&#xa0;?</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>Tu as piégé %1.</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Choisis deux joueurs différents.</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>a voté</translation>
    </message>
    <message>
        <source>X’s</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Prises</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>kit best card!</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>ajusté par l’hôte</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>feuille de score best card!</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>Règle maison&#xa0;: le nombre de prises départage les ex æquo.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>Les consignes de sécurité ne comptent jamais. Suis-les toujours.</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Kit Good Boy!</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>A quitté la partie</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>Le parcours de la carte</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Feuille de score Good Boy!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Score final</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>pas de majorité.</translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>cette manche ne compte pas.</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>une carte est la meilleure. les autres sont pas mal.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n joueur remporte la victoire&#xa0;!</numerusform>
            <numerusform>%n joueurs se partagent la victoire&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>Et la victoire revient à…</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>%1 a la meilleure couleur.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1, regarde tes cartes.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>décrivez. confirmez. mentez un peu.</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>en %1 points</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>As du bluff</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>votes justes&#xa0;: %1 sur %n</numerusform>
            <numerusform>votes justes&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>A fait %n prise</numerusform>
            <numerusform>A fait %n prises</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>carte notée&#xa0;: %1</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>tous les yeux sur le grand écran.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>L’archive fonctionne</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>Une fête ne peut pas finir avant de commencer.</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>Le nom d’une fête fait %n caractère au plus.</numerusform>
            <numerusform>Le nom d’une fête fait %n caractères au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>les bulletins restent secrets jusqu’à la clôture du vote.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>barrage. détache-toi pour gagner.</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>L’image de la fête</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>Qui l’a trouvée sur toi&#xa0;?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>Qu’as-tu dit&#xa0;?</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>J’ai piégé quelqu’un</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>On l’a trouvée sur moi</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>points pour &amp;gagner</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>les scores ne passent jamais sous &amp;zéro</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>&amp;barrage en cas d’égalité en tête</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>partie en %1 points.</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>les scores s’arrêtent à zéro.</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>les scores peuvent passer sous zéro.</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>une égalité se joue en barrage.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>%n prise</numerusform>
            <numerusform>%n prises</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>L’archive est endommagée</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>voici les cartes.</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>distribuer la manche %1</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>en faire la dernière manche</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>clore le vote</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>jouer un barrage</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>Tu peux attraper ma serviette&#xa0;?</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>tout le monde regarde ses cartes.</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>encore une minute</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>minuteur de 2&#xa0;min</translation>
    </message>
    <message>
        <source>look at your two cards.</source>
        <translation>regarde tes deux cartes.</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>que dis-tu avoir en main&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>après %n manche. les autres étaient pas mal.</numerusform>
            <numerusform>après %n manches. les autres étaient pas mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>%n croix, d’après les notes</numerusform>
            <numerusform>%n croix, d’après les notes</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>Tu commences avec la carte.</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>Quelqu’un d’autre commence avec la carte.</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>%1 commence avec la carte.</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>Ensuite, chacun passe seul à la cachette, et seul le Maître-chien prend la carte.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>Mes notes jusqu’ici</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>Rien de noté pour l’instant.</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>Qui as-tu piégé&#xa0;?</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>%1 a trouvé la carte sur toi.</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>Lire la carte</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>La carte, d’après les notes</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>La carte reste fermée</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>La carte s’ouvre quand les notes mènent à toi. La personne qui te l’a passée ne l’a peut-être pas encore noté.</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>TROUVÉE&#xa0;!</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>Terminez la partie, et racontez-nous tout.</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>tout le monde a voté.</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>dernière manche. qui mène gagne.</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>tu as noté&#xa0;: %1. tu as en main&#xa0;: %2.</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>passe l’ordi à %1.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>sauter ce joueur</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>rang %1</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1, où est-elle&#xa0;?</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1, au pied&#xa0;!</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>Départager au nombre de prises</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>C’est qui, le bon chien&#xa0;?</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Cet ordi n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>La projection</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>La place garde son score. Si ce n’est pas la bonne personne, indique qui c’est vraiment, même si le nom est le même.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>Nouveau &amp;nom</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>Score pour %1</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>Impose un score, ou reporte celui du papier. «&#xa0;Annuler&#xa0;» permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>Nouveau &amp;score</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>qui est absent ne peut pas gagner. son score est gardé, en cas de retour.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card! est fait pour cinq ou plus. ça marche encore à trois, mais moins bien.</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>Qui part ne peut pas gagner. Avant de partir, cette personne dit un mot en privé à un joueur et lui laisse la carte si elle l’avait. Personne d’autre n’en saura rien.</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>Qui part ne peut pas gagner. Si cette personne a la carte, elle la transmet, sans croix.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>Dit un &amp;mot à</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>La &amp;carte irait à</translation>
    </message>
    <message>
        <source>&amp;Play again from the next round</source>
        <translation>Re&amp;jouer dès la prochaine manche</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>En &amp;pause dès la prochaine manche</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>&amp;Faire revenir</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>Lui &amp;donner la carte, sans croix</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>Modifier le &amp;score…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>&amp;Retirer de la partie…</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Personne ne gagne.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 se partagent la victoire&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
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
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let in the port, which is the number after the colon.</source>
        <translation>Si cet ordi a un pare-feu, il doit laisser passer le port, c’est-à-dire le nombre après les deux-points.</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>Installe ces paquets, puis relance Good Card&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>Le pare-feu de cet ordi doit laisser Good Card accepter les connexions.</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>Ajoute une voix dans les réglages du système, puis relance Good Card.</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>Sur ce système, Good Card ne peut pas garder l’ordi éveillé. Désactive la veille et l’économiseur d’écran pour la fête.</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>Windows doit laisser Good Card passer son pare-feu. Cherche «&#xa0;Autoriser une application via le Pare-feu Windows&#xa0;» dans le menu Démarrer, et coche Privé et Public pour Good Card.</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>Dans les paramètres de Windows, ajoute une voix sous Heure et langue, Voix. Puis relance Good Card.</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>Premier &amp;joueur</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>Premier &amp;PIN</translation>
    </message>
    <message>
        <source>Sec&amp;ond player</source>
        <translation>&amp;Second joueur</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>Second P&amp;IN</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>Réinitialiser une place</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>Deux autres joueurs se portent garants pour %1. La place perd son PIN et son téléphone, et la table en est avertie.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>La salle voit-elle cet écran&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>Ceux qui n’ont pas de téléphone verront leurs secrets ici. Si l’écran est dupliqué sur une TV ou un projecteur, tous les autres aussi.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;Non, un seul joueur le voit</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>Oui&#xa0;: chacun utilise un téléphone</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>Les invités scannent un code. Il n’y a rien à installer.</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>Oui&#xa0;: on joue avec de vraies cartes</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>Oui&#xa0;: on vote à découvert</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>Les scores sont gardés, et cette manche recommence.</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>Oui&#xa0;: on se passe de notes</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>Oui&#xa0;: on tire le premier Maître-chien devant tous</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>Les touches de cette page viennent en premier. Tab passe d’un élément à l’autre, et Espace l’active.</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Comment &amp;jouer</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>À &amp;propos de Good Card</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>Un compagnon non officiel pour Good Boy! et best card!, deux jeux à imprimer créés par d’autres. C’est un logiciel libre sous licence MIT, fait avec Qt. Ses traductions sont faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>Son score part de zéro, à la prochaine manche.</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>Son score part de zéro.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>%1 retrouve sa place et son score.</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>J&amp;oueurs</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>A&amp;jouter un joueur…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Revanc&amp;he</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>S&amp;upprimer cette partie…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>La partie de %1 avec %2 disparaîtra pour de bon, y compris du palmarès.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>Chaque téléphone suit son propre navigateur.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>A&amp;ppuyer pour voir les cartes, sans maintenir</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>Le &amp;narrateur parle</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>%1 qui a joué le %2</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>%1 de cette fête, mais pas la personne du %2</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>Les deux&#xa0;: %1 et %2 sont la même personne</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Une nouvelle personne</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Qui est %1&#xa0;?</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>Cette partie comptera pour cette personne.</translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>l’appli &amp;distribue</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>pas besoin de cartes. faites passer l’ordi, ou prenez vos téléphones.</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>votes &amp;secrets, en se passant l’ordi</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>meilleure &amp;couleur, la règle avancée&#xa0;: +3 pour le vert</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>&amp;l’appli tire les couleurs</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>&amp;vraies cartes</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>vous distribuez, et l’appli compte les points en trois touches par manche.</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>Cérémonie de clôture</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>&amp;Imprimer feuilles de score et kits…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>&amp;Téléphones</translation>
    </message>
    <message>
        <source>The part&amp;y</source>
        <translation>Bilan &amp;de la fête</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>Imprimer la carte…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>Projection sur une T&amp;V</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>Branche l’ordi, sinon il risque de se mettre en veille et de couper les téléphones.</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>Heure de fin</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>Rang %1&#xa0;: %2. %3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>Séparer…</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Les deux jeux</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Classer par</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>Pas encore de trophée</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>Termine une partie, ou choisis un autre jeu ou une autre période&#xa0;: qui gagne reçoit sa coupe ici.</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>Fais obéir tes amis à leur insu. À 2 ou plus, tout le week-end.</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>une carte est la meilleure. trouvez-la. de 5 à 9, en une demi-heure.</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>nouvelle partie</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>Ta&amp;bleau ouvert</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>&amp;Les prises départagent les ex æquo</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>Premier &amp;Maître-chien</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>Croi&amp;x pour être hors jeu</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Une soirée</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>Un week-end</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Une semaine</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>Durée au choix</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>Jusqu’à une date</translation>
    </message>
    <message>
        <source> h</source>
        <extracomment>Follows a number of hours.</extracomment>
        <translation> h</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source> min</source>
        <extracomment>Follows a number of minutes.</extracomment>
        <translation> min</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>End date and time</source>
        <translation>Date et heure de fin</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>&amp;Durée</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>Sur l’ho&amp;nneur, sans PIN</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>Fin le %1. Sur secteur, l’ordi reste éveillé pour sonner, sauf si son capot est fermé.</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>En se&amp;cret</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>Chacun compte ses croix, et vous faites le récit ensemble à la fin.</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>Tout le monde voit les croix et le Maître-chien. Pour deux joueurs, ou pour les enfants.</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>Tirer le premier Maître-chien en &amp;secret</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>Imprimez la carte, ou convenez d’un petit objet qui en tiendra lieu.</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>Un tirage secret demande un appel au début, ou des téléphones.</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>La mémoire tient un jour ou deux. Au-delà, prenez des notes ou marquez la carte imprimée.</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>La partie finit quand vous le décidez.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>Aucune partie en cours. Choisis un jeu ci-dessus.</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>En &amp;cours</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>Ici, on se souviendra des gagnants.</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>Terminée&amp;s</translation>
    </message>
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>Première fois&#xa0;? Essaie en solo, en deux minutes.</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>Pas encore besoin de cartes ni d’amis, et rien n’est enregistré.</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>Comment jouer à %1</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>a joué le %1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>première fois</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Sur téléphone</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>Appuie sur Espace si c’est quelqu’un d’autre.</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>Une personne en double&#xa0;?</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1 et %2 se ressemblent</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>Leurs parties compteront pour une seule personne. Si l’erreur ne concerne qu’une partie, ouvre-la et renommes-y le joueur.</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Qui</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>%1 est en réalité %2</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Ré&amp;glages…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>Même é&amp;quipe, autre jeu</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Pr&amp;ojecteur</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>Une partie compte 100 000 coups au plus. Termine celle-ci.</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>%1, until %2</source>
        <translation>%1, jusqu’au %2</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>%1, fin le %2</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, depuis le %2</translation>
    </message>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>Le dénouement attend %1</translation>
    </message>
    <message>
        <source>%1, put away, begun %2</source>
        <translation>%1, partie rangée, commencée le %2</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>Noms à ajouter</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>Tape un nom puis Entrée, ou colle une liste</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>Ça fait plus de 50 noms.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>La colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>Écarté ou raccourci. Clique pour rétablir&#xa0;:</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>Fêt&amp;es</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>Champion et prix</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>La fête</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>Nom et dates…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>Nommer la fête, ou changer son début et sa fin</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>En hauteur, pour un téléphone</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>À coller dans la discussion du groupe</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>L’image est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>Le bilan, et un diplôme par prix</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>Lancer la cérémonie de clôture</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>Sur le grand écran et sur chaque téléphone</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>Pas encore de fête</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>Termine une partie, et son champion et ses prix seront ici.</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis toujours</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Les 30 derniers jours</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>L’an dernier</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre deux dates</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Quand</translation>
    </message>
</context>
<context>
    <name>goodcard::PutAwayButton</name>
    <message>
        <source>The match is kept under Finished, with no winner. Open it there to play on.</source>
        <translation>La partie est gardée dans Terminées, sans vainqueur. Ouvre-la de là pour la reprendre.</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>Ranger la partie du %1</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayPage</name>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>Revoir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Début</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Players, in seat order</source>
        <translation>Joueurs, dans l’ordre des places</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>Libérer le téléphone</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>Vérifier et ré&amp;cupérer l’archive…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>Vérifier et récupérer l’archive</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>La sauvegarde quotidienne n’a pas été faite. %1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>L’archive a été supprimée ou déplacée, et ne peut pas être remise en place. Sauvegarde-la avant de quitter. %1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>Good Card sauve toutes les parties encore lisibles, et complète avec ses sauvegardes quotidiennes. Le fichier endommagé est conservé à côté du nouveau.</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>L’archive a été supprimée, remplacée ou endommagée. Toutes les parties sont de retour dans %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>Un week-end d’essai de Good Boy!</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>Alors, qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>Tes croix&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>start</source>
        <translation>démarrer</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Comment&#xa0;?</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>comment&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>%n joueur. Il en faut 2 à 50.</numerusform>
            <numerusform>%n joueurs. Il en faut 2 à 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>%n joueur. il en faut 5 à 9.</numerusform>
            <numerusform>%n joueurs. il en faut 5 à 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>&amp;Lancer la projection</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>Dans une &amp;fenêtre</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>Écran &amp;noir</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>&amp;Passer l’animation</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>Inte&amp;rvertir les écrans</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>&amp;Identifier les écrans</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>Pl&amp;us fort</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>&amp;Moins fort</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>Le volume est à %1 sur 10.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>forfait</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>sur son téléphone</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>Croix cachées</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>a la carte</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>cette manche ne compte pas.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>joueur</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>PIN chosen %1</source>
        <translation>PIN choisi %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Une partie est en cours</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>La course aux victoires</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>player before</source>
        <translation>joueur précédent</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>time. no rush.</source>
        <translation>c’est l’heure. rien ne presse.</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>Annuler cette &amp;manche</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>cette manche n’a jamais eu lieu. on peut arriver ou partir avant la suivante.</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>Vot&amp;es secrets</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>Annoncer &amp;la dernière manche</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>&amp;Terminer maintenant</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>scores finaux</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>manche %1. partie en %2 points.</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>en pause&#xa0;: %1.</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>en pause dès la prochaine manche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>en jeu dès la prochaine manche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>dès la prochaine manche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>Chan&amp;ger les règles maison…</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>clique sur une manche pour la corriger.</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>Arrêter le m&amp;inuteur</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>La salle voit cet écran…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>clique ici, ou appuie sur Espace, pour voir tes cartes</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>maintiens ici, ou Espace, pour voir tes cartes</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>retiens les deux. ta carte notée est quelque part à la table, et tu peux le confirmer.</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>c’est vu</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>continuer</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>that is me</source>
        <translation>c’est moi</translation>
    </message>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>%1 vote sur son téléphone.</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>si le téléphone est trop loin, on peut voter ici.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>chacun peut, et tout le monde le saura.</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>qui veut voir ses cartes ?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>chacun note une carte. ajoutez la meilleure carte, mélangez, distribuez.</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>l’une d’elles sera la meilleure carte.</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>alors, qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>lancer la manche %1</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>personne n’a le vert</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>ce jeu peut durer éternellement.</translation>
    </message>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>l’appli mélange. chacun voit ses cartes en privé.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>l’appli mélange et distribue.</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>distribuez, et tirez les couleurs.</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>qui a le vert à la manche %1&#xa0;?</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>en pause</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>scores par manche</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::StepPanel</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n voix</numerusform>
            <numerusform>%n voix</numerusform>
        </translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and green gets no +3.</source>
        <translation>annule la manche&#xa0;: −1 pour tous, et pas de +3 pour le vert.</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>jusqu’à ce que quelqu’un se détache.</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>retour à la table</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>changer un vote</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>revoir ses cartes</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>le vote est ouvert.</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>débattez. puis choisissez le verdict de la table, ou passez au vote. il faut %n voix.</numerusform>
            <numerusform>débattez. puis choisissez le verdict de la table, ou passez au vote. il faut %n voix.</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>revoter</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>passer au vote</translation>
    </message>
    <message>
        <source>settle it aloud</source>
        <translation>décider à voix haute</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>retour aux bulletins</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>que dit la table&#xa0;?</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>ceci remplace les bulletins.</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>le vote se clôt tout seul, trois secondes après le dernier bulletin.</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>discutez, et revotez. abandonner compte comme une erreur.</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>laisser voir</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>a le vert</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>notre verdict</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>mon vote</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>l’a vraiment</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>mes cartes</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>retourner les cartes</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>changer le verdict</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>garder le verdict</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>que dit la table, finalement&#xa0;?</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>montrez vos cartes. qui l’a vraiment&#xa0;?</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>n’importe quelle touche passe à la suite.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>le meilleur score</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Cet ordi n’a pas de synthèse vocale. %1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>Cet ordi n’a pas de voix pour cette langue. %1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>La seule voix de cet ordi ne sait pas lire cette langue, alors le narrateur se tait.</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>Tant qu’un lecteur d’écran est actif, le narrateur se tait.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>Groupe de noms %1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>Pas là</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>Finir l’appel</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Je suis %1</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>Chacun passe seul à l’ordi, pour qu’aucune visite ne trahisse rien.</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>Cachez la carte à un endroit connu de tous. Puis chacun apprend, seul, qui commence.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>Saisir les totau&amp;x…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>Chan&amp;ger l’échéance…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>Modi&amp;fier les ordres…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>Retiens ton PIN&#xa0;: %1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>Tu es toujours là, %1&#xa0;? Clique n’importe où, sinon cette page se masque.</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>Page privée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>Le tirage secret</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Garder la note</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>Qu’as-tu dit&#xa0;? Le récit citera ta phrase.</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>À la fin, la table saura qui l’a lue.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>%1 a la carte</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>Quelqu’un a trouvé la carte</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>Personne ne s’est encore fait piéger.</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>Saisis ce qui s’est passé avant l’échéance, puis termine la partie.</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>Quand quelqu’un obéit à un ordre, clique sur son nom.</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>Qui obéit ensuite&#xa0;? Clique sur son nom. Pour corriger une ligne, clique dessus.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PinPad</name>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>Tape ton PIN pendant que les autres regardent ailleurs.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Salut, %1</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>J’ai oublié mon PIN…</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Choisir un nouveau PIN</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>Choisis un PIN à quatre chiffres. Il ouvre ta page privée, aussi dans les prochaines parties.</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>Saisis le PIN de ta dernière partie.</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>Tape le PIN choisi %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>La partie s’est terminée le %1.</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>La carte a été lue par %1.</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>Qui a piégé qui</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>Corriger le récit</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>Personne ne s’est fait piéger.</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Partager la victoire</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>Faire l’appel, pour noter les prises</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>Allez jouer, et comptez chacun vos croix. Personne n’a besoin de l’ordi avant la fin.</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>Réunis tout le monde et termine la partie. C’est votre récit qui en décidera.</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>%1 commence avec la carte</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>Le récit jusqu’ici</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>Il manque une croix&#xa0;? Clique sur le nom. Une de trop&#xa0;? Clique sur sa ligne.</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>Commencer le récit</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>Juste saisir les totaux…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>Je l’ai toujours</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>Le récit s’arrête là</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>On l’a trouvée</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>Rappelle-moi</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>Un autre l’avait</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>Citer la phrase…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>Oui, l’ajouter</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>Non, écarter la note</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>Le compte est bon. Qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>Personne ne sait</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>Et après&#xa0;?</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Retour au résultat</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>Clique sur le nom de qui s’est fait piéger.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>On passe à l’heure d’été cette nuit-là et cette heure n’existe pas&#xa0;: ce sera donc %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1 nous rejoint par téléphone.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>Les téléphones joignent maintenant cet ordi à l’adresse %1.</translation>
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
        <translation>Câble</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Autre réseau</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>VPN ou conteneur</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Cet ordi seulement</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Activer les téléphones</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Désactiver les téléphones</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>Code QR pour rejoindre</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>Si un téléphone ne se connecte pas</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>Mets le téléphone sur le même Wi-Fi que cet ordi, et coupe ses données mobiles et tout VPN.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>Les échanges ne sont pas chiffrés&#xa0;: utilise un réseau de confiance.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>Code du salon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>Les invités peuvent tenir leurs cartes, voter et noter leurs prises dans le navigateur de leur téléphone. Rien à installer, et pas besoin d’internet.</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>Seul cet ordi peut ouvrir cette adresse. Rejoins un réseau, ou choisis-en un ci-dessous.</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>Scanne le code, ou tape cette adresse dans un navigateur.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>Les invités peuvent déjà se connecter et entrer leur nom pendant que tu prépares une partie.</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>Pour transférer une place, libère-la ici. Son joueur touche ensuite son nom sur l’autre téléphone, ou joue sur l’ordi.</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>Sur l’ordi</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>%1 peut reprendre sa place sur un autre téléphone ou sur l’ordi.</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>Libérer ce téléphone</translation>
    </message>
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>Tant que les téléphones sont activés, cet ordi ne se met pas en veille tout seul. Fermer son capot le met quand même en veille.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>Les réseaux d’invités et d’hôtel isolent souvent les appareils. Lance un partage de connexion sur un téléphone, et connectes-y l’ordi et les autres téléphones. Ça n’utilise pas Internet, mais un iPhone ne le propose que si ses données cellulaires sont activées.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>Un téléphone demande la place de %1 dans %2 C’est bien le sien&#xa0;?</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>%1 demande à rejoindre la prochaine partie.</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>Une autre personne du nom de %1 demande à rejoindre %2</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>%1 demande à rejoindre %2</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>%n autre invité en attente</numerusform>
            <numerusform>%n autres invités en attente</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>%1 nous rejoint après cette manche.</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>Une place était promise à %1, et l’annulation l’a retirée.</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>%1 demande à revenir dans %2</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>%1 jouera la prochaine partie.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>Les téléphones ne peuvent pas utiliser %1, port %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>En attente de l’ordi…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>Obtenir l’adresse</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>Projection sur une TV</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>Code QR de la projection</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>Branche un projecteur ou une TV, et appuie sur F5.</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>Dans son navigateur</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>Par câble</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>Une TV connectée, une tablette ou un autre ordi sur le même Wi-Fi ouvre une adresse, et sert de projecteur. Le son reste sur cet ordi.</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>The final score</source>
        <translation>Le score final</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>Le score actuel</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>Les croix restent cachées jusqu’à la fin</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>Une feuille de score neuve</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>Avec les noms de ces joueurs</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>Vierge, à remplir au crayon</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>Cartes, couleurs, bulletins et règles</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>Pages %1 à %2 sur %3</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>Rectos seuls</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>Le bilan</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>Toute la fête sur une page</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplômes</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>Pour le champion, et pour chaque prix</translation>
    </message>
    <message>
        <source>For a printer that prints on one side</source>
        <translation>Pour une imprimante sans recto verso</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>La carte et l’affiche de cette partie</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>La carte et l’affiche</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>Il n’y a pas d’autre écran. Si le projecteur duplique celui-ci, étends le bureau.</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>Ferme d’abord cette page&#xa0;: intervertir l’enverrait sur l’autre écran.</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>La projection a perdu son écran. Elle reprendra dès qu’un écran sera branché.</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>Projection en cours</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>La projection est de retour.</translation>
    </message>
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>Ce bureau ne laisse aucun programme déplacer sa fenêtre. Fais-la glisser sur l’autre écran, et la projection prendra celui-ci.</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>Il n’y a pas de second écran&#xa0;: la projection occupera donc celui-ci pendant une partie. Pour une TV sans câble, appuie sur Maj+F5.</translation>
    </message>
</context>
</TS>
