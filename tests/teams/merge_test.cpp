#include "copies.h"
#include "project/author.h"
#include "project/bulk_edits.h"
#include "teams/merge_report.h"
#include "workflows/audio_links.h"
#include "workflows/program_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace earmark;
using namespace earmark::test;

namespace {

/// Two copies of a project with one recording and one event.
struct Team {
    QTemporaryDir folder;
    Copy ann = origin();
    Copy bob = ann.copiedTo(folder.filePath("bob.earmark"));
    QString errors;

    Copy origin() const
    {
        Copy copy(folder.filePath("ann.earmark"));
        copy.addRecording("a.wav", "a");
        copy.project.addMissingClasses({"cat", "dog", "owl"});
        copy.draw("owl", {50'000, 51'000});
        return copy;
    }

    void disagree(Dispute kind)
    {
        if (kind == Dispute::Split) {
            ann.setSplit("a", Split::Train);
            bob.setSplit("a", Split::Test);
        } else if (kind == Dispute::Tag) {
            ann.tag("dog", true);
            bob.tag("dog", false);
        } else {
            ann.draw("dog", {5000, 6000});
            bob.check("dog");
            if (kind != Dispute::Presence)
                bob.draw(kind == Dispute::Edges ? "dog" : "cat", {5000, 6800});
        }
    }

    /// They swap copies at the same time.
    void bothKeepTheirOwn() const
    {
        const Copy sent = ann.copiedTo(folder.filePath("sent.earmark"));
        ann.merge(bob);
        bob.merge(sent);
        ann.settleFirst(Verdict::Mine);
        bob.settleFirst(Verdict::Mine);
        QFile::remove(sent.path);
    }

    DisagreementText text() const { return {ann.project.recordings(), ann.project.classes()}; }

    /// Standard output, or "failed".
    QString run(const QString& arguments)
    {
        QProcess earmark;
        earmark.setWorkingDirectory(folder.path());
        earmark.start(programFile("earmark"), arguments.split(' '));
        const bool hasEnded = earmark.waitForFinished(120'000);
        errors = earmark.readAllStandardError();
        return hasEnded && earmark.exitCode() == 0 ? earmark.readAllStandardOutput() : "failed";
    }
};

const QString shared = "owl 50000-51000 ann";

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void takesWhatOnlyTheOtherDid()
    {
        Team team;
        team.ann.draw("cat", {9000, 9500});
        team.bob.draw("frog", {1000, 2000}, {.band = FrequencyBand{100, 900}, .channel = 0, .note = "far"});
        team.bob.check("frog", {0, 5000});
        team.bob.tag("dog", false);
        const QByteArray before = bytesOf(team.bob.path);

        QCOMPARE(team.ann.merge(team.bob).counts.classesAdded, QStringList{"frog"});
        QCOMPARE(team.ann.events(), (QStringList{"frog 1000-2000 bob", "cat 9000-9500 ann", shared}));
        const RecordingLabels labels = team.ann.project.labels(1);
        QCOMPARE(labels.events[0].note, "far");
        QVERIFY(labels.events[0].band == (FrequencyBand{100, 900}));
        QCOMPARE(labels.absent(team.ann.classId("frog")).length(), 4000);
        QCOMPARE(labels.tags.at(team.ann.classId("dog")), false);
        QVERIFY(team.ann.open().empty());
        QCOMPARE(bytesOf(team.bob.path), before);
    }

    void closeEdgesAgreeAndNotesAreJoined()
    {
        Team team;
        team.ann.draw("dog", {1000, 3000}, {.note = "big"});
        team.bob.draw("dog", {1150, 2900}, {.note = "angry"});
        team.ann.draw("", {5000, 5000});
        team.bob.draw("cat", {5010, 5010});
        QCOMPARE(team.ann.merge(team.bob).counts.eventsAgreed, 2);
        QCOMPARE(team.ann.events(), (QStringList{"dog 1000-3000 ann", "cat 5000-5000 ann", shared}));
        QCOMPARE(team.ann.project.labels(1).events[0].note, "big; angry");
    }

    void otherBandsAndChannelsAreOtherSounds()
    {
        Team team;
        team.ann.draw("dog", {1000, 2000}, {.band = FrequencyBand{100, 900}});
        team.bob.draw("cat", {1000, 2000}, {.band = FrequencyBand{2000, 3000}});
        team.ann.draw("dog", {5000, 6000}, {.channel = 0});
        team.bob.draw("dog", {5000, 6000}, {.channel = 1});
        QCOMPARE(team.ann.merge(team.bob).counts.eventsTaken, 2);
    }

