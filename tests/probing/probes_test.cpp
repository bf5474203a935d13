#include "base/files.h"
#include "model/safetensors.h"
#include "probing/probe_files.h"
#include "support/probed_demo.h"
#include "support/test_support.h"
#include "workflows/evaluation.h"
#include "workflows/prediction_cache.h"
#include "workflows/program_files.h"

#include <QProcess>
#include <QRegularExpression>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr ComputeSettings cpu{DeviceChoice::Cpu};

/// The classes with the highest rounded score of those that the timeline proposes at the frame; 0 if there is none.
std::set<Id> bestProposed(const Prediction& prediction, const Recording& recording, std::int64_t frame)
{
    std::map<int, std::set<Id>> byLevel{{-1, {0}}};
    const auto middle = std::llround((static_cast<double>(frame) + 0.5) * recording.sampleRate / prediction.frameRate);
    for (const Proposal& proposal : prediction.proposals) {
        if (proposal.span.contains(middle))
            byLevel[prediction.scores.at(proposal.classId).levels[frame]].insert(proposal.classId);
    }
    return byLevel.rbegin()->second;
}

} // namespace

class ProbesTest : public QObject {
    Q_OBJECT

    FrameProbe probe(const QString& model, const ProbeSettings& settings)
    {
        return probeFrames(Project::open(m_demo.path()), model, settings, cpu, m_quiet);
    }

    /// What the command prints as errors.
    QString run(const QStringList& options, const QString& command = "probe")
    {
        QProcess process;
        process.start(programFile("earmark"),
                      QStringList{command, m_demo.path(), m_model, "--progress", "none"} + options);
        process.waitForFinished(-1);
        const QString errors = process.readAllStandardError();
        return errors.isEmpty() == (process.exitCode() == 0) ? errors : "the exit code does not fit: " + errors;
    }

    ProbedDemo m_demo;
    QString m_model = m_demo.makeModel("cbrnn", 0.1);
    Reporter m_quiet;

private slots:
    void framesHaveTheOutputsAndPredictionsOfDetection()
    {
        const FrameProbe result = probe(m_model, {.sample = {.hasBackground = true, .points = 300}, .layer = 2});
        QCOMPARE(result.sample.frames.size(), 300);
        QCOMPARE(result.layerCount, 3);
        QCOMPARE(result.layers.at(0).number, 2);
        QVERIFY(std::set(result.found.begin(), result.found.end()).size() > 1);

        const Project project = Project::open(m_demo.path());
        const auto recordings = project.recordings();
        const Recording& recording = *std::ranges::find(recordings, result.sample.recordings.at(1).id, &Recording::id);
        FrameMatrix<float> all(0, 204);
        Detector(m_model, cpu, {1})
            .scoreFiles(
                {recording.path}, [&](auto, const auto& rows, auto, auto) { all.append(rows.values); }, m_quiet);
        const Detector detector(m_model, cpu);
        cacheScores(detector, {recording}, m_quiet);
        const Prediction prediction = *cachedPrediction(detector.info(), recording, project.classes());

        QCOMPARE(result.sample.frames.back().recording, 1);
        for (int row = 0; row < std::ssize(result.found); ++row) {
            const SampledFrame& one = result.sample.frames[row];
            if (one.recording != 1)
                continue;
            QVERIFY(std::ranges::equal(result.layers[0].forward.rows(row, 1), all.rows(one.frame, 1).subspan(4, 100)));
            QVERIFY(std::ranges::equal(result.layers[0].backward.rows(row, 1), all.rows(one.frame, 1).last(100)));
            QVERIFY(
                bestProposed(prediction, recording, one.frame).contains(result.sample.classes[result.found[row]].id));
        }
    }

    void theBestAndWorstAreRankedByTheAucOfEvaluate()
    {
        const FrameProbe result = probe(m_model, {.sample = {.points = 20}, .takesBestAndWorst = true});
        const Evaluation evaluation =
            evaluateModel(Project::open(m_demo.path()), Detector(m_model, cpu), Split::Validation, 1, m_quiet);
        QCOMPARE(evaluation.auc.size(), 4);
        for (std::size_t index = 0; index < evaluation.auc.size(); ++index)
            VERIFY_NEAR(result.sample.classes.at(index).auc.value(), evaluation.auc[index].value(), 1e-9);
    }

    void otherNetworksShowWhatTheyHave()
    {
        const FrameProbe crnn = probe(m_demo.makeModel("crnn"), {.sample = {.points = 20}});
        QCOMPARE(crnn.layers.at(0).forward.frames(), 20);
        QCOMPARE(crnn.layers.at(0).backward.width, 0);

        const QString model = m_demo.makeModel("glu");
        const FrameProbe glu = probe(model, {.sample = {.points = 20}, .layer = everyLayer});
        QCOMPARE(glu.layers.size(), 3);
        QCOMPARE(glu.layers.back().backward.values.size(), 20 * 64);
        const NetworkProbe network = probeNetwork(Project::open(m_demo.path()), model, {Split::Test}, 0, m_quiet);
        QCOMPARE(network.filters.width, 128);
        QCOMPARE(network.layers.at(2).at(1).gradient.size(), 100);
        QVERIFY(network.layers[2][1].cellChange.empty());
    }

