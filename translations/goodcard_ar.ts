<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar_EG" sourcelanguage="en">
<context>
    <name>BestCardScript</name>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n ثانية.</numerusform>
            <numerusform>ثانية واحدة.</numerusform>
            <numerusform>ثانيتان.</numerusform>
            <numerusform>%n ثوانٍ.</numerusform>
            <numerusform>%n ثانية.</numerusform>
            <numerusform>%n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>no pressure.</source>
        <translation>لا ضغط.</translation>
    </message>
    <message>
        <source>start pointing.</source>
        <translation>ابدؤوا الاتهامات.</translation>
    </message>
    <message>
        <source>a hunch will do.</source>
        <translation>الحدس يكفي.</translation>
    </message>
    <message>
        <source>wrap it up.</source>
        <translation>اختصروا.</translation>
    </message>
    <message>
        <source>welcome. one card is the best. the others are pretty good.</source>
        <translation>أهلًا. بطاقة واحدة هي الأفضل. البقية لا بأس بها.</translation>
    </message>
    <message>
        <source>some of you are new. the lesson takes two minutes.</source>
        <translation>بعضكم جديد. الدرس يستغرق دقيقتين.</translation>
    </message>
    <message>
        <source>talk, and vote again.</source>
        <translation>تكلّموا، وصوّتوا مجددًا.</translation>
    </message>
    <message>
        <source>democracy is hard. vote again.</source>
        <translation>الديمقراطية متعبة. صوّتوا مجددًا.</translation>
    </message>
    <message>
        <source>someone will have to change their mind.</source>
        <translation>على أحدكم أن يغيّر رأيه.</translation>
    </message>
    <message>
        <source>that settled nothing. again.</source>
        <translation>لم يُحسم شيء. من جديد.</translation>
    </message>
    <message>
        <source>you may also agree aloud, or give up, which scores as wrong.</source>
        <translation>لكم أيضًا أن تتفقوا بالكلام، أو تستسلموا فيُحسب ذلك خطأ.</translation>
    </message>
    <message>
        <source>bold.</source>
        <translation>جرأة.</translation>
    </message>
    <message>
        <source>we shall see.</source>
        <translation>سنرى.</translation>
    </message>
    <message>
        <source>noted.</source>
        <translation>عُلم.</translation>
    </message>
    <message>
        <source>if you say so.</source>
        <translation>كما تشاؤون.</translation>
    </message>
    <message>
        <source>interesting.</source>
        <translation>مثير للاهتمام.</translation>
    </message>
    <message>
        <source>no comment.</source>
        <translation>لا تعليق.</translation>
    </message>
    <message>
        <source>show your cards.</source>
        <translation>اكشفوا بطاقاتكم.</translation>
    </message>
    <message>
        <source>time. vote when you like.</source>
        <translation>انتهى الوقت. صوّتوا متى شئتم.</translation>
    </message>
    <message>
        <source>that was the timer. it has no authority.</source>
        <translation>كان ذلك المؤقت. لا سلطة له.</translation>
    </message>
    <message>
        <source>time is up. opinions, please.</source>
        <translation>انتهى الوقت. آراءكم من فضلكم.</translation>
    </message>
    <message>
        <source>never mind.</source>
        <translation>ما علينا.</translation>
    </message>
    <message>
        <source>that did not happen.</source>
        <translation>ذلك لم يحدث.</translation>
    </message>
    <message>
        <source>as you were.</source>
        <translation>كما كنتم.</translation>
    </message>
    <message>
        <source>the others were pretty good.</source>
        <translation>البقية لا بأس بهم.</translation>
    </message>
    <message>
        <source>round %1.</source>
        <translation>الجولة %1.</translation>
    </message>
    <message>
        <source>round %1. fresh cards.</source>
        <translation>الجولة %1. بطاقات جديدة.</translation>
    </message>
    <message>
        <source>this is round %1.</source>
        <translation>هذه الجولة %1.</translation>
    </message>
    <message>
        <source>round %1. trust no one.</source>
        <translation>الجولة %1. لا تثقوا بأحد.</translation>
    </message>
    <message>
        <source>green gets +3, unless the table votes not to vote, at −1 each.</source>
        <translation>للأخضر ⁦+3⁩، إلا إذا صوّتت الطاولة ألّا تصوّت، والثمن ⁦−1⁩ لكل لاعب.</translation>
    </message>
    <message>
        <source>note a card, put it back, shuffle in the best card, and deal.</source>
        <translation>احفظوا بطاقة، وأعيدوها، واخلطوا معها أفضل بطاقة، ووزّعوا.</translation>
    </message>
    <message>
        <source>%1, your vote.</source>
        <translation>‏%1، صوتك.</translation>
    </message>
    <message>
        <source>over to %1.</source>
        <translation>الدور على %1.</translation>
    </message>
    <message>
        <source>and %1?</source>
        <translation>وماذا عن %1؟</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n vote(s) for one place. nobody votes for themselves.</source>
        <translation>
            <numerusform>المطلوب %n صوت لمكان واحد. لا أحد يصوّت لنفسه.</numerusform>
            <numerusform>المطلوب صوت واحد لمكان واحد. لا أحد يصوّت لنفسه.</numerusform>
            <numerusform>المطلوب صوتان لمكان واحد. لا أحد يصوّت لنفسه.</numerusform>
            <numerusform>المطلوب %n أصوات لمكان واحد. لا أحد يصوّت لنفسه.</numerusform>
            <numerusform>المطلوب %n صوتًا لمكان واحد. لا أحد يصوّت لنفسه.</numerusform>
            <numerusform>المطلوب %n صوت لمكان واحد. لا أحد يصوّت لنفسه.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, your turn to look.</source>
        <translation>‏%1، دورك في النظر.</translation>
    </message>
    <message>
        <source>%1. keep a straight face.</source>
        <translation>‏%1. بوجه جامد، من فضلك.</translation>
    </message>
    <message>
        <source>next, %1.</source>
        <translation>والآن، %1.</translation>
    </message>
    <message>
        <source>%1, have a look.</source>
        <translation>‏%1، لك نظرة.</translation>
    </message>
    <message>
        <source>%1. the rest of you, look away.</source>
        <translation>‏%1. البقية، انظروا بعيدًا.</translation>
    </message>
    <message>
        <source>cards for %1.</source>
        <translation>بطاقتا %1.</translation>
    </message>
    <message>
        <source>your noted card was shuffled back in. you hold the other one.</source>
        <translation>بطاقتك المحفوظة خُلطت مع البقية. الأخرى هي التي معك.</translation>
    </message>
    <message>
        <source>say what you hold.</source>
        <translation>قولوا ما معكم.</translation>
    </message>
    <message>
        <source>where is the best card? discuss.</source>
        <translation>أين أفضل بطاقة؟ ناقشوا.</translation>
    </message>
    <message>
        <source>one of you may be lying. go.</source>
        <translation>قد يكون بينكم كاذب. تفضّلوا.</translation>
    </message>
    <message>
        <source>the floor is open.</source>
        <translation>فُتح باب النقاش.</translation>
    </message>
    <message>
        <source>if someone names the card that you noted, vouch for it.</source>
        <translation>إن ذكر أحد البطاقة التي حفظتها، فاشهد لها.</translation>
    </message>
    <message>
        <source>nobody lied. how nice.</source>
        <translation>لم يكذب أحد. يا للطف.</translation>
    </message>
    <message>
        <source>a triumph of trust.</source>
        <translation>انتصار للثقة.</translation>
    </message>
    <message>
        <source>it was just lying there.</source>
        <translation>كانت هناك طوال الوقت.</translation>
    </message>
    <message>
        <source>found in the centre, it gives everyone +1.</source>
        <translation>إن وُجدت في الوسط فللجميع ⁦+1⁩.</translation>
    </message>
    <message>
        <source>everyone was innocent.</source>
        <translation>كان الجميع أبرياء.</translation>
    </message>
    <message>
        <source>apologies are in order.</source>
        <translation>وجب الاعتذار.</translation>
    </message>
    <message>
        <source>it was right in front of you.</source>
        <translation>كانت أمام أعينكم.</translation>
    </message>
    <message>
        <source>missed in the centre, it costs everyone 1.</source>
        <translation>إن فاتتكم في الوسط خسر كل لاعب نقطة.</translation>
    </message>
    <message>
        <source>it was a decent lie.</source>
        <translation>كانت كذبة لا بأس بها.</translation>
    </message>
    <message>
        <source>justice, of a sort.</source>
        <translation>عدالة، نوعًا ما.</translation>
    </message>
    <message>
        <source>the face gave it away.</source>
        <translation>الوجه فضح كل شيء.</translation>
    </message>
    <message>
        <source>well spotted.</source>
        <translation>ملاحظة موفّقة.</translation>
    </message>
    <message>
        <source>a caught holder gets −1, and the others +2.</source>
        <translation>إن انكشف حاملها فله ⁦−1⁩ وللباقين ⁦+2⁩.</translation>
    </message>
    <message>
        <source>remember that face.</source>
        <translation>تذكّروا هذا الوجه.</translation>
    </message>
    <message>
        <source>and you believed them.</source>
        <translation>وأنتم صدّقتم.</translation>
    </message>
    <message>
        <source>shameless.</source>
        <translation>بلا خجل.</translation>
    </message>
    <message>
        <source>friendships have ended over less.</source>
        <translation>انتهت صداقات لأقل من هذا.</translation>
    </message>
    <message>
        <source>a holder who gets away gets +2, and the others −2.</source>
        <translation>إن أفلت حاملها فله ⁦+2⁩ وللباقين ⁦−2⁩.</translation>
    </message>
    <message>
        <source>spite wins.</source>
        <translation>فازت النكاية.</translation>
    </message>
    <message>
        <source>we will never know.</source>
        <translation>لن نعرف أبدًا.</translation>
    </message>
    <message>
        <source>petty, but legal.</source>
        <translation>حركة رخيصة، لكنها قانونية.</translation>
    </message>
    <message>
        <source>everyone gets −1, and green gets nothing.</source>
        <translation>للجميع ⁦−1⁩، ولا شيء للأخضر.</translation>
    </message>
    <message>
        <source>that is a tie at the top. share it, or play it off.</source>
        <translation>تعادل في الصدارة. تقاسموا الفوز، أو العبوا جولة فاصلة.</translation>
    </message>
    <message>
        <source>and that was the last round.</source>
        <translation>وكانت تلك الجولة الأخيرة.</translation>
    </message>
    <message>
        <source>nobody leads alone. play on.</source>
        <translation>لا أحد ينفرد بالصدارة. تابعوا.</translation>
    </message>
    <message>
        <source>%1 leads with %2.</source>
        <translation>في الصدارة %1 برصيد ⁦%2⁩.</translation>
    </message>
    <message>
        <source>that is everyone. close the vote.</source>
        <translation>لم يبقَ أحد. أغلقوا التصويت.</translation>
    </message>
    <message>
        <source>all ballots are in.</source>
        <translation>وصلت كل الأصوات.</translation>
    </message>
    <message>
        <source>everyone has an opinion. close the vote.</source>
        <translation>صار للجميع رأي. أغلقوا التصويت.</translation>
    </message>
    <message>
        <source>a play-off. the first to lead alone wins.</source>
        <translation>جولة فاصلة. أول من ينفرد بالصدارة يفوز.</translation>
    </message>
    <message>
        <source>corrected.</source>
        <translation>تم التصحيح.</translation>
    </message>