    void disputedTimeIsUnknownUntilSettled_data()
    {
        QTest::addColumn<QString>("theirClass");
        QTest::addColumn<int>("theirEnd");
        QTest::addColumn<Dispute>("kind");
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<QStringList>("outcome");
        const QString mine = "dog 1000-2000 ann";
        QTest::newRow("empty, mine") << "" << 0 << Dispute::Presence << Verdict::Mine << QStringList{mine};
        QTest::newRow("empty, theirs") << "" << 0 << Dispute::Presence << Verdict::Theirs << QStringList();
        QTest::newRow("class, theirs") << "cat" << 2000 << Dispute::Class << Verdict::Theirs
                                       << QStringList{"cat 1000-2000 bob"};
        QTest::newRow("class, both") << "cat" << 2000 << Dispute::Class << Verdict::Both
                                     << QStringList{mine, "cat 1000-2000 bob"};
        QTest::newRow("edges, mine") << "dog" << 2300 << Dispute::Edges << Verdict::Mine << QStringList{mine};
    }

    void disputedTimeIsUnknownUntilSettled()
    {
        QFETCH(QString, theirClass);
        QFETCH(int, theirEnd);
        QFETCH(Dispute, kind);
        QFETCH(Verdict, verdict);
        QFETCH(QStringList, outcome);
        Team team;
        team.ann.draw("dog", {1000, 2000});
        team.bob.check("dog");
        if (!theirClass.isEmpty())
            team.bob.draw(theirClass, {1000, theirEnd});
        const auto knownOfDog = [&] { return team.ann.project.labels(1).known(team.ann.classId("dog")); };

        team.ann.merge(team.bob);
        QCOMPARE(team.ann.open().size(), 1U);
        QCOMPARE(team.ann.open()[0].kind, kind);
        QCOMPARE(team.ann.events(), QStringList{shared});
        QCOMPARE(knownOfDog().length(), Copy::length - (std::max(theirEnd, 2000) - 1000));

        team.ann.settleFirst(verdict);
        QCOMPARE(team.ann.events(), outcome << shared);
        QCOMPARE(knownOfDog().length(), Copy::length);
        QVERIFY(team.ann.merge(team.bob).applied.isEmpty());
    }

    void aThirdOpinionDoesNotSlipIn()
    {
        Team team;
        Copy cy = team.bob.copiedTo(team.folder.filePath("cy.earmark"));
        team.ann.draw("dog", {1000, 2000});
        team.bob.draw("cat", {1000, 2000});
        cy.draw("owl", {1000, 2000});
        team.ann.merge(team.bob);
        team.ann.merge(cy);
        QCOMPARE(team.ann.events(), QStringList{shared});
        QCOMPARE(team.ann.open().at(1).kind, Dispute::Further);
    }

    void disagreementsAndVerdictsTravelWithTheCopy()
    {
        Team team;
        team.ann.draw("dog", {1000, 2000});
        team.bob.draw("cat", {1000, 2000});
        team.ann.merge(team.bob);
        team.bob.merge(team.ann);
        QCOMPARE(team.bob.events(), QStringList{shared});
        QCOMPARE(team.bob.open().at(0).mine.events.at(0).author, "bob");

        team.bob.settleFirst(Verdict::Theirs);
        QCOMPARE(team.ann.merge(team.bob).counts.disagreementsSettled, 1);
        QCOMPARE(team.ann.events(), (QStringList{"dog 1000-2000 ann", shared}));
        QVERIFY(team.ann.open().empty());
    }

    void oppositeVerdictsAreListedOnce_data()
    {
        QTest::addColumn<Dispute>("kind");
        QTest::newRow("edges") << Dispute::Edges;
        QTest::newRow("class") << Dispute::Class;
        QTest::newRow("presence") << Dispute::Presence;
        QTest::newRow("tag") << Dispute::Tag;
        QTest::newRow("split") << Dispute::Split;
    }

