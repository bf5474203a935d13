#include "labels/label_files.h"
#include "labels/table_builder.h"
#include "labels/table_text.h"
#include "support/test_support.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int highestRate = 384000;

/// What each format must bring back.
const QHash<QString, QString> abilities{
    {"dcase", "events points classless names several"},
    {"dcase-weak", "Tags names several"},
    {"tut", "events points classless names several"},
    {"audacity", "events points classless bands Scores"},
    {"raven", "events points classless names several bands Notes Channels Scores"},
    {"csv", "events points classless names several bands Notes Channels Scores Tags"},
    {"textgrid", "events points duration"},
    {"elan", "events classless names Notes"},
    {"jams", "events points classless names Scores Tags duration rate"},
    {"svl", "events points classless bands rate"},
    {"label-studio", "events points classless names several Notes Channels Scores Tags"}};

class TableMaker {
public:
    TableMaker(const QString& format, quint32 seed) : m_format(format), m_random(seed) {}

    bool can(const char* ability) const { return abilities[m_format].contains(ability); }

    LabelTable table()
    {
        m_isPrediction = can("Scores") && toss();
        LabelTable table{.isComplete = m_format.startsWith("dcase") || m_format == "tut"};
        for (int index = can("several") ? m_random.bounded(4) : 0; index >= 0; --index)
            table.files.push_back(file(index));
        table.isPrediction = isAllScored(table);
        return table;
    }

private:
    bool toss() { return m_random.bounded(2) == 1; }

    QString text(int fewestPieces)
    {
        static const QStringList pieces{"a", "7", "犬", "é", "\"", "'",   "=",  "+",   "-", "@", ",", ";",
                                        ".", "#", "<",  "&", "!",  "x y", "NA", "NaN", "%", "[", "\\"};
        QString name;
        for (int count = m_random.bounded(fewestPieces, 4); count > 0; --count)
            name += pieces[m_random.bounded(pieces.size())];
        return m_format == "dcase-weak" ? name.replace(',', ';') : name;
    }

    TimedLabel label()
    {
        const double step = m_format == "elan" ? highestRate / 1000 : 1;
        // Early events overlap; late ones test the precision.
        const double start = step * m_random.bounded(toss() ? qint64{1000} : qint64{1} << 30);
        const double end = start + step * (can("points") && toss() ? 0 : m_random.bounded(1, 1000000));
        TimedLabel label{{start / highestRate, end / highestRate}, text(can("classless") ? 0 : 1)};
        if (m_format == "raven" || (can("bands") && toss()))
            label.band = FrequencyBand{m_random.bounded(1000) / 8.0, 1000.0 + m_random.bounded(100000)};
        if (m_format == "raven" || (can("Channels") && toss()))
            label.channel = m_random.bounded(m_format == "csv" ? 0 : 1, 6);
        if (can("Notes"))
            label.note = text(0);
        if (m_isPrediction)
            label.score = m_random.bounded(129) / 128.0;
        return label;
    }

    FileLabels file(int index)
    {
        FileLabels file;
        const bool hasExtension = m_format == "tut" || toss();
        if (can("names"))
            file.fileName = text(0).remove('\\') + QString("_%1").arg(index) + (hasExtension ? ".wav" : "");
        for (int count = can("events") ? m_random.bounded(m_format == "raven" ? 1 : 0, 6) : 0; count > 0; --count)
            file.labels.push_back(label());
        for (int count = can("Tags") ? m_random.bounded(3) : 0; count > 0; --count)
            addTag(file, text(1));
        if (can("duration"))
            file.duration = 4000;
        if (can("rate"))
            file.sampleRate = highestRate;
        return file;
    }

    QString m_format;
    QRandomGenerator m_random;
    bool m_isPrediction = false;
};

/// To the sample, and in any order.
QString essence(LabelTable table)
{
    for (FileLabels& file : table.files) {
        for (TimedLabel& label : file.labels)
            label.time = {std::round(label.time.start * highestRate), std::round(label.time.end * highestRate)};
        std::ranges::sort(file.labels, {}, [](const TimedLabel& label) { return describe(label); });
    }
    return describe(table);
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("written");

    static void addFormats()
    {
        QTest::addColumn<QString>("format");
        for (const QString& format : labelFormatNames())
            QTest::newRow(qPrintable(format)) << format;
    }

    /// Without waiting for the disk, which would take most of the time.
    LabelTable read(const QByteArray& bytes)
    {
        QFile file(m_path);
        file.remove();
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write the test's file");
        file.close();
        return readLabelFile(m_path);
    }

    LabelTable throughFile(const LabelTable& table, const QString& format, QStringList& losses)
    {
        return read(labelFileText(table, format, losses).toUtf8());
    }

private slots:
    void randomTablesComeBack_data() { addFormats(); }

    void randomTablesComeBack()
    {
        QFETCH(QString, format);
        for (quint32 seed = 0; seed < 200; ++seed) {
            const LabelTable table = TableMaker(format, seed).table();
            QStringList losses;
            LabelTable back;
            const QString error = errorFrom([&] { back = throughFile(table, format, losses); });
            QVERIFY2(essence(back) == essence(table), qPrintable(error + '\n' + essence(table) + '\n' + essence(back)));
            QCOMPARE(back.format, format);
            QCOMPARE(losses.filter("left out"), QStringList());
        }
    }

    void whatDoesNotComeBackIsReported_data() { addFormats(); }

    void whatDoesNotComeBackIsReported()
    {
        QFETCH(QString, format);
        const TimedLabel label{{1, 2}, "dog", FrequencyBand{10, 20}, 1, "far", 0.5};
        QStringList losses;
        throughFile({{{"a.wav", {label}, {"rain"}}}}, format, losses);
        for (const char* kind : {"bands", "Notes", "Channels", "Scores", "Tags"})
            QCOMPARE(losses.filter(kind).size(), abilities[format].contains(kind) ? 0 : 1);
    }

    void damagedFilesAreReadOrRefused_data() { addFormats(); }

    void damagedFilesAreReadOrRefused()
    {
        QFETCH(QString, format);
        QRandomGenerator random(1);
        const auto isImpossible = [](const TimedLabel& label) {
            return !std::isfinite(label.time.length()) || label.time.start < 0 || label.time.length() < 0;
        };
        for (quint32 seed = 0; seed < 100; ++seed) {
            QStringList losses;
            QByteArray bytes = labelFileText(TableMaker(format, seed).table(), format, losses).toUtf8();
            bytes.replace(random.bounded(bytes.size() + 1), random.bounded(8), seed % 2 == 0 ? "-" : "e9");
            LabelTable table;
            const QString error = errorFrom([&] { table = read(bytes); });
            QVERIFY2(error.isEmpty() ? countLabels(table, isImpossible) == 0 : error.startsWith(m_path), bytes);
        }
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