</context>
<context>
    <name>BestCardText</name>
    <message>
        <source>correct round %1</source>
        <translation>تصحيح الجولة %1</translation>
    </message>
    <message>
        <source>the standings and the ending are counted again. undo takes it back.</source>
        <translation>يُعاد حساب الترتيب والنهاية. يمكنك التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>&amp;correct</source>
        <translation>&amp;تصحيح</translation>
    </message>
    <message>
        <source>the table &amp;said</source>
        <translation>&amp;قالت الطاولة</translation>
    </message>
    <message>
        <source>the &amp;best card was</source>
        <translation>&amp;مكان أفضل بطاقة</translation>
    </message>
    <message>
        <source>who had &amp;green</source>
        <translation>الأ&amp;خضر كان مع</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>لا أحد</translation>
    </message>
    <message>
        <source>&amp;void this round</source>
        <translation>إل&amp;غاء هذه الجولة</translation>
    </message>
    <message>
        <source>finish in mid-round?</source>
        <translation>إنهاء في منتصف الجولة؟</translation>
    </message>
    <message>
        <source>this round will not count, and whoever leads now wins.</source>
        <translation>لن تُحتسب هذه الجولة، ويفوز المتصدر الآن.</translation>
    </message>
    <message>
        <source>&amp;finish</source>
        <translation>إن&amp;هاء</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>قواعد خاصة</translation>
    </message>
    <message>
        <source>they hold from the next round. played rounds stay as they were scored.</source>
        <translation>تسري من الجولة التالية. الجولات السابقة تبقى كما حُسبت.</translation>
    </message>
    <message>
        <source>&amp;change</source>
        <translation>&amp;تغيير</translation>
    </message>
    <message>
        <source>&amp;best colour: green gets +3</source>
        <translation>أفضل &amp;لون: للأخضر ⁦+3⁩</translation>
    </message>
    <message>
        <source>voted not to vote</source>
        <translation>الصوت: لا تصويت</translation>
    </message>
    <message>
        <source>voted for the centre</source>
        <translation>الصوت: الوسط</translation>
    </message>
    <message>
        <source>voted for %1</source>
        <translation>الصوت: %1</translation>
    </message>
    <message>
        <source>a majority</source>
        <extracomment>Under a number of votes.</extracomment>
        <translation>أغلبية</translation>
    </message>
    <message numerus="yes">
        <source>needs %n more</source>
        <translation>
            <numerusform>لا ينقص شيء</numerusform>
            <numerusform>ينقص صوت</numerusform>
            <numerusform>ينقص صوتان</numerusform>
            <numerusform>تنقص %n أصوات</numerusform>
            <numerusform>ينقص %n صوتًا</numerusform>
            <numerusform>ينقص %n صوت</numerusform>
        </translation>
    </message>
    <message>
        <source>has not looked</source>
        <translation>لا نظرة بعد</translation>
    </message>
    <message numerus="yes">
        <source>looked %n time(s)</source>
        <translation>
            <numerusform>لا نظرات</numerusform>
            <numerusform>نظرة واحدة</numerusform>
            <numerusform>نظرتان</numerusform>
            <numerusform>%n نظرات</numerusform>
            <numerusform>%n نظرة</numerusform>
            <numerusform>%n نظرة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, noted by %2</source>
        <translation>‏%1، في ذاكرة %2</translation>
    </message>
    <message>
        <source>lied: “%1”</source>
        <translation>الكذبة: «%1»</translation>
    </message>
    <message>
        <source>ballots in: %1 of %2. votes needed: %3.</source>
        <translation>الأصوات: %1 من %2. المطلوب: %3.</translation>
    </message>
    <message>
        <source>%1, the table found it</source>
        <extracomment>%1 is a number of points with its sign, here and in the other reasons.</extracomment>
        <translation>‏%1، وجدتها الطاولة</translation>
    </message>
    <message>
        <source>%1, it was in the centre</source>
        <translation>‏%1، كانت في الوسط</translation>
    </message>
    <message>
        <source>%1, caught with it</source>
        <translation>‏%1، انكشفت الخدعة</translation>
    </message>
    <message>
        <source>%1, got away with it</source>
        <translation>‏%1، مرّت الخدعة</translation>
    </message>
    <message>
        <source>%1, the table missed it</source>
        <translation>‏%1، لم تجدها الطاولة</translation>
    </message>
    <message>
        <source>%1, no vote</source>
        <translation>‏%1، لا تصويت</translation>
    </message>
    <message>
        <source>player “%1”</source>
        <extracomment>%1 is a player&apos;s name that reads like a line of the ballot, such as &quot;the centre&quot;.</extracomment>
        <translation>اللاعب «%1»</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>الوسط</translation>
    </message>
    <message>
        <source>vote not to vote</source>
        <comment>a ballot for calling the round off; it must not read as abstaining</comment>
        <translation>نصوّت ألّا نصوّت</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>نستسلم</translation>
    </message>
    <message>
        <source>the table says that %1 has it.</source>
        <translation>تقول الطاولة إنها مع %1.</translation>
    </message>
    <message>
        <source>the table says that it is in the centre.</source>
        <translation>تقول الطاولة إنها في الوسط.</translation>
    </message>
    <message>
        <source>the table voted not to vote.</source>
        <translation>صوّتت الطاولة ألّا تصوّت.</translation>
    </message>
    <message>
        <source>the table gives up.</source>
        <translation>الطاولة تستسلم.</translation>
    </message>
    <message>
        <source>right. the best card was in the centre.</source>
        <translation>صح. أفضل بطاقة كانت في الوسط.</translation>
    </message>
    <message>
        <source>wrong. the best card was in the centre.</source>
        <translation>خطأ. أفضل بطاقة كانت في الوسط.</translation>
    </message>
    <message>
        <source>right. %1 had the best card.</source>
        <translation>صح. أفضل بطاقة كانت مع %1.</translation>
    </message>
    <message>
        <source>wrong. %1 had the best card.</source>
        <translation>خطأ. أفضل بطاقة كانت مع %1.</translation>
    </message>
    <message>
        <source>claims: %1</source>
        <extracomment>%1 is the drawing on the card that a player says that they hold.</extracomment>
        <translation>الادّعاء: %1</translation>
    </message>
    <message>
        <source>“%1.”</source>
        <extracomment>What a player says aloud; %1 is a drawing, such as &quot;kite&quot;.</extracomment>
        <translation>‏«%1.»</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>الحقيقة</translation>
    </message>
    <message>
        <source>a lie: your noted card</source>
        <translation>كذبة: بطاقتك المحفوظة</translation>
    </message>
    <message>
        <source>a lie: another’s claim</source>
        <translation>كذبة: ادّعاء غيرك</translation>
    </message>
    <message>
        <source>a lie: made up</source>
        <translation>كذبة: من الخيال</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n phone(s).</source>
        <translation>
            <numerusform>المطلوب %n هاتف.</numerusform>
            <numerusform>المطلوب هاتف واحد.</numerusform>
            <numerusform>المطلوب هاتفان.</numerusform>
            <numerusform>المطلوب %n هواتف.</numerusform>
            <numerusform>المطلوب %n هاتفًا.</numerusform>
            <numerusform>المطلوب %n هاتف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready: %1. it takes %n more.</source>
        <extracomment>%1 lists the players who have asked for something, such as the next round.</extracomment>
        <translation>
            <numerusform>على استعداد: %1. اكتمل العدد.</numerusform>
            <numerusform>على استعداد: %1. ينقص لاعب واحد.</numerusform>
            <numerusform>على استعداد: %1. ينقص لاعبان.</numerusform>
            <numerusform>على استعداد: %1. ينقص %n لاعبين.</numerusform>
            <numerusform>على استعداد: %1. ينقص %n لاعبًا.</numerusform>
            <numerusform>على استعداد: %1. ينقص %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>%1 reads like &quot;close the vote&quot;, and %2 like &quot;ready: Ana. it takes 3 more.&quot;</extracomment>
        <translation>‏%1؟ %2</translation>
    </message>
    <message>
        <source>yet to vote: %1.</source>
        <extracomment>%1 lists players.</extracomment>
        <translation>بانتظار تصويت: %1.</translation>
    </message>
    <message>
        <source>green is worth +3.</source>
        <translation>الأخضر يساوي ⁦+3⁩.</translation>
    </message>
    <message>
        <source>no more colours.</source>
        <translation>لا ألوان بعد الآن.</translation>
    </message>
    <message>
        <source>equals share the win.</source>
        <translation>يتقاسم المتعادلون الفوز.</translation>
    </message>
    <message>
        <source>the rules stay as they are.</source>
        <translation>تبقى القواعد كما هي.</translation>
    </message>
    <message>
        <source>%1, best colour</source>
        <translation>‏%1، أفضل لون</translation>
    </message>
    <message>
        <source>%1, never below zero</source>
        <translation>‏%1، لا نزول تحت الصفر</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>kite</source>
        <translation>طائرة</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>إبريق</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>مظلة</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>صبّار</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>مرساة</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>موزة</translation>
    </message>
    <message>
        <source>key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>شبح</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>سُلّم</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>فُطر</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>دراجة</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>جورب</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>غيتار</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>شمعة</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>نظارة</translation>
    </message>
    <message>
        <source>best card</source>
        <translation>أفضل بطاقة</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>that is the whole game. Esc goes home, where you set up a real one.</source>
        <translation>هذه هي اللعبة كلها. يعيدك Esc إلى الرئيسية، حيث تجهّز مباراة حقيقية.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. turn the cards over, and see who lied.</source>
        <translation>اتفق أكثر من نصف الطاولة. اكشف البطاقات لترى من كذب.</translation>
    </message>
    <message>
        <source>no place got three votes. vote again: the bots will close ranks.</source>
        <translation>لم ينل أي مكان ثلاثة أصوات. صوّت مجددًا: ستوحّد الروبوتات صفوفها.</translation>
    </message>
    <message>
        <source>everyone drew a card and noted it. those were shuffled with the best card and dealt, and one went to the centre. look at both of yours.</source>
        <translation>سحب كل لاعب بطاقة وحفظها. ثم خُلطت مع أفضل بطاقة ووُزّعت، وذهبت واحدة إلى الوسط. انظر إلى بطاقتيك.</translation>
    </message>
    <message>
        <source>the bots have said what they hold. you have nothing to hide, so tell the truth.</source>
        <translation>قالت الروبوتات ما معها. ليس لديك ما تخفيه، فقل الحقيقة.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave a trace.</source>
        <extracomment>%1 is a drawing, here and in the coach&apos;s other lines.</extracomment>
        <translation>معك أفضل بطاقة، فلا بد أن تكذب. بطاقتك المحفوظة، «%1»، مع غيرك. أي كذبة ستترك أثرًا.</translation>
    </message>
    <message>
        <source>you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in the centre. claim it: nobody can contradict you.</source>
        <translation>معك أفضل بطاقة، فلا بد أن تكذب. لا أحد يدّعي بطاقتك المحفوظة، «%1»، فهي في الوسط. ادّعِها: لن يكذّبك أحد.</translation>
    </message>
    <message>
        <source>everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.</source>
        <translation>قال الجميع ما حفظوه أيضًا. صوّت الآن كالأبرياء: اتّهم الوسط، أو روبوتًا.</translation>
    </message>
    <message>
        <source>you lied with nothing to hide, which makes you look guilty. vote anyway.</source>
        <translation>كذبت وليس لديك ما تخفيه، فصرت تبدو مذنبًا. صوّت على أي حال.</translation>
    </message>
    <message>
        <source>two players claim the %1: you and %2. you know who really has it. vote for the liar.</source>
        <translation>لاعبان يدّعيان «%1»: أنت و%2. أنت تعرف مع من هي حقًا. صوّت للكاذب.</translation>
    </message>
    <message>
        <source>two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they noted.</source>
        <translation>لاعبان يدّعيان «%1»: %2 و%3. أحدهما يكذب. والكاذب يحب أن يدّعي البطاقة التي حفظها.</translation>
    </message>
    <message>
        <source>%1 claims the %2, and nobody noted one. only noted cards are in play. vote.</source>
        <translation>ادّعاء %1 هو «%2»، ولم يحفظها أحد. لا تدخل اللعب إلا البطاقات المحفوظة. صوّت.</translation>
    </message>
    <message>
        <source>every claim is different, and each card was noted by someone. if nobody lies, the best card is in the centre. vote.</source>
        <translation>الادّعاءات كلها مختلفة، ولكل بطاقة من حفظها. إن لم يكذب أحد فأفضل بطاقة في الوسط. صوّت.</translation>
    </message>
    <message>
        <source>the bots saw through you.</source>
        <translation>كشفتك الروبوتات.</translation>
    </message>
    <message>
        <source>you got away with it.</source>
        <translation>نجوت بفعلتك.</translation>
    </message>
    <message>
        <source>nobody had to lie.</source>
        <translation>لم يضطر أحد إلى الكذب.</translation>
    </message>
    <message>
        <source>“%1” was a lie.</source>
        <translation>‏«%1» كانت كذبة.</translation>
    </message>
    <message>
        <source>you get %1.</source>
        <extracomment>%1 is points with their reason, such as &quot;+2, the table found it&quot;.</extracomment>
        <translation>نصيبك %1.</translation>
    </message>
    <message>
        <source>from here on, the deals are left to chance.</source>
        <translation>من الآن، التوزيع متروك للحظ.</translation>
    </message>
    <message>
        <source>that is the whole game.</source>
        <translation>هذه هي اللعبة كلها.</translation>
    </message>
    <message>
        <source>more than half of the table agrees. now see who lied.</source>
        <translation>اتفق أكثر من نصف الطاولة. والآن انظر من كذب.</translation>
    </message>
    <message>
        <source>you and four bots. one card is blank: the best card. whoever gets it hides it, and the others try to find it.</source>
        <translation>أنت وأربعة روبوتات. بطاقة واحدة فارغة: أفضل بطاقة. من ينالها يخفيها، والبقية يبحثون عنها.</translation>
    </message>
    <message>
        <source>press Enter.</source>
        <translation>اضغط Enter.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>بنفسجي</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“backup” needs -o and the file to write.</source>
        <translation>يحتاج «backup» إلى ⁦-o⁩ والملف المراد كتابته.</translation>
    </message>
    <message>
        <source>Opens the window, on that match if one is given.</source>
        <translation>يفتح النافذة، على المباراة المحددة إن وُجدت.</translation>
    </message>
    <message>
        <source>Writes a match file for a list of names.</source>
        <translation>يكتب ملف مباراة لقائمة أسماء.</translation>
    </message>
    <message>
        <source>Replays a match file and prints the standings.</source>
        <translation>يعيد لعب ملف مباراة ويطبع الترتيب.</translation>
    </message>
    <message>
        <source>Adds matches to the archive and prints their ids.</source>
        <translation>يضيف مباريات إلى الأرشيف ويطبع معرّفاتها.</translation>
    </message>
    <message>
        <source>Lists the archive’s matches.</source>
        <translation>يسرد مباريات الأرشيف.</translation>
    </message>
    <message>
        <source>Writes a match to standard output.</source>
        <translation>يكتب مباراة إلى الخرج القياسي.</translation>
    </message>
    <message>
        <source>Prints the hall of fame.</source>
        <translation>يطبع لوحة الشرف.</translation>
    </message>
    <message>
        <source>Prints a party’s champion, awards and moments; by default, the latest party’s.</source>
        <translation>يطبع بطل الحفلة وجوائزها ولحظاتها؛ وافتراضيًا لآخر حفلة.</translation>
    </message>
    <message>
        <source>Writes its picture, its recap page or its certificates.</source>
        <translation>يكتب صورتها أو صفحة ملخصها أو شهاداتها.</translation>
    </message>
    <message>
        <source>Draws what the projector shows.</source>
        <translation>يرسم ما يظهر على جهاز العرض.</translation>
    </message>
    <message>
        <source>Writes a score sheet.</source>
        <translation>يكتب ورقة نتائج.</translation>
    </message>
    <message>
        <source>Writes a print-and-play kit.</source>
        <translation>يكتب عدّة لعب للطباعة.</translation>
    </message>
    <message>
        <source>Writes a backup of the archive.</source>
        <translation>يكتب نسخة احتياطية من الأرشيف.</translation>
    </message>
    <message>
        <source>Adds a backup to the archive.</source>
        <translation>يضيف نسخة احتياطية إلى الأرشيف.</translation>
    </message>
    <message>
        <source>Rebuilds a damaged archive.</source>
        <translation>يعيد بناء أرشيف تالف.</translation>
    </message>
    <message>
        <source>Keeps the archive and the settings in that folder.</source>
        <translation>يحفظ الأرشيف والإعدادات في ذلك المجلد.</translation>
    </message>
    <message>
        <source>Chooses the language: %1.</source>
        <translation>يختار اللغة: %1.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>يطبع رقم الإصدار.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>لا يوجد أمر باسم «%1».</translation>
    </message>
    <message>
        <source>This command has no option “%1”.</source>
        <translation>ليس لهذا الأمر خيار «⁦%1⁩».</translation>
    </message>
    <message>
        <source>“restore” needs to be told which backup.</source>
        <translation>يحتاج «restore» إلى تحديد النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>“%1” needs to be told which match.</source>
        <translation>يحتاج «%1» إلى تحديد المباراة.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>الوسيط «%1» زائد.</translation>
    </message>
    <message>
        <source>--data needs a folder.</source>
        <translation>يحتاج ⁦--data⁩ إلى مجلد.</translation>
    </message>
    <message>
        <source>There is no translation “%1”.</source>
        <translation>لا توجد ترجمة «%1».</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>لا يوجد ملف «%1».</translation>
    </message>
    <message>
        <source>--format takes json or csv, not “%1”.</source>
        <translation>يقبل ⁦--format⁩ القيمة json أو csv، لا «%1».</translation>
    </message>
    <message>
        <source>--separator takes a comma or a semicolon, not “%1”.</source>
        <translation>يقبل ⁦--separator⁩ فاصلة أو فاصلة منقوطة، لا «%1».</translation>
    </message>
    <message>
        <source>--separator needs --format csv.</source>
        <translation>يحتاج ⁦--separator⁩ إلى ⁦--format csv⁩.</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway.</source>
        <translation>في هذه المباراة أسرار لا يجوز أن يراها لاعبوها بعد. أضف ⁦--with-secrets⁩ لتصديرها رغم ذلك.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>تعذّرت كتابة الخرج: %1.</translation>
    </message>
    <message>
        <source>%1 See goodcard --help.</source>
        <translation>‏%1 راجع ⁦goodcard --help⁩.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>منتهية</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>قيد اللعب</translation>
    </message>
    <message numerus="yes">
        <source>As %n player(s): %1.</source>
        <translation>
            <numerusform>على أنها %n لاعب: %1.</numerusform>
            <numerusform>على أنها لاعب واحد: %1.</numerusform>
            <numerusform>على أنها لاعبان: %1.</numerusform>
            <numerusform>على أنها %n لاعبين: %1.</numerusform>
            <numerusform>على أنها %n لاعبًا: %1.</numerusform>
            <numerusform>على أنها %n لاعب: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.</source>
        <translation>‏%1 %2 اجعل عنوان عمود الأسماء «Name»، أو ضع كل اسم بين علامتي اقتباس في سطر وحده.</translation>
    </message>
    <message>
        <source>“new” needs the game: best-card or good-boy.</source>
        <translation>يحتاج «new» إلى اللعبة: best-card أو good-boy.</translation>
    </message>
    <message>
        <source>“new” needs --players and a file of names.</source>
        <translation>يحتاج «new» إلى ⁦--players⁩ وملف أسماء.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n name(s).</source>
        <translation>
            <numerusform>في القائمة %n اسم.</numerusform>
            <numerusform>في القائمة اسم واحد.</numerusform>
            <numerusform>في القائمة اسمان.</numerusform>
            <numerusform>في القائمة %n أسماء.</numerusform>
            <numerusform>في القائمة %n اسمًا.</numerusform>
            <numerusform>في القائمة %n اسم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good Card can bring it back from its latest daily backup. To start afresh instead, move the folder %1 away.</source>
        <translation>يستطيع Good Card استعادته من آخر نسخة احتياطية يومية. وللبدء من جديد بدلًا من ذلك، انقل المجلد %1 إلى مكان آخر.</translation>
    </message>
    <message>
        <source>The archive is missing</source>
        <translation>الأرشيف مفقود</translation>
    </message>
    <message>
        <source>Good Card cannot start</source>
        <translation>تعذّر تشغيل Good Card</translation>
    </message>
    <message>
        <source>“picture” needs -o and the file to write.</source>
        <translation>يحتاج «picture» إلى ⁦-o⁩ والملف المراد كتابته.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.</source>
        <translation>يقبل ⁦--size⁩ عرضًا وارتفاعًا من %1 إلى %2، مثل ⁦1920x1080⁩، لا «%3».</translation>
    </message>
    <message>
        <source>--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.</source>
        <translation>يقبل ⁦--at⁩ وقتًا مثل ⁦2026-10-24T18:30:00Z⁩، لا «%1».</translation>
    </message>
    <message>
        <source>The picture would replace the match file %1.</source>
        <translation>ستحل الصورة محل ملف المباراة %1.</translation>
    </message>
    <message>
        <source>“print” needs -o and the PDF to write.</source>
        <translation>يحتاج «print» إلى ⁦-o⁩ وملف PDF المراد كتابته.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>يقبل ⁦--paper⁩ القيمة a4 أو letter، لا «%1».</translation>
    </message>
    <message>
        <source>--kit is best-card or good-boy, not “%1”.</source>
        <translation>يقبل ⁦--kit⁩ القيمة best-card أو good-boy، لا «%1».</translation>
    </message>
    <message>
        <source>“print” needs either a match file or --kit.</source>
        <translation>يحتاج «print» إما إلى ملف مباراة وإما إلى ⁦--kit⁩.</translation>
    </message>
    <message>
        <source>--fronts-only is for the best card! kit.</source>
        <translation>الخيار ⁦--fronts-only⁩ خاص بعدّة ⁦best card!⁩.</translation>
    </message>
    <message>
        <source>%1 is the match file itself. Choose another name for the PDF.</source>
        <translation>‏%1 هو ملف المباراة نفسه. اختر اسمًا آخر لملف PDF.</translation>
    </message>
    <message>
        <source>--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.</source>
        <translation>يقبل ⁦--%1⁩ يومًا أو وقتًا، مثل ⁦2026-10-24T18:30:00Z⁩، لا «%2».</translation>
    </message>
    <message>
        <source>“recap” writes a file that ends in .pdf or .png.</source>
        <translation>يكتب «recap» ملفًا ينتهي اسمه باللاحقة ⁦.pdf⁩ أو ⁦.png⁩.</translation>
    </message>
    <message>
        <source>--paper and --certificates need -o and a PDF to write.</source>
        <translation>يحتاج ⁦--paper⁩ و⁦--certificates⁩ إلى ⁦-o⁩ وملف PDF المراد كتابته.</translation>
    </message>
    <message>
        <source>There is no finished match to recap.</source>
        <translation>لا مباراة منتهية لتلخيصها.</translation>
    </message>
    <message>
        <source>The X’s stay hidden until the match is over.</source>
        <translation>تبقى علامات X مخفية حتى تنتهي المباراة.</translation>
    </message>
    <message>
        <source>The match is still on.</source>
        <translation>المباراة ما زالت مستمرة.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The moves of a match have at most 48 MiB. Finish this one.</source>
        <translation>الحد الأقصى لحركات المباراة ⁦48 MiB⁩. أنهِ هذه المباراة.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>الملف %1 فارغ.</translation>
    </message>
    <message>
        <source>This match went on in another window. Check it, then make the move again.</source>
        <translation>استمرت هذه المباراة في نافذة أخرى. راجعها، ثم أعد الحركة.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n match(es).</source>
        <translation>
            <numerusform>لم تُستعد أي مباراة.</numerusform>
            <numerusform>استُعيدت مباراة واحدة.</numerusform>
            <numerusform>استُعيدت مباراتان.</numerusform>
            <numerusform>استُعيدت %n مباريات.</numerusform>
            <numerusform>استُعيدت %n مباراة.</numerusform>
            <numerusform>استُعيدت %n مباراة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %n match(es) of the backup.</source>
        <translation>
            <numerusform>كان الأرشيف يضم بالفعل %n مباراة من النسخة الاحتياطية.</numerusform>
            <numerusform>كان الأرشيف يضم بالفعل مباراة واحدة من النسخة الاحتياطية.</numerusform>
            <numerusform>كان الأرشيف يضم بالفعل مباراتين من النسخة الاحتياطية.</numerusform>
            <numerusform>كان الأرشيف يضم بالفعل %n مباريات من النسخة الاحتياطية.</numerusform>
            <numerusform>كان الأرشيف يضم بالفعل %n مباراة من النسخة الاحتياطية.</numerusform>
            <numerusform>كان الأرشيف يضم بالفعل %n مباراة من النسخة الاحتياطية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup disagrees about %n match(es); the archive keeps its own version.</source>
        <translation>
            <numerusform>تختلف النسخة الاحتياطية في %n مباراة؛ يحتفظ الأرشيف بما عنده.</numerusform>
            <numerusform>تختلف النسخة الاحتياطية في مباراة واحدة؛ يحتفظ الأرشيف بما عنده.</numerusform>
            <numerusform>تختلف النسخة الاحتياطية في مباراتين؛ يحتفظ الأرشيف بما عنده.</numerusform>
            <numerusform>تختلف النسخة الاحتياطية في %n مباريات؛ يحتفظ الأرشيف بما عنده.</numerusform>
            <numerusform>تختلف النسخة الاحتياطية في %n مباراة؛ يحتفظ الأرشيف بما عنده.</numerusform>
            <numerusform>تختلف النسخة الاحتياطية في %n مباراة؛ يحتفظ الأرشيف بما عنده.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last moves of %n match(es) may be missing.</source>
        <translation>
            <numerusform>قد تكون الحركات الأخيرة من %n مباراة مفقودة.</numerusform>
            <numerusform>قد تكون الحركات الأخيرة من مباراة واحدة مفقودة.</numerusform>
            <numerusform>قد تكون الحركات الأخيرة من مباراتين مفقودة.</numerusform>
            <numerusform>قد تكون الحركات الأخيرة من %n مباريات مفقودة.</numerusform>
            <numerusform>قد تكون الحركات الأخيرة من %n مباراة مفقودة.</numerusform>
            <numerusform>قد تكون الحركات الأخيرة من %n مباراة مفقودة.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>ليس ملفًا عاديًا</translation>
    </message>
    <message>
        <source>%1 is damaged, or not a Good Card archive. It was left as it is.</source>
        <translation>الملف %1 تالف، أو ليس أرشيف Good Card. تُرك كما هو.</translation>
    </message>
    <message>
        <source>“goodcard recover” saves what can still be read.</source>
        <translation>ينقذ «goodcard recover» ما يمكن قراءته.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved while it was open.</source>
        <translation>حُذف %1 أو نُقل وهو مفتوح.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 busy. Nothing was changed; try again.</source>
        <translation>برنامج آخر يشغل %1. لم يتغير شيء؛ حاول مجددًا.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing was changed.</source>
        <translation>القرص الذي عليه %1 ممتلئ. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing. Nothing was changed.</source>
        <translation>القرص الذي عليه %1 ممتلئ أو معطوب. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only, or missing.</source>
        <translation>تعذّرت الكتابة إلى %1: هو أو مجلده للقراءة فقط، أو مفقود.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>تعذّر استخدام %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <extracomment>%1 is a file, and %2 is the system’s reason.</extracomment>
        <translation>تعذّرت الكتابة إلى %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made: its place is read-only, or a file is in the way.</source>
        <translation>تعذّر إنشاء المجلد %1: مكانه للقراءة فقط، أو يعترضه ملف.</translation>
    </message>
    <message>
        <source>%1 is missing. “goodcard recover” brings it back from its latest daily backup. To start afresh instead, move the folder %2 away.</source>
        <translation>الملف %1 مفقود. يستعيده «goodcard recover» من آخر نسخة احتياطية يومية. وللبدء من جديد بدلًا من ذلك، انقل المجلد %2 إلى مكان آخر.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is not an ordinary file. Choose another.</source>
        <translation>تعذّرت الكتابة إلى %1: ليس ملفًا عاديًا. اختر غيره.</translation>
    </message>
    <message>
        <source>%1 is the archive itself. Choose another file.</source>
        <translation>‏%1 هو الأرشيف نفسه. اختر ملفًا آخر.</translation>
    </message>
    <message>
        <source>The archive is sound. Nothing was changed.</source>
        <translation>الأرشيف سليم. لم يتغير شيء.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n match(es) from the damaged archive.</source>
        <translation>
            <numerusform>تم إنقاذ %n مباراة من الأرشيف التالف.</numerusform>
            <numerusform>تم إنقاذ مباراة واحدة من الأرشيف التالف.</numerusform>
            <numerusform>تم إنقاذ مباراتين من الأرشيف التالف.</numerusform>
            <numerusform>تم إنقاذ %n مباريات من الأرشيف التالف.</numerusform>
            <numerusform>تم إنقاذ %n مباراة من الأرشيف التالف.</numerusform>
            <numerusform>تم إنقاذ %n مباراة من الأرشيف التالف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n match(es) from other copies.</source>
        <translation>
            <numerusform>تم استكمال %n مباراة من نسخ أخرى.</numerusform>
            <numerusform>تم استكمال مباراة واحدة من نسخ أخرى.</numerusform>
            <numerusform>تم استكمال مباراتين من نسخ أخرى.</numerusform>
            <numerusform>تم استكمال %n مباريات من نسخ أخرى.</numerusform>
            <numerusform>تم استكمال %n مباراة من نسخ أخرى.</numerusform>
            <numerusform>تم استكمال %n مباراة من نسخ أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no daily backup to fill in from.</source>
        <translation>لم توجد نسخة احتياطية يومية لاستكمال الناقص منها.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) could not be saved.</source>
        <translation>
            <numerusform>تعذّر إنقاذ %n مباراة.</numerusform>
            <numerusform>تعذّر إنقاذ مباراة واحدة.</numerusform>
            <numerusform>تعذّر إنقاذ مباراتين.</numerusform>
            <numerusform>تعذّر إنقاذ %n مباريات.</numerusform>
            <numerusform>تعذّر إنقاذ %n مباراة.</numerusform>
            <numerusform>تعذّر إنقاذ %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>الملف التالف محفوظ باسم %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Good Card. Update to open it.</source>
        <translation>كُتب %1 بإصدار أحدث من Good Card. حدّث البرنامج لفتحه.</translation>
    </message>
    <message>
        <source>The stored match %1 is damaged: %2</source>
        <translation>المباراة المحفوظة %1 تالفة: %2</translation>
    </message>
    <message>
        <source>The archive has no match with the id “%1”.</source>
        <translation>ليس في الأرشيف مباراة بالمعرّف «%1».</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 about its set-up.</source>
        <translation>يختلف الملف عن المباراة المحفوظة %1 في إعدادها.</translation>
    </message>
    <message>
        <source>The file disagrees with the stored match %1 at move %2.</source>
        <translation>يختلف الملف عن المباراة المحفوظة %1 عند الحركة %2.</translation>
    </message>
    <message>
        <source>A match went differently in another copy. That version is kept as %1.</source>
        <translation>جرت إحدى المباريات على نحو مختلف في نسخة أخرى. حُفظت تلك الصيغة باسم %1.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, &quot;centre&quot;, &quot;no-vote&quot; or &quot;none&quot;.</source>
        <extracomment>The words in straight quotes are part of the file format and stay as they are.</extracomment>
        <translation>يقبل «%1» رقم مقعد أو &quot;centre&quot; أو &quot;no-vote&quot; أو &quot;none&quot;.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>يقبل «%1» عددًا بلا علامتي اقتباس.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>يجب أن يكون «%1» قائمة.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>يجب أن يكون «%1» كائنًا.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>يقبل «%1» عددًا صحيحًا من ⁦%2⁩ إلى ⁦%3⁩.</translation>
    </message>
    <message>
        <source>“%1” takes a seat number, counted from 1.</source>
        <translation>يقبل «%1» رقم مقعد، والعدّ من 1.</translation>
    </message>
    <message>
        <source>“%1” takes true or false.</source>
        <translation>يقبل «%1» القيمة true أو false.</translation>
    </message>
    <message>
        <source>“%1” takes text in quotes.</source>
        <translation>يقبل «%1» نصًا بين علامتي اقتباس.</translation>
    </message>
    <message>
        <source>“%1” takes a time with Z or an offset, such as 2026-10-24T18:00:00Z.</source>
        <translation>يقبل «%1» وقتًا مع Z أو فرق توقيت، مثل ⁦2026-10-24T18:00:00Z⁩.</translation>
    </message>
    <message>
        <source>“%1” takes one of these words: %2.</source>
        <translation>يقبل «%1» إحدى هذه الكلمات: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this game.</source>
        <translation>ليس «%1» من إعدادات هذه اللعبة.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>الحقل «%1» مفقود.</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game.</source>
        <translation>ليست «%1» من حركات هذه اللعبة.</translation>
    </message>
    <message>
        <source>Is “%1” one player?</source>
        <translation>هل «%1» لاعب واحد؟</translation>
    </message>
    <message>
        <source>Which column has the names?</source>
        <translation>في أي عمود الأسماء؟</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>هذا النص أطول من أن يكون قائمة أسماء.</translation>
    </message>
    <message>
        <source>“%1…” is too long: a name has at most 64 characters.</source>
        <translation>الاسم «%1…» طويل جدًا: الحد 64 حرفًا.</translation>
    </message>
    <message>
        <source>A match file has at most 16 MiB, or 64 MiB as Good Card wrote it.</source>
        <translation>الحد الأقصى لملف المباراة ⁦16 MiB⁩، أو ⁦64 MiB⁩ إن كان كما كتبه Good Card.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>The JSON is broken near line %1: %2.</source>
        <translation>في JSON خلل قرب السطر %1: %2.</translation>
    </message>
    <message>
        <source>This is not a Good Card match file: its “format” is not &quot;goodcard-match&quot;.</source>
        <translation>ليس هذا ملف مباراة Good Card: قيمة «format» فيه ليست &quot;goodcard-match&quot;.</translation>
    </message>
    <message>
        <source>The file is version %1, which is newer than this Good Card can read.</source>
        <translation>الملف من الإصدار %1، وهو أحدث مما تقرؤه هذه النسخة من Good Card.</translation>
    </message>
    <message>
        <source>A match has at most 100,000 moves.</source>
        <translation>تضم المباراة 100,000 حركة على الأكثر.</translation>
    </message>
    <message>
        <source>A move must be an object with a “type”.</source>
        <translation>يجب أن تكون الحركة كائنًا فيه «type».</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>The file will hold secrets</source>
        <translation>سيضم الملف أسرارًا</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;حفظ رغم ذلك</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>حُفظ باسم %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>استبدال الملف؟</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>الملف %1 موجود بالفعل.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>ا&amp;ستبدال</translation>
    </message>
</context>
<context>
    <name>GoodBoyScript</name>
    <message>
        <source>Only %1 to go.</source>
        <translation>الوقت الباقي %1 فقط.</translation>
    </message>
    <message>
        <source>Keep your ears up!</source>
        <translation>ارفعوا آذانكم!</translation>
    </message>
    <message>
        <source>Careful what you fetch!</source>
        <translation>انتبهوا لمن يقول «هات»!</translation>
    </message>
    <message>
        <source>Nobody do anybody any favours!</source>
        <translation>لا تصنعوا معروفًا لأحد!</translation>
    </message>
    <message>
        <source>Welcome, all you good dogs! The match is on.</source>
        <translation>أهلًا بالجراء الشاطرة! بدأت المباراة.</translation>
    </message>
    <message>
        <source>Some of you are new. The lesson takes two minutes.</source>
        <translation>بعضكم جديد هنا. الدرس يستغرق دقيقتين.</translation>
    </message>
    <message>
        <source>Time’s up, everyone! Paws down.</source>
        <translation>انتهى الوقت يا جماعة! الكفوف على الأرض.</translation>
    </message>
    <message>
        <source>Oops! That one is taken back.</source>
        <translation>عفوًا! تراجعنا عن هذه.</translation>
    </message>
    <message>
        <source>No harm done. It is off the card.</source>
        <translation>حصل خير. مُحيت من البطاقة.</translation>
    </message>
    <message>
        <source>Who’s a good boy? You are!</source>
        <translation>مَن الشاطر؟ أنت طبعًا!</translation>
    </message>
    <message>
        <source>Good boy!</source>
        <translation>شاطر!</translation>
    </message>
    <message>
        <source>So obedient!</source>
        <translation>يا لها من طاعة!</translation>
    </message>
    <message>
        <source>What a helpful pup!</source>
        <translation>يا له من جرو خدوم!</translation>
    </message>
    <message>
        <source>Such lovely manners!</source>
        <translation>ما هذا الأدب كله!</translation>
    </message>
    <message>
        <source>Beautifully trained!</source>
        <translation>تدريب على أصوله!</translation>
    </message>
    <message>
        <source>Whoever is caught gets an X, and is the new Handler.</source>
        <translation>من يقع في الفخ ينال علامة X، ويصير المدرّب الجديد.</translation>
    </message>
    <message>
        <source>Off to the basket, sweetheart.</source>
        <translation>إلى السلة يا روحي.</translation>
    </message>
    <message>
        <source>Too good for this world!</source>
        <translation>طيبة لا يستحقها هذا العالم!</translation>
    </message>
    <message>
        <source>Time for a nap by the fire.</source>
        <translation>حان وقت قيلولة قرب المدفأة.</translation>
    </message>
    <message>
        <source>What a nose!</source>
        <translation>يا لها من حاسة شم!</translation>
    </message>
    <message>
        <source>Sniffed right out!</source>
        <translation>انكشفت من أول شمّة!</translation>
    </message>
    <message>
        <source>Clever dog!</source>
        <translation>يا للذكاء!</translation>
    </message>
    <message>
        <source>Walkies are over. Time to check in!</source>
        <translation>انتهت النزهة. حان التفقّد!</translation>
    </message>
    <message>
        <source>Here, %1! Your turn.</source>
        <translation>إلى هنا يا %1! دورك.</translation>
    </message>
    <message>
        <source>%1, to the laptop, please!</source>
        <translation>‏%1، إلى الحاسوب من فضلك!</translation>
    </message>
    <message>
        <source>Come on, %1, you are next!</source>
        <translation>هيا يا %1، جاء دورك!</translation>
    </message>
    <message>
        <source>Where is %1? Come!</source>
        <translation>أين %1؟ إلى هنا!</translation>
    </message>
    <message>
        <source>The check-in is over. Stay suspicious!</source>
        <translation>انتهى التفقّد. ابقوا حذرين!</translation>
    </message>
    <message>
        <source>Welcome, good dogs! Who starts?</source>
        <extracomment>It is spoken during the draw, which takes two seconds.</extracomment>
        <translation>أهلًا بالشاطرين! من يبدأ؟</translation>
    </message>
    <message>
        <source>The check-in is over. Off you go and play!</source>
        <translation>انتهى التفقّد. هيا انطلقوا والعبوا!</translation>
    </message>
    <message>
        <source>Count your own X’s. Once you are out, quietly decline the card.</source>
        <translation>عُدّ علاماتك بنفسك. وحين تخرج، ارفض البطاقة بهدوء.</translation>
    </message>
    <message>
        <source>The story can wait. Keep your secrets!</source>
        <translation>الحكاية تنتظر. احفظوا أسراركم!</translation>
    </message>
    <message>
        <source>False alarm! Play goes on.</source>
        <translation>إنذار كاذب! اللعب مستمر.</translation>
    </message>
    <message>
        <source>The card is corrected.</source>
        <translation>صُحّحت البطاقة.</translation>
    </message>
    <message>
        <source>Have a biscuit!</source>
        <translation>إليك بسكويتة!</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <translation>حركة حلوة!</translation>
    </message>
    <message>
        <source>The last X puts you out, and the Handler keeps the card.</source>
        <translation>العلامة الأخيرة تُخرجك، وتبقى البطاقة مع المدرّب.</translation>
    </message>
    <message>
        <source>Whoever finds the card takes it, and nobody gets an X.</source>
        <translation>من يجد البطاقة يأخذها، ولا ينال أحد علامة X.</translation>
    </message>
    <message>
        <source>Settle down for the story.</source>
        <translation>اجلسوا، حان وقت الحكاية.</translation>
    </message>
    <message>
        <source>And that is where the card went.</source>
        <translation>وتلك كانت رحلة البطاقة.</translation>
    </message>
    <message>
        <source>What happened next, %1?</source>
        <translation>ماذا جرى بعدها يا %1؟</translation>
    </message>
    <message>
        <source>And then, %1?</source>
        <translation>ثم ماذا يا %1؟</translation>
    </message>
    <message>
        <source>Over to you, %1.</source>
        <translation>الكلمة لك يا %1.</translation>
    </message>
    <message>
        <source>Go on, %1!</source>
        <translation>كلنا آذان يا %1!</translation>
    </message>
    <message>
        <source>Check-in time!</source>
        <translation>حان التفقّد!</translation>
    </message>
    <message>
        <source>Heel! It is a check-in.</source>
        <translation>إلى جانبي! إنه التفقّد.</translation>
    </message>
    <message>
        <source>Everyone without a phone visits the laptop alone, so that no visit gives anything away.</source>
        <translation>كل من ليس معه هاتف يزور الحاسوب وحده، فلا تفضح أي زيارة شيئًا.</translation>
    </message>
