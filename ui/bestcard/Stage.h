#pragma once

#include "ui/bestcard/Tile.h"
#include "ui/common/Desk.h"

#include <QBoxLayout>

class QLabel;

namespace goodcard::bestcard {

/// What the laptop is doing within a round. The match does not record it, so a restart comes back covered.
struct Step {
    enum Kind { Table, PickLooker, Look, PassBallot, Ballot, Winners };
    Kind kind = Table;
    Seat seat = 0;
    bool operator==(const Step &) const = default;
};

/// One step of a round: a heading, a sentence that says what the table does now, tiles, and a row of buttons.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(Desk &desk, std::shared_ptr<Match> match);

    /// Follows a change that leaves the step as it is, such as a ballot from a phone.
    virtual void refresh() { }

signals:
    void stepRequested(goodcard::bestcard::Step step);

protected:
    Desk &desk() const { return m_desk; }
    const PublicView &view() const { return std::get<PublicView>(m_match->publicView()); }
    const OpenRoundView &round() const { return *view().round; }
    SeatView seatView(Seat seat) const { return std::get<SeatView>(m_match->seatView(seat)); }
    QString nameOf(Seat seat) const;
    bool isOnPhone(Seat seat) const;
    template <class M> bool submit(const M &move) { return m_desk.check(m_match->submit(move)); }

    void tell(const QString &heading, const QString &sentence);
    /// Takes the place of the tiles.
    void setBody(QWidget *body);
    /// A tile for each seated player and the centre. Those that `allows` accepts call `pick`.
    void addTiles(const std::function<bool(Choice)> &allows = {}, const std::function<void(Choice)> &pick = {});
    void addTile(Choice place, Tile *tile, int count);
    void dressTiles(const std::function<TileFace(Choice)> &faceOf);
    Button *addButton(const QString &name, const QString &label, const QKeySequence &key,
                      const std::function<void()> &act);
    /// It takes Enter and the focus.
    Button *addPrimary(const QString &name, const QString &label, const std::function<void()> &act);
    QBoxLayout *buttons() const { return m_buttons; }

private:
    Desk &m_desk;
    std::shared_ptr<Match> m_match;
    QLabel *m_heading;
    QLabel *m_sentence;
    QGridLayout *m_grid;
    QBoxLayout *m_buttons;
    QList<std::pair<Choice, Tile *>> m_tiles;
};

/// The first seated player after `after` whom `wanted` accepts.
std::optional<Seat> nextSeat(const PublicView &view, Seat after, const std::function<bool(Seat)> &wanted);

} // namespace goodcard::bestcard
