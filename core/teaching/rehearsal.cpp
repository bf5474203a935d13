#include "teaching/rehearsal.h"

#include "base/without_notes.h"
#include "embedding/point_block.h"
#include "project/split_title.h"
#include "project/splits.h"
#include "runs/comparison_run.h"
#include "runs/label_digests.h"
#include "runs/too_few_labels.h"
#include "teaching/passages.h"

namespace earmark {
namespace {

void addLabels(LabelRows& rows, const Recording& recording, const RecordingLabels& labels, const SampleSpans& shown)
{
    for (const Event& event : labels.events) {
        for (const SampleSpan& span : shown.within(event.covered())) {
            Event& part = rows.events.emplace_back(event);
            part.id = 0;
            part.span = span.intersected(event.span);
        }
    }
    for (const auto& [classId, spans] : labels.checked) {
        for (const SampleSpan& span : spans.intersected(shown))
            rows.checked.push_back({recording.id, classId, span});
    }
    if (!recording.spansIn(Split::Train).isEmpty())
        return;
    for (const auto& [classId, isPresent] : labels.tags)
        rows.tags.push_back({recording.id, classId, isPresent});
}

/// Not set if that split has not been scored.
std::optional<double> storedF1(const ComparedRunFiles& files, Split split)
{
    if (!QFile::exists(files.result) || !QFile::exists(files.model))
        return std::nullopt;
    const QJsonArray stages = readComparisonResult(files.result).scores[splitName(split)].toArray();
    return stages.isEmpty() ? std::nullopt : std::optional(stages.last()["segment"]["f1"].toDouble());
}

} // namespace

Rehearsal::Rehearsal(const Project& project, Split scoredSplit)
    : m_scoredSplit(scoredSplit), m_classes(project.classes())
{
    for (const Recording& recording : proposedSplits(project)) {
        Audio& audio = m_audio[recording.id] = {recording, project.labels(recording.id)};
        audio.hidden = audio.labels.knownForAnyClass().intersected(recording.spansIn(Split::Train));
        m_hiddenSeconds += recording.seconds(audio.hidden.length());
    }
    requireEvents(project.path(), Split::Train);
    requireEvents(project.path(), scoredSplit);
}

void Rehearsal::requireEvents(const QString& projectPath, Split split) const
{
    for (const auto& [id, audio] : m_audio) {
        const SampleSpans scope = audio.recording.spansIn(split);
        if (std::ranges::any_of(audio.labels.events, [&](const Event& event) {
                return event.classId != 0 && !scope.within(event.covered()).isEmpty();
            }))
            return;
    }
    throw Error(projectPath,
                QObject::tr("the %1 split needs labelled events, and has none; label more recordings first")
                    .arg(splitTitle(split)));
}

std::vector<Recording> Rehearsal::recordingsToReview(const Project& copy) const
{
    std::vector<Recording> recordings = copy.recordings();
    std::erase_if(recordings, [&](const Recording& recording) { return m_audio.at(recording.id).hidden.isEmpty(); });
    return recordings;
}

std::vector<Passage> Rehearsal::shuffledPassages(std::uint64_t seed) const
{
    std::vector<Passage> all;
    for (const auto& [id, audio] : m_audio)
        std::ranges::move(passagesIn(audio.recording, audio.hidden, passageSeconds(audio.recording, std::nullopt)),
                          std::back_inserter(all));
    const auto count = static_cast<int>(all.size());
    std::vector<Passage> shuffled(count);
    std::ranges::transform(randomRows(count, count, seed), shuffled.begin(), [&](int row) { return all[row]; });
    return shuffled;
}

std::vector<Passage> Rehearsal::unanswerable() const
{
    std::vector<Passage> passages;
    for (const auto& [id, audio] : m_audio) {
        for (const SampleSpan& span : SampleSpans({audio.recording.whole()}).without(audio.hidden))
            passages.push_back({id, span});
    }
    return passages;
}

double Rehearsal::secondsOf(const Passage& passage) const
{
    return m_audio.at(passage.recordingId).recording.seconds(passage.span.length());
}

bool Rehearsal::reveal(const std::vector<Passage>& passages, double share, std::vector<Passage>& revealed) const
{
    double secondsLeft = share * m_hiddenSeconds;
    for (const Passage& passage : revealed)
        secondsLeft -= secondsOf(passage);
    for (const Passage& passage : passages) {
        // It stops as near to the share as it can.
        if (!revealed.empty() && secondsOf(passage) > 2 * secondsLeft)
            return true;
        revealed.push_back(passage);
        secondsLeft -= secondsOf(passage);
    }
    return secondsLeft <= 0;
}

std::unique_ptr<Rehearsal::Copy> Rehearsal::copyWith(const std::vector<Passage>& revealed) const
{
    std::map<Id, SampleSpans> shown = timeBy(revealed, &Passage::recordingId);
    LabelRows rows{.classes = m_classes};
    for (const auto& [id, audio] : m_audio) {
        const Recording& recording = rows.recordings.emplace_back(audio.recording);
        const SampleSpans heldOut = heldOutSpans(recording);
        addLabels(rows, recording, audio.labels, heldOut.united(shown[id]));
    }
    auto copy = std::make_unique<Copy>();
    copy->project.apply({.added = std::move(rows)});
    return copy;
}

Round Rehearsal::play(const std::vector<Passage>& revealed, const RunSettings& settings, const QString& folder,
                      Reporter& reporter) const
{
    Round round;
    for (const Passage& passage : revealed)
        round.minutes += secondsOf(passage) / 60;
    const auto copy = copyWith(revealed);
    const ComparedRunFiles files(folder, settings, labelsDigest(copy->project));
    if (!storedF1(files, m_scoredSplit)) {
        for (const QString& path : {files.model, files.result})
            QDir().mkpath(QFileInfo(path).path());
        try {
            WithoutNotes quiet(reporter);
            finishComparedRun(copy->project, folder, settings, m_scoredSplit, quiet);
        } catch (const TooFewLabels& error) {
            round.failure = error.message().remove(copy->project.path() + ": ").remove(files.model + ": ");
            return round;
        }
    }
    const auto f1 = storedF1(files, m_scoredSplit);
    if (!f1 || reporter.wantsStop())
        throw Cancelled();
    round.f1 = *f1;
    round.modelPath = files.model;
    return round;
}

} // namespace earmark
