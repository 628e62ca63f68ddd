#pragma once

#include "core/table/Table.h"
#include "ui/bestcard/Tile.h"

#include <QBoxLayout>

class QLabel;

namespace goodcard::bestcard {

/// One step of a round: a heading, a sentence that says what the table does now, tiles, and a row of buttons.
class StepPanel : public QWidget {
    Q_OBJECT
public:
    explicit StepPanel(Table &table);

    /// Follows a change that leaves the step as it is, such as a ballot from a phone.
    virtual void refresh() { }

protected:
    const TableState &state() const { return m_table.state(); }
    const PublicView &view() const { return *state().bestCard(); }
    const OpenRoundView &round() const { return *view().round; }
    SeatView seatView(Seat seat) const { return std::get<SeatView>(m_table.seatView(seat)); }

    /// `forTheEar` is what a screen reader adds, since others see it elsewhere on the page.
    void tell(const QString &heading, const QString &sentence, const QString &forTheEar = {});
    /// Takes the place of the tiles.
    void setBody(QWidget *body);
    /// A tile for each player of the round and the centre. Those that have a prompt call `pick`.
    void addTiles(const std::function<void(Choice)> &pick = {});
    /// Gives it to the tiles that `allows` accepts, or to all.
    void prompt(Prompt prompt, const std::function<bool(Choice)> &allows = {});
    void addTile(Choice place, Tile *tile, int count);
    void dressTiles(const std::function<TileFace(Choice)> &faceOf);
    /// As they lie in the open round.
    void dressOpenTiles();
    Button *addButton(const QString &name, const QString &label, const QKeySequence &key,
                      const std::function<void()> &act);
    /// It takes Enter and the focus.
    Button *addPrimary(const QString &name, const QString &label, const std::function<void()> &act);
    /// In a round with green, a button between the tiles and the others. It shows while they have a prompt.
    void addNoVote(const std::function<void()> &act);
    /// A button that gives the laptop back to the table.
    void addWayOut(const QString &name);
    /// If the match ended in a tie at the target.
    void offerPlayOff();
    QBoxLayout *buttons() const { return m_buttons; }

    Table &m_table;

private:
    QLabel *m_heading;
    QLabel *m_sentence;
    QGridLayout *m_grid;
    QBoxLayout *m_buttons;
    Button *m_noVote = nullptr;
    QList<std::pair<Choice, Tile *>> m_tiles;
};

} // namespace goodcard::bestcard
