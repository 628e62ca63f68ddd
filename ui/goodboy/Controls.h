#pragma once

#include "core/goodboy/Moves.h"
#include "ui/common/Art.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

// Small pieces that the screens of Good Boy! share.
namespace goodcard::goodboy {

/// A click leaves the focus where it is, so that Enter stays with the primary button.
Button *makeButton(const QString &name, const QString &label, const QKeySequence &key, QObject *context,
                   const std::function<void()> &onClick);
Button *makeButton(QAction *action);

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

/// Chooses between a catch and a challenge.
class KindSwitch : public QWidget {
    Q_OBJECT
public:
    KindSwitch();
    EntryKind kind() const;
    void setKind(EntryKind kind);

signals:
    /// By the user.
    void switched();

private:
    Button *m_catch;
    Button *m_challenge;
};

} // namespace goodcard::goodboy
