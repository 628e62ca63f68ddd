#pragma once

#include <QLocale>
#include <QObject>

namespace goodcard::desktop {

/// Says lines aloud. Nothing is loaded before the first call, and no call waits: the engine has a thread of its own.
class Speech : public QObject {
    Q_OBJECT
public:
    explicit Speech(QObject *parent = nullptr);
    /// Falls silent.
    ~Speech() override;

    /// Loads the engine and the voice ahead of the first line, which can take a second, and emits `checked`.
    void prepare(const QLocale &language);
    /// Plain text, at a volume from 0 to 1. Cuts off the line before, and emits `checked`.
    void say(const QString &line, const QLocale &language, qreal volume);
    void stop();

    /// As `checked` last gave it.
    QString problem() const { return m_problem; }

signals:
    /// `problem` tells the host what is missing and how to get it. It is empty if the language can be spoken.
    void checked(const QString &problem);

private:
    class Worker;

    Worker &worker();

    Worker *m_worker = nullptr; ///< Outlives this for as long as the engine takes to close.
    QString m_problem;
};

} // namespace goodcard::desktop