    void oppositeVerdictsAreListedOnce()
    {
        QFETCH(Dispute, kind);
        Team team;
        team.disagree(kind);
        team.bothKeepTheirOwn();
        const QStringList anns = team.ann.events();

        QCOMPARE(team.ann.merge(team.bob).counts.disagreementsOpened, 1);
        QCOMPARE(team.ann.open().size(), 1U);
        QCOMPARE(team.ann.open()[0].kind, kind);
        VERIFY_CONTAINS(team.text().title(team.ann.open()[0]), "(reopened)");
        QCOMPARE(team.ann.events(), QStringList{shared});
        QVERIFY(team.ann.merge(team.bob).applied.isEmpty());
        team.ann.settleFirst(Verdict::Mine);
        QCOMPARE(team.ann.events(), anns);
        QVERIFY(team.ann.merge(team.bob).applied.isEmpty());

        // She has now ruled on his verdict.
        team.bob.merge(team.ann);
        QCOMPARE(team.bob.events(), anns);
        QCOMPARE(team.bob.open().size(), kind == Dispute::Split ? 1U : 0U);
    }

    void bothMayInsistAgain()
    {
        Team team;
        team.disagree(Dispute::Edges);
        team.bothKeepTheirOwn();
        team.bothKeepTheirOwn();
        QCOMPARE(team.ann.merge(team.bob).counts.disagreementsOpened, 1);
    }

    void aVerdictThatWasEditedSinceIsComparedAsItStands()
    {
        Team team;
        team.disagree(Dispute::Edges);
        team.bothKeepTheirOwn();
        team.bob.project.apply({.removed = {.events = {team.bob.project.labels(1).events.at(0)}}});
        team.bob.draw("dog", {5000, 6900});
        team.ann.merge(team.bob);
        QVERIFY(team.ann.open().at(0).theirs.events.at(0).span == (SampleSpan{5000, 6900}));
        team.ann.settleFirst(Verdict::Mine);
        QVERIFY(team.ann.merge(team.bob).applied.isEmpty());
    }

    void oppositeVerdictsThatCameByDifferentWaysAreListed()
    {
        Team team;
        Copy cy = team.bob.copiedTo(team.folder.filePath("cy.earmark"));
        team.disagree(Dispute::Edges);
        cy.draw("dog", {5000, 7500});
        const Copy annsFirst = team.ann.copiedTo(team.folder.filePath("first.earmark"));
        team.ann.merge(team.bob);
        team.ann.merge(cy);
        cy.merge(team.bob);
        cy.merge(annsFirst);
        for (const Copy* copy : {&team.ann, &cy, &team.ann, &cy})
            copy->settleFirst(Verdict::Mine);

        QCOMPARE(team.ann.merge(cy).counts.disagreementsOpened, 1);
        team.ann.settleFirst(Verdict::Mine);
        QVERIFY(team.ann.merge(cy).applied.isEmpty());
    }

    void aVerdictOnMyLabelsIsTakenOver_data()
    {
        QTest::addColumn<Dispute>("kind");
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<int>("removed");
        QTest::newRow("edges, hers") << Dispute::Edges << Verdict::Mine << 1;
        QTest::newRow("edges, his") << Dispute::Edges << Verdict::Theirs << 0;
        QTest::newRow("edges, both") << Dispute::Edges << Verdict::Both << 0;
        QTest::newRow("class") << Dispute::Class << Verdict::Mine << 1;
        QTest::newRow("presence") << Dispute::Presence << Verdict::Mine << 0;
        QTest::newRow("tag") << Dispute::Tag << Verdict::Mine << 0;
    }

    void aVerdictOnMyLabelsIsTakenOver()
    {
        QFETCH(Dispute, kind);
        QFETCH(Verdict, verdict);
        QFETCH(int, removed);
        Team team;
        team.disagree(kind);
        team.ann.merge(team.bob);
        team.ann.settleFirst(verdict);
        QCOMPARE(team.bob.merge(team.ann).counts.eventsOverruled, removed);
        QVERIFY(team.bob.open().empty());
        QVERIFY(std::ranges::is_permutation(team.bob.events(), team.ann.events()));
        QVERIFY(team.bob.project.labels(1).tags == team.ann.project.labels(1).tags);
        QVERIFY(team.bob.merge(team.ann).applied.isEmpty());
        QVERIFY(team.ann.merge(team.bob).applied.isEmpty());
    }

