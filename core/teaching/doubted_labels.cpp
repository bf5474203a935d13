#include "teaching/doubted_labels.h"

#include "teaching/passages.h"
#include "workflows/frame_targets.h"
#include "workflows/prediction_cache.h"

#include <numeric>

namespace earmark {
namespace {

constexpr double weakestDoubt = 0.25;
constexpr double sureScore = 0.5;
constexpr double clearFrames = 2; // A sound of so few frames counts half

/// Compares the model's scores with the labels of one recording.
class Doubter {
public:
    Doubter(const Recording& recording, const RecordingLabels& labels, const Prediction& prediction)
        : m_recording(recording), m_prediction(prediction)
    {
        for (const auto& [classId, scores] : prediction.scores) {
            m_present[classId] = labels.present(classId);
            m_absent[classId] = labels.absent(classId);
        }
    }

    /// An event that the model does not hear gives a third of a doubt, and hearing another class there the rest.
    Doubt about(const Event& event) const
    {
        Doubt doubt{m_recording.id, event.covered(), event};
        const auto own = m_prediction.scores.find(event.classId);
        if (own == m_prediction.scores.end())
            return doubt;
        const double unheard = 1 - meanScore(own->second, doubt.span);
        double rival = 0;
        for (const auto& [classId, scores] : m_prediction.scores) {
            const double score = meanScore(scores, doubt.span);
            const bool isLabelled = 2 * m_present.at(classId).within(doubt.span).length() > doubt.span.length();
            if (!isLabelled && score > rival) {
                rival = score;
                doubt.heardClassId = score >= scores.threshold / 2 ? classId : 0;
            }
        }
        doubt.strength = unheard * unheard * (1 + 2 * rival) / 3;
        return doubt;
    }

    /// Goes by runs of sure frames, since a proposal may join a missed sound to its labelled neighbours. A run that
    /// touches an event of its class only disagrees about the edges.
    std::vector<Doubt> aboutAbsence(Id classId) const
    {
        const ClassScores& scores = m_prediction.scores.at(classId);
        FrameMatrix<ScoreLevel> levels(0, 1);
        levels.append(scores.levels);
        std::vector<Doubt> doubts;
        for (const FoundEvent& run : findEvents(levels, {{std::max(sureScore, scores.threshold)}})) {
            const SampleSpan span =
                m_recording.samples(secondsOf(run.frames, m_prediction.frameRate, m_recording.duration()));
            if (!m_present.at(classId).within(span).isEmpty() ||
                2 * m_absent.at(classId).within(span).length() <= span.length())
                continue;
            const auto frames = static_cast<double>(run.frames.length());
            doubts.push_back({m_recording.id, span, std::nullopt, classId,
                              meanScore(scores, span) * frames / (frames + clearFrames)});
        }
        return doubts;
    }

private:
    double meanScore(const ClassScores& scores, SampleSpan span) const
    {
        const FrameSpan frames = framesTouched(SampleSpans({span}), m_recording.sampleRate, m_prediction.frameRate)
                                     .spans()
                                     .front()
                                     .intersected({0, std::ssize(scores.levels)});
        if (frames.isEmpty())
            return 0;
        return std::accumulate(scores.levels.begin() + frames.start, scores.levels.begin() + frames.end, 0.0) /
               highestScoreLevel / static_cast<double>(frames.length());
    }

    const Recording& m_recording;
    const Prediction& m_prediction;
    std::map<Id, SampleSpans> m_present;
    std::map<Id, SampleSpans> m_absent;
};

std::vector<Doubt> doubtsIn(const Recording& recording, const SampleSpans& scope, const RecordingLabels& labels,
                            const Prediction& prediction)
{
    const Doubter doubter(recording, labels, prediction);
    const auto counts = [&](const Doubt& doubt) {
        return doubt.strength >= weakestDoubt && scope.within(doubt.span).length() == doubt.span.length();
    };
    std::vector<Doubt> doubts;
    for (const Event& event : labels.events) {
        if (const Doubt doubt = doubter.about(event); counts(doubt))
            doubts.push_back(doubt);
    }
    std::map<Id, SampleSpans> heardInstead = timeBy(doubts, &Doubt::heardClassId);
    for (const auto& [classId, scores] : prediction.scores) {
        std::ranges::copy_if(doubter.aboutAbsence(classId), std::back_inserter(doubts),
                             [&, id = classId](const Doubt& doubt) {
                                 return counts(doubt) && heardInstead[id].within(doubt.span).isEmpty();
                             });
    }
    return doubts;
}

} // namespace

std::vector<Doubt> findDoubts(const Project& project, const ModelInfo& model, int count)
{
    const std::vector<Recording> recordings = project.recordings();
    const std::vector<SampleSpans> scopes = timeOutside(recordings, {Split::Test});
    const std::vector<SoundClass> classes = project.classes();
    std::multimap<double, Doubt, std::greater<>> byStrength;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        const RecordingLabels labels = project.labels(recordings[index].id);
        if (scopes[index].isEmpty() || (labels.events.empty() && labels.checked.empty()))
            continue;
        if (const auto prediction = cachedPrediction(model, recordings[index], classes)) {
            for (const Doubt& doubt : doubtsIn(recordings[index], scopes[index], labels, *prediction))
                byStrength.emplace(doubt.strength, doubt);
        }
    }
    std::vector<Doubt> doubts;
    for (auto next = byStrength.begin(); next != byStrength.end() && std::ssize(doubts) < count; ++next)
        doubts.push_back(next->second);
    return doubts;
}

} // namespace earmark
