#include "base/files.h"
#include "support/scored_project.h"
#include "support/test_support.h"
#include "teaching/doubted_labels.h"
#include "teaching/index_file.h"
#include "teaching/review_queue.h"

using namespace earmark;
using namespace earmark::test;

class WithModelTest : public QObject {
    Q_OBJECT

    static constexpr int cat = 0;
    static constexpr int dog = 1;

    /// Puts its scores where the window's predictions are kept.
    static ModelInfo modelHearing(const ScoredProject& made, const std::vector<Heard>& heard)
    {
        const FrameScoreCache scores = made.model("m", heard);
        for (const Recording& recording : made.project.recordings())
            writeAtomically(DiskCache("scores", 0).pathFor(scores.model().checksum + '-' + recording.fingerprint),
                            bytesOf(toLevels(scores.read(recording)).values));
        return scores.model();
    }

private slots:
    void doubtsWrongSpuriousAndMissingLabels()
    {
        ScoredProject made(4);
        for (const int recording : {0, 1, 2})
            made.label(recording, cat, {1, 2});
        const ModelInfo model =
            modelHearing(made, {{0, cat, {0.8, 2.5}}, {1, dog, {1, 2}, 0.99F}, {3, dog, {5, 6}, 0.8F}});
        const auto doubts = findDoubts(made.project, model, 10);

        QCOMPARE(doubts.size(), 3);
        const auto summaryOf = [&](int rank) {
            const Doubt& doubt = doubts[rank];
            return std::tuple(doubt.recordingId - 1, doubt.event.has_value(), doubt.heardClassId, doubt.span);
        };
        QVERIFY(summaryOf(0) == std::tuple(1, true, dog + 1, SampleSpan{1000, 2000}));
        QVERIFY(summaryOf(1) == std::tuple(3, false, dog + 1, SampleSpan{5000, 6000}));
        QVERIFY(summaryOf(2) == std::tuple(2, true, 0, SampleSpan{1000, 2000}));
        QCOMPARE(findDoubts(made.project, model, 1).size(), 1);
    }

    void doubtsNeitherTestLabelsNorUncheckedAudio()
    {
        ScoredProject test(1, {"cat", "dog"}, 10, Split::Test);
        test.label(0, cat, {1, 2});
        QVERIFY(findDoubts(test.project, modelHearing(test, {{0, dog, {1, 2}}}), 10).empty());

        ScoredProject unchecked(1);
        unchecked.project.apply({.removed = {.checked = {{1, dog + 1, {0, 10'000}}}}});
        QVERIFY(findDoubts(unchecked.project, modelHearing(unchecked, {{0, dog, {1, 2}}}), 10).empty());
    }

    void theQueuePrefersWhereTheModelDisagreesWithTheNearestLabels()
    {
        for (const int wrong : {1, 2}) {
            // Two unchecked sounds are equally near to a checked cat.
            ScoredProject made(3, {"cat", "dog"}, 10, Split::Train);
            made.label(0, cat, {1, 2});
            for (const Id recordingId : {2, 3})
                made.project.apply(
                    {.removed = {.checked = {{recordingId, 1, {0, 10'000}}, {recordingId, 2, {0, 10'000}}}}});
            const ModelInfo model = modelHearing(made, {{wrong, dog, {1, 2}}, {3 - wrong, cat, {1, 2}}});
            for (const Recording& recording : made.project.recordings()) {
                IndexFile file(recording, model);
                FrameMatrix<float> rows(file.frames(), 4);
                for (int frame = 40; frame < 80; ++frame) {
                    rows.at(frame, 0) = 2;
                    rows.at(frame, static_cast<int>(recording.id)) = 1;
                }
                file.append(rows);
                file.save();
            }
            const auto picks = pickPassages(made.project, model, {});
            QCOMPARE(picks.size(), 2);
            QCOMPARE(picks[0].recordingId, wrong + 1);
            QCOMPARE(picks[0].reason, "The model may be wrong about cat");
            QCOMPARE(picks[1].reason, "Perhaps a new kind of cat");
        }
    }
};

QTEST_GUILESS_MAIN(WithModelTest)
#include "with_model_test.moc"
