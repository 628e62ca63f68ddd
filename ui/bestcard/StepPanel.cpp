#include "ui/bestcard/StepPanel.h"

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
    column->addLayout(m_buttons);
    m_buttons->addStrut(em(3)); // The tiles keep their places from step to step.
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

void StepPanel::addTiles(const std::function<bool(Choice)> &allows, const std::function<void(Choice)> &pick)
{
    const QList<Choice> places = placesOf(view().playing());
    for (int index = 0; index < places.size(); ++index) {
        const Choice place = places[index];
        const bool isCentre = place == Choice::centre();
        const QKeySequence key = isCentre ? QKeySequence(Qt::Key_C) : numberKey(index);
        auto *tile = new Tile(isCentre ? "centre" : QStringLiteral("seat%1").arg(place.seat + 1),
                              words::choiceName(place, view().names), allows && allows(place) ? key : QKeySequence());
        connect(tile, &Tile::clicked, this, [pick, place] { pick(place); });
        addTile(place, tile, int(places.size()));
    }
}

void StepPanel::addTile(Choice place, Tile *tile, int count)
{
    const int columns = std::clamp((count + 1) / 2, 3, 5);
    const int index = int(m_tiles.size());
    m_grid->addWidget(tile, index / columns, index % columns);
    m_tiles.append({place, tile});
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
    addButton("playOff", tr("play off the tie"), Qt::Key_P, [this] {
        m_table.play(SetRules{{.playOff = true}});
    })->setDetail(tr("until one leads alone."));
}

void StepPanel::addWayOut(const QString &name)
{
    addButton(name, tr("to the table"), Qt::Key_S, [this] { m_table.takeTurn({}); });
}

} // namespace goodcard::bestcard
