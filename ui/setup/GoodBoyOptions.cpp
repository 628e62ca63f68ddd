#include "ui/setup/GoodBoyOptions.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/setup/DayAndHour.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace goodcard {

namespace {

/// In the order of the list.
enum Duration { Evening, Weekend, Week, Length, Until, Endless };

constexpr qint64 hourSeconds = 3600;

} // namespace

GoodBoyOptions::GoodBoyOptions(const Clock &clock)
    : m_clock(clock)
    , m_open(addWay("open", tr("&Open scoreboard"),
                    tr("Everyone sees the X’s and the Handler. With three or more, a variant.")))
    , m_secret(addWay("secret", tr("Secret &card"), tr("The game as written: nobody knows who has the card.")))
    , m_paper(addWay("paper", tr("&Paper card"),
                     tr("For a hike: the app keeps the clock, and you type in the totals at the end.")))
    , m_duration(named("duration", new QComboBox))
    , m_weekendEnd(new DayAndHour)
    , m_hours(named("hours", new QSpinBox))
    , m_minutes(named("minutes", new QSpinBox))
    , m_until(named("until",
                    new goodboy::TimeField(
                        QDateTime::fromSecsSinceEpoch(clock.now().toSecsSinceEpoch() / 60 * 60).addDays(1).toUTC())))
    , m_handler(named("firstHandler", new QComboBox))
    , m_clockNote(makeNote({}, "clockNote"))
    , m_coinNote(makeNote({}, "coinNote"))
    , m_honour(named("onHonour", new QCheckBox(tr("On ho&nour, with no PINs"))))
    , m_marks(named("marksToLose", new QSpinBox))
    , m_tieBreak(named("catchesBreakTies", new QCheckBox(tr("Most catches &breaks a tie"))))
{
    m_open->setChecked(true);
    auto *form = new QFormLayout;
    addDuration(form);
    m_handler->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_handler->addItem({});
    form->addRow(tr("Fi&rst Handler"), m_handler);
    column()->addSpacing(em(0.5));
    column()->addLayout(form);
    column()->addWidget(m_honour);
    column()->addWidget(m_coinNote);
    column()->addWidget(m_clockNote);

    m_marks->setRange(1, goodboy::maxMarksToLose);
    m_marks->setValue(goodboy::Rules().marksToLose);
    QFormLayout *house = addHouseRules();
    house->addRow(tr("&X’s that put a player out"), m_marks);
    house->addRow(m_tieBreak);

    for (const QRadioButton *way : {m_open, m_secret, m_paper})
        connect(way, &QRadioButton::clicked, this, [this] { m_wayIsChosen = true; });
    connect(m_secret, &QRadioButton::toggled, this, &GoodBoyOptions::refresh);
    refresh();
}

void GoodBoyOptions::addDuration(QFormLayout *form)
{
    m_duration->addItems(
        {tr("An evening"), tr("A weekend"), tr("A week"), tr("A length"), tr("Until a date"), tr("No time limit")});
    m_hours->setRange(0, 9999);
    m_hours->setValue(1);
    //: Follows a number of hours.
    m_hours->setSuffix(tr(" h"));
    m_hours->setAccessibleName(tr("Hours"));
    m_minutes->setRange(0, 59);
    //: Follows a number of minutes.
    m_minutes->setSuffix(tr(" min"));
    m_minutes->setAccessibleName(tr("Minutes"));
    m_until->setCalendarPopup(true);
    m_until->setAccessibleName(tr("End date and time"));
    auto *label = new QLabel(tr("&Duration"));
    label->setBuddy(m_duration);
    form->addRow(label, makeRow({m_duration, m_weekendEnd, m_hours, m_minutes, m_until}));
    connect(m_duration, &QComboBox::currentIndexChanged, this, &GoodBoyOptions::refresh);
    connect(m_weekendEnd, &DayAndHour::changed, this, &GoodBoyOptions::refresh);
    connect(m_hours, &QSpinBox::valueChanged, this, &GoodBoyOptions::refresh);
    connect(m_minutes, &QSpinBox::valueChanged, this, &GoodBoyOptions::refresh);
    connect(m_until, &QDateTimeEdit::dateTimeChanged, this, &GoodBoyOptions::refresh);
}

QDateTime GoodBoyOptions::endsAt(const QDateTime &now) const
{
    switch (m_duration->currentIndex()) {
    case Evening: return now.addSecs(4 * hourSeconds);
    case Weekend: return m_weekendEnd->nextAfter(now);
    case Week: return now.addDays(7);
    case Length: return now.addSecs((m_hours->value() * hourSeconds) + (m_minutes->value() * qint64(60)));
    case Until: return m_until->instant();
    default: return {};
    }
}

void GoodBoyOptions::refresh()
{
    m_weekendEnd->setVisible(m_duration->currentIndex() == Weekend);
    m_hours->setVisible(m_duration->currentIndex() == Length);
    m_minutes->setVisible(m_duration->currentIndex() == Length);
    m_until->setVisible(m_duration->currentIndex() == Until);
    m_honour->setVisible(m_secret->isChecked());
    m_coinNote->setText(m_secret->isChecked()
                            ? tr("Hide a coin where all can find it. After the check-in, everyone goes past it alone, "
                                 "and only the Handler takes it.")
                            : tr("Agree on a small object, such as a coin, as the proof in the Handler’s pocket."));
    m_handler->setItemText(0, m_secret->isChecked() ? tr("Draw one in secret") : tr("Draw one"));
    const QDateTime end = endsAt(m_clock.now());
    m_clockNote->setText(
        end.isValid() ? tr("It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.")
                            .arg(words::dateAndTime(end))
                      : tr("It ends when one player is left, or when you say so."));
    if (const QString remark = m_until->remark(); !m_until->isHidden() && !remark.isEmpty())
        m_clockNote->setText(remark);
}

void GoodBoyOptions::setPlayers(const Lobby &lobby)
{
    // In place, since the list may be open when a guest arrives.
    const QVariant chosen = m_handler->currentData();
    const QStringList labels = labelsFor(lobby.names());
    if (!m_wayIsChosen)
        (labels.size() < goodboy::minSecretPlayers ? m_open : m_secret)->setChecked(true);
    while (m_handler->count() > labels.size() + 1)
        m_handler->removeItem(m_handler->count() - 1);
    for (int row = 0; row < labels.size(); ++row) {
        if (row + 1 == m_handler->count())
            m_handler->addItem({});
        m_handler->setItemText(row + 1, labels[row]);
        m_handler->setItemData(row + 1, lobby.lines().at(row).key);
    }
    if (m_handler->currentData() != chosen)
        m_handler->setCurrentIndex(std::max(0, m_handler->findData(chosen)));
}

Setup GoodBoyOptions::setup(const QStringList &players, const QDateTime &now, Dice &dice) const
{
    const int picked = m_handler->currentIndex() - 1;
    return goodboy::Setup{.players = players,
                          .rules = {.marksToLose = m_marks->value(),
                                    .secret = m_secret->isChecked(),
                                    .paper = m_paper->isChecked(),
                                    .catchesBreakTies = m_tieBreak->isChecked(),
                                    .followCard = m_secret->isChecked(),
                                    .onHonour = m_secret->isChecked() && m_honour->isChecked()},
                          .firstHandler = picked >= 0 ? picked : dice.roll(std::max(1, int(players.size()))),
                          .startsAt = now,
                          .endsAt = endsAt(now)};
}

} // namespace goodcard
