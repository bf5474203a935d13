#include "runs/shrinking_batch.h"
#include "support/collecting_reporter.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

class ShrinkingBatchTest : public QObject {
    Q_OBJECT

private slots:
    void itGoesBackToTheCheckpointUntilTheBatchFits()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.checkpoint");
        RunState state{.settings = {.network = "cbrnn", .batchSize = 20},
                       .model = {.architecture = architectures.front(), .classes = {"a"}},
                       .stages = {{.kind = StageKind::Events, .steps = 100}}};
        writeCheckpoint(state, path);

        int largest = 6;
        QList<int> tried;
        const auto train = [&] {
            tried.append(state.settings.batchSize);
            ++state.progress.step;
            if (state.settings.batchSize > largest)
                throw OutOfMemory("the GPU is out of memory");
            return true;
        };
        CollectingReporter reporter;
        QVERIFY(trainWithShrinkingBatch(state, path, train, reporter));
        QCOMPARE(tried, (QList{20, 10, 5}));
        QCOMPARE(state.progress.step, 1);
        VERIFY_CONTAINS(reporter.notes, "A batch of 10 does not fit the GPU's memory, so training goes on with 5.");

        largest = 0;
        QVERIFY_THROWS_EXCEPTION(OutOfMemory, trainWithShrinkingBatch(state, path, train, reporter));
        QCOMPARE(tried.mid(3), (QList{5, 2, 1}));
    }
};

QTEST_GUILESS_MAIN(ShrinkingBatchTest)
#include "shrinking_batch_test.moc"
