#include "base/files.h"
#include "labels/label_files.h"
#include "sound_project.h"
#include "support/test_support.h"
#include "workflows/prediction_cache.h"
#include "workflows/program_files.h"

#include <QJsonDocument>
#include <QProcess>

using namespace earmark;
using namespace earmark::test;

class CommandsTest : public QObject {
    Q_OBJECT

    /// Returns what it prints, or nothing if it fails.
    QByteArray run(const QString& line)
    {
        QProcess process;
        process.setWorkingDirectory(m_made.at("."));
        process.start(programFile("earmark"), line.split(' '));
        process.waitForFinished(-1);
        m_errors = process.readAllStandardError();
        return process.exitCode() == 0 ? process.readAllStandardOutput() : QByteArray();
    }

    QJsonDocument runForJson(const QString& line) { return QJsonDocument::fromJson(run(line + " --json")); }
    QByteArray projectBytes() const { return readWholeFile(m_made.project.path(), 1 << 24); }
    QFileInfoList models() const { return QDir(m_made.at("out/models")).entryInfoList({"*.safetensors"}); }

    SoundProject m_made;
    QString m_errors;
    const QString m_briefly = " --steps 20 --batch-size 2 --width 0.25 --without unlabelled --device cpu";

private slots:
    /// Eight training recordings and one each for validation and test have a labelled call. The last is unlabelled.
    void initTestCase()
    {
        qputenv("OMP_NUM_THREADS", "1");
        m_made.project.addMissingClasses({"call"});
        for (int index = 0; index < 11; ++index) {
            const SecondSpan time{0.5 + 0.1 * index, 1.5 + 0.1 * index};
            const Recording recording = m_made.add(8000, 4, {{time, 800, 1200}});
            if (index == 10)
                continue;
            m_made.project.setSplits(recording.fingerprint,
                                     {{recording.whole(), static_cast<Split>(std::max(0, index - 7))}});
            m_made.project.apply({.added = {.events = {{0, recording.id, 1, recording.samples(time)}},
                                            .checked = {{recording.id, 1, recording.whole()}}}});
        }
    }

    void similarSoundsComeAsProposals()
    {
        const LabelTable table = readLabelFile(
            writeFile(m_made.at("m.tsv"), run("similar p.earmark r1.wav 0.5 1.5 --count 10 --label call")));
        QVERIFY(table.isPrediction && !table.isComplete);
        QCOMPARE(table.files.size(), 10);
        QCOMPARE(table.files[0].labels.at(0).className, "call");
    }

    void badInputGetsOneLine()
    {
        for (const auto& [line, cause] : {std::pair("similar p.earmark r1.wav 2 1", "r1.wav: START and END"),
                                          {"similar p.earmark r1.wav 1 2 --band 5", "--band takes"},
                                          {"queue p.earmark --doubts", "p.earmark: only a model"},
                                          {"index p.earmark r1.wav", "r1.wav: "},
                                          {"simulate p.earmark -o out --budgets 5,nan", "--budgets takes"}}) {
            QVERIFY(run(line).isEmpty());
            VERIFY_CONTAINS(m_errors, cause);
            QCOMPARE(m_errors.count('\n'), 1);
        }
    }

    void aSimulationIsTakenUpAgainAndChangesNothing()
    {
        const QByteArray before = projectBytes();
        const QString line = "simulate p.earmark -o out --budgets 25,50 --seeds 1" + m_briefly;
        const QJsonDocument table = runForJson(line);
        QVERIFY2(table["rows"].toArray().size() == 2, qPrintable(m_errors));
        VERIFY_NEAR(table["rows"][1]["queue_minutes"].toDouble(), 16.0 / 60, 1e-9);
        VERIFY_NEAR(table["rows"][0]["random_minutes"].toDouble(), 8.0 / 60, 1e-9);
        QVERIFY(table["rows"][1]["queue_f1"].toDouble() > 0.3);
        QVERIFY(QFile::exists(m_made.at("out/simulation.png")));

        const QDateTime end = QDateTime::currentDateTime();
        QCOMPARE(runForJson(line), table);
        QCOMPARE(models().size(), 4);
        QVERIFY(std::ranges::all_of(models(), [&](const QFileInfo& file) { return file.lastModified() < end; }));
        QCOMPARE(projectBytes(), before);
    }

    void aModelIndexesSearchesAndPicks()
    {
        const QString path = models().at(0).filePath();
        run("index p.earmark " + path);
        const ModelInfo model = readModelInfo(path);
        for (const Recording& recording : m_made.project.recordings())
            QVERIFY(isIndexed(recording, model) && hasCachedScores(model, recording));
        QCOMPARE(runForJson("queue p.earmark " + path)["passages"][0]["filename"], "r11.wav");
        QVERIFY(runForJson("queue p.earmark --doubts " + path)["doubts"].isArray());

        const QJsonValue match = runForJson("similar p.earmark r1.wav 0.5 1.5 " + path)["matches"][0];
        const int index = match["filename"].toString().chopped(4).mid(1).toInt() - 1;
        VERIFY_NEAR(match["onset"].toDouble(), 0.5 + 0.1 * index, 0.06);
    }

    void theLearningCurveHasPointsAndAVerdict()
    {
        const QJsonDocument curve = runForJson("learning-curve p.earmark" + m_briefly);
        QVERIFY2(curve["points"].toArray().size() == 3, qPrintable(m_errors));
        VERIFY_NEAR(curve["points"][0]["minutes"].toDouble(), 8.0 / 60, 1e-9);
        VERIFY_NEAR(curve["points"][2]["minutes"].toDouble(), 32.0 / 60, 1e-9);
        QVERIFY(curve["points"][2]["f1"].toDouble() > 0.3);
        VERIFY_CONTAINS(curve["verdict"].toString(), "last doubling");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
