#include "teaching/spectrum_index.h"

#include "base/error.h"
#include "base/ordered_tasks.h"
#include "runs/clip.h"
#include "spectral/mel_scale.h"
#include "teaching/index_file.h"
#include "workflows/audio_links.h"
#include "workflows/feature_source.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr int lowestFrameRate = 40;
constexpr int longestHop = 1200;
constexpr double bandsPerMel = 1.3;
constexpr std::int64_t framesPerTask = 400;

constexpr double backgroundShare = 0.25;
constexpr float noiseMargin = 3;     // In dB: how far steady noise wanders
constexpr float maskingDepth = 20;   // In dB
constexpr float maskingSlope = 0.3F; // In dB for each band
constexpr int sharpeningReach = 4;   // In bands
constexpr float sharpening = 0.5F;

std::shared_ptr<const FrontEnd> frontEndFor(int sampleRate)
{
    Architecture architecture = *findArchitecture("cbrnn");
    architecture.sampleRate = sampleRate;
    architecture.frameRate = spectrumFrameRate(sampleRate);
    architecture.windowLength = 2 * sampleRate / architecture.frameRate;
    architecture.frameValues =
        std::max(1, static_cast<int>(std::lround(hertzToMel(sampleRate / 2.0) * bandsPerMel)) - 1);
    return std::make_shared<const FrontEnd>(architecture);
}

/// A sound's faint parts show only where the background happens to be quiet, so they count as background everywhere.
void findFloor(std::span<const float> levels, const std::vector<float>& background, std::vector<float>& floor)
{
    floor = background;
    float rising = std::numeric_limits<float>::lowest();
    float falling = rising;
    const auto advance = [&](float& mask, std::size_t band) {
        mask -= maskingSlope;
        if (levels[band] > background[band] + noiseMargin)
            mask = std::max(mask, levels[band] - maskingDepth);
        floor[band] = std::max(floor[band], mask);
    };
    for (std::size_t band = 0; band < levels.size(); ++band) {
        advance(rising, band);
        advance(falling, levels.size() - 1 - band);
    }
}

/// Takes log-mel features. Subtracting a part of the neighbouring bands keeps all broad sounds from looking alike.
FrameMatrix<float> aboveBackground(FrameMatrix<float> levels)
{
    for (float& level : levels.values)
        level /= LogMel::featuresPerDecibel;
    std::vector<float> background = columnQuantiles(levels, backgroundShare);
    for (float& level : background)
        level += noiseMargin;

    std::vector<float> floor;
    std::vector<float> sumBelow(levels.width + 1);
    for (std::int64_t frame = 0; frame < levels.frames(); ++frame) {
        const std::span<float> row = levels.rows(frame, 1);
        findFloor(row, background, floor);
        for (int band = 0; band < levels.width; ++band) {
            row[band] = std::max(0.0F, row[band] - floor[band]);
            sumBelow[band + 1] = sumBelow[band] + row[band];
        }
        for (int band = 0; band < levels.width; ++band) {
            const int low = std::max(0, band - sharpeningReach);
            const int high = std::min(levels.width, band + sharpeningReach + 1);
            row[band] -= sharpening * (sumBelow[high] - sumBelow[low]) / static_cast<float>(high - low);
        }
    }
    return levels;
}

struct UnfinishedIndex {
    explicit UnfinishedIndex(const Recording& recording) : file(recording, std::nullopt) {}

    void add(const FrameMatrix<float>& features, FrameSpan frames, FrameSpan stretch)
    {
        levels.width = features.width;
        levels.append(features.values);
        if (frames.end < stretch.end)
            return;
        // A decoder may give fewer samples than it did when the recording was added.
        levels.values.resize(stretch.length() * levels.width, LogMel::silence);
        file.append(aboveBackground(std::exchange(levels, {})));
        if (stretch.end == file.frames())
            file.save();
    }

    IndexFile file;
    FrameMatrix<float> levels;
};

} // namespace

int spectrumFrameRate(int sampleRate)
{
    int frameRate = lowestFrameRate;
    while (sampleRate > frameRate * longestHop)
        frameRate *= 2;
    return frameRate;
}

Span<int> spectrumColumns(FrequencyBand band)
{
    // The peak of column i is at i + 1.
    const auto placeOf = [](double hertz) { return hertzToMel(std::clamp(hertz, 0.0, 1e7)) * bandsPerMel - 1; };
    return {std::max(0, static_cast<int>(std::floor(placeOf(band.start)))),
            static_cast<int>(std::ceil(placeOf(band.end))) + 1};
}

void indexSpectra(const std::vector<Recording>& recordings, Reporter& reporter)
{
    const double secondsInAll = std::transform_reduce(recordings.begin(), recordings.end(), 0.0, std::plus(),
                                                      std::mem_fn(&Recording::duration));
    double secondsDone = 0;
    OrderedTasks tasks;
    for (const Recording& recording : recordings) {
        try {
            requireUnchangedAudio(recording);
            AudioFeatures audio(recording.path, frontEndFor(recording.sampleRate));
            const auto index = std::make_shared<UnfinishedIndex>(recording);
            for (const FrameSpan& stretch : index->file.backgroundStretches()) {
                for (const FrameSpan& frames : evenParts(stretch, framesPerTask)) {
                    reporter.progress(QObject::tr("Indexing"), (secondsDone + audio.secondsRead()) / secondsInAll);
                    tasks.submit([=, block = audio.read(frames)] {
                        return [=, features = block.compute()] { index->add(features, frames, stretch); };
                    });
                }
            }
        } catch (const Error& error) {
            reporter.failure(error.message());
        }
        secondsDone += recording.duration();
    }
    tasks.finish();
}

} // namespace earmark
