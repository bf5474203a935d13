#include "audio/wav_writer.h"
#include "base/error.h"
#include "base/files.h"
#include "labels/label_files.h"
#include "project/bulk_edits.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/default_project.h"
#include "workflows/export_formats.h"
#include "workflows/label_export.h"
#include "workflows/label_import.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

#include <random>

using namespace earmark;
using namespace earmark::test;

class ExchangeTest : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return m_folder->filePath(name); }
    Project project() const { return Project::open(at("p.earmark")); }

    QString writeAudio(const QString& name, unsigned seed)
    {
        writeWav(writeFile(at(name), ""), noise(80'000, 0.1, seed), 8000);
        return at(name);
    }

    AddSummary add(const QStringList& paths, const AddOptions& options = {})
    {
        return addRecordings(at("p.earmark"), paths, options, m_reporter);
    }

    QString table(const QString& name, const QByteArray& rows) const
    {
        return writeFile(at(name), "filename\tonset\toffset\tevent_label\n" + rows);
    }

    /// Every import must account for all of its rows.
    ImportSummary import(const QStringList& paths, const ImportOptions& options = {})
    {
        Project opened = project();
        ImportSummary summary = importLabels(opened, paths, options, m_reporter);
        std::int64_t accounted = 0;
        for (const auto& [rows, text] : accounting(summary, ImportStage::Done))
            accounted += rows;
        [&] { QCOMPARE(accounted, summary.rows); }();
        return summary;
    }

    ExportPlan exportAs(const QString& format, const QString& name, const ExportScope& scope = {})
    {
        return exportLabels(project(), format, at(name), m_reporter, scope);
    }

    SoundClass classNamed(const QString& name) const
    {
        const auto classes = project().classes();
        const auto found = std::ranges::find(classes, name, &SoundClass::name);
        return found == classes.end() ? SoundClass() : *found;
    }

    double absentSeconds(Id recordingId, const QString& className) const
    {
        return static_cast<double>(project().labels(recordingId).absent(classNamed(className).id).length()) / 8000;
    }

    /// Two channels at a rate whose samples do not fall on milliseconds. No audio is read for labels.
    Id addStereoRecording(const QString& name) const
    {
        return project().saveRecording({0, name, at("stereo/" + name), "", name.toLatin1(), 44'100, 2, 441'000});
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    CollectingReporter m_reporter;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_reporter = {};
        writeAudio("audio/a.wav", 1);
        writeAudio("audio/b.wav", 2);
        add({at("audio")}, {.split = Split::Train});
    }

    void aBadRecordingDoesNotStopTheBatch()
    {
        writeFile(at("more/c.wav"), "not audio");
        writeAudio("more/d.wav", 4);
        const AddSummary summary = add({at("more"), at("audio"), at("gone.wav")});
        QCOMPARE(summary.added, 1);
        QCOMPARE(summary.alreadyThere, 2);
        QCOMPARE(m_reporter.failures.size(), 2);
        VERIFY_CONTAINS(m_reporter.failures.join('\n'), "c.wav: ");

        addRecordings(at("never.earmark"), {at("more/c.wav")}, {}, m_reporter);
        QVERIFY(!QFile::exists(at("never.earmark")));
    }

    void identicalAudioIsNeverInTwoSplits()
    {
        add({writeAudio("copy.wav", 1)}, {.split = Split::Test});
        QCOMPARE(project().recordings().back().wholeSplit(), Split::Train);
        VERIFY_CONTAINS(m_reporter.notes, "copy.wav: shares the split of a.wav");

        add({at("audio/a.wav")}, {.split = Split::Test});
        QCOMPARE(project().recordings().back().wholeSplit(), Split::Test);
    }

    void movedAudioKeepsItsLabelsAndChangedAudioIsRefused()
    {
        import({table("t.tsv", "b.wav\t1\t2\tdog\n")});
        QVERIFY(QDir(m_folder->path()).rename("audio", "moved"));
        VERIFY_CONTAINS(errorFrom([&] { requireUnchangedAudio(project().recordings().back()); }),
                        "b.wav: no such file");
        QCOMPARE(add({at("moved")}).relinked, 2);
        const Recording found = project().recordings().back();
        QCOMPARE(errorFrom([&] { requireUnchangedAudio(found); }), "");
        QCOMPARE(project().labels(found.id).events.size(), 1U);

        writeAudio("moved/b.wav", 9);
        VERIFY_CONTAINS(errorFrom([&] { requireUnchangedAudio(found); }), "holds other audio");
    }

    void aTableIsCompleteAndAudacityLabelsAreNot()
    {
        import({writeFile(at("b.txt"), "1.5\t2.25\tcat\n")});
        import({table("t.tsv", "a.wav\t1\t2\tdog\n")});
        QCOMPARE(project().progress().at(1).checkedFraction, 1.0);
        QCOMPARE(project().progress().at(2).checkedFraction, 0.0);
        QVERIFY((project().labels(2).events.at(0).span == SampleSpan{12000, 18000}));

        QCOMPARE(import({at("b.txt")}, {.isComplete = true}).duplicates, 1);
        QCOMPARE(project().progress().at(2).checkedFraction, 1.0);
        QCOMPARE(project().progress().at(2).events, 1);
    }

    void aBadLabelFileIsLeftOutWhole_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("time") << QByteArray("b.wav\tsoon\t2\tdog\n") << "soon";
        QTest::newRow("milliseconds") << QByteArray("b.wav\t1000\t2000\tdog\n") << "lasts only 10 s";
        QTest::newRow("unknown audio") << QByteArray("z.wav\t1\t2\tdog\n") << "z.wav";
        QTest::newRow("two names") << QByteArray("other/a.wav\t1\t2\tdog\n") << "both";
    }

    void aBadLabelFileIsLeftOutWhole()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        QCOMPARE(import({table("bad.tsv", "a.wav\t1\t2\tdog\n" + row), table("good.tsv", "b.wav\t1\t2\tcat\n")}).files,
                 1);
        QCOMPARE(m_reporter.failures.size(), 1);
        VERIFY_CONTAINS(m_reporter.failures.front(), "bad.tsv: ");
        VERIFY_CONTAINS(m_reporter.failures.front(), cause);
        QVERIFY(project().labels(1) == RecordingLabels());
        QCOMPARE(project().classes().size(), 1U);
    }

    void labelsBesideOtherAudioOfTheSameNameAreNotTaken()
    {
        writeAudio("elsewhere/a.wav", 5);
        import({table("t.tsv", "elsewhere/a.wav\t1\t2\tdog\n"), table("elsewhere/t.tsv", "a.wav\t1\t2\tdog\n"),
                writeFile(at("elsewhere/a.txt"), "1\t2\tdog\n")});
        QCOMPARE(m_reporter.failures.size(), 3);
        QVERIFY(project().labels(1) == RecordingLabels());
    }

    void aStretchCanBeChecked()
    {
        import({writeFile(at("a.txt"), "1\t2\tdog\n")}, {.isComplete = true, .completeTime = SecondSpan{0, 4}});
        QVERIFY(project().labels(1).absent(1) == SampleSpans({{0, 8000}, {16000, 32000}}));
    }

    void aSharedNameMeansTheRecordingBesideTheTable()
    {
        writeAudio("test/a.wav", 5);
        add({at("test")});
        import({table("test.tsv", "a.wav\t1\t2\tdog\n"), table("other.tsv", "a.wav\t3\t4\tdog\n")});
        QCOMPARE(project().progress().at(1).events, 0);
        QCOMPARE(project().progress().at(3).events, 1);
        VERIFY_CONTAINS(m_reporter.failures.join('\n'), "could be audio/a.wav or test/a.wav");
    }

    void anExportImportsAsTheSameEvents()
    {
        import({table("t.tsv", "a.wav\t1.000125\t2\tdog\na.wav\t1.5\t10.1\tpeople walking\n")});
        for (const QString format : {"dcase", "tut", "audacity"}) {
            QCOMPARE(exportAs(format, "a." + format).events, 2);
            QCOMPARE(import({at("a." + format)}).duplicates, 2);
        }
        // Listing the unchecked recording would call it free of events.
        QVERIFY(!readWholeFile(at("a.dcase"), 1000).contains("b.wav"));
    }

    void aDryRunCountsTheSameAndChangesNothing()
    {
        const QStringList paths{table("t.tsv", "a.wav\t1\t2\tdog\nb.wav\t1\t2\tcat\nz.wav\t1\t2\towl\n"),
                                table("u.tsv", "a.wav\t1\t2\tdog\na.wav\t3\t11\tdog\n"),
                                table("v.tsv", "a.wav\t3000\t4000\tdog\n")};
        ImportOptions options{.skipMissing = true, .classMap = {{"cat", ""}}, .isDryRun = true};
        const QByteArray before = readWholeFile(at("p.earmark"), 1 << 20);
        const ImportSummary planned = import(paths, options);
        QVERIFY(readWholeFile(at("p.earmark"), 1 << 20) == before);
        QCOMPARE(describe(planned), "Rows: 2 imported as events; 1 already there; 1 skipped by choice; 1 without a "
                                    "recording; 1 in refused files. New classes: 1. Recordings marked as checked: 2. "
                                    "Events cut off at the end of their recording: 1.");
        options.isDryRun = false;
        QCOMPARE(describe(import(paths, options)), describe(planned));
    }

    void anImportIsOneEditAndACancelledOneIsNone()
    {
        const QStringList paths{table("t.tsv", "a.wav\t1\t2\tdog\nb.wav\t1\t2\tcat\n"),
                                writeFile(at("weak.tsv"), "filename\tevent_labels\na.wav\towl\n")};
        struct CancelHalfway : Reporter {
            void progress(const QString& stage, double done) override
            {
                if (stage.startsWith("Importing") && done > 0)
                    throw Cancelled();
            }
        } cancelling;
        Project opened = project();
        QVERIFY_THROWS_EXCEPTION(Cancelled, importLabels(opened, paths, {}, cancelling));
        QVERIFY(project().classes().empty());

        const ImportSummary summary = import(paths);
        QCOMPARE(summary.events + summary.tags, 3);
        project().apply(summary.applied.inverse());
        QVERIFY(project().classes().empty());
        QVERIFY(project().labels(1) == RecordingLabels() && project().labels(2) == RecordingLabels());
    }

    void aClassThatIsSkippedOrMappedAwayDoesNotBecomeAbsent()
    {
        project().addMissingClasses({"dog", "cat"});
        import({table("t.tsv", "a.wav\t1\t2\tdog\na.wav\t3\t5\tcat\na.wav\t6\t7\towl\nb.wav\t0\t4\t\n")},
               {.classMap = {{"dog", ""}, {"cat", "pet"}, {"", ""}, {"yak", "cow"}}});
        QCOMPARE(absentSeconds(1, "dog"), 9.0);
        QCOMPARE(absentSeconds(1, "cat"), 8.0);
        QCOMPARE(absentSeconds(1, "pet"), 8.0);
        QCOMPARE(absentSeconds(1, "owl"), 9.0);
        QCOMPARE(absentSeconds(2, "owl"), 6.0);
        QCOMPARE(project().labels(1).events.size(), 2U);
        VERIFY_CONTAINS(m_reporter.notes, "no class “yak”");
    }

    void aCompleteFormatNeedNotMarkAnything()
    {
        import({table("t.tsv", "a.wav\t1\t2\tdog\n")}, {.isComplete = false});
        QVERIFY(project().labels(1).checked.empty());
    }

    void aTagSaysThatAClassIsThereButNotWhere()
    {
        const QString weak = writeFile(at("weak.tsv"), "filename\tevent_labels\na.wav\tdog,owl\nb.wav\tcat\n");
        project().addMissingClasses({"owl"});
        project().apply({.added = {.tags = {{1, classNamed("owl").id, false}}}});
        QCOMPARE(import({weak}).tags, 2);
        QCOMPARE(project().labels(1).tags.at(classNamed("dog").id), true);
        QCOMPARE(project().labels(1).tags.at(classNamed("owl").id), false);
        QCOMPARE(absentSeconds(1, "dog"), 0.0);
        QCOMPARE(absentSeconds(1, "cat"), 10.0);
        QCOMPARE(import({weak}).duplicates, 2);

        QCOMPARE(exportAs("csv", "out.csv").tags, 2);
        // Rows without events would call these recordings free of dogs and cats.
        VERIFY_CONTAINS(errorFrom([&] { exportAs("dcase", "out.tsv"); }), "no labels");
    }

    void aFormerNameLeadsToItsClass()
    {
        const QString path = table("t.tsv", "a.wav\t1\t2\tdog\na.wav\t3\t4\thound\n");
        import({path});
        project().apply({{.classes = {classNamed("dog")}}, {.classes = {renamed(classNamed("dog"), "canine")}}});
        project().apply(classMerge(project(), classNamed("hound"), classNamed("canine"), MergeKind::SameSound));
        QCOMPARE(import({path}).duplicates, 2);
        QCOMPARE(project().classes().size(), 1U);
    }

    void detectionsBecomeProposalsUnlessAskedOtherwise()
    {
        const QString path = writeFile(at("a.BirdNET.results.txt"), "0\t3\towl\t0.75\n3\t6\towl\t0.5\n");
        QCOMPARE(import({path}, {.isComplete = true}).proposals, 2);
        QVERIFY(project().labels(1) == RecordingLabels());
        QCOMPARE(project().importedProposals(1).at(0).confidence, 0.75);
        QCOMPARE(import({path}).duplicates, 2);
        QCOMPARE(import({path}, {.asLabels = true}).events, 2);
    }

    void bandsAndChannelsTellEventsApart()
    {
        const Id id = addStereoRecording("s.wav");
        const auto raven = [&](const QByteArray& rows) {
            return writeFile(at("s.Table.1.selections.txt"), "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\t"
                                                             "Low Freq (Hz)\tHigh Freq (Hz)\tAnnotation\tNotes\n" +
                                                                 rows);
        };
        const QByteArray first = "1\tSpectrogram 1\t1\t1\t2\t100\t200\tdog\tfaint\n";
        QCOMPARE(import({raven(first)}).events, 1);
        const ImportSummary more = import({raven("2\tSpectrogram 1\t2\t1\t2\t100\t200\tdog\t\n"
                                                 "3\tSpectrogram 1\t1\t1\t2\t300\t400\tdog\t\n" +
                                                 first)});
        QCOMPARE(more.events, 2);
        QCOMPARE(more.duplicates, 1);
        const auto events = project().labels(id).events;
        QCOMPARE(events.at(0).note, "faint");
        QCOMPARE(events.at(1).channel, 1);
        QVERIFY((events.at(2).band == FrequencyBand{300, 400}));
    }

    void onlyWholeMillisecondsCountAsRounded()
    {
        import({table("t.tsv", "a.wav\t1.000125\t2.00025\tbat\n")});
        QCOMPARE(import({table("t.tsv", "a.wav\t1\t2\tbat\n")}).duplicates, 1);
        QCOMPARE(import({table("t.tsv", "a.wav\t1.00025\t2.00025\tbat\n")}).events, 1);
        QCOMPARE(import({table("t.tsv", "a.wav\t1.001\t2\tbat\n")}).events, 1);
    }

    void aPathFromAnotherMachineFallsBackToItsName_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("events");
        QTest::newRow("unambiguous") << QByteArray("D:\\field\\c.wav\t1\t2\tdog\n") << 1;
        QTest::newRow("two folders") << QByteArray("x/c.wav\t1\t2\tdog\ny/c.wav\t3\t4\tdog\n") << 0;
        QTest::newRow("two recordings") << QByteArray("/x/d.wav\t1\t2\tdog\n") << 0;
        QTest::newRow("another folder of ours") << QByteArray("/x/south/c.wav\t1\t2\tdog\n") << 0;
        QTest::newRow("too long") << QByteArray("/x/c.wav\t100\t200\tdog\n") << 0;
    }

    void aPathFromAnotherMachineFallsBackToItsName()
    {
        QFETCH(QByteArray, rows);
        QFETCH(int, events);
        for (const char* name : {"north/c.wav", "north/d.wav", "south/d.wav"})
            addStereoRecording(name);
        const ImportSummary summary = import({table("t.tsv", rows)}, {.skipMissing = true});
        QCOMPARE(summary.events, events);
        QCOMPARE(summary.withoutRecording, summary.rows - events);
    }

    void aFolderOfLabelFilesIsMatchedByTheirNames()
    {
        const Id north = addStereoRecording("north/c.wav");
        const Id south = addStereoRecording("south/c.wav");
        for (const char* name : {"a.Table.1.selections.txt", "old/b.BirdNET.results.txt", "south/c.txt"})
            writeFile(at("labels/") + name, "1\t2\tdog\n");
        writeAudio("labels/unrelated.wav", 7);
        QCOMPARE(import({at("labels")}).events, 3);
        QCOMPARE(m_reporter.failures, QStringList());
        QCOMPARE(project().progress().at(north).events, 0);
        QCOMPARE(project().progress().at(south).events, 1);
        QCOMPARE(import({at("labels/south/c.txt")}).duplicates, 1);

        import({at("audio")});
        VERIFY_CONTAINS(m_reporter.failures.join('\n'), "no label files");
    }

    void everyFormatComesBackWithoutDuplicates_data()
    {
        QTest::addColumn<QString>("format");
        for (const QString& format : labelFormatNames())
            QTest::newRow(qPrintable(format)) << format;
    }

    void everyFormatComesBackWithoutDuplicates()
    {
        QFETCH(QString, format);
        std::mt19937 random(5);
        LabelTable seed;
        for (const char* name : {"north/c.wav", "south/c.wav", "d.wav"}) {
            addStereoRecording(name);
            FileLabels& file = seed.files.emplace_back(FileLabels{.fileName = name, .duration = 10});
            for (int index = 0; index < 40; ++index) {
                const double start = static_cast<double>(random() % 400'000) / 44'100;
                TimedLabel label{{start, start + (index % 8 == 0 ? 0 : static_cast<double>(random() % 9000) / 44'100)},
                                 index % 3 == 0 ? "people walking" : "dog"};
                if (index % 2 == 0)
                    label.band = {1000.0 / (index + 3), 20'000.0 / (index + 3)};
                label.channel = index % 5 == 0 ? std::optional(1) : std::nullopt;
                file.labels.push_back(label);
            }
        }
        writeLabelFile(seed, "raven", at("seed.txt"));
        const ImportSummary original = import({at("seed.txt")});
        QCOMPARE(original.events, 120);
        const QStringList foretold = labelFormatLosses(exportAs(format, "out").table, format);
        for (const QString& loss : foretold)
            VERIFY_CONTAINS(m_reporter.notes, loss);
        const ImportSummary again = import({at("out")}, {.isComplete = false});
        QCOMPARE(m_reporter.failures, QStringList());
        QVERIFY2(again.applied.isEmpty(), qPrintable(describe(again)));
        QCOMPARE(again.duplicates, format == "dcase-weak" ? 6 : 120);

        project().apply(original.applied.inverse());
        const ImportSummary fresh = import({at("out")});
        QCOMPARE(fresh.events + fresh.tags, again.duplicates);
        QCOMPARE(fresh.recordings, 3);
        QCOMPARE(fresh.newClasses, QStringList({"dog", "people walking"}));
    }

    void oneClassOfSeveralFilesGoesToRavenInBothTimeSystems()
    {
        add({writeAudio("audio/c.wav", 3)});
        import({table("t.tsv", "a.wav\t1\t2\tdog\nb.wav\t5\t6\tcat\nc.wav\t3\t4.5\tdog\nc.wav\t1\t2\tcat\n")});
        QCOMPARE(exportAs("raven", "dogs.txt", exportScope(project(), {"dog"}, {})).emptyRecordings, 1);

        const QStringList lines =
            QString::fromUtf8(readWholeFile(at("dogs.txt"), 10'000)).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        const auto last = [&](const QString& column) {
            return lines.back().split('\t').value(lines.front().split('\t').indexOf(column));
        };
        QCOMPARE(last("Begin File"), "c.wav");
        QCOMPARE(last("File Offset (s)").toDouble(), 3.0);
        QCOMPARE(last("Begin Time (s)").toDouble(), 23.0);
        QCOMPARE(last("End Time (s)").toDouble(), 24.5);
    }

    void anExportCanBeNarrowed()
    {
        import({table("t.tsv", "a.wav\t1\t7\tdog\na.wav\t2\t3\tdog\nb.wav\t1\t2\tcat\n")});
        const auto written = [&](const ExportScope& scope) {
            exportAs("tut", "out.txt", scope);
            return readLabelFile(at("out.txt")).files;
        };
        QCOMPARE(written(exportScope(project(), {}, {"b.wav"})).at(0).labels.at(0).className, "cat");
        QVERIFY(written(exportScope(project(), {"cat"}, {})).at(0).labels.empty());
        VERIFY_CONTAINS(errorFrom([&] { exportScope(project(), {"yak"}, {}); }), "no class named “yak”");
        VERIFY_CONTAINS(errorFrom([&] { written({.split = Split::Test}); }), "no labels");

        project().setSplits(project().recordings().front().fingerprint,
                            {{{0, 40'000}, Split::Train}, {{40'000, 80'000}, Split::Test}});
        const auto test = written({.split = Split::Test});
        QCOMPARE(test.size(), 1U);
        QCOMPARE(test.front().labels.size(), 1U);
        QVERIFY((test.front().labels.front().time == SecondSpan{5, 7}));
        VERIFY_CONTAINS(m_reporter.notes, "split into blocks of time: 1");

        // It may be a cat, so the recording is not free of cats.
        project().apply({.added = {.events = {{0, 1, 0, {0, 100}}}}});
        QCOMPARE(written(exportScope(project(), {"cat"}, {})).at(0).fileName, "b.wav");
    }

    void anExportNeverReplacesTheProjectOrAudio()
    {
        import({table("t.tsv", "a.wav\t1\t2\tdog\n")});
        for (const QString name : {"p.earmark", "audio/a.wav"})
            VERIFY_CONTAINS(errorFrom([&] { exportLabels(project(), "dcase", at(name), m_reporter); }),
                            "will not be replaced");
    }

    void audioOfOneFolderSharesADefaultProject()
    {
        QVERIFY(QFile::remove(at("p.earmark")));
        const QDir home(m_folder->path());
        addRecordings(defaultProjectPath(at("audio/a.wav"), home), {at("audio/a.wav")}, {}, m_reporter);
        QCOMPARE(defaultProjectPath(at("audio/b.wav"), home), at("audio.earmark"));
        QCOMPARE(defaultProjectPath(writeAudio("other/audio/c.wav", 3), home), at("audio-2.earmark"));
        QVERIFY(QDir().rename(at("audio"), at("renamed")));
        QCOMPARE(defaultProjectPath(at("renamed"), home), at("audio.earmark"));
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
