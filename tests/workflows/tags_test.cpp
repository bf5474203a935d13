#include "audio/wav_writer.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/evaluation.h"
#include "workflows/label_export.h"
#include "workflows/label_import.h"
#include "workflows/recording_files.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class TagsTest : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return m_folder->filePath(name); }
    Project project() const { return Project::open(at("p.earmark")); }

    AddSummary add(const QStringList& names, const AddOptions& options = {})
    {
        for (const QString& name : names)
            writeWav(writeFile(at("audio/" + name), ""), noise(16'000, 0.1, qHash(name, 0) % 1000), 8000);
        return addRecordings(at("p.earmark"), {at("audio")}, options, m_reporter);
    }

    ImportSummary import(const QByteArray& table)
    {
        Project opened = project();
        return importLabels(opened, {writeFile(at("table.tsv"), table)}, {}, m_reporter);
    }

    ImportSummary importTags(const QByteArray& rows) { return import("filename\tevent_labels\n" + rows); }

    /// A word for each recording, with a sign for each class by name: present, absent or unknown.
    QString tags() const
    {
        auto classes = project().classes();
        std::ranges::sort(classes, {}, &SoundClass::name);
        QStringList words;
        for (const Recording& recording : project().recordings()) {
            const RecordingLabels labels = project().labels(recording.id);
            QString& word = words.emplace_back();
            for (const SoundClass& soundClass : classes) {
                const auto tag = labels.tagOf(soundClass.id, recording.whole());
                const bool isContradicted = tag == true && labels.absent(soundClass.id).length() == recording.length;
                word += isContradicted ? '!' : tag == true ? '+' : tag == false ? '-' : '?';
            }
        }
        return words.join(' ');
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    CollectingReporter m_reporter;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_reporter = {};
    }

    void theOrderOfTablesMakesNoDifference_data()
    {
        QTest::addColumn<QList<int>>("order");
        QList order = {0, 1, 2};
        for (bool isNew = true; isNew; isNew = std::ranges::next_permutation(order).found)
            QTest::addRow("%d%d%d", order[0], order[1], order[2]) << order;
    }

    void theOrderOfTablesMakesNoDifference()
    {
        QFETCH(const QList<int>, order);
        const QByteArrayList tables = {"filename\tevent_labels\na.wav\tcat\nb.wav\tdog\nc.wav\t\n",
                                       "filename\tevent_labels\na.wav\towl\n",
                                       "filename\tonset\toffset\tevent_label\nb.wav\t0\t1\tdog\n"};
        add({"a.wav", "b.wav", "c.wav", "d.wav"});
        project().addMissingClasses({"cat", "dog", "owl"});
        for (const int index : order)
            import(tables[index]);
        QCOMPARE(tags(), "+-+ -+- --- ???");
    }

    void aLaterClassIsUnknownUntilTheTableComesAgain()
    {
        add({"a.wav", "b.wav"});
        importTags("a.wav\tcat\n");
        importTags("a.wav\tcat\nb.wav\t\n");
        VERIFY_CONTAINS(describe(importTags("a.wav\tdog\n")), "the new classes are unknown: 1");
        QCOMPARE(tags(), "++ -?");
        importTags("a.wav\tcat\nb.wav\t\n");
        QCOMPARE(tags(), "++ --");
    }

    void foldersGiveTagsAndCanBeUndone()
    {
        const AddSummary summary = add({"cat/1.wav", "dog/deep/2.wav", "loose.wav"}, {.tagsByFolder = true});
        QCOMPARE(summary.tagged, 2);
        QCOMPARE(tags(), "+- -+ ??");
        VERIFY_CONTAINS(m_reporter.notes, "get no tags: 1");
        QCOMPARE(planExport(project(), "dcase-weak", {}, m_reporter).notes.size(), 1);

        const Edit undone = project().apply(summary.applied.inverse());
        QVERIFY(project().recordings().empty());
        QVERIFY(project().classes().empty());
        project().apply(undone.inverse());
        QCOMPARE(tags(), "+- -+ ??");
    }

    void aFolderNeverOverridesAPersonsTag()
    {
        add({"cat/1.wav", "dog/2.wav"}, {.tagsByFolder = true});
        project().apply({.added = {.tags = {{1, 1, false}, {1, 2, true}}}});
        add({"owl/3.wav"}, {.tagsByFolder = true});
        QCOMPARE(tags(), "-+- -+- --+");
        VERIFY_CONTAINS(m_reporter.notes, "and stay: 1, such as “cat/1.wav”");
    }

    void aFolderWithoutClassFoldersChangesNothing()
    {
        VERIFY_CONTAINS(errorFrom([&] { add({"1.wav"}, {.tagsByFolder = true}); }), "a folder for each class");
        QVERIFY(!QFile::exists(at("p.earmark")));
    }

    void theAlwaysOnBaselineIsScoredOnWhatIsKnown()
    {
        add({"a.wav", "b.wav", "c.wav", "d.wav"}, {.split = Split::Test});
        importTags("a.wav\tcat,dog\nb.wav\t\n");
        const QJsonObject weak = toJson(evaluateAlwaysOn(project(), Split::Test, 0.05, m_reporter));
        QVERIFY(weak["segment"].isNull());
        QVERIFY(weak["event"].isNull());
        QVERIFY(weak["tagging"]["accuracy"].isNull());
        QCOMPARE(weak["tagging"]["precision"].toDouble(), 0.5);
        QCOMPARE(weak["files"].toInt(), 2);

        // The clip with only tags stays out of the segments, and the empty one joins them.
        import("filename\tonset\toffset\tevent_label\nc.wav\t0\t2\tcat\n");
        const QJsonObject mixed = toJson(evaluateAlwaysOn(project(), Split::Test, 0.05, m_reporter));
        QCOMPARE(mixed["segment"]["precision"].toDouble(), 0.25);
        QCOMPARE(mixed["segment"]["error_rate"].toDouble(), 3.0);
        QCOMPARE(mixed["event"]["f1"].toDouble(), 0.4);
        QCOMPARE(mixed["tagging"]["precision"].toDouble(), 0.5);
        QCOMPARE(mixed["classes"][0]["tagging"]["f1"].toDouble(), 0.8);
    }
};

QTEST_GUILESS_MAIN(TagsTest)
#include "tags_test.moc"
