#include "app/phones/SeatRequestBar.h"

#include "app/phones/SeatRequests.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/privacy/ResetDialog.h"

#include <QBoxLayout>

namespace goodcard::phones {

namespace {

QString question(const SeatRequest &request)
{
    const Summary &match = request.table->summary();
    const QString name = isolated(request.name);
    const QString game = gameTitle(match.game);
    //: %1 is a name and %2 a game, here and in the next sentences.
    const QString moves = SeatRequestBar::tr("A phone asks for the seat of %1 in %2 Is it theirs?");
    if (request.seat)
        return moves.arg(name, game);
    if (match.over)
        return SeatRequestBar::tr("%1 asks to join the next match.").arg(name);
    const auto isNamesake = [&](const QString &player) { return nameKey(player) == nameKey(request.name); };
    return std::ranges::any_of(match.players, isNamesake)
        ? SeatRequestBar::tr("A second %1 asks to join %2").arg(name, game)
        : SeatRequestBar::tr("%1 asks to join %2").arg(name, game);
}

} // namespace

SeatRequestBar::SeatRequestBar(Desk &desk, PhoneService &service)
    : m_desk(desk)
    , m_service(service)
    , m_text(makeText({}, "seatRequest"))
    , m_more(makeNote({}, "moreRequests"))
{
    m_text->setFont(scaledFont(Face::Body, 1.1));
    m_more->setWordWrap(false);
    auto *admit = new Button("letIn", tr("Let them in"), Qt::Key_F3);
    auto *decline = new Button("decline", tr("Not now"), Qt::SHIFT | Qt::Key_F3);
    QBoxLayout *row = makeRow({m_text, m_more, admit, decline});
    row->setStretch(0, 1);
    auto *panel = new Panel(row);
    row->setContentsMargins(em(0.9), em(0.25), em(0.3), em(0.25));
    setLayout(makeColumn({panel}));
    layout()->setContentsMargins(em(), em(0.4), em(), 0);
    hide();

    connect(admit, &Button::clicked, this, &SeatRequestBar::letIn);
    connect(decline, &Button::clicked, this, [this] { m_service.seatRequests()->answerFirst(false); });
    connect(&service, &PhoneService::seatRequestsChanged, this, &SeatRequestBar::showFirst);
}

void SeatRequestBar::showFirst()
{
    const QList<SeatRequest> open = m_service.isOn() ? m_service.seatRequests()->open() : QList<SeatRequest>();
    setVisible(!open.isEmpty());
    if (open.isEmpty())
        return;
    m_text->setText(question(open.first()));
    m_more->setText(open.size() > 1 ? tr("%n more guest(s) waiting", nullptr, int(open.size() - 1)) : QString());
    announce(m_text);
}

void SeatRequestBar::letIn()
{
    const SeatRequest request = m_service.seatRequests()->open().constFirst();
    m_service.seatRequests()->answerFirst(true);
    if (SeatRequests::needsReset(request) && !request.table->locks().seatOfPhone(request.phone))
        askToResetSeat(m_desk.window(), *request.table, *request.seat);
    else if (!request.seat && request.table->state().round())
        m_desk.say(tr("%1 joins after this round.").arg(isolated(request.name)));
}

} // namespace goodcard::phones
