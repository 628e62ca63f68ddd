#pragma once

#include "core/common/Clock.h"
#include "core/match/Library.h"
#include "ui/common/Button.h"
#include "ui/common/Desk.h"

namespace goodcard {

/// Puts the oldest forgotten match away, and hides while there is none.
class PutAwayButton : public Button {
    Q_OBJECT
public:
    PutAwayButton(Desk &desk, Library &library, const Clock &clock, QWidget *parent);

private:
    void findForgotten();

    Library &m_library;
    const Clock &m_clock;
    QString m_match;
};

} // namespace goodcard
