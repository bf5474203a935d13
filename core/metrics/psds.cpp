#include "metrics/psds.h"

#include "base/ordered_tasks.h"
#include "metrics/threshold_sweep.h"

#include <QObject>

namespace earmark {
namespace {

/// Each holds eight times the scores of a class.
constexpr int mostSweepsAtOnce = 4;

PsdsReference referenceOf(std::span<const ScoredFile> files)
{
    PsdsReference reference;
    for (const ScoredFile& file : files) {
        FileComparison labels;
        for (const ScoredClass& one : file.classes)
            labels.push_back({static_cast<int>(labels.size()), one.reference, {}, one.known});
        reference.addFile(labels, file.duration);
    }
    return reference;
}

void recordPoint(const OperatingPoint& point, int classIndex, PsdsTally& tally)
{
    tally.uncoverAll();
    std::int64_t falsePositives = 0;
    double crossTriggerRate = 0;
    for (int file = 0; file < std::ssize(point); ++file) {
        const auto found = std::ranges::find(point[file], classIndex, &ClassComparison::classIndex);
        if (found == point[file].end())
            continue;
        const TrueEvents& events = tally.eventsIn(file);
        const SecondSpans detections(found->estimate);
        for (const SecondSpan& detection : events.known() ? detections.intersected(*events.known()) : detections) {
            if (tally.isRelevant(detection, events.overlap(detection))) {
                tally.cover(file, detection, 1);
            } else {
                ++falsePositives;
                crossTriggerRate += tally.crossTriggerRate(file, detection);
            }
        }
    }
    tally.record(falsePositives, crossTriggerRate);
}

} // namespace

std::vector<ScoredFile> knownParts(ScoredFile file)
{
    std::vector<ScoredFile> parts;
    if (!std::ranges::all_of(file.classes, [](const ScoredClass& one) { return one.known.has_value(); })) {
        parts.push_back(std::move(file));
        return parts;
    }
    const int margin = file.medianFrames / 2 + 1;
    std::vector<TrueEvents> labels;
    std::vector<FrameSpan> needed;
    for (const ScoredClass& one : file.classes) {
        labels.emplace_back(ClassComparison{0, one.reference, {}, one.known});
        for (const SecondSpan& time : *labels.back().known()) {
            const FrameSpan frames = framesAround(time, file.frameRate);
            needed.push_back({std::max(file.firstFrame, frames.start - margin), frames.end + margin});
        }
    }
    for (const FrameSpan& frames : FrameSpans(std::move(needed))) {
        const SecondSpan time{static_cast<double>(frames.start) / file.frameRate,
                              static_cast<double>(frames.end) / file.frameRate};
        ScoredFile& part =
            parts.emplace_back(ScoredFile{file.duration, file.frameRate, {}, file.medianFrames, frames.start});
        for (std::size_t index = 0; index < labels.size(); ++index) {
            const std::vector<float>& scores = file.classes[index].thresholded();
            const auto at = [&](std::int64_t frame) {
                return scores.begin() + std::min(frame - file.firstFrame, std::ssize(scores));
            };
            part.classes.push_back({labels[index].events().within(time).spans(),
                                    {at(frames.start), at(frames.end)},
                                    labels[index].known()->within(time)});
        }
    }
    return parts;
}

std::optional<Psds> psdsOfScores(std::span<const ScoredFile> files, const PsdsSettings& settings)
{
    Reporter silent;
    return psdsOfScores(files, settings, silent);
}

std::optional<Psds> psdsOfScores(std::span<const ScoredFile> files, const PsdsSettings& settings, Reporter& reporter)
{
    const PsdsReference reference = referenceOf(files);
    const auto classCount = static_cast<double>(reference.scoredClasses().size());
    std::vector<LeastRates> classes;
    OrderedTasks tasks(std::min(mostSweepsAtOnce, QThread::idealThreadCount()));
    for (const int classIndex : reference.scoredClasses()) {
        tasks.submit([&, classIndex] {
            PsdsTally tally(reference, classIndex, settings);
            sweepThresholds(files, classIndex, tally);
            return [&, rates = tally.leastRates()] {
                classes.push_back(rates);
                reporter.progress(QObject::tr("Computing PSDS"), static_cast<double>(classes.size()) / classCount);
            };
        });
    }
    tasks.finish();
    return psdsOfClasses(classes, settings);
}

std::optional<Psds> psdsOfOperatingPoints(std::span<const OperatingPoint> points, std::span<const double> durations,
                                          const PsdsSettings& settings)
{
    if (points.empty())
        return std::nullopt;
    PsdsReference reference;
    for (std::size_t file = 0; file < durations.size(); ++file)
        reference.addFile(points.front().at(file), durations[file]);

    std::vector<LeastRates> classes;
    for (const int classIndex : reference.scoredClasses()) {
        PsdsTally tally(reference, classIndex, settings);
        for (const OperatingPoint& point : points)
            recordPoint(point, classIndex, tally);
        classes.push_back(tally.leastRates());
    }
    return psdsOfClasses(classes, settings);
}

} // namespace earmark
