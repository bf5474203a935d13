#include "audio/wav_writer.h"
#include "base/files.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/demo_project.h"
#include "workflows/program_files.h"
#include "workflows/recording_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>

#include <sys/resource.h>

using namespace earmark;
using namespace earmark::test;

class TrainingCommandTest : public QObject {
    Q_OBJECT

    void start(const QString& line, rlim_t dataBytes = 0)
    {
        m_process.setChildProcessModifier([dataBytes] {
            if (const rlimit limit{dataBytes, dataBytes}; dataBytes > 0)
                setrlimit(RLIMIT_DATA, &limit);
        });
        m_process.start(programFile("earmark"), line.split(' '));
    }

    int finish()
    {
        m_process.waitForFinished(-1);
        m_errors = m_process.readAllStandardError();
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

    void signalAfterValidation(int number)
    {
        for (QByteArray seen; !seen.contains("validation loss") && m_process.waitForReadyRead(-1);)
            seen += m_process.readAllStandardError();
        kill(static_cast<pid_t>(m_process.processId()), number);
    }

    QByteArray bytesOf(const QString& name) const { return readWholeFile(m_folder.filePath(name), 1 << 25); }

    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_errors;
    const QString m_training = "train Demo.earmark --model crnn --steps 30 --batch-size 2 --device cpu -o ";

private slots:
    void initTestCase()
    {
        Reporter quiet;
        createDemoProject(m_folder.path(), quiet);
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OMP_NUM_THREADS", "1");
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_folder.path());
        m_process.setReadChannel(QProcess::StandardError);
        start(m_training + "whole.safetensors");
        QVERIFY2(finish() == 0, qPrintable(m_errors));
    }

    void aRunGoesOnAfterCtrlCOrAKill()
    {
        for (const int number : {SIGINT, SIGKILL}) {
            const QString model = QString("signal-%1.safetensors").arg(number);
            start(m_training + model);
            signalAfterValidation(number);
            QCOMPARE(finish(), number == SIGINT ? 130 : -1);
            QCOMPARE(QFile::exists(m_folder.filePath(model)), number == SIGINT);

            QCOMPARE(QFile::exists(m_folder.filePath(QString("signal-%1.settings.json").arg(number))),
                     number == SIGINT);

            start("train Demo.earmark --resume --steps 40 -o " + model);
            QCOMPARE(finish(), 1);
            VERIFY_CONTAINS(m_errors, "has other settings than those given");
            start((number == SIGINT ? "train Demo.earmark -o " : m_training) + model + " --resume");
            QVERIFY2(finish() == 0, qPrintable(m_errors));
            QVERIFY(bytesOf(model) == bytesOf("whole.safetensors"));
        }
    }

    void lackOfMemoryIsOneLineAndKeepsTheModel()
    {
        const QByteArray good = bytesOf("whole.safetensors");
        start("train Demo.earmark --batch-size 512 --device cpu --progress none -o whole.safetensors", 1000 << 20);
        QCOMPARE(finish(), 1);
        QCOMPARE(m_errors, "earmark: whole.safetensors: there is not enough memory on cpu for a batch of 512; try a "
                           "smaller --batch-size.\n");
        QVERIFY(bytesOf("whole.safetensors") == good);
    }

    void featuresLargerThanMemoryStream()
    {
        // At 44.1 kHz these 70 minutes are 740 MB of features.
        constexpr int rate = 8000;
        constexpr std::int64_t length = std::int64_t{70} * 60 * rate;
        Reporter quiet;
        const QString path = m_folder.filePath("long.earmark");
        std::vector<float> samples(length);
        std::ranges::copy(sine(rate, 5, 500, 0.3), samples.begin() + length / 2);
        writeWav(m_folder.filePath("long.wav"), samples, rate);
        writeWav(m_folder.filePath("short.wav"), std::span(samples).subspan(length / 2, 10 * std::size_t{rate}), rate);
        addRecordings(path, {m_folder.filePath("long.wav")}, {.split = Split::Train}, quiet);
        addRecordings(path, {m_folder.filePath("short.wav")}, {.split = Split::Validation}, quiet);
        Project project = Project::open(path);
        project.addMissingClasses({"tone"});
        project.apply({.added = {.events = {{.recordingId = 1, .classId = 1, .span = {length / 2, length / 2 + 40000}},
                                            {.recordingId = 2, .classId = 1, .span = {0, 40000}}},
                                 .checked = {{1, 1, {0, length}}, {2, 1, {0, 80000}}}}});

        start("train long.earmark --model glu --width 0.0625 --sample-rate 44100 --steps 2 --batch-size 1 --device cpu "
              "-o long.safetensors",
              (rlim_t{600} + 40 * QThread::idealThreadCount()) << 20U);
        QVERIFY2(finish() == 0, qPrintable(m_errors));
    }
};

QTEST_GUILESS_MAIN(TrainingCommandTest)
#include "training_command_test.moc"
