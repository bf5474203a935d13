#include "workflows/evaluation.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "metrics/psds.h"
#include "metrics/score_curves.h"
#include "metrics/table_comparison.h"
#include "workflows/audio_links.h"
#include "workflows/frame_targets.h"
#include "workflows/model_classes.h"
#include "workflows/split_reference.h"

namespace earmark {
namespace {

Evaluation scored(const TableComparison& comparison, double segmentSeconds)
{
    const auto count = static_cast<int>(comparison.classes.size());
    Evaluation evaluation{comparison.classes, static_cast<int>(comparison.clips.size()), segmentSeconds};
    if (!comparison.files.empty()) {
        evaluation.segment = segmentScores(comparison.files, count, segmentSeconds);
        evaluation.event = eventScores(comparison.files, count);
    }
    if (TaggingScores tagging = taggingScores(comparison.clips, count); tagging.clips > 0)
        evaluation.tagging = std::move(tagging);
    return evaluation;
}

void addTo(TableComparison& comparison, const SplitReference& split, const ReferenceRecording& reference,
           const std::vector<ClassEstimate>& estimates)
{
    if (reference.isTimed)
        comparison.files.push_back(reference.compareEvents(split.classIds, estimates));
    comparison.clips.push_back(reference.compareTags(estimates));
}

void collect(const FrameSpans& frames, const FrameMatrix<float>& scores, std::int64_t firstFrame, int column,
             std::vector<float>& collected)
{
    for (const FrameSpan& span : frames.within({firstFrame, firstFrame + scores.frames()})) {
        for (auto frame = span.start; frame < span.end; ++frame)
            collected.push_back(scores.at(frame - firstFrame, column));
    }
}

std::vector<ClassEstimate> estimatesFrom(const Findings& found, const std::vector<int>& columns, int frameRate,
                                         double duration)
{
    std::vector<ClassEstimate> byColumn;
    byColumn.reserve(found.tags.size());
    for (std::size_t column = 0; column < found.tags.size(); ++column)
        byColumn.push_back({{}, found.tags[column], found.tagScores[column]});
    for (const FoundEvent& event : found.events)
        byColumn[event.classIndex].events.push_back(secondsOf(event.frames, frameRate, duration));

    std::vector<ClassEstimate> estimates(columns.size());
    std::ranges::transform(columns, estimates.begin(),
                           [&](int column) { return column < 0 ? ClassEstimate() : byColumn[column]; });
    return estimates;
}

/// The state of the recording whose scores are arriving.
struct OpenRecording {
    FrameTargets targets;
    Finder finder;
    std::int64_t framesSeen = 0;
    FrameMatrix<float> scores;
};

ScoredFile scoredFile(const FileComparison& labels, const FrameMatrix<float>& scores, const std::vector<int>& columns,
                      const ModelInfo& model, double duration)
{
    ScoredFile file{duration, static_cast<double>(model.architecture.frameRate), {}, model.postProcessing.medianFrames};
    for (const ClassComparison& one : labels) {
        const int column = columns[one.classIndex];
        file.classes.push_back({one.reference, {}, one.known});
        if (column >= 0)
            collect(FrameSpans({{0, scores.frames()}}), scores, 0, column, file.classes.back().scores);
    }
    return file;
}

std::optional<double> psdsScore(std::span<const ScoredFile> files, const PsdsSettings& settings, Reporter& reporter)
{
    const std::optional<Psds> psds = psdsOfScores(files, settings, reporter);
    return psds ? std::optional(psds->score) : std::nullopt;
}

} // namespace

Evaluation evaluateLabelFiles(const QString& referencePath, const QString& estimatePath, double segmentSeconds,
                              Reporter& reporter)
{
    const LabelTable reference = readLabelFile(referencePath);
    const LabelTable estimate = readLabelFile(estimatePath);
    TableComparison comparison;
    try {
        comparison = compareTables(reference, estimate);
    } catch (const Error& error) {
        throw Error(estimatePath, error.message());
    }
    for (const QString& note : comparison.notes)
        reporter.note(note);
    return scored(comparison, segmentSeconds);
}

Evaluation evaluateModel(const Project& project, const Detector& detector, Split split, double segmentSeconds,
                         Reporter& reporter)
{
    const ModelInfo& model = detector.info();
    const int frameRate = model.architecture.frameRate;
    const auto columns = modelColumns(model, project.classes());
    const SplitReference reference = readSplitReference(project, split, model.learnedFrom, reporter);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index] < 0)
            reporter.note(QObject::tr("The model lacks the class “%1”, so its events count as missed.")
                              .arg(reference.classNames.at(static_cast<qsizetype>(index))));
    }
    QStringList paths;
    for (const ReferenceRecording& one : reference.recordings) {
        requireUnchangedAudio(one.recording);
        paths.append(one.recording.path);
    }

    std::vector<ScoresByTruth> frameScores(columns.size());
    TableComparison comparison{reference.classNames};
    std::vector<ScoredFile> knownScores;
    std::map<std::size_t, OpenRecording> unfinished;
    const auto sink = [&](std::size_t file, const FrameMatrix<float>& scores, bool isLast, double /*duration*/) {
        const ReferenceRecording& one = reference.recordings[file];
        if (!unfinished.contains(file))
            unfinished.emplace(file,
                               OpenRecording{{one.recording, one.labels, reference.classIds, one.scope, frameRate},
                                             {model.postProcessing, frameRate}});
        auto& [targets, finder, framesSeen, allScores] = unfinished.at(file);
        for (int index = 0; index < std::ssize(columns); ++index) {
            if (columns[index] < 0 || !one.isTimed)
                continue;
            collect(targets.present(index), scores, framesSeen, columns[index], frameScores[index].present);
            collect(targets.absent(index), scores, framesSeen, columns[index], frameScores[index].absent);
        }
        framesSeen += scores.frames();
        if (one.isTimed) {
            allScores.width = scores.width;
            allScores.values.insert(allScores.values.end(), scores.values.begin(), scores.values.end());
        }
        finder.add(toLevels(scores));
        if (isLast) {
            addTo(comparison, reference, one,
                  estimatesFrom(finder.finish(), columns, frameRate, one.recording.duration()));
            if (one.isTimed)
                std::ranges::move(knownParts(scoredFile(comparison.files.back(), allScores, columns, model,
                                                        one.recording.duration())),
                                  std::back_inserter(knownScores));
            unfinished.clear();
        }
    };
    detector.scoreFiles(paths, sink, reporter);
    if (comparison.clips.size() != reference.recordings.size())
        throw Error(project.path(), QObject::tr("cannot be scored, because some of its audio cannot be read"));

    Evaluation evaluation = scored(comparison, segmentSeconds);
    if (evaluation.segment) {
        for (const ScoresByTruth& scores : frameScores)
            evaluation.auc.push_back(RankedScores({&scores, 1}).areas().auc);
    }
    evaluation.psds1 = psdsScore(knownScores, psds1, reporter);
    evaluation.psds2 = psdsScore(knownScores, psds2, reporter);
    return evaluation;
}

Evaluation evaluateAlwaysOn(const Project& project, Split split, double segmentSeconds, Reporter& reporter)
{
    const SplitReference reference = readSplitReference(project, split, {}, reporter);
    TableComparison comparison{reference.classNames};
    for (const ReferenceRecording& one : reference.recordings) {
        const ClassEstimate alwaysOn{{{0, one.recording.duration()}}, true};
        addTo(comparison, reference, one, std::vector(reference.classIds.size(), alwaysOn));
    }
    return scored(comparison, segmentSeconds);
}

} // namespace earmark
