#include "ui/records/FamePage.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/records/FameModel.h"
#include "ui/records/FameWords.h"
#include "ui/records/MergeDialogs.h"
#include "ui/records/PeriodPicker.h"
#include "ui/records/TrophyWall.h"
#include "ui/records/WinsChart.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

namespace goodcard {

namespace {

/// In the group of game buttons, after those of the games.
constexpr int bothGamesId = int(gameWords.size());

} // namespace

FamePage::FamePage(Desk &desk, Library &library, QDate today, const OpenParty &openParty)
    : m_desk(desk)
    , m_library(library)
    , m_model(new FameModel(this))
    , m_wall(new TrophyWall(m_model))
    , m_games(new QButtonGroup(this))
    , m_period(new PeriodPicker(today))
    , m_measure(new QComboBox)
    , m_count(makeNote({}, "count"))
    , m_name(makeHeading({}))
    , m_chart(new WinsChart)
    , m_merge(new Button("merge", tr("Merge…"), Qt::CTRL | Qt::Key_G))
    , m_separate(new Button("separate", tr("Separate…"), Qt::CTRL | Qt::Key_K))
    , m_parties(new PartyList(openParty))
    , m_shelves(new QWidget)
    , m_side(makeSide())
    , m_empty(makeEmptyHall())
    , m_filters(makeFilters())
    , m_body(makeRow({m_shelves, m_side, m_empty}))
{
    setObjectName("famePage");
    setWindowTitle(Text::tr("Hall of fame"));
    m_wall->setAccessibleName(windowTitle());
    m_shelves->setLayout(makeColumn({m_wall, m_parties}));
    m_body->setSpacing(em());
    m_body->setStretch(0, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(em(), em(0.7), em(), em(0.7));
    layout->addLayout(m_filters);
    layout->addLayout(m_body, 1);

    connect(m_games, &QButtonGroup::idClicked, this, &FamePage::offerMeasures);
    connect(m_games, &QButtonGroup::idClicked, this, &FamePage::rank);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &FamePage::rank);
    connect(m_period, &PeriodPicker::changed, this, &FamePage::reload);
    connect(&library, &Library::listChanged, this, &FamePage::reload);
    connect(m_wall->selectionModel(), &QItemSelectionModel::currentChanged, this, &FamePage::showChosen);
    connect(m_merge, &Button::clicked, this, [this] { askToMerge(m_desk, m_library, chosen()->id); });
    connect(m_separate, &Button::clicked, this, [this] { askToSeparate(m_desk, m_library, *chosen()); });
    offerMeasures();
    reload();
    m_wall->setFocus();
}

void FamePage::resizeEvent(QResizeEvent *)
{
    // With large text there is no room side by side.
    const bool narrow = window()->width() < em(56);
    for (QBoxLayout *layout : {m_filters, m_body})
        layout->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_side->setMaximumWidth(narrow ? QWIDGETSIZE_MAX : m_side->minimumWidth());
}

QBoxLayout *FamePage::makeFilters()
{
    QBoxLayout *row = makeRow({});
    const auto addGame = [&](int id, const QString &name, const QString &label) {
        auto *button = new Button(name, label, numberKey(row->count()));
        button->setCheckable(true);
        button->setChecked(id == bothGamesId);
        m_games->addButton(button, id);
        row->addWidget(button);
    };
    addGame(bothGamesId, "bothGames", tr("Both games"));
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard})
        addGame(int(game), gameWord(game), gameTitle(game));

    m_measure->setObjectName("measure");
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *caption = new QLabel(tr("&Rank by"));
    caption->setBuddy(m_measure);
    QBoxLayout *filters = makeRow({});
    filters->addLayout(row);
    filters->addLayout(makeRow({nullptr, m_period, caption, m_measure}), 1);
    return filters;
}

