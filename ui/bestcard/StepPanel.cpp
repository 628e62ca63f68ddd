#include "ui/bestcard/StepPanel.h"

#include "core/common/Text.h"
#include "ui/bestcard/RoundFaces.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Widgets.h"
#include "ui/platform/ScreenReader.h"

namespace goodcard::bestcard {

StepPanel::StepPanel(Table &table)
    : m_table(table)
    , m_heading(makeHeading({}, Face::Marker, 1.9))
    , m_sentence(makeText({}, "sentence"))
    , m_grid(new QGridLayout)
    , m_buttons(makeRow({}))
{
    m_heading->setObjectName("heading");
    m_sentence->setFont(scaledFont(Face::Body, 1.1));
    QBoxLayout *column = makeColumn({m_heading, m_sentence});
    column->addLayout(m_grid, 1);
    auto *foot = new QWidget;
    foot->setLayout(m_buttons);
    foot->setMinimumHeight(em(3)); // The tiles keep their places from step to step.
    column->addWidget(foot);
    setLayout(column);
}

void StepPanel::tell(const QString &heading, const QString &sentence, const QString &forTheEar)
{
    if (heading != m_heading->text() || sentence != m_sentence->text())
        desktop::announce(this, (heading + ' ' + sentence + ' ' + forTheEar).trimmed());
    m_heading->setText(heading);
    m_sentence->setText(sentence);
    setAccessibleName(heading);
    setAccessibleDescription(sentence);
}

void StepPanel::setBody(QWidget *body)
{
    m_grid->addWidget(body, 0, 0);
}

void StepPanel::addTiles(const std::function<void(Choice)> &pick)
{
    // Between rounds, those who sit out are there to be called back.
    const QList<Choice> places = placesOf(view().round ? view().playing() : view().seated);
    for (const Choice place : places) {
        auto *tile = new Tile(place == Choice::centre() ? "centre" : QStringLiteral("seat%1").arg(place.seat + 1),
                              words::choiceName(place, view().names));
        connect(tile, &Tile::picked, this, [pick, place] { pick(place); });
        addTile(place, tile, int(places.size()));
    }
}

void StepPanel::addTile(Choice place, Tile *tile, int count)
{
    const int columns = std::clamp((count + 1) / 2, 3, 5);
    const int index = int(m_tiles.size());
    m_grid->addWidget(tile, index / columns, index % columns);
    m_tiles.append({place, tile});
    if (place.kind == Choice::Player && state().turn.kind == Turn::None)
        tile->leadTo(m_table, place.seat);
}

void StepPanel::prompt(Prompt prompt, const std::function<bool(Choice)> &allows)
{
    // A player has the same key in every round, whoever sits out.
    const QList<Seat> seats = seatsOf(view().seated);
    for (const auto &[place, tile] : std::as_const(m_tiles)) {
        const QKeySequence key =
            place == Choice::centre() ? QKeySequence(Qt::Key_C) : numberKey(seats.indexOf(place.seat));
        tile->setPrompt(!allows || allows(place) ? prompt : Prompt::None, key);
    }
    if (m_noVote)
        m_noVote->setVisible(prompt == Prompt::Verdict || prompt == Prompt::Ballot);
}

void StepPanel::dressTiles(const std::function<TileFace(Choice)> &faceOf)
{
    for (const auto &[place, tile] : std::as_const(m_tiles))
        tile->setFace(faceOf(place));
}

void StepPanel::dressOpenTiles()
{
    dressTiles([this](Choice place) { return openFace(state(), place); });
    if (!m_noVote)
        return;
    const auto votes = int(visibleBallots(round()).count(std::optional(Choice::noVote())));
    m_noVote->setDetail(votes > 0 ? tr("%n vote(s)", nullptr, votes)
                                  : tr("calls the round off: everyone gets −1, and green gets no +3."));
}

void StepPanel::addNoVote(const std::function<void()> &act)
{
    if (!round().green)
        return;
    m_noVote = new Button("noVote", words::choiceName(Choice::noVote(), {}), Qt::Key_N);
    connect(m_noVote, &Button::clicked, this, act);
    auto *column = static_cast<QBoxLayout *>(layout());
    column->insertWidget(column->count() - 1, m_noVote);
}

Button *StepPanel::addButton(const QString &name, const QString &label, const QKeySequence &key,
                             const std::function<void()> &act)
{
    auto *button = new Button(name, label, key);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    button->setFocusPolicy(Qt::TabFocus); // A click leaves Enter to the primary button.
    connect(button, &Button::clicked, this, act);
    m_buttons->addWidget(button);
    return button;
}

Button *StepPanel::addPrimary(const QString &name, const QString &label, const std::function<void()> &act)
{
    Button *button = addButton(name, label, {}, act)->makePrimary();
    button->setFont(scaledFont(Face::Marker, 1.25));
    m_buttons->setStretchFactor(button, 1);
    setFocusProxy(button);
    return button;
}

void StepPanel::offerPlayOff()
{
    if (!m_table.allows(Action::PlayOff))
        return;
    addButton("playOff", Text::tr("play off the tie"), Qt::Key_P, [this] {
        m_table.play(SetRules{{.playOff = true}});
    })->setDetail(tr("until one leads alone."));
}

void StepPanel::addWayOut(const QString &name)
{
    addButton(name, tr("back to the table"), Qt::Key_Escape, [this] { m_table.takeTurn({}); });
}

} // namespace goodcard::bestcard
