<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>あと%n秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>no pressure.</source>
        <translation>急かしてはいない。</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>そろそろ指をさそう。</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>勘でいい。</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>まとめに入ろう。</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>ようこそ。1枚はベスト。ほかも、わりといい。</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>初めての人がいる。説明は2分で終わる。</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>話し合って、もう一度投票。</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>民主主義は難しい。もう一度。</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>誰かが折れるしかない。</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>何も決まらなかった。もう一度。</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>話し合いで決めてもいい。降参もできるが、はずれ扱い。</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>大胆。</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>さて、どうだか。</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>承った。</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>そう言うなら。</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>興味深い。</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>ノーコメント。</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>カードを表に。</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>時間だ。投票はお好きなときに。</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>今のはタイマー。権限はない。</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>時間切れ。ご意見をどうぞ。</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>気にしないで。</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>今のはなかった。</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>元どおり。</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>ほかも、わりとよかった。</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>ラウンド%1。</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>ラウンド%1。カードは新鮮。</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>これがラウンド%1。</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>ラウンド%1。誰も信じるな。</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>緑は+3。止めるには投票中止を選ぶ。ただし全員−1。</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>1枚覚えて戻し、ベストカードを混ぜて配る。</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>%1、投票を。</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>では、%1。</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>%1は？</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>1か所に%n票で決まる。自分には投票できない。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>%1、見る番だ。</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>%1。顔に出さないこと。</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>次、%1。</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>%1、ご覧あれ。</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>%1。ほかの人はよそ見を。</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>%1のカード。</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>覚えたカードは混ぜられた。手札はもう1枚のほう。</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>手札が何か言おう。</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>ベストカードはどこか。論じよ。</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>嘘つきがいるかもしれない。始め。</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>発言をどうぞ。</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>自分の覚えたカードを誰かが言ったら、証言しよう。</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>誰も嘘をつかなかった。けっこうなことだ。</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>信頼の勝利。</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>ずっとそこにあった。</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>中央で見つかれば、全員+1。</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>全員、無実だった。</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>謝ったほうがいい。</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>目の前にあったのに。</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>中央で見逃せば、全員−1。</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>悪くない嘘だった。</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>一応、正義は勝った。</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>顔に書いてあった。</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>お見事。</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>ばれた持ち主は−1、ほかは+2。</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>その顔を覚えておこう。</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>それを信じたわけだ。</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>よくもまあ。</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>もっと些細なことで終わった友情もある。</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>逃げ切った持ち主は+2、ほかは−2。</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>嫉妬の勝利。</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>真相は闇の中。</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>せこいが、合法。</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>全員−1。緑のボーナスはなし。</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>トップが同点。分け合うか、延長戦か。</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>今のが最終ラウンド。</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>単独トップがいない。続行。</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>%1が%2点でトップ。</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>これで全員。投票を締め切ろう。</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>票が出そろった。</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>全員、意見はあるらしい。締め切ろう。</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>延長戦。先に単独トップになれば勝ち。</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>修正した。</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>ラウンド%1を修正</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>順位と決着を計算し直す。「元に戻す」で取り消せる。</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>修正(&amp;C)</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>みんなの結論(&amp;S)</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>ベストカードの場所(&amp;B)</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>緑だった人(&amp;G)</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>このラウンドを無効にする(&amp;V)</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>ラウンドの途中で終了する？</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>このラウンドは無効になり、今のトップが勝つ。</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>終了(&amp;F)</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>次のラウンドから適用。済んだラウンドの得点は変わらない。</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>変更(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>ベストカラー：緑は+3(&amp;B)</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>投票中止に投票</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>中央に投票</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>%1に投票</translation>
    </message>
    <message>
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>過半数</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>あと%n票</numerusform>
        </translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>まだ見ていない</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>%n回見た</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>%1（覚えたのは%2）</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>嘘：「%1」</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>%2票中%1票。必要な票数は%3。</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>%1、みんなで当てた</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>%1、中央にあった</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>%1、ばれた</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>%1、逃げ切った</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>%1、みんなではずした</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>%1、投票中止</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>プレイヤー「%1」</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>投票中止</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>結論、%1が持っている。</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>結論、中央にある。</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>投票の結果、投票は中止。</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>みんなで降参。</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>当たり。ベストカードは中央にあった。</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>はずれ。ベストカードは中央にあった。</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>当たり。ベストカードは%1が持っていた。</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>はずれ。ベストカードは%1が持っていた。</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>申告：%1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>本当</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>嘘：覚えたカード</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>嘘：ほかの人の申告</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>嘘：でっちあげ</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>再戦</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>スマホ%n台で決まる。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>賛成：%1。あと%n人。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>%1 reads like &quot;close the vote&quot;, and %2 like &quot;ready: Ana. it takes 3 more.&quot;</extracomment>
        <translation>%1？ %2</translation>
    </message>
    <message>
        <source>yet to vote: %1.</source>
        <extracomment>%1 lists players.</extracomment>
        <translation>未投票：%1。</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>緑は+3。</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>色はもう使わない。</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>同点なら分け合う。</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>ルールはそのまま。</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>%1、ベストカラー</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>%1、0点止まり</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>凧</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>傘</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>サボテン</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>かたつむり</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>いかり</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>自転車</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>靴下</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>ギター</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>ろうそく</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>めがね</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>ベストカード</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>ゲームはこれで全部。Escでホームに戻れば、本番を始められる。</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>過半数が一致した。カードをめくって、誰の嘘か確かめよう。</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>どこも3票に届かなかった。もう一度投票。ボットは足並みをそろえる。</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>全員が1枚引いて覚えた。それをベストカードと混ぜて配り、1枚は中央へ。自分の2枚を見よう。</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>ボットは手札を申告した。隠すことはないので、正直に言おう。</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>ベストカードを引いたので、嘘をつくしかない。覚えた「%1」は申告済み。どの嘘も足がつく。</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>ベストカードを引いたので、嘘をつくしかない。覚えた「%1」は誰も申告していない。つまり中央にある。それを申告すれば、誰も反論できない。</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>覚えたカードも全員が言った。何食わぬ顔で投票しよう。中央かボットのせいにする。</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>隠すこともないのに嘘をついたので、怪しまれている。とにかく投票。</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>「%1」の申告が2人。あなたと%2だ。本当の持ち主は知ってのとおり。嘘つきに投票しよう。</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>「%1」の申告が2人。%2と%3だ。どちらかが嘘。嘘つきは自分の覚えたカードを言いがち。</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>%1は「%2」と言うが、誰も覚えていない。場にあるのは誰かが覚えたカードだけ。投票を。</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>申告はすべて違い、どれも誰かが覚えたカード。嘘がなければ、ベストカードは中央にある。投票を。</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>ボットに見抜かれた。</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>逃げ切った。</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>誰も嘘をつかずに済んだ。</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>「%1」は嘘だった。</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>あなたは%1。</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>ここから先、配られるカードは運しだい。</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>ゲームはこれで全部。</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>過半数が一致した。誰の嘘か確かめよう。</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>あなたとボット4体。1枚だけ白紙、それがベストカード。引いた人は隠し、ほかの人は探す。</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>Enterを押して。</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>「backup」には -o と出力ファイルが必要です。</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>ウィンドウを開きます。試合を指定すると、その試合を表示します。</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>名前のリストから試合ファイルを作ります。</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>試合ファイルを再生し、順位を表示します。</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>試合をアーカイブに追加し、IDを表示します。</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>アーカイブの試合を一覧表示します。</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>試合を標準出力に書き出します。</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>殿堂を表示します。</translation>
    </message>
    <message>
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>パーティーのチャンピオン、各賞、名場面を表示します。省略時は最新のパーティーです。</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>その画像、まとめページ、または賞状を書き出します。</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>プロジェクターの画面を画像にします。</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>スコアシートを書き出します。</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>印刷して遊べるキットを書き出します。</translation>
    </message>
    <message>
        <source>Writes a backup of the archive.</source>
        <translation>アーカイブのバックアップを書き出します。</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>バックアップをアーカイブに追加します。</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>破損したアーカイブを再構築します。</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>アーカイブと設定をそのフォルダーに保存します。</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>言語を選びます：%1。</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>このコマンドに「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>「restore」にはバックアップの指定が必要です。</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>「%1」には試合の指定が必要です。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>引数「%1」は余分です。</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>--data にはフォルダーが必要です。</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>「%1」の翻訳はありません。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>「%1」というファイルはありません。</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>--format には json か csv を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>--separator にはカンマかセミコロンを指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>--separator には --format csv が必要です。</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>この試合には、プレイヤーがまだ見てはいけない秘密があります。それでも書き出すには --with-secrets を付けてください。</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>出力を書き込めません：%1。</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>%1 goodcard --help を参照してください。</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>進行中</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>%n人とする場合：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>%1 %2 名前の列の見出しを「Name」にするか、名前を1行に1つずつ引用符で囲んで書いてください。</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>「new」にはゲームの指定が必要です：best-card または good-boy。</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>「new」には --players と名前のファイルが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>リストの名前は%n人分です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>最新の毎日のバックアップから元に戻せます。新しく始める場合は、フォルダー %1 を別の場所へ移してください。</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>アーカイブが見つかりません</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>Good Cardを起動できません</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>「picture」には -o と出力ファイルが必要です。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>--size には 1920x1080 のように、%1～%2の幅と高さを指定します。「%3」は使えません。</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>--at には 2026-10-24T18:30:00Z のような時刻を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>画像で試合ファイル %1 が上書きされてしまいます。</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>「print」には -o と出力先のPDFが必要です。</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper は a4 か letter です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>--kit は best-card か good-boy です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>「print」には試合ファイルか --kit のどちらかが必要です。</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>--fronts-only は best card! のキット用です。</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>%1 は試合ファイルそのものです。PDFには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>--%1 には日付か、2026-10-24T18:30:00Z のような時刻を指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>「recap」が書き出すファイルは .pdf か .png です。</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>--paper と --certificates には -o と出力先のPDFが必要です。</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>まとめられる終了済みの試合がありません。</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>バツは試合が終わるまで秘密です。</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>試合はまだ続いています。</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>1試合の操作は48 MiBまでです。この試合を終了してください。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>この試合は別のウィンドウで進みました。確認してから、もう一度操作してください。</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>%n試合を復元しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>バックアップのうち%n試合は、すでにアーカイブにありました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>%n試合はバックアップと内容が異なるため、アーカイブの内容を残しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>%n試合で、最後の操作が欠けている可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>%1 は破損しているか、Good Cardのアーカイブではありません。変更はしていません。</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>「goodcard recover」で、まだ読める部分を救出できます。</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>%1 は、開いている間に削除または移動されました。</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>別のプログラムが %1 を使用中です。変更はしていません。もう一度お試しください。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>%1 のあるディスクがいっぱいです。変更はしていません。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>%1 のあるディスクがいっぱいか、故障しています。変更はしていません。</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>%1 に書き込めません。ファイルかフォルダーが読み取り専用か、存在しません。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 を使用できません：%2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>%1 に書き込めません：%2。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>フォルダー %1 を作成できません。場所が読み取り専用か、同名のファイルがあります。</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>%1 が見つかりません。「goodcard recover」で、最新の毎日のバックアップから元に戻せます。新しく始める場合は、フォルダー %2 を別の場所へ移してください。</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>%1 は通常のファイルではないため書き込めません。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>%1 はアーカイブそのものです。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>アーカイブは正常です。変更はしていません。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>破損したアーカイブから%n試合を救出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>ほかのコピーから%n試合を補いました。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>補完に使える毎日のバックアップがありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>%n試合は救出できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>破損したファイルは %1 として残してあります。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>%1 は新しいGood Cardで作られています。開くには更新してください。</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>保存済みの試合 %1 が破損しています：%2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>ID「%1」の試合はアーカイブにありません。</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>ファイルと保存済みの試合 %1 で、設定が異なります。</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>ファイルと保存済みの試合 %1 で、%2手目が異なります。</translation>
    </message>
    <message>
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>別のコピーでは経過が異なる試合がありました。その版は %1 として残してあります。</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>「%1」には席番号、&quot;centre&quot;、&quot;no-vote&quot;、&quot;none&quot; のいずれかを指定します。</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>「%1」には引用符なしの数値を指定します。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>「%1」はリストにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>「%1」はオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>「%1」には%2から%3までの整数を指定します。</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>「%1」には1から始まる席番号を指定します。</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>「%1」には true か false を指定します。</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>「%1」には引用符で囲んだテキストを指定します。</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>「%1」には 2026-10-24T18:00:00Z のように、Zかオフセット付きの時刻を指定します。</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>「%1」には次のいずれかを指定します：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>「%1」はこのゲームの設定ではありません。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>「%1」はこのゲームの操作ではありません。</translation>
    </message>
    <message>
        <source>Is “%1” one player?</source>
        <translation>「%1」で1人の名前ですか？</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>名前はどの列にありますか？</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>名前のリストにしてはテキストが長すぎます。</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>「%1…」は長すぎます。名前は64文字までです。</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>試合ファイルは16 MiBまで（Good Cardが書き出したものは64 MiBまで）です。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>%1行目付近でJSONが壊れています：%2。</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>Good Cardの試合ファイルではありません。「format」が &quot;goodcard-match&quot; ではありません。</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>ファイルのバージョンは%1で、このGood Cardには新しすぎます。</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>1試合は100,000手までです。</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>操作は「type」を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>ファイルに秘密が含まれます</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>それでも保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 はすでにあります。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>残りはあと%1。</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>耳をピンと立てて！</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>うっかり取ってこないでね！</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>親切は禁物ですよ！</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>ようこそ、おりこうなワンちゃんたち！試合開始です。</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>初めての人もいますね。説明は2分で終わります。</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>みんな、時間です！前足を止めて。</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>おっと！今のは取り消し。</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>だいじょうぶ。カードから消しました。</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>おりこうさんは誰かな？きみだね！</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>よーしよし！</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>なんて素直なの！</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>気がきくワンちゃんだね！</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>お行儀がいいねえ！</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>しつけが行き届いてる！</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>キャッチされた人はバツがつき、次のハンドラーになります。</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>いい子だから、ハウスしようね。</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>いい子すぎたんだね！</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>こたつでお昼寝の時間だよ。</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>鼻がきくね！</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>みごとに嗅ぎつけた！</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>かしこいワンちゃん！</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>お散歩はおしまい。チェックインしましょう！</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>%1、こっちこっち！きみの番だよ。</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>%1、パソコンへどうぞ！</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>さあ%1、次はきみだよ！</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>%1はどこかな？おいで！</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>チェックインはおしまい。油断しないでね！</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>ようこそ！最初は誰かな？</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>チェックインはおしまい。さあ、遊んでおいで！</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>自分のバツは自分で数えてね。脱落したら、カードはそっと断ること。</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>ふり返りはおあずけ。秘密は守ってね！</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>早とちりでした！試合は続きます。</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>カードを修正しました。</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>おやつをどうぞ！</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>最後のバツで脱落。カードはハンドラーが持ったままです。</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>カードは見つけた人のもの。誰にもバツはつきません。</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>さあ、おすわり。ふり返りの時間です。</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>これがカードの行方でした。</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>%1、それからどうなった？</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>それで、%1？</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>次は%1、どうぞ。</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>%1、続けて！</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>チェックインの時間です！</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>おいで！チェックインだよ。</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>スマホのない人は全員、1人ずつパソコンへ。そうすれば何もばれません。</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>取ってこい</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>おすわり</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>おいで</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>待て</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>お手</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>ほえろ</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>はなせ</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>公開スコアボード</translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>バツ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was caught, and is out.</source>
        <translation>%1がキャッチされ、脱落しました。</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>%1がキャッチされました。</translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>%1が%2をキャッチ。%2は脱落。</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>%1が%2をキャッチ。</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>%1が%2をキャッチ（効果なし）。</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>%2が%1のカードを発見。</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>%2が%1のカードを発見（効果なし）。</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>ホストがカードを%1に渡しました。</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>ホストが%1のバツを調整しました（%2）。</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1が参加しました。</translation>
    </message>
    <message>
        <source>%1 came back.</source>
        <translation>%1が戻ってきました。</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>%1が抜けて、カードを%2に渡しました。</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1が抜けました。</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：「%2」</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>ゲーム終了！みんな集まって！</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>カードを持ってきてね。自分のバツの数はまだ内緒。カードの行方を最初からたどります。</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>%1の次にカードを持ったのは誰？</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>みんな、キャッチされた？それともカードを見つけた？</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>カードは%1の手に。何があった？</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>メモより：%1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>%1、誰をキャッチした？</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>%1のカードを見つけたのは誰？</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>誰にもバツはつきません。</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>次にカードを持っていたのは誰？</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>その人から話を続けます。</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>同じような話はもう出ました。もう一度あったのかな？</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>その話はまだ出ていません。本当にあった？</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>バツの数は合っていますか？</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>まだ話していないキャッチはありませんか？</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>%1をキャッチしたのは誰？</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>誰も覚えていなくても、バツは有効です。</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>最初にカードを持っていたのは%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>バツ最少で%n人が同点！</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>バツ最少で%1が同点！</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>勝利を分け合う？それともキャッチ数で決める？</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>カードを最も長く持った人：%1（%2）。</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>ベストハンドラー：%1（キャッチ%n回）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>期限を変更</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>終了を%1に早めるには、プレイヤー2人の同意が必要です。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>変更(&amp;M)</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>今すぐゲームを終えますか？</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>まだ時間が残っているので、終えるにはプレイヤー2人の同意が必要です。</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>印刷したカードの合計</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>アプリの記録の代わりに、この合計で試合を終了します。</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>結果を見る(&amp;S)</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>コマンドを編集</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>1行に1コマンド。有効なのはこれだけで、全員が見られます。</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>時計は夜も進みます。スリープ中のパソコンはお知らせを鳴らせません。</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>終了(&amp;E)</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>1時間延長</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>1日延長</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>時間制限なし(&amp;N)</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>%1：%2と%3が%4のPINをリセットしました。</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>なかった</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>この行を修正</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>修正(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>カードを持っていた人(&amp;W)</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>出来事(&amp;H)</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>キャッチした</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>チャレンジで取られた</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>相手(&amp;O)</translation>
    </message>
    <message>
        <source>What were the words?</source>
        <translation>どんなセリフだった？</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>安全のためのお願いは対象外です。</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>%1に時間切れになりました。</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>%1に終了。</translation>
    </message>
    <message>
        <source>End the game when you like.</source>
        <translation>好きなときにゲームを終えてください。</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>Good Boy!終了まであと%1。</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>Good Boy!は%1に時間切れになりました。</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>%1 %2の試合です。</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>%1さん、ホストに伝えました。手を振ってみて。</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>ほかのプレイヤー2人に、パソコンで本人確認をしてもらってください。</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>%1さんは次の試合から参加です。</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>%1さんは次のラウンドから参加です。</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>ホストの許可が出ませんでした。ひと声かけて、もう一度どうぞ。</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>この試合は終わりましたが、次の試合に申し込めます。</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>%1さん、参加できました。席を用意しています。</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>%1さん、おかえりなさい。</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>ホストがこのスマホをリストから外しました。</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>復帰を申し込む</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>2人のプレイヤーが、パソコンであなたの席をリセットしました。</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>この試合から抜けたか、ホストに外されました。席とスコアは残っています。</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>ホストがあなたの席を別のスマホに移しました。</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>ホストがあなたの席をパソコンに移しました。</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>物を持ってくる：「塩を取ってくれる？」</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>座る：「座りなよ、疲れてるでしょ」</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>頼んだ人のところへ行く：「ちょっと来て、これ見て！」</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>その場を動かない：「そこでちょっと待ってて」</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>握手する：「決まりだね？じゃあ握手」</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>言われた言葉をくり返す：「チーズって言って！」</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>持っている物を置く：「そのかばん、ここに置いて」</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>オリジナル</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>ハンドラーは、リストのコマンドをふだんの会話に隠します。</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>%1は独自に追加したものです。</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>コマンドをまぎれこませる</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>持っている人がドッグハンドラーです。カードを印刷するか、小物を1つ決めて「カード」と呼びましょう。手かポケットの中にあるときだけ有効です。</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>誰が持っているかは秘密です。</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>最初のハンドラーはこっそり抽選します。自分かどうかは、スマホかパソコンでわかります。</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>バツ%n個で脱落です。そのキャッチではカードは動かず、ハンドラーが持ったままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>独自の裁定：そのあとはバツがつかず、カードも受け取りません。</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>誰が脱落したかは秘密です。続けるふりをして、カードはそっと断りましょう。</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>バツは自分で数える</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>脱落したら</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>カードに書き込む</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>ハンドラーが印刷したカードにバツを書きます。最後までアプリに触る必要はありません。</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>入力は不要</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>最後までアプリに触る必要はありません。会心のキャッチは、スマホか、チェックイン中のパソコンでメモしてもOK。メモは思い出す手がかりにするだけです。</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>パソコンに報告</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>キャッチしたときや、チャレンジでカードが見つかったときは、スコアボードでその人を選びます。バツは全員に見えます。</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>試合は%1に終わります。</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>試合は、みんなで決めた時刻に終わります。</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>残りが1人になれば、その時点で終わります。</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>独自の裁定：同点は同時優勝です。</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>従うと、ハンドラーがカードを見せて「GOOD BOY!」。あなたはバツとカードをもらいます。今度はあなたが引っかける番。</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>あやしいと思ったら？</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>従う代わりにチャレンジ。頼んだ人は手とポケットを見せます。カードがあればあなたのもので、誰にもバツはつきません。独自の裁定：チャレンジに失敗しても罰はありません。</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>みんなでふり返る</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>独自の採点方法：最後に、最初のハンドラーからカードの行方をみんなでたどります。それから各自がバツの数を答え合わせして、勝敗が決まります。言い分が食い違ったら多数決です。</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>バツが最少なら勝ち</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>カードを覚える</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>わりといいカードは20枚、どれも絵つき。アプリが1人に1枚、こっそり引く。それが「覚えたカード」。</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>わりといいカードは20枚、どれも絵つき。全員がこっそり1枚引いて覚える。それが「覚えたカード」。</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>ベストカードを混ぜる</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>覚えたカードを戻し、白紙のベストカードと混ぜる。全員に1枚配り、残りは中央へ。</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>カードは決して見せない</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>ベストカードがどこか議論する。持ち主はごまかそうとする。ルールではなく助言：手札が何か言おう。それを覚えた人が証言してくれる。</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>もう一つ助言：嘘を見抜く</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>嘘つきが言うのは、ほかの人の手札か、誰も覚えていないカード。全員の話が合うなら、中央を疑う。</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>アヤ</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>「手札は凧」</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>ケン</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>「本当。凧は僕が覚えた。手札は靴下」</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>ミオ</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>「手札は月」</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>沈黙。誰も月を覚えていない。</translation>
    </message>
    <message>
        <source>so</source>
        <translation>つまり</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>ミオの作り話。ベストカードはミオが持っている。</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>ベストカードは誰かの手か、中央か。過半数の一致が必要。独自の裁定：自分には投票できない。票が割れたら再投票か降参。降参ははずれ扱い。</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>4つの結末</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>誰がどこに入れても、得点はみんなの結論で決まる。</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>中央で、当たり</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>全員+1</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>中央で、はずれ</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>全員−1</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>誰かの手で、当たり</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>本人−1、ほかは+2</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>誰かの手で、はずれ</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>本人+2、ほかは−2</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>上級ルール、ベストカラー</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>全員が色を表向きに引く。緑は+3。止める方法は投票中止だけで、その場合は全員−1。独自の裁定：中止でラウンドは終わる。ほかの結論なら、緑は必ず得点する。</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>誰かが%n点になるまで続ける。</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>独自の裁定：同点なら勝利を分け合う。</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>アプリでは早めに切り上げてもいい。その場合はトップが勝つ。</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>everyone %1</source>
        <translation>全員%1</translation>
    </message>
    <message>
        <source>holder %1, the others %2</source>
        <translation>持ち主%1、ほかは%2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>ベストカラーありなら、緑は%1。投票中止で阻止できる：%2。</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>ハウスルール：得点は0未満にならない。</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>ベストカードが</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>当たり</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>はずれ</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>中央にある</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>誰かの手にある</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>わりといいカード</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>ベストカラー、%1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>わりといい色</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>1枚はベストカード。ほかも、わりといい。</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>5～9人
約30分</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>キットの作り方</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>実際のサイズで両面印刷、長辺とじ。透けない厚紙を使う。</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>実際のサイズで片面印刷。透けない厚紙を使い、色のカードは別の山にしておく。</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>十字から十字へ切る。カードは63.5 × 88.9 mmで、ポーカーサイズのスリーブに入る。</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>わりといいカード20枚、色9枚、白紙1枚ができる。白紙は捨てないこと。それがベストカード。</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>最後のページの投票用紙は秘密投票用。指さしでも足りる。</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>わりといいカードたち</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>プレイヤー：</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>投票者：</translation>
    </message>
    <message>
        <source>round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>みんなの結論</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>実際の場所</translation>
    </message>
    <message>
        <source>void</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>集計外</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>各マスは、そのラウンドの得点と合計。</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>チェック印：当たり。</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*：あとから修正。</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>最終スコア、全%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>スコアシート</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>途中経過、%nラウンド終了</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>%1は別の作者によるゲームです。Good Cardは非公式のサポートアプリです。</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>終了：%1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>ハウスルール：バツ%n個で脱落。</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>片面で印刷します。破線で切り、外側が無地になるよう、名前を内側にして点線で折ります。</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>予備のカード</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>ただいまゲーム中。言われたとおりにする前に、ひと呼吸。</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>優勝</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>カードあり</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>出来事</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>取り下げ：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>%1がカードを%n回見ました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>開始：%1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>終了：%1</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>スコアシート</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>コマンド：%1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>参考記録</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>Good Boy!とbest card!は別の作者によるゲームです。Good Cardは非公式のサポートアプリです。</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>参加者代表</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>%1と同時受賞</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>%1の賞状</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>シートが%nページを超えます。代わりにスコアをCSVで書き出してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>ポスターに載っています。</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>従った人にはバツとこのカードを。太枠にバツがついたら脱落。</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>印刷されませんでした。ページは 1-3,5 のように指定してください</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>全部で%nページしかありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>プリンター %1 に送れませんでした。プリンターを確認するか、PDFで保存してください。</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>このパソコンにはプリンターが設定されていません。PDFで保存してください。</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>プリンター %1 に送りました。</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>その期間に終了した試合はありません。</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>その期間には「%1」の試合があります。そのパーティーの期間を縮めるか、名前を消してください。</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>%2票対%3票で%1を疑い、当たりでした。</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>%2票対%3票で%1を疑い、はずれでした。</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>%1票対%2票で中央を選び、当たりでした。</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>%1票対%2票で中央を選び、はずれでした。</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>%1票対%2票で投票中止になりました。</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>勝利数で互角</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>それぞれ%n試合で%1勝</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>みんなのパーティー</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A date format of Qt: the first of two days in one year.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format</comment>
        <extracomment>A date format of Qt: the first of two days in one month.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>days</comment>
        <extracomment>The first and the last day of a party.</extracomment>
        <translation>%1～%2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%nラウンド</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>同時%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>%1 + 同時%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>%n試合で%1勝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>同時優勝%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>%n勝、同時優勝%1回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>チャンピオン</translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>ベストカードで%n回逃げ切り</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>名探偵</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>ベストハンドラー</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>おりこうさんで賞</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>コマンドに%n回従った</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>宿命のライバル</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>キャッチし合うこと%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>大逆転賞</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>%n点差から逆転勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>いちばんの接戦</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>%1はベストカードを持ちながら%n人をだまし、%2に罪を着せました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>%1はベストカードを持ちながら%n人をだましました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>いちばん大胆なブラフ</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>決めゼリフ</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>%1のひと言に、%2が従いました。</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>そしてチャンピオンは…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>遊んでくれてありがとう！</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2人中%1位</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>宿命のライバル：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>名前と期間</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>この期間に終了した試合が、パーティーに含まれます。</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>パーティーを保存</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>温泉旅行%1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>開始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>終了(&amp;U)</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--phones には 192.168.1.20:8642 のようにアドレスとポートを指定します。</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>復帰する</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>休む</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>試合を抜ける</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>抜けた人は勝てない。勝つ権利を残すなら、休むこと。</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>%1を入れる</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>ラウンドを流す。全員−1で、%1の+3もなし。</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>記録済み：%1。締め切りまで変えられる。</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>まだ投票していない。</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>%2人中%1人が投票済み。%3票で決まる。</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>公開投票。あなたの票はすぐ全員に見える。</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>あなたの色は%1。</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>あなたの色は%1。緑がいないので、色の得点はなし。</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>あなたは緑、ベストカラー。投票中止にならなければ+3。</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>%1は緑、ベストカラー。投票中止にならなければ+3。</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>あなたはこのラウンドのあと抜ける。</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>あなたは休み中。得点はそのまま。</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>あなたは次のラウンドから復帰。</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>あなたは次のラウンドから休み。</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>今のが最終ラウンド。</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>今のが最終ラウンド。勝者はホストが発表する。</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>ホストが次のラウンドを始める。</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>全員がカードを見せる。</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>ホストがカードをめくる。</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>ホストが公開投票にした。あなたの票は全員に見える。</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>ほかの人はプレイ中。</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>過半数なし。もう一度投票。</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>議論して、投票。</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>最終ラウンド</translation>
    </message>
    <message>
        <source>round %1 has begun.</source>
        <translation>ラウンド%1が始まった。</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>ホストが無効にした。</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>参加した。</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>次が最終ラウンド。トップが勝つ。</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>このページは開いたままで。次の試合にもついていく。</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>退場済み</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>ドッグハンドラー</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>あなたがカードを持っています。</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>あなたはカードを持っていません。</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>あなたは脱落しました。ばれないよう、続けるふりを。</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>%1が%2の席をリセットしました。</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>バツは紙のカードに書いてあります。</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>このページは開いたままに。次の試合にも引き継がれます。</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>%1さん、参加できました。ホストが準備中です。</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>参加を申し込む</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>パソコンを探しています…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>パソコンが応答しません。自動で再接続するので、ページは再読み込みしないでください。</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>ホストがスマホでの参加をオフにしました。</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>パソコンとの接続が必要です。つながったらもう一度どうぞ。</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>参加できました。ホストが試合を始めるのを待っています。</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>その他…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>自分宛てのメッセージを読む</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>記録されませんでした</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>本当にいいですか？</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>記録しない</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>それでも記録する</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>ルームコード</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>パソコンに表示されたルームコードを入力してください。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>あなたは誰？</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>下に名前があればタップ、なければ入力してください。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>自分ではない</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>%1、別のスマホで参加中</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>この席は別のスマホかブラウザーで使用中です。あなたの席なら、ホストがここへ移せます。</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>ホストに頼む</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>まだ参加していなければ名前を入力</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>%1のPIN</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>長押しでカードを見る</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>長押しせずに表示</translation>
    </message>
    <message>
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>締め切りまで%1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>まだ未記録。送信中…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>カードを持ってパソコンの前に集まり、何があったか話しましょう。</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>最初のカードは自分？</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>全員が確認します。隣の人には見せないでね。</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>%1さん、まだいますか？</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>前の試合のPINを使う</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>PINを決める</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>4桁のPINがあればパソコンも使えて、PINを忘れた人の本人確認もできます。</translation>
    </message>
    <message>
        <source>You have a PIN now.</source>
        <translation>PINを設定しました。</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>自分のメモ</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>メモは任意です。最後のふり返りに役立ちます。</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>%1の記録を送信中…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>%1の記録をつけました。</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>%1の記録をこのスマホに保存しました。パソコンの近くでこのページを開くと届きます。</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>未送信</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>In an empty field that need not be filled in.</extracomment>
        <translation>任意</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is a note, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>取り消し中：%1</translation>
    </message>
    <message>
        <source>Your latest note has to reach the laptop first.</source>
        <translation>まず、最新のメモがパソコンに届く必要があります。</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>このページには、JavaScriptが有効な新しいブラウザーが必要です。別のブラウザーを試すか、パソコンで遊んでください。</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>ボットとbest card!を練習(&amp;P)</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>Good Boy!の週末を体験(&amp;W)</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>ルーキー</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>「手とポケットを見せて」</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>金曜日、夕食の席で</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>カードはあなたの手に</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>つまり、あなたがドッグハンドラー。「取ってこい」や「おすわり」のような犬のコマンドに、Otisを気づかれずに従わせましょう。何と言いますか？</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>Otis、塩を取ってくれる？</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otisが塩を取りました。これは「取ってこい」。あなたはカードを見せ、Otisはバツとカードをもらいます。今度はOtisが引っかける番です。</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>座りなよ、Otis。疲れてるでしょ。</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>Otisが座りました。これは「おすわり」。あなたはカードを見せ、Otisはバツとカードをもらいます。今度はOtisが引っかける番です。</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>いい夜だね、Otis。</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>「そうだね」とOtis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>これでは従いようがありません。犬がしそうなことを頼んでみましょう。</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>そのまま待って、写真撮るから。</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>土曜日、湖のほとりで</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>Theoがカメラを構えています。今ではもう、誰がカードを持っていてもおかしくありません。どうしますか？</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>Theo、チーズって言って！</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>じっとして、にっこり</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>今のは「待て」。Theoがカードを見せ、あなたはバツとカードをもらいます。バツは自分で数えてね。いちばん少ない人が勝ちで、3個で脱落です。</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>何もなし。ところが…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>Theoはカードを別の場所に隠していました。チャレンジに失敗しても罰はありません。しばらくして、カードを持ったTheoが「サギがいるよ」とあなたを呼び寄せます。これは「おいで」。GOOD BOY! あなたはバツとカードをもらいます。バツは自分で数えてね。いちばん少ない人が勝ちです。</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>早く来て、サギがいるよ！</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>土曜日、キッチンで</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>またあなたの番</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>Priyaは料理中で、何も疑っていません。何と言いますか？</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>フライパンを置いて、火が出てる！</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>それは対象外</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>Priyaが手をはなして、夕食は無事でした。でも、安全のためのお願いは対象外。だから、いつでも安心して従えます。</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>スプーンは置いて。私が混ぜるよ。</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>今のは「はなせ」。Priyaはバツとカードをもらいます。パソコンに走る必要はありません。全部、最後でだいじょうぶ。</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>鍵を持ってきてくれる？</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>日曜日、残り数分</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>Mabelが片手をポケットに入れたまま、やけに優しく頼んできます。どうしますか？</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>ソファ、空いてるよ。</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>こっちに来て、これ見て！</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>あった！</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>チャレンジでカードを発見。カードはあなたのもので、誰にもバツはつきません。ポケットに入れたまま、時間切れになりました。</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>鍵を持っていく</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>今のは「取ってこい」。2個目のバツです。ポケットを見せてもらえば、バツなしでカードが手に入ったのに。カードを持ったまま、時間切れになりました。</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>バックアップには、進行中の%n試合の秘密が含まれます。ファイルを持つ人は誰でも読めます。</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>その間に試合に秘密が加わりました。保存はしていません。もう一度バックアップしてください。</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>アーカイブをバックアップ</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>Good Cardのバックアップ</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>バックアップを復元中</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>キャンセルしても、復元済みの試合は残ります。</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>バックアップの%n試合を残して中止しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>BG Stats用QRコード</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>リンクをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>人数が多すぎてQRコードにできません。リンクをコピーして、スマホで開いてください。</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>BG Statsアプリの入ったスマホのカメラで読み取ると、プレイが記録されます。</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>リンクには名前、スコア、日付が含まれ、開くとBG Statsに送られます。Good Card自体は何も送信しません。</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>BG Statsに送る</translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>終了した試合：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>最多勝</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>最高勝率</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>最多出場</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>決着の投票で的中率トップ</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>最多キャッチ</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>いちばん従順</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>%n試合で%1勝</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>最高%1連勝、現在%2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>最高%1連勝、現在%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>ブラフ%n回中%1回成功</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>%n回キャッチされた</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>天敵は%1（%2回）</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>試合ファイル</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>この試合には、プレイヤーがまだ見てはいけない秘密があります。ファイルを開けば誰でも読めます。</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>ファイル内の%n試合がアーカイブに入りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>2つの名前を統合</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>両方の試合を1人分として数えます。あとで分けることもできます。</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>この名前(&amp;T)</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>統合先(&amp;R)</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>統合した名前を分ける</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>%1と統合する前の試合が、この名前に戻ります。</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>分ける(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>殿堂(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>試合ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>試合ファイルを開く</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>試合ファイルを保存(&amp;M)…</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>試合ファイルを保存</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>スコアを書き出す</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>スプレッドシート</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>スコアをCSVで書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>スコアをセミコロン区切りのCSVで書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>スコアをセミコロン区切りのCSVで書き出す(&amp;C)…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>スコアをカンマ区切りのCSVで書き出す(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>アーカイブをバックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>バックアップを復元(&amp;R)…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>試合をリプレイ(&amp;L)</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>BG Statsに送る(&amp;B)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>覚えた</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>手札</translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>票：%1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>ラウンド%1／%2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>ラウンド%1は無効。</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>ベストカード：%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>%1、ホストが調整</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>得点：%1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>手札：%1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>名前は1～64文字にしてください。</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>この試合にその席はありません。</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>そのプレイヤーはすでに試合に参加しています。</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>IDは英数字、ドット、ハイフン、アンダースコアで64文字までです。</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>そのプレイヤーは試合を抜けました。</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>試合は終了しました。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す操作はありません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直す操作はありません。</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>修正は1試合につき500回までです。</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>Good Boy!は2～50人で遊びます。</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>別々のプレイヤーが2人必要です。</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>キャッチやチャレンジには「at」で時刻の指定が必要です。</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>その時刻は試合開始より前です。</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>その時刻は期限を過ぎています。</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>期限が試合開始より前です。</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>期限を過去には変更できません。</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>コマンドは50個まで、それぞれ1～200文字です。</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>シークレットカードと紙のカードは併用できません。</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>シークレットの試合では元に戻せません。各自が自分の記録を修正します。</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its result.</source>
        <translation>シークレットの試合は、結果が出るまで誰も手を加えられません。</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>個人ページがあるのはシークレットの試合だけです。</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>そのプレイヤーにその記録はありません。</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>この試合は紙に記録するので、入力できるのはカードの合計だけです。</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>合計は、プレイヤーごとに1つの数が必要です。</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>バツの数は、0から脱落する個数までです。</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>脱落したプレイヤーはカードを持てません。</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>PINのリセットには、ほかのプレイヤーが2人必要です。</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>best card!は5～9人で始めます。</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>人数が足りなくなります。代わりに試合を終了してください。</translation>
    </message>
    <message>
        <source>That player is sitting out.</source>
        <translation>そのプレイヤーは休み中です。</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>そのプレイヤーは休み中ではありません。</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>各ラウンドに3人以上必要です。</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>このテーブルは満席です。</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>ラウンドの途中です。先に採点するか、無効にしてください。</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>進行中のラウンドはありません。</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>そのラウンドは行われていません。</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>緑が得点になるのは、ベストカラーのルールのときだけです。</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>その色の組み合わせは、9枚のカラーカードからは引けません。</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>配るカードには、覚えた各カードとベストカードが1枚ずつ必要です。</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>このラウンドは実物のカードを使うので、見るものはありません。</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>自分には投票できません。</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>投票中止を選べるのは、誰かが緑のときだけです。</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>降参は投票ではなく、話し合いで決めます。</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>それは前の投票への票です。</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>結論はもう出ています。</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>結論が出ていないので、カードはめくれません。</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>ベストカードがあった場所（プレイヤーか中央）を指定してください。</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>ベストカードは別の場所に配られています。</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>カードはもう公開されました。ラウンドを修正するか、無効にしてください。</translation>
    </message>
    <message>
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>ルール「followCard」「onHonour」「openStart」には「secret」が必要です。</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>コマンドとセリフは、それぞれ200文字までです。</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>公開スコアボードにふり返りはありません。</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>今はふり返り中ではありません。</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>ふり返り中はその操作はできません。</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>その出来事は、ふり返りに出てきていません。</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>チャレンジには「author」でカードを持っていたプレイヤーの指定が必要です。</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>その時刻はまだ来ていません。</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>試合の終了は未来の時刻にしてください。</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>シークレットカードは3人以上で使います。2人では持ち主がわかってしまいます。</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>PINは4桁の数字です。</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>%1はPINを決めていません。</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>%1のPINと違います。</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>この席にはすでにPINがあります。</translation>
    </message>
    <message>
        <source>Choose two players who have a PIN.</source>
        <translation>PINを持つプレイヤーを2人選んでください。</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>この席はたった今埋まりました。</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>パソコンでページを開けるのはチェックイン中だけです。</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>その席は別のスマホが使っています。</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>このスマホにはもう席があります。</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>このスマホには、その試合の席がありません。</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>ホストはもう試合の準備をしていません。</translation>
    </message>
    <message>
        <source>Phones cannot call for that round now.</source>
        <translation>今はスマホからそのラウンドを提案できません。</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>ホストは準備中か、別の画面を表示しています。</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>それはもう一方のゲームの操作です。</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>このスマホの席はリセットされました。席に戻せるのはホストだけです。</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>ホストを待っている人が多すぎます。少ししてからもう一度どうぞ。</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>そのあとパソコンで投票したので、そちらが有効。</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>名前には、目に見える文字が必要です。</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>スコアボードでは%1がカードを持っています。すでに記録済みかもしれません。</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>スコアボードでは%1は脱落しています。すでに記録済みかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>PINの間違いが多すぎます。%n秒後にもう一度どうぞ。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>パソコンに保存できませんでした。</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>このバージョンのGood Cardでは、その操作はできません。</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>コードの間違いが多すぎます。%n秒後にもう一度どうぞ。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>ルームコードが違います。</translation>
    </message>
</context>
<context>
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>同点はよくあります。勝利を分け合うか、キャッチ数で決めましょう。</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>ゲームはこれで全部です。Escでホームに戻れば、本番の週末を始められます。</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>それには誰も心当たりがありません。「元に戻す」で戻れます。</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>「%1」みんなは首を横に振っています。「元に戻す」で答えを1つずつ取り消せます。</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>時間切れですが、スコアは誰も知りません。そこで、みんなで何があったか話します。あなたは%1で、クリック係です。</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>みんながうなずきます。たしかにありました。</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>見つけたのはあなた。%1をクリック。</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>%1「カードを見つけられちゃった」。「見つかった」をクリック。</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>カードはあなたのポケットの中。みんなに見せて、「まだ持っている」をクリック。</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>あなたは%1をキャッチしました。%1をクリック。</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>%1「きみをキャッチしたよ！」%2をクリック。</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>%1「%2をキャッチしたよ」。%2をクリック。</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>これで全員の数が合いました。記憶はあやふやなので、勝敗はこの答え合わせで決まります。</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>あなたが数えたバツはもっと多いはず。%1をクリック。</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>%1「待って、バツはもっとあったよ！」キャッチを1つ忘れていました。%1をクリック。</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>%1「あ、それ私だ！」%1をクリック。</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>ショーを終了</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>画像としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>画像として保存(&amp;M)…</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>画像として保存</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>過半数</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>開票。</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>再投票か、話し合いか、降参。</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>延長戦</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>これで最後</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>あなたのカードと画像はスマホに届いています。</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>記録し忘れたキャッチはない？</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>%1、パソコンへどうぞ。</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>最初にカードを持つのは誰？</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>誰かがカードを持っています。誰も信じちゃだめ。</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>メモより：</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>手札はティーポット。</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>本当。ティーポットは私が覚えた。</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>持っている人</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>覚えた人</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>今夜の勝者</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>席についてね。まもなく始まります。</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>ここまでの勝利数</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>遊ぶのは誰？</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>遊ぶのは誰。</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>スマホで参加しよう</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>スマホで参加</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>バツは同数、キャッチ%n回で上回りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>right.</source>
        <translation>当たり。</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>はずれ。</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>わりといい。</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>時間。</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>票で過半数</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>確認済み</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>投票済み</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>ほかの人はよそ見を。</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1の番。</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>気が変わるなら今のうち。</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>%1に1票</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>退場</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>動きなし。誰もキャッチされませんでした。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません：%1。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>テキストがUTF-8でも、BOM付きのUTF-16でもありません。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>修復(&amp;R)</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>アーカイブは使えます</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>パーティーの終了を開始より前にはできません。</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>パーティー名は%n文字までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the card.</source>
        <translation>カードは%1が持っています。</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>殿堂</translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>票は締め切りまで伏せられる。</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>大画面に注目。</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>／</translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>そのラウンドは無効。</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>延長戦。単独トップで勝ち。</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>%1点先取で勝ち。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>試合</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>パーティーの画像</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>覚えたカード</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>手札</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>ベストカードはどこ？</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>時間です！</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>誰に見つかった？</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>%1をキャッチしました。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>何と言った？</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>誰かをキャッチした</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>誰かに見つかった</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>別々のプレイヤーを2人選んでください。</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>勝利に必要な点(&amp;P)</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>得点は0未満にならない(&amp;Z)</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>トップが同点なら延長戦(&amp;T)</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>投票済み</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>覚えたカード：%1</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>%1点先取。</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>得点は0で止まる。</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>得点はマイナスもある。</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>同点なら延長戦。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>ほか%n</numerusform>
        </translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>GOOD BOY!</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>%1点先取</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>時間制限なし</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>誰かがカードを持っています</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n試合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>キャッチ%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>ブラフの達人</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>%n票中%1票的中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>%n回キャッチした</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>yyyy年M月d日(ddd)</translation>
    </message>
    <message>
        <source>X’s</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>キャッチ</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>best card! キット</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>ホストが調整</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>best card! スコアシート</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>ハウスルール：同点ならキャッチ数で決着。</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>安全のためのお願いは対象外です。必ず従いましょう。</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>Good Boy! キット</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>途中退場</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>カードの行方</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>Good Boy! スコアシート</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最終スコア</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG画像</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>過半数なし。</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>1枚はベスト。ほかも、わりといい。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n人が同時優勝！</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>そして優勝は…</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>ベストカラーは%1。</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>%1、カードを見て。</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>説明する。証言する。少し嘘をつく。</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>統合(&amp;M)</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>アーカイブが破損しています</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>カードが来る。</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>ラウンド%1を配る</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>最終ラウンドにする</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>投票を締め切る</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>延長戦で決める</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>ゲームを終える(&amp;E)</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>タオルを取ってくれる？</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>全員、カードを見て。</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>あと1分</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>2分タイマー</translation>
    </message>
    <message>
        <source>look at your two cards.</source>
        <translation>自分の2枚を見よう。</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>手札は何だと言う？</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>全%nラウンド。ほかの人も、わりとよかった。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>ここまでのメモではバツ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>最初にカードを持つのはあなたです。</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>最初にカードを持つのはほかの人です。</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>最初にカードを持つのは%1です。</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>このあと全員が1人ずつ隠し場所に寄り、ハンドラーだけがカードを取ります。</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>わかった</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>ここまでのメモ</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>メモはまだありません。</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>誰をキャッチした？</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>%1にカードを見つけられました。</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>カードを見る</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>ここまでのメモによるカード</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>カードはまだ見られません</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>メモがあなたまでつながると、カードを見られます。あなたに渡した人が、まだメモしていないのかもしれません。</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>見つけた！</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>ゲームを終えて、何があったか聞かせてね。</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>全員が投票した。</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>OK(&amp;O)</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>最終ラウンド。トップが勝つ。</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>覚えたカード：%1。手札：%2。</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>パソコンを%1へ。</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>この人を飛ばす</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>%1位</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>%1、どこだと思う？</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>%1、おいで！</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>同点をキャッチ数で決める</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>おりこうさんは誰かな？</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>yyyy/M/d</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>このパソコンはネットワークに接続されていません。</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>ショー</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最終日</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>席のスコアはそのままです。人違いなら、同じ名前でも、正しい人の名前を入力してください。</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>変更(&amp;R)</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>新しい名前(&amp;N)</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>%1のスコア</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>スコアを書き換えたり、紙から引き継いだりできます。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>新しいスコア(&amp;S)</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>いない間は勝てない。戻ってきたときのために、得点は残る。</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>best card!は5人以上向け。3人でも続けられるが、いまひとつ。</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>抜ける人は勝てません。帰る前に誰か1人とこっそり話し、カードを持っていればその人に渡します。持っていたかどうかは、ほかの人にはわかりません。</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>抜ける人は勝てません。カードを持っていれば、バツなしで引き継がれます。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1を外しますか？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>外す(&amp;R)</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>こっそり話す相手(&amp;W)</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>カードの引き継ぎ先(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play again from the next round</source>
        <translation>次のラウンドから復帰(&amp;P)</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>次のラウンドから休む(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>呼び戻す(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>バツなしでカードを渡す(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>スコアを設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>試合から外す(&amp;R)…</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>勝者なし。</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1が同時優勝！</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>in a duration</comment>
        <extracomment>Stands between days, hours and minutes.</extracomment>
        <translation> </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A date or a weekday, then a time of day.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let in the port, which is the number after the colon.</source>
        <translation>このパソコンのファイアウォールで、ポート（コロンのあとの数字）を許可してください。</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>次のパッケージをインストールして、Good Cardを再起動してください：%1。</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>このパソコンのファイアウォールで、Good Cardへの接続を許可してください。</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>システムの設定で音声を追加して、Good Cardを再起動してください。</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>このシステムでは、Good Cardはスリープを防げません。パーティーの間はスリープとスクリーンセーバーをオフにしてください。</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>WindowsのファイアウォールでGood Cardを許可してください。スタートメニューで「Windows ファイアウォールによるアプリケーションの許可」を検索し、Good Cardの「プライベート」と「パブリック」の両方にチェックを入れます。</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>Windowsの設定の「時刻と言語」→「音声認識」で音声を追加して、Good Cardを再起動してください。</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>1人目(&amp;F)</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>1人目のPIN(&amp;P)</translation>
    </message>
    <message>
        <source>Sec&amp;ond player</source>
        <translation>2人目(&amp;O)</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>2人目のPIN(&amp;I)</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>席をリセット</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>ほかの2人が%1の本人確認をします。席のPINとスマホは解除され、全員に知らされます。</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>この画面はみんなに見えていますか？</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>スマホのない人は、この画面で自分の秘密を見ます。テレビやプロジェクターにミラーリングしていると、全員に見えてしまいます。</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>いいえ、見るのは1人だけ(&amp;N)</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>はい：全員スマホを使う</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>ゲストはコードを読み取るだけ。インストールは不要です。</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>はい：実物のカードを使う</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>はい：公開投票にする</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>スコアはそのままで、このラウンドをやり直します。</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>はい：メモなしで遊ぶ</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>はい：最初のハンドラーは公開で抽選</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>このページのキーが先頭です。Tabでフォーカスを移動し、Spaceで押します。</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>Good Cardについて(&amp;A)</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>別の作者による2つのプリント＆プレイゲーム、Good Boy!とbest card!の非公式サポートアプリです。Qtで作られた、MITライセンスの自由ソフトウェアです。翻訳はAIモデルによるものです。</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>次のラウンドから、0点でスタートします。</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>0からのスタートです。</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>%1は元の席とスコアで復帰します。</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>プレイヤー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>プレイヤーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>再戦(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>この試合を削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>この試合を削除しますか？</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>%2による%1の試合は、殿堂からも完全に削除されます。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>スマホは各ブラウザーの設定に従います。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>長押しではなく、1回押してカードを見る(&amp;P)</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>ナレーターがしゃべる(&amp;N)</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>%2に遊んだ%1</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>このパーティーの%1（%2の人とは別人）</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>両方：%1と%2は同じ人</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>初めての人</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>%1はどの人？</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>この試合は、その人の成績になります。</translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>アプリが配る(&amp;A)</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>カードは不要。パソコンを回すか、スマホを使う。</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>パソコンを回して秘密投票(&amp;B)</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>上級ルール、ベストカラー：緑は+3(&amp;C)</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>色はアプリが引く(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>実物のカード(&amp;R)</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>配るのは自分たち。採点はアプリで、1ラウンドにキー3回。</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>閉会式</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>The part&amp;y</source>
        <translation>パーティー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>スコアシートとキットを印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>スマホ(&amp;P)</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>カードを印刷…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>テレビでショー(&amp;T)</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>パソコンを電源につないでください。スリープすると、スマホの接続が切れます。</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>終了時刻</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>%1位：%2。%3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>統合…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>分ける…</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>両方のゲーム</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>ランキング(&amp;R)</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>トロフィーはまだありません</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>試合を終えると、勝者のカップがここに並びます。ゲームや期間も変えてみてね。</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>友だちを引っかけて、コマンドに従わせよう。2人から、週末まるごと。</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>1枚はベスト。それを探す。5～9人、30分。</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>新しい試合</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>公開スコアボード(&amp;O)</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>PINなしの自己申告制(&amp;N)</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>同点ならキャッチ数で決着(&amp;B)</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>最初のハンドラー(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>脱落するバツの数(&amp;X)</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>ひと晩</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>週末</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>1週間</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>長さを指定</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>日時を指定</translation>
    </message>
    <message>
        <source> h</source>
        <extracomment>Follows a number of hours.</extracomment>
        <translation> 時間</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source> min</source>
        <extracomment>Follows a number of minutes.</extracomment>
        <translation> 分</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>End date and time</source>
        <translation>終了日時</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>期間(&amp;D)</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>抽選</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>%1に終了します。電源接続中はスリープせずにお知らせしますが、ふたを閉じると鳴りません。</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>シークレット(&amp;C)</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>バツは各自で数え、最後にみんなでふり返ります。</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>バツもハンドラーも全員に見えます。2人や、子どもと遊ぶときに。</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>最初のハンドラーをこっそり抽選(&amp;S)</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>カードを印刷するか、カード代わりの小物を1つ決めてください。</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>こっそり抽選するには、開始時のチェックインかスマホが必要です。</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>記憶が頼りになるのは1～2日。それより長いなら、メモを取るか、印刷したカードに書きましょう。</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>好きなときに終えられます。</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>はじめて？ひとりで2分、試してみよう。</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>カードも仲間もまだ不要。何も保存されません。</translation>
    </message>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>進行中の試合はありません。上からゲームを選びましょう。</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>進行中(&amp;P)</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>勝者はここに刻まれます。</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>終了済み(&amp;D)</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>%1の遊び方</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>前回：%1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>初参加</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>スマホで参加中</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>別人ならSpaceを押してください。</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>同じ人が重複？</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1と%2は名前が似ています</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>両方の試合が1人の成績になります。人違いが1試合だけなら、その試合を開いて名前を変更してください。</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>対象(&amp;W)</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>%1は実は%2</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>同じメンバーで別のゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>試合(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>プロジェクター(&amp;J)</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>1試合は100,000手までです。この試合を終了してください。</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>フィナーレ待ち：%1</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1、%2まで</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>%1、%2に終了</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1、%2から</translation>
    </message>
    <message>
        <source>%1, put away, begun %2</source>
        <translation>%1、片づけ済み、%2に開始</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>追加する名前</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>名前を入力してEnter、またはリストを貼り付け</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>名前が50人を超えています。</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>「%1」の列</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>省略または短縮しました。クリックで戻せます：</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>ハウスルール</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>パーティー(&amp;P)</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>チャンピオンと各賞</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>パーティー</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>名前と期間…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>パーティーの名前や期間を変える</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>スマホ向けの縦長</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>グループチャットへの貼り付けに</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>まとめと、各賞の賞状</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>閉会式を始める</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>大画面と全員のスマホで</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>パーティーはまだありません</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>試合を終えると、チャンピオンと各賞がここに並びます。</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>初日</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>過去30日</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>昨年</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>期間を指定</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>期間(&amp;W)</translation>
    </message>
</context>
<context>
    <name>goodcard::PutAwayButton</name>
    <message>
        <source>The match is kept under Finished, with no winner. Open it there to play on.</source>
        <translation>試合は勝者なしで「終了済み」に残ります。そこから開けば続きを遊べます。</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>%1の試合を片づける</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>テーブル</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayPage</name>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>リプレイ：%1</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Players, in seat order</source>
        <translation>プレイヤー（席順）</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>スマホを解除</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>アーカイブを検査して修復(&amp;K)…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>アーカイブを検査して修復</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>毎日のバックアップを作成できませんでした。%1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>アーカイブが削除または移動され、元に戻せません。終了する前にバックアップしてください。%1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>まだ読める試合をすべて救出し、毎日のバックアップで補います。破損したファイルは、新しいファイルの隣に残します。</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>アーカイブが削除されたか、置き換えられたか、破損していました。すべての試合を %1 に復元しました。</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>Good Boy!の週末を体験</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>%1（%2／%3）</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>さて、勝ったのは？</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>あなたのバツ：%1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>別の人</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>遊ぶのは誰？</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>遊ぶのは誰。</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>どう遊ぶ？</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>どう遊ぶ。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>現在%n人。2～50人で遊べます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>現在%n人。必要なのは5～9人。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>ショーを開始(&amp;R)</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>ウィンドウで表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>暗転(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>アニメーションをスキップ(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>画面を入れ替える(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>画面を識別(&amp;I)</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>ミュート(&amp;U)</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>音はオフです。</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>音はオンです。</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>音量を上げる(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>音量を下げる(&amp;Q)</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>音量は10段階の%1です。</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>プロジェクター</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>退場済み</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>スマホで参加中</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>バツは非公開</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>カードあり</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1は抜けた。</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>このラウンドは無効。</translation>
    </message>
    <message>
        <source>player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>PIN chosen %1</source>
        <translation>PIN設定：%1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>ゲームをプレイ中</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>勝利数レース</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>player before</source>
        <translation>前の人</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>time. no rush.</source>
        <translation>時間。急がなくていい。</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>休み：%1。</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>次のラウンドから休み：%1。</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>次のラウンドから参加：%1。</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>次のラウンドから：%1</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>このラウンドを無効にする(&amp;V)</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>そのラウンドはなかった。次が始まるまで、出入りは自由。</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>ハウスルールを変更(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>秘密投票(&amp;H)</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>最終ラウンドを宣言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>今すぐ終了(&amp;F)</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>最終スコア</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>ラウンド%1。%2点先取。</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>ラウンドをクリックで修正。</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>タイマーを止める(&amp;T)</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>この画面はみんなに見えている…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>ここをクリックかSpaceでカードを見る</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>ここかSpaceを長押しでカードを見る</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>両方とも忘れずに。覚えたカードは場のどこかにあり、あなたはその証人になれる。</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>覚えた</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>%1はスマホで投票する。</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>手元になければ、ここでも投票できる。</translation>
    </message>
    <message>
        <source>that is me</source>
        <translation>本人だ</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>誰でも見ていい。見たことは全員にわかる。</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>見たい人は？</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>アプリが混ぜる。各自こっそりカードを見る。</translation>
    </message>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>全員が1枚覚える。ベストカードを混ぜて配る。</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>アプリが混ぜて配る。</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>このうち1枚がベストカードになる。</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>で、勝ったのは？</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>ラウンド%1を始める</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>緑はいない</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>このゲームは永遠に続くことがある。</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>配って、色を引く。</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>ラウンド%1の緑は誰？</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>休み</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>ラウンド別の得点</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::StepPanel</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n票</numerusform>
        </translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and green gets no +3.</source>
        <translation>ラウンドを流す。全員−1で、緑の+3もなし。</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>単独トップが出るまで。</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>テーブルに戻る</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>票を変える</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>投票受付中。</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>議論する。それから結論を選ぶか、票を取る。%n票で決まる。</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>再投票</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>票を取る</translation>
    </message>
    <message>
        <source>settle it aloud</source>
        <translation>話し合いで決める</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>投票に戻る</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>みんなの結論は？</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>これが投票の代わりになる。</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>最後の票から3秒で、自動的に締め切る。</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>話し合って、もう一度投票。降参ははずれ扱い。</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>カードを見せる</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>緑の人</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>結論はここ</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>ここに投票</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>本当はここ</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>自分のカード</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>カードをめくる</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>結論を変える</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>結論はそのまま</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>では、新しい結論は？</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>カードを表に。本当の持ち主は誰？</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>どれかキーを押すとスキップ。</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>ベスト</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>このパソコンには音声合成エンジンがありません。%1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>このパソコンには、この言語の音声がありません。%1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>このパソコンの唯一の音声はこの言語を読めないため、ナレーターはしゃべりません。</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>スクリーンリーダーの動作中は、ナレーターはしゃべりません。</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>ほかの名前</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>名前のグループ%1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>今いない</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>チェックインを終了</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>%1です</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>全員が1人ずつパソコンへ。そうすれば何もばれません。</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>全員がわかる場所にカードを隠してください。それから1人ずつ、最初のハンドラーが自分かどうか確かめます。</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>合計を入力(&amp;T)…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>期限を変更(&amp;L)…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>コマンドを編集(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>PINを忘れずに：%1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>%1さん、まだいますか？どこかをクリックしないと、このページは隠れます。</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>%1の個人ページ</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>秘密の抽選</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>メモを保存</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>何と言った？ふり返りでセリフを紹介します。</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>誰が見たかは、最後に全員に知らされます。</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>ここまで</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>カードは%1の手に</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>誰かがカードを見つけた</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>まだ誰もキャッチされていません。</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>期限前の出来事を記録してから、ゲームを終えましょう。</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>誰かがコマンドに従ったら、その人の名前をクリック。</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>次に従うのは誰？その人の名前をクリック。行を修正するには、その行をクリック。</translation>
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
        <translation>こんにちは、%1さん</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>新しいPINを決める</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>PINを忘れた…</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>4桁のPINを決めてください。個人ページの鍵になり、次の試合でも使えます。</translation>
    </message>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>ほかの人に見られないように、PINを入力してください。</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>前の試合のPINを入力してください。</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>%1に決めたPINを入力してください。</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>試合は%1に終了しました。</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>カードを見た人：%1。</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>誰が誰をキャッチ？</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>ストーリーを修正</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>誰もキャッチされませんでした。</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>勝利を分け合う</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>チェックインでキャッチをメモ</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>さあ、遊んでおいで。バツは自分で数えてね。最後までパソコンは要りません。</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>みんなを集めて、ゲームを終えましょう。勝敗はふり返りで決まります。</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>最初のカードは%1の手に</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>ここまでのストーリー</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>バツが足りなければ名前を、多すぎればその行をクリック。</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>ふり返りを始める</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>合計だけ入力…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>まだ持っている</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>ストーリーはここまで</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>見つかった</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>ヒントを見る</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>別の人が持っていた</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>セリフを追加…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ゲームを続ける</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>はい、追加する</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>いいえ、メモを捨てる</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>全員の数が合った。勝者は？</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>誰も覚えていない</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>それから？</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>結果に戻る</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>キャッチされた人の名前をクリック。</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>その夜は夏時間への切り替えでこの時刻がないため、%1になります。</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>%1がスマホで参加しました。</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>スマホの接続先が %1 になりました。</translation>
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
        <translation>有線</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>その他のネットワーク</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>VPNまたはコンテナー</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>このパソコンのみ</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>スマホ参加をオン</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>スマホ参加をオフ</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>参加用QRコード</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>スマホがつながらないとき</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>スマホをこのパソコンと同じWi-Fiにつなぎ、モバイルデータとVPNをオフにしてください。</translation>
    </message>
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>スマホ参加がオンの間、このパソコンは自動ではスリープしません。ふたを閉じるとスリープします。</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>通信は暗号化されません。信頼できるネットワークを使ってください。</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>ルームコード：%1</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>スマホのブラウザーで、カードの確認、投票、キャッチの記録ができます。インストールもインターネットも不要です。</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>このアドレスはこのパソコンでしか開けません。ネットワークに接続するか、下から選んでください。</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>コードを読み取るか、このアドレスをブラウザーに入力してください。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>もう参加できます。試合の準備中に、各自で名前を入力してもらえます。</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>席を移すには、ここで解除します。そのあと別のスマホで名前をタップするか、パソコンで遊びます。</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>このスマホを解除</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>パソコンで参加</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>%1の席は、別のスマホかパソコンで使えるようになりました。</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>ゲスト用やホテルのネットワークでは、端末どうしがつながらないことがよくあります。1台のスマホでテザリングを始め、パソコンとほかのスマホをそこにつないでください。インターネットは使いませんが、iPhoneではモバイルデータ通信をオンにしておく必要があります。</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>スマホから%2の%1の席に申し込みがあります。本人ですか？</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>%1が次の試合への参加を希望しています。</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>もう1人の%1が%2への参加を希望しています。</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>%1が%2への参加を希望しています。</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>許可する</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>あとで</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>ほかに%n人が待機中</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>%1はこのラウンドのあとに参加します。</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>%1に用意するはずだった席が、「元に戻す」でなくなりました。</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>%1が%2への復帰を希望しています</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>%1は次の試合から参加します。</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>スマホは %1 のポート%2を使えません：%3</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>パソコンを待っています…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>アドレスを表示</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>テレビでショー</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>ショーのQRコード</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>プロジェクターかテレビをつないで、F5を押します。</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>テレビのブラウザーで</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>ケーブルで</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>同じWi-Fiのスマートテレビ、タブレット、別のパソコンでアドレスを開くと、それがプロジェクターになります。音はこのパソコンから出ます。</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>Fronts only</source>
        <translation>表面のみ</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>パーティー全体を1ページに</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>賞状</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>チャンピオンと各賞に</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>最終スコア</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>ここまでのスコア</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>この試合</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>バツは終了まで秘密</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>新しいスコアシート</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>このメンバーの名前入り</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>手書き用の白紙</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>カード、色、投票用紙、ルール</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>レター</translation>
    </message>
    <message>
        <source>For a printer that prints on one side</source>
        <translation>片面印刷のプリンター向け</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDFで保存…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFで保存</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDFファイル</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>%1～%2 / %3ページ</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>この試合のカードとポスター</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>カードとポスター</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>ほかの画面がありません。プロジェクターがミラーリング中なら、デスクトップを拡張してください。</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>先にこのページを閉じてください。入れ替えると、もう一方の画面に映ってしまいます。</translation>
    </message>
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>このデスクトップでは、プログラムからウィンドウを動かせません。もう一方の画面へドラッグすると、ショーがこの画面に映ります。</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>ショーの画面が外れました。画面をつなぐと再開します。</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>ショーを再開しました。</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>ショーを表示中</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>2つ目の画面がないため、試合中はショーがこの画面いっぱいに表示されます。ケーブルなしでテレビに映すには、Shift+F5を押してください。</translation>
    </message>
</context>
</TS>
