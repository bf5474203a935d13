#include "model/tagger.h"

#include <QTest>

using namespace earmark;

class TaggerTest : public QObject {
    Q_OBJECT

private slots:
    void aShortRecordingScoresItsMean()
    {
        Tagger tagger(2, 4);
        QCOMPARE(tagger.scores(), std::vector({0.0, 0.0}));
        FrameMatrix<ScoreLevel> levels(0, 2);
        levels.values = {200, 0, 100, 0, 0, 0, 100, 40};
        tagger.add(levels);
        QCOMPARE(tagger.scores(), std::vector({0.5, 0.05}));
    }

    void aLongRecordingScoresItsBestTenSeconds()
    {
        Tagger tagger(1, 4);
        for (const auto& [frames, level] : {std::pair(13, 200), {101, 0}, {7, 200}, {10, 0}, {23, 200}, {500, 0}})
            tagger.add({frames, 1, static_cast<ScoreLevel>(level)});
        QCOMPARE(tagger.scores(), std::vector({0.75}));
    }

    void tagsFollowTheThresholdOrElseTheEvents()
    {
        const std::vector scores = {0.35, 0.345, 0.9};
        const std::vector<FoundEvent> events = {{1, {3, 4}}};
        QCOMPARE(chooseTags(scores, events, {.tagThreshold = 0.35}), std::vector({true, false, true}));
        QCOMPARE(chooseTags(scores, events, {}), std::vector({false, true, false}));
    }
};

QTEST_GUILESS_MAIN(TaggerTest)
#include "tagger_test.moc"
