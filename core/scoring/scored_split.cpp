#include "scoring/scored_split.h"

#include "project/split_title.h"
#include "scoring/resampling.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

struct NoteCollector : Reporter {
    void note(const QString& text) override { notes.append(text); }

    QStringList notes;
};

QMap<QByteArray, SampleSpans> learnedByAny(const std::vector<ModelInfo>& models)
{
    QMap<QByteArray, SampleSpans> learned;
    for (const ModelInfo& model : models) {
        for (const auto& [fingerprint, spans] : model.learnedFrom.asKeyValueRange())
            learned[fingerprint] = learned[fingerprint].united(spans);
    }
    return learned;
}

} // namespace

std::vector<Recording> TimedReference::recordings() const
{
    std::vector<Recording> all(labelled.size());
    std::ranges::transform(labelled, all.begin(), &ReferenceRecording::recording);
    return all;
}

TimedReference readTimedReference(const Project& project, Split split, const std::vector<ModelInfo>& models)
{
    TimedReference reference{split, project.classes()};
    NoteCollector collector;
    try {
        reference.labelled = readSplitReference(project, split, learnedByAny(models), collector).recordings;
    } catch (const NothingToScore&) {
        reference.explanation =
            QObject::tr("The %1 split has no labelled audio to score. Label some of its recordings, or move labelled "
                        "ones to it.")
                .arg(splitTitle(split));
    }
    const auto untimed = std::erase_if(reference.labelled, [](const auto& one) { return !one.isTimed; });
    if (untimed > 0 && reference.labelled.empty())
        reference.explanation =
            QObject::tr("The %1 split has only tags, which do not say when a sound happens. These scores need events. "
                        "The tags are scored in the main window's Model Scores panel, and by earmark evaluate.")
                .arg(splitTitle(split));
    else if (untimed > 0)
        collector.note(QObject::tr("Recordings left out, because they have only tags: %1.").arg(untimed));

    reference.notes = collector.notes;
    if (!reference.explanation.isEmpty())
        reference.explanation = (QStringList{reference.explanation} + reference.notes).join(' ');
    return reference;
}

ScoredSplit::ScoredSplit(TimedReference reference, const FrameScoreCache& cache, Reporter& reporter)
    : m_reference(std::move(reference)), m_judge(cache.model(), m_reference.classes, Thresholds::Chosen)
{
    m_comparison.recordings = m_reference.recordings();
    for (const ReferenceRecording& one : m_reference.labelled) {
        reporter.progress(QObject::tr("Reading scores"),
                          static_cast<double>(m_frames.size()) / static_cast<double>(m_reference.labelled.size()));
        JudgedRecording judged = m_judge.judge(one, cache.read(one.recording));
        m_comparison.files.push_back(std::move(judged.events));
        m_frames.push_back(std::move(judged.frames));
    }
    for (int index = 0; index < std::ssize(m_reference.classes); ++index) {
        m_comparison.classNames.append(m_reference.classes[index].name);
        m_comparison.remarks.append(remarkOn(index));
    }
}

QString ScoredSplit::remarkOn(int classIndex) const
{
    bool isEverPresent = false;
    bool isEverAbsent = false;
    for (const FileComparison& file : m_comparison.files) {
        const ClassComparison& one = file[classIndex];
        isEverPresent = isEverPresent || !one.reference.empty();
        isEverAbsent = isEverAbsent || !one.known->without(SecondSpans(one.reference)).isEmpty();
    }
    if (!isEverPresent)
        return QObject::tr("It has no event in this split.");
    if (!threshold(classIndex))
        return QObject::tr("The model lacks this class, so its events count as missed.");
    if (!isEverAbsent)
        return QObject::tr("It is never known to be absent, so no false alarm can be counted. Mark time as checked.");
    return {};
}

RankedScores ScoredSplit::rank(int classIndex) const
{
    const RecordingGroups groups(m_comparison.recordings);
    std::vector<ScoresByTruth> units(groups.count());
    for (int index = 0; index < std::ssize(m_frames); ++index)
        m_judge.collect(m_reference.labelled[index], m_frames[index], classIndex, units[groups.groupOf(index)]);
    return RankedScores(units);
}

std::optional<double> ScoredSplit::meanScore(int recordingIndex, int classIndex, SecondSpan time) const
{
    const ScoredFile& file = m_frames[recordingIndex];
    const std::vector<float>& scores = file.classes[classIndex].scores;
    if (scores.empty())
        return std::nullopt;
    const auto first = std::clamp<std::int64_t>(std::llround(time.start * file.frameRate), 0, std::ssize(scores) - 1);
    const auto end = std::clamp<std::int64_t>(std::llround(time.end * file.frameRate), first + 1, std::ssize(scores));
    return std::accumulate(scores.begin() + first, scores.begin() + end, 0.0) / static_cast<double>(end - first);
}

} // namespace earmark
