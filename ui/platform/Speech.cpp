#include "ui/platform/Speech.h"

#include "ui/platform/Desktop.h"
#include "ui/platform/Installation.h"
#include "ui/platform/SpeechEngine.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QThread>

#include <atomic>
#include <optional>

namespace goodcard::desktop {

namespace {

/// One for all engines, since Speech Dispatcher's plugin keeps an unguarded list of them. It ends with the application.
QThread *engineThread()
{
    static QThread *const thread = [] {
        auto *started = new QThread;
        started->start();
        qAddPostRoutine([] {
            engineThread()->quit();
            if (engineThread()->wait(std::chrono::seconds(5))) // An engine that hangs must not keep the program.
                delete engineThread();
        });
        return started;
    }();
    return thread;
}

} // namespace

/// Lives on the engine's thread. Only `post` and `cutOff` are called from outside it.
class Speech::Worker : public QObject {
    Q_OBJECT
public:
    ~Worker() override { stop(); }

    template <class Job> void post(Job job) { QMetaObject::invokeMethod(this, std::move(job), Qt::QueuedConnection); }

    /// Makes stale every line that is still waiting, and returns the number of the next.
    int cutOff() { return ++m_latest; }

    bool prepare(const QLocale &language)
    {
        if (!m_triedLoading) {
            m_triedLoading = true;
            const QFunctionPointer make = QLibrary::resolve(helperPath("goodcard_speech"), "goodcardMakeSpeechEngine");
            m_engine.reset(make ? reinterpret_cast<decltype(&goodcardMakeSpeechEngine)>(make)() : nullptr);
        }
        if (m_engine && m_language != language) {
            m_language = language;
            m_hasVoice = m_engine->chooseVoice(language);
        }
        emit prepared(m_engine != nullptr, m_hasVoice);
        return m_hasVoice;
    }

    void say(int number, const QString &line, const QLocale &language, qreal volume)
    {
        if (prepare(language) && number == m_latest)
            m_engine->say(line, std::clamp(volume, 0.0, 1.0));
        else
            stop();
    }

    void stop()
    {
        if (m_engine)
            m_engine->stop();
    }

signals:
    void prepared(bool hasEngine, bool hasVoice);

private:
    std::unique_ptr<SpeechEngine> m_engine;
    std::optional<QLocale> m_language;
    std::atomic<int> m_latest = 0;
    bool m_triedLoading = false;
    bool m_hasVoice = false;
};

Speech::Speech(QObject *parent)
    : QObject(parent)
{
}

Speech::~Speech()
{
    if (m_worker) {
        m_worker->cutOff();
        m_worker->deleteLater();
    }
}

void Speech::prepare(const QLocale &language)
{
    worker().post([worker = m_worker, language] { worker->prepare(language); });
}

void Speech::say(const QString &line, const QLocale &language, qreal volume)
{
    const int number = worker().cutOff();
    m_worker->post(
        [worker = m_worker, number, line, language, volume] { worker->say(number, line, language, volume); });
}

void Speech::stop()
{
    if (m_worker) {
        m_worker->cutOff();
        m_worker->post([worker = m_worker] { worker->stop(); });
    }
}

Speech::Worker &Speech::worker()
{
    if (m_worker)
        return *m_worker;
    m_worker = new Worker;
    m_worker->moveToThread(engineThread());
    connect(m_worker, &Worker::prepared, this, [this](bool hasEngine, bool hasVoice) {
        //: %1 says how to get one.
        const QString noEngine = tr("This laptop has no speech engine. %1");
        //: %1 says how to get one.
        const QString noVoice = tr("This laptop has no voice for this language. %1");
        m_problem = hasVoice ? QString() : (hasEngine ? noVoice : noEngine).arg(voiceHint());
        emit checked(m_problem);
    });
    return *m_worker;
}

} // namespace goodcard::desktop

#include "Speech.moc"
