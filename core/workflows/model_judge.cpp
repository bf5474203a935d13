#include "workflows/model_judge.h"

#include "base/error.h"
#include "model/tagger.h"
#include "workflows/audio_links.h"
#include "workflows/frame_targets.h"
#include "workflows/model_classes.h"

namespace earmark {
namespace {

std::vector<float> columnOf(const FrameMatrix<float>& scores, int column)
{
    std::vector<float> values(column < 0 ? 0 : scores.frames());
    for (std::int64_t frame = 0; frame < std::ssize(values); ++frame)
        values[frame] = scores.at(frame, column);
    return values;
}

void append(const FrameSpans& frames, const std::vector<float>& scores, std::vector<float>& collected)
{
    for (const FrameSpan& span : frames.within({0, std::ssize(scores)}))
        collected.insert(collected.end(), scores.begin() + span.start, scores.begin() + span.end);
}

} // namespace

QString describeChosenThresholds(const QStringList& classNames)
{
    if (classNames.isEmpty())
        return {};
    return QObject::tr("Thresholds chosen in the project replace the model's own for: %1.").arg(classNames.join(", "));
}

void scoreRecordings(const Detector& detector, const std::vector<Recording>& recordings,
                     const std::function<void(std::size_t index, const FrameMatrix<float>& scores)>& sink,
                     Reporter& reporter)
{
    QStringList paths;
    for (const Recording& recording : recordings) {
        requireUnchangedAudio(recording);
        paths.append(recording.path);
    }
    std::map<std::size_t, FrameMatrix<float>> unfinished;
    std::vector<bool> isDone(recordings.size());
    const auto gather = [&](std::size_t file, const FrameMatrix<float>& scores, bool isLast, double /*duration*/) {
        FrameMatrix<float>& all = unfinished.try_emplace(file, 0, detector.info().classes.size()).first->second;
        all.append(scores.values);
        if (!isLast)
            return;
        sink(file, all);
        isDone[file] = true;
        unfinished.clear();
    };
    detector.scoreFiles(paths, gather, reporter);
    if (const auto failed = std::ranges::find(isDone, false); failed != isDone.end())
        throw Error(paths[failed - isDone.begin()], QObject::tr("cannot be read, so its split cannot be scored"));
}

ModelJudge::ModelJudge(const ModelInfo& model, const std::vector<SoundClass>& classes, Thresholds thresholds)
    : m_postProcessing(thresholds == Thresholds::Chosen ? adjustedPostProcessing(model, classes)
                                                        : model.postProcessing),
      m_frameRate(model.architecture.frameRate),
      m_columns(modelColumns(model, classes))
{
    for (const SoundClass& soundClass : classes) {
        m_classIds.push_back(soundClass.id);
        m_isChosen.push_back(thresholds == Thresholds::Chosen && soundClass.thresholdModel == model.checksum);
    }
}

std::optional<ClassThreshold> ModelJudge::threshold(int classIndex) const
{
    if (m_columns[classIndex] < 0)
        return std::nullopt;
    return ClassThreshold{m_postProcessing.thresholds[m_columns[classIndex]], m_isChosen[classIndex]};
}

std::vector<ClassEstimate> ModelJudge::estimatesFrom(const FrameMatrix<float>& scores, double duration) const
{
    Finder finder(m_postProcessing, m_frameRate);
    finder.add(toLevels(scores));
    const Findings found = finder.finish();

    std::vector<ClassEstimate> byColumn;
    byColumn.reserve(found.tags.size());
    for (std::size_t column = 0; column < found.tags.size(); ++column)
        byColumn.push_back({{}, found.tags[column], found.tagScores[column]});
    for (const FoundEvent& event : found.events)
        byColumn[event.classIndex].events.push_back(secondsOf(event.frames, m_frameRate, duration));

    std::vector<ClassEstimate> estimates(m_columns.size());
    std::ranges::transform(m_columns, estimates.begin(),
                           [&](int column) { return column < 0 ? ClassEstimate() : byColumn[column]; });
    return estimates;
}

JudgedRecording ModelJudge::judge(const ReferenceRecording& reference, const FrameMatrix<float>& scores) const
{
    const double duration = reference.recording.duration();
    const auto estimates = estimatesFrom(scores, duration);
    JudgedRecording judged{reference.compareTags(estimates)};
    if (!reference.isTimed)
        return judged;

    judged.events = reference.compareEvents(m_classIds, estimates);
    judged.frames = {duration, static_cast<double>(m_frameRate), {}, m_postProcessing.medianFrames};
    for (const ClassComparison& one : judged.events) {
        const int column = m_columns[one.classIndex];
        ScoredClass& own = judged.frames.classes.emplace_back(one.reference, columnOf(scores, column), one.known);
        if (column >= 0 && !m_postProcessing.boxFrames.empty())
            own.boxScores = boxScoresOf(own.scores, m_postProcessing.boxFrames[column]);
    }
    return judged;
}

void ModelJudge::collect(const ReferenceRecording& reference, const ScoredFile& frames, int classIndex,
                         ScoresByTruth& collected) const
{
    const FrameTargets targets(reference.recording, reference.labels, {m_classIds[classIndex]}, reference.scope,
                               m_frameRate);
    append(targets.present(0), frames.classes[classIndex].scores, collected.present);
    append(targets.absent(0), frames.classes[classIndex].scores, collected.absent);
}

} // namespace earmark
