#include "audio/wav_writer.h"
#include "base/files.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/default_project.h"
#include "workflows/label_export.h"
#include "workflows/label_import.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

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

    ImportSummary import(const QStringList& paths, const ImportOptions& options = {})
    {
        Project opened = project();
        return importLabels(opened, paths, options, m_reporter);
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
            QCOMPARE(exportLabels(project(), format, at("a." + format), m_reporter), 2);
            QCOMPARE(import({at("a." + format)}).duplicates, 2);
        }
        // Listing the unchecked recording would call it free of events.
        QVERIFY(!readWholeFile(at("a.dcase"), 1000).contains("b.wav"));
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
        const QDir home(m_folder->path());
        addRecordings(defaultProjectPath(at("audio/a.wav"), home), {at("audio/a.wav")}, {}, m_reporter);
        QCOMPARE(defaultProjectPath(at("audio/b.wav"), home), at("audio.earmark"));
        QCOMPARE(defaultProjectPath(writeAudio("other/audio/c.wav", 3), home), at("audio-2.earmark"));
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
