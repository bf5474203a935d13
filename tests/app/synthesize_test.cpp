#include "audio/decoder.h"
#include "audio/wav_writer.h"
#include "base/error.h"
#include "base/files.h"
#include "labels/label_files.h"
#include "project/project.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/program_files.h"
#include "workflows/scene_export.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class SynthesizeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// What it wrote to standard error if it failed, and otherwise nothing.
    QString failureOf(const QString& arguments)
    {
        QProcess earmark;
        earmark.setWorkingDirectory(m_folder.path());
        earmark.start(programFile("earmark"), arguments.split(' '));
        return earmark.waitForFinished() && earmark.exitCode() == 0 ? "" : "failed: " + earmark.readAllStandardError();
    }

    QByteArray contentOf(const QString& name) { return readWholeFile(m_folder.filePath(name), 1 << 24); }

private slots:
    void initTestCase()
    {
        for (const QString name : {"sounds/dog/a.wav", "sounds/=owl, tawny/a.wav"})
            writeWav(writeFile(m_folder.filePath(name), {}), std::vector<float>(6000, 0.2F), 8000);
    }

    void aProjectTakesTheScenesAsTheyAre()
    {
        QCOMPARE(failureOf("synthesize sounds -o out --count 6 --seconds 3 --sample-rate 8000"), "");
        QCOMPARE(failureOf("add p.earmark out"), "");
        QCOMPARE(failureOf("import p.earmark out/labels.tsv"), "");
        const Project project = Project::open(m_folder.filePath("p.earmark"));
        QCOMPARE(project.recordings().size(), 6U);
        QCOMPARE(project.classes().at(0).name, "=owl, tawny");
        for (const Recording& recording : project.recordings()) {
            QCOMPARE(recording.length, 24000);
            std::vector<float> samples(recording.length);
            Decoder(recording.path).read(samples);
            std::vector<SampleSpan> sounding(recording.length);
            for (std::int64_t index = 0; index < recording.length; ++index)
                sounding[index] = {index, index + (samples[index] > 0 ? 1 : 0)};
            const RecordingLabels labels = project.labels(recording.id);
            QCOMPARE(labels.present(1).united(labels.present(2)), SampleSpans(sounding));
            QCOMPARE(labels.known(1), SampleSpans({recording.whole()}));
        }
    }

    void aSeedRepeatsInAnyFormat()
    {
        QCOMPARE(failureOf("synthesize sounds -o one --count 1 --seed 7 --snr -3:9 --format audacity"), "");
        QCOMPARE(failureOf("synthesize sounds -o two --count 2 --seed 7 --snr -3:9 --format csv"), "");
        QVERIFY(contentOf("one/scene-7-000001.wav") == contentOf("two/scene-7-000001.wav"));
        QVERIFY(contentOf("two/scene-7-000002.wav") != contentOf("two/scene-7-000001.wav"));
        const LabelTable one = readLabelFile(m_folder.filePath("one/labels/scene-7-000001.txt"));
        QCOMPARE(one.files.at(0).labels.at(0).time,
                 readLabelFile(m_folder.filePath("two/labels.csv")).files.at(0).labels.at(0).time);
    }

    void replacesNothing()
    {
        for (const QString name : {"labels.tsv", "scene-0-000002.wav"}) {
            writeFile(m_folder.filePath("mine/" + name), "mine");
            VERIFY_CONTAINS(failureOf("synthesize sounds -o mine --count 2"), name + ": exists");
            QCOMPARE(QDir(m_folder.filePath("mine")).entryList(QDir::Files), QStringList{name});
            QCOMPARE(contentOf("mine/" + name), "mine");
            QFile::remove(m_folder.filePath("mine/" + name));
        }
    }

    void refusesBadOptions()
    {
        VERIFY_CONTAINS(failureOf("synthesize sounds -o bad --snr 9:3"), "--snr takes a range");
        VERIFY_CONTAINS(failureOf("synthesize sounds -o bad --seconds 0"), "--seconds takes");
        VERIFY_CONTAINS(failureOf("synthesize sounds -o bad --format wav"), "no label format");
        VERIFY_CONTAINS(failureOf("synthesize sounds -o sounds/bad"), "would pass for sources");
        VERIFY_CONTAINS(failureOf("synthesize sounds -o sounds/dog/a.wav"), "is a file");
        QVERIFY(!QFileInfo::exists(m_folder.filePath("bad")));
    }

    void cancellingLeavesNothingBehind()
    {
        struct Cancelling : Reporter {
            void progress(const QString& /*stage*/, double fractionDone) override
            {
                if (fractionDone > 0.3)
                    throw Cancelled();
            }
        } cancelling;
        Reporter quiet;
        const SceneSynthesizer synthesizer(loadSounds({m_folder.filePath("sounds")}, 8000, quiet).bank, {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportScenes(synthesizer, {m_folder.filePath("cut"), 20}, cancelling));
        QVERIFY(!QFileInfo::exists(m_folder.filePath("cut")));
    }
};

QTEST_GUILESS_MAIN(SynthesizeTest)
#include "synthesize_test.moc"
