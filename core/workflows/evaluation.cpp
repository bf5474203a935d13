#include "workflows/evaluation.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "metrics/psds.h"
#include "metrics/score_curves.h"
#include "metrics/table_comparison.h"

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

void noteClasses(const ModelJudge& judge, const std::vector<SoundClass>& classes, Reporter& reporter)
{
    QStringList chosen;
    for (int index = 0; index < std::ssize(classes); ++index) {
        if (const auto threshold = judge.threshold(index); !threshold)
            reporter.note(
                QObject::tr("The model lacks the class “%1”, so its events count as missed.").arg(classes[index].name));
        else if (threshold->isChosen)
            chosen.append(classes[index].name);
    }
    if (!chosen.isEmpty())
        reporter.note(describeChosenThresholds(chosen));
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
                         Reporter& reporter, Thresholds thresholds)
{
    const auto classes = project.classes();
    const ModelJudge judge(detector.info(), classes, thresholds);
    const SplitReference reference = readSplitReference(project, split, detector.info().learnedFrom, reporter);
    noteClasses(judge, classes, reporter);
    std::vector<Recording> recordings(reference.recordings.size());
    std::ranges::transform(reference.recordings, recordings.begin(), &ReferenceRecording::recording);

    std::vector<ScoresByTruth> frameScores(classes.size());
    TableComparison comparison{reference.classNames};
    std::vector<ScoredFile> knownScores;
    const auto sink = [&](std::size_t index, const FrameMatrix<float>& scores) {
        const ReferenceRecording& one = reference.recordings[index];
        JudgedRecording judged = judge.judge(one, scores);
        comparison.clips.push_back(std::move(judged.tags));
        if (!one.isTimed)
            return;
        comparison.files.push_back(std::move(judged.events));
        for (int classIndex = 0; classIndex < std::ssize(classes); ++classIndex)
            judge.collect(one, judged.frames, classIndex, frameScores[classIndex]);
        std::ranges::move(knownParts(std::move(judged.frames)), std::back_inserter(knownScores));
    };
    scoreRecordings(detector, recordings, sink, reporter);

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
