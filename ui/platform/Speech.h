#pragma once

#include <QLocale>
#include <QObject>

#include <memory>

namespace goodcard::desktop {

class AudioHelper;

/// Says lines aloud, through the `AudioHelper`. Nothing is loaded before the first call, and no call waits.
/// It leaves the floor to a screen reader.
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
    /// `problem` tells the host why nothing is said, and what would help. It is empty if the language can be spoken.
    void checked(const QString &problem);

private:
    bool givesWay();
    void report(const QString &problem);

    std::shared_ptr<AudioHelper> m_helper;
    int m_awaited = 0;
    bool m_hasSpoken = false;
    QString m_problem;
};

} // namespace goodcard::desktop
