#include "metrics/tagging_metrics.h"

#include <QTest>

using namespace earmark;

class TaggingTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnlyKnownTags()
    {
        const std::vector<ClipTags> clips = {{{0, true, true}, {1, true, false}, {2, false, true}},
                                             {{0, true, true}, {1, std::nullopt, true}},
                                             {{0, false, true}},
                                             {{0, std::nullopt, true}}};
        const TaggingScores scores = taggingScores(clips, 3);
        QCOMPARE(scores.clips, 3);
        QCOMPARE(scores.total.precision(), 0.5);
        QCOMPARE(scores.total.recall(), 2.0 / 3);
        QCOMPARE(scores.total.f1(), 4.0 / 7);
        QCOMPARE(scores.byClass[0].f1(), 0.8);
        QCOMPARE(scores.macroF1(), 0.4);
        QVERIFY(!scores.accuracy);
    }

    void accuracyIsOverClipsWithOneTag()
    {
        const std::vector<ClipTags> clips = {{{0, true, false, 0.3}, {1, false, false, 0.2}, {2, {}, true, 0.9}},
                                             {{0, true, true, 0.6}, {1, false, true, 0.7}},
                                             {{0, true, true, 1}, {1, false, true, 1}},
                                             {{0, true, false, {}}, {1, false, false, 0}},
                                             {{0, true, true, 0.9}, {1, true, true, 0.8}},
                                             {{0, false, false, 0.1}, {1, false, false, 0.1}}};
        const TaggingScores scores = taggingScores(clips, 3);
        QCOMPARE(scores.singleTagClips, 4);
        QCOMPARE(scores.accuracy, 0.25);
    }
};

QTEST_GUILESS_MAIN(TaggingTest)
#include "tagging_test.moc"
