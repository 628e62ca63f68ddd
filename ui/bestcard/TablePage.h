#pragma once

#include "ui/bestcard/Stage.h"

namespace goodcard::bestcard {

class ScoreTable;

/// A best card! match on the laptop: the stage that the round has reached, beside the scores.
class TablePage : public QWidget {
    Q_OBJECT
public:
    TablePage(Desk &desk, std::shared_ptr<Match> match);

private:
    const PublicView &view() const { return std::get<PublicView>(m_match->publicView()); }
    void addOverrules();
    void voidRound();
    bool areLooksSkipped() const;
    void takeStep(Step step);
    void followMatch();
    Step firstStep(const PublicView &before) const;
    void showStep(Step step);
    Stage *makeStage(Step step);
    void refresh();

    Desk &m_desk;
    std::shared_ptr<Match> m_match;
    PublicView m_shown; ///< What the stage was made for.
    Step m_step;
    Stage *m_stage = nullptr;
    QBoxLayout *m_stageColumn;
    QLabel *m_status;
    QWidget *m_timer;
    ScoreTable *m_scores;
    QAction *m_correct = nullptr;
    QAction *m_void = nullptr;
    QAction *m_last = nullptr;
    QAction *m_finish = nullptr;
    QAction *m_leave = nullptr;
    QAction *m_hidden = nullptr;
};

} // namespace goodcard::bestcard
