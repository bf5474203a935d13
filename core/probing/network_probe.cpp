#include "probing/network_probe.h"

#include "probing/frame_sample.h"
#include "probing/probe_reference.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/frame_targets.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int chunkCount = 32;
constexpr int chunksPerBatch = 8;

class MeanCurve {
public:
    explicit MeanCurve(int steps, bool isGeometric = false) : m_sums(steps), m_counts(steps), m_isGeometric(isGeometric)
    {
    }

    void add(std::span<const float> values, int firstStep = 0, double unit = 1)
    {
        for (int index = std::max(0, -firstStep); index < std::min(std::ssize(values), std::ssize(m_sums) - firstStep);
             ++index) {
            if (m_isGeometric && values[index] <= 0)
                continue;
            m_sums[firstStep + index] += m_isGeometric ? std::log(double{values[index]} / unit) : values[index] / unit;
            ++m_counts[firstStep + index];
        }
    }

    /// Empty if nothing was added.
    std::vector<float> means() const
    {
        std::vector<float> values(std::ranges::max(m_counts) > 0 ? m_sums.size() : 0);
        for (std::size_t step = 0; step < values.size(); ++step) {
            const double mean = m_sums[step] / std::max(1, m_counts[step]);
            values[step] = m_counts[step] > 0 ? static_cast<float>(m_isGeometric ? std::exp(mean) : mean) : -1;
        }
        return values;
    }

private:
    std::vector<double> m_sums;
    std::vector<int> m_counts;
    bool m_isGeometric;
};

struct MeanCurves {
    explicit MeanCurves(int chunkFrames) : gradient(chunkFrames), cellChange(chunkFrames), reach(chunkFrames - 1, true)
    {
    }

    MeanCurve gradient;
    MeanCurve cellChange;
    MeanCurve reach;
};

/// Chunks, each with the frame that it was cut around.
struct AnchoredBatch {
    Batch batch;
    std::vector<int> anchors;

    Batch withAnchorsAlone() const
    {
        Batch alone = batch;
        std::ranges::fill(alone.targets.values, Target::Unknown);
        const auto chunkFrames = batch.targets.frames() / std::ssize(anchors);
        for (int item = 0; item < std::ssize(anchors); ++item) {
            const auto row = item * chunkFrames + anchors[item];
            std::ranges::copy(batch.targets.rows(row, 1), alone.targets.rows(row, 1).begin());
        }
        return alone;
    }
};

/// Reads chunks in the order of a sample, so that each recording is decoded once.
class ChunkReader {
public:
    ChunkReader(const ProbeReference& reference, const ModelInfo& model, std::shared_ptr<const FrontEnd> frontEnd)
        : m_reference(reference), m_frontEnd(std::move(frontEnd)), m_columnCount(static_cast<int>(model.classes.size()))
    {
    }

    AnchoredBatch read(std::span<const SampledFrame> anchors)
    {
        const Architecture& architecture = m_frontEnd->architecture();
        const auto items = std::ssize(anchors);
        AnchoredBatch result{{{items * architecture.chunkFrames, architecture.frameValues, architecture.silence()},
                              {items * architecture.chunkFrames, m_columnCount, Target::Unknown},
                              {items, m_columnCount, Target::Unknown}}};
        for (const SampledFrame& anchor : anchors)
            add(anchor, result);
        return result;
    }

private:
    void open(int recording)
    {
        const ReferenceRecording& one = m_reference.recordings[recording];
        requireUnchangedAudio(one.recording);
        m_audio.emplace(one.recording.path, m_frontEnd);
        m_targets.emplace(one.recording, one.labels, m_reference.classIds, one.scope,
                          m_frontEnd->architecture().frameRate);
    }

