#include "audio/start_time.h"
#include "batch/activity.h"
#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"

#include <QTemporaryDir>

#include <cmath>

using namespace earmark;
using namespace earmark::test;

namespace {

QString clockOf(const QString& path)
{
    return startTimeOf(path).toString("yyyy-MM-dd HH:mm:ss");
}

} // namespace

class ActivityTest : public QObject {
    Q_OBJECT

private slots:
    void namesGiveTheClock_data()
    {
        QTest::addColumn<QString>("clock");
        for (const char* name :
             {"20240501_053000.WAV", "24E144085F256163_20240501_053000.WAV", "S4A09154_20240501_053000.wav",
              "POND_0+1_20240501$053000.wav", "SMU01_20240501_053000_000.flac", "6631D358.WAV"})
            QTest::newRow(name) << "2024-05-01 05:30:00";
        // This hour does not exist in the zone that is set below.
        QTest::newRow("20240331_023000.WAV") << "2024-03-31 02:30:00";
        for (const char* name : {"20240501_053000T.WAV", "20241301_053000.WAV", "120240501_053000.wav", "20240501.WAV",
                                 "20240501_053000/take.wav", "6631d358.wav"})
            QTest::newRow(name) << "";
    }

    void namesGiveTheClock()
    {
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        QTEST(clockOf(QTest::currentDataTag()), "clock");
    }

    void aHeaderGivesItWhereTheNameDoesNot()
    {
        const QTemporaryDir folder;
        const auto broadcast = [&](const QString& name) {
            return encodeAudio(
                folder.filePath(name), noise(800, 0.1), 8000,
                "-write_bext 1 -metadata origination_date=2023-12-31 -metadata origination_time=23.59.58");
        };
        QCOMPARE(clockOf(broadcast("take.wav")), "2023-12-31 23:59:58");
        QCOMPARE(clockOf(broadcast("20240501_053000.wav")), "2024-05-01 05:30:00");

        const QByteArray comment = "Recorded at 04:10:00 02/06/2021 (UTC) by AudioMoth 24E144085F256163 at medium gain";
        const auto chunk = [](const char* name, QByteArray content) {
            content.append(content.size() % 2, '\0');
            return name + QByteArray(1, static_cast<char>(content.size())).append(3, '\0') + content;
        };
        const QByteArray wav =
            floatWav(noise(800, 0.1), 8000).insert(wavHeaderBytes - 8, chunk("LIST", "INFO" + chunk("ICMT", comment)));
        QCOMPARE(clockOf(writeFile(folder.filePath("renamed.wav"), wav)), "2021-06-02 04:10:00");
    }

    void eventsAreCountedAgainstTheTimeRecorded()
    {
        BatchResults results{.classes = {"owl", "frog"}};
        results.files = {{.path = "20240501_213000.WAV"},
                         {.path = "lost.wav", .error = "lost"},
                         {.path = "20240502_210000.WAV"},
                         {.path = "undated.wav"}};
        results.found.files = {
            {.labels = {{{10, 12}, "owl"}, {{1799, 1803}, "owl"}, {{2000, 2001}, "frog"}}, .duration = 2700},
            {.duration = 1800},
            {.labels = {{{1, 2}, "owl"}}, .duration = 60}};
        Reporter quiet;
        const auto sections = activitySections(results, startTimes(results, 2, quiet));

        using Rows = std::vector<QVariantList>;
        QCOMPARE(sections[0].table.value_or(ReportTable()).rows, (Rows{{0, "owl", 0, 0, 3, 900},
                                                                       {0, "frog", 1, 4, 1, 900},
                                                                       {23, "owl", 2, 2, 3, 3600},
                                                                       {23, "frog", 0, 0, 0, 3600}}));
        QCOMPARE(sections[1].table.value_or(ReportTable()).rows.at(0),
                 (QVariantList{"2024-05-01", "owl", 2, 4, 3, 1800}));
        QCOMPARE(sections[2].table.value_or(ReportTable()).rows.at(3),
                 (QVariantList{"2024-05-02", 0, "frog", 1, 4, 1, 900}));
        const std::vector<double> owls = sections[0].figure.value_or(Figure()).panels.at(0).cells.at(0);
        QCOMPARE(owls[23], 2.0);
        QCOMPARE(owls[0], 0.0);
        QVERIFY(std::isnan(owls[1]));
    }
};

QTEST_GUILESS_MAIN(ActivityTest)
#include "activity_test.moc"