</context>
<context>
    <name>GoodBoyText</name>
    <message>
        <source>Fetch</source>
        <extracomment>The commands of Good Boy!, as said to a dog.</extracomment>
        <translation>هات</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>اجلس</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>تعال</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>اثبت</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>صافح</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>تكلّم</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>اتركها</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>A way to play Good Boy!</extracomment>
        <translation>سرية</translation>
    </message>
    <message>
        <source>Open scoreboard</source>
        <translation>لوحة مكشوفة</translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s)</source>
        <translation>
            <numerusform>بلا علامات</numerusform>
            <numerusform>علامة X واحدة</numerusform>
            <numerusform>علامتا X</numerusform>
            <numerusform>%n علامات X</numerusform>
            <numerusform>%n علامة X</numerusform>
            <numerusform>%n علامة X</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was caught, and is out.</source>
        <translation>‏%1 في الفخ، وخارج اللعبة.</translation>
    </message>
    <message>
        <source>%1 was caught.</source>
        <translation>‏%1 في الفخ.</translation>
    </message>
    <message>
        <source>%1 caught %2, who is out.</source>
        <translation>‏%2 في فخ %1، وخارج اللعبة.</translation>
    </message>
    <message>
        <source>%1 caught %2.</source>
        <translation>‏%2 في فخ %1.</translation>
    </message>
    <message>
        <source>%1 caught %2, to no effect.</source>
        <translation>‏%2 في فخ %1، بلا أثر.</translation>
    </message>
    <message>
        <source>%2 found the card on %1.</source>
        <translation>تفتيش من %2 كشف البطاقة مع %1.</translation>
    </message>
    <message>
        <source>%2 found the card on %1, to no effect.</source>
        <translation>تفتيش من %2 كشف البطاقة مع %1، بلا أثر.</translation>
    </message>
    <message>
        <source>The host gave the card to %1.</source>
        <translation>سلّم المضيف البطاقة إلى %1.</translation>
    </message>
    <message>
        <source>The host changed the X’s of %1 by %2.</source>
        <translation>عدّل المضيف علامات %1 بمقدار %2.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>معنا الآن %1.</translation>
    </message>
    <message>
        <source>%1 came back.</source>
        <translation>معنا من جديد %1.</translation>
    </message>
    <message>
        <source>%1 left, and passed the card to %2.</source>
        <translation>ودّعنا %1، وانتقلت البطاقة إلى %2.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>ودّعنا %1.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>‏%1: «%2»</translation>
    </message>
    <message>
        <source>The game is over. Gather round!</source>
        <translation>انتهت اللعبة. تجمّعوا!</translation>
    </message>
    <message>
        <source>Bring the card, and keep your number to yourself. We follow it from the start.</source>
        <translation>هاتوا البطاقة، وليكتم كلٌّ رقمه. سنتتبّعها من البداية.</translation>
    </message>
    <message>
        <source>Who got the card after %1?</source>
        <translation>من أخذ البطاقة بعد %1؟</translation>
    </message>
    <message>
        <source>Everyone: were you caught, or did you find it?</source>
        <translation>سؤال للجميع: من وقع في الفخ، أو وجد البطاقة؟</translation>
    </message>
    <message>
        <source>%1 had the card. What happened?</source>
        <translation>كانت البطاقة مع %1. ماذا جرى؟</translation>
    </message>
    <message>
        <source>A note says: %1</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>تقول ملاحظة: %1</translation>
    </message>
    <message>
        <source>Whom did you catch, %1?</source>
        <translation>من وقع في فخك يا %1؟</translation>
    </message>
    <message>
        <source>Who found the card on %1?</source>
        <translation>من وجد البطاقة مع %1؟</translation>
    </message>
    <message>
        <source>Nobody gets an X.</source>
        <translation>لا ينال أحد علامة X.</translation>
    </message>
    <message>
        <source>Who had the card next?</source>
        <translation>مع من صارت البطاقة بعدها؟</translation>
    </message>
    <message>
        <source>The story goes on with them.</source>
        <translation>من عنده تستمر الحكاية.</translation>
    </message>
    <message>
        <source>We have heard one like it. Did it happen once more?</source>
        <translation>سمعنا مثل هذا. هل حدث مرة أخرى؟</translation>
    </message>
    <message>
        <source>We have not heard that yet. Did it happen?</source>
        <translation>لم نسمع هذا بعد. هل حدث؟</translation>
    </message>
    <message>
        <source>Is your number right?</source>
        <translation>هل رقمك صحيح؟</translation>
    </message>
    <message>
        <source>And did you make a catch that we have not heard?</source>
        <translation>وهل لك فخ ناجح لم نسمع به؟</translation>
    </message>
    <message>
        <source>Who caught %1?</source>
        <translation>من أوقع %1 في الفخ؟</translation>
    </message>
    <message>
        <source>The X counts even if nobody remembers.</source>
        <translation>تُحتسب العلامة وإن لم يتذكر أحد.</translation>
    </message>
    <message>
        <source>%1 had the card first.</source>
        <translation>كانت البطاقة أولًا مع %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are level on fewest X’s!</source>
        <translation>
            <numerusform>تعادل %n لاعب في أقل العلامات!</numerusform>
            <numerusform>لاعب واحد بأقل العلامات!</numerusform>
            <numerusform>تعادل لاعبان في أقل العلامات!</numerusform>
            <numerusform>تعادل %n لاعبين في أقل العلامات!</numerusform>
            <numerusform>تعادل %n لاعبًا في أقل العلامات!</numerusform>
            <numerusform>تعادل %n لاعب في أقل العلامات!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are level on fewest X’s!</source>
        <translation>تعادل في أقل العلامات بين %1!</translation>
    </message>
    <message>
        <source>Do they share the win, or does most catches settle it?</source>
        <translation>فوز مشترك، أم يُحسم للأكثر فخاخًا؟</translation>
    </message>
    <message>
        <source>Longest hold on the card: %1, for %2.</source>
        <translation>أطول احتفاظ بالبطاقة: %1، والمدة %2.</translation>
    </message>
    <message numerus="yes">
        <source>Best Handler: %1, with %n catch(es).</source>
        <translation>
            <numerusform>أفضل مدرّب: %1، والحصيلة لا فخاخ ناجحة.</numerusform>
            <numerusform>أفضل مدرّب: %1، والحصيلة فخ ناجح واحد.</numerusform>
            <numerusform>أفضل مدرّب: %1، والحصيلة فخّان ناجحان.</numerusform>
            <numerusform>أفضل مدرّب: %1، والحصيلة %n فخاخ ناجحة.</numerusform>
            <numerusform>أفضل مدرّب: %1، والحصيلة %n فخًا ناجحًا.</numerusform>
            <numerusform>أفضل مدرّب: %1، والحصيلة %n فخ ناجح.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A column of the paper card, then a player&apos;s name.</extracomment>
        <translation>‏%1 لدى %2</translation>
    </message>
    <message>
        <source>Move the deadline</source>
        <translation>تغيير موعد النهاية</translation>
    </message>
    <message>
        <source>It takes two players to bring the end forward to %1.</source>
        <translation>تقديم النهاية إلى %1 يحتاج إلى لاعبَين.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;تغيير</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>إنهاء اللعبة الآن؟</translation>
    </message>
    <message>
        <source>Time is not up, so it takes two players to end the game.</source>
        <translation>لم ينتهِ الوقت، فإنهاء اللعبة يحتاج إلى لاعبَين.</translation>
    </message>
    <message>
        <source>The totals on the printed card</source>
        <translation>مجاميع البطاقة المطبوعة</translation>
    </message>
    <message>
        <source>These totals end the match, in place of whatever the app had.</source>
        <translation>هذه المجاميع تنهي المباراة، وتحل محل ما كان في التطبيق.</translation>
    </message>
    <message>
        <source>&amp;Show the result</source>
        <translation>إ&amp;ظهار النتيجة</translation>
    </message>
    <message>
        <source>Edit the commands</source>
        <translation>تحرير الأوامر</translation>
    </message>
    <message>
        <source>One command a line. Only these count, and everyone can see them.</source>
        <translation>أمر في كل سطر. لا يُحتسب غيرها، ويراها الجميع.</translation>
    </message>
    <message>
        <source>The clock runs through the night. A sleeping laptop cannot ring.</source>
        <translation>الساعة لا تتوقف ليلًا. والحاسوب النائم لا يرنّ.</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>ال&amp;نهاية</translation>
    </message>
    <message>
        <source>An hour later</source>
        <translation>تأجيل ساعة</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>تأجيل يوم</translation>
    </message>
    <message>
        <source>&amp;No time limit</source>
        <translation>&amp;بلا حد زمني</translation>
    </message>
    <message>
        <source>%1: %2 and %3 reset the PIN of %4.</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>‏%1: صُفّر الرقم السري لمقعد %4 بشهادة %2 و%3.</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>لم يحدث</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>تصحيح هذا السطر</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;تصحيح</translation>
    </message>
    <message>
        <source>&amp;Who had the card</source>
        <translation>&amp;مع من كانت البطاقة</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>ماذا &amp;جرى</translation>
    </message>
    <message>
        <source>caught</source>
        <extracomment>The middle of &quot;Ana caught Ben&quot; and of &quot;Ana lost it in a challenge to Ben&quot;.</extracomment>
        <translation>فخ ناجح أوقع</translation>
    </message>
    <message>
        <source>lost it in a challenge to</source>
        <translation>خسارتها في تفتيش أمام</translation>
    </message>
    <message>
        <source>The &amp;other player</source>
        <translation>اللاعب الآ&amp;خر</translation>
    </message>
    <message>
        <source>What were the words?</source>
        <translation>ماذا قيل؟</translation>
    </message>
    <message>
        <source>Requests made for safety never count.</source>
        <translation>طلبات السلامة لا تُحتسب أبدًا.</translation>
    </message>
    <message>
        <source>Time ran out on %1.</source>
        <translation>انتهى الوقت في %1.</translation>
    </message>
    <message>
        <source>Ends on %1.</source>
        <translation>تنتهي في %1.</translation>
    </message>
    <message>
        <source>End the game when you like.</source>
        <translation>أنهوا اللعبة متى شئتم.</translation>
    </message>
    <message>
        <source>Good Boy! ends in %1.</source>
        <translation>الوقت الباقي في ⁦Good Boy!⁩ هو %1.</translation>
    </message>
    <message>
        <source>Time ran out for Good Boy! on %1.</source>
        <translation>انتهى وقت ⁦Good Boy!⁩ في %1.</translation>
    </message>
    <message>
        <source>%1 This is the match with %2.</source>
        <extracomment>%1 is a reminder, %2 the names of some players.</extracomment>
        <translation>‏%1 إنها المباراة مع %2.</translation>
    </message>
</context>
<context>
    <name>GuestScreens</name>
    <message>
        <source>The host has been asked, %1. Give them a wave.</source>
        <translation>وصل طلبك إلى المضيف يا %1. تكفي تلويحة له.</translation>
    </message>
    <message>
        <source>Two other players have to vouch for you at the laptop.</source>
        <translation>يجب أن يشهد لك لاعبان آخران على الحاسوب.</translation>
    </message>
    <message>
        <source>You’re in from the next match, %1.</source>
        <translation>أنت معنا من المباراة التالية يا %1.</translation>
    </message>
    <message>
        <source>You’re in from the next round, %1.</source>
        <translation>أنت معنا من الجولة التالية يا %1.</translation>
    </message>
    <message>
        <source>The host has not let you in. Have a word with them, and ask again.</source>
        <translation>لم يُدخلك المضيف. كلّمه، ثم اطلب مجددًا.</translation>
    </message>
    <message>
        <source>This match is over, but you can ask to join the next one.</source>
        <translation>انتهت هذه المباراة، لكن يمكنك طلب الانضمام إلى التالية.</translation>
    </message>
    <message>
        <source>You’re in, %1. Your seat is coming.</source>
        <translation>أنت معنا يا %1. مقعدك في الطريق.</translation>
    </message>
    <message>
        <source>Hello again, %1.</source>
        <translation>أهلًا بعودتك يا %1.</translation>
    </message>
    <message>
        <source>The host has taken this phone off the list.</source>
        <translation>أزال المضيف هذا الهاتف من القائمة.</translation>
    </message>
    <message>
        <source>Count me in</source>
        <translation>أنا معكم</translation>
    </message>
    <message>
        <source>Ask to come back</source>
        <translation>اطلب العودة</translation>
    </message>
    <message>
        <source>Two players have reset your seat at the laptop.</source>
        <translation>صفّر لاعبان مقعدك على الحاسوب.</translation>
    </message>
    <message>
        <source>You have left this match, or the host has taken you out. Your seat and score are kept.</source>
        <translation>غادرت هذه المباراة، أو أخرجك المضيف منها. مقعدك ونتيجتك محفوظان.</translation>
    </message>
    <message>
        <source>The host has moved your seat to another phone.</source>
        <translation>نقل المضيف مقعدك إلى هاتف آخر.</translation>
    </message>
    <message>
        <source>The host has moved your seat to the laptop.</source>
        <translation>نقل المضيف مقعدك إلى الحاسوب.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Bring a thing: “Could you get the salt?”</source>
        <extracomment>What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop it.</extracomment>
        <translation>إحضار شيء: «هل تأتيني بالملح؟»</translation>
    </message>
    <message>
        <source>Sit down: “Have a seat, you look tired.”</source>
        <translation>الجلوس: «تفضّل استرح، يبدو عليك التعب.»</translation>
    </message>
    <message>
        <source>Walk to the asker: “Come and look at this!”</source>
        <translation>المجيء إلى صاحب الطلب: «تعال انظر إلى هذا!»</translation>
    </message>
    <message>
        <source>Keep your place: “Wait there a second.”</source>
        <translation>البقاء في المكان: «انتظر عندك لحظة.»</translation>
    </message>
    <message>
        <source>Shake hands: “Deal? Give me your hand on it.”</source>
        <translation>المصافحة: «اتفقنا؟ ضع يدك في يدي.»</translation>
    </message>
    <message>
        <source>Repeat a given word: “Say cheese!”</source>
        <translation>ترديد كلمة: «قل تشيز!»</translation>
    </message>
    <message>
        <source>Put down what you hold: “Leave that bag here.”</source>
        <translation>ترك ما في اليد: «دع هذه الحقيبة هنا.»</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>أوامركم</translation>
    </message>
    <message>
        <source>The Handler hides a command from the list in ordinary talk.</source>
        <translation>يدسّ المدرّب أمرًا من القائمة في كلام عادي.</translation>
    </message>
    <message>
        <source>We added %1 ourselves.</source>
        <extracomment>%1 lists commands that the original game does not have.</extracomment>
        <translation>أضفنا من عندنا: %1.</translation>
    </message>
    <message>
        <source>Slip in a command</source>
        <translation>دُسّ أمرًا في كلامك</translation>
    </message>
    <message>
        <source>Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call it the card. It counts only in a hand or a pocket.</source>
        <translation>من يحملها هو المدرّب. اطبعوا البطاقة، أو اتفقوا على أي غرض صغير وسمّوه البطاقة. لا تُحتسب إلا وهي في اليد أو الجيب.</translation>
    </message>
    <message>
        <source>Keep secret who has it.</source>
        <translation>اكتموا مع من هي.</translation>
    </message>
    <message>
        <source>The first Handler is drawn in secret: a phone or the laptop tells you if it is you.</source>
        <translation>يُختار المدرّب الأول بقرعة سرية: يخبرك الهاتف أو الحاسوب إن وقعت عليك.</translation>
    </message>
    <message numerus="yes">
        <source>You are out with %n X(’s). That catch does not move the card: the Handler keeps it.</source>
        <translation>
            <numerusform>تخرج عند %n علامة X. هذا الفخ لا ينقل البطاقة: تبقى مع المدرّب.</numerusform>
            <numerusform>تخرج عند علامة X واحدة. هذا الفخ لا ينقل البطاقة: تبقى مع المدرّب.</numerusform>
            <numerusform>تخرج عند علامتَي X. هذا الفخ لا ينقل البطاقة: تبقى مع المدرّب.</numerusform>
            <numerusform>تخرج عند %n علامات X. هذا الفخ لا ينقل البطاقة: تبقى مع المدرّب.</numerusform>
            <numerusform>تخرج عند %n علامة X. هذا الفخ لا ينقل البطاقة: تبقى مع المدرّب.</numerusform>
            <numerusform>تخرج عند %n علامة X. هذا الفخ لا ينقل البطاقة: تبقى مع المدرّب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our ruling: you then get no more X’s, and never take the card.</source>
        <translation>اجتهادنا: لا تنال بعدها علامات أخرى، ولا تأخذ البطاقة أبدًا.</translation>
    </message>
    <message>
        <source>Keep secret who is out: play along, and decline the card quietly.</source>
        <translation>خروجك سرّ: تابع اللعب للتمويه، وارفض البطاقة بهدوء.</translation>
    </message>
    <message>
        <source>Count your own X’s</source>
        <translation>عُدّ علاماتك بنفسك</translation>
    </message>
    <message>
        <source>When you are out</source>
        <translation>حين تخرج</translation>
    </message>
    <message>
        <source>Mark the card</source>
        <translation>علّم على البطاقة</translation>
    </message>
    <message>
        <source>The Handler writes each X on the printed card. Nobody has to touch the app until the end.</source>
        <translation>يكتب المدرّب كل علامة X على البطاقة المطبوعة. لا يحتاج أحد إلى التطبيق حتى النهاية.</translation>
    </message>
    <message>
        <source>Nothing to type</source>
        <translation>لا شيء تكتبه</translation>
    </message>
    <message>
        <source>Nobody has to touch the app until the end. If you like, note a good catch on your phone, or on the laptop in a check-in. Notes only jog the memory.</source>
        <translation>لا يحتاج أحد إلى التطبيق حتى النهاية. إن شئت فدوّن فخًا أعجبك على هاتفك، أو على الحاسوب أثناء التفقّد. الملاحظات لإنعاش الذاكرة فقط.</translation>
    </message>
    <message>
        <source>Tell the laptop</source>
        <translation>أخبر الحاسوب</translation>
    </message>
    <message>
        <source>After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone sees the X’s.</source>
        <translation>بعد فخ، أو تفتيش كشف البطاقة، اختر ذلك اللاعب على اللوحة. يرى الجميع العلامات.</translation>
    </message>
    <message>
        <source>The match ends on %1.</source>
        <translation>تنتهي المباراة في %1.</translation>
    </message>
    <message>
        <source>The match ends at a time that you agree on.</source>
        <translation>تنتهي المباراة في موعد تتفقون عليه.</translation>
    </message>
    <message>
        <source>It ends sooner if only one player is still in.</source>
        <translation>وتنتهي قبل ذلك إن لم يبقَ إلا لاعب واحد.</translation>
    </message>
    <message>
        <source>Our ruling: a tie is a shared win.</source>
        <translation>اجتهادنا: التعادل فوز مشترك.</translation>
    </message>
    <message>
        <source>If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is your turn to trick someone.</source>
        <translation>إن أطعت، أظهر المدرّب البطاقة وقال «شاطر!» فتنال علامة X ومعها البطاقة. والآن دورك لتوقع غيرك.</translation>
    </message>
    <message>
        <source>Smell a trick?</source>
        <translation>تشمّ رائحة حيلة؟</translation>
    </message>
    <message>
        <source>Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you take it and nobody gets an X. Our ruling: a wrong challenge costs nothing.</source>
        <translation>بدل أن تطيع، فتّش: يُريك صاحب الطلب يديه وجيوبه. إن كانت البطاقة هناك أخذتها، ولا ينال أحد علامة X. اجتهادنا: التفتيش الخائب لا يكلّف شيئًا.</translation>
    </message>
    <message>
        <source>Tell the story</source>
        <translation>احكِ الحكاية</translation>
    </message>
    <message>
        <source>Our way to score: at the end, follow the card together from the first Handler. Then everyone checks their number, and that decides. The majority settles a denial.</source>
        <translation>طريقتنا في الحساب: في النهاية، تتبّعوا البطاقة معًا من المدرّب الأول. ثم يراجع كل لاعب رقمه، وهذا ما يحسم. وإن أنكر أحد فالحكم للأغلبية.</translation>
    </message>
    <message>
        <source>Fewest X’s wins</source>
        <translation>الأقل علامات يفوز</translation>
    </message>
    <message>
        <source>note a card</source>
        <translation>احفظ بطاقة</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. the app draws one for each of you, in secret. that is your noted card.</source>
        <translation>هناك عشرون بطاقة لا بأس بها، على كل منها رسم. يسحب التطبيق لكل منكم واحدة سرًا. تلك بطاقتك المحفوظة.</translation>
    </message>
    <message>
        <source>there are twenty pretty good cards, each with a drawing. everyone draws one in secret, and remembers it. that is your noted card.</source>
        <translation>هناك عشرون بطاقة لا بأس بها، على كل منها رسم. يسحب كل لاعب واحدة سرًا ويحفظها. تلك بطاقتك المحفوظة.</translation>
    </message>
    <message>
        <source>shuffle in the best card</source>
        <translation>اخلط معها أفضل بطاقة</translation>
    </message>
    <message>
        <source>the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt one, and the last goes to the centre.</source>
        <translation>تعود البطاقات المحفوظة، وتُخلط مع أفضل بطاقة، وهي فارغة. ينال كل لاعب واحدة، وتذهب الأخيرة إلى الوسط.</translation>
    </message>
    <message>
        <source>never show your card</source>
        <translation>لا تُظهر بطاقتك أبدًا</translation>
    </message>
    <message>
        <source>argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what you hold, so that whoever noted it can vouch for you.</source>
        <translation>تجادلوا في مكان أفضل بطاقة. حاملها يحاول التضليل. نصيحة منا، لا قاعدة: قل ما معك، ليشهد لك من حفظه.</translation>
    </message>
    <message>
        <source>more advice: catch a lie</source>
        <translation>نصيحة أخرى: اكشف كذبة</translation>
    </message>
    <message>
        <source>a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, think of the centre.</source>
        <translation>يذكر الكاذب بطاقة مع غيره، أو بطاقة لم يحفظها أحد. إن صمدت كل الادّعاءات، ففكّر في الوسط.</translation>
    </message>
    <message>
        <source>Mabel</source>
        <extracomment>Mabel, Otis and Priya are the players of an example. They may have other names.</extracomment>
        <translation>سلمى</translation>
    </message>
    <message>
        <source>“i hold the kite.”</source>
        <translation>«معي الطائرة.»</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>عمر</translation>
    </message>
    <message>
        <source>“true, i noted the kite. i hold the sock.”</source>
        <translation>«صحيح، أنا حفظت الطائرة. معي الجورب.»</translation>
    </message>
    <message>
        <source>Priya</source>
        <translation>ليلى</translation>
    </message>
    <message>
        <source>“i hold the moon.”</source>
        <translation>«معي القمر.»</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>silence. nobody noted a moon.</source>
        <translation>صمت. لم يحفظ أحد قمرًا.</translation>
    </message>
    <message>
        <source>so</source>
        <translation>إذن</translation>
    </message>
    <message>
        <source>Priya made it up. she has the best card.</source>
        <translation>ليلى اختلقته. أفضل بطاقة معها.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>صوّت</translation>
    </message>
    <message>
        <source>where is the best card: with a player, or in the centre? more than half of the table must agree. our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores as wrong.</source>
        <translation>أين أفضل بطاقة: مع لاعب أم في الوسط؟ يجب أن يتفق أكثر من نصف الطاولة. اجتهاداتنا: لا أحد يصوّت لنفسه، والطاولة المنقسمة تصوّت مجددًا، أو تستسلم فيُحسب ذلك خطأ.</translation>
    </message>
    <message>
        <source>four outcomes</source>
        <translation>أربعة احتمالات</translation>
    </message>
    <message>
        <source>the table’s verdict scores for everyone, however they voted.</source>
        <translation>حكم الطاولة يسري على نقاط الجميع، كيفما صوّتوا.</translation>
    </message>
    <message>
        <source>in the centre, found</source>
        <translation>في الوسط، ووُجدت</translation>
    </message>
    <message>
        <source>everyone +1</source>
        <translation>للجميع ⁦+1⁩</translation>
    </message>
    <message>
        <source>in the centre, missed</source>
        <translation>في الوسط، ولم تُكتشف</translation>
    </message>
    <message>
        <source>everyone −1</source>
        <translation>للجميع ⁦−1⁩</translation>
    </message>
    <message>
        <source>with a player, caught</source>
        <translation>مع لاعب، وانكشف</translation>
    </message>
    <message>
        <source>that player −1, the others +2</source>
        <translation>له ⁦−1⁩، وللباقين ⁦+2⁩</translation>
    </message>
    <message>
        <source>with a player, missed</source>
        <translation>مع لاعب، وأفلت</translation>
    </message>
    <message>
        <source>that player +2, the others −2</source>
        <translation>له ⁦+2⁩، وللباقين ⁦−2⁩</translation>
    </message>
    <message>
        <source>best colour, the advanced rule</source>
        <translation>أفضل لون، القاعدة المتقدمة</translation>
    </message>
    <message>
        <source>everyone draws a colour, face up. green gets +3. the table can stop that only by voting not to vote, and then everyone gets −1. our rulings: that ends the round, and any other verdict pays green.</source>
        <translation>يسحب كل لاعب لونًا مكشوفًا. للأخضر ⁦+3⁩. لا تمنع الطاولة ذلك إلا إذا صوّتت ألّا تصوّت، وعندها للجميع ⁦−1⁩. اجتهاداتنا: بذلك تنتهي الجولة، ومع أي حكم آخر ينال الأخضر نقاطه.</translation>
    </message>
    <message numerus="yes">
        <source>play rounds until someone has %n point(s).</source>
        <translation>
            <numerusform>العبوا جولات حتى يبلغ أحدكم %n نقطة.</numerusform>
            <numerusform>العبوا جولات حتى يبلغ أحدكم نقطة واحدة.</numerusform>
            <numerusform>العبوا جولات حتى يبلغ أحدكم نقطتين.</numerusform>
            <numerusform>العبوا جولات حتى يبلغ أحدكم %n نقاط.</numerusform>
            <numerusform>العبوا جولات حتى يبلغ أحدكم %n نقطة.</numerusform>
            <numerusform>العبوا جولات حتى يبلغ أحدكم %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>our ruling: equals share the win.</source>
        <translation>اجتهادنا: المتعادلون يتقاسمون الفوز.</translation>
    </message>
    <message>
        <source>the app also lets you stop sooner, and then the leader wins.</source>
        <translation>يتيح التطبيق أيضًا التوقف مبكرًا، وعندها يفوز المتصدر.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>everyone %1</source>
        <translation>للجميع %1</translation>
    </message>
    <message>
        <source>holder %1, the others %2</source>
        <translation>لحاملها %1، وللباقين %2</translation>
    </message>
    <message>
        <source>with the best colour, green gets %1. voting not to vote denies it: %2.</source>
        <translation>مع قاعدة أفضل لون ينال الأخضر %1. التصويت لعدم التصويت يحرمه منها: %2.</translation>
    </message>
    <message>
        <source>house rule: scores never fall below zero.</source>
        <translation>قاعدة خاصة: لا تنزل النقاط تحت الصفر.</translation>
    </message>
    <message>
        <source>the best card is</source>
        <translation>أفضل بطاقة</translation>
    </message>
    <message>
        <source>the table is right</source>
        <translation>أصابت الطاولة</translation>
    </message>
    <message>
        <source>the table is wrong</source>
        <translation>أخطأت الطاولة</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>في الوسط</translation>
    </message>
    <message>
        <source>with a player</source>
        <translation>مع لاعب</translation>
    </message>
    <message>
        <source>a pretty good card</source>
        <translation>بطاقة لا بأس بها</translation>
    </message>
    <message>
        <source>the best colour, %1</source>
        <translation>أفضل لون، %1</translation>
    </message>
    <message>
        <source>a pretty good colour</source>
        <translation>لون لا بأس به</translation>
    </message>
    <message>
        <source>one card is the best card. the others are pretty good.</source>
        <translation>بطاقة واحدة هي أفضل بطاقة. البقية لا بأس بها.</translation>
    </message>
    <message>
        <source>5 to 9 players
about 30 minutes</source>
        <translation>من 5 إلى 9 لاعبين