    void oneLongEventIsKeptBesideThreeShortOnes()
    {
        Team team;
        team.ann.draw("dog", {1000, 5000});
        for (const std::int64_t start : {1000, 2500, 4000})
            team.bob.draw("dog", {start, start + 1000});
        team.bob.check("dog");
        Copy later = team.bob.copiedTo(team.folder.filePath("later.earmark"));
        team.ann.merge(team.bob);
        team.ann.settleFirst(Verdict::Both);
        QCOMPARE(team.bob.merge(team.ann).counts.disagreementsSettled, 1);
        QVERIFY(team.bob.open().empty());
        QCOMPARE(team.bob.events().size(), 5);

        // Her verdict says nothing of an event that she never saw.
        later.draw("dog", {2050, 2450});
        QCOMPARE(later.merge(team.ann).counts.disagreementsSettled, 0);
        QCOMPARE(later.open().size(), 1U);
        later.settleFirst(Verdict::Mine);
        QVERIFY(later.merge(team.ann).applied.isEmpty());
    }

    void aSideWithOtherEventsThereIsNotSaidToHaveNone()
    {
        Team team;
        for (Copy* copy : {&team.ann, &team.bob})
            copy->draw("dog", {1000, 2000});
        team.ann.check("dog");
        team.bob.draw("dog", {1000, 5000});
        team.ann.merge(team.bob);
        const Disagreement one = team.ann.open().at(0);
        QCOMPARE(team.text().opinion(one, one.mine, 1), "checked, and has no such event");
    }

    void namesThatDifferOnlyInCaseArePointedOut()
    {
        Team team;
        team.bob.project.addMissingClasses({"Dog", "do", "Éland", "éland"});
        const QString output = team.run("merge ann.earmark bob.earmark --dry-run");
        VERIFY_CONTAINS(output, "“Dog” and “dog” differ only in letter case");
        QCOMPARE(output.count("letter case"), 2);
        QCOMPARE(toJson(team.ann.merge(team.bob))["classes_alike"].toArray().size(), 2);
    }

    void aContradictedTagLeavesItsClassUnknown()
    {
        Team team;
        team.ann.tag("cat", true);
        team.bob.tag("cat", false);
        team.ann.tag("dog", false);
        team.bob.draw("dog", {1000, 2000});
        const auto tagOf = [&](const char* name) {
            return team.ann.project.labels(1).tagOf(team.ann.classId(name), {0, Copy::length});
        };
        team.ann.merge(team.bob);
        QVERIFY(!tagOf("cat") && !tagOf("dog"));
        team.ann.settleFirst(Verdict::Mine);
        team.ann.settleFirst(Verdict::Theirs);
        QVERIFY(tagOf("cat") == true);
        QCOMPARE(team.ann.events().front(), "dog 1000-2000 bob");
    }

    void aGroupWaitsInTheMoreGuardedSplit()
    {
        Team team;
        team.ann.addRecording("b.wav", "b", "pond");
        team.ann.setSplit("b", Split::Train);
        team.bob.addRecording("c.wav", "c", "pond");
        team.bob.setSplit("c", Split::Test);
        const auto splits = [&] {
            QStringList names;
            for (const Recording& recording : team.ann.project.recordings())
                names << (recording.wholeSplit() ? splitName(*recording.wholeSplit()) : "none");
            return names.join(' ');
        };
        QCOMPARE(team.ann.merge(team.bob).counts.splitsMoved, 1);
        QCOMPARE(splits(), "none test test");
        QCOMPARE(team.ann.open().size(), 1U);
        team.ann.settleFirst(Verdict::Mine);
        QVERIFY(team.ann.merge(team.bob).applied.isEmpty());
        QCOMPARE(splits(), "none train train");
    }

    void classesMatchByFormerNamesAndHeldLabelsFollowThem()
    {
        Team team;
        const auto classes = team.ann.project.classes();
        team.ann.project.apply({{.classes = {classes[0]}}, {.classes = {renamed(classes[0], "felis")}}});
        team.bob.project.apply({{.classes = {classes[1]}}, {.classes = {renamed(classes[1], "canis")}}});
        team.bob.draw("cat", {1000, 2000});
        team.bob.draw("canis", {4000, 5000});
        team.ann.check("dog");
        team.ann.merge(team.bob);
        QCOMPARE(team.ann.project.classes().size(), 3U);

        team.ann.project.apply(classMerge(team.ann.project, classes[1], classes[2], MergeKind::SameSound));
        team.ann.settleFirst(Verdict::Theirs);
        QCOMPARE(team.ann.events(), (QStringList{"felis 1000-2000 bob", "owl 4000-5000 bob", shared}));
    }

