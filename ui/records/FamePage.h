#pragma once

#include "core/match/Library.h"
#include "core/stats/HallOfFame.h"
#include "ui/common/Desk.h"
#include "ui/records/PartyList.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QLabel;

namespace goodcard {

class Button;
class FameModel;
class PeriodPicker;
class TrophyWall;
class WinsChart;

/// The hall of fame: a wall of cups, and beside it the chosen player's record and the race for wins.
class FamePage : public QWidget {
    Q_OBJECT
public:
    FamePage(Desk &desk, Library &library, QDate today, const OpenParty &openParty);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QBoxLayout *makeFilters();
    QWidget *makeSide();
    QWidget *makeEmptyHall();
    std::optional<GameKind> game() const;
    const FameEntry *chosen() const;

    void reload();
    void offerMeasures();
    void rank();
    void showChosen();

    Desk &m_desk;
    Library &m_library;
    HallOfFame m_hall;
    QString m_chosenId; ///< Stays chosen when the order changes.
    FameModel *m_model;
    TrophyWall *m_wall;
    QButtonGroup *m_games;
    PeriodPicker *m_period;
    QComboBox *m_measure;
    QLabel *m_count;
    QLabel *m_name;
    std::array<QLabel *, gameWords.size()> m_feats{};
    WinsChart *m_chart;
    Button *m_merge;
    Button *m_separate;
    PartyList *m_parties;
    QWidget *m_shelves;
    QWidget *m_side;
    QWidget *m_empty;
    QBoxLayout *m_filters;
    QBoxLayout *m_body;
};

} // namespace goodcard