    void aFramesGradientReachesOnlyTheStepsThatCameBeforeIt()
    {
        const QString path = m_demo.filePath("network.safetensors");
        QCOMPARE(run({"--network", "-o", path}), "");
        const NetworkProbe network = readNetworkProbe(path);
        QCOMPARE(network.chunks, 32);
        QCOMPARE(network.filters.frames(), 0);
        const StepCurves& forward = network.layers.at(2).at(0);
        const StepCurves& backward = network.layers.at(2).at(1);
        QVERIFY(forward.reach.at(99) > forward.reach[89] && forward.reach[89] > 0 && forward.reach[100] < 0);
        QVERIFY(backward.reach.at(99) > backward.reach[109] && backward.reach[109] > 0 && backward.reach[98] < 0);
        QCOMPARE(forward.reach[99], 1.0F);
        // Each starts from zeros, at its own end.
        QVERIFY(forward.cellChange.front() > 2 * forward.cellChange.at(190));
        QVERIFY(backward.cellChange.back() > 2 * backward.cellChange.at(10));
    }

    void theCommandWritesTheSameProbe()
    {
        const QString path = m_demo.filePath("frames.safetensors");
        QCOMPARE(run({"-o", path, "--split", "test", "--points", "50", "--seed", "3", "--overlaps", "rarest", "--class",
                      "alarm", "--background", "--device", "cpu"}),
                 "");
        const FrameProbe read = readFrameProbe(path);
        const Id alarm = Project::open(m_demo.path()).classes().front().id;
        const FrameProbe made = probe(m_model, {{Split::Test}, {{alarm}, true, OverlapRule::Rarest, 50, 3}});
        QCOMPARE(read.sample, made.sample);
        QCOMPARE(read.found, made.found);
        QCOMPARE(read.layers.at(0).backward.values, made.layers.at(0).backward.values);
        VERIFY_CONTAINS(errorFrom([&] { readNetworkProbe(path); }), "is not a probe of this kind");

        SafetensorsReader reader(path);
        Weights arrays = reader.weights();
        arrays["frames"].values.front() = 99;
        writeSafetensors(path, reader.metadata(), arrays);
        VERIFY_CONTAINS(errorFrom([&] { readFrameProbe(path); }), "is damaged");
    }

    void analyzeWritesTheSectionsAsItsOptionsSay()
    {
        const QDir report(m_demo.filePath("report"));
        QCOMPARE(run({"-o", report.path(), "--points", "60", "--layer", "1", "--outputs", "backward", "--perplexity",
                      "5", "--class", "alarm", "--class", "bird"},
                     "analyze"),
                 "");
        const auto textOf = [&](const QString& name) { return QString(readWholeFile(report.filePath(name), 1 << 25)); };
        const QString points = textOf("tsne-table.csv");
        VERIFY_CONTAINS(points, "recording,seconds,label,prediction,x,y");
        QCOMPARE(points.count(QRegularExpression(R"(labelled-[78]\.wav,[0-9.]+,(alarm|bird),)")), 60);
        VERIFY_CONTAINS(textOf("tsne.json"), "Backward outputs of layer 1");
        VERIFY_CONTAINS(textOf("directions-table.csv"), ",spray,");
        VERIFY_CONTAINS(textOf("separation-table.csv"), "3,(mean),60,");
        VERIFY_CONTAINS(textOf("cell-states.csv"), "Backward");
        VERIFY_CONTAINS(textOf("report.html"), "Perplexity 5,");
        VERIFY_CONTAINS(textOf("report.html"), "no filters on the waveform");
    }

    void badRequestsChangeNothing()
    {
        const QString path = m_demo.filePath("unwritten.safetensors");
        VERIFY_CONTAINS(run({"-o", path, "--layer", "4"}), "has no recurrent layer 4, since it has 3");
        VERIFY_CONTAINS(run({"-o", path, "--class", "cat"}), "has no class “cat”");
        VERIFY_CONTAINS(run({"-o", path, "--points", "200001"}), "--points");
        QVERIFY(!QFile::exists(path));

        for (const QString& precious : {m_model, m_demo.path()}) {
            const QByteArray before = readWholeFile(precious, 1 << 25);
            VERIFY_CONTAINS(run({"-o", precious}), "is not a probe, so it will not be replaced");
            QVERIFY(readWholeFile(precious, 1 << 25) == before);
        }
    }
};

QTEST_GUILESS_MAIN(ProbesTest)
#include "probes_test.moc"
