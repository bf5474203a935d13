#include "base/files.h"
#include "model/model_file.h"
#include "model/safetensors.h"
#include "support/test_support.h"

#include <QTemporaryDir>

#include <random>

using namespace earmark;
using namespace earmark::test;

namespace {

Model smallModel()
{
    return {{.classes = {"dog", "새 \"call\""},
             .postProcessing = {{0.35, 0.5}, 3},
             .learnedFrom = {{"ab", SampleSpans({{0, 5'000'000'000}})}},
             .training = {{"seed", 7}}},
            {{"a.weight", {{2, 3}, {1, 2, 3, 4, 5, 6}}}, {"b", {{1}, {-0.25F}}}}};
}

/// Sorts each window, with zeros beyond the ends.
std::vector<FoundEvent> eventsByPlainMedian(const FrameMatrix<ScoreLevel>& levels, int length, int threshold)
{
    std::vector<FoundEvent> events;
    for (std::int64_t frame = 0; frame < levels.frames(); ++frame) {
        std::vector<int> window;
        for (auto other = frame - length / 2; other <= frame + length / 2; ++other)
            window.push_back(other >= 0 && other < levels.frames() ? levels.at(other, 0) : 0);
        std::ranges::sort(window);
        if (window[length / 2] < threshold)
            continue;
        if (events.empty() || events.back().frames.end != frame)
            events.push_back({0, {frame, frame}});
        ++events.back().frames.end;
    }
    return events;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aModelReadsBackWhole()
    {
        const QTemporaryDir folder;
        const Model written = smallModel();
        writeModel(written, folder.filePath("m"));
        const Model read = readModel(folder.filePath("m"));
        QVERIFY(read.weights == written.weights);
        QCOMPARE(read.info.classes, written.info.classes);
        QVERIFY(read.info.postProcessing == written.info.postProcessing);
        QVERIFY(read.info.learnedFrom == written.info.learnedFrom);
        QCOMPARE(read.info.training, written.info.training);
    }

    void readsTheLayoutOfTheSafetensorsSpecification()
    {
        const QTemporaryDir folder;
        const QByteArray header = R"({"x":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}}  )";
        const QString path = writeFile(folder.filePath("m"), QByteArray::fromHex("3800000000000000") + header +
                                                                 QByteArray::fromHex("0000803f000000c0"));
        QVERIFY((SafetensorsReader(path).weights() == Weights{{"x", {{2}, {1, -2}}}}));
        VERIFY_CONTAINS(errorFrom([&] { readModel(path); }), "not an Earmark model");
    }

    void damageIsNamed_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* before, const char* after, const char* cause) {
            QTest::newRow(cause) << QByteArray(before) << QByteArray(after) << cause;
        };
        row(R"(version":"1")", R"(version":"2")", "newer Earmark");
        row("cbrnn", "other", "does not know");
        row("0.35", "1.35", "thresholds");
        row(R"(median_frames\":3)", R"(median_frames\":4)", "median_frames");
        row("44100", "48000", "front_end");
        row("[2,3]", "[9,3]", "a.weight");
        row("\"shape\"", "{shape\"", "header is damaged");
        row("\x80\xbe", "\x81\xbe", "checksum");
        row("\x80\xbe", "", "cut off");
        row("5000000000", "-500000000", "earmark_learned_from");
        row(R"({\"ab\")", R"(?\"ab\")", "learned_from");
    }

    void damageIsNamed()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("m.safetensors");
        writeModel(smallModel(), path);
        writeFile(path, readWholeFile(path, 1 << 20).replace(before, after));
        const QString message = errorFrom([&] { readModel(path); });
        VERIFY_CONTAINS(message, cause);
        QVERIFY(message.startsWith(path));
    }

    void impossibleShapesAreRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("m");
        for (const WeightArray& array : {WeightArray{{-2, -1}, {1, 2}}, WeightArray{{0, std::int64_t{1} << 60}, {}},
                                         WeightArray{std::vector<std::int64_t>(9, 1), {1}}}) {
            writeSafetensors(path, {}, {{"x", array}});
            VERIFY_CONTAINS(errorFrom([&] { SafetensorsReader(path).weights(); }), "“x” is damaged");
        }
    }

    void classesHaveALimit()
    {
        const QTemporaryDir folder;
        const auto errorWith = [&](int classes) {
            Model model = smallModel();
            while (model.info.classes.size() < classes)
                model.info.classes.append(QString::number(model.info.classes.size()));
            model.info.postProcessing.thresholds.assign(classes, 0.5);
            writeModel(model, folder.filePath("m"));
            return errorFrom([&] { readModel(folder.filePath("m")); });
        };
        QCOMPARE(errorWith(2000), "");
        VERIFY_CONTAINS(errorWith(2001), "at most 2000 classes");
    }

    void eventsFollowTheMedianHoweverTheScoresAreDivided()
    {
        std::mt19937 random(5);
        for (const int length : {1, 3, 9, longestMedianFrames}) {
            FrameMatrix<ScoreLevel> levels(400, 1);
            std::ranges::generate(levels.values, [&] { return random() % (highestScoreLevel + 1); });
            PostProcessor processor({{0.5}, length});
            for (std::int64_t first = 0; first < levels.frames();) {
                const auto count = std::min<std::int64_t>(random() % 30, levels.frames() - first);
                FrameMatrix<ScoreLevel> piece(0, 1);
                piece.append(levels.rows(first, count));
                processor.add(piece);
                first += count;
            }
            const auto expected = eventsByPlainMedian(levels, length, highestScoreLevel / 2);
            QVERIFY(!expected.empty());
            QVERIFY(processor.finish() == expected);
        }
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
