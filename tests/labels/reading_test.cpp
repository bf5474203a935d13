#include "base/files.h"
#include "labels/label_files.h"
#include "labels/table_builder.h"
#include "labels/table_text.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

const QByteArray header = "filename\tonset\toffset\tevent_label\n";
const QByteArray raven = "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)\t";
const QByteArray grid = "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n";

LabelTable readBytes(const QByteArray& content)
{
    const QTemporaryDir folder;
    return readLabelFile(writeFile(folder.filePath("labels.dat"), content));
}

QByteArray elan(const QByteArray& timeSlots, const QByteArray& annotations)
{
    return "<ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL='file:///v.mp4' MIME_TYPE='video/mp4'/>"
           "<MEDIA_DESCRIPTOR MEDIA_URL='file:///C:/x/a%20b#1.wav' MIME_TYPE='audio/x-wav' "
           "TIME_ORIGIN='500'/></HEADER>" +
           timeSlots + "<TIER TIER_ID='t'>" + annotations + "</TIER></ANNOTATION_DOCUMENT>";
}

QByteArray slot(const QByteArray& id, const QByteArray& time = {})
{
    return "<TIME_SLOT TIME_SLOT_ID='" + id + (time.isEmpty() ? "'/>" : "' TIME_VALUE='" + time + "'/>");
}

QByteArray aligned(const QByteArray& from, const QByteArray& to, const QByteArray& value)
{
    return "<ALIGNABLE_ANNOTATION ANNOTATION_ID='" + value + "' TIME_SLOT_REF1='" + from + "' TIME_SLOT_REF2='" + to +
           "'><ANNOTATION_VALUE>" + value + "</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION>";
}

QByteArray reference(const QByteArray& parent, const QByteArray& value)
{
    return "<REF_ANNOTATION ANNOTATION_ID='" + value + "' ANNOTATION_REF='" + parent + "'><ANNOTATION_VALUE>" + value +
           "</ANNOTATION_VALUE></REF_ANNOTATION>";
}

