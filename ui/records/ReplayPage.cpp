#include "ui/records/ReplayPage.h"

#include "core/table/Room.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/records/ReplayBoard.h"

#include <QBoxLayout>

namespace goodcard {

ReplayPage::ReplayPage(Room &room, Playback playback)
    : m_room(room)
    , m_steps(new StepModel(std::move(playback), this))
    , m_places(new PlaceModel(this))
    , m_list(new QListView)
    , m_sentence(makeHeading({}, Face::Marker, 1.5))
    , m_detail(makeNote({}, "detail"))
{
    setObjectName("replayPage");
    //: %1 is the title of a game.
    setWindowTitle(tr("Replay: %1").arg(isolated(gameTitle(GameKind::BestCard))));
    m_sentence->setObjectName("sentence");
    m_list->setObjectName("steps");
    m_list->setAccessibleName(tr("Moves"));
    m_list->setModel(m_steps);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(em(0.12));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *log = new Panel(makeColumn({m_list}));
    log->setFixedWidth(em(17));

    QBoxLayout *stage = makeColumn({m_sentence, m_detail, new ReplayBoard(m_places)});
    stage->setSpacing(em(0.25));
    stage->setStretch(2, 1);
    stage->addLayout(makeControls());
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(em(), em(0.7), em(), em(0.7));
    layout->addLayout(stage, 1);
    layout->addWidget(log);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ReplayPage::showFrame);
    seek(0);
    m_list->setFocus();
}

void ReplayPage::showEvent(QShowEvent *)
{
    showFrame();
}

QLayout *ReplayPage::makeControls()
{
    QBoxLayout *row = makeRow({});
    const auto add = [&](QList<Button *> &group, Button *button, const std::function<int()> &target) {
        connect(button, &Button::clicked, this, [this, target] { seek(target()); });
        button->makeRepeatable();
        group.append(button);
        row->addWidget(button);
    };
    const Playback &playback = m_steps->playback();
    const Qt::Key back = isRightToLeft() ? Qt::Key_Right : Qt::Key_Left;
    const Qt::Key on = isRightToLeft() ? Qt::Key_Left : Qt::Key_Right;
    add(m_backward, new Button("first", tr("Beginning"), Qt::Key_Home), [] { return 0; });
    add(m_backward, new Button("previous", tr("Previous move"), back), [this] { return position() - 1; });
    add(m_forward, (new Button("next", tr("Next move"), on))->makePrimary(), [this] { return position() + 1; });
    add(m_forward, new Button("nextRound", tr("Next round"), Qt::Key_N),
        [this, &playback] { return playback.nextRound(position()); });
    add(m_forward, new Button("last", tr("Result"), Qt::Key_End), [&playback] { return playback.moveCount(); });
    return row;
}

int ReplayPage::position() const
{
    return m_list->currentIndex().row();
}

void ReplayPage::seek(int moves)
{
    // The list has the focus, so that a screen reader says each step, and so that no disabled button holds it.
    m_list->setFocus();
    m_list->setCurrentIndex(m_steps->index(moves));
}

void ReplayPage::showFrame()
{
    const Frame frame = m_steps->playback().frame(position());
    m_places->setFrame(frame);
    m_sentence->setText(m_list->currentIndex().data().toString());
    m_detail->setText(detailOf(frame));
    if (isVisible())
        m_room.showReplay({m_sentence->text(), m_detail->text(), m_places->places()});
    for (Button *button : std::as_const(m_backward))
        button->setEnabled(position() > 0);
    for (Button *button : std::as_const(m_forward))
        button->setEnabled(position() < m_steps->playback().moveCount());
}

QString ReplayPage::detailOf(const Frame &frame) const
{
    QStringList parts{tr("Move %1 of %2").arg(position()).arg(m_steps->playback().moveCount())};
    if (const QDateTime at = QDateTime::fromString(frame.move[u"at"].toString(), Qt::ISODate); at.isValid())
        parts.append(words::dateAndTime(at));
    if (frame.table.over)
        parts.append(words::winners(frame.table.standings));
    else if (frame.faceDown)
        parts.append(tr("Undo could still reopen this round, so its secrets stay face down."));
    return parts.join(" · ");
}

} // namespace goodcard
