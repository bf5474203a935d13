#include "audio/audio_info.h"
#include "model/model_file.h"
#include "project/project.h"
#include "support/field_recordings.h"

#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>

#include <cstring>
#include <filesystem>

using namespace earmark;
using namespace earmark::test;

class DetectTest : public QObject, FieldRecordings {
    Q_OBJECT

    Result detect(const QString& arguments) const { return run("detect m.safetensors " + arguments); }

    QMap<QString, QByteArray> contents(const QString& folder) const
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator entries(path(folder), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            const QString name = QDir(path(folder)).relativeFilePath(entries.next());
            // ELAN's files say when they were written.
            static const QRegularExpression date(" DATE=[^ ]+");
            files[name] = QString::fromLatin1(content(folder + '/' + name)).remove(date).toLatin1();
        }
        return files;
    }

    LabelTable m_found;
    qsizetype m_events = 0;

private slots:
    void initTestCase()
    {
        QCOMPARE(prepare(), "");
        QCOMPARE(detect("audio -o whole.csv --format csv").code, 0);
        m_found = readLabelFile(path("whole.csv"));
        QVERIFY(m_found.isPrediction);
        for (const FileLabels& file : m_found.files)
            m_events += std::ssize(file.labels);
        QVERIFY(m_events > count);
    }

    // A kill or a power cut may leave the journal cut off anywhere.
    void goesOnFromAnyPartOfItsJournal()
    {
        const QByteArray journal = content(".whole.csv.journal");
        for (const qsizetype kept :
             {qsizetype{20}, journal.size() / 3, journal.indexOf('\n', journal.size() / 2), journal.size() - 1}) {
            writeFile(path(".cut.csv.journal"), journal.first(kept) + QByteArray(kept % 7, '\0'));
            const Result result = detect("audio -o cut.csv --format csv");
            QCOMPARE(content("cut.csv"), content("whole.csv"));
            QCOMPARE(content(".cut.csv.journal"), journal);
            if (const auto done = journal.first(kept).count('\n') - 1; done > 0)
                VERIFY_CONTAINS(result.output, QString("finished: %1.").arg(done));
        }
    }

    void goesOnAfterAKill()
    {
        write("slow/a.wav", 1, 5);
        write("slow/b.wav", 2, 200);
        QProcess process;
        start(process, "detect m.safetensors slow -o killed.tsv");
        while (content(".killed.tsv.journal").count('\n') < 2 && process.state() != QProcess::NotRunning)
            process.waitForFinished(2);
        process.kill();
        process.waitForFinished();
        VERIFY_CONTAINS(detect("slow -o killed.tsv").output, "an earlier run had finished");
        QCOMPARE(detect("slow -o spared.tsv").code, 0);
        QCOMPARE(content("killed.tsv"), content("spared.tsv"));
    }

    void repeatsWhatHasChanged()
    {
        // Another card in the same slot.
        write("card/a.wav", 1, 6);
        QCOMPARE(detect("card -o card.tsv").code, 0);
        const QByteArray first = content("card.tsv");
        const QDateTime time = QFileInfo(path("card/a.wav")).lastModified();
        write("card/a.wav", 2, 6);
        QFile file(path("card/a.wav"));
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(time, QFile::FileModificationTime));
        QVERIFY(!detect("card -o card.tsv").output.contains("earlier"));
        const QByteArray second = content("card.tsv");
        QVERIFY(second != first);

        QVERIFY(!detect("card -o card.tsv --restart").output.contains("earlier"));
        QCOMPARE(detect("unplugged -o card.tsv --threshold 1").code, 1);
        VERIFY_CONTAINS(detect("card -o card.tsv").output, "finished: 1.");
        QCOMPARE(content("card.tsv"), second);
        QVERIFY(!detect("card -o card.tsv --threshold 1").output.contains("earlier"));
        QVERIFY(content("card.tsv").size() < second.size());
    }

    void namesWhatItCouldNotReadAndTriesAgain()
    {
        const QByteArray sound = content("audio/" + nameOf(0));
        writeFile(path("worn/good.wav"), sound);
        writeFile(path("worn/cut.wav"), sound.first(sound.size() / 2));
        writeFile(path("worn/empty.wav"), "");
        QVERIFY(QFile::link("nowhere.wav", path("worn/link.wav")));
        const Result result = detect("worn -o worn.tsv");
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.output, "Files read: 2 of 4.");
        VERIFY_CONTAINS(result.output, "part: 3. They are listed in worn.tsv.unread.log");
        for (const char* line : {"cut.wav: ", "empty.wav: is empty", "link.wav: no such file"})
            VERIFY_CONTAINS(content("worn.tsv.unread.log"), line);

        for (const char* name : {"cut", "empty", "nowhere"})
            writeFile(path("worn/%1.wav").arg(name), sound);
        VERIFY_CONTAINS(detect("worn -o worn.tsv").output,
                        "Files read: 4 of 4.\nFiles that an earlier run had finished: 1.");
        QVERIFY(!QFile::exists(path("worn.tsv.unread.log")));
    }

    void namesThatAreNotUtf8AreReported()
    {
        const std::string folder = path("latin").toStdString();
        write("latin/sound.wav", 1, 2);
        std::filesystem::create_directory(folder + "/For\352t");
        std::filesystem::copy(folder + "/sound.wav", folder + "/caf\351.WAV");
        std::filesystem::copy(path("labels.tsv").toStdString(), folder + "/\351t\351.tsv");
        for (const char* line :
             {"detect m.safetensors latin -o latin.csv", "add latin.earmark latin", "import p.earmark latin"})
            QCOMPARE(run(line).errors.count("its name is not UTF-8"), 2);
        std::filesystem::remove_all(folder);
    }

    void aFileThatWasThereIsKept()
    {
        writeFile(path("own.tsv"), content("labels.tsv"));
        VERIFY_CONTAINS(detect("audio -o own.tsv").errors, "own.tsv~");
        QCOMPARE(content("own.tsv~"), content("labels.tsv"));
        QVERIFY(!detect("audio -o own.tsv").errors.contains('~'));
    }

    void foldersOfArraysAndClipsNeverMix()
    {
        write("east/a.wav", 1, 8);
        write("west/a.wav", 2, 8);
        QCOMPARE(detect("east -o east.tsv --scores shared-scores --clips shared-clips").code, 0);
        const auto scores = contents("shared-scores");
        const auto clips = contents("shared-clips");
        QVERIFY(!clips.isEmpty());
        VERIFY_CONTAINS(detect("west -o west.tsv --scores shared-scores").errors, "other audio");
        VERIFY_CONTAINS(detect("west -o west.tsv --clips shared-clips").errors, "other audio");
        QCOMPARE(contents("shared-scores"), scores);
        QCOMPARE(contents("shared-clips"), clips);

        writeFile(path("shared-clips/mine.wav"), "kept");
        QCOMPARE(detect("east -o east.tsv --clips shared-clips --threshold 1").code, 0);
        QCOMPARE(contents("shared-clips").keys(), QStringList("mine.wav"));
    }

    void shardsJoinToTheWholeInEveryFormat()
    {
        writeFile(path("bad.wav"), "not audio");
        for (const int number : {1, 2, 3})
            detect(QString("audio bad.wav -o part%1.tsv --shard %1/3").arg(number));
        QVERIFY(content("part2.tsv").count('\n') > 2);
        for (const QString& format : labelFormatNames()) {
            const QString folder = "formats/" + format;
            QVERIFY(QDir().mkpath(path(folder + "/one")) && QDir().mkpath(path(folder + "/joined")));
            QCOMPARE(detect(QString("audio bad.wav -o %1/one/out --format %2").arg(folder, format)).code, 1);
            QCOMPARE(run(QString("join part3.tsv part1.tsv part2.tsv -o %1/joined/out --format %2").arg(folder, format))
                         .code,
                     1);
            QVERIFY(contents(folder + "/one").size() >= 2);
            QCOMPARE(contents(folder + "/joined"), contents(folder + "/one"));
        }
    }

    void aWrongSetOfShardsIsRefused()
    {
        QCOMPARE(detect("audio -o other.tsv --shard 2/3").code, 0);
        VERIFY_CONTAINS(run("join part1.tsv part3.tsv -o no.tsv").errors, "shard 2/3 is missing");
        VERIFY_CONTAINS(run("join part1.tsv part1.tsv -o no.tsv").errors, "given twice");
        VERIFY_CONTAINS(run("join part1.tsv other.tsv part3.tsv -o no.tsv").errors, "from other files");
        VERIFY_CONTAINS(run("join part1.tsv whole.csv -o no.tsv").errors, "is shard 1/1, but part1.tsv");
        VERIFY_CONTAINS(run("join labels.tsv -o no.tsv").errors, "has no journal");
        VERIFY_CONTAINS(detect("audio -o other.tsv --shard 1/3").errors, "an output of its own");
        detect("audio bad.wav -o other.tsv --shard 2/3 --threshold 0.9");
        VERIFY_CONTAINS(run("join part1.tsv other.tsv part3.tsv -o no.tsv").errors, "another model");
        writeFile(path(".other.tsv.journal"), content(".part2.tsv.journal").chopped(5));
        VERIFY_CONTAINS(run("join part1.tsv other.tsv part3.tsv -o no.tsv").errors, "has not ended");
        QVERIFY(!QFile::exists(path("no.tsv")));

        QCOMPARE(detect("audio -o none.tsv --shard 1/1000").code, 0);
        QCOMPARE(content("none.tsv").count('\n'), 1);
    }

    void twoRunsDoNotShareAnOutput()
    {
        QLockFile lock(path(".busy.tsv.journal.lock"));
        QVERIFY(lock.tryLock());
        VERIFY_CONTAINS(detect("audio -o busy.tsv").errors, "another detection is writing it");
    }

    void anEventsScoreIsTheMeanOfItsFrames()
    {
        QVERIFY(
            !detect("audio -o whole.csv --format csv --scores scores --embeddings vectors").output.contains("earlier"));
        const ModelInfo model = readModelInfo(path("m.safetensors"));
        const qsizetype rate = model.architecture.frameRate;
        const qsizetype classes = model.classes.size();
        const QString name = nameOf(7).replace("WAV", "npy");
        VERIFY_CONTAINS(QString::fromLatin1(content("vectors/" + name).sliced(10, 118)),
                        QString("(%1, 128)").arg(13 * rate));
        const QByteArray bytes = content("scores/" + name).sliced(128);
        std::vector<float> scores(13 * rate * classes);
        QCOMPARE(bytes.size(), qsizetype{4} * std::ssize(scores));
        std::memcpy(scores.data(), bytes.data(), bytes.size());
        QVERIFY(!m_found.files[7].labels.empty());
        for (const TimedLabel& label : m_found.files[7].labels) {
            const FrameSpan frames{std::llround(label.time.start * model.architecture.frameRate),
                                   std::llround(label.time.end * model.architecture.frameRate)};
            double sum = 0;
            for (auto frame = frames.start; frame < frames.end; ++frame)
                sum += scores[frame * classes + model.classes.indexOf(label.className)];
            VERIFY_NEAR(label.score.value_or(-1), sum / static_cast<double>(frames.length()), 0.005);
        }

        QVERIFY(QFile::remove(path("scores/" + name)));
        VERIFY_CONTAINS(detect("audio -o whole.csv --format csv --scores scores").output, "finished: 7.");
        QCOMPARE(content("scores/" + name).sliced(128), bytes);
        VERIFY_CONTAINS(detect("audio -o whole.csv --format csv --scores vectors").errors, "another kind");
    }

    void clipsAndActivityNeedNoSecondRun()
    {
        const Result result =
            detect("audio -o whole.csv --format csv --clips clips --activity activity --clock-offset -6");
        VERIFY_CONTAINS(result.output, "finished: 8.");
        QCOMPARE(contents("clips").size(), m_events);
        const TimedLabel& label = m_found.files[7].labels.at(0);
        const QString clip = "clips/" + label.className + '/' + nameOf(7) +
                             QString::asprintf("_%.3f-%.3f.wav", label.time.start, label.time.end);
        VERIFY_NEAR(probeAudio(path(clip)).duration(), label.time.length(), 1e-4);
        QVERIFY(content("audio/" + nameOf(7))
                    .sliced(44 + 2 * std::llround(label.time.start * demoSampleRate))
                    .startsWith(content(clip).sliced(44)));

        const LabelTable timed = readLabelFile(path("activity/clock-times.csv"));
        QCOMPARE(timed.files.back().fileName, nameOf(7));
        QCOMPARE(content("activity/clock-times.csv").count('\n'), m_events + 1);
        VERIFY_CONTAINS(content("activity/clock-times.csv"), ",2024-05-07 23:30:");
        VERIFY_CONTAINS(content("activity/by-hour-table.csv"), ",76\n");
        QVERIFY(!content("activity/by-day.png").isEmpty());
        VERIFY_CONTAINS(detect("audio -o x.tsv --clips audio/clips").errors, "among the recordings");
    }

    void resultsBecomeProposalsAndNeverLabels()
    {
        QCOMPARE(detect("audio -o plain.tsv --project new.earmark").code, 0);
        QCOMPARE(detect("audio -o plain.tsv --project new.earmark").code, 0);
        for (const char* line : {"add scored.earmark audio", "import scored.earmark whole.csv",
                                 "add plain.earmark audio", "import plain.earmark plain.tsv --as-proposals"})
            QCOMPARE(run(line).code, 0);
        for (const char* name : {"new.earmark", "scored.earmark", "plain.earmark"}) {
            const Project project = Project::open(path(name));
            qsizetype proposals = 0;
            for (const Recording& recording : project.recordings()) {
                proposals += std::ssize(project.importedProposals(recording.id));
                QVERIFY(project.labels(recording.id) == RecordingLabels());
            }
            QCOMPARE(proposals, m_events);
        }
    }
};

QTEST_GUILESS_MAIN(DetectTest)
#include "detect_test.moc"
