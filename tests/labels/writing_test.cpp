#include "base/files.h"
#include "labels/label_files.h"
#include "labels/name_matching.h"
#include "labels/table_text.h"
#include "support/test_support.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

using Indices = std::vector<int>;

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("written");

    QByteArray written(const LabelTable& table, const QString& format)
    {
        writeLabelFile(table, format, m_path);
        return readWholeFile(m_path, 1 << 20);
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::German); }

    void writesEachLayout()
    {
        const LabelTable table{{{"a.wav", {{{0.1 + 0.2, 2}, "dog", FrequencyBand{10, 20.5}}}}, {"b.wav"}}};
        const QByteArray rows = "a.wav\t0.3\t2.0\tdog\nb.wav\t\t\t\n";
        QCOMPARE(labelFormatNames().first(), "dcase");
        QCOMPARE(written(table, "dcase"), "filename\tonset\toffset\tevent_label\n" + rows);
        QCOMPARE(written(table, "tut"), rows);
        QCOMPARE(written({{table.files[0]}}, "audacity"), "0.3\t2.0\tdog\n\\\t10.0\t20.5\n");
        QCOMPARE(written({{{"", table.files[0].labels}}}, "tut"), "0.3\t2.0\tdog\n");
        VERIFY_CONTAINS(errorFrom([] { requireLabelFormat("midi"); }), "dcase, dcase-weak, raven");
    }

    void namesDoNotBecomeFormulas()
    {
        const LabelTable table{{{"-a.wav", {{{1, 2}, "=1+1"}, {{1, 2}, "'@b"}, {{1, 2}, "'tis"}}}, {"=f(1).wav"}}};
        QCOMPARE(written(table, "tut"),
                 "-a.wav\t1.0\t2.0\t'=1+1\n-a.wav\t1.0\t2.0\t''@b\n-a.wav\t1.0\t2.0\t'tis\n./=f(1).wav\t\t\t\n");
        QVERIFY(readLabelFile(m_path).files == table.files);
        for (const QString format : {"textgrid", "elan", "jams", "svl", "label-studio"}) {
            const QByteArray text = written({{table.files[0]}}, format);
            QVERIFY2(text.contains("=1+1") && !text.contains("'=1+1"), text);
        }
    }

    void bothOfRavensTimeSystemsAreRight()
    {
        const TimedLabel box{{1, 2.5}, "owl", FrequencyBand{10, 20}};
        LabelTable table{{{"s/a.wav", {box}, {}, 60}, {"b.wav", {}, {}, 30.5}, {"c.wav", {box}}}};
        QCOMPARE(written(table, "raven").split('\n').mid(1).join('\n'),
                 "1\tSpectrogram 1\t1\t1.0\t2.5\t10.0\t20.0\ta.wav\ts/a.wav\t1.0\towl\n"
                 "2\tSpectrogram 1\t1\t91.5\t93.0\t10.0\t20.0\tc.wav\tc.wav\t1.0\towl\n");
        QVERIFY(!writeLabelFile(table, "raven", m_path).join(' ').contains("assumed"));
        table.files[0].duration.reset();
        VERIFY_CONTAINS(writeLabelFile(table, "raven", m_path).join(' '), "assumed to end with its last event");
    }

    void aTextGridHasATierPerClassAndMoreForOverlap()
    {
        const LabelTable table{{{"", {{{1, 3}, "a"}, {{2, 4}, "a"}, {{3, 5}, "a"}, {{1, 2}, "b"}, {{1, 1}, "b"}}}}};
        QStringList tiers = QString(written(table, "textgrid")).split('\n').filter("name = ");
        QCOMPARE(tiers.join("").remove("name = ").simplified(), "\"a\" \"a (2)\" \"b\" \"b (points)\"");
    }

    void aBlockedPathReplacesNothing()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.txt"), "old");
        writeFile(folder.filePath("b.txt/inside"), "");
        VERIFY_CONTAINS(errorFrom([&] { writeLabelFile({{{"a.wav"}, {"b.wav"}}}, "audacity", folder.path()); }),
                        "b.txt");
        QCOMPARE(readWholeFile(folder.filePath("a.txt"), 10), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(' '),
                 "a.txt b.txt");
    }

    void saysWhatTheFormatCouldNotHold()
    {
        const auto losses = [&](const FileLabels& file, const QString& format) {
            return writeLabelFile({{file}}, format, m_path).join('\n');
        };
        for (const QString& format : labelFormatNames()) {
            const QString sentences = losses({"a.wav", {{{1, 2}, "\t=a\nb"}, {{1, 2}, "c\td"}}}, format);
            QCOMPARE(sentences.count("line breaks"), 1);
            VERIFY_CONTAINS(describe(readLabelFile(m_path)), "=a b");
        }
        VERIFY_CONTAINS(losses({"a.wav", {{{1, 2}, "a", FrequencyBand{1, 2}}}}, "dcase"), "bands were left out");
        VERIFY_CONTAINS(losses({"001", {{{1, 2}, "a"}}}, "tut"), "no extension");
        const FileLabels awkward{"a.wav", {{{1, 1}, "a,b"}, {{1.0001, 3}, ""}, {{2, 4}, "", {}, 1}}};
        for (const char* part : {"Points became", "whole milliseconds", "overlap", "Channels"})
            VERIFY_CONTAINS(losses(awkward, "elan"), part);
        for (const char* part : {"Events became tags", "without a class", "Commas"})
            VERIFY_CONTAINS(losses(awkward, "dcase-weak"), part);
        for (const char* part : {"without a band", "44100 Hz was assumed", "put on channel 1"})
            VERIFY_CONTAINS(losses(awkward, "raven"), part);
        VERIFY_CONTAINS(losses(awkward, "svl"), "whole samples");
        VERIFY_CONTAINS(losses(awkward, "textgrid"), "got the text");
        QCOMPARE(readLabelFile(m_path).files.at(0).labels.size(), 3);
        const FileLabels unnamed{"", {{{1, 2}, "a"}, {{3, 4}, ""}}};
        VERIFY_CONTAINS(losses(unnamed, "dcase"), "filename column is empty");
        QVERIFY(readLabelFile(m_path).files == std::vector{unnamed});
    }

    void filesPerRecordingStayInsideAndLeadBack()
    {
        const QStringList names{"a.wav", "a.flac", "A.wav",     "../a.wav",    "a.wav.flac", "sub/b.wav",
                                "b.wav", "/c.wav", "..\\d.wav", "e_1.000.wav", "sub/../../f"};
        LabelTable table;
        for (const QString& name : names)
            table.files.push_back({name, {{{1, 2}, name}}});
        const QTemporaryDir parent;
        const QDir folder(parent.filePath("out"));
        writeLabelFile(table, "audacity", folder.path());
        QCOMPARE(QDir(parent.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"out"});

        const NameMatcher matcher(names);
        QSet<QString> paths;
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = folder.relativeFilePath(files.next());
            paths.insert(path.toLower());
            const qsizetype owner = names.indexOf(readLabelFile(files.filePath()).files.at(0).labels.at(0).className);
            QVERIFY2(std::ranges::count(matcher.candidates(path.chopped(4)), owner) == 1, qPrintable(path));
        }
        QCOMPARE(paths.size(), names.size());
        QVERIFY(paths.contains({"b.txt", "sub/b.txt", "a.flac.txt", "e_1.000.txt"}));
    }

    void oneRecordingGoesIntoAFolderThatExists()
    {
        const QTemporaryDir folder;
        writeLabelFile({{{"a.wav"}}}, "audacity", folder.path());
        QCOMPARE(readWholeFile(folder.filePath("a.txt"), 10), "");
        const LabelTable two{{{"a.wav"}, {"b.wav"}}};
        VERIFY_CONTAINS(errorFrom([&] { writeLabelFile(two, "audacity", folder.filePath("a.txt")); }),
                        "needs a folder");
    }

    void namesMatchFromBestToWorst()
    {
        const NameMatcher matcher({"x.wav", "a/x.wav", "a/y.wav", "b/y.wav", "z.wav", "z.flac", "Z.wav", "take.1",
                                   "take.left.wav", "take.wav", "caf\u00e9.wav"});
        QCOMPARE(matcher.candidates("x.wav"), Indices{0});
        QCOMPARE(matcher.candidates("C:\\data\\a\\x.wav"), Indices{1});
        QCOMPARE(matcher.candidates("./b/y.wav"), Indices{3});
        QCOMPARE(matcher.candidates("y.wav"), (Indices{2, 3}));
        QCOMPARE(matcher.candidates("c/y.wav"), Indices{});
        QCOMPARE(matcher.candidates("a/y.mp3"), Indices{2});
        QCOMPARE(matcher.candidates("z"), (Indices{4, 5}));
        QCOMPARE(matcher.candidates("Z"), Indices{6});
        QCOMPARE(matcher.candidates("B/Y.WAV"), Indices{3});
        QCOMPARE(matcher.candidates("take.2"), Indices{});
        QCOMPARE(matcher.candidates("take.left"), Indices{8});
        QCOMPARE(matcher.candidates("cafe\u0301.wav"), Indices{10});
        QCOMPARE(matcher.candidates(""), Indices{});
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
