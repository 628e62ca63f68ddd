#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard {
class Button;
}

namespace goodcard::goodboy {

class Banner;
class CardSheet;
class StoryScreen;

/// A match that is over: the finale, which counts down from the most X's, then the story and the settled result.
class ResultScreen : public Board {
    Q_OBJECT
public:
    ResultScreen(const Table &table, const HostActions &actions, bool withFinale);
    void refresh() override;

private:
    void goTo(Cue::Kind kind, int step = 0);

    void announceStep(const Standings &standings);
    void announceWinners(const FinalView &view);

    Cue::Kind m_kind;
    int m_step = 0;

    Banner *m_banner;
    CardSheet *m_card;
    QWidget *m_cardPanel;
    StoryScreen *m_story;
    Button *m_next;
    Button *m_tell;
    Button *m_previous;
    Button *m_skip;
    Button *m_again;
    QWidget *m_bar;
};

} // namespace goodcard::goodboy
