#include "ui/setup/GoodBoyOptions.h"

#include "core/common/Text.h"
#include "core/table/Room.h"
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

GoodBoyOptions::GoodBoyOptions(const Clock &clock, const QList<QAction *> &extras)
    : m_clock(clock)
    , m_secret(addWay("secret", tr("Se&cret"),
                      tr("Everyone counts their own X’s, and you tell the story together at the end.")))
    , m_open(addWay("open", tr("&Open scoreboard"),
                    tr("Everyone sees the X’s and the Handler. For two players, or for children.")))
    , m_duration(named("duration", new QComboBox))
    , m_weekendEnd(new DayAndHour)
    , m_hours(named("hours", new QSpinBox))
    , m_minutes(named("minutes", new QSpinBox))
    , m_until(named("until",
                    new goodboy::TimeField(
                        QDateTime::fromSecsSinceEpoch(clock.now().toSecsSinceEpoch() / 60 * 60).addDays(1).toUTC())))
    , m_handler(named("firstHandler", new QComboBox))
    , m_clockNote(makeNote({}, "clockNote"))
    , m_cardNote(makeNote({}, "cardNote"))
    , m_secretDraw(named("secretDraw", new QCheckBox(tr("Draw the first Handler in &secret"))))
    , m_honour(named("onHonour", new QCheckBox(tr("On ho&nour, with no PINs"))))
    , m_marks(named("marksToLose", new QSpinBox))
    , m_tieBreak(named("catchesBreakTies", new QCheckBox(tr("Most catches &breaks a tie"))))
{
    m_open->setChecked(true);
    auto *form = new QFormLayout;
    addDuration(form);
    m_handler->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_handler->addItem(tr("Draw one"));
    form->addRow(tr("Fi&rst Handler"), m_handler);
    column()->addSpacing(em(0.5));
    column()->addLayout(form);
    column()->addWidget(m_cardNote);
    column()->addWidget(m_clockNote);

    m_marks->setRange(1, goodboy::maxMarksToLose);
    m_marks->setValue(goodboy::Rules().marksToLose);
    QFormLayout *house = addHouseRules(extras);
    house->addRow(tr("&X’s that put a player out"), m_marks);
    house->addRow(m_tieBreak);
    house->addRow(m_secretDraw);
    house->addRow(m_honour);

    for (const QRadioButton *way : {m_open, m_secret})
        connect(way, &QRadioButton::clicked, this, [this] { m_wayIsChosen = true; });
    connect(m_secret, &QRadioButton::toggled, this, &GoodBoyOptions::refresh);
    connect(m_secretDraw, &QCheckBox::toggled, this, &GoodBoyOptions::refresh);
    refresh();
}

void GoodBoyOptions::addDuration(QFormLayout *form)
{
    m_duration->addItems({tr("An evening"), tr("A weekend"), tr("A week"), tr("A length"), tr("Until a date"),
                          Text::tr("No time limit")});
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

bool GoodBoyOptions::drawsInSecret() const
{
    return m_secret->isChecked() && m_secretDraw->isChecked();
}

QString GoodBoyOptions::cardAdvice() const
{
    constexpr qint64 longestMemory = 60 * hourSeconds;
    const QDateTime now = m_clock.now();
    const QDateTime end = endsAt(now);
    QStringList advice{tr("Print the card, or agree on any small thing to be the card.")};
    if (drawsInSecret())
        advice.append(tr("A secret draw takes a check-in at the start, or phones."));
    if (m_secret->isChecked() && (!end.isValid() || now.secsTo(end) > longestMemory))
        advice.append(tr("Memory serves for a day or two. For longer, make notes or mark the printed card."));
    return advice.join(' ');
}

void GoodBoyOptions::refresh()
{
    m_weekendEnd->setVisible(m_duration->currentIndex() == Weekend);
    m_hours->setVisible(m_duration->currentIndex() == Length);
    m_minutes->setVisible(m_duration->currentIndex() == Length);
    m_until->setVisible(m_duration->currentIndex() == Until);
    m_honour->setEnabled(m_secret->isChecked());
    m_secretDraw->setEnabled(m_secret->isChecked());
    m_handler->setEnabled(!drawsInSecret());
    m_cardNote->setText(cardAdvice());

    const QDateTime end = endsAt(m_clock.now());
    m_clockNote->setText(
        end.isValid() ? tr("It ends on %1. On mains power the laptop stays awake to ring, but not with its lid closed.")
                            .arg(words::dateAndTime(end))
                      : tr("It ends when you say so."));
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

Setup GoodBoyOptions::setup(const QStringList &players, const QDateTime &now) const
{
    const bool draws = m_handler->currentIndex() == 0 || drawsInSecret();
    return goodboy::Setup{.players = players,
                          .rules = {.marksToLose = m_marks->value(),
                                    .secret = m_secret->isChecked(),
                                    .catchesBreakTies = m_tieBreak->isChecked(),
                                    .followCard = m_secret->isChecked(),
                                    .onHonour = m_secret->isChecked() && m_honour->isChecked(),
                                    .openStart = m_secret->isChecked() && !drawsInSecret()},
                          .firstHandler = draws ? byLot : m_handler->currentIndex() - 1,
                          .startsAt = now,
                          .endsAt = endsAt(now)};
}

} // namespace goodcard
