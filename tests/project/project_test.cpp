#include "base/files.h"
#include "project/project.h"
#include "support/test_support.h"

#include <QTemporaryDir>

#include <random>

using namespace earmark;
using namespace earmark::test;

class ProjectTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("home/p.earmark"); }
    Id addClass(const QString& name) { return m_project->addMissingClasses({name}).added.classes.at(0).id; }
    Event event(SampleSpan span) const { return {.recordingId = m_recording, .classId = m_class, .span = span}; }
    RecordingLabels labels() const { return m_project->labels(m_recording); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::optional<Project> m_project;
    Id m_recording = 0;
    Id m_class = 0;

private slots:
    void init()
    {
        m_project.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        const QString audio = writeFile(m_folder->filePath("home/audio/a.wav"), "");
        m_project = Project::openOrCreate(path());
        m_recording = m_project->saveRecording({0, "a.wav", audio, "", "aa", 1000, 1, std::int64_t{1} << 40});
        m_class = addClass("dog");
    }

    void everyFieldOfAnEventIsKept()
    {
        const QString hostile = "'); DROP TABLE events; -- <b>새</b> %1";
        Event written{
            0,       m_recording, addClass(hostile), {5'000'000'000, 5'000'000'001}, FrequencyBand{100.5, 2000}, 3,
            hostile, "author",    Origin::Accepted};
        written.id = m_project->apply({.added = {.events = {written}}}).added.events.at(0).id;
        const Project reopened = Project::open(path());
        QVERIFY(reopened.labels(m_recording).events == std::vector{written});
        QCOMPARE(reopened.classes().back().name, hostile);
    }

    void timeIsPresentAbsentOrUnknown()
    {
        Event classless = event({70, 80});
        classless.classId = 0;
        m_project->apply({.added = {.events = {event({10, 20}), event({200, 210}), classless},
                                    .checked = {{m_recording, m_class, {0, 100}}}}});
        QVERIFY(labels().present(m_class) == SampleSpans({{10, 20}, {200, 210}}));
        QVERIFY(labels().absent(m_class) == SampleSpans({{0, 10}, {20, 70}, {80, 100}}));
        const Id addedLater = addClass("cat");
        QVERIFY(labels().known(addedLater).isEmpty());
    }

    void anInverseUndoesExactly()
    {
        std::mt19937 random(3);
        std::vector<std::pair<Edit, RecordingLabels>> history;
        for (int round = 0; round < 60; ++round) {
            const auto start = static_cast<std::int64_t>(random() % 200);
            const SampleSpan span{start, start + 1 + static_cast<std::int64_t>(random() % 40)};
            const RecordingLabels before = labels();
            Edit edit;
            (random() % 3 == 0 ? edit.removed : edit.added).checked = {{m_recording, m_class, span}};
            edit.added.events = {event(span)};
            if (random() % 2 == 0 && !before.events.empty())
                edit.removed.events = {before.events[random() % before.events.size()]};
            history.emplace_back(m_project->apply(edit), before);
            QVERIFY(m_project->labelsAfter(history.back().first, m_recording, before.events) == labels());
        }
        for (auto step = history.rbegin(); step != history.rend(); ++step) {
            m_project->apply(step->first.inverse());
            QVERIFY(labels() == step->second);
        }
    }

    void anEditOfAStaleEventChangesNothing()
    {
        const Event stale = m_project->apply({.added = {.events = {event({1, 2})}}}).added.events.at(0);
        Event moved = stale;
        moved.span = {3, 4};
        const auto revision = m_project->outsideRevision();
        Project::open(path()).apply({{.events = {stale}}, {.events = {moved}}});
        QVERIFY(m_project->outsideRevision() != revision);

        VERIFY_CONTAINS(errorFrom([&] { m_project->apply({{.events = {stale}}, {.classes = {{0, "new"}}}}); }),
                        "has changed this event");
        QVERIFY(labels().events == std::vector{moved});
        QCOMPARE(m_project->classes().size(), 1U);
    }

    void aClassInUseCannotGo()
    {
        m_project->apply({.added = {.events = {event({1, 2})}}});
        VERIFY_CONTAINS(errorFrom([&] { m_project->apply({.removed = {.classes = m_project->classes()}}); }), "in use");
    }

    void movesTogetherWithItsAudio()
    {
        m_project.reset();
        QVERIFY(QDir(m_folder->path()).rename("home", "elsewhere"));
        const QString audio = Project::open(m_folder->filePath("elsewhere/p.earmark")).recordings().at(0).path;
        QCOMPARE(audio, normalisedPath(m_folder->filePath("elsewhere/audio/a.wav")));
    }

    void clashingNamesGainFolders()
    {
        m_project->saveRecording({0, "a.wav", m_folder->filePath("other/a.wav"), "", "bb", 1000, 1, 10});
        QCOMPARE(m_project->recordings().at(0).name, "audio/a.wav");
        QCOMPARE(m_project->recordings().at(1).name, "other/a.wav");
    }

    void refusesOtherFilesAndLeavesThemAlone()
    {
        const QString text = writeFile(m_folder->filePath("notes.earmark"), QByteArray(500, 'x'));
        VERIFY_CONTAINS(errorFrom([&] { Project::openOrCreate(text); }), "notes.earmark: is not an Earmark project");
        QCOMPARE(readWholeFile(text, 1000), QByteArray(500, 'x'));

        const QString foreign = m_folder->filePath("foreign.db");
        Database(foreign, true).runScript("CREATE TABLE t (x)");
        VERIFY_CONTAINS(errorFrom([&] { Project::openOrCreate(foreign); }), "is not an Earmark project");
        VERIFY_CONTAINS(errorFrom([&] { Project::open(m_folder->filePath("gone.earmark")); }), "no such file");

        const QString cut = writeFile(m_folder->filePath("cut.earmark"), readWholeFile(path(), 1 << 20).first(6000));
        VERIFY_CONTAINS(errorFrom([&] { Project::open(cut).recordings(); }), "cut.earmark: the project is damaged");

        Database(path(), false).runScript("PRAGMA user_version = 999");
        VERIFY_CONTAINS(errorFrom([&] { Project::open(path()); }), "newer Earmark");
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