نحو 30 دقيقة</translation>
    </message>
    <message>
        <source>making the kit</source>
        <translation>صنع العدّة</translation>
    </message>
    <message>
        <source>print at actual size, on both sides, flipped on the long edge. use card that you cannot see through.</source>
        <translation>اطبع بالحجم الفعلي على الوجهين، مع القلب على الحافة الطويلة. استخدم ورقًا مقوّى لا يشفّ.</translation>
    </message>
    <message>
        <source>print at actual size, on one side. use card that you cannot see through, and keep the colours in a pile of their own.</source>
        <translation>اطبع بالحجم الفعلي على وجه واحد. استخدم ورقًا مقوّى لا يشفّ، واجعل الألوان في كومة وحدها.</translation>
    </message>
    <message>
        <source>cut from cross to cross. each card is 63.5 × 88.9 mm, and fits a poker sleeve.</source>
        <translation>قصّ بين علامتي القص. كل بطاقة 63.5 × 88.9 مم، وتناسب غلاف بطاقات البوكر.</translation>
    </message>
    <message>
        <source>you should have 20 pretty good cards, 9 colours and one blank card. do not throw that one away. it is the best card.</source>
        <translation>يُفترض أن معك 20 بطاقة لا بأس بها و9 ألوان وبطاقة فارغة. لا ترمِها. إنها أفضل بطاقة.</translation>
    </message>
    <message>
        <source>the ballots on the last page are for hidden votes. pointing also works.</source>
        <translation>أوراق الصفحة الأخيرة للتصويت المخفي. الإشارة بالإصبع تنفع أيضًا.</translation>
    </message>
    <message>
        <source>the pretty good cards</source>
        <translation>البطاقات التي لا بأس بها</translation>
    </message>
    <message>
        <source>player:</source>
        <translation>اللاعب:</translation>
    </message>
    <message>
        <source>from:</source>
        <translation>من:</translation>
    </message>
    <message>
        <source>round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>the table said</source>
        <translation>قالت الطاولة</translation>
    </message>
    <message>
        <source>where it was</source>
        <translation>أين كانت</translation>
    </message>
    <message>
        <source>void</source>
        <translation>ملغاة</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>لم تُحتسب</translation>
    </message>
    <message>
        <source>each box holds the round’s points, then the total.</source>
        <translation>في كل خانة نقاط الجولة، ثم المجموع.</translation>
    </message>
    <message>
        <source>a tick: the table was right.</source>
        <translation>علامة صح: أصابت الطاولة.</translation>
    </message>
    <message>
        <source>*: corrected afterwards.</source>
        <translation>*: صُحّحت لاحقًا.</translation>
    </message>
    <message numerus="yes">
        <source>final score, after %n round(s)</source>
        <translation>
            <numerusform>النتيجة النهائية، بعد %n جولة</numerusform>
            <numerusform>النتيجة النهائية، بعد جولة واحدة</numerusform>
            <numerusform>النتيجة النهائية، بعد جولتين</numerusform>
            <numerusform>النتيجة النهائية، بعد %n جولات</numerusform>
            <numerusform>النتيجة النهائية، بعد %n جولة</numerusform>
            <numerusform>النتيجة النهائية، بعد %n جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>score sheet</source>
        <translation>ورقة النتائج</translation>
    </message>
    <message numerus="yes">
        <source>so far, after %n round(s)</source>
        <translation>
            <numerusform>حتى الآن، بعد %n جولة</numerusform>
            <numerusform>حتى الآن، بعد جولة واحدة</numerusform>
            <numerusform>حتى الآن، بعد جولتين</numerusform>
            <numerusform>حتى الآن، بعد %n جولات</numerusform>
            <numerusform>حتى الآن، بعد %n جولة</numerusform>
            <numerusform>حتى الآن، بعد %n جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a game by other people. Good Card is an unofficial companion.</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>لعبة ⁦%1⁩ من صنع آخرين، وبرنامج Good Card رفيق غير رسمي لها.</translation>
    </message>
    <message>
        <source>The commands</source>
        <translation>الأوامر</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <extracomment>%1 is a date and time, or a line to write one on.</extracomment>
        <translation>النهاية: %1</translation>
    </message>
    <message numerus="yes">
        <source>House rule: a player is out at %n X(’s).</source>
        <translation>
            <numerusform>قاعدة خاصة: يخرج اللاعب عند %n علامة X.</numerusform>
            <numerusform>قاعدة خاصة: يخرج اللاعب عند أول علامة X.</numerusform>
            <numerusform>قاعدة خاصة: يخرج اللاعب عند علامتَي X.</numerusform>
            <numerusform>قاعدة خاصة: يخرج اللاعب عند %n علامات X.</numerusform>
            <numerusform>قاعدة خاصة: يخرج اللاعب عند %n علامة X.</numerusform>
            <numerusform>قاعدة خاصة: يخرج اللاعب عند %n علامة X.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side. Cut along the dashes, and fold along the dots with the names inside, so that the outside is plain.</source>
        <translation>اطبع على وجه واحد. قصّ على الخط المتقطع، واطوِ على الخط المنقّط والأسماء إلى الداخل، ليبقى الظاهر خاليًا.</translation>
    </message>
    <message>
        <source>The spare card</source>
        <translation>البطاقة الاحتياطية</translation>
    </message>
    <message>
        <source>A game is on. Think before you do as you are told.</source>
        <translation>اللعبة جارية. فكّر قبل أن تسمع الكلام.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>خارج المباراة</translation>
    </message>
    <message>
        <source>Has the card</source>
        <translation>البطاقة هنا</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>When</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>ماذا جرى</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>مسحوب: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 read the card %n time(s).</source>
        <translation>
            <numerusform>‏%1: قراءة البطاقة %n مرة.</numerusform>
            <numerusform>‏%1: قراءة البطاقة مرة واحدة.</numerusform>
            <numerusform>‏%1: قراءة البطاقة مرتين.</numerusform>
            <numerusform>‏%1: قراءة البطاقة %n مرات.</numerusform>
            <numerusform>‏%1: قراءة البطاقة %n مرة.</numerusform>
            <numerusform>‏%1: قراءة البطاقة %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>بدأت: %1</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>انتهت: %1</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>ورقة النتائج</translation>
    </message>
    <message>
        <source>The commands: %1</source>
        <translation>الأوامر: %1</translation>
    </message>
    <message>
        <source>For the record</source>
        <translation>للتاريخ</translation>
    </message>
    <message>
        <source>Good Boy! and best card! are games by other people. Good Card is an unofficial companion.</source>
        <translation>لعبتا ⁦Good Boy!⁩ و⁦best card!⁩ من صنع آخرين، وبرنامج Good Card رفيق غير رسمي لهما.</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>التوقيع عن الطاولة</translation>
    </message>
    <message>
        <source>Together with %1</source>
        <extracomment>Those who share an award with the holder of a certificate.</extracomment>
        <translation>بالاشتراك مع %1</translation>
    </message>
    <message>
        <source>%1, certificates</source>
        <extracomment>%1 is the name of a party.</extracomment>
        <translation>‏%1، الشهادات</translation>
    </message>
    <message numerus="yes">
        <source>The sheet would have more than %n page(s). Export the scores as CSV instead.</source>
        <translation>
            <numerusform>ستزيد الورقة على %n صفحة. صدّر النتائج بصيغة CSV بدلًا من ذلك.</numerusform>
            <numerusform>ستزيد الورقة على صفحة واحدة. صدّر النتائج بصيغة CSV بدلًا من ذلك.</numerusform>
            <numerusform>ستزيد الورقة على صفحتين. صدّر النتائج بصيغة CSV بدلًا من ذلك.</numerusform>
            <numerusform>ستزيد الورقة على %n صفحات. صدّر النتائج بصيغة CSV بدلًا من ذلك.</numerusform>
            <numerusform>ستزيد الورقة على %n صفحة. صدّر النتائج بصيغة CSV بدلًا من ذلك.</numerusform>
            <numerusform>ستزيد الورقة على %n صفحة. صدّر النتائج بصيغة CSV بدلًا من ذلك.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are on the poster.</source>
        <translation>تجدها على الملصق.</translation>
    </message>
    <message>
        <source>Whoever obeys gets an X and this card. An X in the heavy box means out.</source>
        <translation>من يطع ينل علامة X وهذه البطاقة. علامة في الخانة الغليظة تعني الخروج.</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages like this: 1-3,5</source>
        <translation>لم يُطبع شيء. حدد الصفحات هكذا: ⁦1-3,5⁩</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n page(s).</source>
        <translation>
            <numerusform>لا يوجد أكثر من %n صفحة.</numerusform>
            <numerusform>لا يوجد أكثر من صفحة واحدة.</numerusform>
            <numerusform>لا يوجد أكثر من صفحتين.</numerusform>
            <numerusform>لا يوجد أكثر من %n صفحات.</numerusform>
            <numerusform>لا يوجد أكثر من %n صفحة.</numerusform>
            <numerusform>لا يوجد أكثر من %n صفحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Check it, or save a PDF instead.</source>
        <translation>لم تقبل الطابعة %1 الصفحات. افحصها، أو احفظ ملف PDF.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF instead.</source>
        <translation>لا طابعة معدّة على هذا الحاسوب. احفظ ملف PDF بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>أُرسل إلى الطابعة %1.</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>No match ended between those times.</source>
        <translation>لم تنتهِ أي مباراة بين هذين الوقتين.</translation>
    </message>
    <message>
        <source>A match in that time belongs to %1. Shorten that party, or clear its name.</source>
        <translation>إحدى مباريات تلك الفترة تتبع %1. قصّر تلك الحفلة، أو امسح اسمها.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was right.</source>
        <translation>اتهمت الطاولة %1 بأصوات %2 مقابل %3، وأصابت.</translation>
    </message>
    <message>
        <source>The table accused %1 by %2 votes to %3, and was wrong.</source>
        <translation>اتهمت الطاولة %1 بأصوات %2 مقابل %3، وأخطأت.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was right.</source>
        <translation>اختارت الطاولة الوسط بأصوات %1 مقابل %2، وأصابت.</translation>
    </message>
    <message>
        <source>The table chose the centre by %1 votes to %2, and was wrong.</source>
        <translation>اختارت الطاولة الوسط بأصوات %1 مقابل %2، وأخطأت.</translation>
    </message>
    <message>
        <source>The table voted not to vote, by %1 votes to %2.</source>
        <translation>صوّتت الطاولة ألّا تصوّت، بأصوات %1 مقابل %2.</translation>
    </message>
    <message>
        <source>Level on wins</source>
        <extracomment>Why several players are champions, although some of them won alone and others shared their wins.</extracomment>
        <translation>تعادل في الانتصارات</translation>
    </message>
    <message numerus="yes">
        <source>Each won %1 of %n match(es)</source>
        <translation>
            <numerusform>الفوز لكل منهم: %1 من %n مباراة</numerusform>
            <numerusform>الفوز لكل منهم: %1 من مباراة واحدة</numerusform>
            <numerusform>الفوز لكل منهم: %1 من مباراتين</numerusform>
            <numerusform>الفوز لكل منهم: %1 من %n مباريات</numerusform>
            <numerusform>الفوز لكل منهم: %1 من %n مباراة</numerusform>
            <numerusform>الفوز لكل منهم: %1 من %n مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <extracomment>Two arch-rivals, in a list of such pairs.</extracomment>
        <translation>‏%1 ضد %2</translation>
    </message>
    <message>
        <source>Our party</source>
        <translation>حفلتنا</translation>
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
        <translation>من %1 إلى %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>لا جولات</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>%n جولات</numerusform>
            <numerusform>%n جولة</numerusform>
            <numerusform>%n جولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <extracomment>In a narrow column headed “Wins”: wins that were shared with other players.</extracomment>
        <translation>
            <numerusform>%n مشترك</numerusform>
            <numerusform>%n مشترك</numerusform>
            <numerusform>%n مشتركان</numerusform>
            <numerusform>%n مشتركة</numerusform>
            <numerusform>%n مشتركًا</numerusform>
            <numerusform>%n مشترك</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n shared</source>
        <extracomment>In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.</extracomment>
        <translation>
            <numerusform>‏%1 + %n مشترك</numerusform>
            <numerusform>‏%1 + %n مشترك</numerusform>
            <numerusform>‏%1 + %n مشتركان</numerusform>
            <numerusform>‏%1 + %n مشتركة</numerusform>
            <numerusform>‏%1 + %n مشتركًا</numerusform>
            <numerusform>‏%1 + %n مشترك</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n match(es)</source>
        <translation>
            <numerusform>الفوز: %1 من %n مباراة</numerusform>
            <numerusform>الفوز: %1 من مباراة واحدة</numerusform>
            <numerusform>الفوز: %1 من مباراتين</numerusform>
            <numerusform>الفوز: %1 من %n مباريات</numerusform>
            <numerusform>الفوز: %1 من %n مباراة</numerusform>
            <numerusform>الفوز: %1 من %n مباراة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared win(s)</source>
        <translation>
            <numerusform>لا انتصارات مشتركة</numerusform>
            <numerusform>انتصار مشترك واحد</numerusform>
            <numerusform>انتصاران مشتركان</numerusform>
            <numerusform>%n انتصارات مشتركة</numerusform>
            <numerusform>%n انتصارًا مشتركًا</numerusform>
            <numerusform>%n انتصار مشترك</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), and %1 shared</source>
        <extracomment>%n matches won alone, and %1 more whose win was shared with other players.</extracomment>
        <translation>
            <numerusform>لا انتصارات منفردة، و%1 بالمشاركة</numerusform>
            <numerusform>انتصار واحد، و%1 بالمشاركة</numerusform>
            <numerusform>انتصاران، و%1 بالمشاركة</numerusform>
            <numerusform>%n انتصارات، و%1 بالمشاركة</numerusform>
            <numerusform>%n انتصارًا، و%1 بالمشاركة</numerusform>
            <numerusform>%n انتصار، و%1 بالمشاركة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The title of an award, and who gets it.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>أبطال الحفلة</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>لقب البطولة</translation>
    </message>
    <message numerus="yes">
        <source>Got away with the best card %n time(s)</source>
        <translation>
            <numerusform>الإفلات بأفضل بطاقة %n مرة</numerusform>
            <numerusform>الإفلات بأفضل بطاقة مرة واحدة</numerusform>
            <numerusform>الإفلات بأفضل بطاقة مرتين</numerusform>
            <numerusform>الإفلات بأفضل بطاقة %n مرات</numerusform>
            <numerusform>الإفلات بأفضل بطاقة %n مرة</numerusform>
            <numerusform>الإفلات بأفضل بطاقة %n مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest voter</source>
        <translation>الأدق تصويتًا</translation>
    </message>
    <message>
        <source>Best Handler</source>
        <translation>أفضل مدرّب</translation>
    </message>
    <message>
        <source>Goodest boy</source>
        <extracomment>The player who was caught most often, in the way that one praises a dog.</extracomment>
        <translation>أشطر الشاطرين</translation>
    </message>
    <message numerus="yes">
        <source>Obeyed %n command(s)</source>
        <translation>
            <numerusform>تنفيذ %n أمر</numerusform>
            <numerusform>تنفيذ أمر واحد</numerusform>
            <numerusform>تنفيذ أمرين</numerusform>
            <numerusform>تنفيذ %n أوامر</numerusform>
            <numerusform>تنفيذ %n أمرًا</numerusform>
            <numerusform>تنفيذ %n أمر</numerusform>
        </translation>
    </message>
    <message>
        <source>Arch-rivals</source>
        <translation>الخصمان اللدودان</translation>
    </message>
    <message numerus="yes">
        <source>Caught each other %n time(s)</source>
        <translation>
            <numerusform>تبادلا الفخاخ %n مرة</numerusform>
            <numerusform>تبادلا الفخاخ مرة واحدة</numerusform>
            <numerusform>تبادلا الفخاخ مرتين</numerusform>
            <numerusform>تبادلا الفخاخ %n مرات</numerusform>
            <numerusform>تبادلا الفخاخ %n مرة</numerusform>
            <numerusform>تبادلا الفخاخ %n مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>أقوى عودة</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n point(s) behind</source>
        <translation>
            <numerusform>فوز بعد تأخر بفارق %n نقطة</numerusform>
            <numerusform>فوز بعد تأخر بفارق نقطة واحدة</numerusform>
            <numerusform>فوز بعد تأخر بفارق نقطتين</numerusform>
            <numerusform>فوز بعد تأخر بفارق %n نقاط</numerusform>
            <numerusform>فوز بعد تأخر بفارق %n نقطة</numerusform>
            <numerusform>فوز بعد تأخر بفارق %n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest vote</source>
        <translation>أشد تصويت تقاربًا</translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, fooled %n player(s), and let %2 take the blame.</source>
        <translation>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعب، ووقعت التهمة على %2.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على لاعب واحد، ووقعت التهمة على %2.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على لاعبَين، ووقعت التهمة على %2.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعبين، ووقعت التهمة على %2.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعبًا، ووقعت التهمة على %2.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعب، ووقعت التهمة على %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 held the best card, and fooled %n player(s).</source>
        <translation>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعب.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على لاعب واحد.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على لاعبَين.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعبين.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعبًا.</numerusform>
            <numerusform>كانت أفضل بطاقة مع %1، وانطلت الخدعة على %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>The boldest bluff</source>
        <translation>أجرأ خدعة</translation>
    </message>
    <message>
        <source>Words that worked</source>
        <translation>كلمات أصابت</translation>
    </message>
    <message>
        <source>%1 said it, and %2 obeyed.</source>
        <translation>الكلام من %1، والطاعة من %2.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>والبطولة من نصيب…</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>شكرًا على اللعب!</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>المركز %1 من %2</translation>
    </message>
    <message numerus="yes">
        <source>Your arch-rival(s): %1</source>
        <extracomment>On a player’s own card: with whom they traded the most catches. Equals are all named.</extracomment>
        <translation>
            <numerusform>خصومك الألدّاء: %1</numerusform>
            <numerusform>خصمك اللدود: %1</numerusform>
            <numerusform>خصماك اللدودان: %1</numerusform>
            <numerusform>خصومك الألدّاء: %1</numerusform>
            <numerusform>خصومك الألدّاء: %1</numerusform>
            <numerusform>خصومك الألدّاء: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name and dates</source>
        <translation>الاسم والتواريخ</translation>
    </message>
    <message>
        <source>The matches that ended between these times belong to the party.</source>
        <translation>المباريات التي انتهت بين هذين الوقتين تتبع الحفلة.</translation>
    </message>
    <message>
        <source>Keep the party</source>
        <translation>حفظ الحفلة</translation>
    </message>
    <message>
        <source>Lake house %1</source>
        <translation>بيت البحيرة %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;من</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;حتى</translation>
    </message>
</context>
<context>
    <name>PhoneText</name>
    <message>
        <source>--phones takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>يقبل ⁦--phones⁩ عنوانًا ومنفذًا، مثل ⁦192.168.1.20:8642⁩.</translation>
    </message>
    <message>
        <source>come back in</source>
        <translation>عُد إلى اللعب</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>استراحة</translation>
    </message>
    <message>
        <source>leave the match</source>
        <translation>غادر المباراة</translation>
    </message>
    <message>
        <source>whoever has left cannot win. to keep your place, sit out instead.</source>
        <translation>لا فوز لمن يغادر. لتحفظ مكانك، خذ استراحة بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>let %1 in</source>
        <translation>أدخِل %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a player, and %2 reads like &quot;claims: kite; noted: fish&quot;.</extracomment>
        <translation>‏%1 %2</translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and %1 gets no +3.</source>
        <translation>يلغي الجولة: للجميع ⁦−1⁩، ولا ⁦+3⁩ لصالح %1.</translation>
    </message>
    <message>
        <source>recorded: %1. you can change it until the vote closes.</source>
        <translation>سُجّل: %1. لك أن تغيّره حتى يُغلق التصويت.</translation>
    </message>
    <message>
        <source>you have not voted.</source>
        <translation>لم تصوّت.</translation>
    </message>
    <message>
        <source>voted: %1 of %2. it takes %3 to agree.</source>
        <extracomment>Three numbers: ballots cast, players, and the majority.</extracomment>
        <translation>صوّت %1 من %2. يلزم اتفاق %3.</translation>
    </message>
    <message>
        <source>ballots are open: everyone sees yours at once.</source>
        <translation>التصويت علني: يرى الجميع صوتك فورًا.</translation>
    </message>
    <message>
        <source>your colour is %1.</source>
        <translation>لونك %1.</translation>
    </message>
    <message>
        <source>your colour is %1. nobody has green, so colours score nothing.</source>
        <translation>لونك %1. لا أخضر مع أحد، فلا نقاط للألوان.</translation>
    </message>
    <message>
        <source>you have green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>معك الأخضر، أفضل لون: ⁦+3⁩، إلا إذا صوّتت الطاولة ألّا تصوّت.</translation>
    </message>
    <message>
        <source>%1 has green, the best colour: +3, unless the table votes not to vote.</source>
        <translation>مع %1 الأخضر، أفضل لون: ⁦+3⁩، إلا إذا صوّتت الطاولة ألّا تصوّت.</translation>
    </message>
    <message>
        <source>you leave after this round.</source>
        <translation>تغادر بعد هذه الجولة.</translation>
    </message>
    <message>
        <source>you are sitting out, and keep your score.</source>
        <translation>أنت في استراحة، ونقاطك باقية.</translation>
    </message>
    <message>
        <source>you are back from the next round.</source>
        <translation>تعود من الجولة التالية.</translation>
    </message>
    <message>
        <source>you sit out from the next round.</source>
        <translation>استراحتك تبدأ من الجولة التالية.</translation>
    </message>
    <message>
        <source>that was the last round.</source>
        <translation>كانت تلك الجولة الأخيرة.</translation>
    </message>
    <message>
        <source>that was the last round. the host tells who won.</source>
        <translation>كانت تلك الجولة الأخيرة. المضيف يعلن الفائز.</translation>
    </message>
    <message>
        <source>the host starts the next round.</source>
        <translation>المضيف يبدأ الجولة التالية.</translation>
    </message>
    <message>
        <source>everyone shows their card.</source>
        <translation>يكشف كل لاعب بطاقته.</translation>
    </message>
    <message>
        <source>the host shows the cards.</source>
        <translation>المضيف يكشف البطاقات.</translation>
    </message>
    <message>
        <source>the host has opened the ballots. everyone can see how you vote.</source>
        <translation>جعل المضيف التصويت علنيًا. يرى الجميع صوتك.</translation>
    </message>
    <message>
        <source>the others are playing.</source>
        <translation>البقية يلعبون.</translation>
    </message>
    <message>
        <source>no majority. vote again.</source>
        <translation>لا أغلبية. صوّتوا مجددًا.</translation>
    </message>
    <message>
        <source>argue, then vote.</source>
        <translation>تجادلوا، ثم صوّتوا.</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>الجولة الأخيرة</translation>
    </message>
    <message>
        <source>round %1 has begun.</source>
        <translation>بدأت الجولة %1.</translation>
    </message>
    <message>
        <source>the host has voided it.</source>
        <translation>ألغاها المضيف.</translation>
    </message>
    <message>
        <source>you are in.</source>
        <translation>أنت معنا.</translation>
    </message>
    <message>
        <source>the next round is the last. the leader wins.</source>
        <translation>الجولة التالية هي الأخيرة. يفوز المتصدر.</translation>
    </message>
    <message>
        <source>keep this page open. it follows you into the next match.</source>
        <translation>أبقِ هذه الصفحة مفتوحة. سترافقك إلى المباراة التالية.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>خارج اللعبة</translation>
    </message>
    <message>
        <source>Dog Handler</source>
        <translation>المدرّب</translation>
    </message>
    <message>
        <source>You have the card.</source>
        <translation>البطاقة معك.</translation>
    </message>
    <message>
        <source>You do not have the card.</source>
        <translation>البطاقة ليست معك.</translation>
    </message>
    <message>
        <source>You are out. Play along as cover.</source>
        <translation>أنت خارج اللعبة. تابع اللعب للتمويه.</translation>
    </message>
    <message>
        <source>%1 reset the seat of %2.</source>
        <translation>صُفّر مقعد %2 بشهادة %1.</translation>
    </message>
    <message>
        <source>The X’s are on the paper card.</source>
        <translation>العلامات على البطاقة الورقية.</translation>
    </message>
    <message>
        <source>Keep this page open. It follows you into the next match.</source>
        <translation>أبقِ هذه الصفحة مفتوحة. سترافقك إلى المباراة التالية.</translation>
    </message>
    <message>
        <source>You’re in, %1. The host is setting up.</source>
        <translation>أنت معنا يا %1. المضيف يجهّز المباراة.</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>اطلب الانضمام</translation>
    </message>
    <message>
        <source>Looking for the laptop…</source>
        <translation>نبحث عن الحاسوب…</translation>
    </message>
    <message>
        <source>The laptop is not answering. This page keeps trying, so don’t reload it.</source>
        <translation>الحاسوب لا يردّ. ستواصل الصفحة المحاولة، فلا تُعِد تحميلها.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>أوقف المضيف اللعب بالهواتف.</translation>
    </message>
    <message>
        <source>That needs the laptop. Try again when it is back.</source>
        <translation>هذا يحتاج إلى الحاسوب. حاول مجددًا حين يعود.</translation>
    </message>
    <message>
        <source>You’re in. Waiting for the host to start a match.</source>
        <translation>أنت معنا. بانتظار أن يبدأ المضيف مباراة.</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A tab that leads to the list of matches.</extracomment>
        <translation>المزيد…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Read a private message</source>
        <translation>اقرأ رسالة خاصة</translation>
    </message>
    <message>
        <source>That was not written down</source>
        <translation>لم يُسجَّل ذلك</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>أكيد؟</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>لا تسجّله</translation>
    </message>
    <message>
        <source>Write it down anyway</source>
        <translation>سجّله رغم ذلك</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>رمز الغرفة</translation>
    </message>
    <message>
        <source>Type the room code that the laptop shows.</source>
        <translation>اكتب رمز الغرفة الظاهر على الحاسوب.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>من أنت؟</translation>
    </message>
    <message>
        <source>Tap your name if it is below, or type it.</source>
        <translation>المس اسمك إن كان أدناه، أو اكتبه.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>لست أنا</translation>
    </message>
    <message>
        <source>%1, on another phone</source>
        <extracomment>Read out for a name that another phone has taken.</extracomment>
        <translation>‏%1، على هاتف آخر</translation>
    </message>
    <message>
        <source>This seat is on another phone or browser. If it is yours, the host can move it here.</source>
        <translation>هذا المقعد على هاتف أو متصفح آخر. إن كان لك، يستطيع المضيف نقله إلى هنا.</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>اطلب من المضيف</translation>
    </message>
    <message>
        <source>Not playing yet? Type your name</source>
        <translation>لم تنضم بعد؟ اكتب اسمك</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>الرقم السري لمقعد %1</translation>
    </message>
    <message>
        <source>hold to see your cards</source>
        <translation>اضغط مطولًا لترى بطاقتيك</translation>
    </message>
    <message>
        <source>show without holding</source>
        <translation>أظهر دون ضغط مطوّل</translation>
    </message>
    <message>
        <source>the vote closes in %1…</source>
        <extracomment>%1 counts down the seconds: 3, 2, 1.</extracomment>
        <translation>يُغلق التصويت بعد %1…</translation>
    </message>
    <message>
        <source>not recorded yet. sending…</source>
        <translation>لم يُسجَّل بعد. قيد الإرسال…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>الوقت الباقي</translation>
    </message>
    <message>
        <source>Bring the card to the laptop, and tell what happened.</source>
        <translation>هاتوا البطاقة إلى الحاسوب، واحكوا ما جرى.</translation>
    </message>
    <message>
        <source>Do I start with the card?</source>
        <translation>هل أبدأ أنا بالبطاقة؟</translation>
    </message>
    <message>
        <source>Everyone looks, and nobody lets a neighbour see.</source>
        <translation>ينظر الجميع، ولا يدع أحد جاره يرى.</translation>
    </message>
    <message>
        <source>Are you still there, %1?</source>
        <translation>أنت هنا يا %1؟</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Keep the PIN of my last match</source>
        <translation>أبقِ رقمي السري من المباراة السابقة</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>اختر رقمًا سريًا</translation>
    </message>
    <message>
        <source>With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.</source>
        <translation>برقم سري من أربع خانات يمكنك أيضًا استخدام الحاسوب، والشهادة للاعب فقد رقمه.</translation>
    </message>
    <message>
        <source>You have a PIN now.</source>
        <translation>صار لك رقم سري.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>ملاحظاتي</translation>
    </message>
    <message>
        <source>Notes are optional. They help you tell the story at the end.</source>
        <translation>الملاحظات اختيارية. تساعدك على سرد الحكاية في النهاية.</translation>
    </message>
    <message>
        <source>Writing it down for %1…</source>
        <translation>يجري التسجيل باسم %1…</translation>
    </message>
    <message>
        <source>Written down for %1.</source>
        <translation>سُجّل باسم %1.</translation>
    </message>
    <message>
        <source>Kept on this phone for %1. Open this page near the laptop to deliver it.</source>
        <translation>محفوظ على هذا الهاتف باسم %1. افتح هذه الصفحة قرب الحاسوب لإرساله.</translation>
    </message>
    <message>
        <source>Not delivered yet</source>
        <translation>لم يصل بعد</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>In an empty field that need not be filled in.</extracomment>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>Taking back: %1</source>
        <extracomment>%1 is a note, such as &quot;You caught Ana.&quot;</extracomment>
        <translation>يجري التراجع عن: %1</translation>
    </message>
    <message>
        <source>Your latest note has to reach the laptop first.</source>
        <translation>يجب أن تصل ملاحظتك الأخيرة إلى الحاسوب أولًا.</translation>
    </message>
    <message>
        <source>This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.</source>
        <translation>تحتاج هذه الصفحة إلى متصفح حديث مع تفعيل JavaScript. جرّب متصفحًا آخر، أو العب على الحاسوب.</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message>
        <source>&amp;Practise best card! against bots</source>
        <translation>ت&amp;درّب على ⁦best card!⁩ ضد الروبوتات</translation>
    </message>
    <message>
        <source>A sample &amp;weekend of Good Boy!</source>
        <translation>&amp;نموذج عطلة مع ⁦Good Boy!⁩</translation>
    </message>
    <message>
        <source>Rookie</source>
        <extracomment>The name of the user in a practice game.</extracomment>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>“Show me your hands and pockets.”</source>
        <translation>«أرني يديك وجيوبك.»</translation>
    </message>
    <message>
        <source>Friday, at dinner</source>
        <extracomment>Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.</extracomment>
        <translation>الجمعة، على العشاء</translation>
    </message>
    <message>
        <source>You have the card</source>
        <translation>البطاقة معك</translation>
    </message>
    <message>
        <source>That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without noticing. What do you say?</source>
        <translation>إذن أنت المدرّب. اجعل Otis يطيع أمرًا من أوامر الكلاب، مثل «هات» أو «اجلس»، دون أن ينتبه. ماذا تقول؟</translation>
    </message>
    <message>
        <source>Otis, could you get the salt?</source>
        <translation>يا Otis، هل تأتيني بالملح؟</translation>
    </message>
    <message>
        <source>Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>يأتي Otis بالملح، وهذا أمر «هات». تُريه البطاقة، فينال علامة X ومعها البطاقة: وعليه الآن أن يوقع غيره.</translation>
    </message>
    <message>
        <source>Have a seat, Otis, you look tired.</source>
        <translation>تفضّل استرح يا Otis، يبدو عليك التعب.</translation>
    </message>
    <message>
        <source>Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now he has to trick someone.</source>
        <translation>يجلس Otis، وهذا أمر «اجلس». تُريه البطاقة، فينال علامة X ومعها البطاقة: وعليه الآن أن يوقع غيره.</translation>
    </message>
    <message>
        <source>Lovely evening, Otis.</source>
        <translation>أمسية جميلة يا Otis.</translation>
    </message>
    <message>
        <source>It is, says Otis</source>
        <translation>فعلًا، يقول Otis</translation>
    </message>
    <message>
        <source>There was nothing to obey. Ask for something that a dog would do.</source>
        <translation>ليس في كلامك أمر يُطاع. اطلب شيئًا يفعله كلب.</translation>
    </message>
    <message>
        <source>Wait there, I want a photo.</source>
        <translation>انتظر عندك، أريد صورة.</translation>
    </message>
    <message>
        <source>Saturday, by the lake</source>
        <translation>السبت، عند البحيرة</translation>
    </message>
    <message>
        <source>Theo is holding up his camera. By now, anyone could have the card. What do you do?</source>
        <translation>يرفع Theo كاميرته. قد تكون البطاقة الآن مع أي أحد. ماذا تفعل؟</translation>
    </message>
    <message>
        <source>Say cheese, Theo!</source>
        <translation>قل تشيز يا Theo!</translation>
    </message>
    <message>
        <source>Stand still and smile</source>
        <translation>اثبت مكانك وابتسم</translation>
    </message>
    <message>
        <source>That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: the fewest win, and the third puts you out.</source>
        <translation>كان هذا أمر «اثبت»، ويُريك Theo البطاقة. تنال علامة X ومعها البطاقة. عُدّ علاماتك بنفسك: الأقل يفوز، والثالثة تُخرجك.</translation>
    </message>
    <message>
        <source>Nothing there. But then…</source>
        <translation>لا شيء معه. ولكن…</translation>
    </message>
    <message>
        <source>He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own X’s: the fewest win.</source>
        <translation>كان قد خبّأ البطاقة، والتفتيش الخائب لا يكلّف شيئًا. لاحقًا يضعها في جيبه، ويناديك لترى طائر بلشون. هذا أمر «تعال»: شاطر! تنال علامة X ومعها البطاقة. عُدّ علاماتك بنفسك: الأقل يفوز.</translation>
    </message>
    <message>
        <source>Quick, there is a heron!</source>
        <translation>بسرعة، هنا طائر بلشون!</translation>
    </message>
    <message>
        <source>Saturday, in the kitchen</source>
        <translation>السبت، في المطبخ</translation>
    </message>
    <message>
        <source>Your turn again</source>
        <translation>دورك من جديد</translation>
    </message>
    <message>
        <source>Priya is cooking, and suspects nothing. What do you say?</source>
        <translation>تطبخ Priya، ولا تشكّ في شيء. ماذا تقول؟</translation>
    </message>
    <message>
        <source>Put that pan down, it is on fire!</source>
        <translation>اتركي المقلاة، إنها تشتعل!</translation>
    </message>
    <message>
        <source>That one does not count</source>
        <translation>هذه لا تُحتسب</translation>
    </message>
    <message>
        <source>She drops it, and dinner is saved. But requests made for safety never count, so everyone can always do those.</source>
        <translation>تتركها، وينجو العشاء. لكن طلبات السلامة لا تُحتسب أبدًا، فللجميع أن ينفّذوها دائمًا.</translation>
    </message>
    <message>
        <source>Leave that spoon, I will stir.</source>
        <translation>دعي الملعقة، سأقلّب أنا.</translation>
    </message>
    <message>
        <source>That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all wait until the end.</source>
        <translation>كان هذا أمر «اتركها». تنال Priya علامة X ومعها البطاقة. لا أحد يركض إلى الحاسوب: كل شيء ينتظر حتى النهاية.</translation>
    </message>
    <message>
        <source>Could you bring me my keys?</source>
        <translation>هل تُحضر لي مفاتيحي؟</translation>
    </message>
    <message>
        <source>Sunday, with minutes to go</source>
        <translation>الأحد، قبل النهاية بدقائق</translation>
    </message>
    <message>
        <source>Mabel is asking very sweetly, with one hand in her pocket. What do you do?</source>
        <translation>تطلب Mabel بلطف شديد، وإحدى يديها في جيبها. ماذا تفعل؟</translation>
    </message>
    <message>
        <source>There is room on the sofa.</source>
        <translation>هناك مكان على الأريكة.</translation>
    </message>
    <message>
        <source>Over here, look at this!</source>
        <translation>إلى هنا، انظري إلى هذا!</translation>
    </message>
    <message>
        <source>There it is!</source>
        <translation>ها هي!</translation>
    </message>
    <message>
        <source>Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket when time is up.</source>
        <translation>يكشف تفتيشك البطاقة. تأخذها، ولا ينال أحد علامة X. وتبقى في جيبك حتى ينتهي الوقت.</translation>
    </message>
    <message>
        <source>Bring her the keys</source>
        <translation>أحضر لها المفاتيح</translation>
    </message>
    <message>
        <source>That was Fetch: your second X. Had you asked to see her pockets, you would have got the card without one. You still have it when time is up.</source>
        <translation>كان هذا أمر «هات»: علامتك الثانية. لو طلبت أن ترى جيوبها لأخذت البطاقة بلا علامة. وتبقى معك حتى ينتهي الوقت.</translation>
    </message>
