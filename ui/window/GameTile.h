#pragma once

#include "core/match/Views.h"
#include "ui/common/Button.h"

namespace goodcard {

/// The big button on the home page that sets up a game, drawn like the lid of its box.
class GameTile : public Button {
    Q_OBJECT
public:
    GameTile(GameKind game, const QKeySequence &key);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    GameKind m_game;
};

} // namespace goodcard
