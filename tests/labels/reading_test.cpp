#include "labels/label_files.h"
#include "support/test_support.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

const QByteArray header = "filename\tonset\toffset\tevent_label\n";

LabelTable readBytes(const QByteArray& content)
{
    const QTemporaryDir folder;
    return readLabelFile(writeFile(folder.filePath("labels.dat"), content));
}

/// One line that shows the whole table, so that a failed comparison can be read.
QString describe(const LabelTable& table)
{
    QString text = table.isComplete ? "complete" : "partial";
    for (const FileLabels& file : table.files) {
        text += " [" + file.fileName + "]";
        for (const TimedLabel& label : file.labels) {
            text += QString(" %1-%2 <%3>").arg(label.time.start).arg(label.time.end).arg(label.className);
            if (label.band)
                text += QString(" %1-%2 Hz").arg(label.band->start).arg(label.band->end);
        }
    }
    return text;
}

void addCase(const char* name, const QByteArray& content, const QString& expected)
{
    QTest::newRow(name) << content << expected;
}

void addCaseColumns()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("expected");
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsFilesAsPeopleSaveThem_data()
    {
        addCaseColumns();
        const QString both = "complete [a.wav] 1.5-2 <big dog> [b.wav]";
        const QByteArray rows = "a.wav\t1.5\t2\tbig dog\nb.wav\t\t\t\n";
        const QByteArray clean = header + rows;
        addCase("dcase", clean, both);
        addCase("commas", QByteArray(clean).replace('\t', ','), both);
        addCase("semicolons", QByteArray(clean).replace('\t', ';').replace("1.5", "1,5"), both);
        addCase("CRLF and a mark", "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"), both);
        addCase("CR", QByteArray(clean).replace('\n', '\r'), both);
        const QString wide = QChar(QChar::ByteOrderMark) + QString(clean);
        addCase("UTF-16", QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()), both);
        addCase("title", "Survey, May\n\t\t\t\n" + clean, both);
        addCase("header words", " File Name \tOnset (s)\tOFFSET\tEvent Label\n" + rows, both);
        addCase("index first", ",event_label,onset,offset,filename\n0,big dog,1.5,2,a.wav\n1,,,,b.wav", both);
        addCase("index last", "filename,offset,onset,event_label,\na.wav,2,1.5,big dog,0\nb.wav,,,,1", both);
        addCase("quotes", "filename,onset,offset,label\n\"a.wav\",\"1,5\",2,\"big dog\"\nb.wav,NA,NA,NA", both);
        addCase("blanks", header + "\n a.wav \t 15e-1\t2\t big dog \t\n  \n\t\t\t\nb.wav", both);
        addCase("joined", header + "a.wav\t1.5\t2\tbig dog\n\xEF\xBB\xBF" + header + "b.wav\n", both);
        addCase("header alone", header, "complete");
        addCase("files interleaved", header + "a\t1\t2\tx\nb\t\t\t\na\t3\t4\n", "complete [a] 1-2 <x> 3-4 <> [b]");
        addCase("accents", header + "犬.wav\t1\t2\te\u0301\n", "complete [犬.wav] 1-2 <\u00e9>");
        addCase("inch sign", header + "a.wav\t1\t2\t5\" nail\n", "complete [a.wav] 1-2 <5\" nail>");

        addCase("tut of 4", rows, both);
        addCase("tut of 5", "a.wav\tstreet\t1.5\t2\tbig dog\nb.wav\tstreet\n", both);
        addCase("tut of 7", "a.wav;street;1,5;2;big dog;mixture;a\nb.wav\n", both);
        addCase("tut with index", "0,a.wav,1.5,2,big dog\n1,b.wav,,,\n", both);
        addCase("tut starts empty", "b.wav\na.wav\t1\t2\t7\n", "complete [b.wav] [a.wav] 1-2 <7>");

        addCase("no labels", "", "partial []");
        addCase("audacity", "3,5\t3,5\tb\n1\t2\n", "partial [] 3.5-3.5 <b> 1-2 <>");
        addCase("score", "0\t3\ttit, great\t0.41\n", "partial [] 0-3 <tit, great>");
        addCase("bands", "1\t2\ta\n\\\t10\t20\n3\t4\tb\n\\\t-1\t-1\n5\t6\tc\n\\\t-1\t90\n",
                "partial [] 1-2 <a> 10-20 Hz 3-4 <b> 5-6 <c> 0-90 Hz");
        addCase("open quotes", "1\t2\t\"a\n3\t4\tb\"\n", "partial [] 1-2 <\"a> 3-4 <b\">");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        QTEST(describe(readBytes(content)), "expected");
    }

    void namesTheLineTheValueAndTheCause_data()
    {
        addCaseColumns();
        const QByteArray start = header + "a.wav\t1.5\t2\tdog\r\n";
        addCase("word", start + "a.wav\tsoon\t2\tdog", "line 3: \"soon\" in column 2 is not a number");
        addCase("NaN", start + "a.wav\t1\tNaN\tdog", "line 3: \"NaN\" in column 3 is not a number");
        addCase("infinite", start + "a.wav\t1\tinf\tdog", "line 3: \"inf\" in column 3 is not a number");
        addCase("negative", start + "a.wav\t-1\t2\tdog", "line 3: \"-1\" is a negative time");
        addCase("huge", start + "a.wav\t1\t1e12\tdog", "line 3: \"1e12\" is past the limit");
        addCase("reversed", start + "a.wav\t3\t2\tdog", "line 3: \"2\" ends the event before its start at 3");
        addCase("no times", start + "a.wav\t\t\tdog", "line 3: \"a.wav   dog\" lacks a number in column 2");
        addCase("thousands", start + "a.wav\t1\t1,234\tdog", "line 3: \"1,234\" could be in thousands");
        addCase("no file", start + "\t1\t2\tdog", "line 3: \" 1 2 dog\" lacks a file name");
        addCase("long row", start + "a.wav\t1\t2\tbig\tdog", "has 5 fields, not 4");
        addCase("open quote", start + "a.wav\t1\t2\t\"big\ndog\"", "has a quote that does not close");
        addCase("other separator", start + "a.wav,1,2,dog", "line 3: \"a.wav,1,2,dog\" is neither an event");
        addCase("footnote", start + "See notes\t\t\t", "line 3: \"See notes\" is neither an event");
        addCase("total", start + "Total\t1.5\t2\t", "line 3: \"Total 1.5 2\" is neither an event");
        addCase("missing column", "filename,onset,offset\n", "lacks the column event_label");
        addCase("doubled column", "filename,onset,onset,offset,label\n", "\"onset\" heads more than one column");
        addCase("events above the header", "b.wav\t1\t2\tcat\n" + start, "line 2: \"onset\" in column 2");
        addCase("Latin-1", start + "a.wav\t1\t2\tcaf\xE9", "line 3 holds a NUL or bytes that are not UTF-8");
        addCase("NUL", QByteArray("1\t2\ta\0", 6), "line 1 holds a NUL");
        addCase("first of tut", "a.wav\tx\t2\tdog\na.wav\t1\t2\tdog", "line 1: \"x\" in column 2");
        addCase("first of audacity", "x\t2\n1\t2\tdog", "line 1: \"x\" in column 1");
        addCase("stray band", "\\\t1\t2\n1\t2\tdog", "is a band that does not follow a label");
        addCase("reversed band", "1\t2\tdog\n\\\t20\t10", "line 2: \"\\ 20 10\" is not a band");
        addCase("not a score", "1,2,dog\n1,2,big,dog", "line 2: \"dog\" follows the label");

        const QString unknown = "a format that can be read (" + labelFormatNames().join(", ") + ")";
        addCase("list of files", "a.wav\nb.wav\n", unknown);
        addCase("class first", "dog\t1\t2\n", unknown);
        addCase("index or time", "0\t1.5\t2.5\tdog\n", unknown);
        addCase("decimal commas unquoted", "a.wav,1,5,2,5,dog\n", unknown);
        addCase("milliseconds", "filename\tonset (ms)\toffset (ms)\tevent_label\na.wav\t1\t2\tdog\n", unknown);
    }

    void namesTheLineTheValueAndTheCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const QString message = errorFrom([&] { readBytes(content); });
        QVERIFY2(message.contains("labels.dat: line ") && message.contains(expected), qPrintable(message));
    }

    void readsRealFilesOrNamesTheFormats()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        struct Counts {
            std::size_t files;
            std::ptrdiff_t events;
            bool isComplete;
        };
        QHash<QString, Counts> readable{{"audacity/spinetail_freq.txt", {1, 18, false}},
                                        {"audacity/decimal_comma.txt", {1, 2, false}},
                                        {"audacity/empty_label.txt", {1, 2, false}},
                                        {"birdnet/audacity_four_columns.txt", {1, 33, false}},
                                        {"dcase_strong/test_dcase2018.tsv", {288, 896, true}},
                                        {"dcase_strong/trailing_blank_line.gt", {1, 3, true}},
                                        {"dcase_strong/validation_EXCERPT.tsv", {43, 173, true}},
                                        {"tut/meta.txt", {1, 3, true}},
                                        {"tut/a001_three_columns.ann", {1, 3, false}},
                                        {"tut/street_fold1_reference.txt", {6, 142, true}}};
        const QDir folder(referencePath("formats"));
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            if (!readable.contains(folder.relativeFilePath(path))) {
                VERIFY_CONTAINS(errorFrom([&] { readLabelFile(path); }), labelFormatNames().join(", "));
                continue;
            }
            const Counts expected = readable.take(folder.relativeFilePath(path));
            const LabelTable table = readLabelFile(path);
            std::ptrdiff_t events = 0;
            for (const FileLabels& file : table.files)
                events += std::ranges::count_if(file.labels, [](const auto& l) { return !l.className.isEmpty(); });
            QCOMPARE(events, expected.events);
            QCOMPARE(table.files.size(), expected.files);
            QCOMPARE(table.isComplete, expected.isComplete);
        }
        QCOMPARE(readable.keys(), QStringList());
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
