#include "ui/setup/SetupPage.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/privacy/RoomQuestion.h"
#include "ui/setup/BestCardOptions.h"
#include "ui/setup/GoodBoyOptions.h"
#include "ui/setup/KeptChoices.h"
#include "ui/setup/RosterEditor.h"

#include <QBoxLayout>
#include <QPointer>
#include <QScrollArea>

namespace goodcard {

SetupPage::SetupPage(Desk &desk, Room &room, Settings &settings, GameKind game, const QList<Player> &remembered)
    : m_desk(desk)
    , m_room(room)
    , m_settings(settings)
    , m_game(game)
    , m_roster(new RosterEditor(desk, room.lobby(), remembered))
    , m_options(game == GameKind::GoodBoy
                    ? static_cast<Options *>(new GoodBoyOptions(room.clock(), desk.actions(Place::SetUp)))
                    : new BestCardOptions)
    , m_count(makeNote({}, "count"))
{
    const bool goodBoy = game == GameKind::GoodBoy;
    setWindowTitle(gameTitle(game));
    auto *start = new Button("start", goodBoy ? tr("Start") : tr("start"), Qt::CTRL | Qt::Key_Return);
    m_count->setWordWrap(false);
    QLabel *who = makeHeading(goodBoy ? tr("Who is playing?") : tr("who is playing?"), faceOf(game));
    who->setWordWrap(false);
    // Each side scrolls by itself, so that Start stays in view.
    QBoxLayout *players = makeColumn({makeScroller(m_roster)});
    players->insertLayout(0, makeRow({who, nullptr, m_count}));
    players->setStretch(1, 1);
    QBoxLayout *how = makeColumn({makeScroller(m_options), start->makePrimary()});
    QLabel *heading = makeHeading(goodBoy ? tr("How?") : tr("how?"), faceOf(game));
    heading->setWordWrap(false);
    how->insertLayout(0, makeRow({heading, nullptr, new Picture(goodBoy ? "dog/sly" : "cards/teapot", 2.6)}));
    how->setStretch(1, 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(em(), em(0.6), em(), em(0.8));
    row->setSpacing(em());
    row->addWidget(new Panel(players), 4);
    row->addWidget(new Panel(how), 5);

    connect(start, &Button::clicked, this, &SetupPage::start);
    connect(m_roster, &RosterEditor::finished, this, &SetupPage::start);
    room.lobby().open(game);
    followRoster();
    keepChoices(m_options, room.lobby());
    connect(&room.lobby(), &Lobby::changed, this, &SetupPage::followRoster);
    room.setDraft([page = QPointer(this)] { return page ? std::optional(page->draft()) : std::nullopt; });
    m_roster->setFocus();
}

void SetupPage::showEvent(QShowEvent *)
{
    m_room.showSetUp(m_game);
}

void SetupPage::followRoster()
{
    m_options->setPlayers(m_room.lobby());
    const int count = int(m_room.lobby().lines().size());
    m_count->setText(m_game == GameKind::GoodBoy ? tr("%n player(s). It takes 2 to 50.", nullptr, count)
                                                 : tr("%n player(s). it takes 5 to 9.", nullptr, count));
}

Setup SetupPage::draft() const
{
    return m_options->setup(m_room.lobby().names(), m_room.clock().now());
}

void SetupPage::start()
{
    if (!m_roster->addTyped())
        return;
    const auto begin = [this](const Setup &setup) { m_desk.check(m_room.startFromLobby(setup)); };
    const bool allHavePhones =
        std::ranges::none_of(m_room.lobby().lines(), [](const Lobby::Line &line) { return line.phone.isEmpty(); });
    whenSetUpIsSafe(m_settings, this, [this] { return draft(); }, allHavePhones, begin);
}

} // namespace goodcard
