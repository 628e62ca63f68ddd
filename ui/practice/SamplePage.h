#pragma once

#include "ui/practice/SampleStory.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace goodcard {

class Button;
class Picture;

/// The scenes of the sample weekend: a situation, the learner's choice, and what came of it.
class SamplePage : public QWidget {
    Q_OBJECT
public:
    SamplePage();

signals:
    void played(const QList<goodcard::sample::Deed> &deeds);

private:
    void showScene();
    void showAnswer(const sample::Choice &choice);
    void draw(art::Mood mood, const QString &headline, const QString &text, const QList<Button *> &buttons);

    QList<sample::Scene> m_scenes = sample::scenes();
    qsizetype m_scene = 0;
    QList<sample::Deed> m_deeds;
    Picture *m_dog;
    QLabel *m_when;
    QLabel *m_headline;
    QLabel *m_text;
    QLabel *m_marks;
    QBoxLayout *m_buttons;
};

} // namespace goodcard
