#include "probing/frame_labels.h"
#include "probing/probe_reference.h"
#include "project/bulk_edits.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class RelabellingTest : public QObject {
    Q_OBJECT

    /// A sample is a frame. The model finds a dog in every frame before 30, and nothing later.
    void sample(OverlapRule overlaps)
    {
        ModelInfo model;
        FrameProbe probe{sampleFrames(readProbeReference(*m_project, {Split::Train}, model, m_quiet), 100,
                                      {.hasBackground = true, .overlaps = overlaps})};
        for (const SampledFrame& one : probe.sample.frames)
            probe.found.push_back(one.frame < 30 ? 1 : probe.sample.background());
        m_probe = std::make_shared<const FrameProbe>(std::move(probe));
    }

    std::vector<FrameSource> sourcesIn(const std::vector<FrameSpan>& spans)
    {
        m_labels.emplace(*m_project, m_probe, m_quiet);
        std::vector<int> frames;
        for (int index = 0; index < std::ssize(m_probe->found); ++index) {
            const auto frame = m_probe->sample.frames[index].frame;
            if (std::ranges::any_of(spans, [&](const FrameSpan& span) { return span.contains(frame); }))
                frames.push_back(index);
        }
        return m_labels->sourcesOf(frames);
    }

    QStringList listed(const std::vector<FrameSpan>& spans)
    {
        QStringList rows;
        for (const FrameSource& one : sourcesIn(spans))
            rows.append(QString("%1 %2-%3 %4/%5%6")
                            .arg(m_labels->classes().names[one.label])
                            .arg(one.span.start)
                            .arg(one.span.end)
                            .arg(one.chosenFrames)
                            .arg(one.plottedFrames)
                            .arg(one.isEdited ? " edited" : ""));
        return rows;
    }

    std::vector<Event> events() const { return m_project->labels(m_recording).events; }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Project> m_project;
    Id m_recording = 0;
    Id m_dog = 0;
    std::shared_ptr<const FrameProbe> m_probe;
    std::optional<FrameLabels> m_labels;
    Reporter m_quiet;

private slots:
    void init()
    {
        m_project.emplace(Project::openOrCreate(m_folder.emplace().filePath("p.earmark")));
        m_recording = m_project->saveRecording({0, "a.wav", m_folder->filePath("a.wav"), {}, "aa", 100, 2, 1000});
        m_project->setSplits("aa", {{{0, 1000}, Split::Train}});
        const auto classes = m_project->addMissingClasses({"cat", "dog"}).added.classes;
        const Id cat = classes[0].id;
        m_dog = classes[1].id;
        m_project->apply(
            {.added = {
                 .events = {{0, m_recording, m_dog, {0, 10}},
                            {0, m_recording, cat, {20, 30}, FrequencyBand{5, 9}, 1, "faint", "ann", Origin::Imported},
                            {0, m_recording, m_dog, {28, 60}}},
                 .checked = {{m_recording, cat, {0, 1000}}, {m_recording, m_dog, {0, 1000}}}}});
        sample(OverlapRule::Skip);
    }

    void whatTheModelTakesForAnotherClassComesFirst()
    {
        QCOMPARE(listed({{0, 24}, {100, 105}, {150, 151}, {400, 402}}),
                 (QStringList{"No event 10-20 10/10", "cat 20-30 4/8", "dog 0-10 10/10", "No event 100-151 6/6",
                              "No event 400-402 2/2"}));
    }

    void anEventThatMerelyOverlapsIsNotBehindAFrame()
    {
        sample(OverlapRule::Rarest);
        QCOMPARE(listed({{28, 30}}), QStringList{"cat 20-30 2/10"});
    }

    void onlyTheClassChanges()
    {
        auto expected = m_project->labels(m_recording);
        const auto before = expected;
        expected.events[1].classId = m_dog;
        const Edit applied = m_project->apply(relabelling({events()[0], *sourcesIn({{22, 23}}).at(0).event}, m_dog));
        QCOMPARE(applied.added.events.size(), 1);
        QCOMPARE(m_project->labels(m_recording), expected);
        m_project->apply(applied.inverse());
        QCOMPARE(m_project->labels(m_recording), before);
    }

    void editsSinceTheSampleAreSeen()
    {
        const auto stale = events();
        const Id owl = m_project->addMissingClasses({"owl"}).added.classes.at(0).id;
        m_project->apply(relabelling({stale[1]}, owl));
        m_project->apply({{.events = {stale[0]}}, {.events = {{0, m_recording, 0, {500, 510}}}}});
        QCOMPARE(listed({{0, 2}}), QStringList{"No event 0-2 2/2 edited"});
        QCOMPARE(listed({{20, 22}}), QStringList{"owl 20-30 2/8 edited"});
        QCOMPARE(listed({{500, 503}}), QStringList{"No class 500-510 3/10 edited"});
        QCOMPARE(listed({{40, 42}}), QStringList{"dog 28-60 2/30"});

        const auto now = events();
        QVERIFY(!errorFrom([&] { m_project->apply(relabelling({stale[1]}, m_dog)); }).isEmpty());
        QCOMPARE(events(), now);
    }

    void aRemovedRecordingHasNoPlaces()
    {
        m_project->apply(recordingRemoval(*m_project, m_project->recordings()));
        QVERIFY(listed({{0, 1000}}).isEmpty());
        QVERIFY(!m_labels->placeOf(0));
    }
};

QTEST_GUILESS_MAIN(RelabellingTest)
#include "relabelling_test.moc"