QByteArray svl(const QByteArray& points)
{
    return "<sv><model sampleRate='100' dataset='1' subtype='box' units='Hz'/><dataset id='1'>" + points +
           "</dataset></sv>";
}

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray jams(const QByteArray& observations)
{
    return json("{'file_metadata': {'duration': 9}, 'annotations': [{'namespace': 'tag_open', 'data': [" +
                observations + "]}]}");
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
        addCase("score", "0\t3\ttit, great\t0.41\n", "predicted [] 0-3 <tit, great> score 0.41");
        addCase("bands", "1\t2\ta\n\\\t10\t20\n3\t4\tb\n\\\t-1\t-1\n5\t6\tc\n\\\t-1\t90\n",
                "partial [] 1-2 <a> 10-20 Hz 3-4 <b> 5-6 <c> 0-90 Hz");
        addCase("open quotes", "1\t2\t\"a\n3\t4\tb\"\n", "partial [] 1-2 <\"a> 3-4 <b\">");

        addCase("weak", "filename\tevent_labels\na.wav\tdog, cat,\nb.wav\t\n", "complete [a.wav] #dog #cat [b.wav]");
        addCase("weak with commas", "filename,event_labels\na.wav,dog,cat\n", "complete [a.wav] #dog #cat");
        addCase("other tags", ",file,label\n0,a.wav,dog\n", "partial [a.wav] #dog");
        addCase("dcase with scores", "filename,onset,offset,label,score\na.wav,1,2,dog,50%",
                "predicted [a.wav] 1-2 <dog> score 0.5");

        addCase("raven views",
                raven + "Annotation\tSpecies\tNotes\n1\tWaveform 1\t1\t1\t2\t0\t99\n"
                        "1\tSpectrogram 1\t1\t1\t2\t10\t20\t\tdog\tfar\n2\tSpectrogram 1\t2\t3\t4\t0\t0\n",
                "partial [] 1-2 <dog> 10-20 Hz channel 0 {far} 3-4 <> channel 1");
        addCase(
            "raven files",
            raven +
                "Begin Path\tBegin File\tFile Offset (s)\tClass\n"
                "1\tS\t1\t1.23456\t2\t0\t0\tD:\\x\\a.wav\ta.wav\t1.235\tdog\n2\tS\t1\t61\t63\t0\t0\t\tb.wav\t1\tcat\n",
            "partial [a.wav] 1.23456-2 <dog> [b.wav] 1-3 <cat>");
        addCase("raven joined", "Selection,Begin.Time..s.,End.Time..s.,Species,Class\n1,1,2,dog,bark\n1,3,4,cat",
                "partial [] 1-2 <dog> {Class: bark} 3-4 <cat>");
        addCase("raven nocall",
                raven + "Common Name\tSpecies Code\tConfidence\tBegin Path\n"
                        "1\tS\t1\t0\t3\t0\t9\tnocall\tnocall\t1.0\ta.wav",
                "predicted [a.wav]");

        addCase("csv", ";Name;Start (s);stopSeconds\n0;dog;1,5;2\n1;cat;;\n", "partial [] 1.5-2 <dog>");
        addCase("csv length", "start,duration,class,confidence\n1,2,\"a, b\",high",
                "partial [] 1-3 <a, b> {confidence: high}");
        addCase("csv points", "time,label,channel\n1,a,2", "partial [] 1-1 <a> channel 1");
        addCase("csv without classes", "filename,onset,offset\na.wav,1,2", "partial [a.wav] 1-2 <>");
        addCase("csv paths", "path,start,end\n/no/a/x.wav,1,2\n/no/b/x.wav,1,2\nC:\\y.wav,1,2\nc/z.wav,1,2",
                "partial [a/x.wav] 1-2 <> [b/x.wav] 1-2 <> [y.wav] 1-2 <> [c/z.wav] 1-2 <>");
        addCase("boxes", "0.5,2,10,20,dog\n3,4,10,20,", "partial [] 0.5-2 <dog> 10-20 Hz 3-4 <> 10-20 Hz");

        addCase("short grid",
                grid + json("0 9 <exists> 2 'IntervalTier' 'w' 0 9 2 0 1 ' ' 1 2 'a ''b''\nc' ! 7\n"
                            "'TextTier' 'p' 0 9 1 3 'p'"),
                "partial [] 9 s 1-2 <a \"b\" c> {Tier: w} 3-3 <p>");
        addCase("long grid",
                grid + json("xmin=0\nxmax = 9\ntiers? <exists>\nsize = 1\nitem []:\nitem [1]:\n"
                            "class = 'TextTier'\nname = 'p'\nxmin = 0\nxmax = 9\npoints: size = 1\npoints [1]:\nnumber "
                            "= 1,5\nmark = ''"),
                "partial [] 9 s 1.5-1.5 <>");
        addCase("elan",
                elan(slot("1", "1000") + slot("2") + slot("3", "3000"),
                     reference("n", "m") + aligned("1", "2", "a") + aligned("2", "3", "b") + reference("a", "n") +
                         reference("loop", "loop")),
                "partial [a b#1.wav] 1.5-2.5 <a> {n; m} 2.5-3.5 <b>");
        addCase("svl", svl("<point frame='150' duration='50' value='10' extent='5' label='a&amp;b'/>"),
                "partial [] at 100 Hz 1.5-2 <a&b> 10-15 Hz");
        addCase("jams",
                jams("{'time': 1, 'duration': 2, 'value': 'NaN', 'confidence': NaN},"
                     "{'time': 4, 'duration': NaN, 'value': {'label': 'a', 'role': 'foreground'}, 'confidence': 1},"
                     "{'time': 0, 'duration': 9, 'value': {'label': 'b', 'role': 'background'}}"),
                "partial [] 9 s 1-3 <NaN> 4-4 <a>");
        const QByteArray region =
            "{'id': 'r', 'type': 'labels', 'value': {'start': 1, 'end': 2, 'labels': ['a', 'b']}}";
        addCase("label studio",
                json("[{'data': {'audio': '/data/upload/1/0d93a737-a.wav'}, 'completions': [{'result': [" + region +
                     ", {'id': 'r', 'type': 'choices', 'value': {'start': 1, 'end': 2, 'choices': ['far']}},"
                     "{'type': 'choices', 'value': {'choices': ['rain']}}]}, {'was_cancelled': true, 'result': [" +
                     region + "]}]}, {'data': {'audio': 'b.wav'}, 'predictions': [{'result': [" + region + "]}]}]"),
                "partial [a.wav] #rain 1-2 <a> {far} 1-2 <b> {far}");
        addCase("label studio predictions",
                json("{'data': {'clip': 's3://b/c/a%20b.wav?k=1'}, 'predictions': [{'result': [" + region + "]}]}"),
                "predicted [a b.wav] 1-2 <a> 1-2 <b>");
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
        addCase("missing column", "filename,onset,event_label\n", "lacks a column headed end");
        addCase("unknown class column", "start,end,animal\n1,2,dog", "lacks a column headed label");
        addCase("doubled column", "filename,onset,onset,offset,label\n", "\"onset\" heads more than one column");
        addCase("events above the header", "b.wav\t1\t2\tcat\n" + start, "line 2: \"onset\" in column 2");
        addCase("Latin-1", start + "a.wav\t1\t2\tcaf\xE9", "line 3 holds a NUL or bytes that are not UTF-8");
        addCase("NUL", QByteArray("1\t2\ta\0", 6), "line 1 holds a NUL");
        addCase("first of tut", "a.wav\tx\t2\tdog\na.wav\t1\t2\tdog", "line 1: \"x\" in column 2");
        addCase("first of audacity", "x\t2\n1\t2\tdog", "line 1: \"x\" in column 1");
        addCase("first of boxes", "x,2,10,20,a\n1.5,2,10,20,a", "line 1: \"x\" in column 1");
        addCase("raven on two lines", raven + "Notes\n1\tS\t1\t1\t2\t0\t9\t\"a\nb\"", "a quote that does not close");
        addCase("stray band", "\\\t1\t2\n1\t2\tdog", "is a band that does not follow a label");
        addCase("reversed band", "1\t2\tdog\n\\\t20\t10", "line 2: \"\\ 20 10\" is not a band");
        addCase("not a score", "1,2,dog\n1,2,big,dog", "line 2: \"dog\" follows the label");

        const QString unknown = "a format that can be read (" + labelFormatNames().join(", ") + ")";
        addCase("list of files", "a.wav\nb.wav\n", unknown);
        addCase("class first", "dog\t1\t2\n", unknown);
        addCase("index or time", "0\t1.5\t2.5\tdog\n", unknown);
        addCase("decimal commas unquoted", "a.wav,1,5,2,5,dog\n", unknown);
        addCase("other XML", "<html/>", unknown);
        addCase("other JSON", "{\"a\": 1}", unknown);

        addCase("milliseconds", "filename\tonset (ms)\toffset (ms)\tevent_label\n", "\"onset (ms)\" is not in seconds");
        addCase("raven without offsets", "Begin Time (s),End Time (s),Begin File\n1,2,a.wav\n61,62,b.wav",
                "need the column File Offset");
        addCase("cut-off grid", grid + json("0 9 <exists> 1 'TextTier' 'p' 0 9 1e18 3 'p'"), "was it cut off?");
        addCase("long grid", grid + json("0 9 <exists> 1 'TextTier' 'p' 0 9 0 3 'p'"), "follows the last tier");
        addCase("unknown slot", elan(slot("1", "0"), aligned("1", "2", "a")), "\"2\" is not a time slot");
        addCase("entities", "<!DOCTYPE sv [<!ENTITY a 'b'>]><sv>&a;</sv>", "declares entities");
        addCase("default attributes", "<!DOCTYPE sv [<!ATTLIST point label CDATA 'a'>]><sv/>", "or attributes");
        addCase("deep XML", "<sv>" + QByteArray("<a>").repeated(1024), "nested deeper than the limit of 1024");
        addCase("wide row", "start,end" + QByteArray(100'000, ','), "the limit of 100000 columns");
        addCase(
            "endless band",
            "<sv><model sampleRate='1' subtype='box'/><dataset/><point frame='0' value='1e308' extent='1e308'/></sv>",
            "in the attribute extent");
        addCase("title without a header", "Dawn\n\n# 2023\n1\t2\towl\n",
                "\"Dawn\" is not part of the audacity format, which takes no title; remove all above line 4");
        addCase("late end of a length", "start,duration\n9e6,9e6\n", "past the limit");
        addCase("cut-off XML", svl("").chopped(3), "the XML is faulty");
        addCase("no frame", svl("<point frame='x'/>"), "\"x\" in the attribute frame");
        addCase("deep JSON", "{\"a\":" + QByteArray(100000, '['), "the JSON is faulty");
    }

    void namesTheLineTheValueAndTheCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const QString message = errorFrom([&] { readBytes(content); });
        QVERIFY2(message.contains("labels.dat: line ") && message.contains(expected), qPrintable(message));
    }

    void numbersInJsonMayBeInQuotes()
    {
        const auto table = readBytes(jams("{'time': '1', 'duration': '2', 'value': 'a', 'confidence': '0.5'}"));
        QCOMPARE(describe(table.files.at(0).labels.at(0)), "1-3 <a> score 0.5");
    }

    void namesAndTagsHaveLimits()
    {
        const QByteArray path = QByteArray("a/").repeated(2045) + "ab.wav";
        QCOMPARE(readBytes(path + "\t1\t2\tdog").files.at(0).fileName, path);
        VERIFY_CONTAINS(errorFrom([&] { readBytes('a' + path + "\t1\t2\tdog"); }), "the limit of 4096 characters");

        QByteArray tags = "file,start,end,label,recording_tag\n";
        for (int tag = 0; tag <= 10'000; ++tag)
            tags += "a.wav,,,," + QByteArray::number(tag) + '\n';
        VERIFY_CONTAINS(errorFrom([&] { readBytes(tags); }), "the limit of 10000 tags");
    }

    void namesThePlaceInJson()
    {
        VERIFY_CONTAINS(errorFrom([] { readBytes(jams("{'time': NaN, 'duration': 1, 'value': 'a'}")); }),
                        "annotation 1, observation 1: \"time\" is missing");
        const QByteArray task = "{'data': {}, 'annotations': [{'result': [{'value': {'start': 2, 'end': 1}}]}]}";
        VERIFY_CONTAINS(errorFrom([&] { readBytes(json(task)); }), "task 1, region 1: the event ends at 1.0 s");
        VERIFY_CONTAINS(errorFrom([] { readBytes(json("[{'annotation_id': 1}]")); }), "JSON-MIN");
    }

    void realFilesGiveTheirCounts()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const QByteArrayList rows = readWholeFile(referencePath("formats/SOURCES.tsv"), 1 << 20).trimmed().split('\n');
        QVERIFY(rows.size() > 30);
        for (const QByteArray& row : rows.mid(1)) {
            const QByteArrayList fields = row.split('\t');
            const LabelTable table = readLabelFile(referencePath("formats/" + fields[0]));
            std::int64_t count = countLabels(table, [](const TimedLabel& label) { return !label.className.isEmpty(); });
            for (const FileLabels& file : table.files)
                count += table.format == "dcase-weak" ? file.tags.size() : 0;
            QVERIFY2(count == fields[1].toInt(), fields[0] + " gives " + QByteArray::number(qint64{count}));
            QVERIFY2(table.isPrediction == fields[0].contains("birdnet"), fields[0]);
        }
    }

    void realFilesAccountForEveryRow_data()
    {
        addCaseColumns();
        // The format, the last recording, and the numbers of recordings, events and rows that are passed over.
        addCase("audacity", "audacity/empty_label.txt", "audacity [] 1 3 0");
        addCase("raven", "raven/multi_file_two_views.txt", "raven [Phae.long4.wav] 4 11 11");
        addCase("short rows", "raven/species_short_rows.txt", "raven [] 1 10 0");
        addCase("tut", "tut/meta.txt", "tut [audio/street/a001.wav] 1 3 0");
        addCase("textgrid", "textgrid/short_with_points.TextGrid", "textgrid [] 1 22 4");
        addCase("elan", "eaf/test.eaf", "elan [test.wav] 1 23 20");
        addCase("jams", "jams/scaper_soundscape.jams", "jams [soundscape_20200501_44100.wav] 1 3 1");
        addCase("label-studio", "label_studio/audio_regions.json", "label-studio [barradeen-emotional.mp3] 1 2 0");
        addCase("csv", "csv/birdnet_results.csv", "csv [example/soundscape.wav] 1 33 0");
    }

    void realFilesAccountForEveryRow()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QByteArray, content);
        const LabelTable table = readLabelFile(referencePath("formats/" + content));
        std::int64_t passedOver = 0;
        for (const PassedOver& passed : table.passedOver)
            passedOver += passed.rows;
        const std::int64_t events = countLabels(table, [](const TimedLabel&) { return true; });
        QTEST(QString("%1 [%2] %3 %4 %5")
                  .arg(table.format, table.files.back().fileName)
                  .arg(table.files.size())
                  .arg(events)
                  .arg(passedOver),
              "expected");
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