    void add(const SampledFrame& anchor, AnchoredBatch& result)
    {
        if (std::exchange(m_recording, anchor.recording) != anchor.recording)
            open(anchor.recording);
        const std::int64_t chunkFrames = m_frontEnd->architecture().chunkFrames;
        const FrameSpan room = *std::ranges::upper_bound(m_targets->scope(), anchor.frame, {}, &FrameSpan::end);
        const auto start = std::max(room.start, std::min(anchor.frame - chunkFrames / 2, room.end - chunkFrames));
        const FrameSpan chunk = room.intersected({start, start + chunkFrames});

        Batch& batch = result.batch;
        const auto firstRow = std::ssize(batch.lengths) * chunkFrames;
        std::ranges::copy(m_audio->read(chunk).compute().values, batch.features.rows(firstRow, chunkFrames).begin());
        const auto mark = [&](const FrameSpans& spans, int column, Target target) {
            for (const FrameSpan& span : spans.within(chunk)) {
                for (auto frame = span.start; column >= 0 && frame < span.end; ++frame)
                    batch.targets.at(firstRow + frame - start, column) = target;
            }
        };
        for (int index = 0; index < std::ssize(m_reference.columns); ++index) {
            mark(m_targets->present(index), m_reference.columns[index], Target::Present);
            mark(m_targets->absent(index), m_reference.columns[index], Target::Absent);
        }
        batch.lengths.push_back(static_cast<int>(chunk.length()));
        result.anchors.push_back(static_cast<int>(anchor.frame - start));
    }

    const ProbeReference& m_reference;
    std::shared_ptr<const FrontEnd> m_frontEnd;
    int m_columnCount;
    int m_recording = -1;
    std::optional<AudioFeatures> m_audio;
    std::optional<FrameTargets> m_targets;
};

void addTo(MeanCurves& curves, const AnchoredBatch& chunks, const StepSizes& ofAll, const StepSizes& ofAnchors)
{
    for (int item = 0; item < std::ssize(chunks.anchors); ++item) {
        const auto unpadded = [&](const FrameMatrix<float>& sizes) {
            return sizes.rows(item, 1).first(chunks.batch.lengths[item]);
        };
        curves.gradient.add(unpadded(ofAll.gradient));
        // A plain mean would follow the chunk with the largest error, and drop where that chunk ends.
        if (const float atAnchor = ofAnchors.gradient.at(item, chunks.anchors[item]); atAnchor > 0)
            curves.reach.add(unpadded(ofAnchors.gradient), (ofAnchors.gradient.width - 1) / 2 - chunks.anchors[item],
                             atAnchor);
        if (ofAll.cellChange.frames() > 0)
            curves.cellChange.add(unpadded(ofAll.cellChange));
    }
}

} // namespace

NetworkProbe probeNetwork(const Project& project, const QString& modelPath, const std::vector<Split>& splits,
                          std::uint64_t seed, Reporter& reporter)
{
    const ModelInfo model = readModelInfo(modelPath);
    const auto inspector = loadInspector(modelPath);
    const Architecture& architecture = model.architecture;
    NetworkProbe probe{0, {}, architecture.frameRate, architecture.sampleRate, inspector->waveformFilters()};

    const ProbeReference reference = readProbeReference(project, splits, model, reporter);
    SampleSettings settings{.overlaps = OverlapRule::Rarest, .points = chunkCount, .seed = seed};
    for (std::size_t index = 0; index < reference.columns.size(); ++index) {
        if (reference.columns[index] >= 0)
            settings.classIds.push_back(reference.classIds[index]);
    }
    const auto anchors = sampleFrames(reference, architecture.frameRate, settings).frames;
    if (settings.classIds.empty() || anchors.empty())
        return probe;

    std::vector<std::vector<MeanCurves>> curves;
    for (const RecurrentLayer& layer : inspector->layers())
        curves.emplace_back(layer.directions, MeanCurves(architecture.chunkFrames));
    ChunkReader reader(reference, model, loadFrontEnd(modelPath, {DeviceChoice::Cpu}));
    probe.chunks = static_cast<int>(anchors.size());
    for (int first = 0; first < probe.chunks; first += chunksPerBatch) {
        reporter.progress(QObject::tr("Following gradients"), static_cast<double>(first) / probe.chunks);
        const auto chunks =
            reader.read(std::span(anchors).subspan(first, std::min(chunksPerBatch, probe.chunks - first)));
        const auto ofAll = inspector->stepSizes(chunks.batch);
        const auto ofAnchors = inspector->stepSizes(chunks.withAnchorsAlone());
        for (std::size_t layer = 0; layer < curves.size(); ++layer) {
            for (std::size_t direction = 0; direction < curves[layer].size(); ++direction)
                addTo(curves[layer][direction], chunks, ofAll[layer][direction], ofAnchors[layer][direction]);
        }
    }
    for (const auto& directions : curves) {
        auto& means = probe.layers.emplace_back();
        for (const MeanCurves& one : directions)
            means.push_back({one.gradient.means(), one.cellChange.means(), one.reach.means()});
    }
    return probe;
}

} // namespace earmark
