#include "review_fixture.h"

#include <QToolButton>

using namespace earmark;
using namespace earmark::test;

class QueueTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyProjectIsLabelledByKeys()
    {
        const ReviewWindow t(2, 30);
        VERIFY_CONTAINS(t.advice(), "Press Q");
        QVERIFY(t.startQueue());
        const Passage first = *t.queue().current();
        QCOMPARE(t.played, first.span);
        QCOMPARE(t.labelling().passage(), first.span);
        const SampleSpan visible = t.timeline().viewport.visible();
        QVERIFY(visible.intersected(first.span) == first.span && visible != first.span);
        QCOMPARE(t.find<QTableView>("passages")->model()->rowCount(), std::ssize(t.queue().upcoming()) + 1);
        VERIFY_CONTAINS(t.advice(), "Ctrl+K");

        ReviewWindow::type("Shift+Right", 5);
        ReviewWindow::type("Ctrl+K");
        ReviewWindow::nameClass("owl", *t.window);
        ReviewWindow::type("Y");
        QCOMPARE(t.stored(first.recordingId).events.at(0).span.start, first.span.start);
        QCOMPARE(t.stored(first.recordingId).checked.at(1), SampleSpans({first.span}));
        const Passage second = *t.queue().current();
        QVERIFY(second != first);
        QCOMPARE(t.played, second.span);

        ReviewWindow::type("I");
        QVERIFY(t.queue().current() != second);
        QVERIFY(t.stored(second.recordingId).checked[1].within(second.span).isEmpty());
        ReviewWindow::type("Ctrl+Z");
        QCOMPARE(t.queue().current(), second);
        ReviewWindow::type("Ctrl+Z");
        QCOMPARE(t.queue().current(), first);
        QVERIFY(t.stored(first.recordingId).checked.empty());
        QCOMPARE(t.stored(first.recordingId).events.size(), 1U);
        ReviewWindow::type("Ctrl+Y");
        QCOMPARE(t.queue().current(), second);
        QCOMPARE(t.document().recording()->id, second.recordingId);

        ReviewWindow::type("Shift+Q");
        QVERIFY(!t.labelling().passage() && !t.find<QAction>("finishPassage")->isEnabled());
    }

    void singleKeysAnswerProposalsAndAnOpenOneStaysUnknown()
    {
        const ReviewWindow t(1, 30);
        const Id owl = t.document().addClass("owl");
        const Id fox = t.document().addClass("fox");
        QVERIFY(t.startQueue());
        const SampleSpan passage = t.queue().current()->span;
        const std::int64_t step = passage.length() / 12;
        const auto part = [&](int index) {
            return SampleSpan{passage.start + (2 * index + 1) * step, passage.start + (2 * index + 2) * step};
        };
        const SampleSpan outside = passage.start > 0 ? SampleSpan{0, step} : part(7);
        Edit proposals{.added = {.proposals = {{1, owl, outside, 0.9}}}};
        for (int index = 0; index < 5; ++index)
            proposals.added.proposals.push_back({1, owl, part(index), 0.9});
        t.document().perform(proposals, {});

        ReviewWindow::type("Q");
        VERIFY_CONTAINS(t.advice(), "Proposals here: 5");
        ReviewWindow::type("A");
        QCOMPARE(t.played, part(1));
        ReviewWindow::type("R 2 Shift+K A N N");
        QCOMPARE(t.timeline().selection.extent(), part(4));
        ReviewWindow::type("Y");
        VERIFY_CONTAINS(t.status(), "stay open");

        const RecordingLabels labels = t.stored(1);
        QCOMPARE(labels.present(fox), SampleSpans({part(2)}));
        QCOMPARE(labels.events.size(), 3U);
        QCOMPARE(labels.events[0].span, part(0));
        QVERIFY(labels.events[2].span.start == part(3).start && labels.events[2].span.end > part(3).end);
        QCOMPARE(labels.known(owl), SampleSpans({passage}).without(SampleSpans({part(4)})));
        QCOMPARE(labels.known(fox), SampleSpans({passage}));
        QCOMPARE(labels.absent(owl).within({part(1).start, part(2).end}).length(), 3 * step);

        ReviewWindow::type("Ctrl+Z", 5);
        QCOMPARE(t.stored(1), RecordingLabels());
    }

    void aNewClassIsAbsentInFinishedPassagesOnlyWhenAsked()
    {
        const ReviewWindow t(1, 30);
        t.document().addClass("owl");
        QVERIFY(t.startQueue());
        const SampleSpan first = t.queue().current()->span;
        ReviewWindow::type("Y I");
        const Id fox = t.document().addClass("fox");
        QVERIFY(t.stored(1).known(fox).isEmpty());
        QVERIFY(t.find<QWidget>("checkForNewClasses")->isVisible());
        ReviewWindow::type("Shift+Y");
        QCOMPARE(t.stored(1).known(fox), SampleSpans({first}));
        QVERIFY(!t.find<QWidget>("checkForNewClasses")->isVisible());
        ReviewWindow::type("Ctrl+Z");
        QVERIFY(t.stored(1).known(fox).isEmpty() && t.find<QWidget>("checkForNewClasses")->isVisible());
    }

    void theQueueEndsWhenAllIsChecked()
    {
        const ReviewWindow t(2, 4);
        t.document().addClass("owl");
        QVERIFY(t.startQueue());
        ReviewWindow::type("Y Y");
        QVERIFY(eventually([&] { return !t.queue().picking().isRunning(); }));
        QVERIFY(!t.queue().current());
        QCOMPARE(t.document().progressOf(1).checkedFraction + t.document().progressOf(2).checkedFraction, 2);
        VERIFY_CONTAINS(t.advice(), "Train a model");
    }

    void pickingCanBeCancelled()
    {
        const ReviewWindow t(1, 5);
        ReviewWindow::type("Q");
        auto* progress = t.find<QWidget>("queueProgress");
        QVERIFY(progress->isVisible());
        progress->findChild<QToolButton*>()->click();
        QVERIFY(!progress->isVisible() && !t.queue().picking().isRunning() && !t.queue().current());
        QVERIFY(t.startQueue());
    }
};

QTEST_MAIN(QueueTest)
#include "queue_test.moc"
