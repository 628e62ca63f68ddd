#pragma once

#include "core/table/TableEvent.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

namespace goodcard {

/// What the narrator says at one table. It is given public states alone and has no dice, so twin matches sound alike.
class Script {
public:
    static std::unique_ptr<Script> of(GameKind game);
    Script() = default;
    virtual ~Script() = default;
    Q_DISABLE_COPY_MOVE(Script)

    QString opening(const TableState &state);
    /// Follows the opening, once a draw before the room has had its time.
    QString afterDraw();
    /// Empty if they are not worth a word.
    QString lineFor(const TableEvents &events, const TableState &state);

    /// How long before a deadline the table is warned, longest first.
    virtual QList<qint64> warningSeconds() const = 0;
    virtual QString warning(qint64 secondsLeft) = 0;

protected:
    virtual void open() = 0;
    /// Who starts, in a game in which somebody does.
    virtual void tellStart() { }
    virtual void tell(const TableEvent &event) = 0;

    bool isAmongEvents(TableEvent::Kind kind) const
    {
        return std::ranges::count(m_events, kind, &TableEvent::kind) > 0;
    }
    const TableState &state() const { return m_state; }
    QString name(Seat seat) const { return isolated(namesOf(m_state.view).value(seat)); }
    /// Each in turn, so that none comes twice running.
    QString oneOf(const QStringList &lines);
    void say(const QString &sentence) { m_sentences.append(sentence); }
    /// Said only to a table with new players, and only once.
    void teach(const QString &rule);

private:
    TableState m_state;
    TableEvents m_events; ///< Of the line that is being made.
    QStringList m_sentences;
    QHash<QString, int> m_uses;
    QSet<QString> m_taught;
};

/// Lower-case and deadpan.
class BestCardScript : public Script {
    Q_DECLARE_TR_FUNCTIONS(BestCardScript)
public:
    QList<qint64> warningSeconds() const override { return {30}; }
    QString warning(qint64 secondsLeft) override;

private:
    void open() override;
    void tell(const TableEvent &event) override;
    void tellRound();
    void tellCall(Seat seat);
    void tellReveal();
    void tellOutcome(const bestcard::RoundView &round);
    void tellTalk();
    const bestcard::PublicView &view() const { return *state().bestCard(); }
};

/// Warm, as to a dog.
class GoodBoyScript : public Script {
    Q_DECLARE_TR_FUNCTIONS(GoodBoyScript)
public:
    QList<qint64> warningSeconds() const override { return {3600, 600, 60}; }
    QString warning(qint64 secondsLeft) override;

private:
    void open() override;
    void tell(const TableEvent &event) override;
    void tellStart() override;
    void tellStep(const goodboy::Event &event);
    void tellQuestion(const Telling &telling);
    void tellCheckIn();
    void tellCall(Seat seat);
    /// By the telling, the table has played the game and needs no rules.
    void teachInPlay(const QString &rule);
    const goodboy::PublicView &view() const { return *state().goodBoy(); }
};

} // namespace goodcard
