#pragma once

#include "ui/common/Art.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

// Small pieces that the screens of Good Boy! share.
namespace goodcard::goodboy {

/// A click leaves the focus where it is, so that Enter stays with the primary button.
Button *makeButton(const QString &name, const QString &label, const QKeySequence &key, QObject *context,
                   const std::function<void()> &onClick);

/// The buttons at the foot of a screen, all of one height.
QBoxLayout *makeAnswerRow(const QList<QWidget *> &buttons);

/// Puts `next` in place of whatever `holder` shows.
void replaceContent(QWidget *holder, QWidget *next);

/// The dog, a headline and a sentence that says what the table does now.
class Banner : public QWidget {
    Q_OBJECT
public:
    Banner();
    void tell(art::Mood mood, const QString &headline, const QString &advice);

private:
    Picture *m_dog;
    QLabel *m_headline;
    QLabel *m_advice;
};

} // namespace goodcard::goodboy