</context>
<context>
    <name>RecordsText</name>
    <message numerus="yes">
        <source>The backup will hold the secrets of %n match(es) in progress. Whoever has the file can read them.</source>
        <translation>
            <numerusform>ستضم النسخة الاحتياطية أسرار %n مباراة قيد اللعب. من معه الملف يستطيع قراءتها.</numerusform>
            <numerusform>ستضم النسخة الاحتياطية أسرار مباراة واحدة قيد اللعب. من معه الملف يستطيع قراءتها.</numerusform>
            <numerusform>ستضم النسخة الاحتياطية أسرار مباراتين قيد اللعب. من معه الملف يستطيع قراءتها.</numerusform>
            <numerusform>ستضم النسخة الاحتياطية أسرار %n مباريات قيد اللعب. من معه الملف يستطيع قراءتها.</numerusform>
            <numerusform>ستضم النسخة الاحتياطية أسرار %n مباراة قيد اللعب. من معه الملف يستطيع قراءتها.</numerusform>
            <numerusform>ستضم النسخة الاحتياطية أسرار %n مباراة قيد اللعب. من معه الملف يستطيع قراءتها.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match has gained secrets in the meantime. Nothing was saved; back up again.</source>
        <translation>صار لإحدى المباريات أسرار في هذه الأثناء. لم يُحفظ شيء؛ أعد النسخ الاحتياطي.</translation>
    </message>
    <message>
        <source>Back up the archive</source>
        <translation>نسخ الأرشيف احتياطيًا</translation>
    </message>
    <message>
        <source>Good Card backups</source>
        <translation>نسخ Good Card الاحتياطية</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>استعادة النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>If you cancel, the matches that are back so far stay.</source>
        <translation>إن ألغيت، تبقى المباريات التي استُعيدت حتى الآن.</translation>
    </message>
    <message numerus="yes">
        <source>It stopped with %n match(es) of the backup to go.</source>
        <translation>
            <numerusform>توقفت الاستعادة ولم تبقَ في النسخة أي مباراة.</numerusform>
            <numerusform>توقفت الاستعادة وقد بقيت في النسخة مباراة واحدة.</numerusform>
            <numerusform>توقفت الاستعادة وقد بقيت في النسخة مباراتان.</numerusform>
            <numerusform>توقفت الاستعادة وقد بقيت في النسخة %n مباريات.</numerusform>
            <numerusform>توقفت الاستعادة وقد بقيت في النسخة %n مباراة.</numerusform>
            <numerusform>توقفت الاستعادة وقد بقيت في النسخة %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>رمز QR لتطبيق BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>نسخ الرابط</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>الرابط في الحافظة.</translation>
    </message>
    <message>
        <source>This match has too many players for a QR code. Copy the link and open it on the phone.</source>
        <translation>لاعبو هذه المباراة أكثر من أن يسعهم رمز QR. انسخ الرابط وافتحه على الهاتف.</translation>
    </message>
    <message>
        <source>Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.</source>
        <translation>امسح الرمز بكاميرا هاتف عليه تطبيق BG Stats، فتُضاف المباراة إلى سجله.</translation>
    </message>
    <message>
        <source>The link holds the names, the scores and the date. Opening it sends them to BG Stats; Good Card itself sends nothing.</source>
        <translation>يحمل الرابط الأسماء والنقاط والتاريخ. فتحه يرسلها إلى BG Stats؛ أما Good Card نفسه فلا يرسل شيئًا.</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>إرسال إلى BG Stats</translation>
    </message>
    <message numerus="yes">
        <source>%n finished match(es)</source>
        <translation>
            <numerusform>لا مباريات منتهية</numerusform>
            <numerusform>مباراة منتهية واحدة</numerusform>
            <numerusform>مباراتان منتهيتان</numerusform>
            <numerusform>%n مباريات منتهية</numerusform>
            <numerusform>%n مباراة منتهية</numerusform>
            <numerusform>%n مباراة منتهية</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>الأكثر فوزًا</translation>
    </message>
    <message>
        <source>Best share of wins</source>
        <translation>أعلى نسبة فوز</translation>
    </message>
    <message>
        <source>Most matches</source>
        <translation>الأكثر لعبًا</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>أطول سلسلة فوز</translation>
    </message>
    <message>
        <source>Best in deciding votes</source>
        <extracomment>The best share of right ballots in the votes that ended a round.</extracomment>
        <translation>الأدق في التصويت الحاسم</translation>
    </message>
    <message>
        <source>Most catches</source>
        <translation>الأكثر فخاخًا</translation>
    </message>
    <message>
        <source>Most obedient</source>
        <extracomment>The player who was caught most often.</extracomment>
        <translation>الأكثر طاعة</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>won %1 of %n match(es)</source>
        <translation>
            <numerusform>الفوز: %1 من %n مباراة</numerusform>
            <numerusform>الفوز: %1 من مباراة واحدة</numerusform>
            <numerusform>الفوز: %1 من مباراتين</numerusform>
            <numerusform>الفوز: %1 من %n مباريات</numerusform>
            <numerusform>الفوز: %1 من %n مباراة</numerusform>
            <numerusform>الفوز: %1 من %n مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>best streak %1, now %2</source>
        <extracomment>Wins in a row: the most ever, and the run that is still going.</extracomment>
        <translation>أطول سلسلة %1، والحالية %2</translation>
    </message>
    <message>
        <source>Best streak %1, now %2</source>
        <translation>أطول سلسلة %1، والحالية %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bluff(s) worked</source>
        <extracomment>How often a player who held the best card got away with it.</extracomment>
        <translation>
            <numerusform>نجح %1 من %n خدعة</numerusform>
            <numerusform>نجح %1 من خدعة واحدة</numerusform>
            <numerusform>نجح %1 من خدعتين</numerusform>
            <numerusform>نجح %1 من %n خدع</numerusform>
            <numerusform>نجح %1 من %n خدعة</numerusform>
            <numerusform>نجح %1 من %n خدعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n time(s)</source>
        <translation>
            <numerusform>في الفخ %n مرة</numerusform>
            <numerusform>في الفخ مرة واحدة</numerusform>
            <numerusform>في الفخ مرتين</numerusform>
            <numerusform>في الفخ %n مرات</numerusform>
            <numerusform>في الفخ %n مرة</numerusform>
            <numerusform>في الفخ %n مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often by %1 (%2)</source>
        <extracomment>Who caught this player most often, and how often. There may be several names.</extracomment>
        <translation>غالبًا في فخ %1 (%2)</translation>
    </message>
    <message>
        <source>Match files</source>
        <translation>ملفات المباريات</translation>
    </message>
    <message>
        <source>This match holds secrets that its players must not see yet. Whoever opens the file can read them.</source>
        <translation>في هذه المباراة أسرار لا يجوز أن يراها لاعبوها بعد. من يفتح الملف يستطيع قراءتها.</translation>
    </message>
    <message numerus="yes">
        <source>The archive now has the %n match(es) in those files.</source>
        <translation>
            <numerusform>صار الأرشيف يضم ما في تلك الملفات: لا مباريات.</numerusform>
            <numerusform>صار الأرشيف يضم ما في تلك الملفات: مباراة واحدة.</numerusform>
            <numerusform>صار الأرشيف يضم ما في تلك الملفات: مباراتان.</numerusform>
            <numerusform>صار الأرشيف يضم ما في تلك الملفات: %n مباريات.</numerusform>
            <numerusform>صار الأرشيف يضم ما في تلك الملفات: %n مباراة.</numerusform>
            <numerusform>صار الأرشيف يضم ما في تلك الملفات: %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge two entries</source>
        <translation>دمج اسمين</translation>
    </message>
    <message>
        <source>Their matches will count for one person. You can separate them again.</source>
        <translation>ستُحسب مبارياتهما لشخص واحد. يمكنك فصلهما لاحقًا.</translation>
    </message>
    <message>
        <source>&amp;This entry</source>
        <translation>&amp;هذا الاسم</translation>
    </message>
    <message>
        <source>is &amp;really</source>
        <translation>هو في ال&amp;حقيقة</translation>
    </message>
    <message>
        <source>Separate a merged entry</source>
        <translation>فصل اسم مدموج</translation>
    </message>
    <message>
        <source>It gets back the matches from before it was merged with %1.</source>
        <translation>يستعيد مبارياته من قبل دمجه مع %1.</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;فصل</translation>
    </message>
    <message>
        <source>&amp;Hall of fame</source>
        <translation>لوحة ال&amp;شرف</translation>
    </message>
    <message>
        <source>&amp;Open a match file…</source>
        <translation>&amp;فتح ملف مباراة…</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
    <message>
        <source>Save the &amp;match file…</source>
        <translation>حفظ م&amp;لف المباراة…</translation>
    </message>
    <message>
        <source>Save the match file</source>
        <translation>حفظ ملف المباراة</translation>
    </message>
    <message>
        <source>Export the scores</source>
        <translation>تصدير النتائج</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>جداول البيانات</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV…</source>
        <translation>تص&amp;دير النتائج بصيغة CSV…</translation>
    </message>
    <message>
        <source>&amp;Export the scores as CSV with semicolons…</source>
        <translation>تصدير النتائج بصيغة CSV بفواصل من&amp;قوطة…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with semi&amp;colons…</source>
        <translation>تصدير النتائج بصيغة CSV بفواصل من&amp;قوطة…</translation>
    </message>
    <message>
        <source>Export the scores as CSV with &amp;commas…</source>
        <translation>تصدير النتائج بصيغة CSV بف&amp;واصل…</translation>
    </message>
    <message>
        <source>&amp;Back up the archive…</source>
        <translation>&amp;نسخ الأرشيف احتياطيًا…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>ا&amp;ستعادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Rep&amp;lay the match</source>
        <translation>إعادة حر&amp;كات المباراة</translation>
    </message>
    <message>
        <source>Send to &amp;BG Stats</source>
        <translation>إرسال إلى تطب&amp;يق BG Stats</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>الإعادة</translation>
    </message>
    <message>
        <source>noted</source>
        <extracomment>Under the card that a player drew first and took note of.</extracomment>
        <translation>المحفوظة</translation>
    </message>
    <message>
        <source>dealt</source>
        <extracomment>Under the card that a player got after the shuffle.</extracomment>
        <translation>الموزّعة</translation>
    </message>
    <message>
        <source>ballot: %1</source>
        <extracomment>%1 is a name, &quot;the centre&quot; or &quot;vote not to vote&quot;.</extracomment>
        <translation>الصوت: %1</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>الجولة %1 من %2</translation>
    </message>
    <message>
        <source>round %1 does not count.</source>
        <translation>الجولة %1 لا تُحتسب.</translation>
    </message>
    <message numerus="yes">
        <source>best card: %n time(s)</source>
        <extracomment>How many rounds ended with the best card at this place.</extracomment>
        <translation>
            <numerusform>أفضل بطاقة: ولا مرة</numerusform>
            <numerusform>أفضل بطاقة: مرة واحدة</numerusform>
            <numerusform>أفضل بطاقة: مرتان</numerusform>
            <numerusform>أفضل بطاقة: %n مرات</numerusform>
            <numerusform>أفضل بطاقة: %n مرة</numerusform>
            <numerusform>أفضل بطاقة: %n مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, adjusted by the host</source>
        <translation>‏%1، تعديل من المضيف</translation>
    </message>
    <message>
        <source>score: %1</source>
        <translation>النقاط: %1</translation>
    </message>
    <message>
        <source>dealt: %1</source>
        <translation>الموزّعة: %1</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>A name needs 1 to 64 characters.</source>
        <translation>يتكون الاسم من 1 إلى 64 حرفًا.</translation>
    </message>
    <message>
        <source>There is no such seat in this match.</source>
        <translation>لا يوجد مقعد كهذا في المباراة.</translation>
    </message>
    <message>
        <source>That player is in the match already.</source>
        <translation>هذا اللاعب في المباراة بالفعل.</translation>
    </message>
    <message>
        <source>An id has at most 64 letters, digits, dots, dashes and underscores.</source>
        <translation>المعرّف 64 خانة على الأكثر من الحروف والأرقام والنقاط والشرطات والشرطات السفلية.</translation>
    </message>
    <message>
        <source>That player has left the match.</source>
        <translation>غادر هذا اللاعب المباراة.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>لا شيء لإعادته.</translation>
    </message>
    <message>
        <source>A match takes at most 500 corrections.</source>
        <translation>تقبل المباراة 500 تصحيح على الأكثر.</translation>
    </message>
    <message>
        <source>Good Boy! takes 2 to 50 players.</source>
        <translation>تحتاج ⁦Good Boy!⁩ من 2 إلى 50 لاعبًا.</translation>
    </message>
    <message>
        <source>That takes two different players.</source>
        <translation>يلزم لذلك لاعبان مختلفان.</translation>
    </message>
    <message>
        <source>A catch or a challenge needs its time, in “at”.</source>
        <translation>يحتاج الفخ أو التفتيش إلى وقته في «at».</translation>
    </message>
    <message>
        <source>That time is before the start of the match.</source>
        <translation>هذا الوقت قبل بداية المباراة.</translation>
    </message>
    <message>
        <source>That time is after the deadline.</source>
        <translation>هذا الوقت بعد موعد النهاية.</translation>
    </message>
    <message>
        <source>The deadline is before the start of the match.</source>
        <translation>موعد النهاية قبل بداية المباراة.</translation>
    </message>
    <message>
        <source>The deadline cannot move into the past.</source>
        <translation>لا يمكن نقل موعد النهاية إلى الماضي.</translation>
    </message>
    <message>
        <source>The list takes at most 50 commands of 1 to 200 characters each.</source>
        <translation>تتسع القائمة لخمسين أمرًا على الأكثر، كل منها من 1 إلى 200 حرف.</translation>
    </message>
    <message>
        <source>A match has a secret card or a paper card, not both.</source>
        <translation>للمباراة بطاقة سرية أو ورقية، لا الاثنتان معًا.</translation>
    </message>
    <message>
        <source>A secret match has no undo. Players correct their own entries.</source>
        <translation>لا تراجع في المباراة السرية. يصحح كل لاعب تسجيلاته.</translation>
    </message>
    <message>
        <source>Nobody overrules a secret match before its result.</source>
        <translation>لا أحد يتدخل في مباراة سرية قبل نتيجتها.</translation>
    </message>
    <message>
        <source>Only a secret match has private pages.</source>
        <translation>الصفحات الخاصة للمباراة السرية فقط.</translation>
    </message>
    <message>
        <source>That player has made no such entry.</source>
        <translation>ليس لهذا اللاعب تسجيل كهذا.</translation>
    </message>
    <message>
        <source>This match is kept on paper, so it takes only the card’s totals.</source>
        <translation>هذه المباراة تُدوَّن على الورق، فلا تقبل إلا مجاميع البطاقة.</translation>
    </message>
    <message>
        <source>The totals need one number for each player.</source>
        <translation>تحتاج المجاميع إلى رقم لكل لاعب.</translation>
    </message>
    <message>
        <source>X’s run from none up to the number that puts a player out.</source>
        <translation>علامات X من الصفر حتى العدد الذي يُخرج اللاعب.</translation>
    </message>
    <message>
        <source>A player who is out cannot have the card.</source>
        <translation>لا تكون البطاقة مع لاعب خرج.</translation>
    </message>
    <message>
        <source>Resetting a PIN takes two other players.</source>
        <translation>تصفير الرقم السري يحتاج إلى لاعبَين آخرَين.</translation>
    </message>
    <message>
        <source>best card! starts with 5 to 9 players.</source>
        <translation>تبدأ ⁦best card!⁩ بعدد من 5 إلى 9 لاعبين.</translation>
    </message>
    <message>
        <source>Too few players would be left. Finish the match instead.</source>
        <translation>لن يبقى ما يكفي من اللاعبين. أنهِ المباراة بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>That player is sitting out.</source>
        <translation>هذا اللاعب في استراحة.</translation>
    </message>
    <message>
        <source>That player is not sitting out.</source>
        <translation>هذا اللاعب ليس في استراحة.</translation>
    </message>
    <message>
        <source>At least three must play each round.</source>
        <translation>يلزم ثلاثة لاعبين على الأقل في كل جولة.</translation>
    </message>
    <message>
        <source>There is no seat left at this table.</source>
        <translation>لم يبقَ مقعد على هذه الطاولة.</translation>
    </message>
    <message>
        <source>A round is under way. Score it or void it first.</source>
        <translation>هناك جولة جارية. احسب نقاطها أو ألغِها أولًا.</translation>
    </message>
    <message>
        <source>No round is under way.</source>
        <translation>لا جولة جارية.</translation>
    </message>
    <message>
        <source>No such round has been played.</source>
        <translation>لم تُلعب جولة كهذه.</translation>
    </message>
    <message>
        <source>Green counts only under the best colour rule.</source>
        <translation>لا يُحتسب الأخضر إلا مع قاعدة أفضل لون.</translation>
    </message>
    <message>
        <source>Those colours cannot be drawn from the nine colour cards.</source>
        <translation>لا يمكن سحب هذه الألوان من بطاقات الألوان التسع.</translation>
    </message>
    <message>
        <source>A deal needs each noted card and the best card exactly once.</source>
        <translation>يجب أن يضم التوزيع كل بطاقة محفوظة وأفضل بطاقة، مرة واحدة بالضبط.</translation>
    </message>
    <message>
        <source>This round uses real cards, so there is nothing to look at.</source>
        <translation>هذه الجولة ببطاقات حقيقية، فلا شيء تراه هنا.</translation>
    </message>
    <message>
        <source>Nobody votes for themselves.</source>
        <translation>لا أحد يصوّت لنفسه.</translation>
    </message>
    <message>
        <source>The table can vote not to vote only when someone has green.</source>
        <translation>لا تصوّت الطاولة لعدم التصويت إلا إذا كان الأخضر مع أحد.</translation>
    </message>
    <message>
        <source>Giving up is decided aloud, not on a ballot.</source>
        <translation>الاستسلام يُقرَّر بالكلام، لا بالتصويت.</translation>
    </message>
    <message>
        <source>That ballot was for an earlier vote.</source>
        <translation>هذا الصوت لتصويت سابق.</translation>
    </message>
    <message>
        <source>The table already has its verdict.</source>
        <translation>أصدرت الطاولة حكمها بالفعل.</translation>
    </message>
    <message>
        <source>There is no verdict yet, so no card is shown.</source>
        <translation>لا حكم بعد، فلا تُكشف أي بطاقة.</translation>
    </message>
    <message>
        <source>Say where the best card was: with a player or in the centre.</source>
        <translation>حدد أين كانت أفضل بطاقة: مع لاعب أم في الوسط.</translation>
    </message>
    <message>
        <source>The best card was dealt somewhere else.</source>
        <translation>وُزّعت أفضل بطاقة إلى مكان آخر.</translation>
    </message>
    <message>
        <source>Those cards have been shown. Correct or void the round instead.</source>
        <translation>كُشفت هذه البطاقات. صحّح الجولة أو ألغِها بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>The rules “followCard”, “onHonour” and “openStart” need “secret”.</source>
        <translation>تحتاج القواعد «followCard» و«onHonour» و«openStart» إلى «secret».</translation>
    </message>
    <message>
        <source>A command and its words have at most 200 characters each.</source>
        <translation>الحد الأقصى للأمر ولكلماته 200 حرف لكل منهما.</translation>
    </message>
    <message>
        <source>An open scoreboard has no telling.</source>
        <translation>لا سرد للحكاية مع اللوحة المكشوفة.</translation>
    </message>
    <message>
        <source>No telling is under way.</source>
        <translation>لم يبدأ سرد الحكاية.</translation>
    </message>
    <message>
        <source>That cannot be done during the telling.</source>
        <translation>لا يمكن ذلك أثناء سرد الحكاية.</translation>
    </message>
    <message>
        <source>No such step has been told.</source>
        <translation>لم تُحكَ خطوة كهذه.</translation>
    </message>
    <message>
        <source>A challenge needs the player who had the card, in “author”.</source>
        <translation>يحتاج التفتيش إلى اللاعب الذي كانت معه البطاقة، في «author».</translation>
    </message>
    <message>
        <source>That time is still to come.</source>
        <translation>لم يحن هذا الوقت بعد.</translation>
    </message>
    <message>
        <source>The match must end in the future.</source>
        <translation>يجب أن تنتهي المباراة في المستقبل.</translation>
    </message>
    <message>
        <source>A secret card takes three or more players. With two, each knows who has it.</source>
        <translation>البطاقة السرية لثلاثة لاعبين فأكثر. مع اثنين، يعرف كلاهما أين هي.</translation>
    </message>
    <message>
        <source>A PIN has four digits.</source>
        <translation>الرقم السري من أربع خانات.</translation>
    </message>
    <message>
        <source>%1 has not chosen a PIN.</source>
        <translation>لا رقم سريًا لدى %1 بعد.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>ليس هذا الرقم السري لمقعد %1.</translation>
    </message>
    <message>
        <source>This seat already has a PIN.</source>
        <translation>لهذا المقعد رقم سري بالفعل.</translation>
    </message>
    <message>
        <source>Choose two players who have a PIN.</source>
        <translation>اختر لاعبَين لكل منهما رقم سري.</translation>
    </message>
    <message>
        <source>Someone has just taken this seat.</source>
        <translation>أخذ أحدهم هذا المقعد للتو.</translation>
    </message>
    <message>
        <source>A page opens on the laptop only in a check-in.</source>
        <translation>لا تُفتح صفحة على الحاسوب إلا أثناء التفقّد.</translation>
    </message>
    <message>
        <source>Another phone has that seat.</source>
        <translation>هذا المقعد لهاتف آخر.</translation>
    </message>
    <message>
        <source>This phone already has a seat.</source>
        <translation>لهذا الهاتف مقعد بالفعل.</translation>
    </message>
    <message>
        <source>This phone has no seat in that match.</source>
        <translation>لا مقعد لهذا الهاتف في تلك المباراة.</translation>
    </message>
    <message>
        <source>The host is no longer setting up a match.</source>
        <translation>لم يعد المضيف يجهّز مباراة.</translation>
    </message>
    <message>
        <source>Phones cannot call for that round now.</source>
        <translation>لا يمكن طلب تلك الجولة من الهواتف الآن.</translation>
    </message>
    <message>
        <source>The host is setting up or showing something else.</source>
        <translation>المضيف يجهّز مباراة أو يعرض شيئًا آخر.</translation>
    </message>
    <message>
        <source>That belongs to the other game.</source>
        <translation>هذا يخص اللعبة الأخرى.</translation>
    </message>
    <message>
        <source>This phone’s seat was reset. Only the host can seat it again.</source>
        <translation>صُفّر مقعد هذا الهاتف. لا يعيده إلى مقعده إلا المضيف.</translation>
    </message>
    <message>
        <source>Too many guests are waiting for the host. Ask again in a moment.</source>
        <translation>ضيوف كثيرون ينتظرون المضيف. اطلب مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>you voted at the laptop after that, so that ballot stands.</source>
        <translation>صوّتّ على الحاسوب بعد ذلك، فذاك الصوت هو المعتمد.</translation>
    </message>
    <message>
        <source>A name needs something that can be seen.</source>
        <translation>يجب أن يكون في الاسم شيء مرئي.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 has the card. This may be written down already.</source>
        <translation>بحسب اللوحة، البطاقة مع %1. ربما سُجّل هذا من قبل.</translation>
    </message>
    <message>
        <source>By the scoreboard, %1 is out. This may be written down already.</source>
        <translation>بحسب اللوحة، %1 خارج اللعبة. ربما سُجّل هذا من قبل.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong PINs. Try again in %n second(s).</source>
        <translation>
            <numerusform>أرقام سرية خاطئة كثيرة. حاول بعد %n ثانية.</numerusform>
            <numerusform>أرقام سرية خاطئة كثيرة. حاول بعد ثانية واحدة.</numerusform>
            <numerusform>أرقام سرية خاطئة كثيرة. حاول بعد ثانيتين.</numerusform>
            <numerusform>أرقام سرية خاطئة كثيرة. حاول بعد %n ثوانٍ.</numerusform>
            <numerusform>أرقام سرية خاطئة كثيرة. حاول بعد %n ثانية.</numerusform>
            <numerusform>أرقام سرية خاطئة كثيرة. حاول بعد %n ثانية.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestHandler</name>
    <message>
        <source>The laptop could not save that.</source>
        <translation>تعذّر على الحاسوب حفظ ذلك.</translation>
    </message>
    <message>
        <source>This version of Good Card cannot do that.</source>
        <translation>هذا الإصدار من Good Card لا يستطيع ذلك.</translation>
    </message>
