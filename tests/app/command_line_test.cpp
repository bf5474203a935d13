#include "audio/wav_writer.h"
#include "labels/label_files.h"
#include "support/test_support.h"
#include "synthesis/demo_scene.h"
#include "workflows/program_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <cmath>

using namespace earmark;
using namespace earmark::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int code;
        QString output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    };

    Result run(const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(programFile("earmark"), arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Result run(const char* line) const { return run(QString(line).split(' ')); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        LabelTable table;
        for (unsigned seed = 1; seed <= 10; ++seed) {
            const DemoScene scene = synthesiseDemoScene(seed, 12, false);
            const QString name = QString("site/%1.wav").arg(seed);
            writeWav(writeFile(m_folder.filePath("audio/" + name), ""), scene.samples, demoSampleRate);
            table.files.push_back({name, scene.labels});
        }
        writeLabelFile(table, "dcase", m_folder.filePath("labels.tsv"));
        for (const char* line : {"add p.earmark audio", "import p.earmark labels.tsv",
                                 "train p.earmark -o m.safetensors --steps 150 --batch-size 4 --device cpu"}) {
            const Result result = run(line);
            QVERIFY2(result.code == 0, qPrintable(result.errors));
        }
    }

    void theModelFindsHeldOutEvents()
    {
        const QJsonObject scores = run("evaluate p.earmark m.safetensors --segment 0.05 --json").json();
        QCOMPARE(scores["files"].toInt(), 2);
        QVERIFY(scores["segment"]["f1"].toDouble() > 0.85);
        QVERIFY(scores["psds1"].toDouble() > 0.5 && scores["psds2"].toDouble() > 0.5);
        QCOMPARE(scores["classes"].toArray().size(), 4);
        for (const auto row : scores["classes"].toArray())
            VERIFY_NEAR(row.toObject()["auc"].toDouble(), 1, 0.05);
    }

    void detectionGoesOnPastABadFile()
    {
        writeFile(m_folder.filePath("bad.wav"), "RIFF");
        const Result result = run("detect m.safetensors bad.wav audio -o found.tsv");
        QCOMPARE(result.code, 1);
        QVERIFY(result.errors.startsWith("earmark: bad.wav: "));
        QCOMPARE(readLabelFile(m_folder.filePath("found.tsv")).files.front().fileName, "site/1.wav");

        QCOMPARE(run("export p.earmark --format tut -o exported.txt").code, 0);
        const QJsonObject scores = run("evaluate --reference exported.txt --estimate found.tsv --json").json();
        QCOMPARE(scores["files"].toInt(), 10);
        QVERIFY(scores["event"]["f1"].toDouble() > 0.8);
    }

    void detectionGivesTags()
    {
        const Result result = run("detect m.safetensors audio -o tags.tsv --format dcase-weak");
        QCOMPARE(result.errors, "");
        VERIFY_CONTAINS(result.output, "Tags found: ");
        const QJsonObject scores = run("evaluate --reference labels.tsv --estimate tags.tsv --json").json();
        QVERIFY(scores["segment"].isNull());
        QCOMPARE(scores["tagging"]["files"].toInt(), 10);
        QVERIFY(scores["tagging"]["f1"].toDouble() > 0.9);

        QCOMPARE(run("add tagged.earmark audio --split train").code, 0);
        QCOMPARE(run("import tagged.earmark tags.tsv").code, 0);
        const QJsonObject own = run("evaluate tagged.earmark m.safetensors --split train --json").json();
        QVERIFY(own["event"].isNull());
        QCOMPARE(own["tagging"]["f1"].toDouble(), 1.0);
    }

    void aComparisonGoesOnPastAFailedRunAndIsReused()
    {
        const QString model = run("info p.earmark --json").json()["active_model"].toString();
        const QStringList common =
            QString("compare p.earmark --steps 12 --batch-size 2 --seeds 1 --run crnn --json").split(' ');
        const Result first = run(common + QString("-o here --jobs 2 --run cbrnn,init=labels.tsv,name=bad").split(' '));
        QCOMPARE(first.code, 1);
        VERIFY_CONTAINS(first.errors, "earmark: bad, seed 0: ");
        const QJsonValue row = QJsonValue(first.json())["rows"][0];
        QCOMPARE(run("info p.earmark --json").json()["active_model"].toString(), model);

        const QFileInfo trained = QDir(m_folder.filePath("here/models")).entryInfoList({"crnn*.safetensors"}).at(0);
        const QJsonValue scores =
            run({"evaluate", "p.earmark", trained.filePath(), "--segment", "0.05", "--json"}).json();
        VERIFY_NEAR(row["segment_f1"]["mean"].toDouble(-1), scores["segment"]["f1"].toDouble(), 0.01);

        const QDateTime written = trained.lastModified();
        QCOMPARE(run(common + QStringList{"-o", "here", "--split", "validation"}).code, 0);
        QCOMPARE(QFileInfo(trained.filePath()).lastModified(), written);

        QVERIFY(QDir(m_folder.path()).mkdir("there") && QDir(m_folder.path()).rename("here/results", "there/results"));
        QCOMPARE(QJsonValue(run(common + QStringList{"-o", "there"}).json())["rows"][0], row);
        QCOMPARE(QDir(m_folder.filePath("there")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).join(' '),
                 "comparison.csv comparison.json comparison.md convergence.csv convergence.json convergence.pdf "
                 "convergence.png results");
    }

    void detectionIntoAFolderKeepsLabelsThatWereThere()
    {
        const QString own = writeFile(m_folder.filePath("out/1.txt"), "1\t2\tmine\n");
        VERIFY_CONTAINS(run("detect m.safetensors audio/site -o out --format audacity").errors, "out/1.txt~");
        QCOMPARE(run("detect m.safetensors audio/site -o out --format audacity").errors, "");
        QCOMPARE(readLabelFile(own + '~').files.front().labels.at(0).className, "mine");
    }

    void editedAudioIsAcceptedOnlyOnRequest()
    {
        const auto rewrite = [&](unsigned seed, double seconds) {
            writeWav(m_folder.filePath("edited.wav"), synthesiseDemoScene(seed, seconds, false).samples,
                     demoSampleRate);
        };
        rewrite(1, 1);
        QCOMPARE(run("add edited.earmark edited.wav --split test").code, 0);
        rewrite(2, 1);
        VERIFY_CONTAINS(run("add edited.earmark edited.wav").errors, "holds other audio");
        QCOMPARE(run("add edited.earmark edited.wav --keep-labels").code, 0);
        QCOMPARE(run("info edited.earmark --json").json()["seconds_by_split"].toObject()["test"].toDouble(), 1.0);
        rewrite(2, 2);
        QCOMPARE(run("add edited.earmark edited.wav --keep-labels").code, 1);
    }

    void eventsAreWholeAcrossEveryChunkEdgeAndAtTheEnd()
    {
        // Chunks start every 3.75 s, so a period of 2.3 s puts alarms on their edges in every phase.
        const DemoScene scene = synthesiseDemoScene(1, 12, false);
        const TimedLabel alarm = scene.labels.front();
        const auto sampleAt = [](double seconds) { return std::lround(seconds * demoSampleRate); };
        const int repeats = 45;
        std::vector<float> samples;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const auto background = synthesiseDemoScene(repeat, 0.5, false).samples;
            while (std::ssize(samples) < sampleAt(2.3 * repeat + 1))
                samples.push_back(background[samples.size() % background.size()]);
            samples.insert(samples.end(), scene.samples.begin() + sampleAt(alarm.time.start),
                           scene.samples.begin() + sampleAt(alarm.time.end));
        }
        writeWav(m_folder.filePath("long.wav"), samples, demoSampleRate);

        QCOMPARE(run("detect m.safetensors long.wav -o long.txt --format audacity").code, 0);
        auto found = readLabelFile(m_folder.filePath("long.txt")).files.front().labels;
        std::erase_if(found, [&](const TimedLabel& label) { return label.className != alarm.className; });
        QCOMPARE(std::ssize(found), repeats);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            VERIFY_NEAR(found[repeat].time.start, 2.3 * repeat + 1, 0.15);
            VERIFY_NEAR(found[repeat].time.length(), alarm.time.length(), 0.2);
        }
        VERIFY_NEAR(found.back().time.end, static_cast<double>(samples.size()) / demoSampleRate, 0.03);
    }

    void infoDescribesEachKindOfFile()
    {
        const QJsonObject audio = run("info audio/site/1.wav --json").json();
        QCOMPARE(audio["sample_rate"].toInt(), demoSampleRate);
        QCOMPARE(audio["channels"].toInt(), 1);
        QCOMPARE(audio["duration"].toDouble(), 12.0);
        QCOMPARE(run("info p.earmark --json").json()["seconds_by_split"].toObject()["train"].toDouble(), 72.0);
        QCOMPARE(run("info m.safetensors --json").json()["classes"].toArray().first().toString(), "alarm");
        VERIFY_CONTAINS(run("info m.safetensors").output, "architecture: compact");
    }

    void everyCommandHasHelp()
    {
        const QString overview = run("--help").output;
        for (const QString command : {"add", "import", "export", "info", "train", "detect", "predict", "evaluate"}) {
            VERIFY_CONTAINS(overview, "  " + command + ' ');
            VERIFY_CONTAINS(run({command, "--help"}).output, "Usage: earmark " + command);
        }
    }

    void aFailureIsOneLine_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("trian p.earmark") << "trian: no such file or command";
        QTest::newRow("add x.wav audio") << "x.wav: is named like audio";
        QTest::newRow("add audio p.earmark") << "where a project";
        QTest::newRow("detect audio m.safetensors -o x") << "where a model";
        QTest::newRow("evaluate p.earmark") << "PROJECT MODEL";
        QTest::newRow("train p.earmark") << "--output is required";
        QTest::newRow("train p.earmark -o x --steps many") << "--steps takes a whole number";
        QTest::newRow("train p.earmark -o x --model other") << "cbrnn";
        QTest::newRow("train p.earmark -o nowhere/x") << "nowhere/x: cannot be written";
        QTest::newRow("train labels.tsv -o x") << "labels.tsv: is not an Earmark project";
        QTest::newRow("detect labels.tsv audio -o x") << "labels.tsv: is not a model file";
        QTest::newRow("detect m.safetensors audio -o m.safetensors") << "will not be replaced";
        QTest::newRow("detect m.safetensors audio -o x --format other") << "audacity";
        QTest::newRow("import p.earmark audio/site/1.wav") << "audio/site/1.wav: ";
        QTest::newRow("evaluate --reference labels.tsv --estimate labels.tsv --segment 0")
            << "--segment takes a number";
        QTest::newRow("info p.earmark --frobnicate") << "frobnicate";
    }

    void aFailureIsOneLine()
    {
        QFETCH(QString, cause);
        const Result result = run(QTest::currentDataTag());
        QCOMPARE(result.code, 1);
        QCOMPARE(result.output, "");
        QCOMPARE(result.errors.count('\n'), 1);
        VERIFY_CONTAINS(result.errors, cause);
        QVERIFY(!QFile::exists(m_folder.filePath("x")));
    }

    void cudaFailsRatherThanFallsBack()
    {
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        const Result result = run("detect m.safetensors audio -o x --device cuda");
        qunsetenv("CUDA_VISIBLE_DEVICES");
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.errors, "CUDA cannot be used");
    }

    void evaluateGivesThePublishedScores()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto evaluate = [&](const QString& reference, const QString& estimate) {
            return run({"evaluate", "--reference", referencePath("metrics/" + reference), "--estimate",
                        referencePath("metrics/" + estimate), "--json"})
                .json();
        };
        const QJsonObject tut = evaluate("tut/street_fold1_reference.txt", "tut/street_fold1_detected.txt");
        QCOMPARE(tut["segment"]["error_rate"].toDouble(), 1.0616698292220115);
        const QJsonObject desed = evaluate("desed/reference.tsv", "desed/predictions.csv");
        VERIFY_NEAR(desed["segment"]["f1"].toDouble(), 0.7547, 0.00005);
        VERIFY_NEAR(desed["segment"]["macro_f1"].toDouble(), 0.6935, 0.00005);
        VERIFY_NEAR(desed["event"]["f1"].toDouble(), 0.4095, 0.00005);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
