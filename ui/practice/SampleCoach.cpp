#include "ui/common/GoodBoyWords.h"
#include "ui/practice/Practice.h"
#include "ui/practice/SampleStory.h"

#include <QCoreApplication>

namespace goodcard::sample {

namespace {

using goodboy::Fact;

class SampleCoach {
    Q_DECLARE_TR_FUNCTIONS(SampleCoach)
public:
    SampleCoach(const TableState &state, const QList<Deed> &deeds)
        : m_state(state)
        , m_names(state.goodBoy()->names)
        , m_untold(deeds)
    {
        for (const goodboy::Event &step : state.card() ? state.card()->events : QList<goodboy::Event>())
            tickOff(step.fact);
    }

    QString line() const
    {
        switch (m_state.phase()) {
        case Phase::Telling: return atTheTelling(*m_state.telling);
        case Phase::Finale: return tr("Ties are common. Share the win, or let most catches settle it.");
        case Phase::Result:
            return words::winners(standingsOf(m_state.view)) + ' '
                + tr("That is the whole game. Esc goes home, where you set up a real weekend.");
        default: return {};
        }
    }

private:
    QString name(Seat seat) const { return isolated(m_names.value(seat)); }

    void tickOff(const Fact &step)
    {
        const auto deed = std::ranges::find_if(m_untold, [&](const Deed &untold) {
            const Fact &fact = untold.fact;
            return fact.kind == step.kind && fact.other == step.other
                && (fact.author == step.author || step.author == goodboy::nobody);
        });
        if (deed == m_untold.end())
            m_untrue = step;
        else
            m_untold.erase(deed);
    }

    std::optional<Fact> firstUntold(const std::function<bool(const Deed &)> &wanted) const
    {
        const auto deed = std::ranges::find_if(m_untold, wanted);
        return deed == m_untold.end() ? std::nullopt : std::optional(deed->fact);
    }

    static QString wrongTurn() { return tr("Nobody has anything to say to that. Undo goes back."); }

    QString atTheTelling(const Telling &telling) const
    {
        if (m_untrue) //: %1 is a sentence such as "Ana caught Ben."
            return tr("“%1” Your friends shake their heads. Undo takes back your answers, one at a time.")
                .arg(words::event({*m_untrue}, m_names));
        switch (telling.question) {
        case Telling::Gather:
            return tr("Time is up, and nobody knows the score. So you all tell what happened. You are %1, and you do "
                      "the clicking.")
                .arg(name(learner));
        case Telling::DidItHappen: return tr("Everyone nods: that happened.");
        case Telling::AreNumbersRight: return whoseNumberIsWrong();
        case Telling::WhoCaught: return whoCaught(telling.subject);
        case Telling::WhoHadIt: return wrongTurn();
        default: return whatHappened(telling);
        }
    }

    QString whatHappened(const Telling &telling) const
    {
        const std::optional<Fact> next =
            firstUntold([&](const Deed &deed) { return !deed.forgotten && deed.fact.author == telling.subject; });
        const bool asksWhoFoundIt = telling.question == Telling::WhoFoundIt;
        if (next && next->kind == Fact::Challenge) {
            return asksWhoFoundIt
                ? tr("You did. Click %1.").arg(name(learner))
                : tr("%1 says: “Someone found it on me.” Click “Someone found it”.").arg(name(next->author));
        }
        if (asksWhoFoundIt || (!next && telling.subject != learner))
            return wrongTurn();
        if (!next)
            return tr("The card is in your pocket. Show it, and click “I still have it”.");
        if (next->author == learner)
            return tr("You caught %1. Click %1.").arg(name(next->other));
        return (next->other == learner ? tr("%1 says: “I caught you!” Click %2.")
                                       : tr("%1 says: “I caught %2.” Click %2."))
            .arg(name(next->author), name(next->other));
    }

    QString whoseNumberIsWrong() const
    {
        const std::optional<Fact> missing = firstUntold([](const Deed &deed) { return deed.fact.kind == Fact::Catch; });
        if (!missing)
            return tr("Now every number is right. Memories slip, so it is this check that decides.");
        return (missing->other == learner
                    ? tr("You have counted more X’s than that. Click %1.")
                    : tr("%1 says: “Wait, I counted more X’s than that!” A catch was forgotten. Click %1."))
            .arg(name(missing->other));
    }

    QString whoCaught(Seat victim) const
    {
        const std::optional<Fact> missing =
            firstUntold([&](const Deed &deed) { return deed.fact.kind == Fact::Catch && deed.fact.other == victim; });
        if (!missing)
            return wrongTurn();
        return (missing->author == learner ? tr("You did. Click %1.") : tr("%1 says: “Oh, that was me!” Click %1."))
            .arg(name(missing->author));
    }

    const TableState &m_state;
    QStringList m_names;
    QList<Deed> m_untold;
    std::optional<Fact> m_untrue; ///< The latest step that never happened.
};

} // namespace

QString coachLine(const TableState &state, const QList<Deed> &deeds)
{
    return SampleCoach(state, deeds).line();
}

} // namespace goodcard::sample