</context>
<context>
    <name>RoomCodeGate</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>رموز خاطئة كثيرة. حاول بعد %n ثانية.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول بعد ثانية واحدة.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول بعد ثانيتين.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول بعد %n ثوانٍ.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول بعد %n ثانية.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول بعد %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the room code.</source>
        <translation>ليس هذا رمز الغرفة.</translation>
    </message>
</context>
<context>
    <name>SampleCoach</name>
    <message>
        <source>Ties are common. Share the win, or let most catches settle it.</source>
        <translation>التعادل شائع. تقاسموا الفوز، أو احسموه للأكثر فخاخًا.</translation>
    </message>
    <message>
        <source>That is the whole game. Esc goes home, where you set up a real weekend.</source>
        <translation>هذه هي اللعبة كلها. يعيدك Esc إلى الرئيسية، حيث تجهّز عطلة حقيقية.</translation>
    </message>
    <message>
        <source>Nobody has anything to say to that. Undo goes back.</source>
        <translation>لا أحد عنده ما يقوله عن هذا. «تراجع» يعيدك خطوة.</translation>
    </message>
    <message>
        <source>“%1” Your friends shake their heads. Undo takes back your answers, one at a time.</source>
        <extracomment>%1 is a sentence such as &quot;Ana caught Ben.&quot;</extracomment>
        <translation>‏«%1» يهزّ أصدقاؤك رؤوسهم نفيًا. «تراجع» يسحب إجاباتك واحدة واحدة.</translation>
    </message>
    <message>
        <source>Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do the clicking.</source>
        <translation>انتهى الوقت، ولا أحد يعرف النتيجة. فاحكوا جميعًا ما جرى. أنت %1، والنقر عليك.</translation>
    </message>
    <message>
        <source>Everyone nods: that happened.</source>
        <translation>يومئ الجميع: هذا حدث فعلًا.</translation>
    </message>
    <message>
        <source>You did. Click %1.</source>
        <translation>إنه أنت. انقر %1.</translation>
    </message>
    <message>
        <source>%1 says: “Someone found it on me.” Click “Someone found it”.</source>
        <translation>‏%1: «وجدها أحدهم معي.» انقر «وجدها أحدهم».</translation>
    </message>
    <message>
        <source>The card is in your pocket. Show it, and click “I still have it”.</source>
        <translation>البطاقة في جيبك. أظهرها، وانقر «ما زالت معي».</translation>
    </message>
    <message>
        <source>You caught %1. Click %1.</source>
        <translation>‏%1 في فخك. انقر %1.</translation>
    </message>
    <message>
        <source>%1 says: “I caught you!” Click %2.</source>
        <translation>‏%1: «أوقعتك في الفخ!» انقر %2.</translation>
    </message>
    <message>
        <source>%1 says: “I caught %2.” Click %2.</source>
        <translation>‏%1: «أوقعتُ %2 في الفخ.» انقر %2.</translation>
    </message>
    <message>
        <source>Now every number is right. Memories slip, so it is this check that decides.</source>
        <translation>الآن كل الأرقام صحيحة. الذاكرة تخون، لذا فهذه المراجعة هي التي تحسم.</translation>
    </message>
    <message>
        <source>You have counted more X’s than that. Click %1.</source>
        <translation>علاماتك في حسابك أكثر من هذا. انقر %1.</translation>
    </message>
    <message>
        <source>%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1.</source>
        <translation>‏%1: «لحظة، عددتُ علامات أكثر من هذا!» هناك فخ منسي. انقر %1.</translation>
    </message>
    <message>
        <source>%1 says: “Oh, that was me!” Click %1.</source>
        <translation>‏%1: «آه، أنا فعلتها!» انقر %1.</translation>
    </message>
</context>
<context>
    <name>ShowText</name>
    <message>
        <source>Stop the show</source>
        <translation>إيقاف العرض</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>ن&amp;سخ كصورة</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>الصورة في الحافظة.</translation>
    </message>
    <message>
        <source>Save as i&amp;mage…</source>
        <translation>حف&amp;ظ كصورة…</translation>
    </message>
    <message>
        <source>Save as image</source>
        <translation>حفظ كصورة</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>الأغلبية</translation>
    </message>
    <message>
        <source>the ballots.</source>
        <translation>الأصوات.</translation>
    </message>
    <message>
        <source>vote again, agree aloud, or give up.</source>
        <translation>صوّتوا مجددًا، أو اتفقوا بالكلام، أو استسلموا.</translation>
    </message>
    <message>
        <source>play-off</source>
        <translation>جولة فاصلة</translation>
    </message>
    <message>
        <source>the last one</source>
        <translation>الأخيرة</translation>
    </message>
    <message>
        <source>Your own card and the picture are on your phone.</source>
        <translation>بطاقتك والصورة على هاتفك.</translation>
    </message>
    <message>
        <source>Any catches left to write down?</source>
        <translation>هل بقيت فخاخ لم تُسجَّل؟</translation>
    </message>
    <message>
        <source>%1, to the laptop, please.</source>
        <translation>‏%1، إلى الحاسوب من فضلك.</translation>
    </message>
    <message>
        <source>Who starts with the card?</source>
        <translation>من يبدأ بالبطاقة؟</translation>
    </message>
    <message>
        <source>One of you has the card. Trust nobody.</source>
        <translation>البطاقة مع أحدكم. لا تثقوا بأحد.</translation>
    </message>
    <message>
        <source>A note says:</source>
        <translation>تقول ملاحظة:</translation>
    </message>
    <message>
        <source>I have a teapot.</source>
        <translation>معي إبريق.</translation>
    </message>
    <message>
        <source>true. I noted the teapot.</source>
        <translation>صحيح. أنا حفظت الإبريق.</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>يحمله</translation>
    </message>
    <message>
        <source>noted it</source>
        <translation>حفظه</translation>
    </message>
    <message>
        <source>Tonight’s winners</source>
        <translation>أبطال الليلة</translation>
    </message>
    <message>
        <source>Find a seat. We start in a moment.</source>
        <translation>خذوا مقاعدكم. نبدأ بعد لحظات.</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>الانتصارات حتى الآن</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>who’s playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>انضم من هاتفك</translation>
    </message>
    <message>
        <source>join on your phone</source>
        <translation>انضم من هاتفك</translation>
    </message>
    <message numerus="yes">
        <source>Level on X’s, and ahead with %n catch(es).</source>
        <translation>
            <numerusform>تعادل في العلامات، وتقدّم بلا فخاخ.</numerusform>
            <numerusform>تعادل في العلامات، وتقدّم بفخ واحد.</numerusform>
            <numerusform>تعادل في العلامات، وتقدّم برصيد فخّين.</numerusform>
            <numerusform>تعادل في العلامات، وتقدّم برصيد %n فخاخ.</numerusform>
            <numerusform>تعادل في العلامات، وتقدّم برصيد %n فخًا.</numerusform>
            <numerusform>تعادل في العلامات، وتقدّم برصيد %n فخ.</numerusform>
        </translation>
    </message>
    <message>
        <source>right.</source>
        <translation>صح.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>خطأ.</translation>
    </message>
    <message>
        <source>pretty good.</source>
        <translation>لا بأس.</translation>
    </message>
    <message>
        <source>time.</source>
        <translation>الوقت.</translation>
    </message>
    <message>
        <source>make a majority</source>
        <extracomment>Under the number of votes that is more than half.</extracomment>
        <translation>تكفي للأغلبية</translation>
    </message>
    <message>
        <source>have looked</source>
        <extracomment>Both stand under a figure such as 3/7.</extracomment>
        <translation>نظروا</translation>
    </message>
    <message>
        <source>have voted</source>
        <translation>صوّتوا</translation>
    </message>
    <message>
        <source>everyone else, look away.</source>
        <translation>البقية، انظروا بعيدًا.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>‏%1، دورك.</translation>
    </message>
    <message>
        <source>last chance to change your mind.</source>
        <translation>آخر فرصة لتغيير رأيك.</translation>
    </message>
    <message>
        <source>says %1</source>
        <extracomment>Under a player&apos;s name; %1 is another player or &quot;the centre&quot;.</extracomment>
        <translation>الرأي: %1</translation>
    </message>
    <message>
        <source>LEFT</source>
        <extracomment>Stamped beside a name; keep both short.</extracomment>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Nowhere. Nobody was caught.</source>
        <translation>لم تتحرك. لم يقع أحد في الفخ.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 has the card.</source>
        <translation>البطاقة مع %1.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, nor UTF-16 with a byte-order mark.</source>
        <translation>النص ليس بترميز UTF-8، ولا UTF-16 مع علامة ترتيب البايتات.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>تعذّرت قراءة الملف: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between two reasons for points.</extracomment>
        <translation>؛ </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>بلا حد زمني</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>انتهى الوقت!</translation>
    </message>
    <message>
        <source>One of you has the card</source>
        <translation>البطاقة مع أحدكم</translation>
    </message>
    <message>
        <source>GOOD BOY!</source>
        <extracomment>What the Handler says to someone who obeyed.</extracomment>
        <translation>شاطر!</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date format of Qt: weekday, day, month, year.</extracomment>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>الا&amp;سم</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>Hall of fame</source>
        <translation>لوحة الشرف</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>first to %1 wins.</source>
        <translation>من يبلغ %1 أولًا يفوز.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>you noted</source>
        <extracomment>Above the card that a player drew first.</extracomment>
        <translation>حفظت</translation>
    </message>
    <message>
        <source>you hold</source>
        <extracomment>Above the card that a player was dealt.</extracomment>
        <translation>معك</translation>
    </message>
    <message>
        <source>where is the best card?</source>
        <translation>أين أفضل بطاقة؟</translation>
    </message>
    <message>
        <source>You caught %1.</source>
        <translation>‏%1 في فخك.</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>البطاقة</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>الأوامر</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>اختر لاعبَين مختلفَين.</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>وصل الصوت</translation>
    </message>
    <message>
        <source>X’s</source>
        <translation>علامات X</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>الفخاخ</translation>
    </message>
    <message>
        <source>best card! kit</source>
        <translation>عدّة ⁦best card!⁩</translation>
    </message>
    <message>
        <source>adjusted by the host</source>
        <translation>تعديل من المضيف</translation>
    </message>
    <message>
        <source>best card! score sheet</source>
        <translation>ورقة نتائج ⁦best card!⁩</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>صفحة %1 من %2</translation>
    </message>
    <message>
        <source>House rule: most catches breaks a tie.</source>
        <translation>قاعدة خاصة: الأكثر فخاخًا يحسم التعادل.</translation>
    </message>
    <message>
        <source>Requests made for safety never count. Always do those.</source>
        <translation>طلبات السلامة لا تُحتسب أبدًا. نفّذها دائمًا.</translation>
    </message>
    <message>
        <source>Good Boy! kit</source>
        <translation>عدّة ⁦Good Boy!⁩</translation>
    </message>
    <message>
        <source>Left the match</source>
        <translation>مغادرة المباراة</translation>
    </message>
    <message>
        <source>Where the card went</source>
        <translation>رحلة البطاقة</translation>
    </message>
    <message>
        <source>Good Boy! score sheet</source>
        <translation>ورقة نتائج ⁦Good Boy!⁩</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>النتيجة النهائية</translation>
    </message>
    <message>
        <source>no majority.</source>
        <translation>لا أغلبية.</translation>
    </message>
    <message>
        <source>that round does not count.</source>
        <translation>تلك الجولة لا تُحتسب.</translation>
    </message>
    <message>
        <source>one card is the best. the others are pretty good.</source>
        <translation>بطاقة واحدة هي الأفضل. البقية لا بأس بها.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>لا فائز!</numerusform>
            <numerusform>الفوز للاعب واحد!</numerusform>
            <numerusform>لاعبان يتقاسمان الفوز!</numerusform>
            <numerusform>%n لاعبين يتقاسمون الفوز!</numerusform>
            <numerusform>%n لاعبًا يتقاسمون الفوز!</numerusform>
            <numerusform>%n لاعب يتقاسمون الفوز!</numerusform>
        </translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>والفوز من نصيب…</translation>
    </message>
    <message>
        <source>%1 has the best colour.</source>
        <translation>أفضل لون مع %1.</translation>
    </message>
    <message>
        <source>%1, look at your cards.</source>
        <translation>‏%1، نظرة على بطاقتيك.</translation>
    </message>
    <message>
        <source>describe. vouch. lie a little.</source>
        <translation>صِف. اشهد. اكذب قليلًا.</translation>
    </message>
    <message>
        <source>first to %1</source>
        <translation>الهدف %1</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>الأبرع خداعًا</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n ballot(s) right</source>
        <translation>
            <numerusform>أصاب %1 من %n صوت</numerusform>
            <numerusform>أصاب %1 من صوت واحد</numerusform>
            <numerusform>أصاب %1 من صوتين</numerusform>
            <numerusform>أصاب %1 من %n أصوات</numerusform>
            <numerusform>أصاب %1 من %n صوتًا</numerusform>
            <numerusform>أصاب %1 من %n صوت</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n catch(es)</source>
        <translation>
            <numerusform>لا فخاخ ناجحة</numerusform>
            <numerusform>فخ ناجح واحد</numerusform>
            <numerusform>فخّان ناجحان</numerusform>
            <numerusform>%n فخاخ ناجحة</numerusform>
            <numerusform>%n فخًا ناجحًا</numerusform>
            <numerusform>%n فخ ناجح</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;دمج</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>noted: %1</source>
        <translation>المحفوظة: %1</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>صور PNG</translation>
    </message>
    <message>
        <source>eyes on the big screen.</source>
        <translation>العيون على الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>إ&amp;صلاح</translation>
    </message>
    <message>
        <source>The archive works</source>
        <translation>الأرشيف يعمل</translation>
    </message>
    <message>
        <source>A party cannot end before it begins.</source>
        <translation>لا تنتهي الحفلة قبل أن تبدأ.</translation>
    </message>
    <message numerus="yes">
        <source>A party’s name has at most %n character(s).</source>
        <translation>
            <numerusform>الحد الأقصى لاسم الحفلة %n حرف.</numerusform>
            <numerusform>الحد الأقصى لاسم الحفلة حرف واحد.</numerusform>
            <numerusform>الحد الأقصى لاسم الحفلة حرفان.</numerusform>
            <numerusform>الحد الأقصى لاسم الحفلة %n أحرف.</numerusform>
            <numerusform>الحد الأقصى لاسم الحفلة %n حرفًا.</numerusform>
            <numerusform>الحد الأقصى لاسم الحفلة %n حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>ballots stay hidden until the vote closes.</source>
        <translation>تبقى الأصوات مخفية حتى يُغلق التصويت.</translation>
    </message>
    <message>
        <source>play-off. lead alone to win.</source>
        <translation>جولة فاصلة. انفرد بالصدارة لتفوز.</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>حفظ الصورة</translation>
    </message>
    <message>
        <source>The party’s picture</source>
        <translation>صورة الحفلة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Who found it on you?</source>
        <translation>من وجدها معك؟</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>تراجع عنه</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>ماذا قلت؟</translation>
    </message>
    <message>
        <source>I caught someone</source>
        <translation>أوقعتُ أحدًا في الفخ</translation>
    </message>
    <message>
        <source>Someone found it on me</source>
        <translation>وجدها أحدهم معي</translation>
    </message>
    <message>
        <source>&amp;points to win</source>
        <translation>&amp;نقاط الفوز</translation>
    </message>
    <message>
        <source>scores never fall below &amp;zero</source>
        <translation>لا تنزل النقاط تحت ال&amp;صفر</translation>
    </message>
    <message>
        <source>a &amp;tie at the top is played off</source>
        <translation>جولة &amp;فاصلة عند التعادل في الصدارة</translation>
    </message>
    <message>
        <source>first to %1.</source>
        <translation>الهدف %1.</translation>
    </message>
    <message>
        <source>scores stop at zero.</source>
        <translation>تتوقف النقاط عند الصفر.</translation>
    </message>
    <message>
        <source>scores can fall below zero.</source>
        <translation>قد تنزل النقاط تحت الصفر.</translation>
    </message>
    <message>
        <source>a tie is played off.</source>
        <translation>التعادل تحسمه جولة فاصلة.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Ends a list of names.</extracomment>
        <translation>
            <numerusform>لا غير</numerusform>
            <numerusform>واحد آخر</numerusform>
            <numerusform>اثنان آخران</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a command such as &quot;Fetch&quot;, and %2 the words that hid it.</extracomment>
        <translation>‏«%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>لا مباريات</numerusform>
            <numerusform>مباراة واحدة</numerusform>
            <numerusform>مباراتان</numerusform>
            <numerusform>%n مباريات</numerusform>
            <numerusform>%n مباراة</numerusform>
            <numerusform>%n مباراة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>لا لاعبين</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>%n لاعبين</numerusform>
            <numerusform>%n لاعبًا</numerusform>
            <numerusform>%n لاعب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n catch(es)</source>
        <translation>
            <numerusform>لا فخاخ</numerusform>
            <numerusform>فخ واحد</numerusform>
            <numerusform>فخّان</numerusform>
            <numerusform>%n فخاخ</numerusform>
            <numerusform>%n فخًا</numerusform>
            <numerusform>%n فخ</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>الانتصارات</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>الأرشيف تالف</translation>
    </message>
    <message>
        <source>here come the cards.</source>
        <translation>ها هي البطاقات.</translation>
    </message>
    <message>
        <source>deal round %1</source>
        <translation>وزّع الجولة %1</translation>
    </message>
    <message>
        <source>make it the last round</source>
        <translation>لتكن الجولة الأخيرة</translation>
    </message>
    <message>
        <source>close the vote</source>
        <translation>أغلق التصويت</translation>
    </message>
    <message>
        <source>play off the tie</source>
        <translation>جولة فاصلة</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>إن&amp;هاء اللعبة</translation>
    </message>
    <message>
        <source>Could you grab my towel?</source>
        <translation>هل تناولني منشفتي؟</translation>
    </message>
    <message>
        <source>everyone, look at your cards.</source>
        <translation>جميعًا، انظروا إلى بطاقاتكم.</translation>
    </message>
    <message>
        <source>a minute more</source>
        <translation>دقيقة أخرى</translation>
    </message>
    <message>
        <source>two-minute timer</source>
        <translation>مؤقت دقيقتين</translation>
    </message>
    <message>
        <source>look at your two cards.</source>
        <translation>انظر إلى بطاقتيك.</translation>
    </message>
    <message>
        <source>what do you say that you hold?</source>
        <translation>ماذا ستقول إنه معك؟</translation>
    </message>
    <message numerus="yes">
        <source>after %n round(s). the others were pretty good.</source>
        <translation>
            <numerusform>بعد %n جولة. البقية لا بأس بهم.</numerusform>
            <numerusform>بعد جولة واحدة. البقية لا بأس بهم.</numerusform>
            <numerusform>بعد جولتين. البقية لا بأس بهم.</numerusform>
            <numerusform>بعد %n جولات. البقية لا بأس بهم.</numerusform>
            <numerusform>بعد %n جولة. البقية لا بأس بهم.</numerusform>
            <numerusform>بعد %n جولة. البقية لا بأس بهم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n X(’s), as noted so far</source>
        <translation>
            <numerusform>بلا علامات، حسب المدوَّن حتى الآن</numerusform>
            <numerusform>علامة X واحدة، حسب المدوَّن حتى الآن</numerusform>
            <numerusform>علامتا X، حسب المدوَّن حتى الآن</numerusform>
            <numerusform>%n علامات X، حسب المدوَّن حتى الآن</numerusform>
            <numerusform>%n علامة X، حسب المدوَّن حتى الآن</numerusform>
            <numerusform>%n علامة X، حسب المدوَّن حتى الآن</numerusform>
        </translation>
    </message>
    <message>
        <source>You start with the card.</source>
        <translation>البطاقة في البداية معك.</translation>
    </message>
    <message>
        <source>Someone else starts with the card.</source>
        <translation>البطاقة في البداية مع غيرك.</translation>
    </message>
    <message>
        <source>%1 starts with the card.</source>
        <translation>البطاقة في البداية مع %1.</translation>
    </message>
    <message>
        <source>Afterwards everyone passes the hiding place alone, and only the Handler takes the card.</source>
        <translation>بعدها يمرّ كل لاعب بالمخبأ وحده، ولا يأخذ البطاقة إلا المدرّب.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>فهمت</translation>
    </message>
    <message>
        <source>My notes so far</source>
        <translation>ملاحظاتي حتى الآن</translation>
    </message>
    <message>
        <source>Nothing noted yet.</source>
        <translation>لا ملاحظات بعد.</translation>
    </message>
    <message>
        <source>Whom did you catch?</source>
        <translation>من أوقعت في الفخ؟</translation>
    </message>
    <message>
        <source>%1 found the card on you.</source>
        <translation>تفتيش من %1 كشف البطاقة معك.</translation>
    </message>
    <message>
        <source>Read the card</source>
        <translation>اقرأ البطاقة</translation>
    </message>
    <message>
        <source>The card, as noted so far</source>
        <translation>البطاقة، حسب المدوَّن حتى الآن</translation>
    </message>
    <message>
        <source>The card stays shut</source>
        <translation>البطاقة تبقى مغلقة</translation>
    </message>
    <message>
        <source>The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.</source>
        <translation>تُفتح البطاقة حين تقود الملاحظات إليك. لعل من سلّمك إياها لم يدوّن ذلك بعد.</translation>
    </message>
    <message>
        <source>FOUND IT!</source>
        <extracomment>Shouted when a challenge finds the card.</extracomment>
        <translation>وجدتها!</translation>
    </message>
    <message>
        <source>End the game, and let us hear what happened.</source>
        <translation>أنهوا اللعبة، ولنسمع ما جرى.</translation>
    </message>
    <message>
        <source>everyone has voted.</source>
        <translation>صوّت الجميع.</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;حسنًا</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>last round. the leader wins.</source>
        <translation>الجولة الأخيرة. يفوز المتصدر.</translation>
    </message>
    <message>
        <source>you noted: %1. you hold: %2.</source>
        <translation>حفظت: %1. معك: %2.</translation>
    </message>
    <message>
        <source>pass the laptop to %1.</source>
        <translation>مرّر الحاسوب إلى %1.</translation>
    </message>
    <message>
        <source>skip this player</source>
        <translation>تخطَّ هذا اللاعب</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>المركز %1</translation>
    </message>
    <message>
        <source>%1, where is it?</source>
        <translation>‏%1، أين هي؟</translation>
    </message>
    <message>
        <source>%1, come!</source>
        <translation>‏%1، إلى هنا!</translation>
    </message>
    <message>
        <source>Most catches settles the tie</source>
        <translation>الأكثر فخاخًا يحسم التعادل</translation>
    </message>
    <message>
        <source>Who has been a good boy?</source>
        <translation>مَن الشاطر؟ مَن؟</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>خطوة للخلف</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of Qt: day, month, year.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>هذا الحاسوب غير متصل بشبكة.</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>اليوم الأخير</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>الخطوة التالية</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>Rename %1</source>
        <translation>تغيير اسم %1</translation>
    </message>
    <message>
        <source>The seat keeps its score. If it has the wrong person, enter who it really is, even if the name is the same.</source>
        <translation>تبقى للمقعد نتيجته. إن كان منسوبًا إلى غير صاحبه، فأدخل صاحبه الحقيقي، ولو كان الاسم نفسه.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;تغيير الاسم</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>الاسم ال&amp;جديد</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>نقاط %1</translation>
    </message>
    <message>
        <source>Overrule a score, or carry one over from paper. Undo takes it back.</source>
        <translation>غيّر نقاط لاعب، أو انقلها من الورق. يمكنك التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>New &amp;score</source>
        <translation>ال&amp;نقاط الجديدة</translation>
    </message>
    <message>
        <source>they cannot win while they are away. their score is kept, in case they come back.</source>
        <translation>لا فوز للغائب. تبقى نقاطه محفوظة إن عاد.</translation>
    </message>
    <message>
        <source>best card! is made for five or more. it goes on with as few as three, but less well.</source>
        <translation>صُنعت ⁦best card!⁩ لخمسة فأكثر. تستمر ولو بثلاثة، لكنها أقل جودة.</translation>
    </message>
    <message>
        <source>A leaver cannot win. Before going, they have a private word with one player, who gets the card if they had it. Nobody else learns whether they did.</source>
        <translation>لا فوز لمن يغادر. قبل رحيله يكلّم لاعبًا واحدًا على انفراد، ويسلّمه البطاقة إن كانت معه. ولا يعرف غيرهما إن كانت معه.</translation>
    </message>
    <message>
        <source>A leaver cannot win. If they have the card, it passes on with no X.</source>
        <translation>لا فوز لمن يغادر. إن كانت البطاقة معه انتقلت بلا علامة X.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة %1؟</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>Has a &amp;word with</source>
        <translation>&amp;كلمة على انفراد مع</translation>
    </message>
    <message>
        <source>The &amp;card would go to</source>
        <translation>&amp;تذهب البطاقة إلى</translation>
    </message>
    <message>
        <source>&amp;Play again from the next round</source>
        <translation>&amp;عودة للعب من الجولة التالية</translation>
    </message>
    <message>
        <source>Sit &amp;out from the next round</source>
        <translation>ا&amp;ستراحة من الجولة التالية</translation>
    </message>
    <message>
        <source>&amp;Bring them back</source>
        <translation>إ&amp;عادة إلى المباراة</translation>
    </message>
    <message>
        <source>&amp;Give them the card, with no X</source>
        <translation>&amp;تسليمه البطاقة، بلا علامة X</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>ت&amp;غيير الاسم…</translation>
    </message>
    <message>
        <source>Set the &amp;score…</source>
        <translation>تحديد ال&amp;نقاط…</translation>
    </message>
    <message>
        <source>&amp;Remove from the match…</source>
        <translation>إ&amp;زالة من المباراة…</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>لا فائز.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>الفوز مشترك بين %1!</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n يوم</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان</numerusform>
            <numerusform>%n أيام</numerusform>
            <numerusform>%n يومًا</numerusform>
            <numerusform>%n يوم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n ساعة</numerusform>
            <numerusform>ساعة واحدة</numerusform>
            <numerusform>ساعتان</numerusform>
            <numerusform>%n ساعات</numerusform>
            <numerusform>%n ساعة</numerusform>
            <numerusform>%n ساعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%n دقائق</numerusform>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>%n دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>in a duration</comment>
        <extracomment>Stands between days, hours and minutes.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A date or a weekday, then a time of day.</extracomment>
        <translation>‏%1، %2</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let in the port, which is the number after the colon.</source>
        <translation>يجب أن يسمح جدار الحماية على هذا الحاسوب بالمنفذ، وهو الرقم بعد النقطتين.</translation>
    </message>
    <message>
        <source>Install these packages, then start Good Card again: %1.</source>
        <extracomment>%1 is a list of package names.</extracomment>
        <translation>ثبّت هذه الحزم، ثم أعد تشغيل Good Card: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>A firewall on this laptop must let Good Card accept connections.</source>
        <translation>يجب أن يسمح جدار الحماية على هذا الحاسوب لبرنامج Good Card بقبول الاتصالات.</translation>
    </message>
    <message>
        <source>Add a voice in the system’s settings, then start Good Card again.</source>
        <translation>أضف صوتًا في إعدادات النظام، ثم أعد تشغيل Good Card.</translation>
    </message>
    <message>
        <source>On this system Good Card cannot keep the laptop awake. Turn off sleep and the screensaver for the party.</source>
        <translation>على هذا النظام لا يستطيع Good Card إبقاء الحاسوب مستيقظًا. عطّل السكون وشاشة التوقف طوال الحفلة.</translation>
    </message>
    <message>
        <source>Windows must let Good Card through its firewall. Search the Start menu for “Allow an app through Windows Firewall”, and tick both Private and Public for Good Card.</source>
        <translation>يجب أن يسمح Windows لبرنامج Good Card بعبور جدار الحماية. ابحث في قائمة «ابدأ» عن «السماح لتطبيق عبر جدار حماية Windows»، وحدد «خاص» و«عام» معًا لبرنامج Good Card.</translation>
    </message>
    <message>
        <source>In Windows’ settings, add a voice under Time &amp; language, Speech. Then start Good Card again.</source>
        <translation>في إعدادات Windows، أضف صوتًا من «الوقت واللغة» ثم «الكلام». ثم أعد تشغيل Good Card.</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>اللاعب الأ&amp;ول</translation>
    </message>
    <message>
        <source>First &amp;PIN</source>
        <translation>الر&amp;قم السري الأول</translation>
    </message>
    <message>
        <source>Sec&amp;ond player</source>
        <translation>اللاعب ال&amp;ثاني</translation>
    </message>
    <message>
        <source>Second P&amp;IN</source>
        <translation>الرقم ال&amp;سري الثاني</translation>
    </message>
    <message>
        <source>Reset a seat</source>
        <translation>تصفير مقعد</translation>
    </message>
    <message>
        <source>Two other players vouch for %1. The seat loses its PIN and its phone, and the table is told.</source>
        <translation>يشهد لاعبان آخران لصالح %1. يفقد المقعد رقمه السري وهاتفه، وتُبلَّغ الطاولة.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;تصفير</translation>
    </message>
    <message>
        <source>Can the room see this screen?</source>
        <translation>هل يرى الحاضرون هذه الشاشة؟</translation>
    </message>
    <message>
        <source>Whoever has no phone will see their secrets here. On a mirrored TV or projector, so will everyone else.</source>
        <translation>من ليس معه هاتف سيرى أسراره هنا. وإن كانت الشاشة مكرّرة على تلفاز أو جهاز عرض، فسيراها الجميع.</translation>
    </message>
    <message>
        <source>&amp;No, only one player sees it</source>
        <translation>&amp;لا، يراها لاعب واحد فقط</translation>
    </message>
    <message>
        <source>Yes: everyone uses a phone</source>
        <translation>نعم: يستخدم الجميع هواتفهم</translation>
    </message>
    <message>
        <source>Guests scan a code. There is nothing to install.</source>
        <translation>يمسح الضيوف رمزًا. لا حاجة إلى تثبيت شيء.</translation>
    </message>
    <message>
        <source>Yes: we use real cards</source>
        <translation>نعم: نلعب ببطاقات حقيقية</translation>
    </message>
    <message>
        <source>Yes: we vote openly</source>
        <translation>نعم: نصوّت علنًا</translation>
    </message>
    <message>
        <source>The scores stay, and this round starts again.</source>
        <translation>تبقى النقاط، وتبدأ هذه الجولة من جديد.</translation>
    </message>
    <message>
        <source>Yes: we do without notes</source>
        <translation>نعم: نستغني عن الملاحظات</translation>
    </message>
    <message>
        <source>Yes: we draw the first Handler openly</source>
        <translation>نعم: نختار المدرّب الأول بقرعة علنية</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>إ&amp;غلاق</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>المفتاح</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>عمله</translation>
    </message>
    <message>
        <source>This page’s keys come first. Tab moves the focus, and Space presses what has it.</source>
        <translation>مفاتيح هذه الصفحة أولًا. مفتاح Tab ينقل التركيز، ومفتاح المسافة يضغط ما عليه التركيز.</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>ا&amp;ختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>&amp;About Good Card</source>
        <translation>&amp;حول Good Card</translation>
    </message>
    <message>
        <source>An unofficial companion for Good Boy! and best card!, two print-and-play games by other people. It is free software under the MIT licence, made with Qt. Its translations are model-translated.</source>
        <translation>رفيق غير رسمي للعبتي ⁦Good Boy!⁩ وكذلك ⁦best card!⁩، وهما لعبتان للطباعة واللعب من صنع آخرين. برنامج حر برخصة MIT، مبني باستخدام Qt. ترجماته من عمل نموذج ذكاء اصطناعي.</translation>
    </message>
    <message>
        <source>They start from zero, in the next round.</source>
        <translation>يبدأ من الصفر، في الجولة التالية.</translation>
    </message>
    <message>
        <source>They start from zero.</source>
        <translation>يبدأ من الصفر.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>إ&amp;ضافة</translation>
    </message>
    <message>
        <source>%1 comes back to the same seat and score.</source>
        <translation>عودة %1 إلى المقعد نفسه والنتيجة نفسها.</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>ال&amp;لاعبون</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>إ&amp;ضافة لاعب…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>م&amp;باراة أخرى</translation>
    </message>
    <message>
        <source>&amp;Delete this match…</source>
        <translation>ح&amp;ذف هذه المباراة…</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>حذف هذه المباراة؟</translation>
    </message>
    <message>
        <source>The match of %1 with %2 will be gone for good, also from the hall of fame.</source>
        <translation>ستُحذف مباراة %1 مع %2 نهائيًا، ومن لوحة الشرف أيضًا.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Each phone follows its own browser.</source>
        <translation>كل هاتف يتبع متصفحه.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>ال&amp;مظهر</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;تقليل الحركة</translation>
    </message>
    <message>
        <source>&amp;Press to see cards, instead of holding</source>
        <translation>&amp;كشف البطاقات بضغطة بدل الضغط المطوّل</translation>
    </message>
    <message>
        <source>The &amp;narrator speaks</source>
        <translation>ال&amp;راوي يتكلم</translation>
    </message>
    <message>
        <source>The %1 who played on %2</source>
        <translation>‏%1 من مباراة %2</translation>
    </message>
    <message>
        <source>The %1 of this party, but not the one of %2</source>
        <translation>‏%1 من هذه الحفلة، لا من مباراة %2</translation>
    </message>
    <message>
        <source>Both: %1 and %2 are one person</source>
        <translation>كلاهما: %1 و%2 شخص واحد</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>من المقصود باسم %1؟</translation>
    </message>
    <message>
        <source>This match will count for that person.</source>
        <translation>ستُحسب هذه المباراة لذلك الشخص.</translation>
    </message>
