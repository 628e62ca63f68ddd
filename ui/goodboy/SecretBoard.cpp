#include "ui/goodboy/SecretBoard.h"

#include "ui/common/Words.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Parts.h"
#include "ui/goodboy/PinPad.h"
#include "ui/goodboy/PrivatePage.h"
#include "ui/goodboy/SeatPicker.h"
#include "ui/goodboy/SideBar.h"
#include "ui/goodboy/TableForms.h"
#include "ui/privacy/PrivacyGuard.h"
#include "ui/privacy/SeatLocks.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

SecretBoard::SecretBoard(const Table &table, const HostActions &actions)
    : Board(table)
    , m_checkIn(table)
    , m_room(new QWidget)
    , m_booth(new QWidget)
    , m_banner(new Banner)
    , m_card(new CardSheet)
    , m_picker(new SeatPicker(5))
    , m_resets(makeText({}, "resets"))
{
    m_resets->setForegroundRole(QPalette::BrightText);
    auto *side = new SideBar(table, actions, {m_resets, makeButton(actions.leave), makeButton(actions.totals)});
    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({m_card})), m_picker});
    play->setStretch(1, 1);
    play->addLayout(makeCheckInButtons());
    m_room->setLayout(side->beside(play));
    setLayout(makeColumn({m_room, m_booth}));
    m_booth->hide();

    connect(m_card, &CardSheet::picked, this, &SecretBoard::beginVisit);
    connect(m_picker, &SeatPicker::picked, this, &SecretBoard::beginVisit);
    connect(side, &SideBar::timeUpChanged, this, &SecretBoard::refresh);
    connect(table.match.get(), &Match::notesChanged, this, &SecretBoard::refresh);
}

QLayout *SecretBoard::makeCheckInButtons()
{
    m_answer = makeButton("answerCall", {}, {}, this, [this] { beginVisit(m_checkIn.waiting().value(0)); });
    m_skip = makeButton("skipCall", tr("Not here"), Qt::Key_S, this,
                        [this] { m_table.desk.check(m_checkIn.skip(m_checkIn.waiting().mid(0, 1))); });
    m_stop = makeButton("stopCheckIn", tr("End the check-in"), Qt::Key_E, this,
                        [this] { m_table.desk.check(m_checkIn.skip(m_checkIn.waiting())); });
    m_call = makeButton("checkIn", tr("Call everyone to a check-in"), Qt::Key_C, this,
                        [this] { m_table.desk.check(m_checkIn.callEveryone()); });
    QBoxLayout *row = makeRow({m_answer->makePrimary(), m_call->makePrimary(), m_skip, m_stop});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    return row;
}

void SecretBoard::refresh()
{
    const PublicView &view = m_table.view();
    if (view.over)
        return;
    if (m_visitor) {
        const bool wasReset = m_unlocked && !SeatLocks(*m_table.match, m_table.desk.clock()).hasPin(*m_visitor);
        if (wasReset || !view.seated[*m_visitor])
            endVisit();
    }
    const QList<Seat> waiting = m_checkIn.waiting();
    CardRows rows = tableRows(view);
    for (CardRow &row : rows) {
        if (waiting.contains(row.seat))
            row.remark = tr("to check in");
        else if (!row.faded && m_checkIn.isOnPhone(row.seat))
            row.remark = tr("on their phone");
    }
    m_card->setRows(rows);
    m_picker->setRows(rows);
    advise(waiting);
    showResets();

    Cue cue{.needsLaptop = m_visitor.has_value()};
    if (!waiting.isEmpty())
        cue.calling = m_visitor && waiting.contains(*m_visitor) ? *m_visitor : waiting.first();
    m_table.desk.setCue(cue);
}

void SecretBoard::advise(const QList<Seat> &waiting)
{
    for (Button *button : {m_answer, m_skip, m_stop})
        button->setVisible(!waiting.isEmpty());
    m_call->setVisible(waiting.isEmpty());
    if (!waiting.isEmpty()) {
        const QString name = m_table.nameOf(waiting.first());
        m_answer->setLabel(tr("I am %1").arg(name));
        m_banner->tell(art::Mood::Happy, tr("%1, come!").arg(name),
                       tr("Check-in: everyone visits the laptop alone, so that a visit gives nothing away."));
    } else if (m_table.isTimeUp()) {
        m_banner->tell(
            art::Mood::Sleepy, tr("Any last entries?"),
            tr("What happened before the deadline still counts. Hold a last check-in, then ask for the result."));
    } else {
        m_banner->tell(art::Mood::Sly, tr("Who has the card?"),
                       tr("Choose your name to open your private page. There is no hurry: entries can come late."));
    }
}

void SecretBoard::showResets()
{
    constexpr qsizetype shown = 3; // The story has them all.
    const QList<PinResetNotice> &notices = m_table.view().pinResets;
    QStringList lines;
    for (const PinResetNotice &notice : notices.last(std::min(shown, notices.size())))
        lines.prepend(describeReset(notice, m_table.view().names));
    if (m_checkIn.lacksWitnesses())
        lines.append(tr("Choose PINs on your phones. It takes two to rescue the seat of a lost phone."));
    m_resets->setText(lines.join('\n'));
    m_resets->setVisible(!lines.isEmpty());
}

void SecretBoard::beginVisit(Seat seat)
{
    if (m_checkIn.isOnPhone(seat))
        askAboutPhoneSeat(m_table, seat);
    else
        whenScreenIsPrivate(m_table.desk, this, [this, seat] { askForPin(seat); });
}

void SecretBoard::askForPin(Seat seat)
{
    m_visitor = seat;
    emit visitChanged(true);
    // A show that shares the screen steps aside before the guard starts to watch for blur.
    refresh();
    if (!m_visitor)
        return;
    auto *pad = new PinPad(m_table, seat);
    connect(pad, &PinPad::unlocked, this, &SecretBoard::openPage);
    connect(pad, &PinPad::closed, this, &SecretBoard::endVisit);
    showInBooth(pad);
}

void SecretBoard::openPage()
{
    if (!m_visitor || !m_table.desk.check(m_table.match->submit(Look{*m_visitor}))) {
        endVisit();
        return;
    }
    m_unlocked = true;
    auto *page = new PrivatePage(m_table, *m_visitor);
    connect(page, &PrivatePage::closed, this, &SecretBoard::endVisit);
    showInBooth(page);
}

void SecretBoard::showInBooth(QWidget *widget)
{
    setFocus();
    m_room->hide();
    m_booth->show();
    replaceContent(m_booth, widget);
    connect(new PrivacyGuard(m_table.desk.clock(), widget), &PrivacyGuard::cover, this, &SecretBoard::endVisit);
}

void SecretBoard::endVisit()
{
    const std::optional<Seat> visitor = std::exchange(m_visitor, {});
    if (!visitor)
        return;
    setFocus();
    if (m_booth->layout())
        clearLayout(m_booth->layout());
    m_booth->hide();
    m_room->show();
    emit visitChanged(false);
    if (std::exchange(m_unlocked, false))
        m_table.desk.check(m_checkIn.markSeen(*visitor));
    refresh();
}

} // namespace goodcard::goodboy
