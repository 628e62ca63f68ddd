#include "ui/goodboy/SecretBoard.h"

#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/Panels.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

SecretBoard::SecretBoard(Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_resets(makeText({}, "resets"))
{
    Button *checkIn = makeButton("checkIn", tr("Call a check-in, to note catches"), Qt::Key_C, this,
                                 [this] { m_table.callCheckIn(); });
    m_checkIn = checkIn;
    m_resets->setForegroundRole(QPalette::BrightText);

    QBoxLayout *panels = makeRow({new Panel(makeColumn({nullptr, makeClock(table, 2.4, Qt::AlignCenter), nullptr})),
                                  makeCommandPanel(table, 1.6)});
    panels->setStretch(0, 1);
    panels->setStretch(1, 1);

    QBoxLayout *column = makeColumn({m_banner, new Panel(makeColumn({new CardSheet(table)})), m_resets});
    column->insertLayout(1, panels, 1);
    column->setStretch(2, 1);
    // The end is not where the last button of a check-in was.
    column->addLayout(makeAnswerRow({makeEndButton(table, actions.finish, Qt::Key_E), checkIn}));
    setLayout(column);

    drawOnTime(table, this, [this] {
        advise();
        const bool isStarting = words::starter(viewOf(m_table), m_table.clock().now()).has_value();
        return isStarting ? words::endOfStart(viewOf(m_table)) : QDateTime();
    });
}

void SecretBoard::refresh()
{
    constexpr qsizetype shown = 3; // The latest matter most.
    const QList<PinResetNotice> &notices = viewOf(m_table).pinResets;
    QStringList lines;
    for (const PinResetNotice &notice : notices.last(std::min(shown, notices.size())))
        lines.prepend(describeReset(notice, viewOf(m_table).names));
    m_resets->setText(lines.join('\n'));
    m_resets->setVisible(!lines.isEmpty());
    m_checkIn->setVisible(m_table.allows(Action::CallCheckIn));
}

void SecretBoard::advise()
{
    const QString goAndPlay = tr("Go and play, and count your own X’s. Nobody needs the laptop until the end.");
    if (m_table.state().timeUp) {
        m_banner->tell(art::Mood::Sleepy, Text::tr("Who has been a good boy?"),
                       tr("Get everyone together and end the game. The story that you tell decides it."));
    } else if (const std::optional<Seat> starter = words::starter(viewOf(m_table), m_table.clock().now())) {
        m_banner->tell(art::Mood::Happy, tr("%1 starts with the card").arg(m_table.nameOf(*starter)), goAndPlay);
    } else {
        m_banner->tell(art::Mood::Sly, Text::tr("One of you has the card"), goAndPlay);
    }
}

} // namespace goodcard::goodboy
