#include "model/post_processor.h"
#include "support/test_support.h"

#include <random>

using namespace earmark;

namespace {

FrameMatrix<ScoreLevel> column(const std::vector<ScoreLevel>& values)
{
    FrameMatrix<ScoreLevel> levels(0, 1);
    levels.append(values);
    return levels;
}

std::vector<FrameSpan> eventsIn(const std::vector<ScoreLevel>& values, double threshold, int halfWindow)
{
    std::vector<FrameSpan> spans;
    for (const FoundEvent& event : findEvents(column(values), {{threshold}, 1, {}, {halfWindow}}))
        spans.push_back(event.frames);
    return spans;
}

} // namespace

class BoxesTest : public QObject {
    Q_OBJECT

private slots:
    void edgesStayWhereTheyAreWhenTheThresholdMoves()
    {
        const std::vector<ScoreLevel> hill = {2, 10, 30, 130, 170, 180, 170, 130, 30, 10, 2};
        for (const double threshold : {0.05, 0.4, 0.75})
            QCOMPARE(eventsIn(hill, threshold, 1), std::vector<FrameSpan>({{3, 8}}));
        QVERIFY(eventsIn(hill, 0.8, 1).empty());
    }

    void aShallowDipIsClosedAndADeepOneIsAGap()
    {
        QCOMPARE(eventsIn({0, 180, 180, 90, 180, 180, 0}, 0.6, 1), std::vector<FrameSpan>({{1, 6}}));
        QCOMPARE(eventsIn({0, 180, 180, 60, 180, 180, 0}, 0.1, 1), std::vector<FrameSpan>({{1, 3}, {4, 6}}));
    }

    void eventsReachBothEndsAndMayBeShorterThanTheWindow()
    {
        QCOMPARE(eventsIn(std::vector<ScoreLevel>(30, 150), 0.5, 4), std::vector<FrameSpan>({{0, 30}}));
        QCOMPARE(eventsIn({0, 0, 0, 0, 0, 0, 0, 0, 0, 200}, 0.5, 8), std::vector<FrameSpan>({{9, 10}}));
    }

    void aStreamInPiecesAndTheBoxScoresGiveTheSameEvents()
    {
        std::minstd_rand random(1);
        for (const int halfWindow : {1, 2, 4, 8}) {
            std::vector<float> scores;
            while (scores.size() < 2000)
                scores.insert(scores.end(), 1 + random() % 20,
                              random() % 3 == 0 ? 0 : static_cast<float>(random() % 100) / 99);
            FrameMatrix<float> matrix(0, 1);
            matrix.append(scores);
            const PostProcessing settings{{0.4}, 1, {}, {halfWindow}};
            const auto expected = findEvents(toLevels(matrix), settings);
            QVERIFY(expected.size() > 10);

            PostProcessor processor(settings);
            for (const float score : scores)
                processor.add(column({toLevel(score)}));
            QCOMPARE(processor.finish(), expected);

            matrix.values = boxScoresOf(scores, halfWindow);
            QCOMPARE(findEvents(toLevels(matrix), {{0.4}}), expected);
        }
    }
};

QTEST_GUILESS_MAIN(BoxesTest)
#include "boxes_test.moc"