</context>
<context>
    <name>goodcard::BestCardOptions</name>
    <message>
        <source>the &amp;app deals</source>
        <translation>ال&amp;تطبيق يوزّع</translation>
    </message>
    <message>
        <source>no cards needed. pass the laptop round, or use phones.</source>
        <translation>لا حاجة إلى بطاقات. مرّروا الحاسوب، أو استخدموا الهواتف.</translation>
    </message>
    <message>
        <source>hidden &amp;ballots, passing the laptop</source>
        <translation>تصويت م&amp;خفي، بتمرير الحاسوب</translation>
    </message>
    <message>
        <source>best &amp;colour, the advanced rule: green gets +3</source>
        <translation>أفضل &amp;لون، القاعدة المتقدمة: للأخضر ⁦+3⁩</translation>
    </message>
    <message>
        <source>the app &amp;draws the colours</source>
        <translation>التطبيق يس&amp;حب الألوان</translation>
    </message>
    <message>
        <source>&amp;real cards</source>
        <translation>بطاقات ح&amp;قيقية</translation>
    </message>
    <message>
        <source>you deal, and the app keeps score in three keys a round.</source>
        <translation>أنت توزّع، والتطبيق يحسب النقاط بثلاث ضغطات في الجولة.</translation>
    </message>
</context>
<context>
    <name>goodcard::CeremonyPage</name>
    <message>
        <source>Closing ceremony</source>
        <translation>حفل الختام</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>الخطوة %1 من %2</translation>
    </message>
</context>
<context>
    <name>goodcard::Companion</name>
    <message>
        <source>&amp;Print score sheets and kits…</source>
        <translation>&amp;طباعة أوراق النتائج وعدّة اللعب…</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>ال&amp;هواتف</translation>
    </message>
    <message>
        <source>The part&amp;y</source>
        <translation>الحف&amp;لة</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <translation>طباعة البطاقة…</translation>
    </message>
    <message>
        <source>The show on a &amp;TV</source>
        <translation>العرض على تلفا&amp;ز</translation>
    </message>
    <message>
        <source>Plug the laptop in, or it may fall asleep and cut the phones off.</source>
        <translation>صِل الحاسوب بالكهرباء، وإلا فقد ينام وتنقطع الهواتف.</translation>
    </message>
</context>
<context>
    <name>goodcard::DayAndHour</name>
    <message>
        <source>Hour of the end</source>
        <translation>ساعة النهاية</translation>
    </message>
</context>
<context>
    <name>goodcard::FameModel</name>
    <message>
        <source>Place %1: %2. %3</source>
        <extracomment>A rank, a name, and what earned the rank.</extracomment>
        <translation>المركز %1: %2. %3</translation>
    </message>
</context>
<context>
    <name>goodcard::FamePage</name>
    <message>
        <source>Merge…</source>
        <translation>دمج…</translation>
    </message>
    <message>
        <source>Separate…</source>
        <translation>فصل…</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>اللعبتان</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>ال&amp;ترتيب حسب</translation>
    </message>
    <message>
        <source>No trophies yet</source>
        <translation>لا كؤوس بعد</translation>
    </message>
    <message>
        <source>Finish a match, or choose another game or time, and its winner gets a cup here.</source>
        <translation>أنهِ مباراة لينال الفائز بها كأسًا هنا، أو اختر لعبة أو فترة أخرى.</translation>
    </message>
</context>
<context>
    <name>goodcard::GameTile</name>
    <message>
        <source>Trick your friends into obeying commands. For 2 or more, all weekend long.</source>
        <translation>استدرج أصدقاءك لطاعة أوامرك. للاعبَين فأكثر، طوال العطلة.</translation>
    </message>
    <message>
        <source>one card is the best. find it. for 5 to 9, in half an hour.</source>
        <translation>بطاقة واحدة هي الأفضل. جِدها. من 5 إلى 9، في نصف ساعة.</translation>
    </message>
    <message>
        <source>new match</source>
        <translation>مباراة جديدة</translation>
    </message>
</context>
<context>
    <name>goodcard::GoodBoyOptions</name>
    <message>
        <source>&amp;Open scoreboard</source>
        <translation>لو&amp;حة مكشوفة</translation>
    </message>
    <message>
        <source>Most catches &amp;breaks a tie</source>
        <translation>الأ&amp;كثر فخاخًا يحسم التعادل</translation>
    </message>
    <message>
        <source>Fi&amp;rst Handler</source>
        <translation>المدرّب الأو&amp;ل</translation>
    </message>
    <message>
        <source>&amp;X’s that put a player out</source>
        <translation>علامات X لل&amp;خروج</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>سهرة</translation>
    </message>
    <message>
        <source>A weekend</source>
        <translation>عطلة نهاية الأسبوع</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>أسبوع</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>مدة محددة</translation>
    </message>
    <message>
        <source>Until a date</source>
        <translation>حتى تاريخ</translation>
    </message>
    <message>
        <source> h</source>
        <extracomment>Follows a number of hours.</extracomment>
        <translation> س</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>الساعات</translation>
    </message>
    <message>
        <source> min</source>
        <extracomment>Follows a number of minutes.</extracomment>
        <translation> د</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>End date and time</source>
        <translation>تاريخ النهاية ووقتها</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>الم&amp;دة</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>قرعة</translation>
    </message>
    <message>
        <source>On ho&amp;nour, with no PINs</source>
        <translation>بالأما&amp;نة، بلا أرقام سرية</translation>
    </message>
    <message>
        <source>It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.</source>
        <translation>تنتهي في %1. يبقى الحاسوب مستيقظًا ليرنّ ما دام موصولًا بالكهرباء وغطاؤه مفتوحًا.</translation>
    </message>
    <message>
        <source>Se&amp;cret</source>
        <translation>س&amp;رية</translation>
    </message>
    <message>
        <source>Everyone counts their own X’s, and you tell the story together at the end.</source>
        <translation>يعدّ كل لاعب علاماته، وتحكون الحكاية معًا في النهاية.</translation>
    </message>
    <message>
        <source>Everyone sees the X’s and the Handler. For two players, or for children.</source>
        <translation>يرى الجميع العلامات والمدرّب. تناسب لاعبَين، أو الأطفال.</translation>
    </message>
    <message>
        <source>Draw the first Handler in &amp;secret</source>
        <translation>&amp;قرعة سرية للمدرّب الأول</translation>
    </message>
    <message>
        <source>Print the card, or agree on any small thing to be the card.</source>
        <translation>اطبعوا البطاقة، أو اتفقوا على أي غرض صغير يكون هو البطاقة.</translation>
    </message>
    <message>
        <source>A secret draw takes a check-in at the start, or phones.</source>
        <translation>تحتاج القرعة السرية إلى تفقّد في البداية، أو إلى هواتف.</translation>
    </message>
    <message>
        <source>Memory serves for a day or two. For longer, make notes or mark the printed card.</source>
        <translation>تكفي الذاكرة ليوم أو يومين. لمدة أطول، دوّنوا ملاحظات أو علّموا على البطاقة المطبوعة.</translation>
    </message>
    <message>
        <source>It ends when you say so.</source>
        <translation>تنتهي متى شئتم.</translation>
    </message>
</context>
<context>
    <name>goodcard::Header</name>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
</context>
<context>
    <name>goodcard::HomePage</name>
    <message>
        <source>Nothing is being played. Pick a game above.</source>
        <translation>لا مباراة جارية. اختر لعبة من الأعلى.</translation>
    </message>
    <message>
        <source>In &amp;progress</source>
        <translation>&amp;قيد اللعب</translation>
    </message>
    <message>
        <source>Winners will be remembered here.</source>
        <translation>هنا تُخلَّد أسماء الفائزين.</translation>
    </message>
    <message>
        <source>Finishe&amp;d</source>
        <translation>المن&amp;تهية</translation>
    </message>
    <message>
        <source>New here? Try it alone, in two minutes.</source>
        <translation>أول مرة؟ جرّب وحدك في دقيقتين.</translation>
    </message>
    <message>
        <source>You need no cards and no friends yet, and nothing is stored.</source>
        <translation>لا تحتاج إلى بطاقات ولا أصدقاء بعد، ولا يُحفظ شيء.</translation>
    </message>
</context>
<context>
    <name>goodcard::LessonPage</name>
    <message>
        <source>How to play %1</source>
        <translation>طريقة لعب ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>goodcard::LobbyModel</name>
    <message>
        <source>played %1</source>
        <translation>آخر لعب: %1</translation>
    </message>
    <message>
        <source>new here</source>
        <translation>أول مرة</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>على هاتف</translation>
    </message>
    <message>
        <source>Press Space if this is someone else.</source>
        <translation>اضغط مفتاح المسافة إن كان هذا شخصًا آخر.</translation>
    </message>
</context>
<context>
    <name>goodcard::LookAlikeButton</name>
    <message>
        <source>One person, twice?</source>
        <translation>شخص واحد، مرتين؟</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>الاسمان %1 و%2 متشابهان</translation>
    </message>
    <message>
        <source>Their matches will count for one person. If only one match has the wrong person, open that match and rename them there.</source>
        <translation>ستُحسب مبارياتهما لشخص واحد. إن كان الخطأ في مباراة واحدة فقط، فافتحها وغيّر الاسم فيها.</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;من</translation>
    </message>
    <message>
        <source>%1 is really %2</source>
        <translation>‏%1 في الحقيقة %2</translation>
    </message>
</context>
<context>
    <name>goodcard::MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>ر&amp;جوع</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>الإعدادا&amp;ت…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>م&amp;باراة</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>Same players, other &amp;game</source>
        <translation>اللعبة الأخرى باللاعبين أن&amp;فسهم</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>جهاز العر&amp;ض</translation>
    </message>
</context>
<context>
    <name>goodcard::Match</name>
    <message>
        <source>A match has at most 100,000 moves. Finish this one.</source>
        <translation>تضم المباراة 100,000 حركة على الأكثر. أنهِ هذه المباراة.</translation>
    </message>
</context>
<context>
    <name>goodcard::MatchListModel</name>
    <message>
        <source>%1, until %2</source>
        <translation>‏%1، حتى %2</translation>
    </message>
    <message>
        <source>%1, ended %2</source>
        <translation>‏%1، انتهت %2</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>‏%1، منذ %2</translation>
    </message>
    <message>
        <source>The finale is waiting for %1</source>
        <translation>الختام ينتظر %1</translation>
    </message>
    <message>
        <source>%1, put away, begun %2</source>
        <translation>‏%1، مركونة، بدأت %2</translation>
    </message>
</context>
<context>
    <name>goodcard::NameField</name>
    <message>
        <source>Names to add</source>
        <translation>أسماء للإضافة</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a list</source>
        <translation>اكتب اسمًا واضغط Enter، أو الصق قائمة</translation>
    </message>
    <message>
        <source>That is more than 50 names.</source>
        <translation>هذا أكثر من 50 اسمًا.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>العمود «%1»</translation>
    </message>
    <message>
        <source>Left out or shortened. Click to have it back:</source>
        <translation>ما حُذف أو اختُصر. انقر لاستعادته:</translation>
    </message>
</context>
<context>
    <name>goodcard::Options</name>
    <message>
        <source>House rules</source>
        <translation>قواعد خاصة</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyList</name>
    <message>
        <source>&amp;Parties</source>
        <translation>ال&amp;حفلات</translation>
    </message>
    <message>
        <source>Champion and awards</source>
        <translation>البطولة والجوائز</translation>
    </message>
</context>
<context>
    <name>goodcard::PartyPage</name>
    <message>
        <source>The party</source>
        <translation>الحفلة</translation>
    </message>
    <message>
        <source>Name and dates…</source>
        <translation>الاسم والتواريخ…</translation>
    </message>
    <message>
        <source>Name the party, or move its ends</source>
        <translation>سمِّ الحفلة، أو غيّر بدايتها ونهايتها</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>حفظ الصورة…</translation>
    </message>
    <message>
        <source>Upright, for a phone</source>
        <translation>بالطول، للهاتف</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>نسخ الصورة</translation>
    </message>
    <message>
        <source>To paste into the group’s chat</source>
        <translation>للصقها في دردشة المجموعة</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>الصورة في الحافظة.</translation>
    </message>
    <message>
        <source>The recap, and a certificate for each award</source>
        <translation>الملخص، وشهادة لكل جائزة</translation>
    </message>
    <message>
        <source>Start the closing ceremony</source>
        <translation>ابدأ حفل الختام</translation>
    </message>
    <message>
        <source>On the big screen and on every phone</source>
        <translation>على الشاشة الكبيرة وعلى كل هاتف</translation>
    </message>
    <message>
        <source>No party yet</source>
        <translation>لا حفلة بعد</translation>
    </message>
    <message>
        <source>Finish a match, and its champion and awards will be here.</source>
        <translation>أنهِ مباراة لتجد بطلها وجوائزها هنا.</translation>
    </message>
</context>
<context>
    <name>goodcard::PeriodPicker</name>
    <message>
        <source>First day</source>
        <translation>اليوم الأول</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>آخر 30 يومًا</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>هذه السنة</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>السنة الماضية</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>بين تاريخين</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>ال&amp;فترة</translation>
    </message>
</context>
<context>
    <name>goodcard::PutAwayButton</name>
    <message>
        <source>The match is kept under Finished, with no winner. Open it there to play on.</source>
        <translation>تُحفظ المباراة ضمن «المنتهية» بلا فائز. افتحها من هناك لتتابع اللعب.</translation>
    </message>
    <message>
        <source>Put away the match of %1</source>
        <extracomment>%1 is the day on which a match began that nobody has finished.</extracomment>
        <translation>ركن مباراة %1 جانبًا</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayBoard</name>
    <message>
        <source>The table</source>
        <translation>الطاولة</translation>
    </message>
</context>
<context>
    <name>goodcard::ReplayPage</name>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is the title of a game.</extracomment>
        <translation>الإعادة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>البداية</translation>
    </message>
</context>
<context>
    <name>goodcard::RosterEditor</name>
    <message>
        <source>Players, in seat order</source>
        <translation>اللاعبون بترتيب المقاعد</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>‏+ %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>إضافة %1</translation>
    </message>
    <message>
        <source>Free the phone</source>
        <translation>تحرير الهاتف</translation>
    </message>
</context>
<context>
    <name>goodcard::Safekeeper</name>
    <message>
        <source>Chec&amp;k and recover the archive…</source>
        <translation>فحص الأرشيف وإ&amp;صلاحه…</translation>
    </message>
    <message>
        <source>Check and recover the archive</source>
        <translation>فحص الأرشيف وإصلاحه</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>لم تُنشأ النسخة الاحتياطية اليومية. %1</translation>
    </message>
    <message>
        <source>The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1</source>
        <translation>حُذف الأرشيف أو نُقل، وتعذّرت إعادته. انسخه احتياطيًا قبل الخروج. %1</translation>
    </message>
    <message>
        <source>Good Card saves every match that can still be read, and fills in from its daily backups. The damaged file is kept beside the new one.</source>
        <translation>ينقذ Good Card كل مباراة يمكن قراءتها، ويستكمل الناقص من نسخه الاحتياطية اليومية. يبقى الملف التالف بجانب الجديد.</translation>
    </message>
    <message>
        <source>The archive was deleted, replaced or damaged. All matches are back in %1.</source>
        <translation>حُذف الأرشيف أو استُبدل أو تلف. عادت كل المباريات إلى %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::SamplePage</name>
    <message>
        <source>A sample weekend of Good Boy!</source>
        <translation>نموذج عطلة مع ⁦Good Boy!⁩</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>%1 is a time and place, such as &quot;Friday, at dinner&quot;.</extracomment>
        <translation>‏%1 (%2 من %3)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>So who has won?</source>
        <translation>فمن الفائز؟</translation>
    </message>
    <message>
        <source>Your X’s: %1</source>
        <translation>علاماتك: %1</translation>
    </message>
</context>
<context>
    <name>goodcard::SeatDelegate</name>
    <message>
        <source>Someone else</source>
        <translation>شخص آخر</translation>
    </message>
</context>
<context>
    <name>goodcard::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>كيف؟</translation>
    </message>
    <message>
        <source>how?</source>
        <translation>كيف؟</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). It takes 2 to 50.</source>
        <translation>
            <numerusform>لا لاعبين. المطلوب من 2 إلى 50.</numerusform>
            <numerusform>لاعب واحد. المطلوب من 2 إلى 50.</numerusform>
            <numerusform>لاعبان. المطلوب من 2 إلى 50.</numerusform>
            <numerusform>%n لاعبين. المطلوب من 2 إلى 50.</numerusform>
            <numerusform>%n لاعبًا. المطلوب من 2 إلى 50.</numerusform>
            <numerusform>%n لاعب. المطلوب من 2 إلى 50.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s). it takes 5 to 9.</source>
        <translation>
            <numerusform>لا لاعبين. المطلوب من 5 إلى 9.</numerusform>
            <numerusform>لاعب واحد. المطلوب من 5 إلى 9.</numerusform>
            <numerusform>لاعبان. المطلوب من 5 إلى 9.</numerusform>
            <numerusform>%n لاعبين. المطلوب من 5 إلى 9.</numerusform>
            <numerusform>%n لاعبًا. المطلوب من 5 إلى 9.</numerusform>
            <numerusform>%n لاعب. المطلوب من 5 إلى 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>goodcard::ShowControls</name>
    <message>
        <source>&amp;Run the show</source>
        <translation>&amp;تشغيل العرض</translation>
    </message>
    <message>
        <source>In a &amp;window</source>
        <translation>في &amp;نافذة</translation>
    </message>
    <message>
        <source>&amp;Black out</source>
        <translation>ت&amp;عتيم</translation>
    </message>
    <message>
        <source>S&amp;kip the animation</source>
        <translation>ت&amp;خطي الحركة</translation>
    </message>
    <message>
        <source>&amp;Swap screens</source>
        <translation>ت&amp;بديل الشاشتين</translation>
    </message>
    <message>
        <source>&amp;Identify screens</source>
        <translation>تمييز ال&amp;شاشات</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>الصوت مكتوم.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>الصوت يعمل.</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>&amp;رفع الصوت</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>خف&amp;ض الصوت</translation>
    </message>
    <message>
        <source>The volume is %1 of 10.</source>
        <translation>مستوى الصوت %1 من 10.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>جهاز العرض</translation>
    </message>
</context>
<context>
    <name>goodcard::StandingsModel</name>
    <message>
        <source>out</source>
        <translation>خارج اللعبة</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>on their phone</source>
        <translation>على الهاتف</translation>
    </message>
    <message>
        <source>X’s hidden</source>
        <translation>العلامات مخفية</translation>
    </message>
    <message>
        <source>has the card</source>
        <translation>البطاقة هنا</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between a player&apos;s name, their X&apos;s and what else the card says of them.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>ودّعنا %1.</translation>
    </message>
    <message>
        <source>this round does not count.</source>
        <translation>هذه الجولة لا تُحتسب.</translation>
    </message>
    <message>
        <source>player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>PIN chosen %1</source>
        <translation>اختير الرقم السري %1</translation>
    </message>
</context>
<context>
    <name>goodcard::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>هناك لعبة جارية</translation>
    </message>