QWidget *FamePage::makeSide()
{
    m_name->setObjectName("chosen");
    auto *games = new QGridLayout;
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
        QLabel *feats = m_feats.at(size_t(game)) = makeText({}, gameWord(game) + "Feats");
        feats->setAlignment(Qt::AlignLeading | Qt::AlignTop);
        games->addWidget(makeHeading(gameTitle(game), faceOf(game), 1.15), 0, int(game));
        games->addWidget(feats, 1, int(game));
        games->setColumnStretch(int(game), 1);
    }
    QBoxLayout *record = makeColumn({m_name});
    record->addLayout(games);
    record->addLayout(makeRow({m_merge, m_separate, nullptr}));

    auto *side = new QWidget;
    QBoxLayout *race = makeColumn({makeHeading(m_chart->accessibleName(), Face::Display, 1.15), m_count, m_chart});
    race->setSpacing(em(0.2));
    QBoxLayout *column = makeColumn({new Panel(record), new Panel(race)});
    column->setStretch(1, 1);
    side->setLayout(column);
    side->setFixedWidth(em(23));
    return side;
}

QWidget *FamePage::makeEmptyHall()
{
    auto *empty = new QWidget;
    empty->setObjectName("emptyHall");
    auto *dog = new Picture(art::dog(art::Mood::Sleepy), 11);
    QLabel *heading = makeHeading(tr("No trophies yet"));
    QLabel *note = makeNote(tr("Finish a match, or choose another game or time, and its winner gets a cup here."));
    heading->setAlignment(Qt::AlignCenter);
    note->setAlignment(Qt::AlignCenter);
    empty->setLayout(makeColumn({nullptr, dog, heading, note, nullptr}));
    empty->layout()->setAlignment(dog, Qt::AlignHCenter);
    return empty;
}

std::optional<GameKind> FamePage::game() const
{
    return m_games->checkedId() == bothGamesId ? std::nullopt : std::optional(GameKind(m_games->checkedId()));
}

const FameEntry *FamePage::chosen() const
{
    return m_wall->currentIndex().isValid() ? &m_model->entry(m_wall->currentIndex().row()) : nullptr;
}

void FamePage::reload()
{
    const Result<HallOfFame> hall = hallOfFame(m_library.archive(), m_period->period());
    m_desk.check(hall);
    m_hall = hall.value_or(HallOfFame());
    m_parties->setParties(parties(m_library.archive()).value_or(QList<Party>()));
    rank();
}

void FamePage::offerMeasures()
{
    const QSignalBlocker quiet(m_measure);
    const QVariant former = m_measure->currentData();
    m_measure->clear();
    for (int measure = 0; measure <= int(Measure::CatchesSuffered); ++measure) {
        if (const std::optional<GameKind> needed = gameOf(Measure(measure)); !needed || !game() || needed == game())
            m_measure->addItem(words::measureName(Measure(measure)), measure);
    }
    m_measure->setCurrentIndex(std::max(0, m_measure->findData(former)));
}

void FamePage::rank()
{
    m_model->rank(m_hall, Measure(m_measure->currentData().toInt()), game());
    const bool empty = m_model->rowCount() == 0;
    m_empty->setVisible(empty);
    m_shelves->setHidden(empty);
    m_side->setHidden(empty);
    const auto counts = [this](const PastMatch &match) { return !game() || match.game == game(); };
    m_count->setText(words::finishedMatches(int(std::ranges::count_if(m_hall.matches, counts))));

    const QModelIndex first = m_model->index(0);
    m_wall->setCurrentIndex(m_model->match(first, FameModel::IdRole, m_chosenId, 1, Qt::MatchExactly).value(0, first));
    m_wall->scrollToTop();
}

void FamePage::showChosen()
{
    const FameEntry *entry = chosen();
    if (!entry)
        return;
    m_chosenId = entry->id;
    m_name->setText(entry->label);
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
        const bool played = entry->record(game).matches > 0;
        m_feats.at(size_t(game))->setText(played ? words::feats(*entry, game).join('\n') : QStringLiteral("–"));
    }
    m_separate->setVisible(!entry->merged.isEmpty());
    m_chart->plot(m_hall, game(), entry->id);
}

} // namespace goodcard
