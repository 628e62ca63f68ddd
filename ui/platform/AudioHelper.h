#pragma once

#include "ui/platform/AudioOrder.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

#include <memory>
#include <optional>

class QProcess;

namespace goodcard::desktop {

/// Runs goodcard_audio, so that a sound or speech library that crashes or hangs takes only that process with it.
/// The first order starts it. What it leaves unanswered is given once more, to a new one.
class AudioHelper : public QObject {
    Q_OBJECT
public:
    /// The same one for all who hold it.
    static std::shared_ptr<AudioHelper> shared();

    AudioHelper();
    ~AudioHelper() override;
    Q_DISABLE_COPY_MOVE(AudioHelper)

    /// Returns the number that the answer will have.
    int send(AudioOrder order);
    /// Has a stream stay open, in this process and in each that takes its place.
    void keepStream(bool kept);
    /// Silences everything, and leaves no process until the next order.
    void dismiss();
    bool isRunning() const { return m_process != nullptr; }

signals:
    /// `NoEngine` for an order that two processes have failed.
    void answered(int number, goodcard::desktop::VoiceState voice);

private:
    struct Unanswered {
        AudioOrder order;
        QDeadlineTimer worthRepeating;
    };

    void deliver(AudioOrder order, QDeadlineTimer worthRepeating);
    void start();
    void readAnswers();
    void recover();

    QProcess *m_process = nullptr;
    QList<Unanswered> m_unanswered;
    int m_lastNumber = 0;
    bool m_keepsStream = false;
    std::optional<int> m_loadingOrder; ///< The one for which this process loads its voice.
    bool m_maySpeak = false;
    QElapsedTimer m_age;
    QTimer m_watchdog;
    QTimer m_restart;
};

} // namespace goodcard::desktop
