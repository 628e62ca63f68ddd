#pragma once

#include "ui/common/Button.h"
#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

class Banner;
class StoryScreen;

/// A match that is over: the finale, which counts down from the most X's, then the story and the settled result.
class ResultScreen : public Board {
    Q_OBJECT
public:
    ResultScreen(Table &table, const HostActions &actions, const QList<QAction *> &resultActions);
    void refresh() override;

private:
    /// Counted from where the finale is, or from its end.
    void stepBy(int steps);

    void announceStep(const Standings &standings, int step);
    void announceWinners(const FinalView &view);

    Banner *m_banner;
    QWidget *m_cardPanel;
    StoryScreen *m_story;
    Button *m_next;
    Button *m_tell;
    Button *m_previous;
    Button *m_skip;
    Button *m_again;
    Button *m_tieBreak;
    QWidget *m_bar;
};

} // namespace goodcard::goodboy
