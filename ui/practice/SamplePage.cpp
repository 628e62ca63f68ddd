#include "ui/practice/SamplePage.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/practice/Practice.h"

#include <QBoxLayout>

namespace goodcard {

SamplePage::SamplePage()
    : m_dog(new Picture({}, 13))
    , m_when(makeNote({}, "sceneWhen"))
    , m_headline(makeHeading({}, Face::Display, 2.2))
    , m_text(makeHeading({}, Face::Body, 1.35))
    , m_marks(makeHeading({}, Face::Display, 1.2))
    , m_buttons(makeColumn({}))
{
    setWindowTitle(tr("A sample weekend of Good Boy!"));
    m_headline->setObjectName("sceneHeadline");
    m_text->setObjectName("sceneText");
    m_marks->setObjectName("ownMarks");
    m_when->setFont(scaledFont(Face::Display, 1.2));
    m_marks->setAlignment(Qt::AlignCenter);

    QBoxLayout *words = makeColumn({nullptr, m_when, m_headline, m_text, nullptr});
    words->setSpacing(em(0.8));
    words->insertLayout(4, m_buttons);
    QBoxLayout *sheet = makeRow({});
    sheet->setSpacing(em(2));
    sheet->addLayout(makeColumn({nullptr, m_dog, m_marks, nullptr}));
    sheet->addLayout(words, 1);
    auto *panel = new Panel(sheet);
    sheet->setContentsMargins(em(2), em(), em(3), em());
    QBoxLayout *page = makeColumn({panel});
    page->setContentsMargins(em(), em(0.6), em(), em(0.8));
    setLayout(page);
    showScene();
}

void SamplePage::showScene()
{
    const sample::Scene &scene = m_scenes.at(m_scene);
    //: %1 is a time and place, such as "Friday, at dinner".
    m_when->setText(tr("%1 (%2 of %3)").arg(scene.when).arg(m_scene + 1).arg(m_scenes.size()));
    QList<Button *> buttons;
    for (const sample::Choice &choice : scene.choices) {
        auto *button =
            new Button(QStringLiteral("choice%1").arg(buttons.size() + 1), choice.label, numberKey(buttons.size()));
        button->setFont(scaledFont(Face::Display, 1.25));
        connect(button, &Button::clicked, this, [this, choice] { showAnswer(choice); });
        buttons.append(button);
    }
    draw(scene.mood, scene.headline, scene.text, buttons);
}

void SamplePage::showAnswer(const sample::Choice &choice)
{
    QString label = tr("Try again");
    if (!choice.deeds.isEmpty()) {
        m_deeds += m_scenes.at(m_scene).unseen + choice.deeds;
        ++m_scene;
        label = m_scene < m_scenes.size() ? tr("Go on") : tr("So who has won?");
    }
    Button *next = (new Button("goOn", label))->makePrimary();
    connect(next, &Button::clicked, this, [this] {
        if (m_scene < m_scenes.size())
            showScene();
        else
            emit played(m_deeds);
    });
    draw(choice.mood, choice.headline, choice.answer, {next});
}

void SamplePage::draw(art::Mood mood, const QString &headline, const QString &text, const QList<Button *> &buttons)
{
    const auto marks = std::ranges::count_if(m_deeds, [](const sample::Deed &deed) {
        return deed.fact.kind == goodboy::Fact::Catch && deed.fact.other == learner;
    });
    m_dog->setDrawing(art::dog(mood));
    m_marks->setText(tr("Your X’s: %1").arg(marks));
    m_headline->setText(headline);
    m_text->setText(text);
    clearLayout(m_buttons);
    for (Button *button : buttons)
        m_buttons->addWidget(button);
    buttons.first()->setFocus();
    announce(m_headline);
    announce(m_text);
}

} // namespace goodcard
