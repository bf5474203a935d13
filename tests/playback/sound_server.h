#pragma once

#include "support/test_support.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <span>

namespace earmark::test {

/// A PulseAudio server of the test's own, with a null sink that is recorded. Start it before anything plays.
class SoundServer {
public:
    static constexpr int rate = 48000;
    static constexpr int patienceMilliseconds = 60'000;

    SoundServer()
    {
        QObject::connect(&m_recorder, &QProcess::readyRead, [this] { collect(); });
    }
    ~SoundServer() { stop(); }

    void start()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty())
            QSKIP("pulseaudio is not installed");

        // Neither the server nor its clients may reach the desktop's sound or its bus.
        for (const char* name : {"XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(name, m_folder.path().toLocal8Bit());
        qputenv("PULSE_SERVER", ("unix:" + socket()).toLocal8Bit());
        qputenv("PULSE_COOKIE", m_folder.filePath("cookie").toLocal8Bit());
        qputenv("DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + m_folder.filePath("no-bus")).toLocal8Bit());
        qputenv("QT_AUDIO_BACKEND", "pulseaudio");

        // Without rewinds the monitor gets every sample once. Should the test crash, the idle server ends itself.
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60", "--disable-shm=yes",
                        "--realtime=no", "--high-priority=no",
                        QString("--load=module-null-sink rate=%1 channels=1 format=float32le norewinds=1").arg(rate),
                        QString("--load=module-native-protocol-unix auth-anonymous=1 socket='%1'").arg(socket())});
        QVERIFY2(waitFor([&] { return QFileInfo::exists(socket()); }), m_server.readAllStandardError());

        m_recorder.start("parec", rawFormat() << "--device=null.monitor");
        QVERIFY2(waitFor([this] { return m_silentFor > 0; }), m_recorder.readAllStandardError());
    }

    void stop()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
    }

    /// What has sounded, without digital silence: a busy machine may put gaps anywhere.
    const std::vector<float>& heard() const { return m_heard; }
    std::span<const float> latest(std::size_t count) const
    {
        return std::span(m_heard).last(std::min(count, m_heard.size()));
    }

    /// Waits for all that was played to arrive, and starts afresh. On a busy machine the recording can be seconds
    /// behind, so a mark is sent after it, louder than the limiter lets anything be.
    std::vector<float> takeHeard()
    {
        constexpr float mark = 1;
        QProcess marker;
        marker.start("pacat", rawFormat());
        marker.write(reinterpret_cast<const char*>(&mark), sizeof(mark));
        marker.closeWriteChannel();
        if (waitFor(
                [&] { return marker.state() == QProcess::NotRunning && !m_heard.empty() && m_heard.back() == mark; }))
            m_heard.pop_back();
        return std::exchange(m_heard, {});
    }

    static bool waitFor(const std::function<bool()>& isDone) { return QTest::qWaitFor(isDone, patienceMilliseconds); }

private:
    static QStringList rawFormat()
    {
        return {"--raw", "--format=float32ne", "--channels=1", QString("--rate=%1").arg(rate), "--latency-msec=10"};
    }

    QString socket() const { return m_folder.filePath("socket"); }

    void collect()
    {
        std::vector<float> samples(m_recorder.bytesAvailable() / sizeof(float));
        m_recorder.read(reinterpret_cast<char*>(samples.data()), std::ssize(std::as_bytes(std::span(samples))));
        for (const float sample : samples) {
            if (sample == 0) {
                ++m_silentFor;
                continue;
            }
            // A lone zero belongs to a wave.
            if (std::exchange(m_silentFor, 0) == 1)
                m_heard.push_back(0);
            m_heard.push_back(sample);
        }
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
    std::vector<float> m_heard;
    std::int64_t m_silentFor = 0;
};

} // namespace earmark::test
