#include "base/files.h"
#include "labels/label_files.h"
#include "labels/name_matching.h"
#include "support/test_support.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr double highestRate = 384000;
using Indices = std::vector<int>;

QString awkwardName(QRandomGenerator& random)
{
    static const QStringList pieces{"a", "7", "犬", "é", "\"", "'",  "=",   "+", "-",
                                    "@", ",", ";",  ".", "#",  "\\", "x y", "NA"};
    QString name;
    for (int count = random.bounded(4); count > 0; --count)
        name += pieces[random.bounded(pieces.size())];
    return name;
}

FileLabels randomFile(QRandomGenerator& random, const QString& name, bool hasBands)
{
    FileLabels file{name};
    for (int count = random.bounded(4); count > 0; --count) {
        const qint64 start = random.bounded(qint64{1} << 38);
        const qint64 end = start + random.bounded(2) * random.bounded(1000000);
        file.labels.push_back({{start / highestRate, end / highestRate}, awkwardName(random)});
        if (hasBands && random.bounded(2) == 1)
            file.labels.back().band = FrequencyBand{random.bounded(1000) / 8.0, 1000.0 + random.bounded(100000)};
    }
    return file;
}

std::vector<FileLabels> onSamples(std::vector<FileLabels> files)
{
    for (FileLabels& file : files) {
        for (TimedLabel& label : file.labels) {
            label.time = {std::round(label.time.start * highestRate) / highestRate,
                          std::round(label.time.end * highestRate) / highestRate};
        }
    }
    return files;
}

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
        VERIFY_CONTAINS(errorFrom([] { requireLabelFormat("midi"); }), "dcase, tut, audacity");
    }

    void randomTablesSurviveARoundTrip()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 240; ++round) {
            const QString format = QStringList{"dcase", "tut", "audacity"}[round % 3];
            LabelTable table{.isComplete = format != "audacity"};
            if (!table.isComplete)
                table.files.push_back(randomFile(random, "", true));
            for (int index = random.bounded(4); table.isComplete && index >= 0; --index) {
                const bool hasExtension = format == "tut" || random.bounded(2) == 1;
                const QString name = awkwardName(random) + QString("_%1").arg(index) + (hasExtension ? ".wav" : "");
                table.files.push_back(randomFile(random, name, false));
            }
            QCOMPARE(writeLabelFile(table, format, m_path), QStringList());
            LabelTable back;
            const QString error = errorFrom([&] { back = readLabelFile(m_path); });
            QVERIFY2(onSamples(back.files) == table.files, error.toUtf8() + '\n' + readWholeFile(m_path, 1 << 20));
            QCOMPARE(back.isComplete, table.isComplete);
        }
    }

    void namesDoNotBecomeFormulas()
    {
        const LabelTable table{{{"-a.wav", {{{1, 2}, "=1+1"}, {{1, 2}, "'@b"}, {{1, 2}, "'tis"}}}}};
        QCOMPARE(written(table, "tut"), "'-a.wav\t1.0\t2.0\t'=1+1\n'-a.wav\t1.0\t2.0\t''@b\n'-a.wav\t1.0\t2.0\t'tis\n");
        QVERIFY(readLabelFile(m_path).files == table.files);
    }

    void saysWhatTheFormatCouldNotHold()
    {
        const auto losses = [&](const FileLabels& file, const QString& format) {
            return writeLabelFile({{file}}, format, m_path).join('\n');
        };
        for (const QString& format : labelFormatNames()) {
            const QString sentences = losses({"a.wav", {{{1, 2}, "\t=a\nb"}, {{1, 2}, "c\td"}}}, format);
            QCOMPARE(sentences.count("line breaks"), 1);
            QCOMPARE(readLabelFile(m_path).files.at(0).labels.at(0).className, "=a b");
        }
        VERIFY_CONTAINS(losses({"a.wav", {{{1, 2}, "a", FrequencyBand{1, 2}}}}, "dcase"), "bands were left out");
        VERIFY_CONTAINS(losses({"001", {{{1, 2}, "a"}}}, "tut"), "no extension");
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