</context>
<context>
    <name>goodcard::WinsChart</name>
    <message>
        <source>The race for wins</source>
        <translation>سباق الانتصارات</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BallotStep</name>
    <message>
        <source>player before</source>
        <translation>اللاعب السابق</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::BestCardPage</name>
    <message>
        <source>time. no rush.</source>
        <translation>انتهى الوقت. لا عجلة.</translation>
    </message>
    <message>
        <source>&amp;Void this round</source>
        <translation>إل&amp;غاء هذه الجولة</translation>
    </message>
    <message>
        <source>that round never happened. players can come and go before the next.</source>
        <translation>تلك الجولة لم تحدث قط. يمكن الانضمام والمغادرة قبل الجولة التالية.</translation>
    </message>
    <message>
        <source>&amp;Hidden ballots</source>
        <translation>تصويت م&amp;خفي</translation>
    </message>
    <message>
        <source>Call the &amp;last round</source>
        <translation>إعلان ال&amp;جولة الأخيرة</translation>
    </message>
    <message>
        <source>&amp;Finish now</source>
        <translation>إن&amp;هاء الآن</translation>
    </message>
    <message>
        <source>final scores</source>
        <translation>النتائج النهائية</translation>
    </message>
    <message>
        <source>round %1. first to %2.</source>
        <translation>الجولة %1. الهدف %2.</translation>
    </message>
    <message>
        <source>sitting out: %1.</source>
        <translation>في استراحة: %1.</translation>
    </message>
    <message>
        <source>out from the next round: %1.</source>
        <translation>في استراحة من الجولة التالية: %1.</translation>
    </message>
    <message>
        <source>in from the next round: %1.</source>
        <translation>معنا من الجولة التالية: %1.</translation>
    </message>
    <message>
        <source>from the next round: %1</source>
        <translation>من الجولة التالية: %1</translation>
    </message>
    <message>
        <source>Change the house r&amp;ules…</source>
        <translation>تغيير الق&amp;واعد الخاصة…</translation>
    </message>
    <message>
        <source>click a round to correct it.</source>
        <translation>انقر جولة لتصحيحها.</translation>
    </message>
    <message>
        <source>Stop the &amp;timer</source>
        <translation>إي&amp;قاف المؤقت</translation>
    </message>
    <message>
        <source>The room can see this screen…</source>
        <translation>الحاضرون يرون هذه الشاشة…</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::CardPeek</name>
    <message>
        <source>click here, or press Space, to see your cards</source>
        <translation>انقر هنا، أو اضغط المسافة، لترى بطاقتيك</translation>
    </message>
    <message>
        <source>press and hold here, or Space, to see your cards</source>
        <translation>اضغط مطولًا هنا، أو على المسافة، لترى بطاقتيك</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::LookStep</name>
    <message>
        <source>remember both. your noted card is somewhere at the table, and you can vouch for it.</source>
        <translation>تذكّر الاثنتين. بطاقتك المحفوظة في مكان ما على الطاولة، ولك أن تشهد لها.</translation>
    </message>
    <message>
        <source>got it</source>
        <translation>تمام</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>تابع</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PassBallotStep</name>
    <message>
        <source>that is me</source>
        <translation>نعم، أنا</translation>
    </message>
    <message>
        <source>%1 votes on their phone.</source>
        <translation>صوت %1 يأتي من الهاتف.</translation>
    </message>
    <message>
        <source>if it is out of reach, they can vote here.</source>
        <translation>إن كان الهاتف بعيدًا، فالتصويت ممكن هنا.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::PickLookerStep</name>
    <message>
        <source>anyone may, and everyone sees that they did.</source>
        <translation>متاحة للجميع، والجميع يعرف من نظر.</translation>
    </message>
    <message>
        <source>who wants to look?</source>
        <translation>من يريد أن ينظر؟</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::RevealStep</name>
    <message>
        <source>everyone notes a card. shuffle in the best card, and deal.</source>
        <translation>يحفظ كل لاعب بطاقة. اخلط معها أفضل بطاقة، ووزّع.</translation>
    </message>
    <message>
        <source>one of these will be the best card.</source>
        <translation>إحدى هذه ستكون أفضل بطاقة.</translation>
    </message>
    <message>
        <source>so who won?</source>
        <translation>إذن من فاز؟</translation>
    </message>
    <message>
        <source>start round %1</source>
        <translation>ابدأ الجولة %1</translation>
    </message>
    <message>
        <source>nobody has green</source>
        <translation>لا أخضر مع أحد</translation>
    </message>
    <message>
        <source>this game can go on for ever.</source>
        <translation>قد تستمر هذه اللعبة إلى الأبد.</translation>
    </message>
    <message>
        <source>the app shuffles. everyone sees their cards in private.</source>
        <translation>التطبيق يخلط. يرى كل لاعب بطاقتيه على انفراد.</translation>
    </message>
    <message>
        <source>the app shuffles and deals.</source>
        <translation>التطبيق يخلط ويوزّع.</translation>
    </message>
    <message>
        <source>deal, and draw the colours.</source>
        <translation>وزّعوا، واسحبوا الألوان.</translation>
    </message>
    <message>
        <source>who has green in round %1?</source>
        <translation>مع من الأخضر في الجولة %1؟</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>في استراحة</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::ScoreView</name>
    <message>
        <source>scores by round</source>
        <translation>النقاط حسب الجولة</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::StepPanel</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>لا أصوات</numerusform>
            <numerusform>صوت واحد</numerusform>
            <numerusform>صوتان</numerusform>
            <numerusform>%n أصوات</numerusform>
            <numerusform>%n صوتًا</numerusform>
            <numerusform>%n صوت</numerusform>
        </translation>
    </message>
    <message>
        <source>calls the round off: everyone gets −1, and green gets no +3.</source>
        <translation>يلغي الجولة: للجميع ⁦−1⁩، ولا ⁦+3⁩ للأخضر.</translation>
    </message>
    <message>
        <source>until one leads alone.</source>
        <translation>حتى ينفرد أحد بالصدارة.</translation>
    </message>
    <message>
        <source>back to the table</source>
        <translation>عودة إلى الطاولة</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::TalkStep</name>
    <message>
        <source>change a ballot</source>
        <translation>غيّر صوتًا</translation>
    </message>
    <message>
        <source>look again</source>
        <translation>نظرة أخرى</translation>
    </message>
    <message>
        <source>the vote is open.</source>
        <translation>التصويت مفتوح.</translation>
    </message>
    <message numerus="yes">
        <source>argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).</source>
        <translation>
            <numerusform>تجادلوا. ثم اختاروا حكم الطاولة، أو اجمعوا الأصوات. المطلوب %n صوت.</numerusform>
            <numerusform>تجادلوا. ثم اختاروا حكم الطاولة، أو اجمعوا الأصوات. المطلوب صوت واحد.</numerusform>
            <numerusform>تجادلوا. ثم اختاروا حكم الطاولة، أو اجمعوا الأصوات. المطلوب صوتان.</numerusform>
            <numerusform>تجادلوا. ثم اختاروا حكم الطاولة، أو اجمعوا الأصوات. المطلوب %n أصوات.</numerusform>
            <numerusform>تجادلوا. ثم اختاروا حكم الطاولة، أو اجمعوا الأصوات. المطلوب %n صوتًا.</numerusform>
            <numerusform>تجادلوا. ثم اختاروا حكم الطاولة، أو اجمعوا الأصوات. المطلوب %n صوت.</numerusform>
        </translation>
    </message>
    <message>
        <source>vote again</source>
        <translation>تصويت جديد</translation>
    </message>
    <message>
        <source>take ballots</source>
        <translation>اجمع الأصوات</translation>
    </message>
    <message>
        <source>settle it aloud</source>
        <translation>نحسمها بالكلام</translation>
    </message>
    <message>
        <source>back to the ballots</source>
        <translation>عودة إلى التصويت</translation>
    </message>
    <message>
        <source>what does the table say?</source>
        <translation>ماذا تقول الطاولة؟</translation>
    </message>
    <message>
        <source>this takes the place of the ballots.</source>
        <translation>هذا يحل محل الأصوات.</translation>
    </message>
    <message>
        <source>the vote closes by itself, three seconds after the latest ballot.</source>
        <translation>يُغلق التصويت تلقائيًا بعد آخر صوت بثلاث ثوانٍ.</translation>
    </message>
    <message>
        <source>talk, and vote again. giving up scores as wrong.</source>
        <translation>تكلّموا، وصوّتوا مجددًا. الاستسلام يُحسب خطأ.</translation>
    </message>
    <message>
        <source>let someone look</source>
        <translation>نظرة لأحدهم</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::Tile</name>
    <message>
        <source>has green</source>
        <translation>الأخضر هنا</translation>
    </message>
    <message>
        <source>our verdict</source>
        <translation>حكمنا</translation>
    </message>
    <message>
        <source>my vote</source>
        <translation>صوتي</translation>
    </message>
    <message>
        <source>really has it</source>
        <translation>هنا فعلًا</translation>
    </message>
    <message>
        <source>my cards</source>
        <translation>بطاقاتي</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::VerdictStep</name>
    <message>
        <source>turn the cards over</source>
        <translation>اكشف البطاقات</translation>
    </message>
    <message>
        <source>change the verdict</source>
        <translation>غيّر الحكم</translation>
    </message>
    <message>
        <source>keep the verdict</source>
        <translation>أبقِ الحكم</translation>
    </message>
    <message>
        <source>what does the table say instead?</source>
        <translation>ماذا تقول الطاولة إذن؟</translation>
    </message>
    <message>
        <source>show your cards. who really has it?</source>
        <translation>اكشفوا بطاقاتكم. مع من هي فعلًا؟</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WaitStep</name>
    <message>
        <source>any key skips ahead.</source>
        <translation>أي مفتاح يتخطى الانتظار.</translation>
    </message>
</context>
<context>
    <name>goodcard::bestcard::WinnersStep</name>
    <message>
        <source>the best</source>
        <translation>الأفضل</translation>
    </message>
</context>
<context>
    <name>goodcard::desktop::Speech</name>
    <message>
        <source>This laptop has no speech engine. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>ليس على هذا الحاسوب محرك نطق. %1</translation>
    </message>
    <message>
        <source>This laptop has no voice for this language. %1</source>
        <extracomment>%1 says how to get one.</extracomment>
        <translation>ليس على هذا الحاسوب صوت لهذه اللغة. %1</translation>
    </message>
    <message>
        <source>This laptop’s only voice cannot read this language, so the narrator stays silent.</source>
        <translation>الصوت الوحيد في هذا الحاسوب لا يقرأ هذه اللغة، فيبقى الراوي صامتًا.</translation>
    </message>
    <message>
        <source>While a screen reader runs, the narrator stays silent.</source>
        <translation>يبقى الراوي صامتًا ما دام قارئ الشاشة يعمل.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CardSheet</name>
    <message>
        <source>Other names</source>
        <translation>أسماء أخرى</translation>
    </message>
    <message>
        <source>Group %1 of the names</source>
        <translation>المجموعة %1 من الأسماء</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::CheckInBoard</name>
    <message>
        <source>Not here</source>
        <translation>ليس هنا</translation>
    </message>
    <message>
        <source>End the check-in</source>
        <translation>إنهاء التفقّد</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>أنا %1</translation>
    </message>
    <message>
        <source>Everyone visits the laptop alone, so that a visit gives nothing away.</source>
        <translation>يزور كل لاعب الحاسوب وحده، فلا تفضح الزيارة شيئًا.</translation>
    </message>
    <message>
        <source>Hide the card where all can find it. Then each of you learns alone who starts.</source>
        <translation>خبّئوا البطاقة في مكان يعرفه الجميع. ثم يعرف كل منكم على انفراد هل يبدأ هو.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::GoodBoyPage</name>
    <message>
        <source>Type in the &amp;totals…</source>
        <translation>إدخال الم&amp;جاميع…</translation>
    </message>
    <message>
        <source>Move the dead&amp;line…</source>
        <translation>ت&amp;غيير موعد النهاية…</translation>
    </message>
    <message>
        <source>Edit the &amp;commands…</source>
        <translation>تحرير الأ&amp;وامر…</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::NotesPage</name>
    <message>
        <source>Remember your PIN: %1</source>
        <translation>تذكّر رقمك السري: %1</translation>
    </message>
    <message>
        <source>Are you still there, %1? Click anywhere, or this page covers itself.</source>
        <translation>أما زلت هنا يا %1؟ انقر في أي مكان، وإلا حُجبت هذه الصفحة.</translation>
    </message>
    <message>
        <source>The private page of %1</source>
        <translation>صفحة %1 الخاصة</translation>
    </message>
    <message>
        <source>The secret draw</source>
        <translation>القرعة السرية</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>احفظ الملاحظة</translation>
    </message>
    <message>
        <source>What did you say? The telling will quote you.</source>
        <translation>ماذا قلت؟ سيُقتبس كلامك في الحكاية.</translation>
    </message>
    <message>
        <source>At the end, the table is told who has read it.</source>
        <translation>في النهاية، تُبلَّغ الطاولة بمن قرأها.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::OpenBoard</name>
    <message>
        <source>So far</source>
        <translation>حتى الآن</translation>
    </message>
    <message>
        <source>%1 has the card</source>
        <translation>البطاقة مع %1</translation>
    </message>
    <message>
        <source>Someone found the card</source>
        <translation>وجد أحدهم البطاقة</translation>
    </message>
    <message>
        <source>Nobody has been caught yet.</source>
        <translation>لم يقع أحد في الفخ بعد.</translation>
    </message>
    <message>
        <source>Enter what happened before the deadline, then end the game.</source>
        <translation>سجّل ما حدث قبل موعد النهاية، ثم أنهِ اللعبة.</translation>
    </message>
    <message>
        <source>When someone obeys a command, click their name.</source>
        <translation>حين يطيع أحد أمرًا، انقر اسمه.</translation>
    </message>
    <message>
        <source>Who obeys next? Click their name. To correct a line, click it.</source>
        <translation>من المطيع التالي؟ انقر اسمه. ولتصحيح سطر، انقره.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::PinPad</name>
    <message>
        <source>Type your PIN while the others look away.</source>
        <translation>اكتب رقمك السري والآخرون ينظرون بعيدًا.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>الرقم السري</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>أهلًا يا %1</translation>
    </message>
    <message>
        <source>I forgot my PIN…</source>
        <translation>نسيت رقمي السري…</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>اختر رقمًا سريًا جديدًا</translation>
    </message>
    <message>
        <source>Choose a PIN of four digits. It opens your private page, in later matches too.</source>
        <translation>اختر رقمًا سريًا من أربع خانات. يفتح صفحتك الخاصة، وفي المباريات القادمة أيضًا.</translation>
    </message>
    <message>
        <source>Type the PIN from your last match.</source>
        <translation>اكتب رقمك السري من مباراتك السابقة.</translation>
    </message>
    <message>
        <source>Type the PIN that was chosen on %1.</source>
        <translation>اكتب الرقم السري الذي اختير في %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::ResultScreen</name>
    <message>
        <source>The match ended on %1.</source>
        <translation>انتهت المباراة في %1.</translation>
    </message>
    <message>
        <source>The card was read by %1.</source>
        <translation>اطّلع على البطاقة: %1.</translation>
    </message>
    <message>
        <source>Who caught whom</source>
        <translation>من أوقع من</translation>
    </message>
    <message>
        <source>Fix the story</source>
        <translation>صحّح الحكاية</translation>
    </message>
    <message>
        <source>Nobody was caught.</source>
        <translation>لم يقع أحد في الفخ.</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>تقاسم الفوز</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::SecretBoard</name>
    <message>
        <source>Call a check-in, to note catches</source>
        <translation>نادِ للتفقّد، لتدوين الفخاخ</translation>
    </message>
    <message>
        <source>Go and play, and count your own X’s. Nobody needs the laptop until the end.</source>
        <translation>انطلقوا والعبوا، وليعدّ كلٌّ علاماته. لا يحتاج أحد إلى الحاسوب حتى النهاية.</translation>
    </message>
    <message>
        <source>Get everyone together and end the game. The story that you tell decides it.</source>
        <translation>اجمع الكل وأنهِ اللعبة. الحكاية التي تحكونها تحسم النتيجة.</translation>
    </message>
    <message>
        <source>%1 starts with the card</source>
        <translation>البطاقة في البداية مع %1</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TellingBoard</name>
    <message>
        <source>The story so far</source>
        <translation>الحكاية حتى الآن</translation>
    </message>
    <message>
        <source>One X short? Click the name. One too many? Click its line.</source>
        <translation>علامة ناقصة؟ انقر الاسم. علامة زائدة؟ انقر سطرها.</translation>
    </message>
    <message>
        <source>Start the telling</source>
        <translation>ابدأ الحكاية</translation>
    </message>
    <message>
        <source>Just type the totals…</source>
        <translation>إدخال المجاميع فقط…</translation>
    </message>
    <message>
        <source>I still have it</source>
        <translation>ما زالت معي</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>هنا تنتهي الحكاية</translation>
    </message>
    <message>
        <source>Someone found it</source>
        <translation>وجدها أحدهم</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>ذكّرني</translation>
    </message>
    <message>
        <source>Someone else had it</source>
        <translation>كانت مع شخص آخر</translation>
    </message>
    <message>
        <source>Add a quote…</source>
        <translation>إضافة اقتباس…</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Yes, add it</source>
        <translation>نعم، أضفها</translation>
    </message>
    <message>
        <source>No, drop the note</source>
        <translation>لا، أهمل الملاحظة</translation>
    </message>
    <message>
        <source>Every number is right. Who won?</source>
        <translation>كل الأرقام صحيحة. من فاز؟</translation>
    </message>
    <message>
        <source>Nobody remembers</source>
        <translation>لا أحد يتذكر</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>ثم ماذا؟</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>عودة إلى النتيجة</translation>
    </message>
    <message>
        <source>Click the name of whoever was caught.</source>
        <translation>انقر اسم من وقع في الفخ.</translation>
    </message>
</context>
<context>
    <name>goodcard::goodboy::TimeField</name>
    <message>
        <source>The clocks go forward that night and skip this time, so it will be %1.</source>
        <translation>تُقدَّم الساعة تلك الليلة فتتخطى هذا الوقت، لذا سيكون %1.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::GuestSessions</name>
    <message>
        <source>%1 joined by phone.</source>
        <translation>معنا الآن %1 عبر الهاتف.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhoneService</name>
    <message>
        <source>Phones now reach this laptop at %1.</source>
        <translation>تصل الهواتف الآن إلى هذا الحاسوب على ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::PhonesPage</name>
    <message>
        <source>Wi-Fi</source>
        <translation>واي فاي</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>كابل</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>شبكة أخرى</translation>
    </message>
    <message>
        <source>VPN or container</source>
        <translation>شبكة VPN أو حاوية</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>هذا الحاسوب فقط</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>تفعيل الهواتف</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>تعطيل الهواتف</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>الهواتف</translation>
    </message>
    <message>
        <source>QR code for joining</source>
        <translation>رمز QR للانضمام</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>الشبكة</translation>
    </message>
    <message>
        <source>If a phone cannot connect</source>
        <translation>إن تعذّر اتصال هاتف</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this laptop, and turn its mobile data and any VPN off.</source>
        <translation>صِل الهاتف بشبكة الواي فاي التي عليها هذا الحاسوب، وأوقف بيانات الجوال وأي VPN.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted, so use a network that you trust.</source>
        <translation>الاتصال غير مشفّر، فاستخدم شبكة تثق بها.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>رمز الغرفة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Guests can hold their cards, vote and write down catches in their phone’s browser. There is nothing to install, and no internet is needed.</source>
        <translation>يستطيع الضيوف حمل بطاقاتهم والتصويت وتسجيل الفخاخ من متصفح الهاتف. لا شيء للتثبيت، ولا حاجة إلى الإنترنت.</translation>
    </message>
    <message>
        <source>Only this laptop can open this address. Join a network, or pick one below.</source>
        <translation>لا يفتح هذا العنوان إلا هذا الحاسوب. اتصل بشبكة، أو اختر واحدة أدناه.</translation>
    </message>
    <message>
        <source>Scan the code, or type this address into a browser.</source>
        <translation>امسح الرمز، أو اكتب هذا العنوان في متصفح.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <extracomment>A kind of network, an address, and the system&apos;s name for the connection.</extracomment>
        <translation>‏%1: ⁦%2 (%3)⁩</translation>
    </message>
    <message>
        <source>Guests can join now, and put in their names while you set up a match.</source>
        <translation>يستطيع الضيوف الانضمام الآن وإدخال أسمائهم بينما تجهّز المباراة.</translation>
    </message>
    <message>
        <source>To move a seat, free it here. Its player then taps their name on the other phone, or plays at the laptop.</source>
        <translation>لنقل مقعد، حرّره هنا. ثم يلمس لاعبه اسمه على الهاتف الآخر، أو يلعب على الحاسوب.</translation>
    </message>
    <message>
        <source>At the laptop</source>
        <translation>على الحاسوب</translation>
    </message>
    <message>
        <source>The seat of %1 is free for another phone or the laptop.</source>
        <translation>مقعد %1 متاح لهاتف آخر أو للحاسوب.</translation>
    </message>
    <message>
        <source>Free this phone</source>
        <translation>تحرير هذا الهاتف</translation>
    </message>
    <message>
        <source>While phones are on, this laptop does not fall asleep by itself. Closing its lid still puts it to sleep.</source>
        <translation>ما دامت الهواتف مفعّلة، لا ينام هذا الحاسوب من تلقاء نفسه. لكنه ينام إن أُغلق غطاؤه.</translation>
    </message>
    <message>
        <source>Guest and hotel networks often keep devices apart. Start a hotspot on one phone, and join it with the laptop and the other phones. It uses no internet, but an iPhone offers one only while its own mobile data is on.</source>
        <translation>كثيرًا ما تعزل شبكات الضيوف والفنادق الأجهزة عن بعضها. شغّل نقطة اتصال على أحد الهواتف، وصِل بها الحاسوب وبقية الهواتف. لا يستهلك ذلك إنترنت، لكن iPhone لا يتيح نقطة اتصال إلا وبياناته الخلوية مفعّلة.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::SeatRequestBar</name>
    <message>
        <source>A phone asks for the seat of %1 in %2 Is it theirs?</source>
        <extracomment>%1 is a name and %2 a game, here and in the next sentences.</extracomment>
        <translation>هاتف يطلب مقعد %1 في ⁦%2⁩ هل هو هاتف صاحب المقعد؟</translation>
    </message>
    <message>
        <source>%1 asks to join the next match.</source>
        <translation>طلب من %1 للانضمام إلى المباراة التالية.</translation>
    </message>
    <message>
        <source>A second %1 asks to join %2</source>
        <translation>طلب من شخص آخر باسم %1 للانضمام إلى ⁦%2⁩</translation>
    </message>
    <message>
        <source>%1 asks to join %2</source>
        <translation>طلب من %1 للانضمام إلى ⁦%2⁩</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message numerus="yes">
        <source>%n more guest(s) waiting</source>
        <translation>
            <numerusform>لا ضيوف آخرين ينتظرون</numerusform>
            <numerusform>ضيف آخر ينتظر</numerusform>
            <numerusform>ضيفان آخران ينتظران</numerusform>
            <numerusform>%n ضيوف آخرين ينتظرون</numerusform>
            <numerusform>%n ضيفًا آخر ينتظرون</numerusform>
            <numerusform>%n ضيف آخر ينتظرون</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins after this round.</source>
        <translation>‏%1 معنا بعد هذه الجولة.</translation>
    </message>
    <message>
        <source>%1 was promised a seat, and undo has taken it away.</source>
        <translation>كان هناك مقعد محجوز باسم %1، وقد ألغاه التراجع.</translation>
    </message>
    <message>
        <source>%1 asks to come back to %2</source>
        <translation>طلب من %1 للعودة إلى %2</translation>
    </message>
    <message>
        <source>%1 joins the next match.</source>
        <translation>‏%1 معنا في المباراة التالية.</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::Server</name>
    <message>
        <source>Phones cannot use %1, port %2: %3</source>
        <extracomment>An address, a port number, and the system&apos;s reason.</extracomment>
        <translation>لا تستطيع الهواتف استخدام ⁦%1⁩، المنفذ %2: %3</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::ShowScreens</name>
    <message>
        <source>Waiting for the laptop…</source>
        <translation>بانتظار الحاسوب…</translation>
    </message>
</context>
<context>
    <name>goodcard::phones::TvPage</name>
    <message>
        <source>Get the address</source>
        <translation>أظهر العنوان</translation>
    </message>
    <message>
        <source>The show on a TV</source>
        <translation>العرض على تلفاز</translation>
    </message>
    <message>
        <source>QR code for the show</source>
        <translation>رمز QR للعرض</translation>
    </message>
    <message>
        <source>Plug in a projector or a TV, and press F5.</source>
        <translation>صِل جهاز عرض أو تلفازًا، واضغط F5.</translation>
    </message>
    <message>
        <source>In its browser</source>
        <translation>عبر متصفحه</translation>
    </message>
    <message>
        <source>By cable</source>
        <translation>بالكابل</translation>
    </message>
    <message>
        <source>A smart TV, a tablet or another laptop on the same Wi-Fi opens an address, and is the projector. The sound stays on this laptop.</source>
        <translation>يفتح تلفاز ذكي أو جهاز لوحي أو حاسوب آخر على شبكة Wi-Fi نفسها عنوانًا، فيصير جهاز العرض. يبقى الصوت على هذا الحاسوب.</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::Preview</name>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
</context>
<context>
    <name>goodcard::printing::PrintPage</name>
    <message>
        <source>The final score</source>
        <translation>النتيجة النهائية</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>النتيجة حتى الآن</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>هذه المباراة</translation>
    </message>
    <message>
        <source>The X’s stay hidden until it is over</source>
        <translation>تبقى العلامات مخفية حتى تنتهي</translation>
    </message>
    <message>
        <source>A fresh score sheet</source>
        <translation>ورقة نتائج جديدة</translation>
    </message>
    <message>
        <source>With these players’ names</source>
        <translation>بأسماء هؤلاء اللاعبين</translation>
    </message>
    <message>
        <source>Blank, for a pencil</source>
        <translation>فارغة، لقلم الرصاص</translation>
    </message>
    <message>
        <source>Cards, colours, ballots and rules</source>
        <translation>بطاقات وألوان وأوراق تصويت وقواعد</translation>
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
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3</source>
        <translation>الصفحات %1 إلى %2 من %3</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>ملفات PDF</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>الأوجه فقط</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>The whole party on one page</source>
        <translation>الحفلة كلها في صفحة واحدة</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>الشهادات</translation>
    </message>
    <message>
        <source>For the champion, and for each award</source>
        <translation>للبطولة، ولكل جائزة</translation>
    </message>
    <message>
        <source>For a printer that prints on one side</source>
        <translation>لطابعة تطبع على وجه واحد</translation>
    </message>
    <message>
        <source>The card and the poster for this match</source>
        <translation>البطاقة والملصق لهذه المباراة</translation>
    </message>
    <message>
        <source>The card and the poster</source>
        <translation>البطاقة والملصق</translation>
    </message>
</context>
<context>
    <name>goodcard::show::Show</name>
    <message>
        <source>There is no other screen. If the projector mirrors this one, extend the desktop.</source>
        <translation>لا شاشة أخرى. إن كان جهاز العرض يكرر هذه الشاشة، فوسّع سطح المكتب.</translation>
    </message>
    <message>
        <source>Close this page first: swapping would put it on the other screen.</source>
        <translation>أغلق هذه الصفحة أولًا: التبديل سينقلها إلى الشاشة الأخرى.</translation>
    </message>
    <message>
        <source>The show has lost its screen. It carries on when one is plugged in.</source>
        <translation>فقد العرض شاشته. سيُستأنف عند توصيل شاشة.</translation>
    </message>
    <message>
        <source>The show is on</source>
        <translation>العرض جارٍ</translation>
    </message>
    <message>
        <source>The show is back.</source>
        <translation>عاد العرض.</translation>
    </message>
    <message>
        <source>This desktop lets no program move its window. Drag it to the other screen, and the show will take this one.</source>
        <translation>سطح المكتب هذا لا يسمح لأي برنامج بنقل نافذته. اسحبها إلى الشاشة الأخرى، وسيأخذ العرض هذه الشاشة.</translation>
    </message>
    <message>
        <source>There is no second screen, so the show will fill this one during a match. For a TV without a cable, press Shift+F5.</source>
        <translation>لا توجد شاشة ثانية، فسيملأ العرض هذه الشاشة أثناء المباراة. لتلفاز بلا كابل، اضغط Shift+F5.</translation>
    </message>
</context>
</TS>
