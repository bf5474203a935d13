#include "probing/frame_probe.h"

#include "base/error.h"
#include "probing/best_and_worst.h"
#include "probing/probe_reference.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/frame_targets.h"

#include <numeric>

namespace earmark {
namespace {

std::vector<int> layerIndices(int layer, int layerCount, const QString& modelPath)
{
    if (layer > layerCount || layerCount == 0)
        throw Error(modelPath,
                    QObject::tr("has no recurrent layer %1, since it has %2").arg(std::max(layer, 1)).arg(layerCount));
    if (layer != everyLayer)
        return {(layer == lastLayer ? layerCount : layer) - 1};
    std::vector<int> all(layerCount);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

FrameSample sampleBestAndWorst(const ProbeReference& reference, int frameRate, SampleSettings settings,
                               const std::vector<SampledClass>& scored)
{
    const auto [best, worst] = bestAndWorstOf(scored);
    settings.hasBackground = false;
    settings.classIds.clear();
    for (const auto& side : {best, worst})
        std::ranges::transform(side, std::back_inserter(settings.classIds),
                               [&](int index) { return scored[index].id; });
    FrameSample sample = sampleFrames(reference, frameRate, settings);
    for (SampledClass& one : sample.classes) {
        if (const auto found = std::ranges::find(scored, one.id, &SampledClass::id); found != scored.end())
            one.auc = found->auc;
    }
    return sample;
}

bool holds(const FrameSpans& spans, std::int64_t frame)
{
    return !spans.within({frame, frame + 1}).isEmpty();
}

/// Moves the wanted frames of one recording into a probe, as their scores and outputs stream past.
class RecordingTap {
public:
    RecordingTap(std::span<const SampledFrame> wanted, const PostProcessing& postProcessing, FrameProbe& probe)
        : m_wanted(wanted),
          m_postProcessor(postProcessing),
          m_scores(0, static_cast<int>(postProcessing.thresholds.size())),
          m_probe(probe)
    {
    }

    void add(const FrameMatrix<float>& rows)
    {
        FrameMatrix<float> scores(0, m_scores.width);
        for (std::int64_t row = 0; row < rows.frames(); ++row, ++m_framesSeen) {
            const auto values = rows.rows(row, 1);
            scores.append(values.first(scores.width));
            if (const auto next = m_scores.frames();
                next < std::ssize(m_wanted) && m_wanted[next].frame == m_framesSeen)
                keep(values);
        }
        m_postProcessor.add(toLevels(scores));
    }

    /// Takes the model's column for each class.
    void finish(const FrameTargets& targets, const std::vector<int>& columns)
    {
        std::vector<std::vector<FrameSpan>> events(m_scores.width);
        for (const FoundEvent& event : m_postProcessor.finish())
            events[event.classIndex].push_back(event.frames);
        const std::vector<FrameSpans> reported(events.begin(), events.end());

        for (std::int64_t row = 0; row < m_scores.frames(); ++row) {
            const SampledFrame& one = m_wanted[row];
            std::pair best{-1.0F, m_probe.sample.background()};
            for (int index = 0; index < std::ssize(columns); ++index) {
                if (columns[index] >= 0 && holds(reported[columns[index]], one.frame) &&
                    (index == one.label || !holds(targets.present(index), one.frame)))
                    best = std::max(best, {m_scores.at(row, columns[index]), index});
            }
            m_probe.sample.frames.push_back(one);
            m_probe.found.push_back(best.second);
        }
    }

private:
    void keep(std::span<const float> values)
    {
        const auto take = [&](FrameMatrix<float>& into) {
            into.append(values.first(into.width));
            values = values.subspan(into.width);
        };
        take(m_scores);
        for (LayerOutputs& layer : m_probe.layers) {
            take(layer.forward);
            take(layer.backward);
        }
    }

    std::span<const SampledFrame> m_wanted;
    PostProcessor m_postProcessor;
    FrameMatrix<float> m_scores; ///< Of the wanted frames so far
    FrameProbe& m_probe;
    std::int64_t m_framesSeen = 0;
};

} // namespace

FrameProbe probeFrames(const Project& project, const QString& modelPath, const ProbeSettings& settings,
                       const ComputeSettings& compute, Reporter& reporter)
{
    const auto layers = loadInspector(modelPath)->layers();
    const auto shown = layerIndices(settings.layer, static_cast<int>(layers.size()), modelPath);
    const Detector detector(modelPath, compute, shown);
    const int frameRate = detector.info().architecture.frameRate;
    const ProbeReference reference = readProbeReference(project, settings.splits, detector.info(), reporter);

    FrameProbe probe{.layerCount = static_cast<int>(layers.size())};
    probe.sample =
        settings.takesBestAndWorst
            ? sampleBestAndWorst(reference, frameRate, settings.sample,
                                 classesWithAuc(project, modelPath, settings.splits.front(), compute, reporter))
            : sampleFrames(reference, frameRate, settings.sample);
    const std::vector<SampledFrame> wanted = std::exchange(probe.sample.frames, {});
    for (const int index : shown) {
        const RecurrentLayer& layer = layers[index];
        probe.layers.push_back({index + 1, {0, layer.units}, {0, layer.directions == 2 ? layer.units : 0}});
    }

    QStringList paths;
    std::vector<std::span<const SampledFrame>> wantedByFile;
    for (int index = 0; index < std::ssize(reference.recordings); ++index) {
        const std::span<const SampledFrame> own = std::ranges::equal_range(wanted, index, {}, &SampledFrame::recording);
        if (own.empty())
            continue;
        requireUnchangedAudio(reference.recordings[index].recording);
        paths.append(reference.recordings[index].recording.path);
        wantedByFile.push_back(own);
    }

    std::map<std::size_t, RecordingTap> unfinished;
    qsizetype finished = 0;
    const auto sink = [&](std::size_t file, const FrameMatrix<float>& rows, bool isLast, double /*duration*/) {
        RecordingTap& tap =
            unfinished.try_emplace(file, wantedByFile[file], reference.postProcessing, probe).first->second;
        tap.add(rows);
        if (!isLast)
            return;
        const ReferenceRecording& one = reference.recordings[wantedByFile[file].front().recording];
        tap.finish({one.recording, one.labels, reference.classIds, one.scope, frameRate}, reference.columns);
        unfinished.clear();
        ++finished;
    };
    detector.scoreFiles(paths, sink, reporter);
    if (finished != paths.size())
        throw Error(project.path(), QObject::tr("cannot be probed, because some of its audio cannot be read"));
    return probe;
}

} // namespace earmark
