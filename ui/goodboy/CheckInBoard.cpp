#include "ui/goodboy/CheckInBoard.h"

#include "core/common/Text.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/NotesPage.h"
#include "ui/goodboy/PinPad.h"
#include "ui/privacy/PrivacyGuard.h"
#include "ui/privacy/RoomQuestion.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace goodcard::goodboy {

CheckInBoard::CheckInBoard(Table &table, Settings &settings)
    : Board(table)
    , m_settings(settings)
    , m_call(new QWidget)
    , m_booth(new QWidget)
    , m_banner(new Banner)
    , m_answer(makeButton("answerCall", {}, {}, this, [this] { stepUp(*m_table.state().called()); }))
{
    auto *card = new CardSheet(table);
    card->dropKeys();
    connect(card, &CardSheet::picked, this, &CheckInBoard::stepUp);
    QBoxLayout *buttons = makeAnswerRow({m_answer->makePrimary(),
                                         makeButton("skipCall", tr("Not here"), Qt::Key_S, this,
                                                    [this] { m_table.passOver({*m_table.state().called()}); }),
                                         makeButton("stopCheckIn", tr("End the check-in"), Qt::Key_E, this,
                                                    [this] { m_table.passOver(m_table.state().awaited()); })});
    buttons->setStretch(0, 2);

    QBoxLayout *column = makeColumn({m_banner, new Panel(makeColumn({card}))});
    column->setStretch(1, 1);
    column->addLayout(buttons);
    m_call->setLayout(column);
    m_booth->setLayout(makeColumn({}));
    m_booth->hide();
    setLayout(makeColumn({m_call, m_booth}));
}

void CheckInBoard::refresh()
{
    const TableState &state = m_table.state();
    const Seat called = *state.called();
    if (state.turn.kind == Turn::Visit) {
        const bool wasReset = m_isPageOpen && state.usesPins() && !state.seats.at(called).hasPin;
        if (wasReset)
            cover();
        return;
    }

    if (!m_booth->isHidden())
        showInBooth(nullptr);
    m_answer->setLabel(tr("I am %1").arg(m_table.nameOf(called)));
    m_banner->tell(art::Mood::Happy, Text::tr("%1, come!").arg(m_table.nameOf(called)),
                   state.seats.at(called).briefed
                       ? tr("Everyone visits the laptop alone, so that a visit gives nothing away.")
                       : tr("Hide the card where all can find it. Then each of you learns alone who starts."));
}

bool CheckInBoard::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || m_booth->isHidden() || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return Board::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        cover();
    return true;
}

void CheckInBoard::stepUp(Seat seat)
{
    whenScreenIsPrivate(m_settings, m_table, this, [this, seat] {
        // A show that shares the screen steps aside before the guard starts to watch for blur.
        if (!m_table.check(m_table.stepUp(seat)))
            return;
        if (m_table.state().usesPins())
            showPad(seat);
        else if (m_table.check(m_table.openPage({}, false)))
            showPage(seat, {});
    });
}

void CheckInBoard::showPad(Seat seat)
{
    auto *pad = new PinPad(m_table, seat);
    connect(pad, &PinPad::unlocked, this, [this, seat](const QString &chosenPin) { showPage(seat, chosenPin); });
    connect(pad, &PinPad::closed, this, &CheckInBoard::cover);
    showInBooth(pad);
    // A pad shows no secret, so it waits for its player.
    connect(new PrivacyGuard(m_table.clock(), pad), &PrivacyGuard::cover, pad, &PinPad::clear);
}

void CheckInBoard::showPage(Seat seat, const QString &chosenPin)
{
    constexpr std::chrono::seconds grace{10};
    auto *page = new NotesPage(m_table, seat, chosenPin);
    showInBooth(page);
    m_isPageOpen = true;
    const auto *guard = new PrivacyGuard(m_table.clock(), page, grace);
    connect(guard, &PrivacyGuard::idling, page, &NotesPage::askIfStillThere);
    // A page that has gone lives on until the event loop deletes it, and must not end the next visit.
    connect(guard, &PrivacyGuard::cover, this, [this, page] {
        if (m_booth->isAncestorOf(page))
            cover();
    });
    connect(page, &NotesPage::done, this, &CheckInBoard::cover);
}

/// Null empties the booth, and shows the call again.
void CheckInBoard::showInBooth(QWidget *widget)
{
    setFocus();
    m_isPageOpen = false;
    m_call->setVisible(!widget);
    m_booth->setVisible(widget);
    if (widget)
        replaceContent(m_booth, widget);
    else
        clearLayout(m_booth->layout());
}

void CheckInBoard::cover()
{
    showInBooth(nullptr);
    m_table.takeTurn({});
}

} // namespace goodcard::goodboy
