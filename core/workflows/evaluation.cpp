#include "workflows/evaluation.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "metrics/auc.h"
#include "metrics/table_comparison.h"
#include "workflows/audio_links.h"
#include "workflows/frame_targets.h"
#include "workflows/model_classes.h"

#include <QJsonArray>

namespace earmark {
namespace {

Evaluation compare(const QStringList& classes, const std::vector<FileComparison>& files, double segmentSeconds)
{
    const auto count = static_cast<int>(classes.size());
    return {classes,
            static_cast<int>(files.size()),
            segmentSeconds,
            segmentScores(files, count, segmentSeconds),
            eventScores(files, count),
            {}};
}

struct ScoredRecording {
    Recording recording;
    RecordingLabels labels;
    SampleSpans scope;
    FrameTargets targets;
    PostProcessor processor;
    std::int64_t framesSeen = 0;
};

struct FrameScoresByTruth {
    std::vector<float> present;
    std::vector<float> absent;
};

void collect(const FrameSpans& frames, const FrameMatrix<float>& scores, std::int64_t firstFrame, int column,
             std::vector<float>& collected)
{
    for (const FrameSpan& span : frames.within({firstFrame, firstFrame + scores.frames()})) {
        for (auto frame = span.start; frame < span.end; ++frame)
            collected.push_back(scores.at(frame - firstFrame, column));
    }
}

std::vector<SecondSpan> inSeconds(const SampleSpans& spans, const Recording& recording)
{
    std::vector<SecondSpan> seconds;
    for (const SampleSpan& span : spans)
        seconds.push_back(recording.seconds(span));
    return seconds;
}

FileComparison comparisonOf(ScoredRecording& scored, const std::vector<Id>& classIds, const std::vector<int>& columns,
                            int frameRate)
{
    const Recording& recording = scored.recording;
    const SecondSpans scope(inSeconds(scored.scope, recording));
    const auto addInScope = [&](SecondSpan time, std::vector<SecondSpan>& events) {
        std::ranges::copy(scope.within(time), std::back_inserter(events));
    };
    const auto found = scored.processor.finish();

    FileComparison file;
    for (int index = 0; index < std::ssize(classIds); ++index) {
        ClassComparison& one = file.emplace_back(ClassComparison{.classIndex = index});
        one.known = SecondSpans(inSeconds(scored.labels.known(classIds[index]).intersected(scored.scope), recording));
        for (const Event& event : scored.labels.events) {
            if (event.classId == classIds[index])
                addInScope(recording.seconds(event.covered()), one.reference);
        }
        for (const FoundEvent& event : found) {
            if (event.classIndex == columns[index])
                addInScope(secondsOf(event.frames, frameRate, recording.duration()), one.estimate);
        }
    }
    return file;
}

std::vector<ScoredRecording> recordingsToScore(const Project& project, const ModelInfo& model, Split split,
                                               const std::vector<Id>& classIds, Reporter& reporter)
{
    std::vector<ScoredRecording> chosen;
    int alreadyLearned = 0;
    for (const Recording& recording : project.recordings()) {
        SampleSpans scope = recording.spansIn(split);
        if (const auto unseen = scope.without(model.learnedFrom.value(recording.fingerprint));
            split == Split::Test && unseen != scope) {
            scope = unseen;
            ++alreadyLearned;
        }
        if (scope.isEmpty())
            continue;
        const RecordingLabels labels = project.labels(recording.id);
        const FrameTargets targets(recording, labels, classIds, scope, model.architecture.frameRate);
        if (targets.knownForAnyClass().isEmpty())
            continue;
        requireUnchangedAudio(recording);
        chosen.push_back({recording, labels, scope, targets, PostProcessor(model.postProcessing)});
    }
    if (alreadyLearned > 0)
        reporter.note(
            QObject::tr("Test recordings left out, because the model has learned from them: %1.").arg(alreadyLearned));
    if (chosen.empty())
        throw Error(project.path(),
                    QObject::tr("the %1 split has no labelled audio to score; move some labelled recordings to it")
                        .arg(splitName(split)));
    return chosen;
}

QJsonValue numberOrNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject countsToJson(const DetectionCounts& counts)
{
    return {{"f1", counts.f1()},
            {"precision", counts.precision()},
            {"recall", counts.recall()},
            {"reference", qint64{counts.reference}},
            {"estimated", qint64{counts.estimated}},
            {"correct", qint64{counts.correct}}};
}

QJsonObject scoresToJson(const DetectionScores& scores)
{
    QJsonObject object = countsToJson(scores.total);
    object["error_rate"] = numberOrNull(scores.errorRate());
    object["macro_f1"] = scores.macroF1();
    object["substitutions"] = qint64{scores.substitutions};
    object["deletions"] = qint64{scores.deletions};
    object["insertions"] = qint64{scores.insertions};
    return object;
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
    return compare(comparison.classes, comparison.files, segmentSeconds);
}

Evaluation evaluateModel(const Project& project, const Detector& detector, Split split, double segmentSeconds,
                         Reporter& reporter)
{
    const ModelInfo& model = detector.info();
    QStringList names;
    std::vector<Id> classIds;
    const auto classes = project.classes();
    const auto columns = modelColumns(model, classes);
    for (const SoundClass& soundClass : classes) {
        names.append(soundClass.name);
        classIds.push_back(soundClass.id);
        if (columns[classIds.size() - 1] < 0)
            reporter.note(
                QObject::tr("The model lacks the class “%1”, so its events count as missed.").arg(soundClass.name));
    }

    auto recordings = recordingsToScore(project, model, split, classIds, reporter);
    QStringList paths;
    for (const ScoredRecording& scored : recordings)
        paths.append(scored.recording.path);

    std::vector<FrameScoresByTruth> frameScores(classIds.size());
    std::vector<FileComparison> files;
    const auto sink = [&](std::size_t file, const FrameMatrix<float>& scores, bool isLast, double /*duration*/) {
        ScoredRecording& scored = recordings[file];
        for (int index = 0; index < std::ssize(columns); ++index) {
            if (columns[index] < 0)
                continue;
            collect(scored.targets.present(index), scores, scored.framesSeen, columns[index],
                    frameScores[index].present);
            collect(scored.targets.absent(index), scores, scored.framesSeen, columns[index], frameScores[index].absent);
        }
        scored.framesSeen += scores.frames();
        scored.processor.add(toLevels(scores));
        if (isLast)
            files.push_back(comparisonOf(scored, classIds, columns, model.architecture.frameRate));
    };
    detector.scoreFiles(paths, sink, reporter);
    if (files.size() != recordings.size())
        throw Error(project.path(), QObject::tr("cannot be scored, because some of its audio cannot be read"));

    Evaluation evaluation = compare(names, files, segmentSeconds);
    for (FrameScoresByTruth& scores : frameScores)
        evaluation.auc.push_back(areaUnderRoc(std::move(scores.present), std::move(scores.absent)));
    return evaluation;
}

QJsonObject toJson(const Evaluation& evaluation)
{
    QJsonArray classes;
    for (int index = 0; index < evaluation.classes.size(); ++index) {
        QJsonObject one{{"name", evaluation.classes[index]},
                        {"segment", countsToJson(evaluation.segment.byClass[index])},
                        {"event", countsToJson(evaluation.event.byClass[index])}};
        if (!evaluation.auc.empty())
            one["auc"] = numberOrNull(evaluation.auc[index]);
        classes.append(one);
    }
    return {{"files", evaluation.files},
            {"segment_seconds", evaluation.segmentSeconds},
            {"segment", scoresToJson(evaluation.segment)},
            {"event", scoresToJson(evaluation.event)},
            {"classes", classes}};
}

} // namespace earmark
