#include "copies.h"
#include "project/splits.h"
#include "teams/event_pairs.h"

#include <random>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int classCount = 3;

/// Edits a project at random, on a grid of places so that two annotators often meet.
class Annotator {
public:
    explicit Annotator(int seed) : m_random(seed) {}

    void work(Copy& copy, int steps)
    {
        copy.project.transaction([&] {
            for (int step = 0; step < steps; ++step)
                act(copy);
        });
    }

    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

private:
    SampleSpan place()
    {
        const std::int64_t start = 2000 * below(8) + std::array{0, 0, 50, 600}.at(below(4));
        return {start, start + std::array{0, 1000, 1000, 1100, 3000}.at(below(5))};
    }

    void act(Copy& copy)
    {
        const auto recordings = copy.project.recordings();
        const Recording& recording = recordings[below(recordings.size())];
        const Id classId = 1 + below(classCount);
        const auto events = copy.project.labels(recording.id).events;
        Edit edit;
        const int choice = below(24);
        if (choice < 12) {
            edit.added.events = {
                {0, recording.id, below(12) == 0 ? 0 : classId, place(),
                 below(4) == 0 ? std::optional(FrequencyBand{0, 100.0 * (1 + below(4))}) : std::nullopt, std::nullopt,
                 below(3) == 0 ? QString("note %1.").arg(m_random()) : QString(), copy.path}};
        } else if (choice < 16 && !events.empty()) {
            edit.removed.events = {events[below(events.size())]};
            if (choice < 14) {
                edit.added.events = edit.removed.events;
                edit.added.events[0].classId = classId;
            }
        } else if (choice < 20) {
            edit.added.checked = {
                {recording.id, classId, below(4) == 0 ? recording.whole() : SampleSpan{place().start, 16'000}}};
        } else if (choice < 22) {
            edit.added.tags = {{recording.id, classId, below(2) == 0}};
        } else if (choice == 22) {
            setSplit(copy, recordings, recording);
        } else if (const QString name = QString::number(below(4));
                   std::ranges::count(recordings, name, &Recording::name) == 0) {
            copy.addRecording(name, name.toLatin1(), name < "2" ? "pond" : "");
        }
        copy.project.apply(edit);
    }

    void setSplit(Copy& copy, const std::vector<Recording>& recordings, const Recording& recording)
    {
        const auto split = static_cast<Split>(below(3));
        for (const Recording& other : recordings) {
            if (other.id == recording.id || (!other.group.isEmpty() && other.group == recording.group))
                copy.setSplit(other.fingerprint, split);
        }
        if (recording.group.isEmpty() && below(2) == 0)
            copy.project.setSplits(recording.fingerprint,
                                   {{{0, 9000}, split}, {{9000, 30'000}, static_cast<Split>(below(3))}});
    }

    std::mt19937 m_random;
};

struct Contents {
    std::vector<Recording> recordings;
    std::vector<SoundClass> classes;
    std::map<Id, RecordingLabels> labels;
    std::map<Id, std::vector<Disagreement>> disagreements;

    explicit Contents(const Copy& copy)
        : recordings(copy.project.recordings()),
          classes(copy.project.classes()),
          disagreements(TeamStore(copy.path).disagreements())
    {
        for (const Recording& recording : recordings)
            labels[recording.id] = copy.project.labels(recording.id);
    }

    const Recording& counterpartOf(const Recording& recording) const
    {
        return *std::ranges::find(recordings, recording.fingerprint, &Recording::fingerprint);
    }

    /// As labels, or held in a disagreement.
    std::vector<Event> allEvents(Id recordingId, bool withSettled) const
    {
        std::vector<Event> events = labels.at(recordingId).events;
        if (disagreements.contains(recordingId)) {
            for (const Disagreement& one : disagreements.at(recordingId)) {
                if (withSettled || one.isOpen())
                    std::ranges::copy(one.events(), std::back_inserter(events));
            }
        }
        return events;
    }

    bool operator==(const Contents&) const = default;
};

void verifyNothingIsLost(const Contents& source, const Contents& merged)
{
    const EventComparison comparison(1000);
    for (const Recording& recording : source.recordings) {
        const Recording& counterpart = merged.counterpartOf(recording);
        const std::vector<Event> kept = merged.allEvents(counterpart.id, true);
        for (const Event& event : source.allEvents(recording.id, false)) {
            const auto standsForIt = [&](const Event& one) {
                return comparison.agree(one, event) && one.note.contains(event.note);
            };
            QVERIFY2(std::ranges::any_of(kept, standsForIt), qPrintable(QString("lost at %1").arg(event.span.start)));
        }
    }
}

/// A label that is new to the project is not in time that it had found empty, and test audio does not train.
void verifyNothingIsOverruled(const Contents& before, const Contents& merged)
{
    const EventComparison comparison(1000);
    for (const Recording& recording : before.recordings) {
        const RecordingLabels& old = before.labels.at(recording.id);
        for (const Event& event : merged.labels.at(recording.id).events) {
            if (std::ranges::count(old.events, event.id, &Event::id) == 0)
                QVERIFY(!comparison.liesIn(event, old.absent(event.classId)));
        }
        QVERIFY(recording.spansIn(Split::Test).without(merged.counterpartOf(recording).spansIn(Split::Test)).isEmpty());
    }
}

void verifyDisputesTeachNothing(const Contents& merged)
{
    for (const auto& [recordingId, disagreements] : merged.disagreements) {
        for (const auto& [classId, time] : openTime(disagreements))
            QVERIFY(merged.labels.at(recordingId).absent(classId).intersected(time).isEmpty());
    }
    const auto families = splitFamilies(merged.recordings);
    std::map<std::size_t, Split> splits;
    for (std::size_t index = 0; index < families.size(); ++index) {
        if (const auto split = merged.recordings[index].wholeSplit())
            QCOMPARE(splits.try_emplace(families[index], *split).first->second, *split);
    }
}

void mergeAndVerify(const Copy& mine, const Copy& theirs)
{
    const Contents before(mine);
    const QByteArray theirBytes = bytesOf(theirs.path);
    const MergeResult result = mine.merge(theirs);
    const Contents merged(mine);
    QCOMPARE(bytesOf(theirs.path), theirBytes);
    verifyNothingIsLost(before, merged);
    verifyNothingIsLost(Contents(theirs), merged);
    if (result.counts.disagreementsSettled == 0)
        verifyNothingIsOverruled(before, merged);
    verifyDisputesTeachNothing(merged);
    QVERIFY(mine.merge(theirs).applied.isEmpty());

    TeamStore store(mine.path);
    const TeamEdit undone = store.apply(result.applied.inverse());
    QVERIFY(Contents(mine) == before);
    store.apply(undone.inverse());
    QVERIFY(Contents(mine) == merged);
}

/// At random, and returns the edits.
std::vector<TeamEdit> settleAll(const Copy& copy, Annotator& annotator)
{
    TeamStore store(copy.path);
    std::vector<TeamEdit> settlements;
    store.transaction([&] {
        for (const Disagreement& one : store.openDisagreements())
            settlements.push_back(
                settle(store, one, static_cast<Verdict>(1 + annotator.below(one.canKeepBoth() ? 3 : 2))));
    });
    return settlements;
}

Copy startProject(const QTemporaryDir& folder, Annotator& annotator)
{
    Copy ann(folder.filePath("ann.earmark"));
    ann.addRecording("a.wav", "a", "pond");
    ann.project.addMissingClasses({"cat", "dog", "owl"});
    annotator.work(ann, 12);
    return ann;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void randomWorkMerges_data()
    {
        QTest::addColumn<int>("seed");
        // These meet twin events with different notes, an overruled tag, and a disagreement that arrives in checked
        // time. The next four have twin disagreements with different verdicts.
        std::set seeds = {100, 378, 395, 409};
        seeds.insert({42, 69, 180, 229});
        for (int seed = 1; seed <= std::max(40, qEnvironmentVariableIntValue("EARMARK_MERGE_SEEDS")); ++seed)
            seeds.insert(seed);
        for (const int seed : seeds)
            QTest::addRow("%d", seed) << seed;
    }

    void randomWorkMerges()
    {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        Annotator annotator(seed);
        Copy ann = startProject(folder, annotator);
        Copy bob = ann.copiedTo(folder.filePath("bob.earmark"));
        Copy cy = ann.copiedTo(folder.filePath("cy.earmark"));
        QVERIFY(ann.merge(bob).applied.isEmpty());
        for (Copy* copy : {&ann, &bob, &cy})
            annotator.work(*copy, 25);

        mergeAndVerify(ann, bob);
        mergeAndVerify(cy, ann);

        TeamStore store(ann.path);
        const Contents unsettled(ann);
        std::vector<TeamEdit> settlements = settleAll(ann, annotator);
        QVERIFY(ann.open().empty());
        QVERIFY(ann.merge(bob).applied.isEmpty());
        store.transaction([&] {
            for (; !settlements.empty(); settlements.pop_back())
                store.apply(settlements.back().inverse());
        });
        QVERIFY(Contents(ann) == unsettled);
    }

    void verdictsMeet_data() { randomWorkMerges_data(); }

    void verdictsMeet()
    {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        Annotator annotator(seed);
        Copy ann = startProject(folder, annotator);
        Copy bob = ann.copiedTo(folder.filePath("bob.earmark"));
        annotator.work(ann, 25);
        annotator.work(bob, 25);
        const Copy annsFirst = ann.copiedTo(folder.filePath("ann-1.earmark"));
        const Copy bobsFirst = bob.copiedTo(folder.filePath("bob-1.earmark"));
        ann.merge(bob);
        bob.merge(annsFirst);
        settleAll(ann, annotator);
        settleAll(bob, annotator);
        mergeAndVerify(bobsFirst, ann);
        if (seed % 2 == 0) {
            annotator.work(ann, 5);
            annotator.work(bob, 5);
        }

        for (const auto& [mine, theirs] : {std::pair(&ann, &bob), {&bob, &ann}}) {
            mergeAndVerify(*mine, *theirs);
            settleAll(*mine, annotator);
            QVERIFY(mine->merge(*theirs).applied.isEmpty());
        }
    }

    void aHundredThousandEventsASide_data()
    {
        QTest::addColumn<int>("spacing");
        QTest::newRow("in a row") << 2000;
        QTest::newRow("in a heap") << 0;
    }

    // A quadratic step would take far longer than the test may.
    void aHundredThousandEventsASide()
    {
        QFETCH(int, spacing);
        constexpr std::int64_t count = 100'000;
        const QTemporaryDir folder;
        Copy ann(folder.filePath("ann.earmark"));
        ann.project.saveRecording({0, "a.wav", folder.filePath("a.wav"), "", "a", 1000, 1, count * 2000});
        ann.project.addMissingClasses({"cat", "dog"});
        Copy bob = ann.copiedTo(folder.filePath("bob.earmark"));
        Edit mine;
        Edit theirs;
        for (std::int64_t index = 0; index < count; ++index) {
            const SampleSpan span{index * spacing, index * spacing + 1000};
            mine.added.events.push_back({0, 1, 1, span});
            theirs.added.events.push_back({0, 1, index % 4 == 0 ? 2 : 1, {span.start + index % 2, span.end}});
            theirs.added.checked.push_back({1, 1, {span.start, span.end + 500}});
        }
        ann.project.apply(mine);
        bob.project.apply(theirs);

        const MergeCounts counts = ann.merge(bob).counts;
        QCOMPARE(counts.eventsShared, count / 4);
        QCOMPARE(counts.eventsAgreed + counts.eventsDisputed + counts.eventsTaken, count - count / 4);
        if (spacing > 0) {
            QCOMPARE(counts.disagreementsOpened, count / 4);
            QVERIFY(ann.merge(bob).applied.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
