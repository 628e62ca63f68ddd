#include "ui/goodboy/SecretBoard.h"

#include "ui/goodboy/Controls.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/PinPad.h"
#include "ui/goodboy/PrivatePage.h"
#include "ui/goodboy/SeatPicker.h"
#include "ui/goodboy/SideBar.h"
#include "ui/privacy/PrivacyGuard.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

SecretBoard::SecretBoard(Table &table, QSettings &settings, const HostActions &actions)
    : Board(table)
    , m_settings(settings)
    , m_board(new QWidget)
    , m_booth(new QWidget)
    , m_banner(new Banner)
    , m_resets(makeText({}, "resets"))
{
    auto *card = new CardSheet(table);
    auto *picker = new SeatPicker(card, 5);
    m_resets->setForegroundRole(QPalette::BrightText);
    auto *side = new SideBar(table, actions, {m_resets, makeButton(actions.leave), makeButton(actions.totals)});
    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({card})), picker});
    play->setStretch(1, 1);
    play->addLayout(makeCheckInButtons());
    m_board->setLayout(side->beside(play));
    setLayout(makeColumn({m_board, m_booth}));
    m_booth->hide();

    connect(picker, &SeatPicker::picked, this, &SecretBoard::beginVisit);
}

QLayout *SecretBoard::makeCheckInButtons()
{
    m_answer = makeButton("answerCall", {}, {}, this, [this] { beginVisit(m_table.state().awaited().value(0)); });
    m_skip = makeButton("skipCall", tr("Not here"), Qt::Key_S, this,
                        [this] { m_table.markCheckIn(m_table.state().awaited().mid(0, 1), SeatState::Skipped); });
    m_stop = makeButton("stopCheckIn", tr("End the check-in"), Qt::Key_E, this,
                        [this] { m_table.markCheckIn(m_table.state().awaited(), SeatState::Skipped); });
    m_call = makeButton("checkIn", tr("Call everyone to a check-in"), Qt::Key_C, this, [this] {
        m_table.markCheckIn(seatsOf(viewOf(m_table).seated), SeatState::Called);
        callNext();
    });
    QBoxLayout *row = makeRow({m_answer->makePrimary(), m_call->makePrimary(), m_skip, m_stop});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    return row;
}

void SecretBoard::refresh()
{
    const TableState &state = m_table.state();
    const bool wasReset = m_page && !state.seats.value(state.turn.seat).hasPin && !state.goodBoy()->rules.onHonour;
    if (wasReset || state.turn.kind != Turn::Visit)
        endVisit();
    advise();
    showResets();
}

void SecretBoard::advise()
{
    const QList<Seat> waiting = m_table.state().awaited();
    for (Button *button : {m_answer, m_skip, m_stop})
        button->setVisible(!waiting.isEmpty());
    m_call->setVisible(waiting.isEmpty());
    if (!waiting.isEmpty()) {
        const QString name = m_table.nameOf(waiting.first());
        m_answer->setLabel(tr("I am %1").arg(name));
        m_banner->tell(art::Mood::Happy, tr("%1, come!").arg(name),
                       tr("Check-in: everyone visits the laptop alone, so that a visit gives nothing away."));
    } else if (m_table.state().timeUp) {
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
    const QList<PinResetNotice> &notices = viewOf(m_table).pinResets;
    QStringList lines;
    for (const PinResetNotice &notice : notices.last(std::min(shown, notices.size())))
        lines.prepend(describeReset(notice, viewOf(m_table).names));
    if (m_table.state().lacksWitnesses())
        lines.append(tr("Choose PINs on your phones. It takes two to rescue the seat of a lost phone."));
    m_resets->setText(lines.join('\n'));
    m_resets->setVisible(!lines.isEmpty());
}

void SecretBoard::beginVisit(Seat seat)
{
    if (m_table.state().seats[seat].isOnlyOnPhone() && !viewOf(m_table).rules.onHonour)
        askAboutPhoneSeat(this, m_table, seat);
    else if (m_table.state().practice)
        askForPin(seat);
    else
        whenScreenIsPrivate(m_settings, this, [this, seat] { askForPin(seat); });
}

void SecretBoard::askForPin(Seat seat)
{
    // A show that shares the screen steps aside before the guard starts to watch for blur.
    m_table.takeTurn({Turn::Visit, seat});
    if (m_table.state().turn.kind != Turn::Visit)
        return;
    m_answersCall = m_table.state().called() == seat;
    if (viewOf(m_table).rules.onHonour) {
        openPage(seat, {});
        return;
    }
    auto *pad = new PinPad(m_table, seat);
    connect(pad, &PinPad::unlocked, this, [this, seat](const QString &chosenPin) { openPage(seat, chosenPin); });
    connect(pad, &PinPad::closed, this, &SecretBoard::endVisit);
    connect(pad, &PinPad::skipped, this, [this, seat] {
        endVisit();
        m_table.markCheckIn({seat}, SeatState::Skipped);
        callNext();
    });
    showInBooth(pad);
    // A pad shows no secret, so it waits for a player who has been called.
    connect(new PrivacyGuard(m_table.clock(), pad), &PrivacyGuard::cover, this,
            [this, pad] { m_answersCall ? pad->clear() : endVisit(); });
}

void SecretBoard::openPage(Seat seat, const QString &chosenPin)
{
    constexpr std::chrono::seconds grace{10};
    m_page = new PrivatePage(m_table, seat, chosenPin);
    showInBooth(m_page);
    const auto *guard = new PrivacyGuard(m_table.clock(), m_page, grace);
    connect(guard, &PrivacyGuard::idling, m_page, &PrivatePage::askIfStillThere);
    connect(guard, &PrivacyGuard::cover, this, &SecretBoard::endVisit);
    connect(&m_table.interviewOf(seat), &Interview::ended, m_page, [this, seat](bool toldAll) {
        endVisit();
        if (!toldAll)
            return;
        m_table.markCheckIn({seat}, SeatState::AtRest);
        if (m_answersCall)
            callNext();
    });
}

/// Puts up the next player's PIN pad, which saves them a key. Without PINs, that would open their page.
void SecretBoard::callNext()
{
    if (const std::optional<Seat> next = m_table.state().called(); next && !viewOf(m_table).rules.onHonour)
        beginVisit(*next);
}

void SecretBoard::showInBooth(QWidget *widget)
{
    setFocus();
    m_board->hide();
    m_booth->show();
    silenceBooth();
    replaceContent(m_booth, widget);
}

/// What is leaving the booth lives on until the event loop deletes it, and must not end the next visit.
void SecretBoard::silenceBooth()
{
    for (const PrivacyGuard *guard : m_booth->findChildren<PrivacyGuard *>())
        guard->disconnect();
}

void SecretBoard::endVisit()
{
    if (m_booth->isHidden())
        return;
    setFocus();
    m_booth->hide();
    m_board->show();
    silenceBooth();
    if (PrivatePage *page = std::exchange(m_page, nullptr))
        page->leave();
    clearLayout(m_booth->layout());
    m_table.takeTurn({});
}

} // namespace goodcard::goodboy
