#pragma once

#include "core/common/Settings.h"
#include "ui/goodboy/Board.h"

class QBoxLayout;
namespace goodcard {
class Button;
}

namespace goodcard::goodboy {

class Banner;
class EventList;
class LatestStep;

/// The telling, one question at a time, and the story of a finished match.
class TellingBoard : public Board {
    Q_OBJECT
public:
    TellingBoard(Table &table, const Settings &settings, const HostActions &actions);
    void refresh() override;

private:
    using Questions = QList<Telling::Question>;

    const Telling &telling() const { return *m_table.state().telling; }
    void addTellingButtons(const HostActions &actions);
    void addCheckButtons();
    void addStoryButtons();
    /// Shown while one of those questions is up.
    Button *offer(const Questions &questions, Button *button);
    Button *offer(const Questions &questions, const char *name, const QString &label, const QKeySequence &key,
                  const std::function<Attempt(Teller &)> &answer);

    Banner *m_banner;
    QWidget *m_dog;
    QWidget *m_sheets;
    LatestStep *m_latest;
    EventList *m_steps;
    QWidget *m_hint;
    QBoxLayout *m_buttons;
    QList<std::pair<Button *, Questions>> m_offers;
    Button *m_resume = nullptr;
    Button *m_quote = nullptr;
};

} // namespace goodcard::goodboy
