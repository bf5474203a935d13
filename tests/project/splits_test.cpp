#include "project/splits.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace earmark;

namespace {

constexpr int rate = 100;

struct Fixture {
    QTemporaryDir folder;
    Project project = Project::openOrCreate(folder.filePath("p.earmark"));
    int count = 0;

    /// Checked for that long, with an event of the class in every second.
    void add(const QString& className, int seconds, int labelledSeconds, const QString& group = {},
             const QByteArray& fingerprint = {})
    {
        const QString name = QString::number(++count);
        const Id id = project.saveRecording({0, name, folder.filePath(name), "",
                                             fingerprint.isEmpty() ? name.toLatin1() : fingerprint, rate, 1,
                                             seconds * rate, group});
        label(id, className, {0, labelledSeconds * rate});
    }

    void label(Id recording, const QString& className, SampleSpan span)
    {
        project.addMissingClasses({className});
        const auto classes = project.classes();
        const Id classId = std::ranges::find(classes, className, &SoundClass::name)->id;
        Edit edit{.added = {.checked = {{recording, classId, span}}}};
        for (auto start = span.start; start < span.end; start += rate)
            edit.added.events.push_back({.recordingId = recording, .classId = classId, .span = {start, start + 10}});
        project.apply(edit);
    }

    void addTagged(const QString& className, int seconds)
    {
        add(className, seconds, 0);
        const auto classes = project.classes();
        project.apply({.added = {.tags = {{count, std::ranges::find(classes, className, &SoundClass::name)->id}}}});
    }

    /// Seconds in train, validation and test, over a range of the recordings.
    QList<int> shares(int first, int end) const
    {
        QList<int> seconds(3);
        for (const Recording& recording : project.recordings()) {
            for (const SplitSpan& part : recording.splits) {
                if (recording.id > first && recording.id <= end)
                    seconds[static_cast<int>(part.split)] += static_cast<int>(part.span.length() / rate);
            }
        }
        return seconds;
    }
};

} // namespace

class SplitsTest : public QObject {
    Q_OBJECT

private slots:
    void balancesEachClassAndNeverMovesARecording()
    {
        Fixture fixture;
        for (int index = 0; index < 25; ++index)
            fixture.add(index < 20 ? "common" : "rare", 1, 1);
        fixture.add("common", 1, 0);
        QVERIFY(!assignSplits(fixture.project));
        QCOMPARE(fixture.shares(0, 20), QList({12, 4, 4}));
        QCOMPARE(fixture.shares(20, 25), QList({3, 1, 1}));
        QCOMPARE(fixture.shares(25, 26), QList({0, 0, 0}));

        const auto before = fixture.project.recordings();
        for (int index = 0; index < 10; ++index)
            fixture.add("rare", 1, 1);
        assignSplits(fixture.project);
        const auto after = fixture.project.recordings();
        for (std::size_t index = 0; index < before.size(); ++index)
            QVERIFY(after[index].splits == before[index].splits);
        QCOMPARE(fixture.shares(26, 36), QList({6, 2, 2}));
    }

    void taggedRecordingsAreBalancedAndStayWhole()
    {
        Fixture fixture;
        fixture.addTagged("a", 60);
        QVERIFY(!usesTimeBlocks(proposedSplits(fixture.project)));
        for (int index = 1; index < 15; ++index)
            fixture.addTagged(index < 10 ? "a" : "b", 60);
        fixture.add("a", 100, 100);

        const auto proposed = proposedSplits(fixture.project);
        QCOMPARE(fixture.shares(0, 16), QList({0, 0, 0}));
        QVERIFY(assignSplits(fixture.project));
        QVERIFY(fixture.project.recordings() == proposed);
        QVERIFY(!usesTimeBlocks({proposed.begin(), proposed.end() - 1}));
        QCOMPARE(fixture.shares(0, 10), QList({360, 120, 120}));
        QCOMPARE(fixture.shares(10, 15), QList({180, 60, 60}));
        QCOMPARE(fixture.shares(15, 16), QList({60, 20, 20}));
    }

    void aTagFollowsFromEventsAndCheckedTime()
    {
        const SampleSpan whole{0, 100};
        RecordingLabels labels{{{.classId = 1, .span = {5, 5}}},
                               {{2, SampleSpans({whole})}, {3, SampleSpans({{0, 99}})}, {4, SampleSpans({whole})}},
                               {{1, false}, {4, true}, {5, false}}};
        const std::vector<std::optional<bool>> expected = {true, false, std::nullopt, true, false, std::nullopt};
        for (Id classId = 1; classId <= 6; ++classId)
            QCOMPARE(labels.tagOf(classId, whole), expected[classId - 1]);
        labels.events.push_back({.span = {50, 60}});
        QVERIFY(!labels.tagOf(2, whole).has_value());
    }

    void aClassWithOneRecordingIsTrainedOn()
    {
        Fixture fixture;
        for (int index = 0; index < 8; ++index)
            fixture.add(QString::number(std::min(index, 3)), 1, 1);
        assignSplits(fixture.project);
        QCOMPARE(fixture.shares(0, 3), QList({3, 0, 0}));
    }

    void groupsAndIdenticalAudioStayTogether()
    {
        Fixture fixture;
        for (int index = 0; index < 30; ++index)
            fixture.add("a", 1, 1, "site" + QString::number(index % 10));
        // A copy of the second recording ties its own group to that one's.
        fixture.add("a", 1, 1, "site2", "2");
        assignSplits(fixture.project);
        const auto recordings = fixture.project.recordings();
        for (std::size_t index = 0; index < 30; ++index)
            QCOMPARE(recordings[index].wholeSplit().value(), recordings[index % 10].wholeSplit().value());
        QCOMPARE(recordings[30].wholeSplit(), recordings[1].wholeSplit());
        QCOMPARE(recordings[2].wholeSplit(), recordings[1].wholeSplit());
        QVERIFY(!fixture.shares(0, 30).contains(0));
    }

    void oneRecordingIsSplitIntoBlocksOfItsLabelledTime()
    {
        Fixture fixture;
        fixture.add("a", 600, 60);
        QVERIFY(assignSplits(fixture.project));
        QCOMPARE(fixture.shares(0, 1), QList({36, 12, 12}));

        const auto before = fixture.project.recordings().front().splits;
        fixture.label(1, "a", {300 * rate, 400 * rate});
        assignSplits(fixture.project);
        const Recording after = fixture.project.recordings().front();
        QVERIFY(std::equal(before.begin(), before.end(), after.splits.begin()));
        const SampleSpans all =
            after.spansIn(Split::Train).united(after.spansIn(Split::Validation)).united(after.spansIn(Split::Test));
        QCOMPARE(all.within({300 * rate, 400 * rate}).length(), 100 * rate);
    }
};

QTEST_GUILESS_MAIN(SplitsTest)
#include "splits_test.moc"