    void recordingsMatchByContentAndNeverLandOnOtherAudio()
    {
        Team team;
        QDir(team.folder.path()).mkdir("far");
        Copy cy(team.folder.filePath("far/cy.earmark"));
        cy.addRecording("renamed.wav", "a");
        cy.addRecording("a.wav", "other audio");
        const QString reachable = writeFile(team.folder.filePath("far/new.wav"), "sound");
        cy.project.saveRecording({0, "new.wav", reachable, fileStampOf(reachable), "new", 1000, 1, 1000});
        cy.draw("dog", {1000, 2000});
        cy.draw("cat", {3000, 4000}, {.recordingId = 2});

        QCOMPARE(team.ann.merge(cy).counts.audioMissing, 1);
        QCOMPARE(team.ann.events(1), (QStringList{"dog 1000-2000 cy", shared}));
        QCOMPARE(team.ann.events(2), QStringList{"cat 3000-4000 cy"});
        const auto recordings = team.ann.project.recordings();
        QVERIFY(recordings.at(1).path != recordings.at(0).path);
        QCOMPARE(recordings.at(2).path, normalisedPath(reachable));
    }

    void aDisagreementIsSettledOnlyOnce()
    {
        Team team;
        team.bob.check("owl");
        team.ann.merge(team.bob);
        team.ann.draw("owl", {1000, 2000});
        team.ann.merge(team.bob);
        const Disagreement stale = team.ann.open().at(0);
        team.ann.settleFirst(Verdict::Mine);
        TeamStore store(team.ann.path);
        VERIFY_CONTAINS(errorFrom([&] { settle(store, stale, Verdict::Theirs); }), "has changed this disagreement");
    }

    void theCommandPreviewsMergesAndLists()
    {
        Team team;
        team.ann.check("dog");
        team.bob.draw("dog", {1000, 2000});
        team.bob.project.apply(
            {.added = {.events = {{.recordingId = 1, .classId = 2, .span = {5000, 6000}, .author = "=1+1"}}}});
        const QByteArray before = bytesOf(team.ann.path);

        const auto json = QJsonDocument::fromJson(team.run("merge ann.earmark bob.earmark --dry-run --json").toUtf8());
        QCOMPARE(json["merges"][0]["events_disputed"].toInt(), 2);
        QCOMPARE(json["disagreements"][0]["their_authors"].toString(), "bob");
        QCOMPARE(json["disagreements"][0]["start"].toDouble(), 1.0);

        writeFile(team.folder.filePath("junk.earmark"), "not a project, though it is named like one");
        QCOMPARE(team.run("merge ann.earmark bob.earmark junk.earmark"), "failed");
        VERIFY_CONTAINS(team.errors, "junk.earmark: is not an Earmark project");
        QCOMPARE(team.run("merge ann.earmark ./ann.earmark"), "failed");
        QCOMPARE(team.run("merge ann.earmark bob.earmark -o bob.earmark"), "failed");
        QCOMPARE(bytesOf(team.ann.path), before);

        VERIFY_CONTAINS(team.run("merge ann.earmark bob.earmark"), "Open disagreements: 2");
        VERIFY_CONTAINS(team.run("merge ann.earmark --list -o open.csv"), "dog, 1.000–2.000 s, by bob");
        VERIFY_CONTAINS(bytesOf(team.folder.filePath("open.csv")), "'=1+1");
        team.run("export ann.earmark -o labels.tsv");
        VERIFY_CONTAINS(team.errors, "disputed labels are left out");
    }

    void aDamagedDisagreementIsAnError()
    {
        Team team;
        Database(team.bob.path, false).run("INSERT INTO disagreements VALUES (1, 1, 0, 9, 'class', 'open', '', '[')");
        VERIFY_CONTAINS(errorFrom([&] { team.ann.merge(team.bob); }), "bob.earmark: the project is damaged");
    }

    void theAuthorCanBeNamed()
    {
        qunsetenv("EARMARK_AUTHOR");
        qputenv("USER", "login");
        setAuthor(" Ann ");
        QCOMPARE(currentAuthor(), "Ann");
        setAuthor("");
        QCOMPARE(currentAuthor(), "login");
        qputenv("EARMARK_AUTHOR", "Bob");
        QCOMPARE(currentAuthor(), "Bob");
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
